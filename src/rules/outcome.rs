//! The endings that one position shows by itself.

use super::wall::PawnWall;
use super::{Color, Goal, Position, Role, SquareSet};

/// How a position ends the game. Endings that need the game's history, such as repetition, are not here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// The side to move is in check and has no move.
    Checkmate {
        /// The side that gave mate.
        winner: Color,
    },
    /// Under beginner rules, only one side still has its king.
    KingCaptured {
        /// The side that still has a king.
        winner: Color,
    },
    /// The side to move is not in check and has no move.
    Stalemate,
    /// Both kings stand, and neither side has the pieces to give mate.
    DeadMaterial,
    /// The pawns are locked for good, and neither side can ever give mate.
    LockedWall,
}

impl Position {
    /// How the game ends here, if it does.
    pub fn outcome(&self) -> Option<Outcome> {
        let us = self.turn;
        let them = !self.turn;
        if self.rules.goal() == Goal::TakeTheKing && self.king(us).is_none() && self.king(them).is_some() {
            Some(Outcome::KingCaptured { winner: them })
        } else if !self.has_legal_move() {
            Some(if self.is_check() { Outcome::Checkmate { winner: them } } else { Outcome::Stalemate })
        } else if self.by_role(Role::King).has_several() && !self.can_win(us) && !self.can_win(them) {
            Some(Outcome::DeadMaterial)
        } else if PawnWall::of(self)
            .is_some_and(|wall| !wall.might_allow_mate_by(us) && !wall.might_allow_mate_by(them))
        {
            Some(Outcome::LockedWall)
        } else {
            None
        }
    }

    pub(crate) fn is_checkmate(&self) -> bool {
        self.is_check() && !self.has_legal_move()
    }

    /// Whether `color` might still win. It is false only where the pieces or a locked pawn wall prove that it cannot.
    pub(crate) fn could_ever_win(&self, color: Color) -> bool {
        let is_walled_off = PawnWall::of(self).is_some_and(|wall| !wall.might_allow_mate_by(color));
        let has_mated = self.turn != color && self.is_checkmate();
        self.can_win(color) && (has_mated || !is_walled_off)
    }

    /// Whether `color` has the pieces to win by any series of moves, however badly the other side plays.
    pub(crate) fn can_win(&self, color: Color) -> bool {
        let army = self.side(color) - self.by_role(Role::King);
        let knights = self.by_role(Role::Knight);
        let bishops = self.by_role(Role::Bishop);
        let needs_no_mate =
            self.rules.goal() == Goal::TakeTheKing || self.playing.is_some() && self.king(color).is_none();
        if needs_no_mate || (army - knights - bishops).any() {
            true
        } else if (army & knights).any() {
            // A lone knight mates only a king that its own pieces hem in, and a queen there could always take it.
            army.has_several() || (self.side(!color) - self.by_role(Role::King) - self.by_role(Role::Queen)).any()
        } else {
            let on_both_shades = (bishops & SquareSet::DARK).any() && (bishops - SquareSet::DARK).any();
            army.any() && (on_both_shades || (knights | self.by_role(Role::Pawn)).any())
        }
    }
}
