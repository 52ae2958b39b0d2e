//! Long work on another thread, with progress. Dropping a job cancels it.

use std::any::Any;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::app::context::{Context, Generation};
use crate::app::effect::Effect;
use crate::app::event::{Event, Letter};

const BETWEEN_REPORTS: Duration = Duration::from_millis(100);

/// Hears a share from 0 to 1, and says whether to go on.
pub type Progress<'a> = &'a mut dyn FnMut(f32) -> ControlFlow<()>;

pub struct Job {
    /// The worker holds it weakly, and so knows when no one waits for it.
    generation: Arc<Generation>,
    /// `None` until the first report, so that short work shows no progress at all.
    pub progress: Option<f32>,
}

struct Advanced(Generation, f32);

struct Finished<T>(Generation, T);

impl Job {
    pub fn start<T: Any + Send>(cx: &mut Context, work: impl FnOnce(Progress) -> T + Send + 'static) -> Job {
        let generation = cx.next_generation();
        let job = Job { generation: Arc::new(generation), progress: None };
        let owner = Arc::downgrade(&job.generation);
        cx.effects.push(Effect::Work(Box::new(move |post| {
            let mut last_report = Instant::now();
            let result = work(&mut |share| {
                if last_report.elapsed() > BETWEEN_REPORTS {
                    last_report = Instant::now();
                    post(Event::letter(Advanced(generation, share)));
                }
                if owner.strong_count() == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            });
            post(Event::letter(Finished(generation, result)));
        })));
        job
    }

    /// The work's result, if the letter holds it.
    pub fn receive<T: Any>(&mut self, letter: &mut Letter) -> Option<T> {
        if let Some(Advanced(_, share)) = letter.take_if(|news: &Advanced| news.0 == *self.generation) {
            self.progress = Some(share);
        }
        letter.take_if(|news: &Finished<T>| news.0 == *self.generation).map(|news| news.1)
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use rand::SeedableRng;

    use super::*;
    use crate::app::steps::NEXT;

    #[test]
    fn long_work_tells_its_progress_and_stops_once_no_one_waits_for_it() {
        let mut cx =
            Context::new(NEXT, Duration::ZERO, Default::default(), SeedableRng::seed_from_u64(1), Instant::now());
        let job = RefCell::new(Some(Job::start(&mut cx, |progress| while progress(0.5).is_continue() {})));
        let (Some(Effect::Work(work)), heard) = (cx.effects.pop(), RefCell::new(Vec::new())) else { panic!("no work") };
        work(&|event| {
            if let (Event::Letter(mut letter), Some(mut job)) = (event, job.take()) {
                heard.borrow_mut().push((job.receive::<()>(&mut letter), job.progress));
            }
        });
        assert_eq!(heard.take(), [(None, Some(0.5))]);
    }
}
