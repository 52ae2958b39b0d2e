//! The teacher's side of a class on tablets. It works beside whichever activity is shown, and only once it is let in.

mod asking;
mod register;
mod session;
mod view;

use std::time::Instant;

use register::Register;
pub use register::{Presence, RegisterRow, RegisterView};
use session::Session;
pub use view::{ClassView, Count, Invitation};

use super::command::{Command, Section, commands};
use super::context::{Context, Generation};
use super::effect::Effect;
use super::event::{Event, Letter};
use super::offers::Offers;
use super::parts::handover::{HandOut, Spotlight};
use super::steps::{ESCAPE, NEXT, SHOW_ME};
use super::view::{Caption, View};
use crate::class::{News, Opening, Order, USUAL_PORT};
use crate::net::Code;
use crate::store::{Complaint, Results, Roll};
use crate::text::{Reason, say};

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
    /// With one, the class is let in at the start.
    pub address: Option<String>,
    pub code: Option<Code>,
}

/// From the class window.
#[derive(Debug)]
pub enum Input {
    Rename(u32, String),
    Remove(u32),
    /// Of the register's list.
    Choose(usize),
    /// A pupil's position in one task goes on the wall.
    Show {
        pupil: u32,
        task: usize,
    },
}

enum Reply {
    Roll(Result<Option<Roll>, Complaint>),
    Results(Vec<Results>, Vec<Complaint>),
    News(Generation, News),
}

pub struct Class {
    options: ClassOptions,
    session: Option<Session>,
    register: Register,
}

impl Class {
    pub fn new(options: ClassOptions, cx: &mut Context) -> Class {
        let mut class = Class { options, session: None, register: Register::default() };
        if class.options.address.is_some() {
            class.let_in(cx);
        }
        class
    }

    pub fn is_in(&self) -> bool {
        self.session.is_some()
    }

    /// If none was given and the usual port is taken, any will do.
    fn addresses(&self) -> Vec<String> {
        let usual = || [USUAL_PORT, 0].map(|port| format!("0.0.0.0:{port}")).into();
        self.options.address.clone().map_or_else(usual, |address| vec![address])
    }

    fn let_in(&mut self, cx: &mut Context) {
        self.register.load(cx);
        cx.on_disk(|store, post| post(Event::letter(Reply::Roll(store.class.recent_roll()))));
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
        let tell = Box::new(move |news| Event::letter(Reply::News(generation, news)));
        cx.effects.push(Effect::OpenClass(Box::new(Opening { addresses, code, roll }), tell));
    }

    fn close(&mut self, cx: &mut Context) {
        self.session = None;
        cx.effects.push(Effect::CloseClass);
        cx.keep(|store, _| store.class.forget_roll());
        cx.say(Caption::new(say!("class-closed")));
    }

    /// Gives a position that is to go on the wall.
    pub fn receive(&mut self, letter: &mut Letter, cx: &mut Context) -> Option<Spotlight> {
        letter.take().into_iter().for_each(|reply| self.hear(reply, cx));
        if let Some(session) = &mut self.session {
            letter.take::<HandOut>().into_iter().for_each(|lesson| session.prepare(lesson, cx));
            session.receive(letter, &mut self.register, cx);
        }
        match letter.take()? {
            Input::Rename(pupil, name) => cx.effects.push(Effect::Class(Order::Rename(pupil, name))),
            Input::Remove(pupil) => cx.effects.push(Effect::Class(Order::Remove(pupil))),
            Input::Choose(index) => self.register.choose(index, self.session.as_ref()),
            Input::Show { pupil, task } => {
                self.step_aside();
                return self.register.spotlight(pupil, task, self.session.as_ref());
            }
        }
        None
    }

    fn hear(&mut self, reply: Reply, cx: &mut Context) {
        let complain = |complaint: Complaint, cx: &mut Context| cx.say(Caption::warning(complaint.say()));
        match reply {
            Reply::Roll(_) if self.is_in() => {}
            Reply::Roll(recent) => self.open(recent.map_err(|complaint| complain(complaint, cx)).ok().flatten(), cx),
            Reply::Results(all, complaints) => {
                self.register.take_in(all);
                complaints.into_iter().for_each(|complaint| complain(complaint, cx));
            }
            Reply::News(generation, news) => {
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
        }
    }

    pub fn speak_anew(&mut self, cx: &mut Context) {
        self.session.iter_mut().for_each(|session| session.speak_anew(cx));
    }

    /// The teacher has turned to the board, so the invitation leaves it.
    pub fn step_aside(&mut self) {
        self.session.iter_mut().for_each(|session| session.is_inviting = false);
    }

    pub fn offers(&self, cx: &Context) -> Offers<Class> {
        let mut offers = Offers::<Class>::new();
        offers.add_if(
            self.is_in() || cx.settings.has_class_results || cx.is_on(CLASS_WINDOW),
            CLASS_WINDOW,
            |this, cx| this.register.load(cx),
        );
        offers.add_if(!self.is_in(), LET_IN, Class::let_in);
        if let Some(session) = &self.session {
            if session.is_holding_back_the_answer() {
                [NEXT, SHOW_ME].into_iter().for_each(|command| {
                    offers.add(command, |this, _| this.session.iter_mut().for_each(Session::reveal))
                });
            }
            let dismissals = [Some(BEGIN), Some(ESCAPE), (!session.has_answers()).then_some(NEXT)];
            dismissals
                .into_iter()
                .flatten()
                .for_each(|command| offers.add_if(session.is_inviting, command, |this, _| this.step_aside()));
            offers.add(INVITE, |this, _| this.session.iter_mut().for_each(|it| it.is_inviting = true));
            offers.add_if(session.handed_out().is_some(), COLLECT, |this, cx| {
                this.session.iter_mut().for_each(|it| it.collect(cx))
            });
            offers.add(CLOSE_CLASS, Class::close);
        }
        offers.include(self.register.offers(self.session.as_ref()), |this| Some(&mut this.register));
        offers
    }

    pub fn wake_at(&self, now: Instant) -> Option<Instant> {
        Some(self.session.as_ref()?.wake_at(now))
    }

    /// Tells the tablets what the wall shows. Gives a command that the activity must obey.
    pub fn follow(&mut self, view: View, cx: &mut Context) -> Option<Command> {
        self.session.as_mut()?.follow(view, cx)
    }

    pub fn show(&self, view: &mut View, cx: &Context) {
        let register = cx.is_on(CLASS_WINDOW).then(|| self.register.view(self.session.as_ref()));
        let mut class = ClassView { count: None, invitation: None, register };
        if let Some(session) = &self.session {
            session.show_reveal(view);
            (class.count, class.invitation) =
                (Some(view::count(session, &self.register)), view::invitation(session, cx.now));
        }
        view.class = (self.is_in() || class.register.is_some()).then_some(class);
    }
}
