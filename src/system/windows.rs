//! Windows. This has been type-checked, and never run.

use std::os::windows::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};

use super::Readers;

pub const GAME_FOLDERS: &[&str] = &[];

pub fn program_in(folder: &Path, name: &str) -> Option<PathBuf> {
    [format!("{name}.exe"), name.into()].into_iter().map(|name| folder.join(name)).find(|file| file.is_file())
}

/// Gives a program no console window of its own, and puts it behind the board in priority.
pub fn set_apart(command: &mut Command) {
    const CREATE_NO_WINDOW: u32 = 0x0800_0000;
    const BELOW_NORMAL_PRIORITY_CLASS: u32 = 0x4000;
    command.creation_flags(CREATE_NO_WINDOW | BELOW_NORMAL_PRIORITY_CLASS);
}

pub fn is_running(child: &mut Child) -> bool {
    matches!(child.try_wait(), Ok(None))
}

/// Ends a program. What the program itself has started is left running.
pub fn kill(child: &mut Child) {
    let _ = child.kill();
}

/// Does nothing: Windows favours the thread of the front window by itself.
pub fn lower_threads_priority() {}

/// Does nothing: a file takes its readers from its folder.
pub fn set_readers(_: &mut tempfile::Builder, _: Readers) {}

/// Does nothing: a user's own folders are private already.
pub fn make_private(_: &Path) {}

/// Does nothing: there are no signals, and the recovery copies do not wait for one.
pub fn on_termination(_: impl Fn() + Clone + 'static) {}

/// Does nothing: GTK's own choice will do.
pub fn choose_renderer() {}

/// Lets the subcommands write to the terminal that started the program, which has no console of its own.
pub fn join_terminal() {
    // It fails when the program was started from the desktop, where there is no terminal to join.
    let _ = winsafe::AttachConsole(winsafe::PidParent::Parent);
}
