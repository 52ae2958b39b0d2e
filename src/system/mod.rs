//! All that is particular to an operating system. `scripts/check-windows` type-checks the part that is not run here.

mod keycodes;
pub mod speech;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

pub use keycodes::{keycode_of, printed_on_key};
#[cfg(unix)]
pub use unix::*;
#[cfg(windows)]
pub use windows::*;

/// How the words of a command line are quoted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quoting {
    /// As in a Unix shell, where a backslash escapes the next character.
    Shell,
    /// As on Windows, where a backslash is part of a path.
    Windows,
}

/// The quoting that people use on this system.
pub const QUOTING: Quoting = if cfg!(windows) { Quoting::Windows } else { Quoting::Shell };

/// Who may read a file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Readers {
    AsUsual,
    OwnerAlone,
}
