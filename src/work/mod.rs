//! Work on other threads: jobs that stop when they are dropped, the pool that runs them, and the way back for answers.

mod job;
mod memo;
mod pool;
mod reply;
#[cfg(test)]
mod tests;

pub use job::{Job, Progress, Work, stop_if_dropped};
pub use memo::Memo;
pub use pool::run_on_pool;
pub use reply::{Bell, Inbox, Reply};
