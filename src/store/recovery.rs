//! Copies of unsaved edits, written as they are made, for when the program ends without asking.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::io;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::damage::{Complaint, Damage, Kept, Unusable};
use super::disk::{self, DiskFault, LockedFile};
use super::own_files::Stamp;
use super::versions;
use crate::game::Record;
use crate::notation::{Binder, LARGEST_FILE, Library, write_pgn};

/// A number that differs between all documents, in all runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DocumentId(u64);

impl DocumentId {
    pub fn fresh() -> DocumentId {
        DocumentId(rand::random())
    }

    fn file_name(self) -> String {
        format!("recovery-{:016x}.json", self.0)
    }

    fn of_file(path: &Path) -> Option<DocumentId> {
        let digits = path.file_name()?.to_str()?.strip_prefix("recovery-")?.strip_suffix(".json")?;
        u64::from_str_radix(digits, 16).ok().map(DocumentId)
    }
}

#[derive(Clone, Debug)]
pub struct Recovery {
    pub id: DocumentId,
    /// The name of the activity that had it open.
    pub activity: String,
    /// The file that the pages belong in, as it was.
    pub file: Option<(PathBuf, Stamp)>,
    pub shown: usize,
    /// The changed pages, by their places in the file. There is at least one, or else a lesson.
    pub pages: Vec<(usize, Arc<Record>)>,
    /// All the pages of a lesson, since they may have changed places.
    pub lesson: Option<Binder>,
}

#[derive(Serialize, Deserialize)]
struct StoredRecovery {
    version: u32,
    activity: String,
    file: Option<StoredOrigin>,
    shown: usize,
    pages: Vec<StoredPage>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    lesson: Option<String>,
    /// The lesson's pages that Save has yet to complete.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    edited: Vec<usize>,
}

#[derive(Serialize, Deserialize)]
struct StoredOrigin {
    /// Where the file is. Unlike a path, it is always text.
    uri: String,
    sha1: Stamp,
}

#[derive(Serialize, Deserialize)]
struct StoredPage {
    index: usize,
    pgn: String,
}

impl Recovery {
    pub(super) fn encode(&self) -> serde_json::Result<Vec<u8>> {
        let origin = |(path, stamp): &(PathBuf, Stamp)| {
            Some(StoredOrigin { uri: glib::filename_to_uri(path, None).ok()?.into(), sha1: stamp.clone() })
        };
        serde_json::to_vec(&StoredRecovery {
            version: Kept::Recovery.newest_version(),
            activity: self.activity.clone(),
            file: self.file.as_ref().and_then(origin),
            shown: self.shown,
            pages: self
                .pages
                .iter()
                .map(|(index, record)| StoredPage { index: *index, pgn: write_pgn(record) })
                .collect(),
            lesson: self.lesson.as_ref().map(Binder::to_pgn),
            edited: self.lesson.as_ref().map(Binder::edited_pages).unwrap_or_default(),
        })
    }

    pub(super) fn decode(id: DocumentId, bytes: &[u8]) -> Result<Recovery, Unusable> {
        let StoredRecovery { activity, file, shown, pages, lesson, edited, .. } =
            versions::from_json(bytes, Kept::Recovery)?;
        let load = |pgn: String| Library::load(pgn.into(), |_| ControlFlow::Continue(())).ok();
        let read = |page: StoredPage| Some((page.index, Arc::new(load(page.pgn)?.read(0).ok()?.record)));
        let lesson = lesson.map(|pgn| load(pgn).ok_or(Damage::Page)).transpose()?;
        let lesson = lesson.map(|library| Binder::restored(library, &edited));
        let pages: Option<Vec<_>> = pages.into_iter().map(read).collect();
        let pages = pages.filter(|pages| !pages.is_empty() || lesson.is_some()).ok_or(Damage::Page)?;
        let file = file.and_then(|origin| Some((glib::filename_from_uri(&origin.uri).ok()?.0, origin.sha1)));
        Ok(Recovery { id, activity, file, shown, pages, lesson })
    }
}

pub struct Recoveries {
    folder: PathBuf,
    /// The recovery copies that this running copy has written or found, so that no other offers them.
    held: HashMap<DocumentId, LockedFile>,
}

impl Recoveries {
    pub fn new(folder: PathBuf) -> Recoveries {
        Recoveries { folder, held: HashMap::new() }
    }

    /// What earlier runs have left, oldest first.
    pub fn find(&mut self) -> (Vec<Recovery>, Vec<Complaint>) {
        let paths = match disk::list(&self.folder) {
            Ok(paths) => paths.into_iter(),
            Err(fault) => return (Vec::new(), vec![Unusable::from(fault).deal_with(&self.folder, Kept::Recovery)]),
        };
        let mut left: Vec<_> =
            paths.filter_map(|path| Some((DocumentId::of_file(&path)?, LockedFile::lock(path)?))).collect();
        left.sort_by_cached_key(|(_, slot)| disk::modified(&slot.path));
        let mut found = Vec::new();
        let mut complaints = Vec::new();
        for (id, slot) in left {
            let bytes = disk::read_up_to(&slot.path, LARGEST_FILE).map_err(Unusable::from);
            match bytes.and_then(|bytes| Recovery::decode(id, &bytes)) {
                Ok(recovery) => found.push(recovery),
                Err(unusable) => complaints.push(unusable.deal_with(&slot.path, Kept::Recovery)),
            }
            self.held.insert(id, slot);
        }
        (found, complaints)
    }

    /// Writes a copy, and says how many bytes that took.
    pub fn keep(&mut self, recovery: &Recovery) -> Result<usize, DiskFault> {
        disk::make_folder(&self.folder)?;
        let slot = match self.held.entry(recovery.id) {
            Entry::Occupied(held) => held.into_mut(),
            Entry::Vacant(free) => {
                free.insert(LockedFile::lock(self.folder.join(recovery.id.file_name())).ok_or(DiskFault::InUse)?)
            }
        };
        let bytes = recovery.encode().map_err(io::Error::other)?;
        disk::write_privately(&slot.path, &bytes)?;
        Ok(bytes.len())
    }

    pub fn forget(&mut self, id: DocumentId) -> Result<(), DiskFault> {
        if let Some(slot) = self.held.remove(&id) {
            disk::remove(&slot.path)?;
            disk::remove(&slot.path.with_extension("lock"))?;
        }
        Ok(())
    }
}
