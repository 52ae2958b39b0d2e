//! A question that waits for its answer.

use std::sync::Arc;

use super::{Attempt, SquareQuestion, Task, TaskFault, page};
use crate::game::{NodeId, Record};
use crate::rules::Position;

#[derive(Clone, Debug, PartialEq)]
pub enum Exercise {
    Pick(SquareQuestion),
    Move(Attempt),
}

impl Exercise {
    /// `None` for a page that is only shown or played. It may search.
    pub fn of(record: &Arc<Record>, task: &Task, start: NodeId) -> Result<Option<Exercise>, TaskFault> {
        let position = *record.position(start);
        let question = match *task {
            Task::Show | Task::Play(_) => return Ok(None),
            Task::Squares(right) => SquareQuestion { position, task: task.clone(), query: page::query(record), right },
            Task::Moves(from) => SquareQuestion::moves_of(position, from),
            _ => return Ok(Some(Exercise::Move(Attempt::start(record.clone(), task.clone(), start)?))),
        };
        if question.right.any() { Ok(Some(Exercise::Pick(question))) } else { Err(TaskFault::NoRightAnswer) }
    }

    pub fn position(&self) -> &Position {
        match self {
            Exercise::Pick(question) => &question.position,
            Exercise::Move(attempt) => &attempt.position,
        }
    }

    /// The right squares, the author's line, or else the right moves, in words that no language changes.
    pub fn answer_text(&self) -> String {
        let names: Vec<String> = match self {
            Exercise::Pick(question) => question.right.names(),
            Exercise::Move(attempt) if attempt.task == Task::Line => {
                attempt.written_line().iter().map(ToString::to_string).collect()
            }
            Exercise::Move(attempt) => {
                let mut moves: Vec<String> = attempt.right.iter().map(ToString::to_string).collect();
                moves.sort();
                moves
            }
        };
        names.join(" ")
    }

    pub fn task(&self) -> &Task {
        match self {
            Exercise::Pick(question) => &question.task,
            Exercise::Move(attempt) => &attempt.task,
        }
    }
}
