//! What a group can do, from its records.

use std::collections::hash_map::Entry;
use std::collections::{BTreeSet, HashMap};

use rusqlite::Connection;

use super::{Learner, Trial, TrialOutcome};
use crate::school::course_place::CoursePlace;
use crate::school::effort::Standing;
use crate::school::encounter::encounters;
use crate::school::fault::SchoolFault;
use crate::school::groups::{Group, Pupil};
use crate::school::ids::{GroupId, PupilId, SetId};
use crate::school::task_set::{SetKind, SetTask, TaskSet};
use crate::school::time::Timestamp;
use crate::teach::skills::Skill;

/// A skill is to be taught again if one in so many of those who tried it find it hard.
const SHARE_IN_TROUBLE: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct GroupSkills {
    pub group: Group,
    pub place: CoursePlace,
    pub now: Timestamp,
    /// Those who are not archived.
    pub pupils: Vec<(Pupil, Learner)>,
}

/// A skill that many find hard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trouble {
    pub skill: Skill,
    pub find_it_hard: usize,
    pub have_tried: usize,
}

/// The sets that have been read so far, each with the tasks that everyone had.
type KnownSets = HashMap<SetId, (Option<SetKind>, Vec<SetTask>)>;

fn learner(
    connection: &Connection,
    pupil: PupilId,
    left_out: Option<SetId>,
    sets: &mut KnownSets,
) -> Result<Learner, SchoolFault> {
    let mut trials = Vec::new();
    for (set, work) in encounters(connection, pupil)?.into_iter().filter(|(set, _)| Some(*set) != left_out) {
        let (kind, common) = match sets.entry(set) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(place) => place
                .insert((TaskSet::with_id(connection, set)?.map(|set| set.kind), SetTask::of_set(connection, set)?)),
        };
        let own = SetTask::of_pupil(connection, pupil, set)?;
        for (place, task) in (if own.is_empty() { &*common } else { &own }).iter().enumerate() {
            // A sheet has one tick for all its tasks.
            if let Some(encounter) = work.get(if *kind == Some(SetKind::Sheet) { 0 } else { place })
                && let Some(outcome) = TrialOutcome::of(encounter.effort)
            {
                trials.push(Trial { at: encounter.last, profile: task.profile.clone(), outcome });
            }
        }
    }
    trials.sort_by_key(|trial| trial.at);
    let mut learner = Learner::default();
    for trial in &trials {
        learner.take(trial);
    }
    Ok(learner)
}

impl GroupSkills {
    pub(in crate::school) fn of(
        connection: &Connection,
        id: GroupId,
        left_out: Option<SetId>,
        now: Timestamp,
    ) -> Result<GroupSkills, SchoolFault> {
        let group = Group::with_id(connection, id)?;
        let place = CoursePlace::of_group(connection, id)?.unwrap_or_default();
        let mut sets = KnownSets::new();
        let mut pupils = Vec::new();
        for pupil in Pupil::of_group(connection, id)?.into_iter().filter(|pupil| !pupil.is_archived) {
            let learner = learner(connection, pupil.id, left_out, &mut sets)?;
            pupils.push((pupil, learner));
        }
        Ok(GroupSkills { group, place, now, pupils })
    }

    fn learners(&self) -> impl Iterator<Item = &Learner> {
        self.pupils.iter().map(|(_, learner)| learner)
    }

    pub fn learner_of(&self, id: PupilId) -> Option<&Learner> {
        self.pupils.iter().find(|(pupil, _)| pupil.id == id).map(|(_, learner)| learner)
    }

    /// The skills that anybody has tried.
    pub fn tried(&self) -> BTreeSet<Skill> {
        self.learners().flat_map(Learner::tried).collect()
    }

    fn trouble_with(&self, skill: Skill) -> Trouble {
        let count = |is_one: fn(Standing) -> bool| self.learners().filter(|it| is_one(it.standing(skill))).count();
        Trouble {
            skill,
            find_it_hard: count(|it| it == Standing::Stuck),
            have_tried: count(|it| it != Standing::NotBegun),
        }
    }

    /// The skill that the most find hard. Of two alike it is the earlier, which the later may need.
    pub fn to_teach_again(&self) -> Option<Trouble> {
        let troubles = self.tried().into_iter().rev().map(|skill| self.trouble_with(skill));
        troubles.filter(|it| it.find_it_hard * SHARE_IN_TROUBLE >= it.have_tried).max_by_key(|it| it.find_it_hard)
    }

    /// These skills in the order in which they need recalling: the hard ones, those that are due, and then the latest.
    pub fn to_recall(&self, among: impl IntoIterator<Item = Skill>) -> Vec<Skill> {
        let mut skills = Vec::from_iter(among);
        skills.sort_by_cached_key(|&skill| {
            let due = self.learners().filter(|learner| learner.is_due(skill, self.now)).count();
            (self.trouble_with(skill).find_it_hard, due, skill)
        });
        skills.reverse();
        skills
    }
}
