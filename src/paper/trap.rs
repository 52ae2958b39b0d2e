//! The wrong answer that a teacher is likeliest to meet when marking, with the judge's reason.

use crate::rules::Move;
use crate::teach::judge::{Finding, Worth};
use crate::teach::lesson::{Attempt, Task, forcing_mistakes};
use crate::text::Reason;
use crate::text::moves::named;

/// So many moves are judged in search of one whose fault can be told.
const MOST_TRIES: usize = 3;

pub struct Trap {
    /// The move, and the reply that the words name.
    pub moves: Vec<Move>,
    pub name: String,
    pub reason: String,
}

impl Trap {
    /// It takes a search, so it is worked out only for a key that is being drawn.
    pub fn of(attempt: &Attempt) -> Option<Trap> {
        if !matches!(attempt.task, Task::Line | Task::Mate(_)) {
            return None;
        }
        forcing_mistakes(attempt).into_iter().take(MOST_TRIES).find_map(|mv| {
            let verdict = attempt.try_move(mv).ok()?.verdict;
            if verdict.worth() != Worth::Wrong || verdict.finding == Finding::Unexplained {
                return None;
            }
            let moves = std::iter::once(mv).chain(verdict.named_reply()).collect();
            Some(Trap { moves, name: named(attempt.naming(), &attempt.position, mv), reason: verdict.say() })
        })
    }
}
