//! How much each move of a game matters.

use crate::engine::{Appraisal, appraise, moves_to_win, perfect_moves};
use crate::rules::Position;
use crate::teach::judge::pawn_ending;
use crate::teach::mate::LONGEST;

/// How many positions a careful look at one move may visit.
pub const LONG_LOOK: u64 = 100_000;
/// The smallest loss that is a mistake, in hundredths of a pawn.
pub const LEAST_LOSS: i32 = 220;
/// In a game that is still open, a knight for a pawn is a mistake too.
const LEAST_LOSS_WHEN_OPEN: i32 = 170;
const OPEN: i32 = 250;
/// The smallest fall in the chance of winning, which runs from 0 to 1, that makes a moment.
pub const LEAST_SWING: f32 = 0.08;
/// A mate that is missed or allowed counts as at least this much.
const SWING_OF_A_MATE: f32 = 0.2;
/// From here mate comes whatever is played, so the move that allows it has decided nothing.
const HOPELESS: i32 = -1200;
/// The score of a pawn that cannot be stopped.
const WON_ENDING: i32 = 800;

/// What a position is worth to the side to move. A king and a pawn against a king are looked up, and not searched.
pub fn worth(position: &Position, nodes: u64) -> Appraisal {
    let found = || appraise(position, nodes);
    let Some(ending) = pawn_ending(position).filter(|_| position.has_legal_move()) else { return found() };
    let has_pawn = ending.drill().is_some_and(|(_, side)| side == ending.turn());
    let score = match moves_to_win(&ending) {
        Some(_) if has_pawn => WON_ENDING,
        Some(_) => -WON_ENDING,
        None => 0,
    };
    Appraisal { score, best: perfect_moves(&ending).first().copied().or_else(|| found().best) }
}

/// The chance of winning with this score. The curve is gentle, since beginners win and lose from far behind.
pub fn chance(score: i32) -> f32 {
    1.0 / (1.0 + (-score as f32 / 500.0).exp())
}

/// The smallest loss that is a mistake for a side with this score.
pub fn least_loss(score: i32) -> i32 {
    if score.abs() < OPEN { LEAST_LOSS_WHEN_OPEN } else { LEAST_LOSS }
}

/// How much a move matters, from the appraisals before and after it.
pub fn swing(before: Appraisal, after: Appraisal) -> f32 {
    let is_still_mate = after.is_lost();
    // A mate on the board is worth a word, however far ahead its side is.
    let misses_mate =
        before.mates_in() == Some(1) && after.best.is_some() || before.mates_in() == Some(2) && !is_still_mate;
    let allows_mate = after.mates_in().is_some_and(|moves| moves <= LONGEST) && before.score > HOPELESS;
    let swing = chance(before.score) - chance(-after.score);
    if misses_mate || allows_mate {
        swing.max(SWING_OF_A_MATE)
    } else if before.score + after.score < least_loss(before.score) {
        0.0
    } else {
        swing
    }
}
