//! What a good move achieves, whether it was played or missed.

use crate::rules::{Move, Placed, Position, Role};
use crate::teach::fork::forked;
use crate::teach::judge::{Continuation, Gain};

/// A smaller gain is not worth a page.
const LEAST_POINTS: i32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feat {
    /// It mates in this many moves.
    Mate(usize),
    /// It wins a game that is not won by mate.
    Win,
    FreeCapture(Placed),
    /// It takes this piece, at the cost of something smaller.
    Capture(Placed),
    Fork(Placed, Placed),
    Promotion(Role),
    /// It wins a piece of this kind a few moves on.
    Gain(Role),
}

impl Feat {
    /// The material that the first move of a line wins, if a beginner can see it.
    pub(super) fn of(line: &Continuation) -> Option<Feat> {
        let mv = *line.moves.first()?;
        let position = &line.start;
        let ledger = line.ledger();
        if ledger.points < LEAST_POINTS || !line.is_convincing() {
            return None;
        }
        let after = position.after(mv);
        let prize = ledger.net_losses_of(after.turn()).first().copied();
        let is_prize = |piece: Placed| prize.is_some_and(|prize| prize.origin == piece.square);
        let is_taken_back = after.legal_moves().iter().any(|reply| reply.to == mv.to);
        match (position.victim(mv), forked(position, mv), ledger.gain()?) {
            (Some(victim), ..) if is_prize(victim) && !is_taken_back => Some(Feat::FreeCapture(victim)),
            (Some(victim), ..) if is_prize(victim) => Some(Feat::Capture(victim)),
            _ if let Some(role) = mv.promotion => Some(Feat::Promotion(role)),
            (_, Some((first, second)), _) if is_prize(first) || is_prize(second) => Some(Feat::Fork(first, second)),
            (.., Gain::Promotion(_)) => None,
            _ => Some(Feat::Gain(prize?.piece.piece.role)),
        }
    }

    /// Whether another move does the same thing.
    pub(super) fn is_done_by(self, position: &Position, mv: Move) -> bool {
        match self {
            Feat::FreeCapture(victim) | Feat::Capture(victim) => position.victim(mv) == Some(victim),
            Feat::Fork(..) => forked(position, mv).is_some(),
            Feat::Promotion(role) => mv.promotion == Some(role),
            Feat::Gain(role) => match Feat::of(&Continuation::roughly(position, mv)) {
                Some(Feat::Gain(other)) => other.points() >= role.points(),
                _ => false,
            },
            Feat::Mate(_) | Feat::Win => true,
        }
    }
}
