//! The piece letters of the other languages that Demoboard speaks.

use super::MoveError;

/// The letters of the king, the queen, the rook, the bishop and the knight.
const ENGLISH: &str = "KQRBN";

/// A language's piece letters. Where two of these share a letter, it names the same piece in both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PieceLetters {
    German,
    Spanish,
    French,
}

impl PieceLetters {
    pub(super) const ALL: [PieceLetters; 3] = [PieceLetters::German, PieceLetters::Spanish, PieceLetters::French];

    fn letters(self) -> &'static str {
        match self {
            PieceLetters::German => "KDTLS",
            PieceLetters::Spanish => "RDTAC",
            PieceLetters::French => "RDTFC",
        }
    }

    /// A move with English letters. One that has a letter which only English has is refused.
    pub(super) fn to_english(self, text: &str) -> Result<String, MoveError> {
        let twin = |letter: char| match self.letters().find(letter) {
            Some(at) => Ok(char::from(ENGLISH.as_bytes()[at])),
            None if ENGLISH.contains(letter) => Err(MoveError::ForeignLetter(letter)),
            None => Ok(letter),
        };
        text.chars().map(twin).collect()
    }

    /// Whether a move has one of these letters that English lacks.
    pub(super) fn mark(self, text: &str) -> bool {
        text.contains(|letter| self.letters().contains(letter) && !ENGLISH.contains(letter))
    }
}
