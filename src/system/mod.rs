//! All that is particular to an operating system. `scripts/check-windows` type-checks the part that is not run here.

mod keycodes;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

pub use keycodes::{keycode_of, printed_on_key};
#[cfg(unix)]
pub use unix::*;
#[cfg(windows)]
pub use windows::*;

/// Who may read a file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Readers {
    AsUsual,
    OwnerAlone,
}
