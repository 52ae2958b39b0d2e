//! The placement test: a few tasks from each stage of the course, and after them the lesson to start at.

use std::iter;

use serde::Deserialize;

use super::lessons;
use super::pages::{Sketch, blank};
use crate::game::Record;
use crate::notation::Binder;
use crate::rules::Position;
use crate::teach::lesson::{MoveNaming, writing};
use crate::text::say;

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

fn lesson_title(number: usize) -> Option<String> {
    Some(lessons().get(number.checked_sub(1)?)?.numbered_title())
}

fn notice(title: &str, words: &str) -> Record {
    blank(Position::start(), title, words, &say!("placement-note"))
}

impl PlacementStep {
    fn records(&self) -> impl Iterator<Item = Option<Record>> {
        let advice = lesson_title(self.start).map(|title| say!("placement-stop", title = title));
        let tasks = self.tasks.iter().map(|sketch| sketch.page("course-part-placement"));
        tasks.chain([advice.map(|words| notice(&say!("placement-question"), &words))])
    }
}

/// `None` stands for a page with a slip in it, which the tests do not let ship.
pub(super) fn records() -> Vec<Option<Record>> {
    let test: PlacementTest = toml::from_str(include_str!("placement.toml")).unwrap_or_default();
    let end = lesson_title(test.last_start).map(|title| say!("placement-passed", title = title));
    let mut first = notice(&title(), &say!("placement-words"));
    writing::set_learnt(&mut first, &say!("placement-learnt"));
    iter::once(Some(first))
        .chain(test.step.iter().flat_map(PlacementStep::records))
        .chain([end.map(|words| notice(&title(), &words))])
        .collect()
}

pub fn pages() -> Binder {
    Binder::of(records().into_iter().flatten().map(|mut record| {
        writing::set_move_naming(&mut record, MoveNaming::Squares);
        record.into()
    }))
}
