//! The moves that the judge would not call mistakes beside another, at a glance. They spoil a task that should have one answer.

use crate::engine::appraise;
use crate::rules::{Move, Position};
use crate::teach::judge::{MISTAKE, is_won_after, pawn_ending};

/// How many positions one look ahead may visit: about a hundredth of a second.
const LOOK: u64 = 20_000;
/// Enough to win, so that more is no better, unless it is mate.
const PLENTY: i32 = 900;

fn worth(position: &Position, mv: Move, look: u64) -> i32 {
    -appraise(&position.after(mv), look).score
}

fn is_mate(worth: i32) -> bool {
    worth > 10 * PLENTY
}

/// Tells of any move whether it is as good as the author's.
pub fn rivals(position: &Position, authors: Move) -> impl Fn(Move) -> bool {
    rivals_within(position, authors, 2 * LOOK, PLENTY)
}

/// The other moves that are as good as this one, at a glance.
#[cfg(test)]
pub fn good_moves(position: &Position, best: Move) -> Vec<Move> {
    others_like(position, best, PLENTY)
}

/// The other moves that gain as much as this one, however far ahead their side is.
pub fn equal_moves(position: &Position, best: Move) -> Vec<Move> {
    others_like(position, best, i32::MAX)
}

fn others_like(position: &Position, best: Move, enough: i32) -> Vec<Move> {
    let is_rival = rivals_within(position, best, LOOK / 2, enough);
    position.legal_moves().into_iter().filter(|&mv| mv != best && is_rival(mv)).collect()
}

fn rivals_within(position: &Position, authors: Move, look: u64, enough: i32) -> impl Fn(Move) -> bool {
    let bar = worth(position, authors, look);
    let ending = pawn_ending(position);
    move |mv| {
        if let Some(ending) = ending {
            return is_won_after(&ending, mv) == is_won_after(&ending, authors);
        }
        let own = worth(position, mv, look);
        if is_mate(bar) { is_mate(own) } else { own > bar.min(enough) - MISTAKE }
    }
}
