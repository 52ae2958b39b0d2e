//! Without a graphics card GTK imitates one, which takes three times as long over each frame as its cairo renderer.

use std::os::unix::process::CommandExt;
use std::process::Command;
use std::{env, fs};

const CHOICE: &str = "GSK_RENDERER";

/// GTK reads the choice from the environment, which safe Rust cannot change. So this replaces the process with
/// itself, unless there is a card or the user has chosen.
pub fn choose() {
    let mut devices = fs::read_dir("/dev/dri").into_iter().flatten().flatten();
    let has_card = devices.any(|device| device.file_name().to_string_lossy().starts_with("renderD"));
    // Another program that has called the library must not run twice.
    let own = env::current_exe().ok().filter(|program| program.ends_with(env!("CARGO_PKG_NAME")));
    if let (false, None, Some(program)) = (has_card, env::var_os(CHOICE), own) {
        // It returns only if it fails, and then GTK's own choice will do.
        let _ = Command::new(program).args(env::args_os().skip(1)).env(CHOICE, "cairo").exec();
    }
}
