//! Linux and macOS.

use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::{env, fs};

use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process_group, waitid};

use super::Readers;

/// Debian installs engines here, and a desktop's PATH often leaves these out.
pub const GAME_FOLDERS: &[&str] = &["/usr/games", "/usr/local/games"];

pub fn program_in(folder: &Path, name: &str) -> Option<PathBuf> {
    Some(folder.join(name))
        .filter(|file| file.metadata().is_ok_and(|it| it.is_file() && it.permissions().mode() & 0o111 != 0))
}

/// Puts a program in a group of its own, so that whatever it starts can be ended with it.
pub fn set_apart(command: &mut Command) {
    command.process_group(0);
}

/// Whether a child still runs. It is not reaped, so its number cannot pass to another group before [`kill`].
pub fn is_running(child: &mut Child) -> bool {
    let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    matches!(waitid(WaitId::Pid(Pid::from_child(child)), peek), Ok(None))
}

pub fn kill(child: &mut Child) {
    let _ = kill_process_group(Pid::from_child(child), Signal::KILL);
}

/// Lowers the priority of this thread, and of any program that it starts. Only Linux lowers one thread alone.
pub fn lower_threads_priority() {
    if cfg!(target_os = "linux") {
        let _ = rustix::process::nice(10);
    }
}

pub fn set_readers(file: &mut tempfile::Builder, readers: Readers) {
    file.permissions(fs::Permissions::from_mode(if readers == Readers::AsUsual { 0o666 } else { 0o600 }));
}

/// Keeps other users out of a folder. Some file systems have no permissions to set.
pub fn make_private(folder: &Path) {
    if let Ok(mode) = folder.metadata().map(|folder| folder.permissions().mode()) {
        let _ = fs::set_permissions(folder, fs::Permissions::from_mode(mode & 0o700));
    }
}

/// Tells the main loop when the system is ending the program.
pub fn on_termination(tell: impl Fn() + Clone + 'static) {
    for signal in [Signal::HUP, Signal::INT, Signal::TERM] {
        glib_unix::unix_signal_add_local_once(signal.as_raw(), tell.clone());
    }
}

/// Without a graphics card GTK imitates one, which takes three times as long over each frame as its cairo renderer.
/// GTK reads the choice from the environment, which safe Rust cannot change. So this replaces the process with itself,
/// unless there is a card or the user has chosen.
pub fn choose_renderer() {
    const CHOICE: &str = "GSK_RENDERER";
    let mut devices = fs::read_dir("/dev/dri").into_iter().flatten().flatten();
    let has_card =
        !cfg!(target_os = "linux") || devices.any(|it| it.file_name().to_string_lossy().starts_with("renderD"));
    // Another program that has called the library must not run twice.
    let own = env::current_exe().ok().filter(|program| program.ends_with(env!("CARGO_PKG_NAME")));
    if let (false, None, Some(program)) = (has_card, env::var_os(CHOICE), own) {
        // It returns only if it fails, and then GTK's own choice will do.
        let _ = Command::new(program).args(env::args_os().skip(1)).env(CHOICE, "cairo").exec();
    }
}

/// Does nothing, since a program always has the terminal that started it.
pub fn join_terminal() {}
