//! What the judge finds of one try, and the claim that each finding makes.

use serde::Serialize;

use super::ledger::Gain;
use super::loss::{Loss, LossKind};
use super::page_rule::Breach;
use super::parry::Parry;
use super::reply::NamedReply;
use crate::notation::MoveError;
use crate::rules::{Color, Placed, Role, Square};
use crate::teach::puzzle::WayOut;

/// How a try counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Worth {
    Right,
    /// It is as good as the answer, but not what was asked for.
    Fine,
    Wrong,
}

/// What is claimed of a move that is not right. Scripts rely on the names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum ClaimKind {
    /// It can be seen at once that the move does not do what was asked.
    OffTask,
    /// The proof ends in the pupil's being mated.
    Mated,
    /// The points are below zero, and stay so.
    Loses,
    /// The points are above zero, and the answer gains more.
    GainsLess,
    /// The points are zero, where the answer gains something.
    GainsNothing,
    /// There is no mate in time.
    Defended,
    /// A win becomes a draw, or a draw a loss.
    Result,
    /// The author has marked the move wrong, or it breaks the page's own rule.
    Rule,
    AsGood,
    /// Nothing could be proved.
    Unexplained,
}

/// Why a won position is only a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrawKind {
    PawnIsStopped,
    TooFewPieces,
    Stalemate,
    EndlessChecks,
    NoWayToWin,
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
    /// An enemy pawn on this square is in the way.
    NotPassed(Square),
    /// The piece would not attack its target from the square that was picked.
    DoesNotAim {
        piece: Placed,
        target: Placed,
    },
    CannotMove(Placed),
    /// The piece is on the square that was picked.
    CouldBeTaken {
        piece: Placed,
        taker: Placed,
    },
    /// This side still has a move.
    NotOver(Color),
    NoMoveTo(Square),
}

/// What a try did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    Checkmate,
    /// It forces mate, with this many moves still to find after the best defence.
    ForcesMate {
        reply: NamedReply,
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

    Unplayable(MoveError),
    Stalemate,
    /// It gives check, but not the mate that was asked for.
    CheckAnswered(Parry),
    NoCheck,
    /// From its new square, this piece does not reach the king.
    OutOfReach(Placed),
    /// The piece aims at the king, but another is in the way.
    CheckBlocked {
        mover: Placed,
        blocker: Placed,
    },
    TakesNothing(Square),
    OtherPiece(Placed),
    WrongSquare(Square),
    /// The piece was taken for one of the undefended ones.
    Defended {
        piece: Placed,
        defender: Placed,
    },
    /// The piece was taken for one of the attackers.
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

    /// The pupil is mated in this many moves, the reply included.
    Mated {
        reply: NamedReply,
        moves: usize,
    },
    Loses(Loss),
    GainsLess(Gain),
    GainsNothing(Parry),
    /// The try takes something, and as much is lost later than with the reply.
    GivesBack(NamedReply),
    MateParried(Parry),
    /// Even if the other side did nothing, there would be no mate in the moves that are left.
    TooSlow {
        reply: NamedReply,
        moves: usize,
    },
    /// There is a defence, though not one that can be put into words.
    NoMateInTime,
    /// It forces mate, but too slowly: in this many moves, where that is known for sure.
    SlowerMate {
        moves: Option<usize>,
    },
    Draws {
        reply: NamedReply,
        kind: DrawKind,
    },
    /// The move itself leaves too few pieces for mate.
    NobodyCanMate,
    /// A pawn ending that could be held is lost.
    PawnGetsThrough(NamedReply),
    /// A game that is not won by mate is lost by force.
    Defeat(NamedReply),
    BreaksRule(Breach),
    /// The author has given it a question mark.
    MarkedWrong,
    /// It is not in the page's line, but is no worse.
    AsGood,
    Unexplained,
}

impl Finding {
    /// Whether a page's own rule, or its author's question mark, is the thing to say instead. The worst comes first.
    pub fn yields_to_the_page(self) -> bool {
        use ClaimKind::{AsGood, GainsNothing, Unexplained};
        let is_slight =
            matches!(self, Finding::Loses(Loss { kind: LossKind::Later(lost), .. }) if lost.piece.role == Role::Pawn);
        is_slight || matches!(self.claim(), None | Some(AsGood | GainsNothing | Unexplained))
    }

    /// `None` for a right answer.
    pub fn claim(self) -> Option<ClaimKind> {
        use Finding::*;
        Some(match self {
            Checkmate
            | ForcesMate { .. }
            | GivesCheck { .. }
            | Takes { .. }
            | Escapes(_)
            | MayGo { .. }
            | RightSquare(_)
            | OnShortestRoute { .. }
            | AsWritten => return None,
            Unplayable(_)
            | Stalemate
            | CheckAnswered(_)
            | NoCheck
            | OutOfReach(_)
            | CheckBlocked { .. }
            | TakesNothing(_)
            | OtherPiece(_)
            | WrongSquare(_)
            | Defended { .. }
            | DoesNotAttack { .. }
            | Objection(_)
            | NotASquare
            | Guarded { .. }
            | GuardStands(_)
            | LongerRoute { .. } => ClaimKind::OffTask,
            Mated { .. } => ClaimKind::Mated,
            Loses(_) => ClaimKind::Loses,
            GainsLess(_) => ClaimKind::GainsLess,
            GainsNothing(_) | GivesBack(_) => ClaimKind::GainsNothing,
            MateParried(_) | TooSlow { .. } | NoMateInTime | SlowerMate { .. } => ClaimKind::Defended,
            Draws { .. } | NobodyCanMate | PawnGetsThrough(_) | Defeat(_) => ClaimKind::Result,
            BreaksRule(_) | MarkedWrong => ClaimKind::Rule,
            AsGood => ClaimKind::AsGood,
            Unexplained => ClaimKind::Unexplained,
        })
    }
}
