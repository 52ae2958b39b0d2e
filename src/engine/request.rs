//! What a computer player is asked.

use std::time::Duration;

use super::Computer;
use crate::rules::{Move, Position};

/// The clocks, as the side to move sees them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TimeLeft {
    pub remaining: Duration,
    pub increment: Duration,
}

/// A game that waits for the computer's move.
#[derive(Clone, Debug, PartialEq)]
pub struct MoveRequest {
    pub computer: Computer,
    pub start: Position,
    /// The moves played from `start`. `None` is a null move.
    pub line: Vec<Option<Move>>,
    pub time: Option<TimeLeft>,
    /// The seed is mixed with the position, so one seed serves for a whole game.
    pub seed: u64,
}
