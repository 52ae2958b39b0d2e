//! Erasing for good.

use std::path::Path;

use rusqlite::Connection;

use super::club::stored;
use super::database::{Database, connect, rows, run};
use super::fault::SchoolFault;
use super::groups::Pupil;
use super::ids::{GroupId, PupilId, SetId};
use super::task_set::SetKind;
use super::version_1;
use crate::store;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Erasure {
    /// The group, with the pupils who are in it now.
    Group(GroupId),
    Pupil(PupilId),
    /// The results of one set, for the pupils of this group. Visitors who have no other work go with them.
    Results(GroupId, SetId),
}

/// All that one erasure takes. A backup may have a pupil in another group, so they are listed.
#[derive(Default)]
pub(super) struct Doomed {
    pub group: Option<GroupId>,
    pub pupils: Vec<PupilId>,
    /// A set, with the pupils whose work in it goes.
    pub results: Option<(SetId, Vec<PupilId>)>,
}

impl Erasure {
    pub(super) fn carry_out(self, database: &mut Database) -> Result<(), SchoolFault> {
        let doomed = database.read(|connection| self.list(connection))?;
        // The backups come first, since the list cannot be made again once the records themselves are gone.
        for backup in store::list(&database.backups)? {
            doomed.remove_from_backup(&backup).map_err(|_| SchoolFault::BackupKept(backup))?;
        }
        database.write(|connection| doomed.remove_from(connection))?;
        rewrite(&database.path).map_err(|fault| SchoolFault::TracesKept(Box::new(fault)))
    }

    fn list(self, connection: &Connection) -> Result<Doomed, SchoolFault> {
        let ids = |group| -> Result<Vec<PupilId>, SchoolFault> {
            Ok(Pupil::of_group(connection, group)?.iter().map(|pupil| pupil.id).collect())
        };
        Ok(match self {
            Erasure::Group(group) => Doomed { group: Some(group), pupils: ids(group)?, results: None },
            Erasure::Pupil(pupil) => Doomed { pupils: vec![pupil], ..Doomed::default() },
            Erasure::Results(group, set) => {
                let members = ids(group)?;
                let pupils = visitors_only_of(connection, group, set)?;
                let is_emptied = !pupils.is_empty() && pupils.len() == members.len();
                Doomed { group: is_emptied.then_some(group), pupils, results: Some((set, members)) }
            }
        })
    }
}

/// The visitors of a class that has gone home who have no work outside this set.
fn visitors_only_of(connection: &Connection, group: GroupId, set: SetId) -> Result<Vec<PupilId>, SchoolFault> {
    let query = "SELECT pupils.id FROM pupils JOIN groups ON groups.id = group_id
                 WHERE group_id = ?1 AND groups.name IS NULL AND ?1 NOT IN (SELECT group_id FROM gatherings)
                 AND NOT EXISTS (SELECT * FROM facts WHERE pupil = pupils.id AND task_set != ?2)
        AND NOT EXISTS (SELECT * FROM games WHERE white = pupils.id OR black = pupils.id)";
    rows(connection, query, (group, set), |row| row.get(0))
}

impl Doomed {
    /// It names only tables that every version has, so that it works on a backup too.
    fn remove_from(&self, connection: &Connection) -> Result<(), SchoolFault> {
        for pupil in &self.pupils {
            run(connection, "DELETE FROM pupils WHERE id = ?", [pupil])?;
        }
        run(connection, "DELETE FROM groups WHERE id = ?", [self.group])?;
        if let Some((set, pupils)) = &self.results {
            for pupil in pupils {
                run(connection, "DELETE FROM facts WHERE pupil = ? AND task_set = ?", (pupil, set))?;
                run(connection, "DELETE FROM own_tasks WHERE pupil = ? AND task_set = ?", (pupil, set))?;
            }
            run(connection, "UPDATE task_sets SET group_id = NULL WHERE id = ?", [set])?;
        }
        let query =
            "SELECT id FROM task_sets WHERE (group_id IS NULL OR kind = ?) AND id NOT IN (SELECT task_set FROM facts)";
        let unused: Vec<SetId> = rows(connection, query, [SetKind::Tutor], |row| row.get(0))?;
        for set in unused {
            run(connection, "DELETE FROM task_sets WHERE id = ?", [set])?;
        }
        run(connection, "DELETE FROM glimpses WHERE id NOT IN (SELECT glimpse FROM facts WHERE glimpse NOT NULL)", [])?;
        stored::sweep(connection)
    }

    fn remove_from_backup(&self, path: &Path) -> Result<(), SchoolFault> {
        match path.extension().and_then(|ending| ending.to_str()) {
            Some("sqlite") => {
                let mut connection = connect(path)?;
                let transaction = connection.transaction()?;
                self.remove_from(&transaction)?;
                transaction.commit()?;
                rewrite(path)
            }
            Some("json") if version_1::may_hold(path, self.group, &self.pupils, self.results.as_ref()) => {
                Ok(store::remove(path)?)
            }
            _ => Ok(()),
        }
    }
}

/// Writes a file anew. `secure_delete` wipes a row, but not the copies that were left behind when it moved.
fn rewrite(path: &Path) -> Result<(), SchoolFault> {
    Ok(connect(path)?.execute_batch("VACUUM")?)
}
