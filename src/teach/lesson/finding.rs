//! What the judge finds of one try.

use crate::notation::MoveError;
use crate::rules::{Blame, Move, Placed, Position, Square};
use crate::teach::harm::{Harm, HarmKind};
use crate::teach::puzzle::WayOut;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub finding: Finding,
    /// The defence that refutes a wrong move, or the best one against a right move.
    pub reply: Option<Move>,
}

/// How a try counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Worth {
    Right,
    /// It is as good as the answer, but not what was asked for.
    Fine,
    Wrong,
}

/// What a try did. A defence is named by the piece that makes it and the square where that lands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    Checkmate,
    /// It forces mate, with this many moves still to find after the best defence.
    ForcesMate {
        defender: Placed,
        to: Square,
        moves: usize,
    },
    GivesCheck {
        checker: Placed,
    },
    Takes {
        mover: Placed,
        victim: Placed,
    },
    Escapes(WayOut),
    MayGo {
        mover: Placed,
        to: Square,
    },
    RightSquare(Square),
    OnShortestRoute {
        moves: usize,
    },
    /// It is in the page's line.
    AsWritten,

    /// It is not in the page's line, but is no worse.
    AsGood,

    Unplayable(MoveError),
    Stalemate,
    CheckAnswered {
        way: WayOut,
        defender: Placed,
        to: Square,
        victim: Option<Placed>,
    },
    Allows(Harm),
    MissesMate,
    WinsLess,
    WinsNothing {
        defender: Placed,
        to: Square,
    },
    /// It turns a won pawn ending into a draw.
    OnlyDraws {
        defender: Placed,
        to: Square,
    },
    /// The reply takes a piece, and nothing is won in the end.
    TakenBack {
        defender: Placed,
        victim: Placed,
    },
    /// It loses nothing that can be named.
    Weaker,
    /// It forces mate, but in this many moves.
    SlowerMate {
        moves: usize,
    },
    MateDefended {
        defender: Placed,
        to: Square,
    },
    NoCheck,
    TakesNothing(Square),
    OtherPiece(Placed),
    WrongSquare(Square),
    /// The piece was picked as undefended, but has this defender.
    Defended {
        piece: Placed,
        defender: Placed,
    },
    /// The piece was picked as an attacker, but does not attack the target.
    DoesNotAttack {
        piece: Placed,
        target: Placed,
    },
    Objection(Objection),
    NotASquare,
    Guarded {
        guard: Placed,
        to: Square,
    },
    GuardStands(Placed),
    LongerRoute {
        moves: usize,
    },
}

/// Why a square is no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objection {
    DoesNotDefend {
        piece: Placed,
        friend: Placed,
    },
    NotAttacked(Placed),
    NotPinned(Placed),
    /// The piece would not attack its target from the square that was picked.
    DoesNotAim {
        piece: Placed,
        target: Placed,
    },
    CannotMove(Placed),
}

impl Verdict {
    pub fn worth(&self) -> Worth {
        match self.finding {
            _ if self.is_right() => Worth::Right,
            Finding::AsGood => Worth::Fine,
            _ => Worth::Wrong,
        }
    }

    pub fn is_right(&self) -> bool {
        use Finding::*;
        matches!(
            self.finding,
            Checkmate
                | ForcesMate { .. }
                | GivesCheck { .. }
                | Takes { .. }
                | Escapes(_)
                | MayGo { .. }
                | RightSquare(_)
                | OnShortestRoute { .. }
                | AsWritten
        )
    }

    /// The reply, if the finding's sentence tells of it.
    pub fn told_reply(&self) -> Option<Move> {
        use Finding::*;
        if matches!(self.finding, NoCheck | SlowerMate { .. } | MissesMate | WinsLess | Weaker) {
            None
        } else {
            self.reply
        }
    }

    /// What the sentence about a wrong try points at, on the board after it.
    pub fn blame(&self, after: &Position) -> Option<Blame> {
        match self.finding {
            _ if let Some(Move { from, to, .. }) = self.told_reply() => Some(Blame::Attack { from, to }),
            Finding::Stalemate | Finding::NoCheck => after.king(after.turn()).map(Blame::Square),
            Finding::Guarded { guard, to } => Some(Blame::Attack { from: guard.square, to }),
            Finding::Defended { piece, defender } => Some(Blame::Attack { from: defender.square, to: piece.square }),
            Finding::GuardStands(placed) | Finding::DoesNotAttack { target: placed, .. } => {
                Some(Blame::Square(placed.square))
            }
            Finding::TakesNothing(square) => Some(Blame::Square(square)),
            Finding::Unplayable(MoveError::Illegal(refusal)) => refusal.blame(),
            _ => None,
        }
    }

    /// The pieces that the reply attacks at once.
    pub fn forked(&self) -> Vec<Square> {
        match self.finding {
            Finding::Allows(Harm { kind: HarmKind::Fork(first, second), .. }) => vec![first.square, second.square],
            _ => Vec::new(),
        }
    }
}

impl From<Finding> for Verdict {
    fn from(finding: Finding) -> Verdict {
        Verdict { finding, reply: None }
    }
}

impl From<Harm> for Verdict {
    fn from(harm: Harm) -> Verdict {
        Verdict { finding: Finding::Allows(harm), reply: Some(harm.reply) }
    }
}
