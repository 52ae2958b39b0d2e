//! The transposition table: what the search has already learnt about positions.

use super::score::{Score, is_decisive};
use crate::rules::Move;

/// How a stored score relates to the true one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    AtLeast,
    Exact,
    AtMost,
}

#[derive(Clone, Copy)]
pub struct Transposition {
    pub key: u64,
    pub score: Score,
    pub best: Option<Move>,
    pub depth: i8,
    pub bound: Bound,
}

impl Transposition {
    /// Whether this entry makes a search to `depth` needless.
    pub fn settles(&self, depth: i32, alpha: Score, beta: Score) -> bool {
        i32::from(self.depth) >= depth
            && match self.bound {
                Bound::AtLeast => self.score >= beta,
                Bound::Exact => true,
                Bound::AtMost => self.score <= alpha,
            }
    }

    /// Wins are stored by their distance from the position, since it may be met at any ply.
    fn shifted(self, plies: Score) -> Transposition {
        let shift = if is_decisive(self.score) { self.score.signum() * plies } else { 0 };
        Transposition { score: self.score + shift, ..self }
    }
}

pub struct Transpositions(Vec<Option<Transposition>>);

impl Transpositions {
    /// A table with room for about so many positions, within 24 MB.
    pub fn for_nodes(nodes: u64) -> Transpositions {
        Transpositions(vec![None; nodes.clamp(1 << 10, 1 << 20).next_power_of_two() as usize])
    }

    pub fn get(&self, key: u64, ply: usize) -> Option<Transposition> {
        self.0[self.slot(key)].filter(|entry| entry.key == key).map(|entry| entry.shifted(-(ply as Score)))
    }

    pub fn put(&mut self, entry: Transposition, ply: usize) {
        let slot = self.slot(entry.key);
        self.0[slot] = Some(entry.shifted(ply as Score));
    }

    fn slot(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }
}
