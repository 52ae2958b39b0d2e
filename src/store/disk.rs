//! Reading and writing files so that nothing is lost.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// Replaces a file in one step: a crash or a full disk leaves the old bytes. A link and the file's permissions stay.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let old = fs::metadata(&path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        // A device or a pipe is written to, never replaced.
        return fs::write(&path, bytes);
    }
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
    }
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    let mut draft = builder.prefix(".demoboard-").tempfile_in(folder).map_err(|error| io::Error::from(error.kind()))?;
    if let Some(old) = old {
        // Memory sticks have no permissions to set.
        let _ = draft.as_file().set_permissions(old.permissions());
    }
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(&path).map(drop).map_err(|failure| failure.error)
}

/// The cause of a failure, in plain words and without the system's error number.
pub fn plain_cause(error: io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => "There is no such file or folder.".into(),
        io::ErrorKind::PermissionDenied => "It is read-only, or not yours to use.".into(),
        _ => error.to_string().split(" (os error").next().unwrap_or_default().into(),
    }
}

/// Reads a whole file, unless it has more than `limit` bytes.
pub fn read_up_to(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let too_large = || io::Error::new(io::ErrorKind::FileTooLarge, format!("it is larger than {} MB", limit >> 20));
    let file = File::open(path)?;
    let length = file.metadata()?.len();
    if length > limit {
        return Err(too_large());
    }
    let mut bytes = Vec::with_capacity(length as usize);
    file.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit { Err(too_large()) } else { Ok(bytes) }
}

/// Remembers how files were when they were opened or saved, to notice another program's changes.
#[derive(Debug, Default)]
pub struct Stamps(HashMap<PathBuf, (u64, SystemTime)>);

impl Stamps {
    pub fn note(&mut self, path: &Path) {
        self.0.extend(stamp(path).map(|stamp| (path.into(), stamp)));
    }

    /// An error if writing the file would lose a change that was made since it was noted.
    pub fn check(&self, path: &Path) -> io::Result<()> {
        match (self.0.get(path), stamp(path)) {
            (Some(noted), Some(found)) if *noted != found => {
                Err(io::Error::other("Another program has changed the file since it was opened. Use Save as."))
            }
            _ => Ok(()),
        }
    }
}

fn stamp(path: &Path) -> Option<(u64, SystemTime)> {
    let file = path.metadata().ok()?;
    Some((file.len(), file.modified().ok()?))
}

/// Gives a damaged file a name that nothing will write to.
pub fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let names = (1..).map(|number: u64| path.with_added_extension(format!("damaged-{number}")));
    let free = names.into_iter().find(|name| name.symlink_metadata().is_err()).unwrap_or_default();
    fs::rename(path, &free).map(|()| free)
}

/// Why a stored file cannot be used.
#[derive(Debug, PartialEq, Eq)]
pub enum Unusable {
    Damaged(String),
    /// A later Demoboard wrote it, so it is left for that one.
    Newer,
}

impl Unusable {
    pub fn damaged(cause: impl ToString) -> Unusable {
        Unusable::Damaged(cause.to_string().lines().next().unwrap_or_default().into())
    }

    /// Sets a damaged file aside, and tells what happened.
    pub fn deal_with(self, path: &Path, what: &str) -> String {
        match self {
            Unusable::Newer => format!("The {what} in {} is for a newer Demoboard, and is left alone.", path.display()),
            Unusable::Damaged(cause) => match set_aside(path) {
                Ok(kept) => format!("The {what} is damaged ({cause}). It is kept as {}.", kept.display()),
                Err(_) => format!("The {what} in {} is damaged ({cause}), and is left alone.", path.display()),
            },
        }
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
