//! The hints of a task that is answered by moving.

use super::Task;
use crate::rules::{Move, Position};
use crate::teach::fork::forked;
use crate::teach::puzzle::WayOut;
use crate::teach::threats::undefended;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveHint {
    Idea,
    Piece,
    Move,
}

impl MoveHint {
    pub fn after(last: Option<MoveHint>) -> MoveHint {
        match last {
            None => MoveHint::Idea,
            Some(MoveHint::Idea) => MoveHint::Piece,
            Some(MoveHint::Piece | MoveHint::Move) => MoveHint::Move,
        }
    }

    /// What is drawn of the right move. From a square to itself is a ring.
    pub fn drawn(self, mv: Move) -> Option<Move> {
        match self {
            MoveHint::Idea => None,
            MoveHint::Piece => Some(Move::new(mv.from, mv.from)),
            MoveHint::Move => Some(mv),
        }
    }
}

/// What kind of move to look for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idea {
    Mate,
    Sacrifice,
    Fork,
    Promotion,
    Uncover,
    Check,
    FreeCapture,
    Capture,
    Rescue,
    Quiet,
    Escape(WayOut),
    /// Find the lines that lead to the king.
    AimAtKing,
    Route,
}

impl Idea {
    /// The idea of one right move.
    pub fn of(position: &Position, task: &Task, mv: Move) -> Idea {
        let after = position.after(mv);
        let is_loose = |square| position.attackers(square, after.turn(), position.occupied() - mv.from).is_empty();
        let mover = position.role_at(mv.from).map_or(0, |role| role.points());
        let gain = position.victim(mv).map_or(0, |victim| victim.piece.role.points());
        let is_taken_for_nothing =
            |reply: Move| reply.to == mv.to && after.after(reply).legal_moves().iter().all(|answer| answer.to != mv.to);
        match task {
            Task::Stars(_) => Idea::Route,
            Task::Escape => Idea::Escape(WayOut::of(position, mv)),
            Task::Capture => Idea::Capture,
            _ if after.is_checkmate() && *task != Task::Check => Idea::Mate,
            _ if (after.checkers(after.turn()) - mv.to).any() && position.castling_wing(mv).is_none() => Idea::Uncover,
            Task::Check => Idea::AimAtKing,
            _ if mover > gain + 1 && after.legal_moves().into_iter().any(is_taken_for_nothing) => Idea::Sacrifice,
            _ if mv.promotion.is_some() => Idea::Promotion,
            Task::Line if forked(position, mv).is_some() => Idea::Fork,
            _ if after.is_check() => Idea::Check,
            _ if position.is_check() => Idea::Escape(WayOut::of(position, mv)),
            _ if gain > 0 && is_loose(mv.to) => Idea::FreeCapture,
            _ if gain > 0 => Idea::Capture,
            Task::Line if undefended(position).contains(mv.from) => Idea::Rescue,
            _ => Idea::Quiet,
        }
    }
}
