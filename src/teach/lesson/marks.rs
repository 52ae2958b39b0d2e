//! What an author's `!` and `?` say of a move.

use crate::game::{NodeId, Record};

/// The glyph `!`.
pub const GOOD_MOVE: u8 = 1;
/// The glyph `!!`.
pub const BRILLIANT_MOVE: u8 = 3;
/// The glyphs `?`, `??` and `?!`.
const BAD_MOVES: [u8; 3] = [2, 4, 6];

pub fn is_praised(record: &Record, node: NodeId) -> bool {
    record.notes(node).glyphs.iter().any(|glyph| [GOOD_MOVE, BRILLIANT_MOVE].contains(glyph))
}

pub fn is_marked_wrong(record: &Record, node: NodeId) -> bool {
    record.notes(node).glyphs.iter().any(|glyph| BAD_MOVES.contains(glyph))
}
