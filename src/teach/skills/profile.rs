//! What a task practises, as the records keep it.

use serde::{Deserialize, Serialize};

use super::difficulty::difficulty;
use super::{Commission, Skill, TaskLevel, skills_of};
use crate::game::Record;
use crate::teach::lesson::Exercise;

const SKILL_TAG: &str = "Skill";
const LEVEL_TAG: &str = "Level";
/// Any further skill is only there by the way, and a slip says nothing of it.
const MOST_SKILLS: usize = 2;
/// The fewest pieces of a board at the second level, and at the third.
const CROWDS: [usize; 2] = [10, 17];
/// From this difficulty on, a task is of the third level however bare it is.
const HARD: u32 = 1500;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TaskProfile {
    /// The main one comes first.
    pub skills: Vec<Skill>,
    pub level: TaskLevel,
}

impl Default for TaskProfile {
    fn default() -> TaskProfile {
        TaskProfile { skills: Vec::new(), level: TaskLevel::Bare }
    }
}

impl TaskProfile {
    /// It makes no search.
    pub fn of(exercise: &Exercise) -> TaskProfile {
        TaskProfile::with_skills(skills_of(exercise), exercise)
    }

    fn with_skills(mut skills: Vec<Skill>, exercise: &Exercise) -> TaskProfile {
        skills.truncate(MOST_SKILLS);
        let crowd = CROWDS.iter().filter(|&&least| exercise.position().occupied().len() >= least).count();
        let is_hard = difficulty(exercise).is_some_and(|rating| rating >= HARD);
        TaskProfile { skills, level: if is_hard { TaskLevel::GameLike } else { TaskLevel::ALL[crowd] } }
    }

    /// The same, but the first skill in a page's tag that the detector finds in it is the main one.
    pub fn of_page(record: &Record, exercise: &Exercise) -> TaskProfile {
        let found = skills_of(exercise);
        let mut profile = TaskProfile::with_skills(found.clone(), exercise);
        let mut stated = record.tag(SKILL_TAG).unwrap_or_default().split_whitespace().filter_map(Skill::named);
        if let Some(skill) = stated.find(|skill| found.contains(skill)) {
            // A skill of much later is only there by chance, as the rook's drill is in a first mate with a rook.
            profile.skills.retain(|&other| other < skill || other.needs() == [skill]);
            profile.skills.insert(0, skill);
            profile.skills.truncate(MOST_SKILLS);
            profile.level =
                record.tag(LEVEL_TAG).and_then(|it| it.parse().ok()).map_or(profile.level, TaskLevel::nearest);
        }
        profile
    }

    pub fn has_tags(record: &Record) -> bool {
        record.tag(SKILL_TAG).is_some()
    }

    pub fn write_tags(record: &mut Record, skills: &[Skill], level: Option<TaskLevel>) {
        let ids: Vec<&str> = skills.iter().map(|skill| skill.id()).collect();
        record.set_tag(SKILL_TAG, (!ids.is_empty()).then(|| ids.join(" ")));
        record.set_tag(LEVEL_TAG, level.map(|level| level.number().to_string()));
    }

    /// Another task like this one.
    pub fn commission(&self) -> Option<Commission> {
        Some(Commission { skill: *self.skills.first()?, level: self.level })
    }
}
