//! Iterative deepening: searches one ply deeper each time, so that there is always a move to give.

use std::time::Duration;

use super::budget::Budget;
use super::history::PositionHistory;
use super::score::{INFINITY, MAX_PLY, Score, is_decisive, plies_to_end};
use super::search::{AlphaBeta, Interrupted, ScoreWindow};
use crate::rules::{Move, Position};

/// The result of one finished depth.
#[derive(Clone, Copy, Debug)]
pub struct FinishedDepth {
    pub depth: u8,
    pub score: Score,
    pub best: Move,
    pub nodes: u64,
    pub time: Duration,
}

/// A move with a liking for it that has nothing to do with its worth. This is what makes games vary.
#[derive(Clone, Copy)]
pub struct LikedMove {
    pub mv: Move,
    liking: Score,
}

impl LikedMove {
    pub fn neutral(mv: Move) -> LikedMove {
        LikedMove { mv, liking: 0 }
    }
}

/// The best move found within the budget, or `None` if there is no legal move.
pub fn best_move(
    history: &PositionHistory,
    budget: Budget,
    mut liking: impl FnMut() -> Score,
    mut report: impl FnMut(FinishedDepth),
) -> Option<Move> {
    let position = &history.position;
    let mut search = AlphaBeta::new(history, budget);
    let moves = search.order.all_moves(position, None, 0);
    let mut choices: Vec<_> = moves.map(|candidate| LikedMove { mv: candidate.mv, liking: liking() }).collect();
    choices.first()?;
    for depth in 1..=search.budget.depth.min(MAX_PLY as u8 - 1) {
        let Ok(score) = put_best_first(&mut search, position, &mut choices, depth.into()) else { break };
        let time = search.budget.started.elapsed();
        report(FinishedDepth { depth, score, best: choices[0].mv, nodes: search.nodes, time });
        // A few plies more may find a quicker mate that the short cuts hid.
        let is_solved = plies_to_end(score).is_some_and(|plies| 2 * plies <= i32::from(depth));
        if is_solved || choices.len() == 1 {
            break;
        }
    }
    Some(choices[0].mv)
}

/// A better move goes to the front at once, so an interrupted depth still counts for something.
pub fn put_best_first(
    search: &mut AlphaBeta,
    position: &Position,
    choices: &mut [LikedMove],
    depth: i32,
) -> Result<Score, Interrupted> {
    let mut best_score = -INFINITY;
    let mut best_liking = 0;
    for index in 0..choices.len() {
        let LikedMove { mv, liking } = choices[index];
        let next = position.after(mv);
        // No liking outweighs a quicker mate.
        let alpha = if is_decisive(best_score) { best_score } else { best_score + best_liking - liking };
        let window = ScoreWindow { alpha, beta: INFINITY };
        let score = match index {
            0 => search.reply(&next, depth - 1, window)?,
            _ => search.challenge(&next, depth - 1, 0, window)?,
        };
        if score > alpha {
            best_score = score;
            best_liking = liking;
            choices[..=index].rotate_right(1);
        }
    }
    Ok(best_score)
}
