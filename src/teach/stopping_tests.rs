//! Every kind of search stops when its job is dropped.

use std::sync::{Arc, mpsc};

use super::lesson::{Advice, Attempt, Task, good_moves};
use super::mate::Search;
use super::stars::Ways;
use crate::game::{NodeId, Record};
use crate::rules::{Position, Square};
use crate::testing::board;
use crate::work::{Bell, Job};

/// Runs a search in a job that is dropped just as the search begins.
#[track_caller]
fn assert_it_stops<T>(search: impl FnOnce() -> T + Send + 'static) {
    let (hand_over, handed_over) = mpsc::channel();
    let (tell, steps) = mpsc::channel();
    let (job, work) = Job::new(&Bell::new(|| {}), move |_| {
        let own_job: Job<()> = handed_over.recv().unwrap();
        drop(own_job);
        tell.send("begun").unwrap();
        search();
        tell.send("finished").unwrap();
    });
    hand_over.send(job).unwrap();
    work.run();
    assert_eq!(Vec::from_iter(steps), ["begun"]);
}

#[test]
fn every_kind_of_search_stops_once_its_job_is_dropped() {
    let start = Position::start();
    let page = || Arc::new(Record::new(board("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w")));
    assert_it_stops(move || Search::default().forcing_moves(&start, 3));
    assert_it_stops(move || Ways::search(&start, None, Square::E5.into()));
    assert_it_stops(move || good_moves(&start, start.legal_moves()[0]));
    assert_it_stops(move || Advice::on(&page()));
    assert_it_stops(move || Attempt::start(page(), Task::Mate(3), NodeId::ROOT));
}
