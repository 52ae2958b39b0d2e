//! Plain facts that many tasks ask about.

use crate::rules::{Move, Position, Role, Square, SquareSet};

/// The three ways out of check.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WayOut {
    Flee,
    Block,
    Capture,
}

impl WayOut {
    pub const ALL: [WayOut; 3] = [WayOut::Flee, WayOut::Block, WayOut::Capture];

    /// How a legal move answers the check.
    pub fn of(position: &Position, mv: Move) -> WayOut {
        if position.victim(mv).is_some_and(|victim| position.checkers(position.turn()).contains(victim.square)) {
            WayOut::Capture
        } else if position.role_at(mv.from) == Some(Role::King) {
            WayOut::Flee
        } else {
            WayOut::Block
        }
    }
}

pub fn mates(position: &Position) -> Vec<Move> {
    position.legal_moves().into_iter().filter(|&mv| position.after(mv).is_checkmate()).collect()
}

pub fn checks(position: &Position) -> Vec<Move> {
    position.legal_moves().into_iter().filter(|&mv| position.after(mv).is_check()).collect()
}

/// The squares of the pieces that the piece on `from` may capture.
pub fn prey(position: &Position, from: Square) -> SquareSet {
    position.destinations(from) & position.occupied()
}
