//! Scores, in hundredths of a pawn for the side to move.

pub type Score = i32;

pub const DRAW: Score = 0;
/// A win on the spot. A win in `n` plies scores `WIN - n`.
pub const WIN: Score = 100_000;
pub const INFINITY: Score = 2 * WIN;
/// No line is searched further than this.
pub const MAX_PLY: usize = 100;

pub fn loss_at(ply: usize) -> Score {
    ply as Score - WIN
}

/// Whether the score is a forced win or loss, rather than a guess.
pub fn is_decisive(score: Score) -> bool {
    score.abs() >= WIN - 4 * MAX_PLY as Score
}

pub fn plies_to_end(score: Score) -> Option<i32> {
    is_decisive(score).then(|| WIN - score.abs())
}
