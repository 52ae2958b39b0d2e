//! The wrong moves that a child is likely to try.

use std::cmp::Reverse;

use rand::Rng;
use rand::seq::IndexedRandom;

use super::{Attempt, Task};
use crate::rules::{Move, Role};

/// The moves that the author has written but not praised, the captures from the largest down, the checks, and then so
/// many others at random. A star route has none: any step may tempt, and the reason is always the same.
pub fn tempting_moves(attempt: &Attempt, others: usize, rng: &mut impl Rng) -> Vec<Move> {
    if matches!(attempt.task, Task::Stars(_)) {
        return Vec::new();
    }
    let position = &attempt.position;
    let is_written = |mv| attempt.node_after(mv).is_some();
    let prize = |mv| position.victim(mv).map(|victim| victim.piece.role.points());
    let is_check = |mv| position.after(mv).is_check();
    let mut wrong = position.legal_moves();
    wrong.retain(|&mv| {
        !attempt.right.contains(&mv) && (is_written(mv) || matches!(mv.promotion, None | Some(Role::Queen)))
    });
    let (mut tempting, quiet): (Vec<Move>, Vec<Move>) =
        wrong.into_iter().partition(|&mv| is_written(mv) || prize(mv).is_some() || is_check(mv));
    tempting.sort_by_key(|&mv| (!is_written(mv), Reverse(prize(mv))));
    tempting.extend(quiet.sample(rng, others));
    tempting
}
