//! What went wrong with one move.

use crate::engine::Appraisal;
use crate::rules::{Move, Outcome, Placed, Position, Role};
use crate::teach::fork::forked;
use crate::teach::harm::{Harm, HarmKind, dearest_loss, harm, play_out};
use crate::teach::judge::material;
use crate::teach::mate::LONGEST;

/// The fault of one move. Where something was missed, the better move is the one that does it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    Allowed(Harm),
    Stalemate,
    /// There was a mate in this many moves.
    MissedMate(usize),
    /// There was a win, in a game that is not won by mate.
    MissedWin,
    MissedFreeCapture(Placed),
    /// This piece could be taken, at the cost of something smaller.
    MissedCapture(Placed),
    MissedFork(Placed, Placed),
    MissedPromotion,
    /// The better move wins a piece of this kind a few moves on.
    MissedGain(Role),
}

impl Slip {
    /// The fault of the move that was played, or `None` if there is nothing that a beginner could see.
    pub(super) fn of(position: &Position, played: Move, better: Move, best: Appraisal) -> Option<Slip> {
        let us = position.turn();
        let after = position.after(played);
        if after.outcome() == Some(Outcome::Stalemate) && after.finish().is_none() {
            return (best.score > 0).then_some(Slip::Stalemate);
        }
        let gain = |mv| material(&play_out(*position, mv).1, us) - material(position, us);
        let is_plain = |harm: &Harm| !matches!(harm.kind, HarmKind::Mate(moves) if moves > LONGEST);
        let allowed = harm(position, played).filter(is_plain);
        let missed = gain(better);
        match (best.mates_in(), allowed) {
            (Some(moves @ ..=LONGEST), _) if position.is_won_by_mate() => Some(Slip::MissedMate(moves)),
            (Some(..=LONGEST), _) => Some(Slip::MissedWin),
            (_, Some(harm @ Harm { kind: HarmKind::Mate(_) | HarmKind::Defeat, .. })) => Some(Slip::Allowed(harm)),
            // A loss that the better move suffers too is no reason against this one.
            (_, Some(harm)) if -gain(played) >= missed && gain(played) < missed => Some(Slip::Allowed(harm)),
            _ if missed >= 2 && missed > gain(played) => Slip::of_gain(position, better, missed),
            _ => None,
        }
    }

    fn of_gain(position: &Position, better: Move, gain: i32) -> Option<Slip> {
        let after = position.after(better);
        let is_free = after.legal_moves().iter().all(|reply| reply.to != better.to);
        let victim = position.victim(better).filter(|victim| 2 * victim.piece.role.points().cast_signed() >= gain);
        match (victim, forked(position, better)) {
            (Some(victim), _) if is_free => Some(Slip::MissedFreeCapture(victim)),
            (Some(victim), _) => Some(Slip::MissedCapture(victim)),
            _ if better.promotion.is_some() => Some(Slip::MissedPromotion),
            (_, Some((first, second))) => Some(Slip::MissedFork(first, second)),
            _ => dearest_loss(&play_out(*position, better).0, after.turn()).map(Slip::MissedGain),
        }
    }
}
