//! What is kept of a class: who is in it, and the results of each lesson that was handed out.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::damage::{self, Complaint, Kept, Unusable};
use super::disk::{self, DiskFault};

const VERSION: u32 = 1;
const LARGEST: u64 = 16 << 20;
const ROLL: &str = "roll.json";
/// A class that is let in later than this after the last one is another class.
const SAME_CLASS: Duration = Duration::from_secs(15 * 60);
/// So many wrong tries and hints on one task call for the teacher.
const STUCK: u32 = 3;

/// Lets a class come back after a restart.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roll {
    /// Tells this class from all others.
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
    /// The teacher's, in the place of the animal's.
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
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SetTask {
    /// Counted from 1.
    pub page: usize,
    pub fen: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    pub number: u32,
    pub name: String,
    /// One for each task.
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
    /// For the catalogue and the style sheets.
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

impl Row {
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
struct File<'a, T> {
    version: u32,
    #[serde(flatten)]
    content: &'a T,
}

pub struct ClassFiles {
    pub(super) folder: PathBuf,
}

impl ClassFiles {
    /// The class that was in a moment ago.
    pub fn recent_roll(&self) -> Result<Option<Roll>, Complaint> {
        let path = self.folder.join(ROLL);
        let age = path.metadata().and_then(|file| file.modified()).map(|time| time.elapsed().unwrap_or_default());
        age.is_ok_and(|age| age < SAME_CLASS).then(|| read(&path)).transpose()
    }

    pub fn keep_roll(&self, roll: &Roll) -> Result<(), DiskFault> {
        self.write(ROLL, roll)
    }

    pub fn forget_roll(&self) -> Result<(), DiskFault> {
        Ok(disk::remove(&self.folder.join(ROLL))?)
    }

    /// The latest first.
    pub fn all_results(&self) -> (Vec<Results>, Vec<Complaint>) {
        let (mut all, mut complaints) = (Vec::new(), Vec::new());
        for file in fs::read_dir(&self.folder).into_iter().flatten().flatten() {
            if file.file_name().to_str().is_some_and(|name| name.starts_with("results-") && name.ends_with(".json")) {
                match read::<Results>(&file.path()) {
                    Ok(mut results) => {
                        results
                            .rows
                            .iter_mut()
                            .for_each(|row| row.efforts.resize(results.tasks.len(), Effort::default()));
                        all.push(results);
                    }
                    Err(complaint) => complaints.push(complaint),
                }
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
        let bytes = serde_json::to_vec(&File { version: VERSION, content }).map_err(io::Error::other)?;
        disk::write_privately(&self.folder.join(name), &bytes)
    }
}

fn results_name(id: u32) -> String {
    format!("results-{id:08x}.json")
}

fn read<T: DeserializeOwned>(path: &Path) -> Result<T, Complaint> {
    let bytes = disk::read_up_to(path, LARGEST).map_err(Unusable::from);
    bytes.and_then(|bytes| damage::from_json(&bytes, VERSION)).map_err(|unusable| unusable.deal_with(path, Kept::Class))
}
