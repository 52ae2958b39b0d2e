//! Where squares are in a picture of the board, measured in squares from its top left corner.

use crate::rules::{Color, Square};

/// Which side is at the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Orientation(pub Color);

impl Orientation {
    /// The column and row.
    pub fn cell(self, square: Square) -> (u8, u8) {
        self.0.pick((square.file(), 7 - square.rank()), (7 - square.file(), square.rank()))
    }

    pub fn square(self, column: u8, row: u8) -> Square {
        self.0.pick(Square::at(column, 7 - row), Square::at(7 - column, row))
    }

    pub fn square_under(self, x: f64, y: f64) -> Option<Square> {
        [x, y].iter().all(|value| (0.0..8.0).contains(value)).then(|| self.square(x as u8, y as u8))
    }

    pub fn centre(self, square: Square) -> (f64, f64) {
        let (column, row) = self.cell(square);
        (f64::from(column) + 0.5, f64::from(row) + 0.5)
    }
}

impl Default for Orientation {
    fn default() -> Orientation {
        Orientation(Color::White)
    }
}
