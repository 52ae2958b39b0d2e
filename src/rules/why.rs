//! Finding the reason why a move is refused, in the order that a teacher would give them.

use super::{CastlingFault, Color, Goal, Placed, Position, Refusal, Role, Square, SquareSet, Wing, attacks};

impl Position {
    /// Why the side to move may not go from one square to another, or `None` if it may.
    pub fn refusal(&self, from: Square, to: Square) -> Option<Refusal> {
        self.examine(from, to).err()
    }

    fn examine(&self, from: Square, to: Square) -> Result<(), Refusal> {
        let mover = self.placed_at(from).ok_or(Refusal::NoPiece { square: from })?;
        if mover.piece.color != self.turn {
            return Err(Refusal::NotYourTurn { mover });
        }
        if from == to {
            return Err(Refusal::SameSquare { mover });
        }
        match (mover.piece.role, Wing::of_king_move(self.turn, from, to)) {
            (Role::King, Some(wing)) => return self.examine_castling(wing).map_err(Refusal::Castling),
            (Role::Pawn, _) => self.examine_pawn_path(mover, to)?,
            _ if attacks::of(mover.piece, from, SquareSet::EMPTY).contains(to) => self.examine_way(mover, to)?,
            _ => return Err(Refusal::NotItsMove { mover, to }),
        }
        if !self.open_to(from.into()).contains(to) {
            return Err(Refusal::AwayFromCorner { to });
        }
        if self.rules.goal() == Goal::Checkmate && self.by_role(Role::King).contains(to) {
            return Err(Refusal::KingNotCaptured { king: to });
        }
        self.examine_king_safety(mover, to)
    }

    /// The piece among `squares` that is nearest to `origin`.
    pub(crate) fn nearest(&self, origin: Square, squares: SquareSet) -> Option<Placed> {
        self.placed_at((squares & self.occupied()).iter().min_by_key(|square| square.distance(origin))?)
    }

    fn examine_way(&self, mover: Placed, to: Square) -> Result<(), Refusal> {
        if let Some(blocker) = self.nearest(mover.square, attacks::between(mover.square, to)) {
            return Err(Refusal::Blocked { mover, blocker });
        }
        match self.placed_at(to) {
            Some(friend) if friend.piece.color == self.turn => Err(Refusal::OwnPiece { mover, friend }),
            _ => Ok(()),
        }
    }

    fn examine_pawn_path(&self, pawn: Placed, to: Square) -> Result<(), Refusal> {
        let ahead = |steps: i8| pawn.square.offset(0, self.turn.pick(steps, -steps)) == Some(to);
        if attacks::pawn(self.turn, pawn.square).contains(to) {
            return if self.occupied().contains(to) {
                self.examine_way(pawn, to)
            } else {
                self.examine_passing(pawn, to)
            };
        }
        if !ahead(1) && !ahead(2) {
            return Err(Refusal::NotItsMove { mover: pawn, to });
        }
        if ahead(2) && pawn.square.rank() != self.turn.rank(1) {
            return Err(Refusal::PawnDoubleStep { pawn });
        }
        self.examine_way(pawn, to)?;
        self.placed_at(to).map_or(Ok(()), |blocker| Err(Refusal::PawnCapturesAhead { blocker }))
    }

    /// A pawn's diagonal step to an empty square can only be en passant.
    fn examine_passing(&self, pawn: Placed, to: Square) -> Result<(), Refusal> {
        let beside = Square::at(to.file(), pawn.square.rank());
        let looks_right = self.rules.has_special_moves()
            && pawn.square.rank() == self.turn.rank(4)
            && self.pieces(!self.turn, Role::Pawn).contains(beside);
        if !looks_right {
            Err(Refusal::PawnNeedsCapture { to })
        } else if self.passed_square == Some(to) {
            Ok(())
        } else {
            Err(Refusal::EnPassantLapsed { pawn: Role::Pawn.of(!self.turn).on(beside) })
        }
    }

    fn examine_king_safety(&self, mover: Placed, to: Square) -> Result<(), Refusal> {
        let mv = self.queening(mover.square, to);
        let next = self.after(mv);
        let attackers = next.checkers(self.turn);
        let Some(king) = next.king(self.turn) else { return Ok(()) };
        let Some(attacker) = next.nearest(king, attackers) else { return Ok(()) };
        let is_shield = attacks::between(king, attacker.square) & self.occupied() == mover.square.into();
        Err(if mover.piece.role == Role::King {
            Refusal::KingAttacked { attacker, to }
        } else if let Some(attacker) = self.nearest(king, attackers & self.checkers(self.turn)) {
            Refusal::CheckNotAnswered { attacker, king }
        } else if !is_shield {
            Refusal::EnPassantOpensLine { attacker, king }
        } else if self.destinations(mover.square).is_empty() {
            Refusal::Pinned { mover, attacker, king }
        } else {
            Refusal::PinnedToLine { mover, attacker, king }
        })
    }

    fn examine_castling(&self, wing: Wing) -> Result<(), CastlingFault> {
        let us = self.turn;
        let king = Wing::king_home(us);
        let rook = wing.rook_home(us);
        self.examine_castling_right(us, wing)?;
        if let Some(blocker) = self.nearest(king, attacks::between(king, rook)) {
            return Err(CastlingFault::Blocked { blocker });
        }
        let attacker_of = |square| self.nearest(square, self.attackers(square, !us, self.occupied()));
        let passed = wing.rook_target(us);
        let landing = wing.king_target(us);
        match [king, passed, landing].map(attacker_of) {
            [Some(attacker), ..] => Err(CastlingFault::OutOfCheck { attacker, king }),
            [_, Some(attacker), _] => Err(CastlingFault::ThroughCheck { attacker, square: passed }),
            [.., Some(attacker)] => Err(CastlingFault::IntoCheck { attacker, square: landing }),
            [None, None, None] => Ok(()),
        }
    }

    fn examine_castling_right(&self, us: Color, wing: Wing) -> Result<(), CastlingFault> {
        let king = Wing::king_home(us);
        let rook = wing.rook_home(us);
        if !self.rules.has_special_moves() {
            Err(CastlingFault::BeginnerRules)
        } else if !self.pieces(us, Role::Rook).contains(rook) {
            Err(CastlingFault::NoRook { square: rook })
        } else if !self.unmoved.contains(king) {
            Err(CastlingFault::KingHasMoved { king })
        } else if !self.unmoved.contains(rook) {
            Err(CastlingFault::RookHasMoved { rook })
        } else if !self.has_castling_right(us, wing) {
            Err(CastlingFault::RightLost { rook })
        } else {
            Ok(())
        }
    }
}
