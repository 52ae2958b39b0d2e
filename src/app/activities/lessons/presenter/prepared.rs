//! What a page asks. Finding that out may take a search, so it is done on another thread.

use std::sync::Arc;

use crate::game::{NodeId, Record};
use crate::teach::lesson::{Attempt, Exercise, Page, SquareQuestion, Task, TaskFault};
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
    Point(Box<SquareQuestion>),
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
    Ok(match Exercise::of(record, task, start)? {
        None => Work::Watch,
        Some(Exercise::Pick(question)) => Work::Point(Box::new(question)),
        Some(Exercise::Move(attempt)) => {
            let solution = line_names(&attempt.position, &attempt.solution()?);
            Work::Solve(Box::new(attempt), solution)
        }
    })
}
