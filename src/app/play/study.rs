//! A game that belongs to a file: going through the file's games, commenting, and what Save must write.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::{Play, Player, Purpose};
use crate::app::context::Context;
use crate::app::{Activity, Caption, Draft, Effect, words};
use crate::game::{Clock, Game, Record, Revision, TimeControl};
use crate::notation::{FileKind, Library, visible_comment};
use crate::rules::{ByColor, Color};

pub struct Document {
    /// Where Save writes. Pasted text has no such place, and nor has a file that is not PGN.
    path: Option<PathBuf>,
    library: Library,
    /// The game on the board.
    index: usize,
    /// The other games that differ from the library's text.
    edits: BTreeMap<usize, Record>,
    /// The game on the board, as it was read.
    as_read: Option<Revision>,
    /// The game on the board, as it was read or last saved.
    last_saved: Revision,
    has_unsaved_others: bool,
    is_listing: bool,
}

impl Document {
    pub fn is_for(&self, record: &Record) -> bool {
        self.last_saved.is_same_record(record.revision())
    }
}

/// A file of several games, for the list.
#[derive(Clone, Debug)]
pub struct Shelf {
    pub library: Library,
    /// Differs for each file that is opened.
    pub identity: u64,
    pub index: usize,
    pub is_listing: bool,
}

impl Play {
    /// Shows the first game of a file that can be read.
    pub fn study(&mut self, library: Library, path: Option<PathBuf>, cx: &mut Context) {
        let index = library.first_readable().unwrap_or(0);
        let faulty = (0..library.len()).filter(|&index| !library.is_readable(index)).count();
        let document = Document {
            path: path.filter(|_| library.kind() == FileKind::Pgn),
            index,
            edits: BTreeMap::new(),
            as_read: None,
            last_saved: self.game.record.revision(),
            has_unsaved_others: false,
            is_listing: library.len() > 1,
            library,
        };
        self.files_opened += 1;
        self.turn_to(document, index, cx);
        if faulty > 0 {
            self.caption.detail =
                format!("{} in this file cannot be read: click one to see why.", words::count(faulty, "game"));
        }
    }

    pub(super) fn pick_game(&mut self, index: usize, cx: &mut Context) {
        let Some(mut document) = self.document.take_if(|document| index < document.library.len()) else { return };
        let record = &self.game.record;
        document.has_unsaved_others |= record.revision() != document.last_saved;
        if Some(record.revision()) != document.as_read {
            document.edits.insert(document.index, record.clone());
        }
        document.is_listing &= !document.library.is_readable(index);
        self.turn_to(document, index, cx);
    }

    fn turn_to(&mut self, mut document: Document, index: usize, cx: &mut Context) {
        let edited = document.edits.remove(&index);
        let is_edited = edited.is_some();
        let read = || document.library.read(index).map(|reading| (reading.record, reading.warnings));
        match edited.map_or_else(read, |record| Ok((record, Vec::new()))) {
            Ok((record, warnings)) => {
                document.as_read = Some(record.revision()).filter(|_| !is_edited);
                (document.index, document.last_saved) = (index, record.revision());
                let game = Game::new(record, Clock::new(TimeControl::default(), false));
                self.seat(game, ByColor::new(Player::Human, Player::Human), Purpose::Studying, cx);
                self.say(Caption::new(document.library.title(index)).with_detail(self.how_to_study()));
                if let Some(warning) = warnings.first() {
                    self.say(
                        Caption::warning("A variation could not be read to its end.").with_detail(warning.to_string()),
                    );
                }
            }
            Err(fault) => {
                document.edits.remove(&document.index);
                self.say(
                    Caption::warning(format!("Game {} cannot be read.", index + 1)).with_detail(fault.to_string()),
                );
                cx.effects.push(Effect::Report(format!("game {}, {fault}", index + 1)));
            }
        }
        self.document = Some(document);
    }

    fn how_to_study(&self) -> String {
        let help = if self.game.record.has_moves() { " Page Down steps through the moves." } else { "" };
        format!("{}{help}", self.whose_turn())
    }

    pub(super) fn show_game_list(&mut self, is_listing: bool) {
        if let Some(document) = &mut self.document {
            document.is_listing = is_listing;
        }
    }

    pub(super) fn shelf(&self) -> Option<Shelf> {
        let Document { library, index, is_listing, .. } = self.document.as_ref()?;
        (library.len() > 1).then(|| Shelf {
            library: library.clone(),
            identity: self.files_opened,
            index: *index,
            is_listing: *is_listing,
        })
    }

    /// The comment is for the move that is shown now, though play may go on while it is typed.
    pub(super) fn ask_for_comment(&mut self, cx: &mut Context) {
        self.commenting = Some((self.revision(), self.shown()));
        cx.effects.push(Effect::AskForComment(self.game.record.notes(self.shown()).comment.clone()));
    }

    pub(super) fn set_comment(&mut self, comment: &str) {
        let asked = self.commenting.take().filter(|(revision, _)| revision.is_same_record(self.revision()));
        let Some(node) = asked.and_then(|(_, node)| self.game.record.node(node.number())) else {
            return self.say(Caption::warning("That move is gone, so its comment was not kept.").with_detail(comment));
        };
        if self.game.record.notes(node).comment != comment.trim() {
            self.game.record.notes_mut(node).comment = comment.trim().into();
        }
        self.tell_position();
    }

    /// The words to show the class.
    pub(super) fn commentary(&self) -> String {
        let notes = self.game.record.notes(self.shown());
        format!("{}\n{}", visible_comment(&notes.preface), visible_comment(&notes.comment)).trim().into()
    }

    pub(super) fn name_in_tags(&self, color: Color) -> Option<String> {
        let (_, name) = self.game.record.tags.iter().find(|(tag, _)| tag == color.player())?;
        Some(name.clone()).filter(|name| name.chars().any(char::is_alphanumeric))
    }

    /// Whether a file's games have changes that closing it would lose.
    pub fn has_unsaved_edits(&self) -> bool {
        let is_changed =
            |document: &Document| document.has_unsaved_others || document.last_saved != self.game.record.revision();
        self.document.as_ref().is_some_and(is_changed)
    }

    /// Whether moves were played that are in no file.
    pub fn has_unfiled_moves(&self) -> bool {
        self.document.is_none() && self.game.record.has_moves()
    }

    /// Whether comments or drawings were added to a game that is in no file.
    pub fn has_unfiled_notes(&self) -> bool {
        self.has_unfiled_moves() && self.game.record.has_notes()
    }

    pub fn path(&self) -> Option<&Path> {
        self.document.as_ref()?.path.as_deref()
    }

    /// The record with the tags that a played game has not been given yet.
    pub fn tagged_record(&self) -> Record {
        let mut record = self.game.record.clone();
        if self.purpose == Purpose::Playing && record.tags.is_empty() {
            let mut tag = |name: &str, value: String| record.tags.push((name.into(), value));
            Color::ALL.into_iter().for_each(|color| tag(color.player(), self.name_of(color)));
            let (clock, control) = (&self.game.clock, self.game.clock.control());
            if clock.is_on() {
                tag("TimeControl", format!("{}+{}", control.base.as_secs(), control.increment.as_secs()));
            }
        }
        record
    }

    pub fn draft(&self) -> Draft {
        let Some(document) = &self.document else { return Draft::Game(self.tagged_record()) };
        let mut edits: Vec<_> = document.edits.clone().into_iter().collect();
        if Some(self.game.record.revision()) != document.as_read || document.library.kind() != FileKind::Pgn {
            edits.push((document.index, self.tagged_record()));
        }
        Draft::Games(document.library.clone(), edits)
    }

    pub fn revision(&self) -> Revision {
        self.game.record.revision()
    }

    /// The contents as of `revision` are now in a file. A game that has been replaced meanwhile is left alone.
    pub fn mark_saved(&mut self, path: PathBuf, revision: Revision) {
        if !revision.is_same_record(self.revision()) {
            return;
        }
        let document = self.document.get_or_insert_with(|| Document {
            path: None,
            library: Library::of_game(&self.game.record),
            index: 0,
            edits: BTreeMap::new(),
            as_read: None,
            last_saved: revision,
            has_unsaved_others: false,
            is_listing: false,
        });
        (document.path, document.last_saved, document.has_unsaved_others) = (Some(path), revision, false);
    }
}
