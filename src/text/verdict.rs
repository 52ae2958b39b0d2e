//! What the judge says. Each sentence is made from a finding, and claims no more than that does.

use super::message::Argument;
use super::{Message, Reason, message};
use crate::teach::judge::{
    Breach, DrawKind, Finding, Gain, Loss, LossKind, NamedReply, Parry, ParryKind, Recompense, ReplyManner, Verdict,
};
use crate::teach::puzzle::WayOut;

/// A reply named `other` gives all that its piece does, and `$other_to` and `$other_manner` besides.
impl Argument for NamedReply {
    fn add_to(self, message: Message, name: &str) -> Message {
        let manner = match self.manner {
            ReplyManner::Takes => "takes",
            ReplyManner::Checks => "checks",
            ReplyManner::Goes => "goes",
        };
        message.with(name, self.by).with(&format!("{name}_to"), self.to).with(&format!("{name}_manner"), manner)
    }
}

impl Reason for Verdict {
    fn message(&self) -> Message {
        match self.danger {
            Some((piece, taker)) => {
                message!("judged-danger", reason = self.finding.message(), piece = piece, other = taker)
            }
            None => self.finding.message(),
        }
    }
}

impl Reason for Finding {
    fn message(&self) -> Message {
        match *self {
            Finding::Checkmate => message!("judged-checkmate"),
            Finding::ForcesMate { reply, moves } => {
                message!("judged-forces-mate", other = reply, moves = moves)
            }
            Finding::GivesCheck { checker } => message!("judged-check", piece = checker),
            Finding::Takes { mover, victim } => message!("judged-takes", piece = mover, other = victim),
            Finding::Escapes(WayOut::Flee) => message!("judged-fled"),
            Finding::Escapes(WayOut::Block) => message!("judged-blocked"),
            Finding::Escapes(WayOut::Capture) => message!("judged-took-the-checker"),
            Finding::MayGo { mover, to } => message!("judged-may-go", piece = mover, square = to),
            Finding::RightSquare(square) => message!("judged-right-square", square = square),
            Finding::OnShortestRoute { moves } => message!("judged-shortest", moves = moves),
            Finding::AsWritten => message!("judged-as-written"),

            Finding::Unplayable(error) => error.message(),
            Finding::Stalemate => message!("judged-stalemate"),
            Finding::CheckAnswered(Parry { reply, kind }) => match kind {
                ParryKind::Takes(victim) => message!("judged-check-captures", piece = victim, other = reply),
                ParryKind::Flees => message!("judged-check-flees", square = reply.to),
                _ => message!("judged-check-blocks", other = reply),
            },
            Finding::NoCheck => message!("judged-no-check"),
            Finding::OutOfReach(mover) => message!("judged-out-of-reach", piece = mover),
            Finding::CheckBlocked { blocker, .. } => message!("judged-check-in-the-way", other = blocker),
            Finding::TakesNothing(square) => message!("judged-takes-nothing", square = square),
            Finding::OtherPiece(piece) => message!("judged-other-piece", piece = piece),
            Finding::WrongSquare(square) => message!("judged-wrong-square", square = square),
            Finding::Defended { piece, defender } => message!("judged-has-defender", piece = piece, other = defender),
            Finding::DoesNotAttack { piece, target } => message!("judged-no-attacker", piece = piece, other = target),
            Finding::Objection(objection) => objection.message(),
            Finding::NotASquare => message!("judged-not-a-square"),
            Finding::Guarded { guard, to } => message!("route-guarded", other = guard, square = to),
            Finding::GuardStands(guard) => message!("route-guard-stands", other = guard),
            Finding::LongerRoute { moves } => message!("judged-longer-route", moves = moves),

            Finding::Mated { reply, moves: 1 } => message!("judged-allows-mate", other = reply),
            Finding::Mated { reply, moves: moves @ ..=3 } => {
                message!("judged-allows-later-mate", other = reply, moves = moves)
            }
            Finding::Mated { reply, .. } => message!("judged-allows-long-mate", other = reply),
            Finding::Loses(loss) => loss.message(),
            Finding::GainsLess(gain) => gain.message(),
            Finding::GainsNothing(parry @ Parry { kind: ParryKind::Takes(_), .. }) => {
                message!("judged-even-swap", reason = parry.message())
            }
            Finding::GainsNothing(parry) => message!("judged-gains-nothing", reason = parry.message()),
            Finding::GivesBack(reply) => message!("judged-gives-back", other = reply),
            Finding::MateParried(Parry { reply, kind: ParryKind::HasTime }) => {
                message!("judged-no-mate-threat", other = reply)
            }
            Finding::MateParried(parry) => message!("judged-mate-parried", reason = parry.message()),
            Finding::TooSlow { reply, moves } => message!("judged-too-slow", other = reply, moves = moves),
            Finding::NoMateInTime => message!("judged-no-mate-in-time"),
            Finding::SlowerMate { moves: Some(moves) } => message!("judged-slower-mate", moves = moves),
            Finding::SlowerMate { moves: None } => message!("judged-much-slower-mate"),
            Finding::Draws { reply, kind } => match kind {
                DrawKind::PawnIsStopped => message!("judged-only-draws", other = reply),
                DrawKind::TooFewPieces => message!("judged-leads-to-no-mate", other = reply),
                DrawKind::Stalemate => message!("judged-leads-to-stalemate", other = reply),
                DrawKind::EndlessChecks => message!("judged-endless-checks", other = reply),
                DrawKind::NoWayToWin => message!("judged-no-way-to-win", other = reply),
            },
            Finding::NobodyCanMate => message!("judged-nobody-can-mate"),
            Finding::PawnGetsThrough(reply) => message!("judged-pawn-gets-through", other = reply),
            Finding::Defeat(reply) => message!("judged-allows-win", other = reply),
            Finding::BreaksRule(breach) => breach.message(),
            Finding::MarkedWrong => message!("judged-marked-wrong"),
            Finding::AsGood => message!("judged-as-good"),
            Finding::Unexplained => message!("judged-unexplained"),
        }
    }
}

impl Reason for Loss {
    fn message(&self) -> Message {
        let Loss { reply, kind, back } = *self;
        match (kind, back) {
            (LossKind::Taken(piece), Recompense::Nothing) => {
                message!("judged-gives-away", piece = piece, other = reply)
            }
            (LossKind::StillHanging(piece), Recompense::Nothing) => {
                message!("judged-still-hanging", piece = piece, other = reply)
            }
            (LossKind::Taken(piece) | LossKind::StillHanging(piece), Recompense::Piece(role)) => {
                message!("judged-gives-for-less", piece = piece, other = reply, second = role)
            }
            (LossKind::Taken(piece) | LossKind::StillHanging(piece), Recompense::Less) => {
                message!("judged-bad-trade", piece = piece, other = reply)
            }
            (LossKind::Fork(first, second), _) => {
                message!("judged-allows-fork", other = reply, piece = first, second = second)
            }
            (LossKind::Later(piece), Recompense::Nothing) => {
                message!("judged-loses-later", other = reply, piece = piece)
            }
            (LossKind::Later(piece), Recompense::Piece(_) | Recompense::Less) => {
                message!("judged-loses-later-for-less", other = reply, piece = piece)
            }
            (LossKind::Promotes(pawn, role), _) if pawn == reply.by && reply.to.rank() == pawn.piece.color.rank(7) => {
                message!("judged-promotes", other = reply, promotion = role)
            }
            (LossKind::Promotes(_, role), _) => {
                message!("judged-promotes-later", other = reply, promotion = role)
            }
        }
    }
}

impl Reason for Gain {
    fn message(&self) -> Message {
        match *self {
            Gain::Piece(role) => message!("judged-wins-piece", piece = role),
            Gain::Swap(won, given) => message!("judged-wins-swap", piece = won, other = given),
            Gain::Promotion(role) => message!("judged-wins-promotion", promotion = role),
            Gain::Points(points) => message!("judged-wins-points", points = points),
            Gain::PawnAtMost => message!("judged-wins-pawn-at-most"),
        }
    }
}

impl Reason for Parry {
    fn message(&self) -> Message {
        let Parry { reply, kind } = *self;
        match kind {
            ParryKind::Takes(piece) => message!("parry-takes", other = reply, piece = piece),
            ParryKind::Flees => message!("parry-flees", square = reply.to),
            ParryKind::BlocksCheck => message!("parry-blocks-check", other = reply),
            ParryKind::StepsAway => message!("parry-steps-away", other = reply),
            ParryKind::GetsAwayInTime => message!("parry-gets-away-in-time", other = reply),
            ParryKind::Defends(piece) => message!("parry-defends", other = reply, piece = piece),
            ParryKind::Blocks(piece) => message!("parry-blocks", other = reply, piece = piece),
            ParryKind::Guards(guarded) => message!("parry-guards", other = reply, guarded = guarded),
            ParryKind::MakesRoom => message!("parry-makes-room", other = reply),
            ParryKind::StandsReady => message!("parry-stands-ready", other = reply),
            ParryKind::Attacks(piece) => message!("parry-attacks", other = reply, piece = piece),
            ParryKind::Checks => message!("parry-checks", other = reply),
            ParryKind::HasTime => message!("parry-has-time", other = reply),
        }
    }
}

impl Reason for Breach {
    fn message(&self) -> Message {
        match *self {
            Breach::DoesNotCastle => message!("breach-no-castling"),
            Breach::KingWalks => message!("breach-king-walks"),
            Breach::NoCentrePawn => message!("breach-no-centre-pawn"),
            Breach::DoesNotDevelop(role) => message!("breach-no-development", piece = role),
            Breach::KnightAtTheEdge(knight) => message!("breach-knight-at-the-edge", square = knight.square),
            Breach::DoesNotAttack(piece, target) => message!("breach-no-attack", piece = piece, other = target),
            Breach::Stays(piece) => message!("breach-stays", piece = piece),
            Breach::StillInDanger(piece, taker) => message!("breach-still-in-danger", piece = piece, other = taker),
        }
    }
}
