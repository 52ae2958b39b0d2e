//! The app without a window. A [`Class`] holds the clock and the randomness.

mod demo;
mod files;
mod game;
mod lessons;
mod many_pieces;
mod monkey;
mod network;

use std::time::{Duration, Instant};

use rand::prelude::*;

use super::{App, Command, Effect, Event, Launch, Mode, Opening, Typed, View};
use crate::rules::Square;
use crate::store::Settings;
use crate::testing::board;

struct Class {
    app: App,
    now: Instant,
    effects: Vec<Effect>,
}

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

impl Class {
    fn opening(opening: Opening, seed: u64) -> Class {
        let now = Instant::now();
        let launch = Launch { opening, delay: Duration::from_secs(5), ask: false };
        let mut class = Class {
            app: App::new(&launch, Settings::default(), StdRng::seed_from_u64(seed), now),
            now,
            effects: Vec::new(),
        };
        class.send(Event::Wake);
        class
    }

    fn new() -> Class {
        Class::opening(Opening::Mode(Mode::Single), 1)
    }

    fn exploring(fen: &str) -> Class {
        Class::opening(Opening::Position(board(fen)), 1)
    }

    fn send(&mut self, event: Event) -> &mut Class {
        self.effects.extend(self.app.handle(event, self.now));
        self
    }

    fn key(&mut self, character: char) -> &mut Class {
        self.send(Event::Key(Typed { character, caps_lock: false }))
    }

    /// Clicks each square in a list such as "e2 e4".
    fn click(&mut self, squares: &str) -> &mut Class {
        squares.split(' ').fold(self, |class, name| class.send(Event::Click(square(name))))
    }

    fn command(&mut self, command: Command) -> &mut Class {
        self.send(Event::Command(command))
    }

    /// Lets time pass, and wakes the app only when it has asked to be woken.
    fn wait(&mut self, seconds: f64) -> &mut Class {
        let end = self.now + Duration::from_secs_f64(seconds);
        while let Some(wake) = self.app.wake_at().filter(|&wake| wake <= end) {
            self.now = self.now.max(wake);
            self.send(Event::Wake);
            assert_ne!(self.app.wake_at(), Some(wake), "the app would spin");
        }
        self.now = end;
        self
    }

    fn view(&self) -> View {
        self.app.view()
    }

    fn name(&self, name: &str) -> String {
        self.view().board.cell(square(name)).accessible_name(square(name))
    }

    fn marks(&self) -> String {
        self.view().board.marks.names().join(" ")
    }

    fn pieces(&self) -> String {
        self.view().board.position.occupied().names().join(" ")
    }

    fn fen(&self) -> String {
        self.view().board.position.to_string()
    }

    fn caption(&self) -> String {
        let caption = self.view().caption;
        format!("{} {}", caption.headline, caption.detail)
    }

    #[track_caller]
    fn says(&mut self, words: &str) -> &mut Class {
        assert!(self.caption().contains(words), "wanted {words:?} in {:?}", self.caption());
        self
    }
}
