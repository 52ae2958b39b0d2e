//! Whether a teaching board could start a real game.

use super::{Color, Position, Role, attacks};

/// One reason why a position cannot start a real game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
pub enum SetupFault {
    NoKing(Color),
    TooManyPieces(Color),
    TooManyPawns(Color),
    TooManyPromotions(Color),
    WaitingSideInCheck(Color),
    ImpossibleCheck(Color),
}

impl Position {
    /// Every reason why this position cannot start a real game. None means that it can.
    pub fn setup_faults(&self) -> Vec<SetupFault> {
        let mut faults = Vec::new();
        for color in Color::ALL {
            if self.king(color).is_none() {
                faults.push(SetupFault::NoKing(color));
            }
            let pawns = self.pieces(color, Role::Pawn).len();
            if self.side(color).len() > 16 {
                faults.push(SetupFault::TooManyPieces(color));
            }
            if pawns > 8 {
                faults.push(SetupFault::TooManyPawns(color));
            } else if pawns + self.promoted_pieces(color) > 8 {
                faults.push(SetupFault::TooManyPromotions(color));
            }
        }
        if self.checkers(!self.turn).any() {
            faults.push(SetupFault::WaitingSideInCheck(!self.turn));
        }
        if self.is_impossible_check() {
            faults.push(SetupFault::ImpossibleCheck(self.turn));
        }
        faults
    }

    fn promoted_pieces(&self, color: Color) -> usize {
        let at_start = [(Role::Queen, 1), (Role::Rook, 2), (Role::Bishop, 2), (Role::Knight, 2)];
        at_start.into_iter().map(|(role, count)| self.pieces(color, role).len().saturating_sub(count)).sum()
    }

    /// One move gives two checks at most, and never from both ends of one line.
    fn is_impossible_check(&self) -> bool {
        let checkers: Vec<_> = self.checkers(self.turn).iter().collect();
        match (&checkers[..], self.king(self.turn)) {
            (&[a, b], Some(king)) => attacks::between(a, b).contains(king),
            (all, _) => all.len() > 2,
        }
    }
}
