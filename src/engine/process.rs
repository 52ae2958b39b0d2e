//! An outside program: finding it, talking to it without ever blocking, and ending it.

use std::io::{self, BufReader, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::{env, thread};

use super::lines::{Line, read_line};

/// Debian installs engines here, and a desktop's PATH often leaves these out.
const GAME_FOLDERS: [&str; 2] = ["/usr/games", "/usr/local/games"];
/// A program that writes faster than we read must wait, rather than fill our memory.
const QUEUED_LINES: usize = 64;

/// The file that a program's name or path stands for.
pub fn find(program: &str) -> Option<PathBuf> {
    if program.contains('/') {
        return Some(PathBuf::from(program)).filter(|path| path.exists());
    }
    let path = env::var_os("PATH").unwrap_or_default();
    let folders = env::split_paths(&path).filter(|folder| folder.is_absolute()).chain(GAME_FOLDERS.map(PathBuf::from));
    folders.map(|folder| folder.join(program)).find(|file| is_executable(file))
}

fn is_executable(file: &Path) -> bool {
    file.metadata().is_ok_and(|file| file.is_file() && file.permissions().mode() & 0o111 != 0)
}

/// The programs that one thread has started, so that another can end them at once.
#[derive(Clone)]
pub struct Children(Arc<Mutex<Roll>>);

enum Roll {
    Open(Vec<Weak<Mutex<Child>>>),
    Closed,
}

impl Children {
    pub fn new() -> Children {
        Children(Arc::new(Mutex::new(Roll::Open(Vec::new()))))
    }

    /// Kills every program, and lets no more start. Each one's [`Process`] still waits for it.
    pub fn kill_all(&self) {
        let mut roll = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Roll::Open(children) = std::mem::replace(&mut *roll, Roll::Closed) {
            for child in children.iter().filter_map(Weak::upgrade) {
                // Whoever holds the lock is killing it already.
                if let Ok(mut child) = child.try_lock() {
                    let _ = child.kill();
                }
            }
        }
    }

    pub fn start(&self, file: &Path) -> io::Result<Process> {
        // The lock is held while the program starts, so that `kill_all` cannot miss it.
        let mut roll = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let Roll::Open(children) = &mut *roll else { return Err(io::ErrorKind::Interrupted.into()) };
        let process = Process::start(file)?;
        children.retain(|child| child.strong_count() > 0);
        children.push(Arc::downgrade(&process.child));
        Ok(process)
    }
}

/// A running program. Dropping it ends the program.
pub struct Process {
    child: Arc<Mutex<Child>>,
    input: Sender<String>,
    pub output: Receiver<Line>,
}

impl Process {
    fn start(file: &Path) -> io::Result<Process> {
        let mut child =
            Command::new(file).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let pipes = child.stdin.take().zip(child.stdout.take());
        let (input, to_write) = mpsc::channel::<String>();
        let (was_read, output) = mpsc::sync_channel(QUEUED_LINES);
        let process = Process { child: Arc::new(Mutex::new(child)), input, output };
        let (mut stdin, stdout) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
        // Either pipe can block for ever, so each has a thread.
        thread::Builder::new().spawn(move || to_write.iter().try_for_each(|line| stdin.write_all(line.as_bytes())))?;
        thread::Builder::new().spawn(move || {
            let mut stdout = BufReader::new(stdout);
            std::iter::from_fn(|| read_line(&mut stdout)).try_for_each(|line| was_read.send(line))
        })?;
        Ok(process)
    }

    /// A program that has gone shows as the end of its output, so no error is needed here.
    pub fn send(&self, line: &str) {
        let _ = self.input.send(format!("{line}\n"));
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let mut child = self.child.lock().unwrap_or_else(PoisonError::into_inner);
        let _ = child.kill();
        let _ = child.wait();
    }
}
