//! The few threads that all searches share. They start with the first search, and sleep when there is none.

use std::panic::{self, AssertUnwindSafe};
use std::sync::LazyLock;
use std::thread;

use super::job::Work;

/// One more than a school's computer has cores, so that two long searches do not hold up a short one.
pub(super) const THREADS: usize = 3;

static QUEUE: LazyLock<async_channel::Sender<Work>> = LazyLock::new(|| {
    let (queue, waiting) = async_channel::unbounded();
    for _ in 0..THREADS {
        let waiting = waiting.clone();
        // If the system has no thread to spare, those that it has given will do.
        let _ = thread::Builder::new().name("search".into()).spawn(move || serve(&waiting));
    }
    queue
});

/// Runs the work when its turn comes.
pub fn run_on_pool(work: Work) {
    let _ = QUEUE.try_send(work);
}

fn serve(waiting: &async_channel::Receiver<Work>) {
    while let Ok(work) = waiting.recv_blocking() {
        // A panic has been printed by now, and must not cost the pool a thread.
        let _ = panic::catch_unwind(AssertUnwindSafe(|| work.run()));
    }
}
