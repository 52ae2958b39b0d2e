//! What is kept of a class: who is in it, and the results of each lesson that was handed out.

use std::cell::Cell;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::damage::{Complaint, Fate, Kept, Unusable};
use super::disk::{self, DiskFault};
use super::versions;

const LARGEST: u64 = 16 << 20;
const ROLL: &str = "roll.json";
/// A class that is let in later than this after the last one is another class.
const SAME_CLASS: Duration = Duration::from_secs(15 * 60);
/// So many wrong tries and hints on one task call for the teacher.
const STUCK: u32 = 3;

/// Who is in a class, so that it can come back after a restart.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roll {
    /// A number that tells this class from all others.
    pub class: u32,
    pub code: String,
    /// The number of the next pupil to come.
    pub next: u32,
    pub pupils: Vec<Enrolled>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Enrolled {
    /// The tablet's secret.
    pub seat: String,
    pub number: u32,
    /// The name that the teacher gave, in the place of the animal's.
    pub name: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Results {
    pub id: u32,
    pub class: u32,
    pub title: String,
    /// Local time, such as "2026-03-09 14:05".
    pub date: String,
    pub tasks: Vec<SetTask>,
    pub rows: Vec<ResultsRow>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SetTask {
    /// The page of the lesson, counted from 1.
    pub page: usize,
    pub fen: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ResultsRow {
    pub number: u32,
    pub name: String,
    /// The effort at each task.
    pub efforts: Vec<Effort>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Effort {
    pub end: End,
    pub slips: u32,
    pub hints: u32,
    /// Where the pupil last was, if they have moved on from the task's start.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fen: Option<String>,
    /// Their last wrong try there, as a drawing: "Re2e4" for a move, and "Re4" for a square.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tried: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum End {
    #[default]
    Unseen,
    Open,
    Skipped,
    Solved,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    NotBegun,
    Working,
    Stuck,
    WithHelp,
    AtOnce,
}

impl Standing {
    /// Its name in the catalogue and the style sheets.
    pub fn key(self) -> &'static str {
        match self {
            Standing::NotBegun => "not-begun",
            Standing::Working => "working",
            Standing::Stuck => "stuck",
            Standing::WithHelp => "with-help",
            Standing::AtOnce => "at-once",
        }
    }

    pub fn sign(self) -> &'static str {
        match self {
            Standing::NotBegun => "",
            Standing::Working => "…",
            Standing::Stuck => "!",
            Standing::WithHelp => "✓",
            Standing::AtOnce => "★",
        }
    }
}

impl Effort {
    pub fn standing(&self) -> Standing {
        match (self.end, self.slips.saturating_add(self.hints)) {
            (End::Unseen, _) => Standing::NotBegun,
            (End::Solved, 0) => Standing::AtOnce,
            (End::Solved, _) => Standing::WithHelp,
            (End::Open, ..STUCK) => Standing::Working,
            (End::Open | End::Skipped, _) => Standing::Stuck,
        }
    }
}

impl ResultsRow {
    pub fn count(&self, standing: Standing) -> usize {
        self.efforts.iter().filter(|effort| effort.standing() == standing).count()
    }

    pub fn is_finished(&self) -> bool {
        self.efforts.iter().all(|effort| effort.end == End::Solved)
    }

    pub fn has_work(&self) -> bool {
        self.efforts
            .iter()
            .any(|effort| matches!(effort.end, End::Solved | End::Skipped) || effort.slips > 0 || effort.hints > 0)
    }
}

#[derive(Serialize)]
struct StoredClass<'a, T> {
    version: u32,
    #[serde(flatten)]
    content: &'a T,
}

pub struct ClassFiles {
    folder: PathBuf,
    /// Whether the roll could not be read when this class was let in. It may be a good one, of another class.
    is_roll_unread: Cell<bool>,
}

impl ClassFiles {
    pub(super) fn new(folder: PathBuf) -> ClassFiles {
        ClassFiles { folder, is_roll_unread: Cell::new(false) }
    }

    /// The class that was in a moment ago.
    pub fn recent_roll(&self) -> Result<Option<Roll>, Complaint> {
        let roll = if self.may_have_recent_roll() { read(&self.folder.join(ROLL)).map(Some) } else { Ok(None) };
        self.is_roll_unread.set(roll.as_ref().is_err_and(|complaint| !matches!(complaint.fate, Fate::SetAside(..))));
        roll
    }

    fn may_have_recent_roll(&self) -> bool {
        let path = self.folder.join(ROLL);
        let age = disk::modified(&path).and_then(|time| time.elapsed().ok());
        !disk::is_missing(&path) && age.is_none_or(|age| age < SAME_CLASS)
    }

    /// A roll that was not read is left alone for as long as its class could come back.
    fn is_roll_ours(&self) -> bool {
        if !self.may_have_recent_roll() {
            self.is_roll_unread.set(false);
        }
        !self.is_roll_unread.get()
    }

    pub fn keep_roll(&self, roll: &Roll) -> Result<(), DiskFault> {
        if self.is_roll_ours() {
            self.write(ROLL, roll)?;
        }
        Ok(())
    }

    pub fn forget_roll(&self) -> Result<(), DiskFault> {
        if self.is_roll_ours() {
            disk::remove(&self.folder.join(ROLL))?;
        }
        Ok(())
    }

    /// The results of every handout, the latest first, and what could not be read.
    pub fn all_results(&self) -> (Vec<Results>, Vec<Complaint>) {
        let paths = match disk::list(&self.folder) {
            Ok(paths) => paths,
            Err(fault) => return (Vec::new(), vec![Unusable::from(fault).deal_with(&self.folder, Kept::Class)]),
        };
        let mut all = Vec::new();
        let mut complaints = Vec::new();
        for path in paths.iter().filter(|path| holds_results(path)) {
            match read::<Results>(path) {
                Ok(mut results) => {
                    for row in &mut results.rows {
                        row.efforts.resize(results.tasks.len(), Effort::default());
                    }
                    all.push(results);
                }
                Err(complaint) => complaints.push(complaint),
            }
        }
        all.sort_by(|one, other| other.date.cmp(&one.date));
        (all, complaints)
    }

    pub fn keep_results(&self, results: &Results) -> Result<(), DiskFault> {
        self.write(&results_name(results.id), results)
    }

    pub fn forget_results(&self, id: u32) -> Result<(), DiskFault> {
        Ok(disk::remove(&self.folder.join(results_name(id)))?)
    }

    fn write(&self, name: &str, content: &impl Serialize) -> Result<(), DiskFault> {
        disk::make_folder(&self.folder)?;
        let bytes = serde_json::to_vec(&StoredClass { version: Kept::Class.newest_version(), content })
            .map_err(io::Error::other)?;
        disk::write_privately(&self.folder.join(name), &bytes)
    }
}

fn holds_results(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with("results-") && name.ends_with(".json")
}

fn results_name(id: u32) -> String {
    format!("results-{id:08x}.json")
}

fn read<T: DeserializeOwned>(path: &Path) -> Result<T, Complaint> {
    let bytes = disk::read_up_to(path, LARGEST).map_err(Unusable::from);
    bytes
        .and_then(|bytes| versions::from_json(&bytes, Kept::Class))
        .map_err(|unusable| unusable.deal_with(path, Kept::Class))
}
