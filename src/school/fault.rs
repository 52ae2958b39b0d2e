//! Why the records could not be read or changed.

use std::path::PathBuf;

use super::name::Name;
use crate::store::DiskFault;

#[derive(Debug)]
pub enum SchoolFault {
    /// A later Demoboard wrote this file, so it is left for that one.
    Newer(PathBuf),
    /// The file is left alone. These are SQLite's words.
    Damaged(PathBuf, String),
    DiskFull,
    /// Another program has kept the file to itself for too long.
    Busy,
    Disk(DiskFault),
    /// Any other fault, in SQLite's words.
    Database(String),
    /// The records were erased, but this backup could not be changed.
    BackupKept(PathBuf),
    /// The records were erased, but the file could not be written anew without their traces.
    TracesKept(Box<SchoolFault>),
    /// Another running copy has erased the group or the pupil.
    Gone,
    NameTaken(Name),
    TooManyGroups,
    TooManyPupils,
    /// It is not what `group export` writes, and these are the parser's words.
    NotAnExport(String),
    NewerExport,
    /// A tournament file's player of this starting number has no name, or one that several have.
    WhichPlayer(u32),
    /// A tournament file does not give 1, ½ and 0.
    OtherScoring,
    /// An export has none of that name, but these.
    WhichGroup(Vec<Name>),
}

impl From<DiskFault> for SchoolFault {
    fn from(fault: DiskFault) -> SchoolFault {
        SchoolFault::Disk(fault)
    }
}

impl From<std::io::Error> for SchoolFault {
    fn from(error: std::io::Error) -> SchoolFault {
        match error.kind() {
            std::io::ErrorKind::StorageFull => SchoolFault::DiskFull,
            _ => SchoolFault::Disk(error.into()),
        }
    }
}

/// The path of a damaged file is filled in by [`Database`](super::database::Database), which knows it.
impl From<rusqlite::Error> for SchoolFault {
    fn from(error: rusqlite::Error) -> SchoolFault {
        use rusqlite::Error::{FromSqlConversionFailure, IntegralValueOutOfRange, InvalidColumnType};
        use rusqlite::ErrorCode;
        let is_wrong_value =
            matches!(error, FromSqlConversionFailure(..) | IntegralValueOutOfRange(..) | InvalidColumnType(..));
        match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => SchoolFault::DiskFull,
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => SchoolFault::Busy,
            Some(ErrorCode::ReadOnly | ErrorCode::PermissionDenied) => DiskFault::ReadOnly.into(),
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => {
                SchoolFault::Damaged(PathBuf::new(), error.to_string())
            }
            _ if is_wrong_value => SchoolFault::Damaged(PathBuf::new(), error.to_string()),
            _ => SchoolFault::Database(error.to_string()),
        }
    }
}
