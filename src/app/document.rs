//! The open file: where it is, what it held, and which of its pages have changed since. A page is a game or a position.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::game::{NodeId, Record};
use crate::notation::{Binder, Fault, FileKind, Leaf, Library, Reading};
use crate::rules::{Drawing, Position, Rules};
use crate::store::{DocumentId, Overwrite, Recovery, Stamp};
use crate::teach::lesson::writing;
use crate::text::say;

#[derive(Debug)]
pub struct Document {
    id: DocumentId,
    origin: Origin,
    holds: Holds,
    /// What it is called until it is in a file.
    title: Option<String>,
    /// The text as it was last read or saved.
    library: Library,
    /// All that is unsaved: the pages that differ from the library, each with the count of changes that it came at.
    edits: BTreeMap<usize, (u64, Arc<Record>)>,
    /// A lesson's pages, once any has been changed, added or moved.
    arranged: Option<Binder>,
    /// The count of changes at which they were last arranged, until that is saved.
    arranged_at: Option<u64>,
    changes: u64,
    page: usize,
    /// The shown page as it stands.
    record: Arc<Record>,
}

#[derive(Clone, Debug)]
pub enum Origin {
    /// It was made on the board, and has never been saved.
    Board,
    /// It was pasted, or recovered without its file.
    Text,
    File(PathBuf, Stamp),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Holds {
    Games,
    /// Pages without moves, which FEN may do for.
    Positions,
    /// Pages that are changed all together, through [`Document::set_pages`].
    Lesson,
}

/// What to write. Turning it into text can be slow, so that is left to the thread that writes it.
pub struct Draft {
    pub id: DocumentId,
    pub changes: u64,
    format: FileKind,
    library: Library,
    pages: Vec<(usize, Arc<Record>)>,
    lesson: Option<Binder>,
}

impl Draft {
    pub fn to_library(&self) -> Library {
        if let Some(lesson) = &self.lesson {
            return writing::lesson_file(lesson);
        }
        self.pages.iter().fold(self.library.clone(), |library, (index, record)| match self.format {
            FileKind::Pgn => library.with_game(*index, record),
            FileKind::Fen | FileKind::Epd => library.with_position(*index, record.start()),
        })
    }
}

/// A title without the signs that some file system refuses.
pub fn file_stem(title: &str) -> Option<String> {
    let words: Vec<_> =
        title.split(|c: char| !c.is_alphanumeric() && c != '\'').filter(|word| !word.is_empty()).collect();
    (!words.is_empty()).then(|| words.join(" ").chars().take(60).collect())
}

fn ends_in(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(ending))
}

impl Document {
    pub fn of_game(record: Record) -> Document {
        Document {
            id: DocumentId::fresh(),
            origin: Origin::Board,
            holds: Holds::Games,
            title: None,
            library: Library::blank(FileKind::Pgn),
            edits: BTreeMap::new(),
            arranged: None,
            arranged_at: None,
            changes: 0,
            page: 0,
            record: Arc::new(record),
        }
    }

    pub fn of_position(position: Position, drawings: &[Drawing]) -> Document {
        let mut record = Record::new(position.plain());
        record.notes_mut(NodeId::ROOT).drawings = drawings.into();
        Document { holds: Holds::Positions, library: Library::blank(FileKind::Fen), ..Document::of_game(record) }
    }

    /// A lesson whose pages are in no file, and that nothing would be lost with.
    pub fn of_lesson(pages: Binder) -> Document {
        Document { holds: Holds::Lesson, arranged: Some(pages), ..Document::of_game(Record::new(Position::empty())) }
    }

    /// Shows the first page that can be read at all. If there is none, the error is the first page's fault.
    pub fn of_library(library: Library, origin: Origin) -> Result<Document, Fault> {
        let page = (0..library.len()).find(|&page| library.salvage(page).is_ok()).unwrap_or(0);
        let record = library.salvage(page)?.record;
        let holds = if library.kind() == FileKind::Fen && library.len() == 1 { Holds::Positions } else { Holds::Games };
        Ok(Document { origin, holds, library, page, ..Document::of_game(record) })
    }

    /// Puts recovered pages back into their file. If that has changed or gone, they make a document of their own.
    pub fn recovered(recovery: Recovery, file: Option<(Library, Stamp)>) -> Document {
        let Recovery { id, mut shown, mut pages, lesson, .. } = recovery;
        let (origin, library) = match (recovery.file, file) {
            (Some((path, was)), Some((library, is))) if was == is => (Origin::File(path, is), library),
            _ => {
                shown = pages.iter().position(|page| page.0 == shown).unwrap_or(0);
                pages = pages.into_iter().map(|(_, record)| record).enumerate().collect();
                let add = |library: Library, (index, record): &(usize, Arc<Record>)| library.with_game(*index, record);
                (Origin::Text, pages.iter().fold(Library::blank(FileKind::Pgn), add))
            }
        };
        let edits: BTreeMap<_, _> = pages.into_iter().map(|(index, record)| (index, (1, record))).collect();
        if let Some(lesson) = lesson {
            let document = Document::of_lesson(lesson);
            return Document { id, origin, library, arranged_at: Some(1), changes: 1, page: shown, ..document };
        }
        // It opens at a page that has changed, so that the teacher sees that they are back.
        let page = if edits.contains_key(&shown) { shown } else { edits.keys().next().copied().unwrap_or(0) };
        let blank = Document::of_game(Record::new(Position::start()));
        let record = edits.get(&page).map_or_else(|| blank.record.clone(), |edit| edit.1.clone());
        Document { id, origin, library, edits, changes: 1, page, record, ..blank }
    }

    pub fn titled(self, title: String) -> Document {
        Document { title: Some(title), ..self }
    }

    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    pub fn holding_positions(self) -> Document {
        Document { holds: Holds::Positions, ..self }
    }

    pub fn holds_positions(&self) -> bool {
        self.holds == Holds::Positions
    }

    pub fn holding_a_lesson(self) -> Document {
        if self.library.len() == 0 && self.arranged.is_none() {
            return Document { origin: self.origin.clone(), ..self.copy_as_lesson() };
        }
        Document { holds: Holds::Lesson, ..self }
    }

    /// The same pages, at the same page. With unsaved edits it belongs to no file, since they are this document's.
    pub fn copy_as_lesson(&self) -> Document {
        if !self.is_unsaved() && self.library.len() > 0 {
            let origin = self.origin.clone();
            let library = self.library.clone();
            let blank = Document::of_game(Record::new(Position::empty()));
            return Document { origin, library, holds: Holds::Lesson, page: self.page, ..blank };
        }
        let pages = Binder::Whole(self.library.clone()).with(|leaves| {
            let edits = self.edits.iter().map(|(&index, (_, record))| (index, record));
            for (index, record) in edits.chain([(self.page, &self.record)]) {
                match leaves.get_mut(index) {
                    Some(leaf) => *leaf = leaf.edited(record.clone()),
                    None => leaves.push(Leaf::Made(record.clone())),
                }
            }
        });
        Document { page: self.page, ..Document::of_lesson(pages) }
    }

    /// The pages of a document that holds a lesson.
    pub fn pages(&self) -> Binder {
        self.arranged.clone().unwrap_or_else(|| Binder::Whole(self.library.clone()))
    }

    pub fn set_pages(&mut self, pages: Binder, shown: usize) {
        self.changes += 1;
        self.arranged = Some(pages);
        self.arranged_at = Some(self.changes);
        self.page = shown;
    }

    pub fn id(&self) -> DocumentId {
        self.id
    }

    /// A count that grows with every edit.
    pub fn changes(&self) -> u64 {
        self.changes
    }

    pub fn library(&self) -> &Library {
        &self.library
    }

    pub fn page(&self) -> usize {
        self.page
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn path(&self) -> Option<&Path> {
        if let Origin::File(path, _) = &self.origin { Some(path) } else { None }
    }

    pub fn is_only_on_the_board(&self) -> bool {
        matches!(self.origin, Origin::Board)
    }

    pub fn is_unsaved(&self) -> bool {
        !self.edits.is_empty() || self.arranged_at.is_some()
    }

    /// Whether something that came from a file or a text has been changed.
    pub fn has_unsaved_edits(&self) -> bool {
        self.is_unsaved() && !self.is_only_on_the_board()
    }

    /// Shows another page, as far as it can be read.
    pub fn turn_to(&mut self, page: usize) -> Result<Reading, Fault> {
        let reading = match self.edits.get(&page) {
            Some((_, record)) => Record::clone(record).into(),
            None => self.library.salvage(page)?,
        };
        self.page = page;
        self.record = Arc::new(reading.record.clone());
        Ok(reading)
    }

    /// Changes the shown page.
    pub fn edit(&mut self, record: Record) {
        self.changes += 1;
        self.record = Arc::new(record);
        self.edits.insert(self.page, (self.changes, self.record.clone()));
    }

    /// Makes the shown page this board, and keeps its label and remarks. A board that is as in the file is no edit.
    pub fn edit_position(&mut self, position: Position, drawings: &[Drawing]) {
        let is_shown = |record: &Record| {
            is_same(record.start(), &position) && is_same_drawing(&record.notes(NodeId::ROOT).drawings, drawings)
        };
        let saved = self.saved_page();
        if let Some(saved) = saved.as_ref().filter(|saved| is_shown(saved)) {
            if self.edits.remove(&self.page).is_some() {
                self.changes += 1;
            }
            self.record = Arc::new(saved.clone());
        } else if !is_shown(&self.record) || saved.is_some() && !self.edits.contains_key(&self.page) {
            let mut record = self.record.with_start(position);
            record.notes_mut(NodeId::ROOT).drawings = drawings.into();
            self.edit(record);
        }
    }

    /// Whether Save would put another position in the place of one that the file holds.
    pub fn would_replace_a_position(&self) -> bool {
        self.holds_positions()
            && self.saved_page().is_some_and(|saved| saved.start().to_string() != self.record.start().to_string())
    }

    /// Leaves the file's page as it was, and makes the shown position a new one after the last.
    pub fn keep_both(&mut self) {
        let mut record = Record::new(*self.record.start());
        record.notes_mut(NodeId::ROOT).drawings = self.record.notes(NodeId::ROOT).drawings.clone();
        self.edits.remove(&self.page);
        self.page = self.library.len();
        self.edit(record);
    }

    fn saved_page(&self) -> Option<Record> {
        self.path().and_then(|_| self.library.read(self.page).ok()).map(|reading| reading.record)
    }

    /// Where Save writes without asking for a name: the document's own file, if its format can hold all of it.
    pub fn own_file(&self) -> Option<(PathBuf, Overwrite)> {
        let Origin::File(path, stamp) = &self.origin else { return None };
        let fits = match self.holds {
            Holds::Games | Holds::Lesson => self.library.kind() == FileKind::Pgn,
            Holds::Positions => self.format_for(path).is_some(),
        };
        fits.then(|| (path.clone(), Overwrite::IfStill(stamp.clone())))
    }

    pub fn suggested_name(&self) -> PathBuf {
        let stem = &match self.holds {
            Holds::Games => say!("file-stem-game"),
            Holds::Positions => say!("file-stem-position"),
            Holds::Lesson => self.title().and_then(file_stem).unwrap_or_else(|| say!("file-stem-lesson")),
        };
        let ending = if self.fits_fen() { "fen" } else { "pgn" };
        let own = self.own_file().map(|(path, _)| path);
        own.unwrap_or_else(|| self.path().unwrap_or(Path::new(stem)).with_extension(ending))
    }

    /// Whether FEN can hold the document. It has no room for moves, rules or drawings.
    fn fits_fen(&self) -> bool {
        let is_bare = self.record.start().rules() == Rules::Fide && self.record.notes(NodeId::ROOT).drawings.is_empty();
        self.holds_positions() && self.library.kind() != FileKind::Pgn && is_bare
    }

    /// The format to write under a name. It is `None` if the name asks for FEN, and that cannot hold the document.
    fn format_for(&self, path: &Path) -> Option<FileKind> {
        let is_own_pgn = self.path() == Some(path) && self.library.kind() == FileKind::Pgn;
        let asks_for_fen = if self.holds_positions() { !ends_in(path, "pgn") } else { ends_in(path, "fen") };
        if is_own_pgn || !asks_for_fen { Some(FileKind::Pgn) } else { self.fits_fen().then_some(FileKind::Fen) }
    }

    pub fn draft(&self, path: &Path) -> Option<Draft> {
        let format = self.format_for(path)?;
        let mut pages = self.edited_pages();
        // A page that the text lacks, or has in another format, is written though it has not changed.
        if pages.is_empty() && (self.page >= self.library.len() || format != self.library.kind()) {
            pages.push((self.page, self.record.clone()));
        }
        let lesson = (self.holds == Holds::Lesson).then(|| self.pages());
        Some(Draft { id: self.id, changes: self.changes, format, library: self.library.clone(), pages, lesson })
    }

    /// Notes that the draft made after this many changes is in a file now. Later edits are still unsaved.
    pub fn mark_saved(&mut self, changes: u64, path: PathBuf, stamp: Stamp, library: Library) {
        self.edits.retain(|_, (change, _)| *change > changes);
        self.arranged_at = self.arranged_at.filter(|&change| change > changes);
        self.origin = Origin::File(path, stamp);
        self.library = library;
        // What is left belongs to another text now, and needs a new recovery copy.
        self.changes += 1;
    }

    /// What a recovery copy must hold, if anything is unsaved.
    pub fn recovery(&self, activity: &str) -> Option<Recovery> {
        self.is_unsaved().then(|| self.copy_for_recovery(activity))
    }

    /// The recovery copy that there would be if the shown page were this one.
    pub fn recovery_with(&self, page: Arc<Record>, activity: &str) -> Recovery {
        let mut recovery = self.copy_for_recovery(activity);
        recovery.pages.retain(|(index, _)| *index != self.page);
        recovery.pages.push((self.page, page));
        recovery.pages.sort_by_key(|(index, _)| *index);
        recovery
    }

    fn copy_for_recovery(&self, activity: &str) -> Recovery {
        let file =
            if let Origin::File(path, stamp) = &self.origin { Some((path.clone(), stamp.clone())) } else { None };
        let lesson = self.arranged.clone();
        Recovery { id: self.id, activity: activity.into(), file, shown: self.page, pages: self.edited_pages(), lesson }
    }

    fn edited_pages(&self) -> Vec<(usize, Arc<Record>)> {
        self.edits.iter().map(|(&index, (_, record))| (index, record.clone())).collect()
    }
}

/// Whether two positions are the same. Unlike `==`, this minds the move counters, which a file holds too.
fn is_same(a: &Position, b: &Position) -> bool {
    a == b && (a.quiet_plies(), a.move_number()) == (b.quiet_plies(), b.move_number())
}

/// Whether the drawings are the same in any order, since a file has the rings before the arrows.
fn is_same_drawing(a: &[Drawing], b: &[Drawing]) -> bool {
    HashSet::<_>::from_iter(a) == HashSet::from_iter(b)
}
