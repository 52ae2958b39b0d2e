//! Which skills a task uses. It looks at the solution, and makes no search.

pub(super) mod defences;
pub(super) mod endings;
pub(super) mod mates;
pub(super) mod tactics;

use super::Skill;
use super::ply::Ply;
use crate::rules::{Placed, Position, Role, Square};
use crate::teach::exchange::balance_of;
use crate::teach::lesson::{Attempt, Exercise, Query, SquareQuestion, Task};
use crate::teach::puzzle::WayOut;

/// The main skill comes first. A task whose point cannot be told has none.
pub fn skills_of(exercise: &Exercise) -> Vec<Skill> {
    match exercise {
        Exercise::Pick(question) => of_question(question).into_iter().collect(),
        Exercise::Move(attempt) => of_attempt(attempt),
    }
}

fn of_question(question: &SquareQuestion) -> Option<Skill> {
    let position = &question.position;
    Some(match (question.mover(), question.query) {
        (Some(from), _) => of_moving(position, from)?,
        (_, Some(Query::Named(_))) => Skill::SquareNames,
        (_, Some(Query::Prey(from))) if position.by_role(Role::King).is_empty() => of_moving(position, from)?,
        (_, Some(Query::Prey(_))) => Skill::Prey,
        (_, Some(Query::Attackers(target))) if position.role_at(target) == Some(Role::King) => Skill::Check,
        (_, Some(Query::Attackers(_) | Query::Attacked(_))) => Skill::Attackers,
        (_, Some(Query::Defenders(_) | Query::Undefended(_))) => Skill::Defenders,
        (_, Some(Query::InDanger(_))) => Skill::SeeThreat,
        (_, Some(Query::Pinned(_))) => Skill::Pin,
        (_, Some(Query::Passed)) => return None,
        (_, Some(Query::Aims { .. })) => Skill::Aim,
        (_, Some(Query::Movable)) => Skill::AvoidStalemate,
        (_, Some(Query::Written(_))) => Skill::ReadMoves,
        (_, Some(Query::Safe(from))) => of_moving(position, from)?,
        (_, Some(Query::Over)) if position.is_check() => Skill::MateInOne,
        (_, Some(Query::Over)) => Skill::AvoidStalemate,
        (_, Some(Query::Threat(mv))) if position.with_turn(!position.turn()).after(mv).is_checkmate() => {
            Skill::StopMate
        }
        (_, Some(Query::Threat(_))) => Skill::SeeThreat,
        (_, None) if position.occupied().is_empty() => Skill::SquareNames,
        (_, None) => return None,
    })
}

fn of_moving(position: &Position, from: Square) -> Option<Skill> {
    let piece = position.piece_at(from)?;
    Some(match piece.role {
        Role::King if (position.castling_rooks() & position.side(piece.color)).any() => Skill::Castling,
        Role::Pawn if position.en_passant_square().is_some() => Skill::EnPassant,
        role => Skill::of_moving(role),
    })
}

fn of_attempt(attempt: &Attempt) -> Vec<Skill> {
    let position = &attempt.position;
    let line = Ply::of_attempt(attempt);
    let Some(first) = line.first() else { return Vec::new() };
    let moving = Skill::of_moving(first.mover.piece.role);
    match attempt.task {
        Task::Stars(_) => vec![moving, Skill::StarRoute],
        Task::Capture if position.is_en_passant(first.mv) => vec![Skill::EnPassant],
        Task::Capture if position.by_role(Role::King).has_several() => vec![Skill::Capture],
        Task::Capture => vec![moving],
        Task::Check => vec![Skill::Check],
        Task::Escape => vec![way_out(first)],
        Task::Mate(moves) => of_line(&line, Some(moves), attempt.just_lost()),
        _ => of_line(&line, None, attempt.just_lost()),
    }
}

fn way_out(ply: &Ply) -> Skill {
    match WayOut::of(&ply.before, ply.mv) {
        WayOut::Flee => Skill::FleeCheck,
        WayOut::Block => Skill::BlockCheck,
        WayOut::Capture => Skill::TakeChecker,
    }
}

/// The skills of a solution. It is a mate in `mate_in` moves if that is given, even where the line stops short of it.
pub(super) fn of_line(line: &[Ply], mate_in: Option<usize>, just_lost: Option<Placed>) -> Vec<Skill> {
    let (Some(first), Some(last)) = (line.first(), line.last()) else { return Vec::new() };
    let ends_in_mate = last.after.is_checkmate() && last.side() == first.side();
    let mut skills = Vec::new();
    if let Some(moves) = ends_in_mate.then(|| line.len().div_ceil(2)).or(mate_in) {
        skills.extend(mates::of(line, moves));
        skills.extend(tactics::in_mate(line, just_lost));
    } else if let Some(skill) = endings::of(line) {
        skills.push(skill);
    } else {
        // An answer of one move may have its point in the next.
        let has_more_to_it = line.len() == 1 && balance_of(&first.before, first.mv) <= 0 && first.surely_gains(2);
        let longer = first.followed_up().filter(|_| has_more_to_it);
        skills.extend(tactics::of(longer.as_deref().unwrap_or(line), just_lost));
        if skills.is_empty() {
            skills.extend(if first.before.is_check() { Some(way_out(first)) } else { defences::of(first) });
        }
    }
    for ply in line.iter().step_by(2) {
        let special = [
            (ply.mv.promotion.is_some(), Skill::Promotion),
            (ply.before.is_en_passant(ply.mv), Skill::EnPassant),
            (ply.before.castling_wing(ply.mv).is_some(), Skill::Castling),
        ];
        for (is_played, skill) in special {
            if is_played && !skills.contains(&skill) {
                skills.push(skill);
            }
        }
    }
    skills
}
