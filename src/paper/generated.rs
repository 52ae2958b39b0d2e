//! The order of a generated worksheet: every piece takes its turn, and easy comes before hard.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::exercise::SheetExercise;
use super::task::of_task;
use super::{PageWords, PrintError, SheetKind};
use crate::rules::{Color, Role};
use crate::teach::lesson::MoveNaming;
use crate::teach::lesson::writing;
use crate::teach::lesson::{Query, Task, page};
use crate::teach::skills::{Asked, Commission, Fresh, Skill, TaskLevel, compose_all};
use crate::text::say;
use crate::text::skill::{Wording, page_of};

/// The order in which children usually meet the pieces.
const ROLES: [Role; 6] = [Role::Rook, Role::Bishop, Role::Queen, Role::Knight, Role::King, Role::Pawn];
const WAYS_OUT: [Skill; 3] = [Skill::FleeCheck, Skill::BlockCheck, Skill::TakeChecker];
/// Where no level is asked for, it changes after so many exercises.
const ROUND: usize = 6;

fn commission(kind: SheetKind, level: Option<TaskLevel>, index: usize) -> Commission {
    let gentle = if index < ROUND { TaskLevel::Bare } else { TaskLevel::Busy };
    let climbing = TaskLevel::ALL[index % ROUND * TaskLevel::ALL.len() / ROUND];
    let (skill, usual) = match kind {
        SheetKind::Moves => (Skill::of_moving(ROLES[index % ROLES.len()]), gentle),
        SheetKind::Captures => (Skill::Prey, gentle),
        SheetKind::Routes => (Skill::StarRoute, climbing),
        SheetKind::Escape => (WAYS_OUT[index % WAYS_OUT.len()], gentle),
        SheetKind::Mate => (Skill::MateInOne, gentle),
        SheetKind::Skill(skill) => (skill, climbing),
    };
    Commission { skill, level: level.unwrap_or(usual) }
}

/// A longer worksheet of the same seed starts with the exercises of a shorter one.
pub fn exercises(
    (kind, level): (SheetKind, Option<TaskLevel>),
    count: usize,
    seed: u64,
    mut after_each: impl FnMut() -> Result<(), PrintError>,
) -> Result<Vec<SheetExercise>, PrintError> {
    let commissions = Vec::from_iter((0..count).map(|index| commission(kind, level, index)));
    let progress = |_| if after_each().is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) };
    let tasks = compose_all(&commissions, seed, progress).ok_or(PrintError::Cancelled)?;
    Ok(tasks.into_iter().filter_map(|fresh| exercise(kind, fresh)).collect())
}

/// The first kinds have their question at the top of the sheet, where most of them speak of White.
fn exercise(kind: SheetKind, fresh: Fresh) -> Option<SheetExercise> {
    let is_for_either_side = matches!(kind, SheetKind::Moves | SheetKind::Skill(_));
    let fresh = if is_for_either_side { fresh } else { fresh.solved_by(Color::White) };
    let position = fresh.position;
    match (kind, &fresh.asked) {
        (SheetKind::Moves, &Asked::Task(Task::Moves(from), _)) => {
            Some(SheetExercise::moves(position, position.placed_at(from)?))
        }
        (SheetKind::Captures, &Asked::Query(Query::Prey(from))) => {
            Some(SheetExercise::captures(position, position.placed_at(from)?))
        }
        (SheetKind::Routes, _) => {
            let walker = position.side(Color::White).first()?;
            let mut exercise = of_fresh(&fresh, Wording::Plain, MoveNaming::Notation)?;
            exercise.heading = say!("piece-title", piece = position.role_at(walker)?);
            exercise.board.selected = Some(walker);
            Some(SheetExercise { mover: None, title: None, ..exercise })
        }
        (SheetKind::Escape, _) => Some(SheetExercise::escape(MoveNaming::Notation, position)),
        (SheetKind::Mate, _) => Some(SheetExercise::mate(MoveNaming::Notation, position)),
        _ => of_fresh(&fresh, Wording::Plain, fresh.commission.skill.move_naming()),
    }
}

pub fn of_fresh(fresh: &Fresh, wording: Wording, naming: MoveNaming) -> Option<SheetExercise> {
    let mut record = page_of(fresh, wording);
    writing::set_move_naming(&mut record, naming);
    let record = Arc::new(record);
    let mut exercise = of_task(&record, PageWords::Printed)?;
    if exercise.board.last_move.is_some() {
        exercise.heading = say!("paper-last-move", heading = exercise.heading);
    }
    Some(SheetExercise { title: page::title(&record), ..exercise })
}
