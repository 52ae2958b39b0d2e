//! Having pupils' moves judged, and the computer's found, without holding up the room.

use crate::rules::Move;
use crate::teach::lesson::{Attempt, TaskFault, Try};
use crate::work::{Bell, Job, Work};

/// A move that is with the judge. Dropping it stops the search.
pub type Judging = Job<Result<Try, TaskFault>>;

/// Collects the work that the room's owner must have run.
pub struct Judges {
    bell: Bell,
    work: Vec<Work>,
}

impl Judges {
    /// The bell rings when a verdict has come.
    pub fn new(bell: Bell) -> Judges {
        Judges { bell, work: Vec::new() }
    }

    pub fn ask(&mut self, attempt: Box<Attempt>, mv: Move) -> Judging {
        self.start(move || attempt.try_move(mv))
    }

    pub fn start<T: Send + 'static>(&mut self, search: impl FnOnce() -> T + Send + 'static) -> Job<T> {
        let (job, work) = Job::new(&self.bell, move |_| search());
        self.work.push(work);
        job
    }

    pub fn take_work(&mut self) -> Vec<Work> {
        std::mem::take(&mut self.work)
    }
}
