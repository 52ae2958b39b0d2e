//! How many of a class chose a square or a move.

use super::colors::{self, Rgb};
use super::{Orientation, Shape};
use crate::rules::{Color, Move, Piece, Square};
use crate::teach::judge::Worth;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Vote {
    /// Where the move starts. In a vote for a square, it is the same as `to`.
    pub from: Square,
    pub to: Square,
    /// What the pawn becomes, since several moves to its square differ in nothing else.
    pub becomes: Option<Piece>,
    pub count: usize,
    pub worth: Worth,
}

/// A number on the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NumberDisc {
    /// In squares.
    pub centre: (f64, f64),
    pub number: usize,
    pub color: Rgb,
    pub beside: Option<Piece>,
}

impl Vote {
    pub fn for_move(mv: Move, count: usize, worth: Worth) -> Vote {
        let color = if mv.to.rank() > mv.from.rank() { Color::White } else { Color::Black };
        Vote { from: mv.from, to: mv.to, becomes: mv.promotion.map(|role| role.of(color)), count, worth }
    }

    pub fn color(self) -> Rgb {
        match self.worth {
            Worth::Right => colors::GREEN,
            Worth::Fine => colors::BLUE,
            Worth::Wrong if self.from == self.to => colors::BLAME,
            Worth::Wrong => colors::RED,
        }
    }

    pub fn arrow(self) -> Option<Shape> {
        (self.from != self.to).then_some(Shape { from: self.from, to: self.to, color: self.color() })
    }

    /// Where its number stands, in squares. `earlier` votes have the same square, and keep their places.
    pub fn place(self, orientation: Orientation, earlier: usize) -> (f64, f64) {
        const CORNERS: [(f64, f64); 4] = [(0.26, -0.26), (-0.26, 0.26), (-0.26, -0.26), (0.26, 0.26)];
        let (x, y) = orientation.centre(self.to);
        if self.becomes.is_some() {
            // Each has a line of its own, from the square towards the middle of the board, with room for its piece.
            let inwards = if y < 4.0 { 1.0 } else { -1.0 };
            return (x + 0.23, y + inwards * (0.56 * earlier as f64 - 0.2));
        }
        if self.from != self.to && earlier == 0 {
            return (x, y);
        }
        let (across, down) = CORNERS[earlier % CORNERS.len()];
        (x + across, y + down)
    }
}
