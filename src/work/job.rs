//! One piece of long work, and the handle that waits for its answer.

use std::cell::RefCell;
use std::ops::ControlFlow;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::time::{Duration, Instant};

use super::reply::{Bell, Inbox};

const BETWEEN_REPORTS: Duration = Duration::from_millis(100);

/// Hears a share from 0 to 1, and says whether to go on.
pub type Progress<'a> = &'a mut dyn FnMut(f32) -> ControlFlow<()>;

/// The share of a job that is done. The worker holds it weakly, and so knows when the job has been dropped.
type Share = Mutex<Option<f32>>;

/// Waits for the answer of some [`Work`]. Dropping it stops that work.
pub struct Job<T> {
    answer: Inbox<T>,
    share: Arc<Share>,
}

/// What a thread must run for a [`Job`] to get its answer.
pub struct Work {
    job: Weak<Share>,
    run: Box<dyn FnOnce() + Send>,
}

/// What a search unwinds with when its job has been dropped.
struct Dropped;

thread_local! {
    /// The job that this thread is working for.
    static CURRENT: RefCell<Option<Weak<Share>>> = const { RefCell::new(None) };
}

/// Ends the work of this thread at once, if its job has been dropped. Every search calls it now and then.
///
/// It unwinds, so a search needs no way to return "stopped", and half a result can never be taken for a whole one.
/// Outside a job it does nothing.
pub fn stop_if_dropped() {
    if CURRENT.with_borrow(|job| job.as_ref().is_some_and(|job| job.strong_count() == 0)) {
        panic::resume_unwind(Box::new(Dropped));
    }
}

impl<T: Send + 'static> Job<T> {
    /// The bell rings for the answer, and for progress.
    pub fn new(bell: &Bell, work: impl FnOnce(Progress) -> T + Send + 'static) -> (Job<T>, Work) {
        let job = Job { answer: Inbox::default(), share: Arc::default() };
        let reply = job.answer.reply(bell);
        let mut report = reporter(Arc::downgrade(&job.share), bell.clone());
        let run = Box::new(move || reply.send(work(&mut report)));
        let work = Work { job: Arc::downgrade(&job.share), run };
        (job, work)
    }

    /// The answer, once it has come.
    pub fn take(&self) -> Option<T> {
        self.answer.take()
    }

    /// The share that is done. It is `None` at first, so that short work shows no progress at all.
    pub fn progress(&self) -> Option<f32> {
        *self.share.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn reporter(job: Weak<Share>, bell: Bell) -> impl FnMut(f32) -> ControlFlow<()> {
    let mut last_report: Option<Instant> = None;
    move |done| {
        let Some(share) = job.upgrade() else { return ControlFlow::Break(()) };
        if last_report.get_or_insert_with(Instant::now).elapsed() > BETWEEN_REPORTS {
            last_report = Some(Instant::now());
            *share.lock().unwrap_or_else(PoisonError::into_inner) = Some(done);
            bell.ring();
        }
        ControlFlow::Continue(())
    }
}

impl Work {
    /// Runs it on this thread, unless its job has been dropped already.
    pub fn run(self) {
        if self.job.strong_count() == 0 {
            return;
        }
        CURRENT.set(Some(self.job));
        let ending = panic::catch_unwind(AssertUnwindSafe(self.run));
        CURRENT.set(None);
        if let Err(cause) = ending
            && !cause.is::<Dropped>()
        {
            panic::resume_unwind(cause);
        }
    }
}
