//! What each side takes along a line, counted from the boards themselves.

use std::cmp::Reverse;

use crate::game::score;
use crate::rules::{Color, Move, Placed, Position, Role, Square};

/// How many points more than the other side this one has, at 1, 3, 3, 5 and 9.
pub fn material(position: &Position, color: Color) -> i32 {
    score(position, color).cast_signed() - score(position, !color).cast_signed()
}

/// A piece that is taken, or a pawn that is promoted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Booking {
    /// The index of the move in the line.
    pub ply: usize,
    /// The piece that is taken, or the new piece.
    pub piece: Placed,
    /// Where it stood before the line began.
    pub origin: Square,
}

/// The account of a line, for the side that makes its first move.
#[derive(Clone, Debug)]
pub struct Ledger {
    pub us: Color,
    /// Our material at the end, less that before the first move.
    pub points: i32,
    pub taken: Vec<Booking>,
    /// The new pieces that are still on the board at the end.
    pub promoted: Vec<Booking>,
}

/// What a line wins, once even swaps are left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gain {
    Piece(Role),
    /// The first piece is won, and the second is given for it.
    Swap(Role, Role),
    Promotion(Role),
    Points(u32),
    PawnAtMost,
}

impl Ledger {
    pub fn of(start: &Position, line: &[Move]) -> Ledger {
        let us = start.turn();
        let mut origins: Vec<Square> = (0..64).map(Square::from_index).collect();
        let mut taken: Vec<Booking> = Vec::new();
        let mut promoted: Vec<Booking> = Vec::new();
        let mut position = *start;
        for (ply, &mv) in line.iter().enumerate() {
            if let Some(piece) = position.victim(mv) {
                let origin = origins[piece.square.index()];
                taken.push(Booking { ply, piece, origin });
                promoted.retain(|new| new.origin != origin);
            }
            origins[mv.to.index()] = origins[mv.from.index()];
            if let Some(wing) = position.castling_wing(mv) {
                origins[wing.rook_target(position.turn()).index()] = wing.rook_home(position.turn());
            }
            if let Some(role) = mv.promotion {
                promoted.push(Booking {
                    ply,
                    piece: role.of(position.turn()).on(mv.to),
                    origin: origins[mv.to.index()],
                });
            }
            position = position.after(mv);
        }
        Ledger { us, points: material(&position, us) - material(start, us), taken, promoted }
    }

    /// The pieces that a side loses, the dearest first.
    pub fn losses_of(&self, color: Color) -> Vec<Booking> {
        let mut losses: Vec<Booking> = self.taken.iter().copied().filter(|it| it.piece.piece.color == color).collect();
        losses.sort_by_key(|loss| Reverse(loss.piece.piece.role.points()));
        losses
    }

    /// The same without the even swaps. Each of those pairs the two captures that lie closest together.
    pub fn net_losses_of(&self, color: Color) -> Vec<Booking> {
        let mut losses = self.losses_of(color);
        for prize in self.losses_of(!color) {
            let is_even = |&at: &usize| losses[at].piece.piece.role.points() == prize.piece.piece.role.points();
            if let Some(at) = (0..losses.len()).filter(is_even).min_by_key(|&at| losses[at].ply.abs_diff(prize.ply)) {
                losses.remove(at);
            }
        }
        losses
    }

    pub fn promotion_of(&self, color: Color) -> Option<Booking> {
        self.promoted.iter().copied().find(|new| new.piece.piece.color == color)
    }

    /// What we win, by name where that says it all. `None` unless the points are above zero.
    pub fn gain(&self) -> Option<Gain> {
        let points = u32::try_from(self.points).ok().filter(|&points| points > 0)?;
        let roles = |color| Vec::from_iter(self.net_losses_of(color).iter().map(|loss| loss.piece.piece.role));
        let promotion = self.promotion_of(self.us).map(|new| new.piece.piece.role);
        // A move that is seen to take a knight is not said to win a pawn.
        let first_prize = self.taken.first().filter(|taken| taken.ply == 0);
        let is_plain = |won: Role| first_prize.is_none_or(|prize| prize.piece.piece.role.points() <= won.points());
        Some(match (&roles(!self.us)[..], &roles(self.us)[..], promotion) {
            (&[won], [], None) if won.points() == points && is_plain(won) => Gain::Piece(won),
            (&[won], &[given], None) if won.points() == given.points() + points => Gain::Swap(won, given),
            ([], [], Some(role)) => Gain::Promotion(role),
            _ => Gain::Points(points),
        })
    }
}
