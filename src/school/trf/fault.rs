//! Why a tournament file is refused.

use crate::school::pairing::Points;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TrfFault {
    /// It has no line for a player, or is no text at all.
    NoPlayers,
    /// The line is counted from 1.
    Line(usize, TrfCause),
}

/// What is wrong with one line. Rounds are counted from 1, and players go by their starting numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TrfCause {
    NoCode,
    Columns,
    /// This text stands where a number should.
    NotANumber(String),
    NumberTaken(u32),
    /// This text is no opponent, colour and result.
    NotAResult {
        round: usize,
        text: String,
    },
    NoSuchPlayer(u32),
    /// The opponent's line tells of another game, colour or result.
    Contradicted {
        round: usize,
        opponent: u32,
    },
    WrongPoints {
        stated: Points,
        counted: Points,
    },
    WrongCount {
        stated: usize,
        counted: usize,
    },
    TooManyPlayers,
    TooManyRounds,
}
