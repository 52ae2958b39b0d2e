//! A lesson's page as an exercise. The question is its task, and the key is the judge's.

use std::sync::Arc;

use super::PageWords;
use super::exercise::{SheetAnswer, SheetExercise, either, listed};
use crate::game::{NodeId, Record};
use crate::notation::one_line;
use crate::rules::{Position, Square, SquareSet};
use crate::teach::lesson::{Attempt, Exercise, Page, Query, Task, TaskFault, page};
use crate::text::lesson::prompt;
use crate::text::moves::named_line;
use crate::text::{self, Reason, pattern, say, sentences};

/// The exercise of a page, or `None` if it has nothing to get right.
pub fn of_task(record: &Arc<Record>, words: PageWords) -> Option<SheetExercise> {
    let page = Page::of(record);
    let is_by_words = matches!(page.task, Task::Squares(_));
    let start = page.start;
    let task = page.task.clone();
    let mut exercise = bare(record, page)?;
    exercise.board.last_move = record.mv(start).or(exercise.board.last_move);
    if words == PageWords::Printed {
        exercise.board.drawings = record.notes(start).drawings.clone();
        // The ring itself is printed, as the words say.
        if is_by_words {
            exercise.board.selected = None;
        }
    }
    if let Some(query @ Query::Written(mv)) = page::query(record) {
        // The move to read would be lost among other words, and its two squares have an order.
        exercise.heading = pattern::question(query, record.start())?;
        exercise.answer.words = format!("{} → {}", mv.from, mv.to);
    } else if let Some(query @ (Query::Over | Query::Threat(_))) = page::query(record) {
        // The question is long, and says all.
        exercise.heading = pattern::question(query, record.start())?;
        exercise.mover = Some(record.start().turn());
        if let Ok(Some(Exercise::Pick(question))) = Exercise::of(record, &task, start) {
            exercise.answer.words = pattern::upshot(&question)?;
            exercise.answer.arrows.extend(question.meant_move());
        }
    } else if words == PageWords::Printed || is_by_words {
        exercise.heading = sentences([one_line(&page::words(record, start)), exercise.heading]);
    }
    Some(exercise)
}

fn bare(record: &Arc<Record>, page: Page) -> Option<SheetExercise> {
    let position = *page.position();
    let heading = prompt(&page.task, page.position());
    let told = |fault: TaskFault| {
        let words = say!("key-no-answer", reason = fault.message());
        SheetExercise::to_move(position, SheetAnswer { words, ..SheetAnswer::default() })
    };
    Some(match page.task {
        Task::Show | Task::Play(_) => return None,
        Task::Moves(from) if let Some(mover) = position.placed_at(from) => {
            SheetExercise { heading: say!("heading-moves", piece = mover), ..SheetExercise::moves(position, mover) }
        }
        Task::Squares(squares) => of_squares(record, squares, heading),
        _ => {
            let attempt = Attempt::start(record.clone(), page.task, page.start);
            let mut exercise = attempt.clone().and_then(|attempt| of_moves(&attempt)).unwrap_or_else(told);
            exercise.heading = heading;
            exercise.answer.attempt = attempt.ok();
            exercise
        }
    })
}

/// An exercise to find squares. Only the page's words say which are meant, and a ring elsewhere marks the piece
/// that they are about.
fn of_squares(record: &Record, rings: SquareSet, prompt: String) -> SheetExercise {
    let words = say!("key-squares", squares = rings.len(), list = rings.names().join(" "));
    let mut exercise = SheetExercise::to_move(*record.start(), SheetAnswer { rings, words, ..SheetAnswer::default() });
    exercise.heading = prompt;
    exercise.mover = None;
    let mut drawings = record.notes(NodeId::ROOT).drawings.iter();
    exercise.board.selected = drawings.find(|it| it.is_ring() && !rings.contains(it.to)).map(|ring| ring.to);
    exercise
}

fn of_moves(attempt: &Attempt) -> Result<SheetExercise, TaskFault> {
    let position: Position = attempt.position;
    let line = attempt.solution()?;
    let arrows = attempt.right.clone();
    let naming = attempt.naming();
    let example = || named_line(naming, &position, line.iter().copied().map(Some));
    let list = either(naming, &position, &arrows).unwrap_or_default();
    let words = match attempt.task {
        Task::Stars(stars) => {
            let stops: Vec<Square> = line.iter().map(|mv| mv.to).collect();
            let words =
                say!("key-route", moves = stops.len(), list = text::listed(stops.iter().map(Square::to_string)));
            let mut exercise =
                SheetExercise::to_move(position, SheetAnswer { arrows: line, stops, words, ..SheetAnswer::default() });
            exercise.board.stars = stars;
            exercise.blank = say!("blank-moves");
            return Ok(exercise);
        }
        Task::Escape => {
            return Ok(SheetExercise { blank: say!("blank-answer"), ..SheetExercise::escape(naming, position) });
        }
        Task::Mate(1) => return Ok(SheetExercise::mate(naming, position)),
        Task::Mate(moves) => say!("key-forced-mate", list = list, moves = moves, line = example()),
        Task::Line if arrows.len() == 1 => example(),
        Task::Line => say!("key-line", list = list, line = example()),
        _ => listed(naming, &position, &arrows),
    };
    Ok(SheetExercise::to_move(position, SheetAnswer { arrows, words, ..SheetAnswer::default() }))
}
