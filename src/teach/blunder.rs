//! A coach's look at one move of a game: has it given away a piece, or a mate?

use super::judge::{Finding, Verdict, Yardstick, against_answer};
use super::puzzle::mates;
use crate::engine::appraise;
use crate::rules::{Move, Position};

/// How many positions a look may visit. It is over before the computer would reply.
const LOOK: u64 = 40_000;
/// A move that loses less, in hundredths of a pawn, is not looked at again.
const LEAST_FALL: i32 = 150;
/// A lost pawn is no reason to stop a game.
const LEAST_POINTS: i32 = 2;

#[derive(Clone, Debug)]
pub enum Blunder {
    /// There was a mate in one.
    MissedMate,
    Proved(Verdict),
}

impl Blunder {
    /// `None` unless another move would have done far better. It searches.
    pub fn of(position: &Position, played: Move) -> Option<Blunder> {
        let after = position.after(played);
        if after.is_checkmate() {
            return None;
        }
        if after.has_legal_move() && !mates(position).is_empty() {
            return Some(Blunder::MissedMate);
        }
        let before = appraise(position, LOOK);
        let better = before.best.filter(|&best| best != played)?;
        if before.score + appraise(&after, LOOK).score < LEAST_FALL {
            return None;
        }
        let yardstick = Yardstick::of(position, &[better]).filter(|yardstick| !yardstick.line.is_lost())?;
        let verdict = against_answer(&yardstick, played);
        let is_grave = match verdict.finding {
            Finding::Mated { .. } | Finding::Stalemate => true,
            Finding::Loses(_) => {
                verdict.points(position, played) <= yardstick.line.ledger().points.min(0) - LEAST_POINTS
            }
            _ => false,
        };
        is_grave.then_some(Blunder::Proved(verdict))
    }
}
