//! The order in which moves are tried. Alpha-beta is fast only when good moves come first.

use super::exchange::{booty, loses_material};
use super::score::MAX_PLY;
use crate::rules::{Move, Position, Role, SquareSet};

/// The kinds of move, least promising first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Promise {
    Quiet,
    LosingCapture,
    /// A quiet move that refuted another line at this ply.
    Killer,
    Capture,
    /// The best move of an earlier search of this position.
    Remembered,
}

#[derive(Clone, Copy)]
pub struct Candidate {
    pub mv: Move,
    pub promise: Promise,
    merit: i32,
}

impl Candidate {
    fn rank(&self) -> i32 {
        ((self.promise as i32) << 24) + self.merit
    }
}

/// Moves, handed out best first. Most nodes need only one or two, so they are not sorted.
pub struct Candidates(Vec<Candidate>);

impl Iterator for Candidates {
    type Item = Candidate;

    fn next(&mut self) -> Option<Candidate> {
        // `max_by_key` is not inlined in the usual build, where it took a quarter of a search's time.
        let mut best = 0;
        let mut best_rank = self.0.first()?.rank();
        for (index, candidate) in self.0.iter().enumerate() {
            if candidate.rank() >= best_rank {
                best = index;
                best_rank = candidate.rank();
            }
        }
        Some(self.0.swap_remove(best))
    }
}

const MAX_MERIT: i32 = 1 << 14;

/// What this search has learnt about quiet moves.
pub struct MoveOrder {
    killers: [[Option<Move>; 2]; MAX_PLY],
    merits: Vec<i32>,
}

impl MoveOrder {
    pub fn new() -> MoveOrder {
        MoveOrder { killers: [[None; 2]; MAX_PLY], merits: vec![0; 2 * 64 * 64] }
    }

    pub fn all_moves(&self, position: &Position, remembered: Option<Move>, ply: usize) -> Candidates {
        let mut moves = Vec::with_capacity(48);
        position.for_each_move(SquareSet::ALL, SquareSet::ALL, |role, mv| {
            moves.push(if remembered == Some(mv) {
                Candidate { mv, promise: Promise::Remembered, merit: 0 }
            } else if !is_quiet(position, mv) {
                capture(position, role, mv)
            } else {
                let promise = if self.killers[ply].contains(&Some(mv)) { Promise::Killer } else { Promise::Quiet };
                Candidate { mv, promise, merit: self.merits[slot(position, mv)] }
            });
        });
        Candidates(moves)
    }

    /// Notes that a quiet move refuted a line.
    pub fn reward(&mut self, position: &Position, mv: Move, depth: i32, ply: usize) {
        if self.killers[ply][0] != Some(mv) {
            self.killers[ply] = [Some(mv), self.killers[ply][0]];
        }
        self.adjust(position, mv, 16 * depth * depth);
    }

    /// Notes that a quiet move was tried in vain.
    pub fn demote(&mut self, position: &Position, mv: Move, depth: i32) {
        self.adjust(position, mv, -2 * depth * depth);
    }

    /// Old news fades, which also keeps merits within bounds.
    fn adjust(&mut self, position: &Position, mv: Move, change: i32) {
        let change = change.clamp(-MAX_MERIT, MAX_MERIT);
        let merit = &mut self.merits[slot(position, mv)];
        *merit += change - *merit * change.abs() / MAX_MERIT;
    }
}

/// The captures and queenings that end in `ends` and lose no material.
pub fn sound_captures(position: &Position, ends: SquareSet) -> Candidates {
    let mut moves = Vec::new();
    let mut consider = |role, mv: Move| {
        if matches!(mv.promotion, None | Some(Role::Queen)) {
            let capture = capture(position, role, mv);
            if capture.promise == Promise::Capture {
                moves.push(capture);
            }
        }
    };
    let us = position.turn();
    position.for_each_move(SquareSet::ALL, ends & position.side(!us), &mut consider);
    let runners = position.pieces(us, Role::Pawn) & SquareSet::rank(us.rank(6));
    if runners.any() {
        position.for_each_move(runners, ends - position.occupied(), &mut consider);
    }
    Candidates(moves)
}

pub fn is_quiet(position: &Position, mv: Move) -> bool {
    mv.promotion.is_none() && !position.occupied().contains(mv.to) && !position.is_en_passant(mv)
}

/// The biggest prize comes first, taken by the smallest piece.
fn capture(position: &Position, role: Role, mv: Move) -> Candidate {
    let promise = if loses_material(position, role, mv) { Promise::LosingCapture } else { Promise::Capture };
    Candidate { mv, promise, merit: booty(position, mv) - role as i32 }
}

fn slot(position: &Position, mv: Move) -> usize {
    (position.turn() as usize * 64 + mv.from.index()) * 64 + mv.to.index()
}
