//! What each pupil can do, worked out from their tries, and which task should come next.

mod group;
mod learner;
mod mastery;
#[cfg(test)]
mod simulation;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

pub use group::{GroupSkills, Trouble};
pub use learner::Learner;

use super::effort::{Effort, TaskEnd};
use super::time::Timestamp;
use crate::teach::skills::{Skill, TaskProfile};

/// The skills that tasks may be given in.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Syllabus {
    pub taught: BTreeSet<Skill>,
    /// Those of today's lesson, which come first.
    pub today: Vec<Skill>,
}

/// One task that a pupil has come through.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trial {
    pub at: Timestamp,
    pub profile: TaskProfile,
    pub outcome: TrialOutcome,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrialOutcome {
    /// At the first try, and with no hint.
    Right,
    Helped,
    Slipped,
}

impl TrialOutcome {
    /// `None` while the task says nothing yet.
    pub fn of(effort: Effort) -> Option<TrialOutcome> {
        match effort.end {
            _ if effort.slips > 0 => Some(TrialOutcome::Slipped),
            TaskEnd::Unseen | TaskEnd::Open => None,
            TaskEnd::Skipped | TaskEnd::Wrong => Some(TrialOutcome::Slipped),
            TaskEnd::Solved if effort.hints > 0 => Some(TrialOutcome::Helped),
            TaskEnd::Solved => Some(TrialOutcome::Right),
        }
    }
}
