//! A finding with its proof, and how both are drawn.

use super::finding::{ClaimKind, Finding, Worth};
use super::ledger::{Gain, Ledger};
use super::loss::{Loss, LossKind};
use super::page_rule::Breach;
use super::parry::{Parry, ParryKind};
use super::reply::NamedReply;
use crate::notation::MoveError;
use crate::rules::{Blame, Drawing, Ink, Move, Placed, Position, Square, attacks};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub finding: Finding,
    /// The moves that follow the try. After a right move, it is the one reply that the task goes on with.
    pub proof: Vec<Move>,
    /// The piece that has done what was asked, and another that can now win it.
    pub danger: Option<(Placed, Placed)>,
}

impl From<Finding> for Verdict {
    fn from(finding: Finding) -> Verdict {
        Verdict::proved(finding, &[])
    }
}

fn ring(square: Square, ink: Ink) -> Drawing {
    Drawing { from: square, to: square, ink }
}

fn arrow(from: Square, to: Square, ink: Ink) -> Drawing {
    Drawing { from, to, ink }
}

impl Verdict {
    pub fn proved(finding: Finding, proof: &[Move]) -> Verdict {
        Verdict { finding, proof: proof.into(), danger: None }
    }

    /// `None` for a right move.
    pub fn claim(&self) -> Option<ClaimKind> {
        self.finding.claim()
    }

    pub fn worth(&self) -> Worth {
        match self.claim() {
            None => Worth::Right,
            Some(ClaimKind::AsGood) => Worth::Fine,
            Some(_) => Worth::Wrong,
        }
    }

    pub fn is_right(&self) -> bool {
        self.worth() == Worth::Right
    }

    pub fn reply(&self) -> Option<Move> {
        self.proof.first().copied()
    }

    /// The pupil's material at the end of the proof, less that before the try.
    pub fn points(&self, position: &Position, tried: Move) -> i32 {
        Ledger::of(position, &[&[tried], &self.proof[..]].concat()).points
    }

    /// As much of the proof as the sentence is about, for the wall to play.
    pub fn told_proof(&self) -> &[Move] {
        match self.finding {
            Finding::Mated { .. }
            | Finding::Defeat(_)
            | Finding::Loses(_)
            | Finding::GainsNothing(_)
            | Finding::GivesBack(_)
            | Finding::Draws { .. }
            | Finding::PawnGetsThrough(_) => &self.proof,
            Finding::GainsLess(Gain::Swap(..)) => &self.proof,
            Finding::GainsLess(_) if self.proof.len() > 1 => &self.proof,
            Finding::CheckAnswered(_) | Finding::MateParried(_) | Finding::TooSlow { .. } => {
                &self.proof[..self.proof.len().min(1)]
            }
            _ => &[],
        }
    }

    /// The reply, if the sentence names it. One that only says what a move wins does not.
    pub fn named_reply(&self) -> Option<Move> {
        match self.finding {
            Finding::GainsLess(_) => None,
            _ => self.told_proof().first().copied(),
        }
    }

    /// What the sentence about a wrong try points at first, on the board after it.
    pub fn blame(&self, after: &Position) -> Option<Blame> {
        match self.finding {
            _ if let Some(Move { from, to, .. }) = self.named_reply() => Some(Blame::Attack { from, to }),
            Finding::Stalemate | Finding::NoCheck | Finding::OutOfReach(_) => {
                after.king(after.turn()).map(Blame::Square)
            }
            Finding::BreaksRule(Breach::DoesNotCastle | Breach::KingWalks) => {
                after.king(!after.turn()).map(Blame::Square)
            }
            Finding::CheckBlocked { mover, blocker } => Some(Blame::Attack { from: mover.square, to: blocker.square }),
            Finding::Guarded { guard, to } => Some(Blame::Attack { from: guard.square, to }),
            Finding::Defended { piece, defender: other } | Finding::BreaksRule(Breach::StillInDanger(piece, other)) => {
                Some(Blame::Attack { from: other.square, to: piece.square })
            }
            Finding::GuardStands(placed)
            | Finding::DoesNotAttack { target: placed, .. }
            | Finding::BreaksRule(
                Breach::Stays(placed) | Breach::KnightAtTheEdge(placed) | Breach::DoesNotAttack(_, placed),
            ) => Some(Blame::Square(placed.square)),
            Finding::TakesNothing(square) => Some(Blame::Square(square)),
            Finding::Unplayable(MoveError::Illegal(refusal)) => refusal.blame(),
            _ => self.danger.map(|(piece, taker)| Blame::Attack { from: taker.square, to: piece.square }),
        }
    }

    /// The marks on what the sentence names, once so many moves of the proof are played on the board after the try.
    pub fn drawings(&self, after: &Position, played: usize) -> Vec<Drawing> {
        let moves = &self.proof[..played.min(self.proof.len())];
        let board = moves.iter().fold(*after, |position, &mv| position.after(mv));
        match self.finding {
            Finding::Loses(loss) => marks_of_loss(loss, moves),
            Finding::CheckAnswered(parry) | Finding::GainsNothing(parry) | Finding::MateParried(parry)
                if played <= 1 =>
            {
                marks_of_parry(parry, after, played == 1)
            }
            Finding::Mated { .. } if board.is_checkmate() => marks_of_check(&board),
            Finding::Stalemate => marks_of_cage(&board),
            Finding::BreaksRule(Breach::NoCentrePawn) => {
                [Square::D4, Square::E4, Square::D5, Square::E5].map(|square| ring(square, Ink::Yellow)).into()
            }
            _ => Vec::new(),
        }
    }

    /// The marks for a picture that cannot move: the board after the try, with the reply as an arrow.
    pub fn still_drawings(&self, after: &Position) -> Vec<Drawing> {
        let mut drawings = self.drawings(after, 0);
        if !self.told_proof().is_empty() {
            drawings.extend(self.drawings(after, 1).into_iter().filter(|drawing| !drawing.is_ring()));
        }
        drawings
    }
}

/// A ring follows the piece that is lost, or the pawn that is promoted, and stays where it is taken.
fn marks_of_loss(loss: Loss, moves: &[Move]) -> Vec<Drawing> {
    if let (LossKind::Fork(first, second), 1) = (loss.kind, moves.len()) {
        return vec![arrow(loss.reply.to, first.square, Ink::Red), arrow(loss.reply.to, second.square, Ink::Red)];
    }
    let mut square = loss.piece().square;
    for mv in moves {
        if mv.to == square {
            break;
        } else if mv.from == square {
            square = mv.to;
        }
    }
    match loss.kind {
        LossKind::Fork(first, _) if moves.is_empty() => vec![ring(first.square, Ink::Red), ring(square, Ink::Red)],
        LossKind::Fork(..) => moves.last().map(|mv| ring(mv.to, Ink::Red)).into_iter().collect(),
        _ => vec![ring(square, Ink::Red)],
    }
}

fn marks_of_parry(Parry { reply, kind }: Parry, after: &Position, is_played: bool) -> Vec<Drawing> {
    let NamedReply { by, to, .. } = reply;
    let mark = match kind {
        ParryKind::Takes(piece) => ring(piece.square, Ink::Red),
        ParryKind::Flees | ParryKind::BlocksCheck | ParryKind::StandsReady => ring(to, Ink::Blue),
        ParryKind::StepsAway | ParryKind::GetsAwayInTime => ring(to, Ink::Blue),
        ParryKind::Defends(piece) if is_played => arrow(to, piece.square, Ink::Blue),
        ParryKind::Guards(square) if is_played => arrow(to, square, Ink::Blue),
        ParryKind::Defends(Placed { square, .. }) | ParryKind::Guards(square) => ring(square, Ink::Blue),
        ParryKind::Blocks(piece) => ring(piece.square, Ink::Red),
        ParryKind::Attacks(piece) if is_played => arrow(to, piece.square, Ink::Red),
        ParryKind::Attacks(piece) => ring(piece.square, Ink::Red),
        ParryKind::MakesRoom if is_played && let Some(king) = after.king(after.turn()) => {
            arrow(king, by.square, Ink::Blue)
        }
        ParryKind::Checks if is_played && let Some(king) = after.king(!after.turn()) => ring(king, Ink::Red),
        ParryKind::MakesRoom | ParryKind::Checks | ParryKind::HasTime => return Vec::new(),
    };
    vec![mark]
}

fn marks_of_check(board: &Position) -> Vec<Drawing> {
    let Some(king) = board.king(board.turn()) else { return Vec::new() };
    board.checkers(board.turn()).iter().map(|checker| arrow(checker, king, Ink::Red)).collect()
}

/// A ring on each empty square beside a king that cannot move.
fn marks_of_cage(board: &Position) -> Vec<Drawing> {
    let Some(king) = board.king(board.turn()) else { return Vec::new() };
    (attacks::king(king) - board.occupied()).iter().map(|square| ring(square, Ink::Red)).collect()
}
