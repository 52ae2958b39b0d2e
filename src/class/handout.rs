//! The tasks of a lesson, for pupils to work through at their own pace.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::Arc;

use crate::course::Lesson;
use crate::course::syllabus::Topic;
use crate::game::{NodeId, Record};
use crate::notation::Binder;
use crate::school::{ClaimedFact, LiveHandout, MOST_TASKS, PupilId, SetKind, SetTask};
use crate::teach::lesson::{Exercise, Page};
use crate::teach::skills::{Fresh, TaskProfile};
use crate::text::skill::{Wording, page_of};

/// No more pages than this are looked through for tasks.
const MOST_PAGES: usize = 200;

#[derive(Clone, Debug)]
pub struct Handout {
    pub live: LiveHandout,
    pub kind: SetKind,
    pub title: String,
    pub tasks: Arc<[Assignment]>,
    /// The tasks of those who have their own, in the place of those.
    pub own_tasks: BTreeMap<PupilId, Arc<[Assignment]>>,
    /// What each pupil has done at these tasks before. A room that has them still goes by what it knows.
    pub earlier: BTreeMap<PupilId, Vec<ClaimedFact>>,
}

#[derive(Clone, Debug)]
pub struct Assignment {
    /// The page's number, counted from 1.
    pub page: usize,
    pub record: Arc<Record>,
    pub start: NodeId,
    pub exercise: Exercise,
}

/// All of a lesson's tasks. If they are too many, the next ones from the `shown` page on. It may search.
pub fn assignments(pages: &Binder, shown: usize, mut progress: impl FnMut(f32) -> ControlFlow<()>) -> Vec<Assignment> {
    let mut from = |first: usize| -> Vec<Assignment> {
        let indices = (first..pages.len()).take(MOST_PAGES);
        let wanted = indices.take_while(|index| progress((index - first) as f32 / MOST_PAGES as f32).is_continue());
        wanted
            .filter_map(|index| Assignment::of(pages.leaf(index).read().ok()?, index + 1))
            .take(MOST_TASKS + 1)
            .collect()
    };
    let all = (pages.len() <= MOST_PAGES).then(|| from(0)).filter(|all| all.len() <= MOST_TASKS);
    all.unwrap_or_else(|| from(shown).into_iter().take(MOST_TASKS).collect())
}

/// What a lesson with these tasks is about.
pub fn topic_of(title: &str, course: Option<&Lesson>, tasks: &[Assignment]) -> Topic {
    let skills = || Vec::from_iter(tasks.iter().filter_map(|task| task.profile().skills.first().copied()));
    course.map_or_else(|| Topic::of_tasks(title, &skills()), Topic::of)
}

impl Assignment {
    /// `None` if the page has no task. It may search.
    pub fn of(record: Arc<Record>, page: usize) -> Option<Assignment> {
        let Page { task, start, .. } = Page::of(&record);
        let exercise = Exercise::of(&record, &task, start).ok()??;
        Some(Assignment { page, record, start, exercise })
    }

    /// The same for a fresh task, in the language that is being spoken.
    pub fn of_fresh(fresh: &Fresh, wording: Wording, page: usize) -> Option<Assignment> {
        Assignment::of(Arc::new(page_of(fresh, wording)), page)
    }

    pub fn profile(&self) -> TaskProfile {
        TaskProfile::of_page(&self.record, &self.exercise)
    }

    pub fn as_stored(&self) -> SetTask {
        SetTask::of_page(&self.record, &self.exercise, Some(self.page))
    }
}
