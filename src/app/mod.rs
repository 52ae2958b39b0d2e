//! What the program does, with no display: an [`Event`] and the time go in, [`Effect`]s come out, and the [`View`]
//! says what to draw. Each thing that a teacher can do is an [`Activity`](activity::Activity) of its own.

pub mod activities;
mod activity;
pub mod class;
mod command;
mod context;
mod document;
mod effect;
mod event;
pub mod files;
pub mod general;
mod guard;
mod job;
mod offers;
pub mod parts;
mod piece_keys;
pub mod steps;
mod tabs;
mod view;

use std::time::{Duration, Instant};

use class::{Class, ClassOptions};
pub use command::{Command, Kind, Section};
pub use context::Generation;
use context::{Context, Request};
pub use effect::{Effect, FileChoice, Printed, StoreJob, WindowRequest};
pub use event::{Answer, Event, Letter, Tool, Touch, Typed};
use files::Files;
use offers::Offers;
use parts::handover::Spotlight;
use rand::rngs::StdRng;
use tabs::Tabs;
pub use view::{Caption, Grip, Notice, Palette, Placement, Question, Tone, View};

use crate::store::Store;
use crate::text::{self, Language, Reason, say};

/// What the command line asks the window to start with.
#[derive(Debug)]
pub struct Launch {
    pub opening: Event,
    /// How long the countdown lasts, if not as long as the settings say.
    pub delay: Option<Duration>,
    /// Whether the class is asked before the marks appear.
    pub ask: bool,
    pub class: ClassOptions,
    /// It comes before the one in the settings.
    pub language: Option<Language>,
    /// It comes after that one.
    pub locale: Language,
}

/// Every command. Menus, shortcuts, the list of keys and the buttons are all made from it.
pub fn commands() -> impl Iterator<Item = Command> {
    let own = activities::ALL.iter().map(|activity| activity.commands);
    let shared = [parts::demo::COMMANDS, parts::workbench::COMMANDS, parts::hand::COMMANDS];
    [steps::COMMANDS]
        .into_iter()
        .chain(own)
        .chain(shared)
        .chain([class::COMMANDS, files::COMMANDS, general::COMMANDS])
        .flatten()
        .copied()
}

pub struct App {
    room: Room,
    cx: Context,
}

/// All that a command can change, apart from the [`Context`].
struct Room {
    tabs: Tabs,
    files: Files,
    class: Class,
}

impl App {
    /// The effects of the opening come with the first event.
    pub fn new(launch: Launch, store: &Store, rng: StdRng, now: Instant) -> App {
        let (settings, complaint) = store.settings.open();
        text::speak(
            launch.language.or_else(|| Language::named(settings.language.as_deref()?)).unwrap_or(launch.locale),
        );
        let delay = launch.delay.unwrap_or_else(|| parts::countdown::length(settings.countdown_seconds));
        let mut cx = Context::new(activities::ALL[0].tab, delay, settings, rng, now);
        general::choose_piece_signs(&cx);
        cx.set(parts::demo::ASK, launch.ask);
        let room = Room {
            tabs: Tabs::new(activities::ALL, &mut cx),
            files: Files::new(&mut cx),
            class: Class::new(launch.class, &mut cx),
        };
        let mut app = App { room, cx };
        app.take(launch.opening);
        if let Some(complaint) = complaint {
            app.room.tabs.complain(say!("settings-unreadable"), complaint.say(), &mut app.cx);
        }
        app
    }

    pub fn handle(&mut self, event: Event, now: Instant) -> Vec<Effect> {
        self.cx.now = now;
        if !self.room.files.has_quit() {
            self.take(event);
        }
        std::mem::take(&mut self.cx.effects)
    }

    /// The shown activity's own, with what the teacher has asked to see on it.
    fn board_view(&self) -> View {
        let mut view = self.room.tabs.view(&self.cx);
        general::dress(&mut view.scene, &self.cx);
        view
    }

    pub fn view(&self) -> View {
        let (Room { files, class, .. }, cx, mut view) = (&self.room, &self.cx, self.board_view());
        class.show(&mut view, cx);
        view.question = files.question().or(view.question);
        view.ink = cx.ink;
        view.notice = files.notice();
        view.has_unsaved_work = files.has_unsaved_work();
        view.recent_files = cx.settings.recent_files.clone();
        view.offered = self.offers().listed(cx);
        view
    }

    /// When to send [`Event::Wake`]. With nothing to wait for there is no timer at all.
    pub fn wake_at(&self) -> Option<Instant> {
        let wishes = self.room.tabs.all().filter_map(|(_, activity)| activity.wake_at(&self.cx));
        wishes.chain(self.room.class.wake_at(self.cx.now)).min().filter(|_| !self.room.files.has_quit())
    }

    fn take(&mut self, event: Event) {
        // A move that comes after the flag has fallen is too late, even if the timer was later still.
        self.room.tabs.all_mut().for_each(|activity| activity.catch_up(&mut self.cx));
        self.cx.seen = self.view();
        let is_teaching = match &event {
            Event::Key(_) | Event::Choose(_) | Event::Board(_) | Event::Open(_) => true,
            Event::Command(command) => {
                let is_about_the_window =
                    |it: &Section| matches!(it, Section::Screen | Section::Language | Section::Program);
                !class::COMMANDS.contains(command)
                    && *command != general::MENU
                    && !command.sections.iter().any(is_about_the_window)
            }
            _ => false,
        };
        self.dispatch(event);
        if is_teaching {
            self.room.class.step_aside();
        }
        self.settle();
        self.cx.has_class = self.room.class.is_in();
        if self.cx.has_class
            && let Some(command) = self.room.class.follow(self.board_view(), &mut self.cx)
        {
            self.dispatch(Event::Command(command));
        }
    }

    fn dispatch(&mut self, event: Event) {
        let (Room { tabs, files, class }, cx) = (&mut self.room, &mut self.cx);
        match event {
            Event::Key(typed) => piece_keys::press(typed, tabs, cx),
            Event::Choose(tool) => piece_keys::choose(tool, tabs, cx),
            Event::Board(touch) => tabs.shown_mut().touch(touch, cx),
            Event::Command(command) => self.offers().obey(command, &mut self.room, &mut self.cx),
            Event::Answer(answer) if files.question().is_some() => files.answer(answer, tabs, cx),
            Event::Answer(answer) => tabs.shown_mut().answer(answer, cx),
            Event::AnswerNotice(answer) => files.answer_notice(answer, cx),
            Event::Open(path) => files.open(path, cx),
            Event::Paste(text) => files.paste(text, tabs, cx),
            Event::Position(position) => files.open_position(position, tabs, cx),
            Event::StoreFailed(place, fault) => files.warn_of_store(&place, &fault, cx),
            Event::Letter(mut letter) => {
                files.receive(&mut letter, tabs, cx);
                letter = class.receive(&mut letter, cx).map_or(letter, Letter::new);
                tabs.all_mut().for_each(|activity| activity.receive(&mut letter, cx));
                // Its lesson is not open.
                if let Some(Spotlight { position, .. }) = letter.take() {
                    files.open_position(position, tabs, cx);
                }
            }
            Event::CountdownLength(seconds) => {
                cx.delay = parts::countdown::length(Some(seconds));
                cx.remember(move |settings| settings.countdown_seconds = Some(seconds));
                tabs.say(Caption::new(say!("countdown-set", seconds = cx.delay.as_secs())));
            }
            Event::Language(language) => {
                general::change_language(language, tabs, cx);
                class.speak_anew(cx);
            }
            Event::Terminate => files.terminate(tabs, cx),
            Event::Wake => {}
        }
    }

    /// Does all that follows from an event, until nothing more does.
    fn settle(&mut self) {
        let (Room { tabs, files, class }, cx) = (&mut self.room, &mut self.cx);
        while !files.has_quit() {
            while let Some(request) = cx.requests.pop_front() {
                match request {
                    Request::Show(tab) => tabs.show(tab, cx),
                    Request::Say(caption) => tabs.say(caption),
                    Request::Uncover => tabs.all_mut().for_each(|activity| activity.uncover()),
                    Request::GoBack => tabs.go_back(cx),
                    Request::Guarded { tab, threat, step } => files.guard_step(tab, threat, step),
                    Request::Open(path) => files.open(path, cx),
                    Request::Pass(mut letter) => {
                        class.receive(&mut letter, cx);
                        tabs.all_mut().for_each(|activity| activity.receive(&mut letter, cx));
                    }
                    Request::SetAside(tab, document) => files.set_aside(tab, &document, cx),
                }
            }
            tabs.all_mut().for_each(|activity| activity.settle(cx));
            if cx.requests.is_empty() && !files.advance(tabs, cx) {
                return;
            }
        }
    }

    /// Where several offer one command, the first is obeyed.
    fn offers(&self) -> Offers<Room> {
        let (Room { tabs, files, class }, cx) = (&self.room, &self.cx);
        let mut offers = files.offers();
        offers.include(class.offers(cx), |room| Some(&mut room.class));
        offers.include(general::offers(cx), |room| Some(&mut room.tabs));
        offers.include(tabs.offers(cx), |room| Some(&mut room.tabs));
        offers
    }
}

#[cfg(test)]
mod tests;
