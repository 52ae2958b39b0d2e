//! Which skills the course has taught by now, and the fresh tasks that follow from that: homework, recall and tests.

use std::collections::BTreeSet;

use super::{Lesson, lessons, terms};
use crate::school::CoursePlace;
use crate::school::tutor::{GroupSkills, Syllabus};
use crate::teach::skills::{Commission, Skill, TaskLevel};
use crate::text::{Message, message};

/// They fill one sheet.
const HOMEWORK_TASKS: usize = 6;
/// So many of them go back to earlier lessons.
const HOMEWORK_REVIEWS: usize = 2;
const RECALL_TASKS: usize = 3;
const TEST_TASKS: usize = 12;

/// What a lesson is about, and what came before it.
#[derive(Clone, Debug)]
pub struct Topic {
    pub title: Message,
    pub own: Vec<Skill>,
    pub earlier: BTreeSet<Skill>,
}

fn skills_in(lessons: &[Lesson]) -> impl Iterator<Item = Skill> {
    lessons.iter().flat_map(|lesson| lesson.skills.iter().copied())
}

fn last_taught(place: &CoursePlace) -> Option<&'static Lesson> {
    place.taught.iter().rev().find_map(|name| lessons().iter().find(|lesson| lesson.name() == name))
}

/// The skills of the lessons that a group has had, and of all before the last, since a group may start anywhere.
pub fn taught(place: &CoursePlace) -> BTreeSet<Skill> {
    let last = last_taught(place).map_or(0, |lesson| lesson.number);
    let is_taught = |lesson: &&Lesson| lesson.number <= last || place.taught.iter().any(|name| name == lesson.name());
    lessons().iter().filter(is_taught).flat_map(|lesson| lesson.skills.iter().copied()).collect()
}

/// The term of the lesson that was taught last.
pub fn term_of(place: &CoursePlace) -> usize {
    let number = last_taught(place).map_or(1, |lesson| lesson.number);
    terms().into_iter().find(|(_, lessons)| lessons.iter().any(|it| it.number == number)).map_or(1, |(term, _)| term)
}

/// What the tutor may give a group, when today's lesson has this topic or is not known.
pub fn for_the_tutor(place: &CoursePlace, topic: Option<&Topic>) -> Syllabus {
    let mut syllabus = Syllabus { taught: taught(place), today: Vec::new() };
    if let Some(topic) = topic {
        syllabus.taught.extend(&topic.earlier);
        syllabus.today.clone_from(&topic.own);
    }
    if syllabus == Syllabus::default() {
        syllabus.today.extend(skills_in(&lessons()[..1]));
    }
    syllabus
}

impl Topic {
    pub fn of(lesson: &Lesson) -> Topic {
        let earlier = skills_in(&lessons()[..lesson.number - 1]).collect();
        Topic { title: lesson.title_message(), own: lesson.subjects(), earlier }
    }

    /// A teacher's own lesson, from the main skill of each task. The commonest come first.
    pub fn of_tasks(title: &str, skills: &[Skill]) -> Topic {
        let mut own = Vec::from_iter(BTreeSet::from_iter(skills.iter().copied()));
        own.sort_by_key(|skill| std::cmp::Reverse(skills.iter().filter(|&other| other == skill).count()));
        own.truncate(HOMEWORK_TASKS - HOMEWORK_REVIEWS);
        let earlier = Skill::with_needs(own.clone()).into_iter().filter(|skill| !own.contains(skill)).collect();
        Topic { title: message!("own-words", words = title), own, earlier }
    }

    /// The earlier skills, with those first that the group needs most, or else the latest.
    fn to_recall(&self, group: Option<&GroupSkills>) -> Vec<Skill> {
        let earlier = self.earlier.iter().copied();
        group.map_or_else(|| earlier.clone().rev().collect(), |group| group.to_recall(earlier.clone()))
    }

    pub fn homework_title(&self) -> Message {
        message!("homework-title", title = self.title.clone())
    }

    /// One sheet at a level, or else from easy to hard. It is empty if the lesson has no skill to go by.
    pub fn homework(&self, level: Option<TaskLevel>, group: Option<&GroupSkills>) -> Vec<Commission> {
        let mut reviews = self.to_recall(group);
        reviews.retain(|skill| !self.own.contains(skill));
        reviews.truncate(if self.own.is_empty() { HOMEWORK_TASKS } else { HOMEWORK_REVIEWS });
        let review = |skill| Commission { skill, level: level.unwrap_or(TaskLevel::Busy) };
        let mut tasks = Vec::new();
        if let Some(&first) = self.own.first() {
            let series = Commission::series(first, level, HOMEWORK_TASKS - reviews.len());
            tasks.extend(
                series.into_iter().zip(self.own.iter().cycle()).map(|(task, &skill)| Commission { skill, ..task }),
            );
        }
        tasks.extend(reviews.into_iter().map(review));
        tasks
    }
}

/// The tasks that open a lesson. Before a teacher's own lesson they are of what the group has tried.
pub fn recall(lesson: Option<&Lesson>, group: &GroupSkills) -> Vec<Commission> {
    let skills = group.to_recall(lesson.map_or_else(|| group.tried(), |lesson| Topic::of(lesson).earlier));
    skills.into_iter().cycle().take(RECALL_TASKS).map(|skill| Commission { skill, level: TaskLevel::Bare }).collect()
}

pub fn test_title(term: usize) -> Message {
    message!("test-title", term = message!("course-term", term = term))
}

/// The test of a term: its skills, evenly spread, first bare and then with more pieces. Neighbours on a sheet come from
/// different lessons, so that one task does not give the next away.
pub fn test(term: usize) -> Vec<Commission> {
    let lessons = terms().into_iter().filter(|&(number, _)| number == term).flat_map(|(_, lessons)| lessons);
    let main_skills = |lesson: &Lesson| lesson.subjects().into_iter().take(lesson.skills.len().max(1));
    let skills = Vec::from_iter(BTreeSet::from_iter(lessons.flat_map(main_skills)));
    let task = |place: usize| {
        let round = place / (TEST_TASKS / 2);
        let step = place % (TEST_TASKS / 2);
        let skill = *skills.get(((2 * step + round + 1) * skills.len()).div_ceil(TEST_TASKS).checked_sub(1)?)?;
        Some(Commission { skill, level: TaskLevel::ALL[round] })
    };
    (0..TEST_TASKS).filter_map(task).collect()
}
