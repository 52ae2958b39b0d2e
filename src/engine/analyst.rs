//! Looking at one position after another along a line, for those who explain moves. What one look has learnt serves the
//! next. It counts positions and not time, so it always says the same.

use super::appraise::{Appraisal, without_search};
use super::budget::{Budget, StopSignal};
use super::deepen::{LikedMove, put_best_first};
use super::history::PositionHistory;
use super::score::{DRAW, MAX_PLY, plies_to_end};
use super::search::AlphaBeta;
use crate::rules::{Move, Position};
use crate::work::stop_if_dropped;

/// The positions that the table has room for.
const ROOM: u64 = 1 << 17;

pub struct Analyst(AlphaBeta);

impl Default for Analyst {
    fn default() -> Analyst {
        let budget = Budget { nodes: ROOM, ..Budget::unlimited(StopSignal::default()) };
        Analyst(AlphaBeta::new(&PositionHistory::new(Position::empty()), budget))
    }
}

impl Analyst {
    /// The best move at the end of a history, and its score.
    pub fn look(&mut self, history: &PositionHistory, nodes: u64) -> Appraisal {
        self.look_among(history, &history.position.legal_moves(), nodes)
    }

    /// The best of some legal moves, and its score.
    pub fn look_among(&mut self, history: &PositionHistory, moves: &[Move], nodes: u64) -> Appraisal {
        stop_if_dropped();
        let position = &history.position;
        if let Some(over) = without_search(position) {
            return over;
        }
        let search = &mut self.0;
        search.begin_again(history, nodes);
        let ordered = search.order.all_moves(position, search.known_best(), 0).map(|candidate| candidate.mv);
        let mut choices: Vec<LikedMove> = ordered.filter(|mv| moves.contains(mv)).map(LikedMove::neutral).collect();
        let mut found = Appraisal { score: DRAW, best: choices.first().map(|choice| choice.mv) };
        for depth in 1..MAX_PLY as i32 {
            if choices.is_empty() {
                break;
            }
            let Ok(score) = put_best_first(search, position, &mut choices, depth) else { break };
            found = Appraisal { score, best: Some(choices[0].mv) };
            let is_solved = plies_to_end(score).is_some_and(|plies| plies + 2 <= depth);
            // The next depth costs about as much as all the earlier ones, and half of it would be of no use.
            if is_solved || 2 * search.nodes > nodes {
                break;
            }
        }
        found
    }
}
