//! Move numbers, which show where a score sheet has left a move out.

use crate::notation::parse_move;
use crate::rules::{Color, Position};

/// A turn of a game, such as Black's third.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveNumber {
    pub color: Color,
    pub number: u32,
}

impl MoveNumber {
    /// Reads `3.` or `3` as White's turn, and `3...` or `3. …` as Black's. Dots alone name no turn.
    pub fn read(text: &str) -> Option<MoveNumber> {
        let (digits, dots) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
        let color = if matches!(dots.trim_start(), "" | ".") { Color::White } else { Color::Black };
        Some(MoveNumber { color, number: digits.parse().ok()? })
    }

    /// The turn that is to be played in a position.
    pub fn due_in(position: &Position) -> MoveNumber {
        MoveNumber { color: position.turn(), number: position.move_number() }
    }

    pub fn next(self) -> MoveNumber {
        MoveNumber { color: !self.color, number: self.number.saturating_add(self.color.pick(0, 1)) }
    }
}

/// Whether the side that is not to move could make this move as things stand.
pub fn is_the_other_sides(position: &Position, text: &str) -> bool {
    parse_move(&position.after_pass(), text).is_ok()
}

/// Whether this move could be the reply to some move of the side to move.
pub fn could_be_a_reply(position: &Position, text: &str) -> bool {
    position.legal_moves().into_iter().any(|mv| parse_move(&position.after(mv), text).is_ok())
}
