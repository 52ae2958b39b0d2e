//! Groups, and the pupils in them.

use std::cmp::Reverse;

use rusqlite::Connection;

use super::animal::Animal;
use super::database::{rows, run};
use super::fault::SchoolFault;
use super::ids::{GroupId, PupilId};
use super::name::Name;
use super::time::Timestamp;
use super::{MOST_GROUPS, MOST_PUPILS, MOST_WITH_ARCHIVED};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    pub id: GroupId,
    /// A class of visitors has none.
    pub name: Option<Name>,
    pub since: Timestamp,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pupil {
    pub id: PupilId,
    pub group: GroupId,
    /// A visitor has none, unless the teacher has typed one.
    pub name: Option<Name>,
    pub animal: Animal,
    /// They have left. Their work is kept, and they cannot join.
    pub is_archived: bool,
    /// The code of the language of their tablet and their sheets, unless that is the wall's.
    pub language: Option<String>,
}

/// A group, and how many pupils have just been added to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Enrolment {
    pub group: Group,
    pub added: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PupilChange {
    Rename(Name),
    /// The pupil takes their work along, and their animal too if nobody there has it.
    Move(GroupId),
    Archive,
    BringBack,
    Speak(Option<String>),
}

fn alphabetical(name: Option<&Name>) -> Option<glib::FilenameCollationKey> {
    // As with files, "2B" comes before "10A".
    name.map(|name| glib::casefold(name.as_str()).into())
}

impl Group {
    pub(super) fn all(connection: &Connection) -> Result<Vec<Group>, SchoolFault> {
        let mut all = rows(connection, "SELECT id, name, since FROM groups", [], Group::of_row)?;
        all.sort_by_cached_key(|group| (group.name.is_none(), alphabetical(group.name.as_ref()), Reverse(group.since)));
        Ok(all)
    }

    pub(super) fn with_id(connection: &Connection, id: GroupId) -> Result<Group, SchoolFault> {
        let query = "SELECT id, name, since FROM groups WHERE id = ?";
        rows(connection, query, [id], Group::of_row)?.pop().ok_or(SchoolFault::Gone)
    }

    fn of_row(row: &rusqlite::Row) -> rusqlite::Result<Group> {
        Ok(Group { id: row.get(0)?, name: row.get(1)?, since: row.get(2)? })
    }

    pub fn is_called(&self, name: &Name) -> bool {
        self.name.as_ref().is_some_and(|own| own.is_like(name))
    }

    /// Makes a group. It gets the `wanted` id unless another has that.
    pub(super) fn make(
        connection: &Connection,
        name: &Name,
        wanted: Option<GroupId>,
        since: Timestamp,
    ) -> Result<Group, SchoolFault> {
        let all = Group::all(connection)?;
        if all.iter().any(|group| group.is_called(name)) {
            return Err(SchoolFault::NameTaken(name.clone()));
        }
        if all.iter().filter(|group| group.name.is_some()).count() >= MOST_GROUPS {
            return Err(SchoolFault::TooManyGroups);
        }
        let id = wanted.filter(|&id| all.iter().all(|group| group.id != id)).unwrap_or_else(GroupId::random);
        run(connection, "INSERT INTO groups (id, name, since) VALUES (?, ?, ?)", (id, name, since))?;
        Ok(Group { id, name: Some(name.clone()), since })
    }

    pub(super) fn named_or_new(
        connection: &Connection,
        name: &Name,
        wanted: Option<GroupId>,
        since: Timestamp,
    ) -> Result<Group, SchoolFault> {
        match Group::all(connection)?.into_iter().find(|group| group.is_called(name)) {
            Some(group) => Ok(group),
            None => Group::make(connection, name, wanted, since),
        }
    }

    pub(super) fn rename(connection: &Connection, id: GroupId, name: &Name) -> Result<(), SchoolFault> {
        Group::with_id(connection, id)?;
        if Group::all(connection)?.iter().any(|group| group.id != id && group.is_called(name)) {
            return Err(SchoolFault::NameTaken(name.clone()));
        }
        run(connection, "UPDATE groups SET name = ? WHERE id = ?", (name, id))?;
        Ok(())
    }
}

impl Pupil {
    /// A group's pupils by their names, with the archived ones last.
    pub(super) fn of_group(connection: &Connection, group: GroupId) -> Result<Vec<Pupil>, SchoolFault> {
        let query = "SELECT id, group_id, name, animal, is_archived, language FROM pupils WHERE group_id = ?";
        let mut all = rows(connection, query, [group], Pupil::of_row)?;
        // A visitor keeps their place when they are given a name.
        let is_by_name = Group::with_id(connection, group)?.name.is_some();
        all.sort_by_cached_key(|it| (it.is_archived, alphabetical(it.name.as_ref().filter(|_| is_by_name)), it.animal));
        Ok(all)
    }

    pub(super) fn with_id(connection: &Connection, id: PupilId) -> Result<Option<Pupil>, SchoolFault> {
        let query = "SELECT id, group_id, name, animal, is_archived, language FROM pupils WHERE id = ?";
        Ok(rows(connection, query, [id], Pupil::of_row)?.pop())
    }

    fn of_row(row: &rusqlite::Row) -> rusqlite::Result<Pupil> {
        Ok(Pupil {
            id: row.get(0)?,
            group: row.get(1)?,
            name: row.get(2)?,
            animal: row.get(3)?,
            is_archived: row.get(4)?,
            language: row.get(5)?,
        })
    }

    pub fn is_called(&self, name: &Name) -> bool {
        self.name.as_ref().is_some_and(|own| own.is_like(name))
    }

    /// Stores the pupil beside these others of the group. Their animal changes if one who is there has it.
    pub(super) fn seat_among(mut self, connection: &Connection, others: &[Pupil]) -> Result<Pupil, SchoolFault> {
        let there: Vec<Animal> = others.iter().filter(|it| !it.is_archived).map(|it| it.animal).collect();
        if others.len() >= MOST_WITH_ARCHIVED || !self.is_archived && there.len() >= MOST_PUPILS {
            return Err(SchoolFault::TooManyPupils);
        }
        if !self.is_archived && there.contains(&self.animal) {
            self.animal = free_animal(others);
        }
        self.store(connection)?;
        Ok(self)
    }

    pub(super) fn store(&self, connection: &Connection) -> Result<(), SchoolFault> {
        run(
            connection,
            "INSERT INTO pupils (id, group_id, name, animal, is_archived, language) VALUES (?1, ?2, ?3, ?4, ?5, ?6)
             ON CONFLICT (id) DO UPDATE SET group_id = ?2, name = ?3, animal = ?4, is_archived = ?5, language = ?6",
            (self.id, self.group, &self.name, self.animal, self.is_archived, &self.language),
        )?;
        Ok(())
    }
}

/// An archived pupil's animal is kept for their return, for as long as there are other kinds.
pub(super) fn free_animal(pupils: &[Pupil]) -> Animal {
    let unused = Animal::first_free(&Vec::from_iter(pupils.iter().map(|pupil| pupil.animal)));
    if unused.namesakes() == 0 {
        return unused;
    }
    Animal::first_free(&Vec::from_iter(pupils.iter().filter(|pupil| !pupil.is_archived).map(|pupil| pupil.animal)))
}

pub(super) fn add(connection: &Connection, group: Group, names: &[Name]) -> Result<Enrolment, SchoolFault> {
    let mut pupils = Pupil::of_group(connection, group.id)?;
    for name in names {
        let animal = free_animal(&pupils);
        let pupil = Pupil {
            id: PupilId::random(),
            group: group.id,
            name: Some(name.clone()),
            animal,
            is_archived: false,
            language: None,
        };
        pupils.push(pupil.seat_among(connection, &pupils)?);
    }
    Ok(Enrolment { group, added: names.len() })
}

/// The names of a list that no pupil answers to. Where the list has a name twice and the group once, one is new.
pub fn new_names(pupils: &[Pupil], names: &[Name]) -> Vec<Name> {
    let mut unmatched: Vec<&Pupil> = pupils.iter().collect();
    let mut new = Vec::new();
    for name in names {
        match unmatched.iter().position(|pupil| pupil.is_called(name)) {
            Some(at) => _ = unmatched.swap_remove(at),
            None => new.push(name.clone()),
        }
    }
    new
}

impl PupilChange {
    pub(super) fn make(&self, connection: &Connection, id: PupilId) -> Result<[Pupil; 2], SchoolFault> {
        let before = Pupil::with_id(connection, id)?.ok_or(SchoolFault::Gone)?;
        let mut after = before.clone();
        match self {
            PupilChange::Rename(name) => after.name = Some(name.clone()),
            PupilChange::Move(group) => after.group = *group,
            PupilChange::Archive => after.is_archived = true,
            PupilChange::BringBack => after.is_archived = false,
            PupilChange::Speak(language) => after.language.clone_from(language),
        }
        let mut others = Pupil::of_group(connection, after.group)?;
        others.retain(|other| other.id != id);
        match self {
            PupilChange::Rename(_) | PupilChange::Archive | PupilChange::Speak(_) => after.store(connection)?,
            PupilChange::Move(_) | PupilChange::BringBack => after = after.seat_among(connection, &others)?,
        }
        Ok([before, after])
    }
}
