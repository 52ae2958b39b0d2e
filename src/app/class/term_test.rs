//! A term's test on tablets, where each child has other tasks of the same skills.

use std::collections::BTreeMap;

use rand::RngExt;

use crate::app::context::Context;
use crate::app::view::Caption;
use crate::class::Assignment;
use crate::course::syllabus;
use crate::school::{GroupId, Pupil, PupilId, SchoolFault};
use crate::teach::skills::compose_all;
use crate::text::skill::Wording;
use crate::text::{Language, Reason, in_language, say};
use crate::work::{Inbox, Job, Progress};

/// In a larger group, the versions come round again.
const MOST_VERSIONS: usize = 36;

pub type OwnTasks = BTreeMap<PupilId, Vec<Assignment>>;

pub struct TermTest {
    pub term: usize,
    step: TestStep,
}

enum TestStep {
    Calling(Inbox<Result<Vec<Pupil>, SchoolFault>>),
    Composing(Job<OwnTasks>),
}

pub enum TestNews {
    Ready(OwnTasks),
    /// The teacher has been told why.
    Failed,
}

fn versions(term: usize, pupils: &[Pupil], seed: u64, progress: Progress) -> OwnTasks {
    let test = syllabus::test(term);
    let tasks = compose_all(&test.repeat(pupils.len().min(MOST_VERSIONS)), seed, progress).unwrap_or_default();
    let mut own = OwnTasks::new();
    for (pupil, version) in pupils.iter().zip(tasks.chunks(test.len().max(1)).cycle()) {
        let pages = (1..).zip(version).filter_map(|(page, fresh)| Assignment::of_fresh(fresh, Wording::Plain, page));
        own.insert(pupil.id, in_language(pupil.language.as_deref().and_then(Language::named), || pages.collect()));
    }
    own
}

impl TermTest {
    pub fn begin(term: usize, group: GroupId, cx: &mut Context) -> TermTest {
        let inbox = Inbox::default();
        cx.ask_school(&inbox, move |school| school.pupils(group));
        TermTest { term, step: TestStep::Calling(inbox) }
    }

    pub fn progress(&self) -> Option<f32> {
        if let TestStep::Composing(job) = &self.step { job.progress() } else { None }
    }

    pub fn take_reply(&mut self, cx: &mut Context) -> Option<TestNews> {
        let inbox = match &self.step {
            TestStep::Composing(job) => return job.take().map(TestNews::Ready),
            TestStep::Calling(inbox) => inbox,
        };
        match inbox.take()? {
            Ok(mut pupils) if pupils.iter().any(|pupil| !pupil.is_archived) => {
                pupils.retain(|pupil| !pupil.is_archived);
                let term = self.term;
                let seed = cx.rng.random();
                self.step = TestStep::Composing(cx.search(move |progress| versions(term, &pupils, seed, progress)));
                return None;
            }
            Ok(_) | Err(SchoolFault::Gone) => cx.say(Caption::warning(say!("test-nobody"))),
            Err(fault) => cx.complain(say!("records-unreadable"), fault.say()),
        }
        Some(TestNews::Failed)
    }
}
