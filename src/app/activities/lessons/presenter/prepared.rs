//! What a page asks. Finding that out may take a search, so it is done on another thread.

use std::sync::Arc;

use crate::game::{NodeId, Record};
use crate::rules::SquareSet;
use crate::teach::lesson::{Attempt, Page, Task, TaskFault};
use crate::text::lesson::line_names;
use crate::text::{Reason, practice};

pub struct Prepared {
    pub start: NodeId,
    pub task: Task,
    pub work: Work,
    /// Why it is only shown, though it names a task.
    pub trouble: Option<String>,
}

pub enum Work {
    Watch,
    Point(SquareSet),
    /// With one whole solution, for the teacher.
    Solve(Box<Attempt>, String),
}

impl Prepared {
    pub fn of(record: &Arc<Record>) -> Prepared {
        let Page { task, unknown, start, .. } = Page::of(record);
        let prepared = Prepared::for_task(record, task, start);
        Prepared { trouble: unknown.map(|unknown| unknown.say()).or(prepared.trouble), ..prepared }
    }

    pub fn for_task(record: &Arc<Record>, task: Task, start: NodeId) -> Prepared {
        match work(record, &task, start) {
            _ if let Task::Play(game) = task
                && !game.suits_page(record.start()) =>
            {
                Prepared { start, task: Task::Show, work: Work::Watch, trouble: Some(practice::unsuited(game)) }
            }
            Ok(work) => Prepared { start, task, work, trouble: None },
            Err(fault) => Prepared { start, task: Task::Show, work: Work::Watch, trouble: Some(fault.say()) },
        }
    }
}

fn work(record: &Arc<Record>, task: &Task, start: NodeId) -> Result<Work, TaskFault> {
    let position = record.position(start);
    match *task {
        Task::Show | Task::Play(_) => Ok(Work::Watch),
        Task::Squares(squares) => Ok(Work::Point(squares)),
        Task::Moves(from) => Some(position.destinations(from))
            .filter(|squares| squares.any())
            .map(Work::Point)
            .ok_or(TaskFault::NoRightAnswer),
        _ => {
            let attempt = Attempt::start(record.clone(), task.clone(), start)?;
            let solution = line_names(position, &attempt.solution()?);
            Ok(Work::Solve(Box::new(attempt), solution))
        }
    }
}
