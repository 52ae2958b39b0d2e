//! What is wrong with one game of a file, and where.

use super::typography::{count_line_ends, excerpt};
use super::{FenError, MoveError, PieceLetters};
use crate::rules::Color;

/// The most moves in one game, variations included.
pub const MOST_MOVES: usize = 1_000_000;
/// The most variations inside one another.
pub const DEEPEST: usize = 10_000;
/// The next fault refuses the game, which keeps rubbish from filling the memory with warnings.
pub const MOST_WARNINGS: usize = 10_000;
/// The most bytes in a move or another word outside comments and tags.
pub const LONGEST_WORD: usize = 255;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fault {
    pub line: usize,
    pub token: String,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    Move(MoveError),
    /// The move is numbered for the side that is not to move. The fields name the move that was left out.
    MissingMove {
        color: Color,
        number: u32,
    },
    Slip(SheetSlip),
    /// The game is not in English letters, and has been read in these, which agree on all of it.
    OtherLetters(Vec<PieceLetters>),
    Fen(FenError),
    Variant,
    MiniGame,
    BadTag,
    BadGlyph,
    UnclosedComment,
    UnclosedVariation,
    StrayClose,
    EarlyVariation,
    MovesAmongPositions,
    TooManyMoves,
    TooDeep,
    TooManyWarnings,
    TooLong,
    NoSuchGame,
    CutRow,
    UnclosedQuote,
    BadRating,
    NoSolution,
}

/// Something that a game's text says and the board denies. Nothing is left unread for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SheetSlip {
    NoCapture,
    NoCheck,
    NoMate,
    /// The move's number is higher than this one, which is due.
    NumberSkipped(u32),
    /// The result is not a win for this side, which has given mate.
    ResultAgainstMate(Color),
    ResultAgainstStalemate,
}

impl From<MoveError> for Cause {
    fn from(error: MoveError) -> Cause {
        Cause::Move(error)
    }
}

impl Fault {
    pub fn is_slip(&self) -> bool {
        matches!(self.cause, Cause::Slip(_))
    }

    pub fn is_about_letters(&self) -> bool {
        matches!(self.cause, Cause::OtherLetters(_))
    }

    pub fn new(line: usize, token: &str, cause: impl Into<Cause>) -> Fault {
        Fault { line, token: excerpt(token), cause: cause.into() }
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
