//! Tables of puzzles. That of lichess has millions of rows, so it is read as a stream, and only the chosen ones are kept.

mod choice;
mod columns;
mod row;

use std::io::{self, Cursor, Read, Take};
use std::ops::ControlFlow;

use choice::Sieve;
pub(crate) use choice::{Choice, Ratings};
use columns::Columns;
use csv::ByteRecord;
use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;
use row::PuzzleRow;

use super::file::{is_zstd, older_encoding_of};
use super::{Fault, FileError, Library, Reading, write_pgn};

/// The most bytes in a row. A real row has about 200.
pub(crate) const LONGEST_ROW: u64 = 64 << 10;
/// The bytes that are read to tell what a file is: enough for a whole block of a compressed file.
const HEAD: u64 = 256 << 10;
const ROWS_BETWEEN_REPORTS: usize = 1024;

type Stream = Box<dyn Read>;

pub(crate) enum Sniffed {
    Puzzles(Box<PuzzleFile>),
    /// Any other file, with all its bytes still to be read.
    Other(Stream),
}

pub(crate) struct PuzzleFile {
    rows: csv::Reader<Take<Stream>>,
    columns: Columns,
    /// The share of the file that has been read.
    share: Box<dyn FnMut() -> f32>,
}

/// Puzzles as the games of a PGN text.
pub(crate) struct Selection {
    pub library: Library,
    /// How many of the chosen rows cannot be read, and why the first cannot.
    pub left_out: Option<(usize, Fault)>,
    /// The first warning about a row that has been taken.
    pub warning: Option<Fault>,
}

/// Tells a puzzle file by what it holds, whatever its name.
pub(crate) fn sniff(mut source: impl Read + 'static, share: impl FnMut() -> f32 + 'static) -> io::Result<Sniffed> {
    let mut head = Vec::new();
    source.by_ref().take(HEAD).read_to_end(&mut head)?;
    let is_packed = is_zstd(&head);
    let encoding = if is_packed { None } else { older_encoding_of(&head) };
    let mut first_rows = Vec::new();
    // The head of a packed file ends in the middle, and that is no fault.
    let _ =
        text_of(Box::new(Cursor::new(head.clone())), is_packed, encoding)?.take(16 << 10).read_to_end(&mut first_rows);
    let whole = Box::new(Cursor::new(head).chain(source));
    let Some(columns) = Columns::find(&first_rows) else { return Ok(Sniffed::Other(whole)) };
    let rows = columns::reader(columns.delimiter, text_of(whole, is_packed, encoding)?.take(0));
    Ok(Sniffed::Puzzles(Box::new(PuzzleFile { rows, columns, share: Box::new(share) })))
}

fn text_of(bytes: Stream, is_packed: bool, encoding: Option<&'static Encoding>) -> io::Result<Stream> {
    let bytes: Stream = if is_packed { Box::new(zstd::Decoder::new(bytes)?) } else { bytes };
    Ok(Box::new(
        DecodeReaderBytesBuilder::new()
            .encoding(encoding)
            .bom_override(true)
            .utf8_passthru(true)
            .strip_bom(true)
            .build(bytes),
    ))
}

impl PuzzleFile {
    pub fn has_ratings(&self) -> bool {
        self.columns.rating.is_some()
    }

    /// The chosen puzzles in the file's order, each read only when it is asked for. An error is the last item.
    pub fn chosen<'a>(
        mut self,
        choice: &'a Choice,
        mut progress: impl FnMut(f32) -> ControlFlow<()> + 'a,
    ) -> impl Iterator<Item = Result<Result<Reading, Fault>, FileError>> + 'a {
        let mut sieve = Sieve::new(choice);
        let mut cells = ByteRecord::new();
        let mut line = 0;
        let mut is_over = false;
        let mut next = move || {
            while !sieve.is_full() && self.read_row(&mut cells, line + 1)? {
                line += 1;
                if line % ROWS_BETWEEN_REPORTS == 0 && progress((self.share)()).is_break() {
                    return Err(FileError::Cancelled);
                }
                let row = PuzzleRow { cells: &cells, columns: &self.columns, line };
                if !row.is_puzzle() {
                    continue;
                }
                let puzzle = match sieve.admits(&row) {
                    Ok(true) => row.read(),
                    Ok(false) => continue,
                    Err(fault) => Err(fault),
                };
                if puzzle.is_ok() {
                    sieve.count();
                }
                return Ok(Some(puzzle));
            }
            sieve.verdict().map(|()| None)
        };
        std::iter::from_fn(move || {
            let item = if is_over { None } else { next().transpose() };
            is_over = !matches!(item, Some(Ok(_)));
            item
        })
    }

    fn read_row(&mut self, cells: &mut ByteRecord, line: usize) -> Result<bool, FileError> {
        self.rows.get_mut().set_limit(LONGEST_ROW);
        let is_read = self.rows.read_byte_record(cells).map_err(|error| FileError::Broken(error.to_string()))?;
        if self.rows.get_ref().limit() == 0 { Err(FileError::RowTooLong(line)) } else { Ok(is_read) }
    }

    /// Takes the chosen puzzles. `choice` must set a limit, since all that it takes is held in memory.
    pub fn select(self, choice: &Choice, progress: impl FnMut(f32) -> ControlFlow<()>) -> Result<Selection, FileError> {
        let mut text = String::new();
        let mut left_out = None;
        let mut warning = None;
        for puzzle in self.chosen(choice, progress) {
            match puzzle? {
                Ok(Reading { record, warnings, .. }) => {
                    text += &(write_pgn(&record) + "\n");
                    warning = warning.or(warnings.into_iter().next());
                }
                Err(fault) => left_out.get_or_insert((0, fault)).0 += 1,
            }
        }
        match left_out {
            Some((_, fault)) if text.is_empty() => Err(FileError::NoGoodRow(fault)),
            _ => {
                Ok(Selection { library: Library::load(text.into(), |_| ControlFlow::Continue(()))?, left_out, warning })
            }
        }
    }
}
