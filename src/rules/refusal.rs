//! The reasons why a move is refused, each with the sentence that tells a child.
//!
//! The sentences live here rather than in `app` because PGN errors and `why` quote them too.

use super::{Color, Piece, Placed, Role, Square};

/// Why a move is illegal. `Display` gives one sentence that names the piece to blame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's sentence is its description")]
pub enum Refusal {
    #[error("There is no piece on {square}.")]
    NoPiece { square: Square },
    #[error("It is {}'s turn, and the {mover} is {}.", (!mover.piece.color).player(), mover.piece.color)]
    NotYourTurn { mover: Placed },
    #[error("The {} is on {} already: a move must go somewhere.", mover.piece.role, mover.square)]
    SameSquare { mover: Placed },
    #[error("The {mover} cannot go to {to}: {}.", pattern(mover.piece))]
    NotItsMove { mover: Placed, to: Square },
    #[error("The {} cannot go there: its own {friend} is in the way.", mover.piece.role)]
    OwnPiece { mover: Placed, friend: Placed },
    #[error("The {} cannot jump over the {blocker}.", mover.piece.role)]
    Blocked { mover: Placed, blocker: Placed },
    #[error("A pawn cannot capture straight ahead, so the {blocker} stops it.")]
    PawnCapturesAhead { blocker: Placed },
    #[error("A pawn goes diagonally only to capture, and there is nothing on {to}.")]
    PawnNeedsCapture { to: Square },
    #[error("The {pawn} may take only one step: two steps are just for its first move.")]
    PawnDoubleStep { pawn: Placed },
    #[error("The {} must stay: it shields its king from the {attacker}.", mover.piece.role)]
    Pinned { mover: Placed, attacker: Placed, king: Square },
    #[error("The {} must stay on its line: it shields its king from the {attacker}.", mover.piece.role)]
    PinnedToLine { mover: Placed, attacker: Placed, king: Square },
    #[error("The king cannot go to {to}: the {attacker} would attack it there.")]
    KingAttacked { attacker: Placed, to: Square },
    #[error("The king is in check from the {attacker}, and that move does not save it.")]
    CheckNotAnswered { attacker: Placed, king: Square },
    #[error("Kings are never captured: attacking the king on {king} is called check.")]
    KingNotCaptured { king: Square },
    #[error("The king cannot castle: {0}.")]
    Castling(CastlingFault),
    #[error("En passant works only right after a double step, so the {pawn} is safe from it now.")]
    EnPassantLapsed { pawn: Placed },
    #[error("Capturing en passant would open the way from the {attacker} to the king.")]
    EnPassantOpensLine { attacker: Placed, king: Square },
    #[error("{}", promotion(*square, *chosen))]
    MustPromote { square: Square, chosen: Option<Role> },
    #[error("Only a pawn on the far rank becomes another piece, so nothing changes on {square}.")]
    CannotPromote { square: Square },
}

/// Each way in which castling fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's words are its description")]
pub enum CastlingFault {
    #[error("beginner rules have no castling")]
    BeginnerRules,
    #[error("it has no rook on {square}")]
    NoRook { square: Square },
    #[error("it has moved before, even though it is back on {king}")]
    KingHasMoved { king: Square },
    #[error("the rook on {rook} has moved before")]
    RookHasMoved { rook: Square },
    /// A FEN says that the right is gone, but not why.
    #[error("it or the rook on {rook} has moved before")]
    RightLost { rook: Square },
    #[error("the {blocker} is in the way")]
    Blocked { blocker: Placed },
    #[error("it is in check from the {attacker}")]
    OutOfCheck { attacker: Placed, king: Square },
    #[error("it would pass over {square}, which the {attacker} attacks")]
    ThroughCheck { attacker: Placed, square: Square },
    #[error("it would land on {square}, which the {attacker} attacks")]
    IntoCheck { attacker: Placed, square: Square },
}

fn pattern(piece: Piece) -> &'static str {
    match (piece.role, piece.color) {
        (Role::Pawn, Color::White) => "a white pawn steps up the board",
        (Role::Pawn, Color::Black) => "a black pawn steps down the board",
        (Role::Knight, _) => "a knight jumps in an L shape",
        (Role::Bishop, _) => "a bishop moves only diagonally",
        (Role::Rook, _) => "a rook moves only up, down or sideways",
        (Role::Queen, _) => "a queen moves only straight or diagonally",
        (Role::King, _) => "a king takes only one step",
    }
}

fn promotion(square: Square, chosen: Option<Role>) -> String {
    match chosen {
        None => format!("The pawn must become another piece on {square}: say which, as in {square}=Q."),
        Some(role) => format!("The pawn cannot become a {role} on {square}."),
    }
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
