//! What is wrong with one game of a file, and where.

use super::typography::{count_line_ends, excerpt};
use super::{FenError, MoveError};

/// The most moves in one game, variations included.
pub const MOST_MOVES: usize = 1_000_000;
/// The most variations inside one another.
pub const DEEPEST: usize = 10_000;
/// The most bytes in a move or another word outside comments and tags.
pub const LONGEST_WORD: usize = 255;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: “{token}”: {reason}")]
pub(crate) struct Fault {
    line: usize,
    token: String,
    reason: Reason,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Reason {
    #[error(transparent)]
    Move(#[from] MoveError),
    #[error("{0}.")]
    Fen(#[from] FenError),
    #[error("This is a chess variant, and Demoboard plays only ordinary chess.")]
    Variant,
    #[error("That is not a tag. Write it on one line, like [White \"Ann Smith\"].")]
    BadTag,
    #[error("That is not a glyph. They go from $0 to $255.")]
    BadGlyph,
    #[error("This comment has no }} to end it.")]
    UnclosedComment,
    #[error("This variation has no ) to end it.")]
    UnclosedVariation,
    #[error("There is no variation to end here.")]
    StrayClose,
    #[error("A variation must follow the move that it replaces.")]
    EarlyVariation,
    #[error("Moves cannot stand in a list of positions. Put the position above them as [FEN \"...\"].")]
    MovesAmongPositions,
    #[error("The game has more than {MOST_MOVES} moves.")]
    TooManyMoves,
    #[error("Variations are nested more than {DEEPEST} deep.")]
    TooDeep,
    #[error("That is not a move: it is longer than {LONGEST_WORD} bytes.")]
    TooLong,
    #[error("The file has no such game.")]
    NoSuchGame,
}

impl Fault {
    pub fn new(line: usize, token: &str, reason: impl Into<Reason>) -> Fault {
        Fault { line, token: excerpt(token), reason: reason.into() }
    }
}

/// Finds line numbers. It goes on from the last answer, so that many questions in order read the text once.
pub struct LineCounter<'a> {
    text: &'a str,
    offset: usize,
    line: usize,
}

impl<'a> LineCounter<'a> {
    pub fn new(text: &'a str, first_line: usize) -> LineCounter<'a> {
        LineCounter { text, offset: 0, line: first_line }
    }

    pub fn line_at(&mut self, offset: usize) -> usize {
        if offset >= self.offset {
            self.line += count_line_ends(&self.text[self.offset..offset]);
        } else {
            self.line -= count_line_ends(&self.text[offset..self.offset]);
        }
        self.offset = offset;
        self.line
    }
}
