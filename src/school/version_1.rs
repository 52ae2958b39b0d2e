//! Taking in the rolls and results of version 1, which were JSON files. Each of their classes becomes one of visitors.

use std::fs;
use std::path::Path;

use rusqlite::Connection;

use super::animal::Animal;
use super::database::{Database, run};
use super::fact::{Fact, FactKind, Glimpse};
use super::fault::SchoolFault;
use super::groups::Pupil;
use super::ids::{self, GroupId, PupilId, SetId, TaskId};
use super::name::Name;
use super::task_set::{SetKind, SetTask, TaskSet};
use super::time::Timestamp;
use crate::rules::Drawing;
use crate::store::{self, ClassFile, CountedEffort, End, Results};
use crate::teach::skills::TaskProfile;

/// Version 1 had so many kinds of animal.
const KINDS: u32 = 16;

// The ids come from the files, so taking a file in twice adds nothing.
fn group_id(class: u32) -> GroupId {
    GroupId(ids::of_text(&format!("class {class}")))
}

fn pupil_id(class: u32, number: u32) -> PupilId {
    PupilId(ids::of_text(&format!("class {class}, pupil {number}")))
}

fn set_id(results: &Results) -> SetId {
    SetId(ids::of_text(&format!("class {}, results {}", results.class, results.id)))
}

/// Stores the files, and then moves them among the backups.
pub fn take_in(files: &[(std::path::PathBuf, ClassFile)], database: &mut Database) -> Result<(), SchoolFault> {
    if files.is_empty() {
        return Ok(());
    }
    database.write(|connection| files.iter().try_for_each(|(_, file)| store_file(connection, file)))?;
    store::make_folder(&database.backups)?;
    for (path, _) in files {
        let moved = fs::rename(path, database.backup_path(&path.file_name().unwrap_or_default().to_string_lossy()));
        // Another running copy may have moved it.
        if !store::is_missing(path) {
            moved?;
        }
    }
    Ok(())
}

/// Whether a backup of a version 1 file has anything of these. One that cannot be read might.
pub fn may_hold(
    path: &Path,
    group: Option<GroupId>,
    pupils: &[PupilId],
    results: Option<&(SetId, Vec<PupilId>)>,
) -> bool {
    let (class, numbers, set): (u32, Vec<u32>, _) = match store::read_class_file(path) {
        None => return true,
        Some(ClassFile::Roll(roll)) => (roll.class, roll.pupils.iter().map(|it| it.number).collect(), None),
        Some(ClassFile::Results(it)) => (it.class, it.rows.iter().map(|row| row.number).collect(), Some(set_id(&it))),
    };
    group == Some(group_id(class))
        || numbers.iter().any(|&number| pupils.contains(&pupil_id(class, number)))
        || results.is_some_and(|(erased, _)| set == Some(*erased))
}

fn store_file(connection: &Connection, file: &ClassFile) -> Result<(), SchoolFault> {
    match file {
        ClassFile::Roll(roll) => {
            store_class(connection, roll.class, Timestamp::now())?;
            for pupil in &roll.pupils {
                store_pupil(connection, roll.class, pupil.number, pupil.name.as_deref())?;
            }
            Ok(())
        }
        ClassFile::Results(results) => store_results(connection, results),
    }
}

fn store_class(connection: &Connection, class: u32, since: Timestamp) -> Result<(), SchoolFault> {
    let sql = "INSERT INTO groups (id, since) VALUES (?1, ?2) ON CONFLICT (id) DO UPDATE SET since = min(since, ?2)";
    run(connection, sql, (group_id(class), since))?;
    Ok(())
}

fn store_pupil(connection: &Connection, class: u32, number: u32, name: Option<&str>) -> Result<PupilId, SchoolFault> {
    let id = pupil_id(class, number);
    let earlier = Pupil::with_id(connection, id)?.and_then(|pupil| pupil.name);
    let name = name.and_then(|name| Name::new(name).ok()).or(earlier);
    // "Fox 2" stays "Fox 2".
    let animal = Animal((number / KINDS).wrapping_mul(Animal::KINDS).wrapping_add(number % KINDS));
    Pupil { id, group: group_id(class), name, animal, is_archived: false, language: None }.store(connection)?;
    Ok(id)
}

fn store_results(connection: &Connection, results: &Results) -> Result<(), SchoolFault> {
    let began = Timestamp::of_local(&results.date).unwrap_or_default();
    let set = TaskSet { id: set_id(results), kind: SetKind::Handout, title: results.title.clone(), began };
    store_class(connection, results.class, began)?;
    set.store(connection, group_id(results.class))?;
    for (place, task) in (0..=u8::MAX).zip(&results.tasks) {
        // Version 1 kept the board of a task, but not what it asked.
        let task = SetTask {
            id: TaskId(ids::of_text(&task.fen)),
            page: task.page.try_into().ok(),
            fen: task.fen.clone(),
            task: String::new(),
            answer: String::new(),
            has_black_below: false,
            profile: TaskProfile::default(),
        };
        task.store(connection, set.id, place)?;
    }
    for row in &results.rows {
        let pupil = store_pupil(connection, results.class, row.number, Some(&row.name))?;
        run(
            connection,
            "INSERT OR IGNORE INTO presence (pupil, day, claim) VALUES (?, ?, NULL)",
            (pupil, began.day()),
        )?;
        let efforts = (0..=u8::MAX).zip(results.tasks.iter().zip(&row.efforts));
        let facts = efforts.flat_map(|(place, (task, effort))| facts_in(effort, place, &task.fen));
        for (order, fact) in (0..).zip(facts) {
            fact.insert(connection, (pupil, set.id), None, began.plus_milliseconds(order))?;
        }
    }
    Ok(())
}

fn facts_in(effort: &CountedEffort, place: u8, start: &str) -> Vec<Fact> {
    let fen = effort.fen.as_deref().unwrap_or(start);
    let glimpse = |answer| Glimpse { fen: fen.into(), stars: String::new(), answer, reason: String::new() };
    let tried = effort.tried.as_deref().and_then(Drawing::from_code);
    let tried = tried.map(|it| if it.is_ring() { it.to.to_string() } else { format!("{}{}", it.from, it.to) });
    let mut facts = Vec::new();
    if effort.end != End::Unseen {
        facts.push(Fact::new(place, FactKind::Opened));
    }
    if effort.fen.is_some() {
        facts.push(Fact::new(place, FactKind::Right).showing(glimpse(String::new())));
    }
    if effort.hints > 0 {
        facts.push(Fact { times: effort.hints, ..Fact::new(place, FactKind::Hint) });
    }
    if effort.slips > 0 {
        facts.push(Fact { times: effort.slips, glimpse: tried.map(glimpse), ..Fact::new(place, FactKind::Slip) });
    }
    match effort.end {
        End::Unseen | End::Open => {}
        End::Skipped => facts.push(Fact::new(place, FactKind::Skipped)),
        End::Solved => facts.push(Fact::new(place, FactKind::Solved)),
    }
    facts
}
