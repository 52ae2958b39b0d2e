//! Whole files of games or positions.

mod binder;
mod contents;
mod decode;
mod joiner;
mod positions;
mod remarks;
mod title;

use std::fmt;
use std::ops::ControlFlow;
use std::sync::Arc;

pub(crate) use binder::{Adapter, Binder, Leaf};
pub(crate) use contents::Contents;
pub(crate) use decode::decode;
pub(super) use decode::{is_zstd, older_encoding_of};
pub(crate) use positions::{BEST_MOVE, MATE_IN, MOVE_TO_AVOID};
use title::Title;

use super::fault::Fault;
use super::pgn::{OnFault, Reading};
use crate::game::Record;
use crate::rules::Position;

/// The most bytes in a file.
pub(crate) const LARGEST_FILE: u64 = 512 << 20;
pub(crate) const MOST_GAMES: usize = 10_000_000;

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
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum FileError {
    Empty,
    NoChess,
    Document,
    Packed,
    Binary,
    TooLarge,
    TooManyGames,
    Cancelled,
    /// It could not be read or unpacked to its end, in the library's words.
    Broken(String),
    /// The row on this line has no end.
    RowTooLong(usize),
    NoGoodRow(Fault),
    NoSuchPuzzle,
    NoSuchTheme {
        theme: String,
        known: Vec<String>,
    },
}

/// The games or positions of one file. It keeps their text, and plays one out when asked.
#[derive(Clone)]
pub(crate) struct Library {
    contents: Arc<Contents>,
    readable: Arc<[bool]>,
}

/// Tells one library from another for as long as both exist. Clones have the same.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct LibraryId(usize);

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

    /// Tries each game, with no progress to show.
    pub fn of(contents: Contents) -> Library {
        let readable = (0..contents.len()).map(|index| contents.read(index).is_ok()).collect();
        Library { readable, contents: Arc::new(contents) }
    }

    pub fn blank(kind: FileKind) -> Library {
        Library { contents: Arc::new(Contents::blank(kind)), readable: Arc::new([]) }
    }

    fn id(&self) -> LibraryId {
        LibraryId(Arc::as_ptr(&self.contents).addr())
    }

    pub fn kind(&self) -> FileKind {
        self.contents.kind()
    }

    pub fn older_encoding(&self) -> Option<&'static str> {
        self.contents.older_encoding()
    }

    pub fn len(&self) -> usize {
        self.contents.len()
    }

    pub fn title(&self, index: usize) -> Title {
        self.contents.title(index)
    }

    pub fn is_readable(&self, index: usize) -> bool {
        self.readable.get(index) == Some(&true)
    }

    pub fn read(&self, index: usize) -> Result<Reading, Fault> {
        self.contents.read(index)
    }

    /// Reads a game as far as it can be read.
    pub fn salvage(&self, index: usize) -> Result<Reading, Fault> {
        self.contents.read_with(index, OnFault::KeepTheRest)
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

    /// [`Library::with_game`] for a list of positions that is to stay one.
    pub fn with_position(&self, index: usize, position: &Position) -> Library {
        let contents = self.contents.with_position(index, position);
        let readable = (0..contents.len()).map(|at| at >= self.len() || self.is_readable(at)).collect();
        Library { contents: Arc::new(contents), readable }
    }

    pub fn text(&self) -> &str {
        self.contents.text()
    }
}

/// Leaves out the text, which may be very long.
impl fmt::Debug for Library {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Library").field("kind", &self.kind()).field("len", &self.len()).finish_non_exhaustive()
    }
}
