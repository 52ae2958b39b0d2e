//! The SQLite file. It is opened anew for each piece of work, so a file that has been replaced, restored or upgraded
//! meanwhile is met as it is.

use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, OpenFlags, TransactionBehavior};
use rusqlite_migration::{M, Migrations};

use super::fault::SchoolFault;
use super::time::Timestamp;
use crate::store::{self, DiskFault};

/// Each version of the file is the one before it, and one more of these.
const VERSIONS: &[&str] = &[include_str!("schema-1.sql")];
const APPLICATION_ID: i32 = i32::from_be_bytes(*b"DMBD");
/// How long another running copy may hold the file.
const PATIENCE: Duration = Duration::from_secs(5);

pub struct Database {
    pub path: PathBuf,
    pub backups: PathBuf,
    pub versions: &'static [&'static str],
    /// Whether every page has been found sound. That reads the whole file, so it is done once, before the first write.
    is_checked: bool,
}

impl Database {
    pub fn in_folder(folder: &Path) -> Database {
        Database {
            path: folder.join("school.sqlite"),
            backups: folder.join("backups"),
            versions: VERSIONS,
            is_checked: false,
        }
    }

    /// Reads as of one moment. Where there is no file yet, it reads empty records and makes none.
    pub fn read<T>(&mut self, read: impl FnOnce(&Connection) -> Result<T, SchoolFault>) -> Result<T, SchoolFault> {
        let connection = if store::is_missing(&self.path) { self.empty() } else { self.open() };
        let outcome = connection.and_then(|mut connection| read(&*connection.transaction()?));
        self.note_damage(outcome)
    }

    /// Makes a change whole, or not at all.
    pub fn write<T>(&mut self, change: impl FnOnce(&Connection) -> Result<T, SchoolFault>) -> Result<T, SchoolFault> {
        let outcome = self.open_to_write().and_then(|mut connection| {
            let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let answer = change(&transaction)?;
            transaction.commit()?;
            Ok(answer)
        });
        self.note_damage(outcome)
    }

    /// A name among the backups that begins with the date and the time.
    pub fn backup_path(&self, name: &str) -> PathBuf {
        self.backups.join(format!("{}-{name}", Timestamp::now().written("%Y-%m-%d-%H%M%S")))
    }

    pub fn make_folder(&self) -> Result<(), SchoolFault> {
        Ok(self.path.parent().map_or(Ok(()), store::make_folder)?)
    }

    fn note_damage<T>(&mut self, outcome: Result<T, SchoolFault>) -> Result<T, SchoolFault> {
        let Err(SchoolFault::Damaged(_, words)) = outcome else { return outcome };
        self.is_checked = false;
        Err(SchoolFault::Damaged(self.path.clone(), words))
    }

    fn empty(&self) -> Result<Connection, SchoolFault> {
        let mut connection = Connection::open_in_memory()?;
        self.migrate(&mut connection)?;
        Ok(connection)
    }

    fn open_to_write(&mut self) -> Result<Connection, SchoolFault> {
        self.make_folder()?;
        store::create_privately(&self.path)?;
        if self.path.metadata()?.permissions().readonly() {
            return Err(DiskFault::ReadOnly.into());
        }
        let connection = self.open()?;
        self.check(&connection)?;
        Ok(connection)
    }

    fn open(&mut self) -> Result<Connection, SchoolFault> {
        let mut connection = connect(&self.path)?;
        let (application, version, tables): (i32, i64, i64) = connection.query_row(
            "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
             FROM pragma_application_id, pragma_user_version",
            [],
            |row| row.try_into(),
        )?;
        let newest = self.versions.len() as i64;
        let is_blank = version == 0 && tables == 0;
        if !is_blank && (application != APPLICATION_ID || version < 1) {
            return Err(SchoolFault::Damaged(PathBuf::new(), "another program's database".into()));
        }
        if version > newest {
            return Err(SchoolFault::Newer(self.path.clone()));
        }
        if version < newest {
            if !is_blank {
                self.check(&connection)?;
                self.back_up(&connection, version)?;
            }
            self.migrate(&mut connection)?;
        }
        Ok(connection)
    }

    fn check(&mut self, connection: &Connection) -> Result<(), SchoolFault> {
        if !self.is_checked {
            let finding: String = connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
            if finding != "ok" {
                return Err(SchoolFault::Damaged(PathBuf::new(), finding.lines().last().unwrap_or_default().into()));
            }
            self.is_checked = true;
        }
        Ok(())
    }

    fn back_up(&self, connection: &Connection, version: i64) -> Result<(), SchoolFault> {
        let path = self.backup_path(&format!("school-v{version}.sqlite"));
        store::make_folder(&self.backups)?;
        store::create_privately(&path)?;
        if let Err(error) = connection.backup(rusqlite::MAIN_DB, &path, None) {
            // Half a backup would pass for a whole one.
            store::remove(&path)?;
            return Err(error.into());
        }
        Ok(())
    }

    fn migrate(&self, connection: &mut Connection) -> Result<(), SchoolFault> {
        let migrations = Migrations::from_iter(self.versions.iter().map(|sql| M::up(sql)));
        let Err(error) = migrations.to_latest(connection) else { return Ok(()) };
        // Another running copy may have done it at the same moment.
        if migrations.pending_migrations(connection) == Ok(0) {
            return Ok(());
        }
        match error {
            rusqlite_migration::Error::RusqliteError { err, .. } => Err(err.into()),
            other => Err(SchoolFault::Database(other.to_string())),
        }
    }
}

/// Opens a file that is there. The journal stays a rollback journal, since WAL does not work on a network disk.
pub fn connect(path: &Path) -> Result<Connection, SchoolFault> {
    let connection =
        Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX)?;
    connection.busy_timeout(PATIENCE)?;
    connection.pragma_update(None, "foreign_keys", true)?;
    connection.pragma_update(None, "secure_delete", true)?;
    Ok(connection)
}

/// The rows of a query, each made into a value.
pub fn rows<T>(
    connection: &Connection,
    query: &str,
    arguments: impl rusqlite::Params,
    make: impl FnMut(&rusqlite::Row) -> rusqlite::Result<T>,
) -> Result<Vec<T>, SchoolFault> {
    let mut statement = connection.prepare_cached(query)?;
    let all: rusqlite::Result<Vec<T>> = statement.query_map(arguments, make)?.collect();
    Ok(all?)
}

/// Runs a statement, and says how many rows it has changed.
pub fn run(connection: &Connection, statement: &str, arguments: impl rusqlite::Params) -> Result<usize, SchoolFault> {
    Ok(connection.prepare_cached(statement)?.execute(arguments)?)
}

/// Stores an enum as its variant's number. It must list its variants as `ALL`.
macro_rules! stored_as_number {
    ($name:ident) => {
        impl rusqlite::ToSql for $name {
            fn to_sql(&self) -> rusqlite::Result<rusqlite::types::ToSqlOutput<'_>> {
                Ok((*self as i64).into())
            }
        }

        impl rusqlite::types::FromSql for $name {
            fn column_result(value: rusqlite::types::ValueRef) -> rusqlite::types::FromSqlResult<$name> {
                let number = value.as_i64()?;
                let variant = $name::ALL.into_iter().find(|&variant| variant as i64 == number);
                variant.ok_or(rusqlite::types::FromSqlError::OutOfRange(number))
            }
        }
    };
}

pub(super) use stored_as_number;
