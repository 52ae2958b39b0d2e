//! Iterative deepening: searches one ply deeper each time, so that there is always a move to give.

use std::time::Duration;

use super::budget::Budget;
use super::history::History;
use super::score::{INFINITY, MAX_PLY, Score, is_decisive, plies_to_end};
use super::search::{Interrupted, Search, Window};
use crate::rules::{Move, Position};

/// The result of one finished depth.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    pub depth: u8,
    pub score: Score,
    pub best: Move,
    pub nodes: u64,
    pub time: Duration,
}

/// A move with a liking for it that has nothing to do with its worth. This is what makes games vary.
#[derive(Clone, Copy)]
struct Choice {
    mv: Move,
    liking: Score,
}

/// The best move found within the budget, or `None` if there is no legal move.
pub fn best_move(
    history: &History,
    budget: Budget,
    mut liking: impl FnMut() -> Score,
    mut report: impl FnMut(Progress),
) -> Option<Move> {
    let position = &history.position;
    let mut search = Search::new(history, budget);
    let moves = search.order.all_moves(position, None, 0);
    let mut choices: Vec<_> = moves.map(|candidate| Choice { mv: candidate.mv, liking: liking() }).collect();
    choices.first()?;
    for depth in 1..=search.budget.depth.min(MAX_PLY as u8 - 1) {
        let Ok(score) = put_best_first(&mut search, position, &mut choices, depth.into()) else { break };
        let time = search.budget.started.elapsed();
        report(Progress { depth, score, best: choices[0].mv, nodes: search.nodes, time });
        // A few plies more may find a quicker mate that the short cuts hid.
        let is_solved = plies_to_end(score).is_some_and(|plies| 2 * plies <= i32::from(depth));
        if is_solved || choices.len() == 1 {
            break;
        }
    }
    Some(choices[0].mv)
}

/// A better move goes to the front at once, so an interrupted depth still counts for something.
fn put_best_first(
    search: &mut Search,
    position: &Position,
    choices: &mut [Choice],
    depth: i32,
) -> Result<Score, Interrupted> {
    let (mut best_score, mut best_liking) = (-INFINITY, 0);
    for index in 0..choices.len() {
        let Choice { mv, liking } = choices[index];
        let next = position.after(mv);
        // No liking outweighs a quicker mate.
        let alpha = if is_decisive(best_score) { best_score } else { best_score + best_liking - liking };
        let window = Window { alpha, beta: INFINITY };
        let score = match index {
            0 => search.reply(&next, depth - 1, window)?,
            _ => search.challenge(&next, depth - 1, 0, window)?,
        };
        if score > alpha {
            (best_score, best_liking) = (score, liking);
            choices[..=index].rotate_right(1);
        }
    }
    Ok(best_score)
}
