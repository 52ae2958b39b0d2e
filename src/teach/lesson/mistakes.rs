//! The wrong moves that a child is likely to try.

use std::cmp::Reverse;

use rand::Rng;
use rand::seq::IndexedRandom;

use super::{Attempt, Task};
use crate::rules::{Move, Role};

/// The wrong moves that are worth a look. A star route has none: any step may tempt, and the reason is always the same.
fn wrong_moves(attempt: &Attempt) -> Vec<Move> {
    if matches!(attempt.task, Task::Stars(_)) {
        return Vec::new();
    }
    let is_usual = |mv: Move| attempt.node_after(mv).is_some() || matches!(mv.promotion, None | Some(Role::Queen));
    let mut wrong = attempt.position.legal_moves();
    wrong.retain(|&mv| !attempt.right.contains(&mv) && is_usual(mv));
    wrong
}

/// The moves that the author has written but not praised, then the captures from the largest down, and then the checks.
pub fn forcing_mistakes(attempt: &Attempt) -> Vec<Move> {
    let position = &attempt.position;
    let is_written = |mv| attempt.node_after(mv).is_some();
    let prize = |mv| position.victim(mv).map(|victim| victim.piece.role.points());
    let mut forcing = wrong_moves(attempt);
    forcing.retain(|&mv| is_written(mv) || prize(mv).is_some() || position.after(mv).is_check());
    forcing.sort_by_key(|&mv| (!is_written(mv), Reverse(prize(mv))));
    forcing
}

/// The same, and then so many others at random.
pub fn tempting_moves(attempt: &Attempt, others: usize, rng: &mut impl Rng) -> Vec<Move> {
    let mut tempting = forcing_mistakes(attempt);
    let mut quiet = wrong_moves(attempt);
    quiet.retain(|mv| !tempting.contains(mv));
    tempting.extend(quiet.sample(rng, others));
    tempting
}
