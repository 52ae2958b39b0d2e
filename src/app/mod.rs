//! What the program does, with no display: an [`Event`] and the time go in, [`Effect`]s come out, and the
//! [`View`] says what to draw. Each mode is an [`Activity`], a state machine of its own.

mod board_view;
mod context;
mod countdown;
mod crossing;
mod demo;
mod dispatch;
mod event;
mod files;
mod hand;
mod keys;
mod launch;
mod lessons;
mod multi;
mod play;
mod preferences;
mod quiz;
mod routes;
pub mod rule_book;
mod single;
mod view;
pub mod words;

use std::time::Instant;

pub use board_view::{BoardView, Cell, Tint};
use context::Context;
pub use countdown::CountdownView;
pub use event::{Answer, Command, Effect, Event, Generation, Mode, Slide, StartFrom, Switch, Tool, Typed};
use files::Files;
pub use files::{Draft, Overwrite, Source};
pub use launch::{Launch, Opening};
use lessons::Bookmark;
use multi::Multi;
use play::Play;
pub use play::{GameSetup, GameView, Invitation, LinkView, Meeting, MoveEntry, MoveRow, Player, Seat, Shelf};
pub use quiz::{Guess, Quiz};
use rand::rngs::StdRng;
pub use routes::RouteView;
use routes::Routes;
use single::Single;
pub use view::{Caption, Placement, Question, Tone, View};

use crate::store::Settings;

const ALWAYS_ALLOWED: [Command; 10] = [
    Command::Flip,
    Command::CopyFen,
    Command::Save,
    Command::SaveAs,
    Command::Quit,
    Command::StarRoutes,
    Command::Toggle(Switch::Pen),
    Command::Toggle(Switch::WhiteAttacks),
    Command::Toggle(Switch::BlackAttacks),
    Command::Toggle(Switch::RuleBook),
];

/// One mode's state machine.
trait Activity {
    fn handle(&mut self, event: Event, cx: &mut Context);

    fn view(&self, cx: &Context) -> View;

    /// When the activity next needs [`Event::Wake`].
    fn wake_at(&self, cx: &Context) -> Option<Instant>;

    /// Replaces the caption.
    fn say(&mut self, caption: Caption);

    /// The activity is about to be shown.
    fn enter(&mut self, _: &mut Context) {}

    /// Another activity is about to be shown, so this one's timers must wait.
    fn leave(&mut self, _: &mut Context) {}
}

pub struct App {
    cx: Context,
    single: Single,
    multi: Multi,
    play: Play,
    /// Shown in the place of One piece.
    routes: Option<Routes>,
    bookmark: Option<Bookmark>,
    files: Files,
    /// An unwritable folder gets one warning, not one for each move.
    has_warned_of_store: bool,
}

impl App {
    /// The effects of the opening come with the first event.
    pub fn new(launch: &Launch, settings: Settings, rng: StdRng, now: Instant) -> App {
        let mut cx = Context::new(launch.delay, settings, rng, now);
        cx.switches.set(Switch::Ask, launch.ask);
        let play = Play::new(&cx.setup());
        let mut app = App {
            cx,
            single: Single::default(),
            multi: Multi::default(),
            play,
            routes: None,
            bookmark: None,
            files: Files::default(),
            has_warned_of_store: false,
        };
        match &launch.opening {
            Opening::Mode(mode) => app.show_mode(*mode),
            Opening::Position(position) => app.explore(*position),
            Opening::Game(setup, position) => app.start_game(setup, *position),
            Opening::File(path) => app.open(Source::File(path.clone())),
            Opening::Meet(meeting) => {
                app.play.meet_or_resume(meeting.clone(), &mut app.cx);
                app.show_mode(Mode::Game);
            }
            Opening::Resume => {
                app.play.resume_at_once(&mut app.cx);
                app.show_mode(Mode::Game);
            }
        }
        app
    }

    /// What New Game starts out with.
    pub fn setup(&self) -> GameSetup {
        self.cx.setup()
    }

    /// What Join a game starts out with.
    pub fn last_joined(&self) -> String {
        self.cx.settings.last_joined.clone()
    }

    pub fn handle(&mut self, event: Event, now: Instant) -> Vec<Effect> {
        self.cx.now = now;
        self.play.tick_link(&mut self.cx);
        self.dispatch(event);
        std::mem::take(&mut self.cx.effects)
    }

    pub fn view(&self) -> View {
        let mut view = self.shown().view(&self.cx);
        view.commands.extend(ALWAYS_ALLOWED);
        view.commands.extend(Mode::ALL.map(Command::Show));
        view.commands.extend((0..view.recent_files.len()).map(Command::OpenRecent));
        view.allow_if(!view.board.drawings.is_empty(), [Command::ClearDrawings]);
        view.show_threats();
        view.question = self.files.question().or(view.question);
        view
    }

    /// When to send [`Event::Wake`]. With nothing to wait for there is no timer at all.
    pub fn wake_at(&self) -> Option<Instant> {
        self.shown().wake_at(&self.cx).into_iter().chain(self.play.link_wake_at(self.cx.now)).min()
    }

    fn forward(&mut self, event: Event) {
        let (activity, cx) = self.shown_mut();
        activity.handle(event, cx);
    }

    fn say(&mut self, caption: Caption) {
        self.shown_mut().0.say(caption);
    }

    fn show_mode(&mut self, mode: Mode) {
        if mode != self.cx.mode || self.routes.is_some() {
            let (activity, cx) = self.shown_mut();
            activity.leave(cx);
            (self.cx.mode, self.routes) = (mode, None);
            self.files.stop_asking();
            let (activity, cx) = self.shown_mut();
            activity.enter(cx);
        }
    }

    /// Tells of a fault in the caption and on standard error.
    fn complain(&mut self, headline: impl Into<String>, reason: String) {
        let caption = Caption::warning(headline).with_detail(reason);
        self.cx.effects.push(Effect::Report(format!("{} {}", caption.headline, caption.detail)));
        self.say(caption);
    }

    fn shown(&self) -> &dyn Activity {
        match self.cx.mode {
            Mode::Single => self.routes.as_ref().map_or(&self.single, |routes| routes),
            Mode::Multi => &self.multi,
            Mode::Game => &self.play,
        }
    }

    fn shown_mut(&mut self) -> (&mut dyn Activity, &mut Context) {
        let activity: &mut dyn Activity = match self.cx.mode {
            Mode::Single => self.routes.as_mut().map_or(&mut self.single, |routes| routes),
            Mode::Multi => &mut self.multi,
            Mode::Game => &mut self.play,
        };
        (activity, &mut self.cx)
    }
}

#[cfg(test)]
mod tests;
