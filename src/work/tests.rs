use std::collections::HashSet;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use super::*;

/// A bell, and where its rings can be waited for.
fn bell() -> (Bell, mpsc::Receiver<()>) {
    let (sender, rings) = mpsc::channel();
    (Bell::new(move || sender.send(()).unwrap_or_default()), rings)
}

#[test]
fn a_job_rings_when_its_answer_has_come() {
    let (bell, rings) = bell();
    let (job, work) = Job::new(&bell, |_| 64);
    assert_eq!(job.take(), None);
    work.run();
    assert_eq!((rings.try_recv(), job.take(), job.progress()), (Ok(()), Some(64), None));
}

#[test]
fn a_job_that_is_dropped_in_the_queue_never_starts() {
    let (job, work) = Job::<()>::new(&bell().0, |_| panic!("it started"));
    drop(job);
    work.run();
}

#[test]
fn long_work_tells_its_progress_and_hears_when_nobody_waits() {
    let (bell, rings) = bell();
    let (job, work) = Job::new(&bell, |progress| while progress(0.5).is_continue() {});
    let worker = thread::spawn(|| work.run());
    rings.recv().unwrap();
    assert_eq!(job.progress(), Some(0.5));
    drop(job);
    worker.join().unwrap();
}

#[test]
fn a_search_that_is_stopped_leaves_nothing_in_a_memo() {
    static MEMO: Memo<u8, &str> = Memo::holding(4);
    let (started, has_started) = mpsc::channel();
    let (job, work) = Job::new(&bell().0, move |_| {
        MEMO.answer(&1, || {
            started.send(()).unwrap();
            loop {
                stop_if_dropped();
            }
        })
    });
    let worker = thread::spawn(|| work.run());
    has_started.recv().unwrap();
    drop(job);
    worker.join().unwrap();
    assert_eq!(MEMO.answer(&1, || "whole"), "whole");
}

#[test]
fn thirty_who_ask_the_same_cost_one_search_on_a_few_threads() {
    static MEMO: Memo<u8, usize> = Memo::holding(4);
    static SEARCHES: AtomicUsize = AtomicUsize::new(0);
    let (bell, rings) = bell();
    let mut jobs = Vec::new();
    for _ in 0..30 {
        let ask = |_: Progress| (MEMO.answer(&1, || SEARCHES.fetch_add(1, Ordering::SeqCst)), thread::current().id());
        let (job, work) = Job::new(&bell, ask);
        run_on_pool(work);
        jobs.push(job);
    }
    assert_eq!(rings.iter().take(30).count(), 30);
    let (answers, threads): (HashSet<_>, HashSet<_>) = jobs.iter().map(|job| job.take().unwrap()).unzip();
    assert_eq!(answers, HashSet::from([0]));
    assert!(threads.len() <= pool::THREADS);
}
