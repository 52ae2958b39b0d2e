//! An outside program: finding it, talking to it without ever blocking, and ending it.

use std::ffi::OsString;
use std::io::{self, BufReader, Write};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};
use std::{env, thread};

use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process_group, waitid};

use super::lines::{Line, read_line};

/// Debian installs engines here, and a desktop's PATH often leaves these out.
const GAME_FOLDERS: [&str; 2] = ["/usr/games", "/usr/local/games"];
/// A program that writes faster than we read must wait, rather than fill our memory.
const QUEUED_LINES: usize = 64;
/// How long a program has to end by itself.
const TIME_TO_QUIT: Duration = Duration::from_millis(500);

fn folders() -> impl Iterator<Item = PathBuf> {
    let path: Vec<_> = env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
    path.into_iter().filter(|folder| folder.is_absolute()).chain(GAME_FOLDERS.map(PathBuf::from))
}

/// The file that a program's name or path stands for.
pub fn find(program: &str) -> Option<PathBuf> {
    if program.contains('/') {
        return Some(PathBuf::from(program)).filter(|path| path.exists());
    }
    folders().map(|folder| folder.join(program)).find(|file| is_executable(file))
}

fn is_executable(file: &Path) -> bool {
    file.metadata().is_ok_and(|file| file.is_file() && file.permissions().mode() & 0o111 != 0)
}

/// A script may call its engine by name, and that stands beside it.
fn path_for(file: &Path) -> Option<OsString> {
    env::join_paths(folders().chain(std::path::absolute(file).ok()?.parent().map(PathBuf::from))).ok()
}

/// A running program. Dropping it tells the program to quit, and then ends all that is left of it.
pub struct Process {
    child: Child,
    input: Sender<String>,
    pub output: Receiver<Line>,
}

impl Process {
    pub fn start(file: &Path, arguments: &[String]) -> io::Result<Process> {
        let mut command = Command::new(file);
        // In a group of its own, so that whatever it starts can be ended with it.
        command.args(arguments).envs(path_for(file).map(|path| ("PATH", path))).process_group(0);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let pipes = child.stdin.take().zip(child.stdout.take());
        let (input, to_write) = mpsc::channel::<String>();
        let (was_read, output) = mpsc::sync_channel(QUEUED_LINES);
        let process = Process { child, input, output };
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
        self.send("stop");
        self.send("quit");
        let (pid, told) = (Pid::from_child(&self.child), Instant::now());
        // It is not reaped yet, so its number cannot pass to another group before the kill.
        let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        while told.elapsed() < TIME_TO_QUIT && matches!(waitid(WaitId::Pid(pid), peek), Ok(None)) {
            self.output.try_iter().take(QUEUED_LINES).for_each(drop);
            thread::sleep(Duration::from_millis(5));
        }
        let _ = kill_process_group(pid, Signal::KILL);
        let _ = self.child.wait();
    }
}
