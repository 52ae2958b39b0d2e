//! Whether one try is right, and the fact on the board that shows why.

use super::{Finding, Task, TaskFault, Verdict, stars};
use crate::notation::MoveError;
use crate::rules::{Move, Placed, Position, Refusal, Role, Square, SquareSet};
use crate::teach::harm::{Harm, HarmKind};
use crate::teach::mate::{LONGEST, Search};
use crate::teach::puzzle::{WayOut, mates};

/// `answer` is a move as a person types it, or a square where the task is to point.
pub fn judge(
    position: &Position,
    task: &Task,
    answer: &str,
    read: fn(&Position, &str) -> Result<Move, MoveError>,
) -> Result<Verdict, TaskFault> {
    let square = answer.trim().to_ascii_lowercase().parse::<Square>();
    let (position, played) = match (task, square) {
        (Task::Show | Task::Line | Task::Play(_), _) => return Err(TaskFault::NeedsPage),
        (Task::Escape, _) if !position.is_check() => return Err(TaskFault::NoRightAnswer),
        (Task::Squares(_) | Task::Moves(_), Ok(square)) => return Ok(judge_square(position, task, square).into()),
        (Task::Squares(_), Err(_)) => return Ok(Finding::NotASquare.into()),
        (&Task::Moves(from), Err(_)) => (position.with_turn_of(from), read(&position.with_turn_of(from), answer)),
        _ => (*position, read(position, answer)),
    };
    match played {
        Ok(mv) => judge_move(&position, task, mv),
        Err(error) => Ok(Finding::Unplayable(error).into()),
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
        (&Task::Mate(moves), ..) => return judge_attack(position, mv, moves),
        _ => return Ok(punishment(position, mv, &after.legal_moves()).unwrap_or(Finding::NoCheck.into())),
    };
    Ok(finding.into())
}

/// Judges a move that neither mates nor stalemates, in a mate of so many moves.
fn judge_attack(position: &Position, mv: Move, moves: usize) -> Result<Verdict, TaskFault> {
    let after = position.after(mv);
    let mut search = Search::default();
    let mut refutations = Vec::new();
    for defence in after.legal_moves() {
        if search.attack(&after.after(defence), moves - 1)?.is_none() {
            refutations.push(defence);
        }
    }
    let by = |reply: Move, finding: &dyn Fn(Placed) -> Finding| {
        after.placed_at(reply.from).map(|defender| Verdict { finding: finding(defender), reply: Some(reply) })
    };
    // The plainest to see comes first: the largest capture, and then a step of the king.
    let points = |reply| after.victim(reply).map_or(0, |victim| victim.piece.role.points());
    refutations.sort_by_key(|&reply| (std::cmp::Reverse(points(reply)), after.role_at(reply.from) != Some(Role::King)));
    let Some(&plainest) = refutations.first() else {
        let verdict = search
            .best_defence(&after, moves - 1)?
            .and_then(|(moves, reply)| by(reply, &|defender| Finding::ForcesMate { defender, to: reply.to, moves }));
        return Ok(verdict.unwrap_or(Finding::NoCheck.into()));
    };
    // A pupil who has found a longer mate must hear so, but at a mate in one what matters is why this is none.
    if (2..LONGEST).contains(&moves) && search.is_lost(&after, moves)? {
        return Ok(Verdict { finding: Finding::SlowerMate { moves: moves + 1 }, reply: Some(plainest) });
    }
    let verdict = if after.is_check() {
        let way = WayOut::of(&after, plainest);
        let victim = after.victim(plainest);
        by(plainest, &|defender| Finding::CheckAnswered { way, defender, to: plainest.to, victim })
    } else {
        let quiet =
            |defender| if moves == 1 { Finding::NoCheck } else { Finding::MateDefended { defender, to: plainest.to } };
        punishment(position, mv, &refutations).or_else(|| by(plainest, &quiet))
    };
    Ok(verdict.unwrap_or(Finding::NoCheck.into()))
}

/// Of these replies, one that mates, or else the one that wins most for nothing.
fn punishment(position: &Position, mv: Move, replies: &[Move]) -> Option<Verdict> {
    let after = position.after(mv);
    if let Some(&reply) = replies.iter().find(|&&reply| after.after(reply).is_checkmate()) {
        return Some(Harm { kind: HarmKind::Mate(1), by: after.placed_at(reply.from)?, reply }.into());
    }
    let has_gained = position.victim(mv).is_some() || mv.promotion.is_some();
    let is_free = |reply: Move| {
        let next = after.after(reply);
        // A capture elsewhere may make up for it, and then the words would be untrue.
        next.legal_moves().into_iter().all(|answer| next.victim(answer).is_none()) && mates(&next).is_empty()
    };
    let captures = replies.iter().filter_map(|&reply| Some((reply, after.victim(reply)?)));
    let (reply, victim) = captures
        .filter(|&(reply, _)| !has_gained && is_free(reply))
        .max_by_key(|(_, victim)| victim.piece.role.points())?;
    Some(Harm { kind: HarmKind::ForNothing(victim), by: after.placed_at(reply.from)?, reply }.into())
}
