//! Why a move or a position is refused.

use super::message::english_errors;
use super::{Message, Reason, message};
use crate::rules::{CastlingFault, NotASquare, PawnOnEdge, Placed, Refusal, Role, SetupFault, Square};

english_errors!(Refusal, CastlingFault, SetupFault, PawnOnEdge, NotASquare);

impl Reason for Refusal {
    fn message(&self) -> Message {
        match *self {
            Refusal::NoPiece { square } => message!("no-piece", square = square),
            Refusal::NotYourTurn { mover } => message!("not-your-turn", piece = mover, color = !mover.piece.color),
            Refusal::SameSquare { mover } => message!("same-square", piece = mover),
            Refusal::NotItsMove { mover, to } if is_pawn_going_forward(mover, to) => {
                if to.file() == mover.square.file() {
                    message!("pawn-too-far", piece = mover, square = to)
                } else {
                    message!("pawn-off-its-file", piece = mover, square = to)
                }
            }
            Refusal::NotItsMove { mover, to } if is_king_onto_rook(mover, to) => {
                message!("king-onto-rook", reason = message!("not-its-move", piece = mover, square = to))
            }
            Refusal::NotItsMove { mover, to } => message!("not-its-move", piece = mover, square = to),
            Refusal::OwnPiece { mover, friend } => message!("own-piece", piece = mover, other = friend),
            Refusal::Blocked { mover, blocker } => message!("blocked", piece = mover, other = blocker),
            Refusal::PawnCapturesAhead { blocker } => message!("pawn-captures-ahead", other = blocker),
            Refusal::PawnNeedsCapture { to } => message!("pawn-needs-capture", square = to),
            Refusal::PawnDoubleStep { pawn } => message!("pawn-double-step", piece = pawn),
            Refusal::Pinned { mover, attacker, .. } => message!("pinned", piece = mover, other = attacker),
            Refusal::PinnedToLine { mover, attacker, .. } => {
                message!("pinned-to-line", piece = mover, other = attacker)
            }
            Refusal::KingAttacked { attacker, to } => message!("king-attacked", other = attacker, square = to),
            Refusal::CheckNotAnswered { attacker, .. } => message!("check-not-answered", other = attacker),
            Refusal::KingNotCaptured { king } => message!("king-not-captured", square = king),
            Refusal::Castling(fault) => fault.message(),
            Refusal::EnPassantLapsed { pawn } => message!("en-passant-lapsed", other = pawn),
            Refusal::EnPassantOpensLine { attacker, .. } => message!("en-passant-opens-line", other = attacker),
            Refusal::MustPromote { square, chosen: None } => message!("must-promote", square = square),
            Refusal::MustPromote { square, chosen: Some(role) } => {
                message!("wrong-promotion", piece = role, square = square)
            }
            Refusal::AwayFromCorner { .. } => message!("only-towards-the-corner"),
            Refusal::CannotPromote { square } => message!("cannot-promote", square = square),
        }
    }
}

/// Whether a pawn is going the right way. To be told only which way pawns go would then be no reason.
fn is_pawn_going_forward(Placed { piece, square }: Placed, to: Square) -> bool {
    piece.role == Role::Pawn && piece.color.pick(to.rank() > square.rank(), to.rank() < square.rank())
}

impl Reason for CastlingFault {
    fn message(&self) -> Message {
        match *self {
            CastlingFault::BeginnerRules => message!("castling-beginner-rules"),
            CastlingFault::NoRook { square } => message!("castling-no-rook", square = square),
            CastlingFault::KingHasMoved { king } => message!("castling-king-has-moved", square = king),
            CastlingFault::RookHasMoved { rook } => message!("castling-rook-has-moved", square = rook),
            CastlingFault::RightLost { rook } => message!("castling-right-lost", square = rook),
            CastlingFault::Blocked { blocker } => message!("castling-blocked", other = blocker),
            CastlingFault::OutOfCheck { attacker, .. } => message!("castling-out-of-check", other = attacker),
            CastlingFault::ThroughCheck { attacker, square } => {
                message!("castling-through-check", other = attacker, square = square)
            }
            CastlingFault::IntoCheck { attacker, square } => {
                message!("castling-into-check", other = attacker, square = square)
            }
        }
    }
}

impl Reason for SetupFault {
    fn message(&self) -> Message {
        match *self {
            SetupFault::NoKing(color) => message!("setup-no-king", color = color),
            SetupFault::TooManyPieces(color) => message!("setup-too-many-pieces", color = color),
            SetupFault::TooManyPawns(color) => message!("setup-too-many-pawns", color = color),
            SetupFault::TooManyPromotions(color) => message!("setup-too-many-promotions", color = color),
            SetupFault::WaitingSideInCheck(color) => message!("setup-waiting-side-in-check", color = color),
            SetupFault::ImpossibleCheck(color) => message!("setup-impossible-check", color = color),
        }
    }
}

impl Reason for PawnOnEdge {
    fn message(&self) -> Message {
        message!("pawn-on-edge", square = self.square)
    }
}

impl Reason for NotASquare {
    fn message(&self) -> Message {
        message!("not-a-square")
    }
}

/// Some programs castle by a drag of the king onto its rook, so a child may try that here.
fn is_king_onto_rook(mover: Placed, to: Square) -> bool {
    let home = mover.piece.color.rank(0);
    mover.piece.role == Role::King
        && mover.square == Square::at(4, home)
        && [0, 7].map(|file| Square::at(file, home)).contains(&to)
}
