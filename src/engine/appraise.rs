//! What a position is worth, for those who explain moves. It counts positions and not time, so it always says the same.

use super::budget::{Budget, StopSignal};
use super::deepen::best_move;
use super::history::PositionHistory;
use super::score::{DRAW, Score, loss_at, plies_to_end};
use super::search::settled;
use crate::rules::{Move, Outcome, Position};
use crate::work::stop_if_dropped;

/// The most only moves in a row that are followed. No game has so many, but a board that was set up may go round in circles.
const MOST_FORCED_MOVES: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Appraisal {
    /// The score for the side to move, in hundredths of a pawn.
    pub score: Score,
    pub best: Option<Move>,
}

impl Appraisal {
    /// Whether the other side can force a win.
    pub fn is_lost(self) -> bool {
        self.score < 0 && plies_to_end(self.score).is_some()
    }

    /// In how many moves the side to move mates, if it does.
    pub fn mates_in(self) -> Option<usize> {
        plies_to_end(self.score).filter(|_| self.score > 0).map(|plies| (plies as usize).div_ceil(2))
    }
}

pub fn appraise(position: &Position, nodes: u64) -> Appraisal {
    stop_if_dropped();
    appraise_within(position, nodes, MOST_FORCED_MOVES)
}

/// The appraisal of a game that is over.
pub fn without_search(position: &Position) -> Option<Appraisal> {
    let score = match position.outcome() {
        _ if position.finish().is_some() => settled(position, 0).unwrap_or(DRAW),
        Some(Outcome::Stalemate | Outcome::DeadMaterial | Outcome::LockedWall) => DRAW,
        Some(_) => loss_at(0),
        None => return None,
    };
    Some(Appraisal { score, best: None })
}

fn appraise_within(position: &Position, nodes: u64, forced_moves: usize) -> Appraisal {
    match (without_search(position), &position.legal_moves()[..]) {
        (Some(over), _) => over,
        // The search would not look past an only move.
        (None, &[only]) if forced_moves > 0 => {
            let score = -appraise_within(&position.after(only), nodes, forced_moves - 1).score;
            Appraisal { score: score - plies_to_end(score).map_or(0, |_| score.signum()), best: Some(only) }
        }
        (None, _) => {
            let budget = Budget { nodes, ..Budget::unlimited(StopSignal::default()) };
            let mut score = DRAW;
            let best = best_move(&PositionHistory::new(*position), budget, || 0, |progress| score = progress.score);
            Appraisal { score, best }
        }
    }
}
