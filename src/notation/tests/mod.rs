//! Whole files, read and written.

mod binding;
mod other_programs;
mod properties;
mod puzzles;
mod reading;
mod saving;
mod score_sheets;

use std::ops::ControlFlow;

use super::file::FileError;
use super::{Library, write_pgn};
use crate::game::Record;

fn try_load(bytes: impl Into<Vec<u8>>) -> Result<Library, FileError> {
    Library::load(bytes.into(), |_| ControlFlow::Continue(()))
}

fn load(bytes: impl Into<Vec<u8>>) -> Library {
    try_load(bytes).unwrap()
}

/// The only game of a file that has no faults.
fn game(bytes: impl Into<Vec<u8>>) -> Record {
    let library = load(bytes);
    let reading = library.read(0).unwrap();
    assert_eq!((library.len(), reading.warnings), (1, vec![]));
    reading.record
}

/// What we write below the tags, on one line.
fn moves(record: &Record) -> String {
    write_pgn(record).split_once("\n\n").unwrap().1.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn all_moves(text: &str) -> Vec<String> {
    let library = load(text);
    let told = |index| library.read(index).map_or_else(|fault| fault.to_string(), |reading| moves(&reading.record));
    (0..library.len()).map(told).collect()
}

fn fault(text: &str) -> String {
    load(text).read(0).unwrap_err().to_string()
}
