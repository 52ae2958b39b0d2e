//! How many of a class chose a square or a move.

use super::colors::{self, Rgb};
use super::{Orientation, Shape};
use crate::rules::Square;
use crate::teach::judge::Worth;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Vote {
    /// Where the move starts. In a vote for a square, it is the same as `to`.
    pub from: Square,
    pub to: Square,
    pub count: usize,
    pub worth: Worth,
}

impl Vote {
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
        if self.from != self.to && earlier == 0 {
            return (x, y);
        }
        let (across, down) = CORNERS[earlier % CORNERS.len()];
        (x + across, y + down)
    }
}
