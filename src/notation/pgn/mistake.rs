//! Where a game's main line breaks off, as a child's score sheet does.

use crate::notation::fault::Fault;
use crate::notation::parse_move;
use crate::notation::typography::is_space;
use crate::rules::{Color, Position};

#[derive(Clone, Debug)]
pub(crate) struct Mistake {
    pub fault: Fault,
    /// The text to go on with once the right move has been played, if a move is what is wrong.
    pub(super) rest: Option<String>,
    /// The last good move's comment, without and with the unread text.
    pub(super) own_comment: String,
    pub(super) kept_comment: String,
}

/// The move number that ends a text, such as "3." or "3...", with any space after it.
pub fn number_ending(text: &str) -> &str {
    let before_dots = text.trim_end_matches(is_space).strip_suffix(['.', '…']).unwrap_or_default();
    let before_dots = before_dots.trim_end_matches('.');
    let before = before_dots.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_number = before.len() < before_dots.len() && !before.ends_with(char::is_alphanumeric);
    if is_number { &text[before.len()..] } else { "" }
}

/// Whether an impossible move is numbered as the other side's next, and that side could make it.
pub fn follows_a_gap(position: &Position, number: &str, word: &str) -> bool {
    let (digits, dots) = number.trim_end_matches(is_space).split_at(number.find(['.', '…']).unwrap_or(0));
    let (mover, next) = (if dots == "." { Color::White } else { Color::Black }, position.after_pass());
    digits.parse() == Ok(next.move_number()) && mover == next.turn() && parse_move(&next, word).is_ok()
}
