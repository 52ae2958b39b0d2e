//! Opening and saving a teacher's own files.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::disk::{self, DiskFault};
use crate::notation::{FileError, LARGEST_FILE, Library};

/// Tells whether a file still holds the same bytes. Times would not do: memory sticks keep them coarsely.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stamp(String);

impl Stamp {
    fn of(bytes: &[u8]) -> Stamp {
        Stamp(glib::compute_checksum_for_data(glib::ChecksumType::Sha1, bytes).unwrap_or_default().into())
    }
}

#[derive(Debug)]
pub enum OpenFault {
    Disk(DiskFault),
    Text(FileError),
}

/// `progress` hears a share from 0 to 1, and may cancel.
pub fn open_file(path: &Path, progress: impl FnMut(f32) -> ControlFlow<()>) -> Result<(Library, Stamp), OpenFault> {
    let bytes = disk::read_up_to(path, LARGEST_FILE).map_err(OpenFault::Disk)?;
    let stamp = Stamp::of(&bytes);
    Ok((Library::load(bytes, progress).map_err(OpenFault::Text)?, stamp))
}

#[derive(Clone, Debug)]
pub enum Overwrite {
    /// Only if no other program has changed the file.
    IfStill(Stamp),
    /// The file chooser has asked.
    Confirmed,
}

/// Writes UTF-8. An older encoding may have been misread, so such a file is first copied, and the copy is named.
pub fn save_file(path: &Path, text: &str, overwrite: &Overwrite) -> Result<(Stamp, Option<PathBuf>), DiskFault> {
    // A pipe would never answer.
    let old = path.is_file().then(|| disk::read_up_to(path, LARGEST_FILE));
    let old = match overwrite {
        Overwrite::Confirmed => old.and_then(Result::ok),
        Overwrite::IfStill(stamp) => match old.transpose()? {
            Some(bytes) if Stamp::of(&bytes) != *stamp => return Err(DiskFault::Changed),
            old => old,
        },
    };
    let mut original = None;
    if let Some(bytes) = old.filter(|bytes| str::from_utf8(bytes).is_err()) {
        disk::write_atomically(original.insert(disk::name_beside(path, "original")), &bytes)?;
    }
    if let Err(fault) = disk::write_atomically(path, text.as_bytes()) {
        // The file itself is still the original.
        original.iter().for_each(|copy| drop(disk::remove(copy)));
        return Err(fault);
    }
    Ok((Stamp::of(text.as_bytes()), original))
}
