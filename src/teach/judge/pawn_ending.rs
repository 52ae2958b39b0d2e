//! A king and a pawn against a king. The search cannot see to its end, but the drill's table knows.

use super::finding::{DrawKind, Finding};
use super::reply::NamedReply;
use super::verdict::Verdict;
use crate::engine::{moves_to_win, perfect_moves};
use crate::rules::{Contest, Drill, Move, Position, Rules};

/// The position as the drill has it, if it is such an ending.
pub fn pawn_ending(position: &Position) -> Option<Position> {
    position.in_game(Contest::Drill(Drill::Pawn).into()).filter(|_| position.rules() == Rules::Fide)
}

/// Whether the side with the pawn wins after this move.
pub fn is_won_after(ending: &Position, mv: Move) -> bool {
    moves_to_win(&ending.after(mv)).is_some()
}

/// The verdict on a move, unless the pawn is taken or promoted at once, which the usual count tells better.
pub(super) fn against_answer(ending: &Position, answer: Move, mv: Move) -> Option<Verdict> {
    let has_pawn = ending.drill()?.1 == ending.turn();
    let is_good = |mv| is_won_after(ending, mv) == has_pawn;
    let after = ending.after(mv);
    if mv.promotion.is_some() {
        return None;
    }
    if is_good(mv) || !is_good(answer) {
        return Some(Finding::AsGood.into());
    }
    let reply = *perfect_moves(&after).first().filter(|&&it| after.victim(it).is_none() && it.promotion.is_none())?;
    let named = NamedReply::of(&after, reply)?;
    let finding = if has_pawn {
        Finding::Draws { reply: named, kind: DrawKind::PawnIsStopped }
    } else {
        Finding::PawnGetsThrough(named)
    };
    Some(Verdict::proved(finding, &[reply]))
}
