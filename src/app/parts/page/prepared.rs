//! What a page asks. Finding that out may take a search, so it is done on another thread.

use std::sync::Arc;

use crate::game::{NodeId, Record};
use crate::rules::Move;
use crate::teach::lesson::{Exercise, Page, Task, TaskFault};
use crate::text::{Reason, practice};

pub struct Prepared {
    pub start: NodeId,
    pub task: Task,
    /// `None` if the page is only shown or played.
    pub exercise: Option<Exercise>,
    /// One whole solution, for the teacher.
    pub solution: Vec<Move>,
    /// Why it is only shown, though it names a task.
    pub trouble: Option<String>,
}

impl Prepared {
    pub fn of(record: &Arc<Record>) -> Prepared {
        let Page { task, unknown, start, .. } = Page::of(record);
        match unknown {
            Some(unknown) => Prepared::only_shown(start, unknown.say()),
            None => Prepared::for_task(record, task, start),
        }
    }

    pub fn for_task(record: &Arc<Record>, task: Task, start: NodeId) -> Prepared {
        if let Task::Play(game) = task
            && !game.suits_page(record.start())
        {
            return Prepared::only_shown(start, practice::unsuited(game));
        }
        Prepared::posed(record, task, start).unwrap_or_else(|fault| Prepared::only_shown(start, fault.say()))
    }

    fn posed(record: &Arc<Record>, task: Task, start: NodeId) -> Result<Prepared, TaskFault> {
        let exercise = Exercise::of(record, &task, start)?;
        let solution = match &exercise {
            Some(Exercise::Move(attempt)) => attempt.solution()?,
            Some(Exercise::Pick(_)) | None => Vec::new(),
        };
        Ok(Prepared { start, task, exercise, solution, trouble: None })
    }

    fn only_shown(start: NodeId, trouble: String) -> Prepared {
        Prepared { start, task: Task::Show, exercise: None, solution: Vec::new(), trouble: Some(trouble) }
    }
}
