//! One pupil at all skills, and the choice of their next task.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::mastery::Mastery;
use super::{Syllabus, Trial, TrialOutcome};
use crate::school::effort::Standing;
use crate::school::time::Timestamp;
use crate::teach::skills::{Commission, Skill, TaskLevel};

/// How many of the latest tasks tell how it is going.
const REMEMBERED: usize = 10;
/// With more misses than these among them, an easy task comes.
const MOST_MISSES: usize = 2;
/// After so many right answers in a row, tasks are a level above the pupil's own.
const STREAK: usize = 5;
/// A level for a new skill is judged by so many of the latest ones.
const LATEST_SKILLS: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Learner {
    skills: BTreeMap<Skill, Mastery>,
    /// The newest comes first.
    latest: VecDeque<(Commission, TrialOutcome)>,
    tasks: usize,
}

impl Learner {
    pub fn take(&mut self, Trial { at, profile, outcome }: &Trial) {
        for &skill in &profile.skills {
            self.skills.entry(skill).or_default().take(*at, profile.level, *outcome);
        }
        if let Some(commission) = profile.commission() {
            self.latest.push_front((commission, *outcome));
            self.latest.truncate(REMEMBERED);
            self.tasks += 1;
        }
    }

    /// The skills that have been tried, in the order of teaching.
    pub fn tried(&self) -> impl DoubleEndedIterator<Item = Skill> {
        self.skills.keys().copied()
    }

    pub fn stars(&self, skill: Skill) -> u8 {
        self.skills.get(&skill).map_or(0, |mastery| mastery.stars)
    }

    /// The skills that have a star, each with how many.
    pub fn collection(&self) -> Vec<(Skill, u8)> {
        self.tried().map(|skill| (skill, self.stars(skill))).filter(|&(_, stars)| stars > 0).collect()
    }

    pub fn all_stars(&self) -> u32 {
        self.skills.values().map(|mastery| u32::from(mastery.stars)).sum()
    }

    pub fn standing(&self, skill: Skill) -> Standing {
        self.skills.get(&skill).map_or(Standing::NotBegun, Mastery::standing)
    }

    pub fn is_due(&self, skill: Skill, now: Timestamp) -> bool {
        self.skills.get(&skill).is_some_and(|mastery| mastery.days_overdue(now).is_some())
    }

    /// The level for work on these skills. Where none has been tried, the latest others tell. `None` with no record.
    pub fn level_for(&self, skills: &[Skill]) -> Option<TaskLevel> {
        let mut known: Vec<&Mastery> = skills.iter().filter_map(|skill| self.skills.get(skill)).collect();
        if known.is_empty() {
            known = self.skills.values().collect();
            known.sort_by_key(|mastery| Reverse(mastery.last));
            known.truncate(LATEST_SKILLS);
        }
        known.sort_by_key(|mastery| mastery.level);
        known.get(known.len().checked_sub(1)? / 2).map(|mastery| mastery.level)
    }

    fn level(&self, skill: Skill) -> TaskLevel {
        self.skills.get(&skill).map_or(TaskLevel::Bare, |mastery| mastery.level)
    }

    /// `None` if nothing has been taught.
    pub fn next(&self, syllabus: &Syllabus, now: Timestamp) -> Option<Commission> {
        let mut open = syllabus.taught.clone();
        open.extend(&syllabus.today);
        open.extend(self.collection().into_iter().map(|(skill, _)| skill));
        let misses = self.latest.iter().filter(|(_, outcome)| *outcome != TrialOutcome::Right).count();
        let special = match self.latest.front() {
            Some(&(slipped, TrialOutcome::Slipped)) => self.easier_than(slipped, &open),
            _ if misses > MOST_MISSES => self.comfort(&open),
            _ if self.tasks.is_multiple_of(2) => self.review(&open, now),
            _ => None,
        };
        special.or_else(|| self.practice(&open, &syllabus.today))
    }

    /// The same skill a level lower, or else something that the pupil is sure of.
    fn easier_than(&self, Commission { skill, level }: Commission, open: &BTreeSet<Skill>) -> Option<Commission> {
        if level > TaskLevel::Bare && open.contains(&skill) {
            return Some(Commission { skill, level: TaskLevel::nearest(level.number() - 1).min(self.level(skill)) });
        }
        let need = || skill.needs().iter().rfind(|need| open.contains(need));
        self.comfort(open).or_else(|| Some(Commission { skill: *need()?, level: TaskLevel::Bare }))
    }

    /// The skill with a star that has waited longest, a level below the pupil's own.
    fn comfort(&self, open: &BTreeSet<Skill>) -> Option<Commission> {
        let sure = self.skills.iter().filter(|(skill, it)| open.contains(skill) && it.standing() == Standing::AtOnce);
        let (&skill, mastery) = sure.min_by_key(|(_, mastery)| mastery.last)?;
        Some(Commission { skill, level: TaskLevel::nearest(mastery.level.number() - 1) })
    }

    fn review(&self, open: &BTreeSet<Skill>, now: Timestamp) -> Option<Commission> {
        let due = open.iter().filter_map(|&skill| Some((self.skills.get(&skill)?.days_overdue(now)?, skill)));
        let (_, skill) = due.max()?;
        Some(Commission { skill, level: self.level(skill).min(TaskLevel::nearest(self.stars(skill))) })
    }

    /// The skill with the fewest stars. Today's is a star ahead of the others, and a later one ahead of an earlier.
    fn practice(&self, open: &BTreeSet<Skill>, today: &[Skill]) -> Option<Commission> {
        let is_hard = |skill: &Skill| open.contains(skill) && self.standing(*skill) == Standing::Stuck;
        let rank = |&skill: &Skill| {
            let is_done = self.stars(skill) == TaskLevel::GameLike.number();
            let waited = self.skills.get(&skill).map(|mastery| mastery.last).filter(|_| is_done);
            let lead = self.stars(skill) + u8::from(!today.contains(&skill));
            (waited, skill.needs().iter().any(is_hard), lead, Reverse(skill))
        };
        let skill = open.iter().copied().min_by_key(rank)?;
        let streak = self.latest.iter().take_while(|(_, outcome)| *outcome == TrialOutcome::Right).count();
        Some(Commission { skill, level: TaskLevel::nearest(self.level(skill).number() + u8::from(streak >= STREAK)) })
    }
}
