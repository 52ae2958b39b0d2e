//! Reading and writing files so that nothing is lost.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::system::{self, Readers};

#[derive(Debug)]
pub enum DiskFault {
    TooLarge {
        megabytes: u64,
    },
    ReadOnly,
    NoFolder(PathBuf),
    /// Another program has changed the file since it was read.
    Changed,
    /// Another running copy holds the file's lock.
    InUse,
    System(io::Error),
}

impl From<io::Error> for DiskFault {
    fn from(error: io::Error) -> DiskFault {
        DiskFault::System(error)
    }
}

/// Replaces a file in one step: a crash or a full disk leaves the old bytes. A link and the file's permissions stay.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), DiskFault> {
    write(path, bytes, Readers::AsUsual)
}

/// Replaces one of Demoboard's own files, which may hold a network seat's secret.
pub fn write_privately(path: &Path, bytes: &[u8]) -> Result<(), DiskFault> {
    write(path, bytes, Readers::OwnerAlone)
}

/// Makes an empty file that is the owner's alone, unless there is a file already.
pub fn create_privately(path: &Path) -> io::Result<()> {
    if !is_missing(path) {
        return Ok(());
    }
    let mut builder = tempfile::Builder::new();
    system::set_readers(&mut builder, Readers::OwnerAlone);
    let draft = builder.prefix(".demoboard-").tempfile_in(path.parent().unwrap_or(Path::new(".")))?;
    match draft.persist_noclobber(path) {
        Err(failure) if failure.error.kind() != ErrorKind::AlreadyExists => Err(failure.error),
        _ => Ok(()),
    }
}

/// Fails as a write would, for a caller that has long work to do first.
pub fn check_folder(path: &Path) -> Result<&Path, DiskFault> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    if matches!(folder.try_exists(), Ok(false)) { Err(DiskFault::NoFolder(folder.into())) } else { Ok(folder) }
}

fn write(path: &Path, bytes: &[u8], readers: Readers) -> Result<(), DiskFault> {
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let old = fs::metadata(&path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        // A device or a pipe is written to, never replaced.
        return Ok(fs::write(&path, bytes)?);
    }
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(DiskFault::ReadOnly);
    }
    let folder = check_folder(&path)?;
    let mut builder = tempfile::Builder::new();
    system::set_readers(&mut builder, readers);
    let mut draft = builder.prefix(".demoboard-").tempfile_in(folder).map_err(|error| io::Error::from(error.kind()))?;
    if let Some(old) = old.filter(|_| readers == Readers::AsUsual) {
        // Memory sticks have no permissions to set.
        let _ = draft.as_file().set_permissions(old.permissions());
    }
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(&path).map_err(|failure| failure.error)?;
    Ok(())
}

/// Reads a whole file, unless it has more than `limit` bytes.
pub fn read_up_to(path: &Path, limit: u64) -> Result<Vec<u8>, DiskFault> {
    let file = File::open(path)?;
    read_all(file.metadata()?.len(), file, limit)
}

/// Reads to the end, unless that takes more than `limit` bytes. `length` is what
/// the file system says, which for a pipe is nothing.
pub fn read_all(length: u64, file: impl Read, limit: u64) -> Result<Vec<u8>, DiskFault> {
    let too_large = DiskFault::TooLarge { megabytes: limit >> 20 };
    if length > limit {
        return Err(too_large);
    }
    let mut bytes = Vec::with_capacity(length as usize);
    file.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit { Err(too_large) } else { Ok(bytes) }
}

/// Makes one of Demoboard's own folders. What is in them is the owner's alone.
pub fn make_folder(path: &Path) -> io::Result<()> {
    fs::create_dir_all(path)?;
    system::make_private(path);
    Ok(())
}

/// Whether it is certain that there is no such file. One that merely cannot be looked at may well be there.
pub fn is_missing(path: &Path) -> bool {
    path.metadata().is_err_and(|error| matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory))
}

/// When a file was last written, if that can be found out.
pub fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|file| file.modified()).ok()
}

/// The paths of all that is in a folder. One that does not exist is empty.
pub fn list(folder: &Path) -> Result<Vec<PathBuf>, DiskFault> {
    if is_missing(folder) || folder.is_file() {
        return Ok(Vec::new());
    }
    fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
}

/// Removes a file. One that is not there is as good as removed.
pub fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path).or_else(|error| if is_missing(path) { Ok(()) } else { Err(error) })
}

/// `NAME.WORD-N`, with the first N that is not taken.
pub fn name_beside(path: &Path, word: &str) -> PathBuf {
    let mut names = (1..).map(|number: u64| path.with_added_extension(format!("{word}-{number}")));
    names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default()
}

/// A stored file that no other running copy uses. The system frees the lock however the process ends.
pub struct LockedFile {
    pub path: PathBuf,
    _lock: Option<File>,
}

impl LockedFile {
    /// Takes the lock, unless another running copy has it.
    pub fn lock(path: PathBuf) -> Option<LockedFile> {
        // Where there are no locks, as in a read-only folder, the file can still be read.
        let lock = open_lock(&path).ok();
        let is_taken = lock.as_ref().is_some_and(|lock| matches!(lock.try_lock(), Err(fs::TryLockError::WouldBlock)));
        (!is_taken).then_some(LockedFile { path, _lock: lock })
    }
}

/// The file whose lock stands for another's, which is itself replaced at each write.
pub fn open_lock(path: &Path) -> io::Result<File> {
    // Windows cannot lock a file that is open only for appending.
    File::options().read(true).write(true).create(true).truncate(false).open(path.with_extension("lock"))
}
