//! Windows. This has been type-checked, and never run.

use std::os::windows::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};

use super::Readers;

pub const GAME_FOLDERS: &[&str] = &[];

pub fn program_in(folder: &Path, name: &str) -> Option<PathBuf> {
    [format!("{name}.exe"), name.into()].into_iter().map(|name| folder.join(name)).find(|file| file.is_file())
}

/// With no console window of its own, and behind the board in priority.
pub fn set_apart(command: &mut Command) {
    const CREATE_NO_WINDOW: u32 = 0x0800_0000;
    const BELOW_NORMAL_PRIORITY_CLASS: u32 = 0x4000;
    command.creation_flags(CREATE_NO_WINDOW | BELOW_NORMAL_PRIORITY_CLASS);
}

pub fn is_running(child: &mut Child) -> bool {
    matches!(child.try_wait(), Ok(None))
}

/// What the program itself has started is left running.
pub fn kill(child: &mut Child) {
    let _ = child.kill();
}

/// Safe Rust cannot, and Windows favours the thread of the front window by itself.
pub fn lower_threads_priority() {}

/// A file takes its readers from its folder.
pub fn set_readers(_: &mut tempfile::Builder, _: Readers) {}

/// A user's own folders are private already.
pub fn make_private(_: &Path) {}

/// There are no signals. The recovery copies are written after each change, so nothing is lost without them.
pub fn on_termination(_: impl Fn() + Clone + 'static) {}

/// GTK's own choice will do.
pub fn choose_renderer() {}
