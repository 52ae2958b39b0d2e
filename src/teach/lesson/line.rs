//! A try at a page's own line that is not the author's move.

use super::{Finding, Verdict};
use crate::engine::{appraise, moves_to_win, perfect_moves};
use crate::rules::{Contest, Drill, Move, Position, Rules};
use crate::teach::harm::{Harm, HarmKind, LOOK, harm, material, play_out};

/// A smaller difference, in hundredths of a pawn, is a matter of taste, or the search's own error.
const TASTE: i32 = 80;
/// Enough to win, so that more is no better, unless it is mate.
const PLENTY: i32 = 900;

fn worth(position: &Position, mv: Move, look: u64) -> i32 {
    -appraise(&position.after(mv), look).score
}

fn is_mate(worth: i32) -> bool {
    worth > 10 * PLENTY
}

/// A king and a pawn against a king. The search cannot see to its end, but the drill's table knows.
pub fn pawn_ending(position: &Position) -> Option<Position> {
    position.in_game(Contest::Drill(Drill::Pawn).into()).filter(|_| position.rules() == Rules::Fide)
}

fn is_won_after(ending: &Position, mv: Move) -> bool {
    moves_to_win(&ending.after(mv)).is_some()
}

/// The verdict on a move that changes how a pawn ending comes out.
fn judge_pawn_ending(ending: &Position, mv: Move) -> Option<Verdict> {
    let after = ending.after(mv);
    let has_pawn = ending.drill()?.1 == ending.turn();
    let reply = *perfect_moves(&after).first().filter(|_| is_won_after(ending, mv) != has_pawn)?;
    let by = after.placed_at(reply.from)?;
    Some(match after.victim(reply) {
        Some(victim) => Harm { kind: HarmKind::ForNothing(victim), by, reply }.into(),
        None if has_pawn => Verdict { finding: Finding::OnlyDraws { defender: by, to: reply.to }, reply: Some(reply) },
        None => Harm { kind: HarmKind::Defeat, by, reply }.into(),
    })
}

/// Tells of any move whether it is as good as the author's.
pub fn rivals(position: &Position, authors: Move) -> impl Fn(Move) -> bool {
    rivals_within(position, authors, 2 * LOOK)
}

/// The other moves that are as good as this one, at a glance.
pub fn good_moves(position: &Position, best: Move) -> Vec<Move> {
    let is_rival = rivals_within(position, best, LOOK / 2);
    position.legal_moves().into_iter().filter(|&mv| mv != best && is_rival(mv)).collect()
}

fn rivals_within(position: &Position, authors: Move, look: u64) -> impl Fn(Move) -> bool {
    let bar = worth(position, authors, look);
    let ending = pawn_ending(position);
    move |mv| {
        if let Some(ending) = ending {
            return is_won_after(&ending, mv) == is_won_after(&ending, authors);
        }
        let own = worth(position, mv, look);
        if is_mate(bar) { is_mate(own) } else { own >= bar.min(PLENTY) - TASTE }
    }
}

pub fn judge_other_move(position: &Position, authors: Move, mv: Move) -> Verdict {
    let us = position.turn();
    let after = position.after(mv);
    if rivals(position, authors)(mv) {
        return Finding::AsGood.into();
    }
    if !after.has_legal_move() && after.king(!us).is_some() {
        return Finding::Stalemate.into();
    }
    if let Some(verdict) = pawn_ending(position).and_then(|ending| judge_pawn_ending(&ending, mv)) {
        return verdict;
    }
    // A loss that the author's move suffers too is no reason against this one.
    let gain = |mv| material(&play_out(*position, mv).1, us) - material(position, us);
    let is_news =
        |kind| matches!(kind, HarmKind::Mate(_) | HarmKind::Defeat) || gain(mv) < gain(authors) || gain(authors) < 0;
    if let Some(harm) = harm(position, mv).filter(|harm| is_news(harm.kind)) {
        return harm.into();
    }
    let reply = appraise(&after, LOOK).best;
    let finding = match reply.and_then(|reply| Some((after.placed_at(reply.from)?, reply.to))) {
        _ if position.is_won_by_mate() && is_mate(worth(position, authors, 2 * LOOK)) => Finding::MissesMate,
        _ if gain(mv) > 0 && gain(authors) > gain(mv) => Finding::WinsLess,
        Some((defender, _))
            if let Some(victim) = reply.and_then(|reply| after.victim(reply))
                && gain(mv) <= 0 =>
        {
            Finding::TakenBack { defender, victim }
        }
        Some((defender, to)) if gain(authors) > 0 && gain(mv) <= 0 => Finding::WinsNothing { defender, to },
        _ => Finding::Weaker,
    };
    Verdict { finding, reply }
}
