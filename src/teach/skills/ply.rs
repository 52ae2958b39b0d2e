//! A solution, move by move, with the boards on both sides of each move.

use crate::rules::{Color, Move, Placed, Position, Role, SquareSet, attacks};
use crate::teach::exchange::{booty, easy_gain, richest_capture};
use crate::teach::lesson::{Attempt, Task};

/// A longer line is a game, whose end says nothing of its first move.
const LONGEST: usize = 15;

#[derive(Clone, Copy, Debug)]
pub struct Ply {
    pub before: Position,
    pub mv: Move,
    pub after: Position,
    /// The piece that moves, on the square that it goes to.
    pub mover: Placed,
}

/// What a piece is worth as a target. Nothing outweighs the king.
pub fn weight(role: Role) -> u32 {
    if role == Role::King { 100 } else { role.points() }
}

/// The squares that a piece attacks.
pub fn reach(position: &Position, piece: Placed) -> SquareSet {
    attacks::of(piece.piece, piece.square, position.occupied())
}

pub fn is_defended(position: &Position, piece: Placed) -> bool {
    position.attackers(piece.square, piece.piece.color, position.occupied()).any()
}

impl Ply {
    pub fn of(before: &Position, mv: Move) -> Option<Ply> {
        let after = before.after(mv);
        Some(Ply { before: *before, mv, after, mover: after.placed_at(mv.to)? })
    }

    pub fn line(start: &Position, moves: &[Move]) -> Vec<Ply> {
        let mut plies: Vec<Ply> = Vec::new();
        for &mv in moves.iter().take(LONGEST) {
            plies.extend(Ply::of(plies.last().map_or(start, |last| &last.after), mv));
        }
        plies
    }

    /// The author's moves if they solve the task, or else the first right move. It makes no search.
    pub fn of_attempt(attempt: &Attempt) -> Vec<Ply> {
        let written = attempt.written_line();
        let is_written = written.first() == attempt.right.first() && !matches!(attempt.task, Task::Stars(_));
        Ply::line(&attempt.position, if is_written { &written } else { &attempt.right[..attempt.right.len().min(1)] })
    }

    pub fn side(&self) -> Color {
        self.before.turn()
    }

    pub fn victim(&self) -> Option<Placed> {
        self.before.victim(self.mv)
    }

    pub fn is_check(&self) -> bool {
        self.after.is_check()
    }

    /// The other side's pieces that the mover then attacks.
    pub fn targets(&self) -> impl Iterator<Item = Placed> {
        let squares = reach(&self.after, self.mover) & self.after.side(!self.side());
        squares.iter().filter_map(|square| self.after.placed_at(square))
    }

    /// What the move wins against the best reply, if the next move simply takes.
    pub fn sure_gain(&self) -> i32 {
        let replies = self.after.legal_moves().into_iter();
        booty(&self.before, self.mv) + replies.map(|reply| self.left_after(reply)).min().unwrap_or(0)
    }

    /// Whether that is so many points or more. It stops at the first reply that holds.
    pub fn surely_gains(&self, points: i32) -> bool {
        let wanted = points - booty(&self.before, self.mv);
        let replies = self.after.legal_moves();
        !replies.is_empty() && replies.into_iter().all(|reply| self.left_after(reply) >= wanted)
    }

    fn left_after(&self, reply: Move) -> i32 {
        easy_gain(&self.after.after(reply)) - booty(&self.after, reply)
    }

    /// The move, the best reply to it, and the capture that follows.
    pub fn followed_up(&self) -> Option<Vec<Ply>> {
        let reply = self.after.legal_moves().into_iter().min_by_key(|&reply| self.left_after(reply))?;
        let (capture, _) = richest_capture(&self.after.after(reply))?;
        Some(Ply::line(&self.before, &[self.mv, reply, capture]))
    }
}
