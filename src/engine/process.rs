//! An outside program: finding it, talking to it without ever blocking, and ending it.

use std::ffi::OsString;
use std::io::{self, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};
use std::{env, thread};

use super::lines::{InputLine, read_line};
use crate::system;

/// A program that writes faster than we read must wait, rather than fill our memory.
const QUEUED_LINES: usize = 64;
/// How long a program has to end by itself.
const TIME_TO_QUIT: Duration = Duration::from_millis(500);

fn folders() -> impl Iterator<Item = PathBuf> {
    let path: Vec<_> = env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
    path.into_iter().filter(|folder| folder.is_absolute()).chain(system::GAME_FOLDERS.iter().map(PathBuf::from))
}

/// The file that a program's name or path stands for.
pub fn find(program: &str) -> Option<PathBuf> {
    if program.contains(std::path::is_separator) {
        return Some(PathBuf::from(program)).filter(|path| path.exists());
    }
    folders().find_map(|folder| system::program_in(&folder, program))
}

/// The `PATH` that a program gets. A script may call its engine by name, and that stands beside it.
fn path_for(file: &Path) -> Option<OsString> {
    env::join_paths(folders().chain(std::path::absolute(file).ok()?.parent().map(PathBuf::from))).ok()
}

/// A running program. Dropping it tells the program to quit, and then ends all that is left of it.
pub struct Process {
    child: Child,
    input: Sender<String>,
    pub output: Receiver<InputLine>,
}

impl Process {
    pub fn start(file: &Path, arguments: &[String]) -> io::Result<Process> {
        let mut command = Command::new(file);
        system::set_apart(command.args(arguments).envs(path_for(file).map(|path| ("PATH", path))));
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let pipes = child.stdin.take().zip(child.stdout.take());
        let (input, to_write) = mpsc::channel::<String>();
        let (was_read, output) = mpsc::sync_channel(QUEUED_LINES);
        let process = Process { child, input, output };
        let (mut stdin, stdout) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
        // Either pipe can block for ever, so each has a thread.
        thread::Builder::new().spawn(move || {
            for line in to_write {
                if stdin.write_all(line.as_bytes()).is_err() {
                    break;
                }
            }
        })?;
        thread::Builder::new().spawn(move || {
            let mut stdout = BufReader::new(stdout);
            while let Some(line) = read_line(&mut stdout) {
                if was_read.send(line).is_err() {
                    break;
                }
            }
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
        self.send("stop");
        self.send("quit");
        let told = Instant::now();
        while told.elapsed() < TIME_TO_QUIT && system::is_running(&mut self.child) {
            // A program that waits for us to read could not quit.
            for _unread in self.output.try_iter().take(QUEUED_LINES) {}
            thread::sleep(Duration::from_millis(5));
        }
        system::kill(&mut self.child);
        let _ = self.child.wait();
    }
}
