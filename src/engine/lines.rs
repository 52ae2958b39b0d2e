//! Reading lines from another program, which may send anything at all.

use std::io::{BufRead, Read};

/// Room for the moves of the longest possible game.
const MAX_BYTES: usize = 128 * 1024;

pub enum InputLine {
    Text(String),
    /// The rest of the line is still unread.
    TooLong,
}

/// The next line, or `None` when the input has ended or broken.
pub fn read_line(input: &mut impl BufRead) -> Option<InputLine> {
    let mut bytes = Vec::new();
    match input.take(MAX_BYTES as u64).read_until(b'\n', &mut bytes).ok()? {
        0 => None,
        MAX_BYTES if !bytes.ends_with(b"\n") => Some(InputLine::TooLong),
        _ => Some(InputLine::Text(String::from_utf8_lossy(&bytes).trim().to_owned())),
    }
}
