//! Positions and moves as text.
//!
//! A [`Position`](crate::rules::Position) parses from FEN and displays as FEN.
//!
//! ```
//! use demoboard::rules::Position;
//!
//! let position: Position = "4k3/8/8/8/8/8/8/R3K3 w KQkq -".parse()?;
//! assert_eq!(position.to_string(), "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1");
//! # Ok::<(), demoboard::notation::FenError>(())
//! ```

mod fault;
mod fen;
mod file;
mod glyphs;
mod letters;
mod pgn;
mod puzzles;
mod read_move;
mod taken_as;
mod typography;
mod write_move;

pub(crate) use fault::{Cause, DEEPEST, Fault, LONGEST_WORD, MOST_MOVES, MOST_WARNINGS, SheetSlip};
pub use fen::FenError;
pub(crate) use fen::{FenFault, LONGEST_FEN};
pub(crate) use file::{
    Adapter, BEST_MOVE, Binder, Contents, FileError, FileKind, LARGEST_FILE, Leaf, Library, MATE_IN, MOST_GAMES,
    MOVE_TO_AVOID, decode,
};
pub(crate) use glyphs::glyph_sign;
pub(crate) use letters::PieceLetters;
pub(crate) use pgn::{
    GAMEBOOK, MODE, Mistake, ORIENTATION, OnFault, Reading, hint_of, note_of, player_tag, read_on, visible_comment,
    with_note, with_words, words_of, write_pgn,
};
pub(crate) use puzzles::{Choice, LONGEST_ROW, PuzzleFile, Ratings, Selection, Sniffed, sniff};
pub use read_move::{MoveError, parse_move};
pub(crate) use taken_as::TakenAs;
pub(crate) use typography::{excerpt, is_dash, is_space, one_line};
pub(crate) use write_move::{NULL_MOVE, long_form, numbered, san};

#[cfg(test)]
mod tests;
