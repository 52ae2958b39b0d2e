//! The games without a second side: eight queens, the knight's tour, and the race to name squares.

mod queens;
mod race;
mod tour;

use std::any::Any;
use std::time::Instant;

use queens::Queens;
use race::Race;
use tour::Tour;

use crate::app::activity::{Activity, Entry};
use crate::app::command::{Command, commands};
use crate::app::context::{Context, Request};
use crate::app::event::{Letter, Touch};
use crate::app::offers::Offers;
use crate::app::parts::handover::Play;
use crate::app::steps::RUB_OUT;
use crate::app::view::{Caption, View};
use crate::rules::{Drawing, Position, Square};
use crate::teach::practice::{Practice, Solo};

commands! {
    TAB = Command::choice("solo");
    START_AGAIN = Command::deed("start-again");
    LEAVE_SOLO = Command::deed("leave-solo");
    NAME_IT = Command::choice("name-it");
    FIND_IT = Command::choice("find-it");
    START_RACE = Command::deed("race-start");
    NAMED = Command::deed("race-right");
}

pub(super) const ENTRY: Entry = Entry { tab: TAB, commands: COMMANDS, start: |_| Box::new(SoloTab::default()) };

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SoloView {
    pub game: Solo,
    /// What the back row must read.
    pub tally: String,
    pub standing: String,
}

trait Pastime: Any {
    fn view(&self, cx: &Context) -> View;
    fn offers(&self) -> Offers<dyn Any>;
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
struct SoloTab {
    game: Option<Box<dyn Pastime>>,
    drawings: Vec<Drawing>,
}

/// Squares as the settings hold them.
fn read_squares(names: &str) -> impl Iterator<Item = Square> {
    names.split(' ').map_while(|name| name.parse().ok())
}

fn write_squares(squares: impl Iterator<Item = Square>) -> String {
    squares.map(|square| square.to_string()).collect::<Vec<_>>().join(" ")
}

impl Activity for SoloTab {
    fn view(&self, cx: &Context) -> View {
        let blank = || View::new(Position::empty(), &Caption::default(), ());
        let mut view = self.game.as_ref().map_or_else(blank, |game| game.view(cx));
        view.scene.drawings.extend(&self.drawings);
        view
    }

    fn offers(&self, _: &Context) -> Offers<dyn Any> {
        let mut offers = Offers::<SoloTab>::new();
        if let Some(game) = &self.game {
            offers.include(game.offers(), |tab| Some(tab.game.as_deref_mut()? as &mut dyn Any));
        }
        offers.add_if(!self.drawings.is_empty(), RUB_OUT, |tab, _| tab.drawings.clear());
        offers.add(LEAVE_SOLO, |tab, cx| {
            *tab = SoloTab::default();
            cx.go_back();
        });
        offers.into_any()
    }

    fn touch(&mut self, touch: Touch, cx: &mut Context) {
        match touch {
            Touch::Draw(drawing) => drawing.toggle_in(&mut self.drawings),
            _ => self.game.iter_mut().for_each(|game| game.touch(touch, cx)),
        }
    }

    fn say(&mut self, caption: Caption) {
        if let Some(game) = &mut self.game {
            *game.caption() = caption;
        }
    }

    fn has_tab(&self) -> bool {
        self.game.is_some()
    }

    fn type_character(&mut self, character: char, cx: &mut Context) {
        self.game.iter_mut().for_each(|game| game.type_character(character, cx));
    }

    fn receive(&mut self, letter: &mut Letter, cx: &mut Context) {
        let is_solo = |play: &Play| matches!(play.practice, Practice::Solo(_));
        let Some(Play { practice: Practice::Solo(solo), start }) = letter.take_if(is_solo) else { return };
        let pieces = start.map(|board| board.occupied());
        let game: Box<dyn Pastime> = match solo {
            Solo::EightQueens => Box::new(Queens::new(pieces, cx)),
            Solo::KnightsTour => Box::new(Tour::new(pieces.and_then(|pieces| pieces.first()), cx)),
            Solo::NameTheSquare => Box::new(Race::new()),
        };
        *self = SoloTab { game: Some(game), drawings: Vec::new() };
        cx.show(TAB);
    }

    fn wake_at(&self, cx: &Context) -> Option<Instant> {
        self.game.as_ref()?.wake_at(cx.now)
    }

    fn catch_up(&mut self, cx: &mut Context) {
        self.game.iter_mut().for_each(|game| game.catch_up(cx));
    }

    fn settle(&mut self, cx: &mut Context) {
        self.game.iter().for_each(|game| game.remember(cx));
    }

    fn enter(&mut self, cx: &mut Context) {
        cx.requests.push_back(Request::Uncover);
    }

    fn leave(&mut self, cx: &mut Context) {
        self.game.iter_mut().for_each(|game| game.pause(cx.now));
    }
}
