//! Whole files of games or positions.

mod contents;
mod decode;
mod positions;
mod title;

use std::fmt;
use std::ops::ControlFlow;
use std::sync::Arc;

pub(crate) use contents::Contents;

use super::fault::Fault;
use super::pgn::{Reading, write_pgn};
use crate::game::Record;

/// In bytes.
pub(crate) const LARGEST_FILE: u64 = 512 << 20;
const MOST_GAMES: usize = 10_000_000;

/// Finding the games takes about this share of a load, and playing them out takes the rest.
const INDEXING: f32 = 0.25;
/// Progress is told in steps of this size.
const STEP: f32 = 0.002;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileKind {
    Pgn,
    Fen,
    Epd,
}

/// Why nothing in a file can be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum FileError {
    #[error("The file is empty.")]
    Empty,
    #[error("There is no game or position in this text: Demoboard reads PGN, FEN and EPD.")]
    NoChess,
    #[error("This is a word-processor or PDF document: save it as plain text, or copy the moves and paste them.")]
    Document,
    #[error("This is a compressed file: unpack it, and open the PGN file inside.")]
    Packed,
    #[error("This is not a text file: if it is a ChessBase or Scid database, export the games from there as PGN.")]
    Binary,
    #[error("The file is larger than {} MB: split it into smaller ones.", LARGEST_FILE >> 20)]
    TooLarge,
    #[error("The file has more than {MOST_GAMES} games: split it into smaller ones.")]
    TooManyGames,
    #[error("Opening the file was cancelled.")]
    Cancelled,
}

/// The games or positions of one file. It keeps their text, and plays one out when asked.
#[derive(Clone)]
pub(crate) struct Library {
    contents: Arc<Contents>,
    readable: Arc<[bool]>,
}

impl Library {
    /// Reads a file and tries each game. `progress` hears a share from 0 to 1, and may cancel.
    pub fn load(bytes: Vec<u8>, mut progress: impl FnMut(f32) -> ControlFlow<()>) -> Result<Library, FileError> {
        let mut due = 0.0;
        let mut report = |share: f32| {
            if share < due {
                return ControlFlow::Continue(());
            }
            due = (share + STEP).min(1.0);
            progress(share.min(1.0))
        };
        let contents = Contents::index(bytes, |share| report(share * INDEXING))?;
        let readable = (0..contents.len()).map(|index| {
            let is_readable = contents.read(index).is_ok();
            let share = INDEXING + (1.0 - INDEXING) * ((index + 1) as f32 / contents.len() as f32);
            if report(share).is_break() { Err(FileError::Cancelled) } else { Ok(is_readable) }
        });
        Ok(Library { readable: readable.collect::<Result<_, _>>()?, contents: Arc::new(contents) })
    }

    pub fn of_game(record: &Record) -> Library {
        let contents = Contents::of_games(std::iter::once((String::new(), write_pgn(record))));
        Library { contents: Arc::new(contents), readable: Arc::new([true]) }
    }

    pub fn kind(&self) -> FileKind {
        self.contents.kind()
    }

    /// At least 1.
    pub fn len(&self) -> usize {
        self.contents.len()
    }

    /// One line of plain text for a list.
    pub fn title(&self, index: usize) -> String {
        self.contents.title(index)
    }

    pub fn is_readable(&self, index: usize) -> bool {
        self.readable.get(index) == Some(&true)
    }

    pub fn first_readable(&self) -> Option<usize> {
        (0..self.len()).find(|&index| self.is_readable(index))
    }

    pub fn read(&self, index: usize) -> Result<Reading, Fault> {
        self.contents.read(index)
    }

    /// The file with one game replaced and all other text as it was. A list of positions becomes PGN.
    /// An index past the end adds the game.
    pub fn with_game(&self, index: usize, record: &Record) -> Library {
        let contents = self.contents.with_game(index, record);
        // Only text that was kept as it was is sure to read as it did.
        let is_kept = |at| self.kind() == FileKind::Pgn && at != index && at < self.len();
        let is_readable = |at| if is_kept(at) { self.is_readable(at) } else { contents.read(at).is_ok() };
        let readable = (0..contents.len()).map(is_readable).collect();
        Library { contents: Arc::new(contents), readable }
    }

    /// As UTF-8.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.contents.text().into()
    }
}

/// Leaves out the text, which may be very long.
impl fmt::Debug for Library {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Library").field("kind", &self.kind()).field("len", &self.len()).finish_non_exhaustive()
    }
}
