//! What a teacher adds to a move: words, glyphs and drawings.

use crate::rules::Drawing;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    /// A comment that comes before the move, at the start of a variation.
    pub preface: String,
    pub comment: String,
    /// PGN's numbered glyphs: 1 is "!", 2 is "?".
    pub glyphs: Vec<u8>,
    pub drawings: Vec<Drawing>,
}
