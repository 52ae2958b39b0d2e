//! What one square shows, in colours and in words.

use super::colors::{self, Glow, Rgb};
use crate::rules::{ByColor, Color, Piece, Square};
use crate::text::{listed, message, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    pub square: Square,
    pub piece: Option<Piece>,
    pub marked: bool,
    pub has_star: bool,
    pub guess: Option<Guess>,
    pub attacked_by: ByColor<bool>,
    pub undefended: bool,
    /// How many of the class chose it.
    pub votes: usize,
    pub tint: Option<Tint>,
    pub contrast: Contrast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Contrast {
    Usual,
    High,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tint {
    Selected,
    Check,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Guess {
    Waiting,
    Right,
    Missed,
    Wrong,
}

impl Cell {
    pub fn ground(self) -> Rgb {
        match (self.square.is_dark(), self.tint == Some(Tint::Selected)) {
            (false, false) if self.contrast == Contrast::High => colors::STARK_LIGHT_SQUARE,
            (true, false) if self.contrast == Contrast::High => colors::STARK_DARK_SQUARE,
            (false, false) => colors::LIGHT_SQUARE,
            (true, false) => colors::DARK_SQUARE,
            (false, true) => colors::LIGHT_SELECTED,
            (true, true) => colors::DARK_SELECTED,
        }
    }

    /// The glow that lies on the ground, under the pictures.
    pub fn glow(self) -> Option<Glow> {
        (self.tint == Some(Tint::Check)).then_some(colors::CHECK)
    }

    /// The square in words: `SQUARE, CONTENT[, STATE]...`. Scripts and screen readers rely on this order.
    pub fn accessible_name(self) -> String {
        let content = self.piece.map_or_else(|| say!("square-empty"), |piece| say!("colored-piece", piece = piece));
        let guess = self.guess.map(|guess| match guess {
            Guess::Waiting => message!("square-guessed"),
            Guess::Right => message!("square-right"),
            Guess::Missed => message!("square-missed"),
            Guess::Wrong => message!("square-wrong"),
        });
        let attacked = |color| self.attacked_by[color].then(|| message!("square-attacked", color = color));
        let states = [
            self.marked.then(|| message!("square-marked")),
            guess,
            self.has_star.then(|| message!("square-star")),
            (self.tint == Some(Tint::Check)).then(|| message!("square-in-check")),
            attacked(Color::White),
            attacked(Color::Black),
            self.undefended.then(|| message!("square-undefended")),
            (self.votes > 0).then(|| message!("square-chosen", count = self.votes)),
        ];
        listed([self.square.to_string(), content].into_iter().chain(states.iter().flatten().map(|state| state.say())))
    }
}
