//! What the program does, with no display: an [`Event`] and the time go in, [`Effect`]s come out, and the [`View`]
//! says what to draw. Each thing that a teacher can do is an [`Activity`](activity::Activity) of its own.

pub mod activities;
mod activity;
pub mod class;
mod command;
mod context;
mod document;
mod effect;
pub mod event;
pub mod files;
pub mod general;
mod generation;
mod guard;
pub mod narrator;
mod offers;
pub mod parts;
mod piece_keys;
mod poll;
mod request;
pub mod steps;
pub mod tab;
mod tabs;
pub mod view;

use std::time::{Duration, Instant};

use class::ClassOptions;
pub use command::{Command, Kind, Section};
use context::Context;
pub use effect::{Effect, FileChoice, GameRequest, LessonsRequest, Printed, StoreJob, WindowRequest};
pub use event::{Answer, Event, Tool, Touch, Typed};
use files::Files;
pub use generation::Generation;
use guard::Threat;
use narrator::{ALWAYS_READ_ALOUD, Narrator, READ_ALOUD};
use offers::Offers;
use rand::rngs::StdRng;
use request::{AppRequest, GuardedStep};
use tab::Tab;
use tabs::Tabs;
pub use view::{Caption, Grip, Notice, Palette, Placement, Question, Tone, View};

use crate::store::Store;
use crate::text::{self, Language, Reason, say};
use crate::work::Bell;

/// What the command line asks the window to start with.
#[derive(Debug)]
pub struct Launch {
    pub opening: Event,
    /// How long the countdown lasts, if not as long as the settings say.
    pub delay: Option<Duration>,
    /// Whether the class is asked before the marks appear.
    pub ask: bool,
    pub class: ClassOptions,
    /// The language that was asked for, which comes before the one in the settings.
    pub language: Option<Language>,
    /// The system's language, which comes after the one in the settings.
    pub locale: Language,
}

/// Every command. Menus, shortcuts, the list of keys and the buttons are all made from it.
pub fn commands() -> impl Iterator<Item = Command> {
    let shared = [parts::demo::COMMANDS, parts::workbench::COMMANDS, parts::hand::COMMANDS];
    [steps::COMMANDS, tab::COMMANDS]
        .into_iter()
        .chain(tabs::COMMANDS)
        .chain(shared)
        .chain([files::COMMANDS, narrator::COMMANDS, general::COMMANDS])
        .flatten()
        .copied()
}

pub struct App {
    parts: Parts,
    cx: Context,
}

/// All that a command can change, apart from the [`Context`].
struct Parts {
    tabs: Tabs,
    files: Files,
    narrator: Narrator,
}

impl App {
    /// The effects of the opening come with the first event. When the bell rings, the app wants [`Event::Replied`].
    pub fn new(launch: Launch, store: &Store, rng: StdRng, bell: Bell, now: Instant) -> App {
        let (settings, complaint) = store.settings.open();
        text::speak(
            launch.language.or_else(|| Language::named(settings.language.as_deref()?)).unwrap_or(launch.locale),
        );
        let delay = launch.delay.unwrap_or_else(|| parts::countdown::length(settings.countdown_seconds));
        let mut cx = Context::new(delay, settings, rng, bell, now);
        general::choose_piece_signs(&cx);
        cx.set(parts::demo::ASK, launch.ask);
        let parts =
            Parts { tabs: Tabs::new(launch.class, &mut cx), files: Files::new(&mut cx), narrator: Narrator::default() };
        let mut app = App { parts, cx };
        app.take(launch.opening);
        if let Some(complaint) = complaint {
            app.parts.tabs.complain(say!("settings-unreadable"), complaint.say(), &mut app.cx);
        }
        app
    }

    pub fn handle(&mut self, event: Event, now: Instant) -> Vec<Effect> {
        self.cx.now = now;
        if !self.parts.files.has_quit() {
            self.take(event);
            if self.parts.files.has_quit() {
                self.parts.tabs.class.send_home(&mut self.cx);
            }
        }
        std::mem::take(&mut self.cx.effects)
    }

    pub fn view(&self) -> View {
        let Parts { tabs, files, .. } = &self.parts;
        let cx = &self.cx;
        let showing = tabs.showing(cx);
        View {
            scene: showing.scene,
            grip: showing.grip,
            caption: showing.caption,
            palette: showing.palette,
            panel: showing.panel,
            is_book_open: tabs.rule_book.is_open,
            question: files.question().or_else(|| tabs.class.question()).or(showing.question),
            class: tabs.class.view(cx),
            notice: tabs.class.notice().or_else(|| files.notice()),
            ink: cx.ink,
            tabs: tabs.in_top_bar().map(Tab::command).collect(),
            recent_files: cx.settings.recent_files.clone(),
            has_unsaved_work: files.has_unsaved_work() || tabs.class.has_unsaved_work(),
            offered: self.offers().listed(cx),
        }
    }

    /// The time at which to send [`Event::Wake`]. With nothing to wait for there is no timer at all.
    pub fn wake_at(&self) -> Option<Instant> {
        let wishes = Tab::ALL.into_iter().filter_map(|tab| self.parts.tabs.get(tab).wake_at(&self.cx));
        let wishes = wishes.chain(self.parts.files.wake_at());
        wishes.min().filter(|_| !self.parts.files.has_quit())
    }

    fn take(&mut self, event: Event) {
        // A move that comes after the flag has fallen is too late, even if the timer was later still.
        for tab in Tab::ALL {
            self.parts.tabs.get_mut(tab).catch_up(&mut self.cx);
        }
        self.cx.seen = self.parts.tabs.showing(&self.cx);
        let is_teaching = is_teaching(&event);
        self.dispatch(event);
        if is_teaching {
            self.parts.tabs.class.step_aside();
        }
        self.settle();
        self.include_the_class();
        if Narrator::is_always_reading(&self.cx) {
            self.parts.narrator.follow(&self.parts.tabs.showing(&self.cx), &mut self.cx);
        }
    }

    /// Puts the shown activity's question to the class, hands it the answers, and lets the tablets follow the wall.
    fn include_the_class(&mut self) {
        let tabs = &mut self.parts.tabs;
        let cx = &mut self.cx;
        cx.has_class = tabs.class.is_in();
        if cx.has_class {
            let asking = tabs.shown().asking();
            let answers = tabs.class.ask(asking);
            tabs.shown_mut().hear_room(&answers, cx);
            let showing = tabs.showing(cx);
            tabs.class.follow(showing, cx);
        } else {
            tabs.shown_mut().hear_room(&poll::RoomAnswers::None, cx);
        }
    }

    fn dispatch(&mut self, event: Event) {
        let Parts { tabs, files, narrator } = &mut self.parts;
        let cx = &mut self.cx;
        match event {
            Event::Key(typed) => piece_keys::press(typed, tabs, cx),
            Event::Choose(tool) => piece_keys::choose(tool, tabs, cx),
            Event::Board(touch) => tabs.shown_mut().touch(touch, cx),
            Event::Command(command) => self.offers().obey(command, &mut self.parts, &mut self.cx),
            Event::Answer(answer) if files.question().is_some() => files.answer(answer, tabs, cx),
            Event::Answer(answer) if tabs.class.question().is_some() => tabs.class.take_answer(answer, cx),
            Event::Answer(answer) => tabs.shown_mut().answer(answer, cx),
            Event::AnswerNotice(answer) if tabs.class.notice().is_some() => tabs.class.answer_notice(answer, cx),
            Event::AnswerNotice(answer) => files.answer_notice(answer, cx),
            Event::Open(path) => files.open(path, cx),
            Event::Paste(text) => files.paste(text, tabs, cx),
            Event::Position(position) => files.open_position(position, tabs, cx),
            Event::Game(input) => tabs.game.hear(input, cx),
            Event::Lessons(input) => tabs.lessons.hear(input, cx),
            Event::Class(input) => tabs.class.hear(input, cx),
            Event::Files(input) => files.hear(input, cx),
            Event::ShowRule(rule) => cx.guard(Threat::Opening, GuardedStep::Example(rule)),
            Event::Play(play) => tabs.play(play, cx),
            Event::Replied => {
                files.take_replies(tabs, cx);
                narrator.take_replies(cx);
                for tab in Tab::ALL {
                    tabs.get_mut(tab).take_replies(cx);
                }
            }
            Event::CountdownLength(seconds) => {
                cx.delay = parts::countdown::length(Some(seconds));
                cx.remember(move |settings| settings.countdown_seconds = Some(seconds));
                tabs.say(Caption::new(say!("countdown-set", seconds = cx.delay.as_secs())));
            }
            Event::Language(language) => {
                text::speak(language);
                cx.remember(move |settings| settings.language = Some(language.code().into()));
                for tab in Tab::ALL {
                    tabs.get_mut(tab).speak_anew(cx);
                    tabs.get_mut(tab).say(Caption::new(say!("language-chosen")));
                }
            }
            Event::Terminate => files.terminate(tabs, cx),
            Event::Wake => {}
        }
    }

    /// Does all that follows from an event, until nothing more does.
    fn settle(&mut self) {
        let Parts { tabs, files, .. } = &mut self.parts;
        let cx = &mut self.cx;
        while !files.has_quit() {
            while let Some(request) = cx.requests.pop_front() {
                match request {
                    AppRequest::Show(tab) => tabs.show(tab, cx),
                    AppRequest::Say(caption) => tabs.say(caption),
                    AppRequest::Uncover => tabs.rule_book.is_open = false,
                    AppRequest::GoBack => tabs.go_back(cx),
                    AppRequest::Guarded(threat, step) => files.guard_step(threat, step),
                    AppRequest::Open(path) => files.open(path, cx),
                    AppRequest::Play(play) => tabs.play(play, cx),
                    AppRequest::HandOut(lesson) => tabs.class.hand_out(lesson, cx),
                    AppRequest::Print(paper, lesson) => files.print_lesson(paper, lesson, cx),
                    AppRequest::Quit => files.quit(tabs, cx),
                    AppRequest::Write(path, bytes) => files.write(path, bytes, cx),
                    AppRequest::SetAside(tab, document) => files.set_aside(tab, &document, cx),
                }
            }
            for tab in Tab::ALL {
                tabs.get_mut(tab).settle(cx);
            }
            if cx.requests.is_empty() && !files.advance(tabs, cx) {
                return;
            }
        }
    }

    /// Where several offer one command, the first is obeyed.
    fn offers(&self) -> Offers<Parts> {
        let Parts { tabs, files, .. } = &self.parts;
        let cx = &self.cx;
        let mut offers = Offers::<Parts>::new();
        offers.include(tabs.class.offer_to_quit(), |parts| Some(&mut parts.tabs.class));
        offers.include(files.offers(), |parts| Some(parts));
        offers.include(tabs.class.offers_in_every_tab(cx), |parts| Some(&mut parts.tabs.class));
        offers.add_if(cx.shown != Tab::Class, READ_ALOUD, |parts, cx| parts.narrator.read(cx));
        offers.add_switches([ALWAYS_READ_ALOUD]);
        offers.include(general::offers(cx), |parts| Some(parts));
        offers.include(tabs.offers(cx), |parts| Some(&mut parts.tabs));
        offers
    }
}

/// Whether the teacher has turned to the board, and not just to the window or the class.
fn is_teaching(event: &Event) -> bool {
    match event {
        Event::Key(_) | Event::Choose(_) | Event::Board(_) | Event::Open(_) => true,
        Event::Command(command) => {
            let is_about_the_window =
                |it: &Section| matches!(it, Section::Screen | Section::Language | Section::Program);
            !class::commands::COMMANDS.contains(command)
                && *command != general::MENU
                && !command.sections.iter().any(is_about_the_window)
        }
        _ => false,
    }
}

#[cfg(test)]
mod tests;
