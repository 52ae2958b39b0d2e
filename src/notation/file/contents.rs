//! A file's text, and where each game or position stands in it.

use std::ops::{ControlFlow, Range};

use encoding_rs::{Encoding, UTF_8};

use super::decode::decode;
use super::joiner::{Joiner, escaped, line_end_of};
use super::title::{Title, title};
use super::{FileError, FileKind, MOST_GAMES, positions};
use crate::game::Record;
use crate::notation::fault::{Cause, Fault, LineCounter};
use crate::notation::pgn::{Games, OnFault, Reading, read_game, read_tags, rewrite, tag_line, write_pgn};
use crate::notation::typography::LINE_ENDS;
use crate::rules::Position;

/// Where one game or position stands in the text.
#[derive(Clone, Debug)]
struct Extent {
    span: Range<usize>,
    line: usize,
}

/// A file's text with its index. No game is played out until it is asked for, which suits one pass through a file.
pub(crate) struct Contents {
    kind: FileKind,
    text: String,
    /// What the text was read as.
    encoding: &'static Encoding,
    entries: Vec<Extent>,
}

impl Contents {
    /// Finds the games. `progress` hears the share of the text that is done.
    pub fn index(bytes: Vec<u8>, mut progress: impl FnMut(f32) -> ControlFlow<()>) -> Result<Contents, FileError> {
        let (text, encoding) = decode(bytes)?;
        let kind = positions::kind_of(&text);
        let spans: Box<dyn Iterator<Item = Range<usize>>> = match kind {
            FileKind::Pgn => Box::new(Games::new(&text)),
            FileKind::Fen | FileKind::Epd => Box::new(positions::entries(&text)),
        };
        let mut entries = Vec::new();
        let mut lines = LineCounter::new(&text, 1);
        for span in spans {
            if entries.len() == MOST_GAMES {
                return Err(FileError::TooManyGames);
            }
            if progress(span.end as f32 / text.len() as f32).is_break() {
                return Err(FileError::Cancelled);
            }
            entries.push(Extent { line: lines.line_at(span.start), span });
        }
        if entries.is_empty() { Err(FileError::NoChess) } else { Ok(Contents { kind, text, encoding, entries }) }
    }

    /// An empty file of this kind, for entries to be added to.
    pub(super) fn blank(kind: FileKind) -> Contents {
        Contents { kind, text: String::new(), encoding: UTF_8, entries: Vec::new() }
    }

    /// The games that have been joined, with these remarks after the last.
    pub(super) fn joined(joiner: Joiner, ending: &str) -> Contents {
        let (text, spans) = joiner.finish(ending);
        let mut lines = LineCounter::new(&text, 1);
        let entries = spans.into_iter().map(|span| Extent { line: lines.line_at(span.start), span }).collect();
        Contents { kind: FileKind::Pgn, text, encoding: UTF_8, entries }
    }

    pub fn kind(&self) -> FileKind {
        self.kind
    }

    /// The name of the encoding that the file was read in, unless that is UTF-8.
    pub fn older_encoding(&self) -> Option<&'static str> {
        (self.encoding != UTF_8).then(|| self.encoding.name())
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub(super) fn text(&self) -> &str {
        &self.text
    }

    fn source(&self, index: usize) -> &str {
        self.entries.get(index).map_or("", |entry| &self.text[entry.span.clone()])
    }

    pub fn read(&self, index: usize) -> Result<Reading, Fault> {
        self.read_with(index, OnFault::Refuse)
    }

    pub fn read_with(&self, index: usize, on_fault: OnFault) -> Result<Reading, Fault> {
        let missing = || Fault::new(1, &index.saturating_add(1).to_string(), Cause::NoSuchGame);
        let line = self.entries.get(index).ok_or_else(missing)?.line;
        let source = self.source(index);
        match self.kind {
            FileKind::Pgn => read_game(source, line, on_fault),
            FileKind::Fen | FileKind::Epd => positions::read_entry(source, line),
        }
    }

    pub(super) fn title(&self, index: usize) -> Title {
        if self.kind == FileKind::Pgn {
            return title(&read_tags(self.source(index)).collect::<Vec<_>>());
        }
        let tags = self.read(index).map(|reading| reading.record.tags).unwrap_or_default();
        let tags: Vec<_> = tags.iter().map(|(name, value)| (name.as_str(), value.clone())).collect();
        title(&tags)
    }

    /// An unreadable entry as it can stand in a PGN file, with nothing lost.
    pub fn passed_through(&self, index: usize) -> String {
        match self.kind {
            FileKind::Pgn => format!("{}\n", self.source(index)),
            FileKind::Fen | FileKind::Epd => tag_line("Event", "?") + &tag_line("FEN", self.source(index)) + "\n*\n",
        }
    }

    /// A record as PGN, to stand in the place of an entry. The entry's `%` lines stay in it.
    pub fn rewritten(&self, index: usize, record: &Record) -> String {
        match self.kind {
            FileKind::Pgn => rewrite(self.source(index), record),
            FileKind::Fen | FileKind::Epd => write_pgn(record),
        }
    }

    /// An entry as PGN: its own text, if it is PGN already or cannot be read.
    pub(super) fn as_pgn(&self, index: usize) -> String {
        if self.kind != FileKind::Pgn
            && let Ok(reading) = self.read(index)
        {
            return write_pgn(&reading.record);
        }
        self.passed_through(index)
    }

    /// The text between an entry and the one before it. One past the last entry gives the file's end.
    pub(super) fn text_above(&self, index: usize) -> &str {
        let start = index.checked_sub(1).and_then(|before| self.entries.get(before)).map_or(0, |entry| entry.span.end);
        let end = self.entries.get(index).map_or(self.text.len(), |entry| entry.span.start);
        self.text.get(start..end).unwrap_or_default()
    }

    /// The text above an entry, as lines that PGN readers pass over.
    pub fn remarks_above(&self, index: usize) -> String {
        escaped(self.text_above(index))
    }

    /// The same file as PGN, with one entry replaced.
    pub(super) fn with_game(&self, index: usize, record: &Record) -> Contents {
        if self.kind == FileKind::Pgn {
            return self.spliced(index, self.rewritten(index, record).trim_end());
        }
        let mut joiner = Joiner::new("\n");
        for at in 0..self.len() {
            let game = if at == index { write_pgn(record) } else { self.as_pgn(at) };
            joiner.add(&self.remarks_above(at), &game);
        }
        let all = Contents::joined(joiner, &self.remarks_above(self.len()));
        if index < self.len() { all } else { all.with_game(index, record) }
    }

    /// The same list of positions with another on one line, whose label stays.
    pub(super) fn with_position(&self, index: usize, position: &Position) -> Contents {
        self.spliced(index, &positions::with_position(self.source(index), position))
    }

    /// The same file with other text for one entry. An index past the end adds the entry.
    fn spliced(&self, index: usize, game: &str) -> Contents {
        let old = self.entries.get(index).map_or(self.text.len()..self.text.len(), |entry| entry.span.clone());
        let before = &self.text[..old.start];
        let after = &self.text[old.end..];
        let line_end = line_end_of(&self.text);
        let blank_line = line_end.repeat(2);
        // Other programs want a game to have its lines to itself.
        let is_list = self.kind != FileKind::Pgn;
        let is_apart = if is_list {
            before.ends_with(LINE_ENDS) || !old.is_empty()
        } else {
            before.ends_with(LINE_ENDS) && !old.is_empty()
        };
        let lead = if before.is_empty() || is_apart { "" } else { &blank_line };
        let tail = match after.chars().next() {
            Some(_) if is_list => "",
            Some('\n' | '\r') => "",
            Some(_) => &blank_line,
            None => line_end,
        };
        let game = game.replace('\n', line_end);
        let text = [before, lead, &game, tail, after].concat();

        let start = old.start + lead.len();
        let moved = |offset: usize| offset - old.end + (text.len() - after.len());
        let later = self.entries.iter().skip(index.saturating_add(1));
        let spans =
            std::iter::once(start..start + game.len()).chain(later.map(|e| moved(e.span.start)..moved(e.span.end)));
        let mut entries = self.entries[..index.min(self.len())].to_vec();
        let mut lines = LineCounter::new(&text, 1);
        entries.extend(spans.map(|span| Extent { line: lines.line_at(span.start), span }));
        Contents { kind: self.kind, text, encoding: UTF_8, entries }
    }
}
