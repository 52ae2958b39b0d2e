//! The other side's move, as a sentence names it.

use crate::rules::{Move, Placed, Position, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NamedReply {
    /// The piece that makes it, where that stands before it.
    pub by: Placed,
    pub to: Square,
    pub manner: ReplyManner,
}

/// What a child notices first about a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplyManner {
    Takes,
    /// It gives check, but not mate, which has words of its own.
    Checks,
    Goes,
}

impl NamedReply {
    pub fn of(position: &Position, mv: Move) -> Option<NamedReply> {
        let next = position.after(mv);
        let manner = if position.victim(mv).is_some() {
            ReplyManner::Takes
        } else if next.is_check() && !next.is_checkmate() {
            ReplyManner::Checks
        } else {
            ReplyManner::Goes
        };
        Some(NamedReply { by: position.placed_at(mv.from)?, to: mv.to, manner })
    }
}
