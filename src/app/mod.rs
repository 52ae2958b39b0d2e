//! What the program does, with no display: an [`Event`] and the time go in, [`Effect`]s come out, and the
//! [`View`] says what to draw. Each mode is an [`Activity`], a state machine of its own.

mod board_view;
mod context;
mod countdown;
mod demo;
mod event;
mod hand;
mod keys;
mod launch;
mod multi;
mod single;
mod view;
pub mod words;

use std::time::Instant;

use rand::rngs::StdRng;

pub use board_view::{BoardView, Cell, Tint};
use context::Context;
pub use countdown::CountdownView;
pub use event::{Command, Effect, Event, Mode, Slide, Switch, Tool, Typed};
pub use launch::{Launch, Opening};
use multi::Multi;
use single::Single;
pub use view::{Caption, Tone, View};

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
    mode: Mode,
    single: Single,
    multi: Multi,
}

impl App {
    pub fn new(launch: &Launch, rng: StdRng, now: Instant) -> App {
        let cx = Context::new(launch.delay, rng, now);
        let mut app = App { cx, mode: Mode::Single, single: Single::default(), multi: Multi::default() };
        match launch.opening {
            Opening::Mode(mode) => app.show_mode(mode),
            Opening::Position(position) => {
                app.show_mode(Mode::Multi);
                app.multi.explore(position, &mut app.cx);
            }
        }
        app
    }

    pub fn handle(&mut self, event: Event, now: Instant) -> Vec<Effect> {
        self.cx.now = now;
        self.dispatch(event);
        std::mem::take(&mut self.cx.effects)
    }

    pub fn view(&self) -> View {
        let mut view = self.shown().view(&self.cx);
        view.commands.extend([Command::Flip, Command::CopyFen]);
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
                self.cx.switches.toggle(switch);
                self.forward(event);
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
        if mode != self.mode {
            let (activity, cx) = self.shown_mut();
            activity.leave(cx);
            self.mode = mode;
            let (activity, cx) = self.shown_mut();
            activity.enter(cx);
        }
    }

    fn copy_fen(&mut self) {
        let fen = self.view().board.position.to_string();
        self.say(Caption::new("The position is copied, ready to paste.").with_detail(fen.clone()));
        self.cx.effects.push(Effect::Copy(fen));
    }

    fn paste(&mut self, text: &str) {
        match text.parse() {
            Ok(position) => {
                self.show_mode(Mode::Multi);
                self.multi.explore(position, &mut self.cx);
            }
            Err(error) => self.say(Caption::warning("That is not a position.").with_detail(format!("{error}"))),
        }
    }

    fn shown(&self) -> &dyn Activity {
        match self.mode {
            Mode::Single => &self.single,
            Mode::Multi => &self.multi,
        }
    }

    fn shown_mut(&mut self) -> (&mut dyn Activity, &mut Context) {
        let activity: &mut dyn Activity = match self.mode {
            Mode::Single => &mut self.single,
            Mode::Multi => &mut self.multi,
        };
        (activity, &mut self.cx)
    }
}

#[cfg(test)]
mod tests;
