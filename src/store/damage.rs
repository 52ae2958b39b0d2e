//! Stored files that cannot be used. None is ever overwritten.

use std::fs;
use std::path::{Path, PathBuf};

use super::disk::{self, DiskFault};
use crate::notation::{FenError, MoveError};

/// Why a stored file cannot be used.
#[derive(Debug)]
pub enum Unusable {
    Damaged(Damage),
    /// The disk would not give its bytes. They may be sound, and the next try may get them.
    Unreadable(DiskFault),
    /// A later Demoboard wrote it, so it is left for that one.
    Newer,
}

/// What is wrong with the bytes of a stored file.
#[derive(Debug)]
pub enum Damage {
    TooLarge {
        megabytes: u64,
    },
    /// It cannot be parsed, and these are the parser's words.
    Syntax(String),
    Start(FenError),
    Move(MoveError),
    /// A move follows no position.
    Orphan,
    Drawing,
    Current,
    Ending,
    Clock,
    Page,
    MiniGame,
}

/// The kinds of stored file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kept {
    Settings,
    Game,
    Recovery,
    Class,
}

/// What was found, and what was done about it.
#[derive(Debug)]
pub struct Complaint {
    pub kept: Kept,
    pub path: PathBuf,
    pub fate: Fate,
}

#[derive(Debug)]
pub enum Fate {
    Newer,
    Unreadable(DiskFault),
    /// It was renamed to this path.
    SetAside(Damage, PathBuf),
    LeftAlone(Damage),
}

impl Unusable {
    pub fn syntax(cause: impl ToString) -> Unusable {
        Damage::Syntax(cause.to_string().lines().next().unwrap_or_default().into()).into()
    }

    /// Gives a damaged file a name that nothing will write to. Any other is left alone.
    pub fn deal_with(self, path: &Path, kept: Kept) -> Complaint {
        let fate = match self {
            Unusable::Newer => Fate::Newer,
            Unusable::Unreadable(fault) => Fate::Unreadable(fault),
            Unusable::Damaged(damage) => {
                let free = disk::name_beside(path, "damaged");
                if fs::rename(path, &free).is_ok() { Fate::SetAside(damage, free) } else { Fate::LeftAlone(damage) }
            }
        };
        Complaint { kept, path: path.into(), fate }
    }
}

impl From<Damage> for Unusable {
    fn from(damage: Damage) -> Unusable {
        Unusable::Damaged(damage)
    }
}

impl From<DiskFault> for Unusable {
    fn from(fault: DiskFault) -> Unusable {
        match fault {
            DiskFault::TooLarge { megabytes } => Damage::TooLarge { megabytes }.into(),
            fault => Unusable::Unreadable(fault),
        }
    }
}
