//! The settings file.

use std::io;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::damage::{Complaint, Kept, Unusable};
use super::disk::{self, DiskFault};
use super::versions;
use crate::notation::TakenAs;

const LARGEST: u64 = 1 << 20;

/// The settings. A missing key gets its default. Players and the clock are written as on the command line.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Settings {
    version: u32,
    /// The names of the options that are switched on.
    pub options: Vec<String>,
    pub recent_files: Vec<String>,
    pub white: String,
    pub black: String,
    pub beginner_rules: bool,
    pub clock: String,
    pub clock_on: bool,
    pub last_joined: String,
    /// The code of the language that was chosen in the menu.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub countdown_seconds: Option<u16>,
    /// The squares of an unfinished try.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub eight_queens: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub knights_tour: String,
    /// The best scores in the two races of Name the square.
    #[serde(skip_serializing_if = "is_zero")]
    pub name_record: u32,
    #[serde(skip_serializing_if = "is_zero")]
    pub find_record: u32,
    /// Whether the school has any group, so that the top bar can offer them without a look at its records.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub has_groups: bool,
    /// The names of the course's lessons that have been taught with no group chosen.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub taught: Vec<String>,
    /// Where the course's lessons stopped, the latest first, each with its name for a path.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub course: Vec<Bookmark>,
    /// Where the teacher's own lessons stopped, the latest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub lessons: Vec<Bookmark>,
    /// What the teacher has said that the set-up positions of a file are for, the latest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub file_uses: Vec<FileUse>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub group: Option<ChosenGroup>,
}

/// The group that is being taught. Its name is here too, so that a start need not open the school's records.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChosenGroup {
    pub id: i64,
    pub name: String,
}

/// How one file's set-up positions that have moves and no task are taken.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct FileUse {
    pub path: String,
    pub taken_as: TakenAs,
}

fn is_zero(number: &u32) -> bool {
    *number == 0
}

/// Where a lesson stopped.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bookmark {
    pub path: String,
    /// The page, counted from 1. One past the last means that it was taught to its end.
    pub page: usize,
    pub pages: usize,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            version: Kept::Settings.newest_version(),
            options: Vec::new(),
            recent_files: Vec::new(),
            white: "human".into(),
            black: "level1".into(),
            beginner_rules: false,
            clock: "10+5".into(),
            clock_on: false,
            last_joined: String::new(),
            language: None,
            countdown_seconds: None,
            eight_queens: String::new(),
            knights_tour: String::new(),
            name_record: 0,
            find_record: 0,
            has_groups: false,
            taught: Vec::new(),
            course: Vec::new(),
            lessons: Vec::new(),
            file_uses: Vec::new(),
            group: None,
        }
    }
}

pub struct SettingsFile {
    pub path: PathBuf,
}

impl SettingsFile {
    /// The settings, or the defaults and why.
    pub fn open(&self) -> (Settings, Option<Complaint>) {
        match self.read() {
            Ok(settings) => (settings, None),
            Err(unusable) => (Settings::default(), Some(unusable.deal_with(&self.path, Kept::Settings))),
        }
    }

    /// Changes the file as it is now, so that what another running copy has changed holds too.
    pub fn change(&self, change: impl FnOnce(&mut Settings)) -> Result<(), DiskFault> {
        self.path.parent().map_or(Ok(()), disk::make_folder)?;
        let lock = disk::open_lock(&self.path)?;
        // Some network folders have no locks.
        let _ = lock.lock();
        let before = match self.read() {
            Ok(settings) => settings,
            Err(Unusable::Unreadable(fault)) => return Err(fault),
            // It must not be overwritten, and the next start tells of it.
            Err(Unusable::Damaged(_) | Unusable::Newer) => return Ok(()),
        };
        let mut settings = before.clone();
        change(&mut settings);
        // The caller may never have seen the records that the file holds.
        settings.name_record = settings.name_record.max(before.name_record);
        settings.find_record = settings.find_record.max(before.find_record);
        disk::write_privately(&self.path, toml::to_string(&settings).map_err(io::Error::other)?.as_bytes())
    }

    fn read(&self) -> Result<Settings, Unusable> {
        if disk::is_missing(&self.path) {
            return Ok(Settings::default());
        }
        let bytes = disk::read_up_to(&self.path, LARGEST)?;
        versions::from_toml(&bytes, Kept::Settings)
    }
}
