//! Thinking on another thread, so that the window stays live.

use std::sync::mpsc::{self, Sender};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{io, thread};

use super::budget::{Budget, StopSignal};
use super::history::PositionHistory;
use super::outside::{Engines, GRACE};
use super::skill::Skill;
use super::{Computer, EngineError, MoveRequest};
use crate::rules::Move;

/// Answers one request at a time. No method waits for the thinking. Dropping it waits until no outside engine is left.
#[derive(Default)]
pub struct Thinker {
    worker: Mutex<Option<Worker>>,
    /// Dismissed threads, which may still be ending their engines.
    leaving: Mutex<Vec<thread::JoinHandle<()>>>,
}

impl Thinker {
    /// Cancels any earlier request, and calls `reply` on another thread.
    ///
    /// A reply that is already on its way cannot be called back, so the caller must know a stale one when it sees it.
    pub fn think(&self, request: MoveRequest, reply: impl FnOnce(Result<Move, EngineError>) + Send + 'static) {
        let mut slot = self.worker();
        match slot.take().filter(Worker::is_alive).map_or_else(Worker::start, Ok) {
            Ok(worker) => slot.insert(worker).assign(request, Box::new(reply)),
            Err(error) => {
                drop(slot);
                reply(Err(EngineError::NoThread { reason: error.kind().to_string() }));
            }
        }
    }

    /// Cancels the request, which then gets no reply.
    pub fn stop(&self) {
        if let Some(worker) = &*self.worker() {
            worker.stop.raise();
        }
    }

    /// Cancels the request, and ends any outside engine.
    pub fn dismiss(&self) {
        let mut leaving = self.leaving.lock().unwrap_or_else(PoisonError::into_inner);
        leaving.retain(|thread| !thread.is_finished());
        if let Some(Worker { thread, stop, .. }) = self.worker().take() {
            stop.raise();
            leaving.push(thread);
        }
    }

    fn worker(&self) -> MutexGuard<'_, Option<Worker>> {
        self.worker.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

type MoveReply = Box<dyn FnOnce(Result<Move, EngineError>) + Send>;

struct PendingMove {
    request: MoveRequest,
    budget: Budget,
    reply: MoveReply,
}

/// The thinking thread, which ends when no more jobs can come.
struct Worker {
    thread: thread::JoinHandle<()>,
    jobs: Sender<PendingMove>,
    /// The signal that stops the latest job. All earlier ones have been stopped.
    stop: StopSignal,
}

impl Worker {
    fn start() -> io::Result<Worker> {
        let (jobs, inbox) = mpsc::channel::<PendingMove>();
        let mut engines = Engines::new(GRACE);
        let thread = thread::Builder::new().name("thinker".into()).spawn(move || {
            // The window comes first.
            crate::system::lower_threads_priority();
            for job in inbox.iter().filter(|job| !job.budget.stop.is_raised()) {
                let answer = answer(&job.request, &job.budget, &mut engines);
                if !job.budget.stop.is_raised() {
                    (job.reply)(answer);
                }
            }
        })?;
        Ok(Worker { thread, jobs, stop: StopSignal::default() })
    }

    fn is_alive(&self) -> bool {
        !self.thread.is_finished()
    }

    fn assign(&mut self, request: MoveRequest, reply: MoveReply) {
        std::mem::take(&mut self.stop).raise();
        let budget = Budget::for_class(request.time, self.stop.clone());
        let _ = self.jobs.send(PendingMove { request, budget, reply });
    }
}

impl Drop for Thinker {
    fn drop(&mut self) {
        self.dismiss();
        let leaving = self.leaving.get_mut().unwrap_or_else(PoisonError::into_inner);
        for thread in leaving.drain(..) {
            let _ = thread.join();
        }
    }
}

/// The move of one of our own players, thought out on this thread.
pub fn own_move(request: &MoveRequest) -> Option<Move> {
    answer(request, &Budget::for_class(request.time, StopSignal::default()), &mut Engines::new(GRACE)).ok()
}

pub(super) fn answer(request: &MoveRequest, budget: &Budget, engines: &mut Engines) -> Result<Move, EngineError> {
    let history = PositionHistory::replay(request.start, &request.line).ok_or(EngineError::BrokenGame)?;
    let skill = match &request.computer {
        _ if !history.position.has_legal_move() => return Err(EngineError::NoMove),
        Computer::Uci(program) => return engines.ask(program, request, &history.position, budget),
        Computer::Random => Skill::RANDOM,
        Computer::Level(level) => Skill::of(*level),
    };
    skill.choose(&history, request.seed, budget.clone(), |_| {}).ok_or(EngineError::NoMove)
}
