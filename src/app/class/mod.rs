//! The teacher's side of a class on tablets. It works beside whichever activity is shown, and only once it is let in.

mod asking;
mod register;
mod session;
mod view;

use std::time::Instant;

use register::Register;
use session::Session;

use super::command::{Command, Section, commands};
use super::context::Context;
use super::effect::Effect;
use super::event::ClassInput;
use super::generation::Generation;
use super::offers::Offers;
use super::poll::{Asking, RoomAnswers};
use super::request::{AppRequest, HandOut};
use super::steps::{ESCAPE, NEXT};
use super::view::{Caption, ClassView, Showing};
use crate::class::{News, Opening, Order, USUAL_PORT};
use crate::net::Code;
use crate::store::{Complaint, Roll};
use crate::text::{Reason, say};
use crate::work::Inbox;

const CLASS: &[Section] = &[Section::Class];

commands! {
    LET_IN = Command::deed("let-class-in").menu(CLASS);
    INVITE = Command::deed("invite-class").menu(CLASS);
    BEGIN = Command::deed("class-begin");
    COLLECT = Command::deed("collect").menu(CLASS);
    CLASS_WINDOW = Command::switch("class-window").keys(&["<Control><Shift>t"]).menu(CLASS);
    CLOSE_CLASS = Command::deed("close-class").menu(CLASS);
    EXPORT_RESULTS = Command::deed("export-results");
    DELETE_RESULTS = Command::deed("delete-results");
    CONFIRM_DELETE = Command::deed("delete-for-good");
    KEEP_RESULTS = Command::deed("keep-results");
}

/// What the command line says of the class.
#[derive(Clone, Debug, Default)]
pub struct ClassOptions {
    /// If an address is given, the class is let in at the start.
    pub address: Option<String>,
    pub code: Option<Code>,
}

pub struct ClassControl {
    options: ClassOptions,
    session: Option<Session>,
    register: Register,
    recent_roll: Inbox<Result<Option<Roll>, Complaint>>,
    /// What each server that was started has to tell.
    news: Inbox<(Generation, News)>,
}

impl ClassControl {
    pub fn new(options: ClassOptions, cx: &mut Context) -> ClassControl {
        let mut class = ClassControl {
            options,
            session: None,
            register: Register::default(),
            recent_roll: Inbox::default(),
            news: Inbox::default(),
        };
        if class.options.address.is_some() {
            class.let_in(cx);
        }
        class
    }

    pub fn is_in(&self) -> bool {
        self.session.is_some()
    }

    /// The addresses to try. If none was given and the usual port is taken, any port will do.
    fn addresses(&self) -> Vec<String> {
        let usual = || [USUAL_PORT, 0].map(|port| format!("0.0.0.0:{port}")).into();
        self.options.address.clone().map_or_else(usual, |address| vec![address])
    }

    fn let_in(&mut self, cx: &mut Context) {
        self.register.load(cx);
        let reply = cx.reply_to(&self.recent_roll);
        cx.on_disk(move |store| reply.send(store.class.recent_roll()));
    }

    /// A class that was in a moment ago keeps its code, so its tablets find their way back.
    fn open(&mut self, recent: Option<Roll>, cx: &mut Context) {
        let code = self.options.code.or_else(|| recent.as_ref()?.code.parse().ok());
        // Not from the context, whose seed anyone may know.
        let code = code.unwrap_or_else(|| Code::random(&mut rand::rng()));
        let fresh = || Roll { class: rand::random(), code: code.to_string(), next: 0, pupils: Vec::new() };
        let roll = recent.filter(|roll| roll.code == code.to_string()).unwrap_or_else(fresh);
        let addresses = self.addresses();
        let session = self.session.insert(Session::new(roll.clone(), cx));
        let generation = session.generation;
        let tell = cx.reply_to(&self.news).wrapping(move |news| (generation, news));
        cx.effects.push(Effect::OpenClass(Box::new(Opening { addresses, code, roll }), tell));
    }

    fn close(&mut self, cx: &mut Context) {
        self.session = None;
        cx.effects.push(Effect::CloseClass);
        cx.keep(|store| store.class.forget_roll());
        cx.say(Caption::new(say!("class-closed")));
    }

    pub fn hand_out(&mut self, lesson: HandOut, cx: &mut Context) {
        if let Some(session) = &mut self.session {
            session.prepare(lesson, cx);
        }
    }

    pub fn hear(&mut self, input: ClassInput, cx: &mut Context) {
        let now = self.session.as_ref().map(Session::now);
        match input {
            ClassInput::Rename(pupil, name) => cx.effects.push(Effect::Class(Order::Rename(pupil, name))),
            ClassInput::Remove(pupil) => cx.effects.push(Effect::Class(Order::Remove(pupil))),
            ClassInput::Choose(index) => self.register.choose(index, now),
            ClassInput::Show { pupil, task } => {
                if let Some(spotlight) = self.register.spotlight(pupil, task, now) {
                    cx.request(AppRequest::Spotlight(spotlight));
                }
                self.step_aside();
            }
        }
    }

    pub fn take_replies(&mut self, cx: &mut Context) {
        self.register.take_replies(cx);
        while let Some(recent) = self.recent_roll.take() {
            match recent {
                _ if self.is_in() => {}
                Ok(roll) => self.open(roll, cx),
                Err(complaint) => {
                    cx.say(Caption::warning(complaint.say()));
                    self.open(None, cx);
                }
            }
        }
        while let Some((generation, news)) = self.news.take() {
            self.take_news(generation, news, cx);
        }
        if let Some(session) = &mut self.session {
            session.take_reply(&mut self.register, cx);
        }
    }

    fn take_news(&mut self, generation: Generation, news: News, cx: &mut Context) {
        // The last results come after the class has been closed.
        if let News::Report(report) = &news {
            self.register.update(report, cx);
        }
        let Some(session) = self.session.as_mut().filter(|it| it.generation == generation) else { return };
        match news {
            News::Listening(addresses) => session.addresses = addresses,
            News::Report(report) => session.hear(*report, cx),
            News::CannotListen(cause) => {
                let address = &self.addresses()[0];
                let reason = match cause {
                    std::io::ErrorKind::AddrInUse => say!("port-in-use", address = address),
                    _ => say!("class-bad-address", address = address),
                };
                cx.effects.extend([Effect::CloseClass, Effect::Report(reason.clone())]);
                cx.say(Caption::warning(say!("class-not-open")).with_detail(reason));
                self.session = None;
            }
        }
    }

    pub fn speak_anew(&mut self, cx: &mut Context) {
        if let Some(session) = &mut self.session {
            session.speak_anew(cx);
        }
    }

    /// The teacher has turned to the board, so the invitation leaves it.
    pub fn step_aside(&mut self) {
        if let Some(session) = &mut self.session {
            session.is_inviting = false;
        }
    }

    pub fn offers(&self, cx: &Context) -> Offers<ClassControl> {
        let mut offers = Offers::<ClassControl>::new();
        offers.add_if(
            self.is_in() || cx.settings.has_class_results || cx.is_on(CLASS_WINDOW),
            CLASS_WINDOW,
            |this, cx| this.register.load(cx),
        );
        offers.add_if(!self.is_in(), LET_IN, ClassControl::let_in);
        if let Some(session) = &self.session {
            if session.is_inviting {
                offers.add(BEGIN, |this, _| this.step_aside());
                offers.add(ESCAPE, |this, _| this.step_aside());
                offers.add_if(!session.has_answers(), NEXT, |this, _| this.step_aside());
            }
            offers.include(session.offers(), |this| this.session.as_mut());
            offers.add(CLOSE_CLASS, ClassControl::close);
        }
        offers.include(self.register.offers(self.session.as_ref().map(Session::now)), |this| Some(&mut this.register));
        offers
    }

    pub fn wake_at(&self, now: Instant) -> Option<Instant> {
        Some(self.session.as_ref()?.wake_at(now))
    }

    /// Takes the question that the shown activity asks, and says how the room has answered it.
    pub fn ask(&mut self, asking: Option<Asking>) -> RoomAnswers {
        self.session.as_mut().map(|session| session.ask(asking)).unwrap_or_default()
    }

    /// Tells the tablets what the wall shows.
    pub fn follow(&mut self, showing: Showing, cx: &mut Context) {
        if let Some(session) = &mut self.session {
            session.follow(showing, cx);
        }
    }

    pub fn view(&self, cx: &Context) -> Option<ClassView> {
        let session = self.session.as_ref();
        let register = cx.is_on(CLASS_WINDOW).then(|| self.register.view(session.map(Session::now)));
        (self.is_in() || register.is_some()).then(|| ClassView {
            count: session.map(|session| view::count(session, &self.register)),
            invitation: session.and_then(|session| view::invitation(session, cx.now)),
            register,
        })
    }
}
