//! Stored files that cannot be used. None is ever overwritten.

use std::fs;
use std::path::{Path, PathBuf};

use super::disk::{self, DiskFault};
use crate::notation::{FenError, MoveError};

#[derive(Debug)]
pub enum Unusable {
    Damaged(Damage),
    /// A later Demoboard wrote it, so it is left for that one.
    Newer,
}

#[derive(Debug)]
pub enum Damage {
    Disk(DiskFault),
    /// In the parser's words.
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

#[derive(Clone, Copy, Debug)]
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
    /// With its new name.
    SetAside(Damage, PathBuf),
    LeftAlone(Damage),
}

impl Unusable {
    pub fn syntax(cause: impl ToString) -> Unusable {
        Damage::Syntax(cause.to_string().lines().next().unwrap_or_default().into()).into()
    }

    /// Gives a damaged file a name that nothing will write to.
    pub fn deal_with(self, path: &Path, kept: Kept) -> Complaint {
        let fate = match self {
            Unusable::Newer => Fate::Newer,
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
        Damage::Disk(fault).into()
    }
}

/// The field that every version of every format has.
#[derive(serde::Deserialize)]
pub struct Versioned {
    version: u32,
}

impl Versioned {
    pub fn check(self, newest: u32) -> Result<(), Unusable> {
        if self.version > newest { Err(Unusable::Newer) } else { Ok(()) }
    }
}

/// Reads a JSON format, unless its version is later than `newest`.
pub fn from_json<T: serde::de::DeserializeOwned>(bytes: &[u8], newest: u32) -> Result<T, Unusable> {
    serde_json::from_slice::<Versioned>(bytes).map_err(Unusable::syntax)?.check(newest)?;
    serde_json::from_slice(bytes).map_err(Unusable::syntax)
}
