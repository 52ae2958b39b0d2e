//! The placement test: a few tasks from each stage of the course, and after them the lesson to start at.

use std::iter;

use serde::Deserialize;

use super::pages::{Sketch, blank};
use super::{Lesson, lesson};
use crate::game::Record;
use crate::notation::Binder;
use crate::rules::Position;
use crate::teach::lesson::{MoveNaming, writing};
use crate::text::say;

/// The tag of a page that names the lesson to start with.
const START_TAG: &str = "StartAt";

#[derive(Default, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
struct PlacementTest {
    /// The lesson for a class that can do all of it.
    last_start: usize,
    step: Vec<PlacementStep>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PlacementStep {
    /// The lesson for a class that cannot do these tasks.
    start: usize,
    tasks: Vec<Sketch>,
}

pub fn title() -> String {
    say!("placement-test")
}

/// The lesson that a page of the test says to start with.
pub fn advised_lesson(record: &Record) -> Option<&'static Lesson> {
    lesson(record.tag(START_TAG)?.parse().ok()?)
}

/// Whether these pages end as the test does.
pub fn is_the_test(pages: &Binder) -> bool {
    let last = pages.len().checked_sub(1).and_then(|index| pages.leaf(index).read().ok());
    last.is_some_and(|record| advised_lesson(&record).is_some())
}

fn notice(title: &str, words: &str) -> Record {
    blank(Position::start(), title, words, &say!("placement-note"))
}

fn advice(title: &str, words: &str, cue: &str, start: &Lesson) -> Record {
    let mut record = notice(title, words);
    writing::set_cue(&mut record, cue);
    record.set_tag(START_TAG, Some(start.number.to_string()));
    record
}

impl PlacementStep {
    fn records(&self) -> impl Iterator<Item = Option<Record>> {
        let stop = lesson(self.start).map(|start| {
            advice(
                &say!("placement-question"),
                &say!("placement-stop", title = start.numbered_title()),
                &say!("cue-placement"),
                start,
            )
        });
        let tasks = self.tasks.iter().map(|sketch| sketch.page("course-part-placement"));
        tasks.chain([stop])
    }
}

/// `None` stands for a page with a slip in it, which the tests do not let ship.
pub(super) fn records() -> Vec<Option<Record>> {
    let test: PlacementTest = toml::from_str(include_str!("placement.toml")).unwrap_or_default();
    let end = lesson(test.last_start).map(|start| {
        advice(&title(), &say!("placement-passed", title = start.numbered_title()), &say!("cue-placed"), start)
    });
    let mut first = notice(&title(), &say!("placement-words"));
    writing::set_learnt(&mut first, &say!("placement-learnt"));
    iter::once(Some(first)).chain(test.step.iter().flat_map(PlacementStep::records)).chain([end]).collect()
}

pub fn pages() -> Binder {
    Binder::of(records().into_iter().flatten().map(|mut record| {
        writing::set_move_naming(&mut record, MoveNaming::Squares);
        record.into()
    }))
}
