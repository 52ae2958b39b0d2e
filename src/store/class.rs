//! The class rolls and results of version 1. They are only read, to be taken into the school's records.

use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::damage::{Complaint, Kept, Unusable};
use super::{disk, versions};

const LARGEST: u64 = 16 << 20;

pub enum ClassFile {
    Roll(Roll),
    Results(Results),
}

#[derive(Deserialize)]
pub struct Roll {
    /// A number that tells this class from all others.
    pub class: u32,
    pub pupils: Vec<Enrolled>,
}

#[derive(Deserialize)]
pub struct Enrolled {
    pub number: u32,
    /// The name that the teacher gave, in the place of the animal's.
    pub name: Option<String>,
}

#[derive(Deserialize)]
pub struct Results {
    pub id: u32,
    pub class: u32,
    pub title: String,
    /// Local time, such as "2026-03-09 14:05".
    pub date: String,
    pub tasks: Vec<ResultsTask>,
    pub rows: Vec<ResultsRow>,
}

#[derive(Deserialize)]
pub struct ResultsTask {
    /// The page of the lesson, counted from 1.
    pub page: usize,
    pub fen: String,
}

#[derive(Deserialize)]
pub struct ResultsRow {
    pub number: u32,
    pub name: String,
    /// The effort at each task.
    pub efforts: Vec<CountedEffort>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct CountedEffort {
    pub end: End,
    pub slips: u32,
    pub hints: u32,
    /// Where the pupil last was, if they have moved on from the task's start.
    pub fen: Option<String>,
    /// Their last wrong try there, as a drawing: "Re2e4" for a move, and "Re4" for a square.
    pub tried: Option<String>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum End {
    #[default]
    Unseen,
    Open,
    Skipped,
    Solved,
}

/// The files in version 1's folder, with the roll last since it has the latest names, and what could not be read.
pub fn read_class_files(folder: &Path) -> (Vec<(PathBuf, ClassFile)>, Vec<Complaint>) {
    let mut paths = match disk::list(folder) {
        Ok(paths) => paths,
        Err(fault) => return (Vec::new(), vec![Unusable::from(fault).deal_with(folder, Kept::Class)]),
    };
    paths.retain(|path| is_roll(path) || name(path).starts_with("results-") && name(path).ends_with(".json"));
    paths.sort_by_key(|path| is_roll(path));
    let mut files = Vec::new();
    let mut complaints = Vec::new();
    for path in paths {
        match read(&path) {
            Ok(file) => files.push((path, file)),
            Err(unusable) => complaints.push(unusable.deal_with(&path, Kept::Class)),
        }
    }
    (files, complaints)
}

/// One file, or a backup of it.
pub fn read_class_file(path: &Path) -> Option<ClassFile> {
    read(path).ok()
}

fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

fn is_roll(path: &Path) -> bool {
    name(path).ends_with("roll.json")
}

fn read(path: &Path) -> Result<ClassFile, Unusable> {
    let bytes = disk::read_up_to(path, LARGEST)?;
    if is_roll(path) {
        versions::from_json(&bytes, Kept::Class).map(ClassFile::Roll)
    } else {
        versions::from_json(&bytes, Kept::Class).map(ClassFile::Results)
    }
}
