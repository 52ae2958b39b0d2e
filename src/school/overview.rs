//! A group's year, worked out from its facts in one pass.

use std::collections::{BTreeSet, HashMap};

use rusqlite::Connection;

use super::database::rows;
use super::effort::{Standing, TaskCounts, TaskEnd};
use super::encounter::{Encounter, encounters};
use super::fact::SlipKind;
use super::fault::SchoolFault;
use super::groups::{Group, Pupil};
use super::ids::{GroupId, PupilId, SetId};
use super::task_set::{SetKind, TaskSet};
use super::time::{Day, Timestamp};

#[derive(Clone, Debug, PartialEq)]
pub struct Overview {
    pub group: Group,
    pub today: Day,
    /// The days on which any of its pupils was there.
    pub days: BTreeSet<Day>,
    /// What it was given, and what its pupils did in other groups, the oldest first.
    pub sets: Vec<TaskSet>,
    pub pupils: Vec<PupilYear>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PupilYear {
    pub pupil: Pupil,
    pub present: BTreeSet<Day>,
    pub by_set: HashMap<SetId, TaskCounts>,
    /// All their tasks. A sheet is not among them, since nobody knows how many it had.
    pub total: TaskCounts,
    pub sheets: u32,
    /// Whether they are stuck at the task that they last touched, did not solve a third on their last day of work, or
    /// last did a sheet that they found hard.
    pub needs_help: bool,
    /// In how many tasks they made each kind of slip, in the order of [`SlipKind::ALL`].
    slips: [u32; SlipKind::ALL.len()],
}

impl Overview {
    pub(super) fn of(connection: &Connection, id: GroupId, now: Timestamp) -> Result<Overview, SchoolFault> {
        let group = Group::with_id(connection, id)?;
        let mut sets: HashMap<SetId, TaskSet> =
            TaskSet::of_group(connection, id)?.into_iter().map(|set| (set.id, set)).collect();
        let mut pupils = Vec::new();
        for pupil in Pupil::of_group(connection, id)? {
            let work = encounters(connection, pupil.id)?;
            for (set, _) in &work {
                if !sets.contains_key(set) {
                    sets.extend(TaskSet::with_id(connection, *set)?.map(|found| (*set, found)));
                }
            }
            let present = rows(connection, "SELECT day FROM presence WHERE pupil = ?", [pupil.id], |row| row.get(0))?;
            pupils.push(PupilYear::of(pupil, present.into_iter().collect(), &work, &sets));
        }
        for handout in sets.values().filter(|set| set.kind == SetKind::Handout) {
            let query = "SELECT count(*) FROM set_tasks WHERE task_set = ?";
            let tasks: u32 = connection.prepare_cached(query)?.query_row([handout.id], |row| row.get(0))?;
            for counts in pupils.iter_mut().filter_map(|year| year.by_set.get_mut(&handout.id)) {
                counts.unreached = tasks.saturating_sub(counts.tried() + counts.working);
            }
        }
        let days = pupils.iter().flat_map(|year| year.present.iter().cloned()).collect();
        let mut sets: Vec<TaskSet> = sets.into_values().filter(|set| set.kind != SetKind::Tutor).collect();
        sets.sort_by_key(|set| (set.began, set.id));
        Ok(Overview { group, today: now.day(), days, sets, pupils })
    }

    /// The pupils who are not archived.
    pub fn members(&self) -> impl Iterator<Item = &PupilYear> {
        self.pupils.iter().filter(|year| !year.pupil.is_archived)
    }

    pub fn year_of(&self, pupil: PupilId) -> Option<&PupilYear> {
        self.pupils.iter().find(|year| year.pupil.id == pupil)
    }

    pub fn total(&self) -> TaskCounts {
        let mut total = TaskCounts::default();
        for year in self.members() {
            total.add(year.total);
        }
        total
    }

    /// The kind of slip that was made in the most tasks, and in how many.
    pub fn commonest_slip(&self) -> Option<(SlipKind, u32)> {
        commonest(|kind| self.members().map(|year| year.slips[kind as usize]).sum())
    }
}

fn commonest(count: impl Fn(SlipKind) -> u32) -> Option<(SlipKind, u32)> {
    let counted = SlipKind::ALL.into_iter().map(|kind| (kind, count(kind)));
    counted.filter(|&(_, tasks)| tasks > 0).max_by_key(|&(_, tasks)| tasks)
}

impl PupilYear {
    fn of(
        pupil: Pupil,
        present: BTreeSet<Day>,
        work: &[(SetId, Vec<Encounter>)],
        sets: &HashMap<SetId, TaskSet>,
    ) -> PupilYear {
        let mut year = PupilYear {
            pupil,
            present,
            by_set: HashMap::new(),
            total: TaskCounts::default(),
            sheets: 0,
            needs_help: needs_help(work) || found_a_sheet_hard(work, sets),
            slips: [0; SlipKind::ALL.len()],
        };
        for (set, tasks) in work {
            let mut counts = TaskCounts::default();
            for task in tasks {
                counts.count(task.effort.standing());
                for (count, has_slip) in year.slips.iter_mut().zip(task.has_slip) {
                    *count += u32::from(has_slip);
                }
            }
            if sets.get(set).is_some_and(|set| set.kind == SetKind::Sheet) {
                year.sheets += 1;
            } else {
                year.total.add(counts);
            }
            year.by_set.insert(*set, counts);
        }
        year
    }

    /// The kind of slip that they made in the most tasks, and in how many.
    pub fn commonest_slip(&self) -> Option<(SlipKind, u32)> {
        commonest(|kind| self.slips[kind as usize])
    }
}

fn found_a_sheet_hard(work: &[(SetId, Vec<Encounter>)], sets: &HashMap<SetId, TaskSet>) -> bool {
    let all = work.iter().flat_map(|(set, tasks)| tasks.iter().map(move |task| (set, task)));
    all.max_by_key(|(_, task)| task.last).is_some_and(|(set, task)| {
        sets.get(set).is_some_and(|set| set.kind == SetKind::Sheet) && task.effort.standing() == Standing::Stuck
    })
}

fn needs_help(work: &[(SetId, Vec<Encounter>)]) -> bool {
    let all = || work.iter().flat_map(|(_, tasks)| tasks);
    let Some(latest) = all().max_by_key(|task| task.last) else { return false };
    if latest.effort.end == TaskEnd::Open && latest.effort.standing() == Standing::Stuck {
        return true;
    }
    // A task that has only just come onto the tablet says nothing yet.
    let ended = || all().filter(|task| !matches!(task.effort.standing(), Standing::NotBegun | Standing::Working));
    let Some(morning) = ended().map(|task| task.last).max().map(Timestamp::start_of_day) else { return false };
    let mut last_day = TaskCounts::default();
    for task in ended().filter(|task| task.last >= morning) {
        last_day.count(task.effort.standing());
    }
    last_day.on_the_whole() == Standing::Stuck
}
