//! What the program does, with no display: an [`Event`] and the time go in, [`Effect`]s come out, and the
//! [`View`] says what to draw. Each mode is an [`Activity`], a state machine of its own.

mod board_view;
mod context;
mod countdown;
mod crossing;
mod demo;
mod event;
mod hand;
mod keys;
mod launch;
mod multi;
mod play;
mod preferences;
mod single;
mod view;
pub mod words;

use std::time::Instant;

use rand::rngs::StdRng;

pub use board_view::{BoardView, Cell, Tint};
use context::Context;
pub use countdown::CountdownView;
pub use event::{Answer, Command, Effect, Event, Generation, Mode, Slide, StartFrom, Switch, Tool, Typed};
pub use launch::{Launch, Opening};
use multi::Multi;
use play::Play;
pub use play::{GameSetup, GameView, MoveEntry, MoveRow, Player, Seat};
use single::Single;
pub use view::{Caption, Placement, Question, Tone, View};

use crate::rules::Position;
use crate::store::Settings;

/// One mode's state machine.
trait Activity {
    fn handle(&mut self, event: Event, cx: &mut Context);

    fn view(&self, cx: &Context) -> View;

    /// When the activity next needs [`Event::Wake`].
    fn wake_at(&self, cx: &Context) -> Option<Instant>;

    /// Replaces the caption.
    fn say(&mut self, caption: Caption);

    /// The activity is about to be shown.
    fn enter(&mut self, cx: &mut Context);

    /// Another activity is about to be shown, so this one's timers must wait.
    fn leave(&mut self, cx: &mut Context);
}

pub struct App {
    cx: Context,
    single: Single,
    multi: Multi,
    play: Play,
    /// An unwritable folder gets one warning, not one for each move.
    has_warned_of_store: bool,
}

impl App {
    /// The effects of the opening come with the first event.
    pub fn new(launch: &Launch, settings: Settings, rng: StdRng, now: Instant) -> App {
        let cx = Context::new(launch.delay, settings, rng, now);
        let play = Play::new(&cx.setup());
        let mut app = App { cx, single: Single::default(), multi: Multi::default(), play, has_warned_of_store: false };
        match &launch.opening {
            Opening::Mode(mode) => app.show_mode(*mode),
            Opening::Position(position) => app.explore(*position),
            Opening::Game(setup, position) => app.start_game(setup, *position),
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

    pub fn handle(&mut self, event: Event, now: Instant) -> Vec<Effect> {
        self.cx.now = now;
        self.dispatch(event);
        std::mem::take(&mut self.cx.effects)
    }

    pub fn view(&self) -> View {
        let mut view = self.shown().view(&self.cx);
        view.commands.extend([Command::Flip, Command::CopyFen, Command::Quit]);
        view.commands.extend(Mode::ALL.map(Command::Show));
        view
    }

    /// When to send [`Event::Wake`]. With nothing to wait for there is no timer at all.
    pub fn wake_at(&self) -> Option<Instant> {
        self.shown().wake_at(&self.cx)
    }

    fn dispatch(&mut self, event: Event) {
        match event {
            Event::Key(typed) => self.press(typed),
            Event::Command(command) if !self.view().allows(command) => {}
            Event::Command(Command::Show(mode)) => self.show_mode(mode),
            Event::Command(Command::Flip) => self.cx.bottom = !self.cx.bottom,
            Event::Command(Command::CopyFen) => self.copy_fen(),
            Event::Command(Command::Toggle(switch)) => {
                self.cx.switches.set(switch, !self.cx.is_on(switch));
                self.cx.remember_switches();
                self.forward(event);
            }
            Event::Command(Command::PlayFromHere) => self.play_from(self.view().board.position),
            Event::Command(Command::Explore) => self.explore(self.view().board.position),
            Event::Command(Command::Quit) => {
                self.play.save_now(&mut self.cx);
                self.cx.effects.push(Effect::Quit);
            }
            Event::NewGame(setup, from) => self.new_game(&setup, from),
            Event::Thought(..) | Event::FoundGame(_) => self.play.handle(event, &mut self.cx),
            Event::StoreFailed(reason) => self.warn_of_store(reason),
            Event::SettingsUnreadable(reason) => {
                self.say(Caption::warning("The settings could not be read.").with_detail(&reason));
                self.cx.effects.push(Effect::Report(reason));
            }
            Event::Paste(text) => self.paste(&text),
            _ => self.forward(event),
        }
    }

    fn forward(&mut self, event: Event) {
        let (activity, cx) = self.shown_mut();
        activity.handle(event, cx);
    }

    fn say(&mut self, caption: Caption) {
        self.shown_mut().0.say(caption);
    }

    fn show_mode(&mut self, mode: Mode) {
        if mode != self.cx.mode {
            let (activity, cx) = self.shown_mut();
            activity.leave(cx);
            self.cx.mode = mode;
            let (activity, cx) = self.shown_mut();
            activity.enter(cx);
        }
    }

    fn warn_of_store(&mut self, reason: String) {
        if !std::mem::replace(&mut self.has_warned_of_store, true) {
            self.say(
                Caption::warning("Demoboard cannot keep games or settings, but play goes on.").with_detail(&reason),
            );
            self.cx.effects.push(Effect::Report(reason));
        }
    }

    fn copy_fen(&mut self) {
        let fen = self.view().board.position.to_string();
        self.say(Caption::new("The position is copied, ready to paste.").with_detail(fen.clone()));
        self.cx.effects.push(Effect::Copy(fen));
    }

    fn paste(&mut self, text: &str) {
        match text.parse::<Position>() {
            Ok(position) => self.explore(position.with_rules(self.cx.rules())),
            Err(error) => self.say(Caption::warning("That is not a position.").with_detail(format!("{error}"))),
        }
    }

    fn shown(&self) -> &dyn Activity {
        match self.cx.mode {
            Mode::Single => &self.single,
            Mode::Multi => &self.multi,
            Mode::Game => &self.play,
        }
    }

    fn shown_mut(&mut self) -> (&mut dyn Activity, &mut Context) {
        let activity: &mut dyn Activity = match self.cx.mode {
            Mode::Single => &mut self.single,
            Mode::Multi => &mut self.multi,
            Mode::Game => &mut self.play,
        };
        (activity, &mut self.cx)
    }
}

#[cfg(test)]
mod tests;
