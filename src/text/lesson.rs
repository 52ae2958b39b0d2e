//! What the judge says.

use super::{Message, Reason, message};
use crate::teach::lesson::{Finding, MOST_STARS, TaskFault, UnknownTask};
use crate::teach::puzzle::WayOut;

impl Reason for Finding {
    fn message(&self) -> Message {
        match *self {
            Finding::Checkmate => message!("judged-checkmate"),
            Finding::ForcesMate { defender, to, moves } => {
                message!("judged-forces-mate", other = defender, square = to, moves = moves)
            }
            Finding::GivesCheck { checker } => message!("judged-check", piece = checker),
            Finding::Takes { mover, victim } => message!("judged-takes", piece = mover, other = victim),
            Finding::Escapes(WayOut::Flee) => message!("judged-fled"),
            Finding::Escapes(WayOut::Block) => message!("judged-blocked"),
            Finding::Escapes(WayOut::Capture) => message!("judged-took-the-checker"),
            Finding::MayGo { mover, to } => message!("judged-may-go", piece = mover, square = to),
            Finding::RightSquare(square) => message!("judged-right-square", square = square),
            Finding::OnShortestRoute { moves } => message!("judged-shortest", moves = moves),
            Finding::Unplayable(error) => error.message(),
            Finding::Stalemate => message!("judged-stalemate"),
            Finding::CheckAnswered { defender, victim: Some(victim), .. } => {
                message!("judged-check-captures", piece = victim, other = defender)
            }
            Finding::CheckAnswered { way: WayOut::Flee, to, .. } => message!("judged-check-flees", square = to),
            Finding::CheckAnswered { defender, to, .. } => {
                message!("judged-check-blocks", other = defender, square = to)
            }
            Finding::GivesAway { taker, victim } => message!("judged-gives-away", piece = victim, other = taker),
            Finding::AllowsMate { defender, to } => message!("judged-allows-mate", other = defender, square = to),
            Finding::SlowerMate { moves } => message!("judged-slower-mate", moves = moves),
            Finding::MateDefended { defender, to } => message!("judged-defended", other = defender, square = to),
            Finding::NoCheck => message!("judged-no-check"),
            Finding::TakesNothing(square) => message!("judged-takes-nothing", square = square),
            Finding::OtherPiece(piece) => message!("judged-other-piece", piece = piece),
            Finding::WrongSquare(square) => message!("judged-wrong-square", square = square),
            Finding::NotASquare => message!("judged-not-a-square"),
            Finding::Guarded { guard, to } => message!("route-guarded", other = guard, square = to),
            Finding::GuardStands(guard) => message!("route-guard-stands", other = guard),
            Finding::LongerRoute { moves } => message!("judged-longer-route", moves = moves),
        }
    }
}

impl Reason for TaskFault {
    fn message(&self) -> Message {
        match self {
            TaskFault::NoRightAnswer => message!("task-no-right-answer"),
            TaskFault::TooHard => message!("task-too-hard"),
            TaskFault::NeedsPage => message!("task-needs-page"),
        }
    }
}

impl Reason for UnknownTask {
    fn message(&self) -> Message {
        message!("task-unknown", text = &self.0, most = MOST_STARS)
    }
}
