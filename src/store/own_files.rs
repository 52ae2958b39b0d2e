//! Opening and saving a teacher's own files.

use std::fs::File;
use std::io::{Cursor, Read, Seek};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::disk::{self, DiskFault};
use crate::notation::{LARGEST_FILE, PuzzleFile, Sniffed, sniff};

/// A checksum that tells whether a file still holds the same bytes. Times would not do: memory sticks keep them coarsely.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stamp(String);

impl Stamp {
    pub fn of(bytes: &[u8]) -> Stamp {
        Stamp(glib::compute_checksum_for_data(glib::ChecksumType::Sha1, bytes).unwrap_or_default().into())
    }
}

pub enum OpenedInput {
    /// Games or positions, whole.
    Text(Vec<u8>),
    /// A puzzle file that is still to be read, since it may be very long.
    Puzzles(Box<PuzzleFile>),
}

impl OpenedInput {
    pub fn of_file(path: &Path) -> Result<OpenedInput, DiskFault> {
        let file = File::open(path)?;
        // The copy shares the file's place.
        let length = file.metadata()?.len();
        let mut copy = file.try_clone()?;
        OpenedInput::of(file, length, move || {
            copy.stream_position().map_or(0.0, |at| at as f32 / length.max(at).max(1) as f32)
        })
    }

    pub fn of_text(text: &str) -> Result<OpenedInput, DiskFault> {
        OpenedInput::of(Cursor::new(text.to_owned()), text.len() as u64, || 0.0)
    }

    fn of(
        source: impl Read + 'static,
        length: u64,
        share: impl FnMut() -> f32 + 'static,
    ) -> Result<OpenedInput, DiskFault> {
        match sniff(source, share)? {
            Sniffed::Puzzles(file) => Ok(OpenedInput::Puzzles(file)),
            Sniffed::Other(rest) => disk::read_all(length, rest, LARGEST_FILE).map(OpenedInput::Text),
        }
    }
}

#[derive(Clone, Debug)]
pub enum Overwrite {
    /// Overwrite only if no other program has changed the file.
    IfStill(Stamp),
    /// The file chooser has asked.
    Confirmed,
}

/// Saves a teacher's file as UTF-8. An older encoding may have been misread, so such a file is first copied, and the copy is named.
pub fn save_file(path: &Path, text: &str, overwrite: &Overwrite) -> Result<(Stamp, Option<PathBuf>), DiskFault> {
    // A pipe would never answer.
    let is_special = path.metadata().is_ok_and(|file| !file.is_file());
    let old = (!is_special && !disk::is_missing(path)).then(|| disk::read_up_to(path, LARGEST_FILE));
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
        if let Some(copy) = &original {
            let _ = disk::remove(copy);
        }
        return Err(fault);
    }
    Ok((Stamp::of(text.as_bytes()), original))
}
