//! A group with all that is stored of it, as JSON, for another computer or for a parent who asks.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use rusqlite::Connection;
use serde::{Deserialize, Serialize};

use super::animal::Animal;
use super::club::{ClubChange, Contender, Round, stored};
use super::course_place::CoursePlace;
use super::database::{rows, run};
use super::fact::{Fact, facts_of};
use super::fault::SchoolFault;
use super::groups::{self, Enrolment, Group, Pupil};
use super::ids::{GroupId, PupilId, SetId};
use super::name::Name;
use super::task_set::{SetTask, TaskSet};
use super::time::{Day, Timestamp};

/// The most bytes that are read.
pub const LARGEST_EXPORT: u64 = 256 << 20;
const VERSION: u32 = 1;

/// A file that a script has written needs only its version and the names.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Export {
    version: u32,
    groups: Vec<ExportedGroup>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    visitors: Vec<ExportedGroup>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct ExportedGroup {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    name: Option<Name>,
    pupils: Vec<ExportedPupil>,
    id: Option<GroupId>,
    since: Option<Timestamp>,
    #[serde(default)]
    course: CoursePlace,
    #[serde(default)]
    sets: Vec<ExportedSet>,
    #[serde(default)]
    rounds: Vec<Round>,
    #[serde(default, rename = "kept-apart")]
    kept_apart: BTreeSet<(PupilId, PupilId)>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct ExportedPupil {
    name: Option<Name>,
    id: Option<PupilId>,
    animal: Option<Animal>,
    #[serde(default)]
    archived: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    language: Option<String>,
    #[serde(default)]
    present: Vec<Day>,
    #[serde(default)]
    work: Vec<ExportedWork>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct ExportedSet {
    #[serde(flatten)]
    set: TaskSet,
    tasks: Vec<SetTask>,
}

/// What one pupil did in one set.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct ExportedWork {
    set: SetId,
    /// The tasks that they alone had.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    tasks: Vec<SetTask>,
    facts: Vec<ExportedFact>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct ExportedFact {
    at: Timestamp,
    #[serde(flatten)]
    fact: Fact,
}

/// The field that every version has.
#[derive(Deserialize)]
struct ExportVersion {
    version: u32,
}

impl Export {
    pub fn read(text: &str) -> Result<Export, SchoolFault> {
        let fault = |error: serde_json::Error| SchoolFault::NotAnExport(error.to_string().chars().take(200).collect());
        let ExportVersion { version } = serde_json::from_str(text).map_err(fault)?;
        if version > VERSION {
            return Err(SchoolFault::NewerExport);
        }
        let export: Export = serde_json::from_str(text).map_err(fault)?;
        let lacks_a_name = |group: &ExportedGroup| {
            group.name.is_none() || group.pupils.iter().any(|pupil| pupil.name.is_none() && pupil.id.is_none())
        };
        if export.groups.iter().any(lacks_a_name) {
            return Err(SchoolFault::NotAnExport("missing field `name`".into()));
        }
        if !export.groups.iter().chain(&export.visitors).all(ExportedGroup::has_all_its_sets) {
            return Err(SchoolFault::NotAnExport("`work` names a set that is not in `sets`".into()));
        }
        Ok(export)
    }

    pub fn to_json(&self) -> String {
        // Nothing in it can fail to be written: its keys are all words.
        serde_json::to_string(self).unwrap_or_default()
    }

    /// Keeps only the group of this name. If there is just one group, that is given the name.
    pub fn narrowed_to(mut self, name: &Name) -> Result<Export, SchoolFault> {
        let is_named = |group: &ExportedGroup| group.name.as_ref().is_some_and(|own| own.is_like(name));
        let at = self.groups.iter().position(is_named).or((self.groups.len() == 1).then_some(0));
        let Some(at) = at else {
            return Err(SchoolFault::WhichGroup(self.groups.into_iter().filter_map(|group| group.name).collect()));
        };
        let group = ExportedGroup { name: Some(name.clone()), ..self.groups.swap_remove(at) };
        Ok(Export { version: VERSION, groups: vec![group], visitors: Vec::new() })
    }

    pub(super) fn of(connection: &Connection, only: Option<GroupId>) -> Result<Export, SchoolFault> {
        let mut export = Export { version: VERSION, groups: Vec::new(), visitors: Vec::new() };
        for group in Group::all(connection)?.into_iter().filter(|group| only.is_none_or(|only| only == group.id)) {
            let list = if group.name.is_some() { &mut export.groups } else { &mut export.visitors };
            list.push(ExportedGroup::of(connection, group)?);
        }
        Ok(export)
    }

    pub(super) fn take_in(&self, connection: &Connection, now: Timestamp) -> Result<Vec<Enrolment>, SchoolFault> {
        self.groups.iter().chain(&self.visitors).map(|group| group.take_in(connection, now)).collect()
    }
}

impl ExportedGroup {
    fn of(connection: &Connection, group: Group) -> Result<ExportedGroup, SchoolFault> {
        let mut members = Pupil::of_group(connection, group.id)?;
        // That is the order in which they were added.
        members.sort_by_key(|pupil| pupil.animal);
        let pupils: Vec<ExportedPupil> =
            members.into_iter().map(|pupil| ExportedPupil::of(connection, pupil)).collect::<Result<_, _>>()?;
        let mut ids: HashSet<SetId> = TaskSet::of_group(connection, group.id)?.iter().map(|set| set.id).collect();
        ids.extend(pupils.iter().flat_map(|pupil| &pupil.work).map(|work| work.set));
        let mut sets = Vec::new();
        for id in ids {
            if let Some(set) = TaskSet::with_id(connection, id)? {
                sets.push(ExportedSet { set, tasks: SetTask::of_set(connection, id)? });
            }
        }
        sets.sort_by_key(|it| (it.set.began, it.set.id));
        let course = CoursePlace::of_group(connection, group.id)?.unwrap_or_default();
        let rounds = stored::rounds_of(connection, group.id)?;
        let kept_apart = stored::kept_apart_in(connection, group.id)?;
        Ok(ExportedGroup {
            name: group.name,
            pupils,
            id: Some(group.id),
            since: Some(group.since),
            course,
            sets,
            rounds,
            kept_apart,
        })
    }

    fn has_all_its_sets(&self) -> bool {
        let sets: HashSet<SetId> = self.sets.iter().map(|it| it.set.id).collect();
        self.pupils.iter().flat_map(|pupil| &pupil.work).all(|work| sets.contains(&work.set))
    }

    fn take_in(&self, connection: &Connection, now: Timestamp) -> Result<Enrolment, SchoolFault> {
        let since = self.since.unwrap_or(now);
        let group = match &self.name {
            Some(name) => Group::named_or_new(connection, name, self.id, since)?,
            None => {
                let id = self.id.unwrap_or_else(GroupId::random);
                run(connection, "INSERT OR IGNORE INTO groups (id, since) VALUES (?, ?)", (id, since))?;
                Group::with_id(connection, id)?
            }
        };
        // Whichever computer has taught more of the course knows the group's place.
        let here = CoursePlace::of_group(connection, group.id)?.unwrap_or_default();
        if here == CoursePlace::default() || self.course.taught.len() > here.taught.len() {
            self.course.store(connection, group.id)?;
        }
        for ExportedSet { set, tasks } in &self.sets {
            set.store(connection, group.id)?;
            for (place, task) in (0..=u8::MAX).zip(tasks) {
                task.store(connection, set.id, place)?;
            }
        }
        let before = Pupil::of_group(connection, group.id)?.len();
        let ids = self.take_in_pupils(connection, group.id)?;
        self.take_in_games(connection, group.id, &ids)?;
        let added = Pupil::of_group(connection, group.id)?.len() - before;
        Ok(Enrolment { group, added })
    }

    fn take_in_games(
        &self,
        connection: &Connection,
        group: GroupId,
        ids: &HashMap<PupilId, PupilId>,
    ) -> Result<(), SchoolFault> {
        let id_here = |pupil: PupilId| ids.get(&pupil).copied().unwrap_or(pupil);
        for round in &self.rounds {
            let mut round =
                Round { group: if round.group == self.id { Some(group) } else { round.group }, ..round.clone() };
            for side in round.games.iter_mut().flat_map(|game| [&mut game.white, &mut game.black]) {
                if let Contender::Pupil(pupil) = side {
                    *pupil = id_here(*pupil);
                }
            }
            stored::store_round(connection, &round)?;
        }
        for &(one, other) in &self.kept_apart {
            stored::write_change(connection, &ClubChange::KeptApart(id_here(one), id_here(other)))?;
        }
        Ok(())
    }

    /// Gives the id that each has here, by the one that they have in the file.
    fn take_in_pupils(
        &self,
        connection: &Connection,
        group: GroupId,
    ) -> Result<HashMap<PupilId, PupilId>, SchoolFault> {
        let mut here = Pupil::of_group(connection, group)?;
        let mut ids = HashMap::new();
        let known: HashSet<PupilId> = self.pupils.iter().filter_map(|pupil| pupil.id).collect();
        let mut unmatched: Vec<Pupil> = here.iter().filter(|pupil| !known.contains(&pupil.id)).cloned().collect();
        for pupil in &self.pupils {
            let same = here.iter().find(|it| Some(it.id) == pupil.id).map(|it| it.id);
            let id = match same.or_else(|| Some(unmatched.swap_remove(self.namesake(pupil, &unmatched)?).id)) {
                Some(id) => id,
                None => {
                    let new = pupil.as_new(connection, group, &here)?.seat_among(connection, &here)?;
                    here.push(new);
                    here[here.len() - 1].id
                }
            };
            pupil.take_in_work(connection, id)?;
            ids.extend(pupil.id.map(|written| (written, id)));
        }
        Ok(ids)
    }

    /// The one among these who is the same child, though entered on another computer. Where two share a name and have
    /// work, only the animal tells them apart.
    fn namesake(&self, pupil: &ExportedPupil, here: &[Pupil]) -> Option<usize> {
        let name = pupil.name.as_ref()?;
        let alike: Vec<usize> = (0..here.len()).filter(|&at| here[at].is_called(name)).collect();
        let in_the_file = self.pupils.iter().filter_map(|it| it.name.as_ref()).filter(|other| other.is_like(name));
        let is_plain = pupil.work.is_empty() || alike.len() == 1 && in_the_file.count() == 1;
        let same_animal = alike.iter().find(|&&at| Some(here[at].animal) == pupil.animal);
        same_animal.or(alike.first().filter(|_| is_plain)).copied()
    }
}

impl ExportedPupil {
    fn of(connection: &Connection, pupil: Pupil) -> Result<ExportedPupil, SchoolFault> {
        let mut work: BTreeMap<SetId, Vec<ExportedFact>> = BTreeMap::new();
        for stored in facts_of(connection, pupil.id, None)? {
            work.entry(stored.set).or_default().push(ExportedFact { at: stored.at, fact: stored.fact });
        }
        // Homework may not have been ticked yet.
        let query = "SELECT DISTINCT task_set FROM own_tasks WHERE pupil = ?";
        for set in rows(connection, query, [pupil.id], |row| row.get(0))? {
            work.entry(set).or_default();
        }
        let with_tasks =
            |(set, facts)| Ok(ExportedWork { set, tasks: SetTask::of_pupil(connection, pupil.id, set)?, facts });
        let work = work.into_iter().map(with_tasks).collect::<Result<_, SchoolFault>>()?;
        Ok(ExportedPupil {
            name: pupil.name,
            id: Some(pupil.id),
            animal: Some(pupil.animal),
            archived: pupil.is_archived,
            language: pupil.language,
            present: rows(connection, "SELECT day FROM presence WHERE pupil = ?", [pupil.id], |row| row.get(0))?,
            work,
        })
    }

    /// The pupil as a new one of this group. One of another group who has the same id stays where they are.
    fn as_new(&self, connection: &Connection, group: GroupId, others: &[Pupil]) -> Result<Pupil, SchoolFault> {
        let id = match self.id {
            Some(id) if Pupil::with_id(connection, id)?.is_none() => id,
            _ => PupilId::random(),
        };
        let animal = self.animal.unwrap_or_else(|| groups::free_animal(others));
        Ok(Pupil {
            id,
            group,
            name: self.name.clone(),
            animal,
            is_archived: self.archived,
            language: self.language.clone(),
        })
    }

    fn take_in_work(&self, connection: &Connection, pupil: PupilId) -> Result<(), SchoolFault> {
        for day in &self.present {
            run(connection, "INSERT OR IGNORE INTO presence (pupil, day, claim) VALUES (?, ?, NULL)", (pupil, day))?;
        }
        for ExportedWork { set, tasks, facts } in &self.work {
            for (place, task) in (0..=u8::MAX).zip(tasks) {
                task.store_for(connection, pupil, *set, place)?;
            }
            for ExportedFact { at, fact } in facts {
                fact.insert(connection, (pupil, *set), None, *at)?;
            }
        }
        Ok(())
    }
}
