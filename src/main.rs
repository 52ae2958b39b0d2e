//! The `demoboard` program.

// Otherwise Windows opens a console beside the board.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    demoboard::run()
}
