//! One try at a task that needs no page: whether it does what is asked, and the judge's word where that takes a search.

use super::{Task, TaskFault, stars};
use crate::notation::MoveError;
use crate::rules::Placed;
use crate::rules::{Move, Position, Refusal, Square, SquareSet};
use crate::teach::exchange::taker_of;
use crate::teach::judge::{Finding, Verdict};
use crate::teach::judge::{in_mate_task, without_check};
use crate::teach::puzzle::WayOut;

/// Judges a move as a person types it, or a square where the task is to point. It gives the verdict's points too.
pub fn judge(
    position: &Position,
    task: &Task,
    answer: &str,
    read: fn(&Position, &str) -> Result<Move, MoveError>,
) -> Result<(Verdict, i32), TaskFault> {
    let square = answer.trim().to_ascii_lowercase().parse::<Square>();
    let (position, played) = match (task, square) {
        (Task::Show | Task::Line | Task::Play(_), _) => return Err(TaskFault::NeedsPage),
        (Task::Escape, _) if !position.is_check() => return Err(TaskFault::NoRightAnswer),
        (Task::Squares(_) | Task::Moves(_), Ok(square)) => return Ok((judge_square(position, task, square).into(), 0)),
        (Task::Squares(_), Err(_)) => return Ok((Finding::NotASquare.into(), 0)),
        (&Task::Moves(from), Err(_)) => (position.with_turn_of(from), read(&position.with_turn_of(from), answer)),
        _ => (*position, read(position, answer)),
    };
    match played {
        Ok(mv) => {
            let verdict = judge_move(&position, task, mv)?;
            let points = verdict.points(&position, mv);
            Ok((verdict, points))
        }
        Err(error) => Ok((Finding::Unplayable(error).into(), 0)),
    }
}

pub(super) fn judge_square(position: &Position, task: &Task, square: Square) -> Finding {
    match *task {
        Task::Moves(from) => match (position.with_turn_of(from).refusal(from, square), position.placed_at(from)) {
            (None, Some(mover)) => Finding::MayGo { mover, to: square },
            (refusal, _) => Finding::Unplayable(refusal.unwrap_or(Refusal::NoPiece { square: from }).into()),
        },
        Task::Squares(right) if right.contains(square) => Finding::RightSquare(square),
        Task::Squares(right) => unlike(position, right, square).unwrap_or(Finding::WrongSquare(square)),
        _ => Finding::WrongSquare(square),
    }
}

/// What the pieces on the right squares have in common, and a piece of their colour on this one lacks.
fn unlike(position: &Position, right: SquareSet, square: Square) -> Option<Finding> {
    let piece = position.placed_at(square)?;
    let color = piece.piece.color;
    let side = position.side(piece.piece.color);
    let on = |square| position.attackers(square, color, position.occupied());
    let mut targets = position.side(!color).iter().filter(|&target| on(target) == right);
    let target = targets.next().filter(|_| targets.next().is_none()).and_then(|square| position.placed_at(square));
    let are_loose = (right - side).is_empty() && right.iter().all(|square| on(square).is_empty());
    match (target, position.nearest(square, on(square)).filter(|_| are_loose)) {
        (Some(target), None) => Some(Finding::DoesNotAttack { piece, target }),
        (None, Some(defender)) => Some(Finding::Defended { piece, defender }),
        // Either may be the question.
        _ => None,
    }
}

pub(super) fn judge_move(position: &Position, task: &Task, mv: Move) -> Result<Verdict, TaskFault> {
    let after = position.after(mv);
    let mover = position.placed_at(mv.from).ok_or(TaskFault::NoRightAnswer)?;
    let checker = after.checkers(after.turn()).first().and_then(|square| after.placed_at(square));
    let finding = match (task, position.victim(mv), checker) {
        (&Task::Moves(from), ..) if from == mv.from => Finding::MayGo { mover, to: mv.to },
        (&Task::Moves(from), ..) => position
            .placed_at(from)
            .map_or(Finding::Unplayable(Refusal::NoPiece { square: from }.into()), Finding::OtherPiece),
        (&Task::Stars(squares), ..) => stars::judge_step(position, &stars::shortest(position, squares)?, mv),
        (Task::Escape, ..) => Finding::Escapes(WayOut::of(position, mv)),
        (Task::Capture, Some(victim), _) => Finding::Takes { mover, victim },
        (Task::Capture, None, _) => Finding::TakesNothing(mv.to),
        _ if after.is_checkmate() => Finding::Checkmate,
        (Task::Check, _, Some(checker)) => Finding::GivesCheck { checker },
        _ if !after.has_legal_move() && after.king(after.turn()).is_some() => Finding::Stalemate,
        (&Task::Mate(moves), ..) => return Ok(in_mate_task(position, mv, moves)?),
        _ => return Ok(without_check(position, mv)),
    };
    let is_done = matches!(finding, Finding::Escapes(_) | Finding::Takes { .. } | Finding::GivesCheck { .. });
    Ok(Verdict { danger: danger(position, mv).filter(|_| is_done), ..finding.into() })
}

/// The piece that has moved and one that can take it, if that costs more than the move has won.
fn danger(position: &Position, mv: Move) -> Option<(Placed, Placed)> {
    let after = position.after(mv);
    let piece = after.placed_at(mv.to)?;
    let won = position.victim(mv).map_or(0, |victim| victim.piece.role.points());
    let taker = taker_of(&after, mv.to)?;
    let is_taken_back = after.attackers(mv.to, position.turn(), after.occupied() - taker.square).any();
    let back = if is_taken_back { taker.piece.role.points() } else { 0 };
    (piece.piece.role.points() > won + back).then_some((piece, taker))
}
