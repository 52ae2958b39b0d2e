//! The reasons why a move is refused, as data. `text` has their sentences.

use super::{Placed, Role, Square};

/// Why a move is illegal. `Display` gives one sentence that names the piece to blame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Refusal {
    NoPiece { square: Square },
    NotYourTurn { mover: Placed },
    SameSquare { mover: Placed },
    NotItsMove { mover: Placed, to: Square },
    OwnPiece { mover: Placed, friend: Placed },
    Blocked { mover: Placed, blocker: Placed },
    PawnCapturesAhead { blocker: Placed },
    PawnNeedsCapture { to: Square },
    PawnDoubleStep { pawn: Placed },
    Pinned { mover: Placed, attacker: Placed, king: Square },
    PinnedToLine { mover: Placed, attacker: Placed, king: Square },
    KingAttacked { attacker: Placed, to: Square },
    CheckNotAnswered { attacker: Placed, king: Square },
    KingNotCaptured { king: Square },
    Castling(CastlingFault),
    EnPassantLapsed { pawn: Placed },
    EnPassantOpensLine { attacker: Placed, king: Square },
    MustPromote { square: Square, chosen: Option<Role> },
    CannotPromote { square: Square },
    AwayFromCorner { to: Square },
}

/// Each way in which castling fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
pub enum CastlingFault {
    BeginnerRules,
    NoRook {
        square: Square,
    },
    KingHasMoved {
        king: Square,
    },
    RookHasMoved {
        rook: Square,
    },
    /// A FEN says that the right is gone, but not why.
    RightLost {
        rook: Square,
    },
    Blocked {
        blocker: Placed,
    },
    OutOfCheck {
        attacker: Placed,
        king: Square,
    },
    ThroughCheck {
        attacker: Placed,
        square: Square,
    },
    IntoCheck {
        attacker: Placed,
        square: Square,
    },
}

/// What to point at on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blame {
    Square(Square),
    Attack { from: Square, to: Square },
}

impl Refusal {
    pub(crate) fn blame(self) -> Option<Blame> {
        use CastlingFault as Fault;
        Some(match self {
            Refusal::OwnPiece { friend: piece, .. }
            | Refusal::Blocked { blocker: piece, .. }
            | Refusal::PawnCapturesAhead { blocker: piece }
            | Refusal::EnPassantLapsed { pawn: piece }
            | Refusal::Castling(Fault::Blocked { blocker: piece }) => Blame::Square(piece.square),
            Refusal::NotItsMove { to: square, .. }
            | Refusal::PawnNeedsCapture { to: square }
            | Refusal::AwayFromCorner { to: square }
            | Refusal::KingNotCaptured { king: square }
            | Refusal::Castling(
                Fault::NoRook { square }
                | Fault::KingHasMoved { king: square }
                | Fault::RookHasMoved { rook: square }
                | Fault::RightLost { rook: square },
            ) => Blame::Square(square),
            Refusal::Pinned { attacker, king: to, .. }
            | Refusal::PinnedToLine { attacker, king: to, .. }
            | Refusal::KingAttacked { attacker, to }
            | Refusal::CheckNotAnswered { attacker, king: to }
            | Refusal::EnPassantOpensLine { attacker, king: to }
            | Refusal::Castling(
                Fault::OutOfCheck { attacker, king: to }
                | Fault::ThroughCheck { attacker, square: to }
                | Fault::IntoCheck { attacker, square: to },
            ) => Blame::Attack { from: attacker.square, to },
            Refusal::NoPiece { .. }
            | Refusal::NotYourTurn { .. }
            | Refusal::SameSquare { .. }
            | Refusal::PawnDoubleStep { .. }
            | Refusal::MustPromote { .. }
            | Refusal::CannotPromote { .. }
            | Refusal::Castling(Fault::BeginnerRules) => return None,
        })
    }
}
