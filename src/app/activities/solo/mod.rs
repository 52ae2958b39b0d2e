//! The games without a second side: eight queens, the knight's tour, and the race to name squares.

mod queens;
mod race;
mod tour;

use std::time::Instant;

use queens::Queens;
use race::Race;
use tour::Tour;

use crate::app::activity::Activity;
use crate::app::command::{Command, commands};
use crate::app::context::Context;
use crate::app::event::Touch;
use crate::app::offers::Offers;
use crate::app::request::AppRequest;
use crate::app::steps::RUB_OUT;
use crate::app::tab::Tab;
use crate::app::view::{Caption, Showing};
use crate::rules::{Drawing, Position, Square};
use crate::teach::practice::Solo;

commands! {
    START_AGAIN = Command::deed("start-again");
    LEAVE_SOLO = Command::deed("leave-solo");
    NAME_IT = Command::choice("name-it");
    FIND_IT = Command::choice("find-it");
    START_RACE = Command::deed("race-start");
    NAMED = Command::deed("race-right");
}

trait Pastime {
    fn showing(&self, cx: &Context) -> Showing;
    fn offers(&self) -> Offers<Self>
    where
        Self: Sized;
    fn touch(&mut self, touch: Touch, cx: &mut Context);
    fn caption(&mut self) -> &mut Caption;

    /// Keeps how far it has come, for the next run.
    fn remember(&self, _: &mut Context) {}

    fn type_character(&mut self, _: char, _: &mut Context) {}

    fn wake_at(&self, _: Instant) -> Option<Instant> {
        None
    }

    fn catch_up(&mut self, _: &mut Context) {}

    fn pause(&mut self, _: Instant) {}
}

#[derive(Default)]
pub struct SoloTab {
    game: Option<SoloGame>,
    drawings: Vec<Drawing>,
}

enum SoloGame {
    Queens(Queens),
    Tour(Tour),
    Race(Race),
}

impl SoloTab {
    /// Begins from a board, or else from where the game was left.
    pub fn begin(&mut self, solo: Solo, start: Option<Position>, cx: &mut Context) {
        let pieces = start.map(|board| board.occupied());
        let game = match solo {
            Solo::EightQueens => SoloGame::Queens(Queens::new(pieces, cx)),
            Solo::KnightsTour => SoloGame::Tour(Tour::new(pieces.and_then(|pieces| pieces.first()), cx)),
            Solo::NameTheSquare => SoloGame::Race(Race::new()),
        };
        *self = SoloTab { game: Some(game), drawings: Vec::new() };
        cx.show(Tab::Solo);
    }

    fn game(&self) -> Option<&dyn Pastime> {
        Some(match self.game.as_ref()? {
            SoloGame::Queens(game) => game,
            SoloGame::Tour(game) => game,
            SoloGame::Race(game) => game,
        })
    }

    fn game_mut(&mut self) -> Option<&mut dyn Pastime> {
        Some(match self.game.as_mut()? {
            SoloGame::Queens(game) => game,
            SoloGame::Tour(game) => game,
            SoloGame::Race(game) => game,
        })
    }
}

/// Reads squares as the settings hold them.
fn read_squares(names: &str) -> impl Iterator<Item = Square> {
    names.split(' ').map_while(|name| name.parse().ok())
}

fn write_squares(squares: impl Iterator<Item = Square>) -> String {
    squares.map(|square| square.to_string()).collect::<Vec<_>>().join(" ")
}

impl Activity for SoloTab {
    fn showing(&self, cx: &Context) -> Showing {
        let mut view = self.game().map_or_else(Showing::blank, |game| game.showing(cx));
        view.scene.drawings.extend(&self.drawings);
        view
    }

    fn offers(&self, _: &Context) -> Offers<Self> {
        let mut offers = Offers::<SoloTab>::new();
        match &self.game {
            Some(SoloGame::Queens(game)) => offers.include(game.offers(), |tab| {
                if let Some(SoloGame::Queens(game)) = &mut tab.game { Some(game) } else { None }
            }),
            Some(SoloGame::Tour(game)) => offers.include(game.offers(), |tab| {
                if let Some(SoloGame::Tour(game)) = &mut tab.game { Some(game) } else { None }
            }),
            Some(SoloGame::Race(game)) => offers.include(game.offers(), |tab| {
                if let Some(SoloGame::Race(game)) = &mut tab.game { Some(game) } else { None }
            }),
            None => {}
        }
        offers.add_if(!self.drawings.is_empty(), RUB_OUT, |tab, _| tab.drawings.clear());
        offers.add(LEAVE_SOLO, |tab, cx| {
            *tab = SoloTab::default();
            cx.go_back();
        });
        offers
    }

    fn touch(&mut self, touch: Touch, cx: &mut Context) {
        match touch {
            Touch::Draw(drawing) => drawing.toggle_in(&mut self.drawings),
            _ => {
                if let Some(game) = self.game_mut() {
                    game.touch(touch, cx);
                }
            }
        }
    }

    fn say(&mut self, caption: Caption) {
        if let Some(game) = self.game_mut() {
            *game.caption() = caption;
        }
    }

    fn has_tab(&self) -> bool {
        self.game.is_some()
    }

    fn type_character(&mut self, character: char, cx: &mut Context) {
        if let Some(game) = self.game_mut() {
            game.type_character(character, cx);
        }
    }

    fn wake_at(&self, cx: &Context) -> Option<Instant> {
        self.game()?.wake_at(cx.now)
    }

    fn catch_up(&mut self, cx: &mut Context) {
        if let Some(game) = self.game_mut() {
            game.catch_up(cx);
        }
    }

    fn settle(&mut self, cx: &mut Context) {
        if let Some(game) = self.game() {
            game.remember(cx);
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        cx.request(AppRequest::Uncover);
    }

    fn leave(&mut self, cx: &mut Context) {
        if let Some(game) = self.game_mut() {
            game.pause(cx.now);
        }
    }
}
