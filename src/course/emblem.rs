//! A lesson's picture on the shelf: a piece or two, and a sign for what they do.

use serde::Deserialize;

use crate::rules::{Color, Piece, Role};
use crate::teach::lesson::LessonSign;

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Emblem {
    /// Their letters, as in FEN.
    pieces: String,
    pub sign: Option<LessonSign>,
}

impl Emblem {
    pub fn pieces(&self) -> Vec<Piece> {
        let piece = |letter: char| {
            let color = if letter.is_uppercase() { Color::White } else { Color::Black };
            let roles = [Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Queen, Role::King];
            Some(roles["pnbrqk".find(letter.to_ascii_lowercase())?].of(color))
        };
        self.pieces.chars().filter_map(piece).collect()
    }
}
