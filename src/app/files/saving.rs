//! Save and Save As.

use std::path::{Path, PathBuf};

use super::{Wait, name};
use crate::app::{App, Caption, Effect, Mode};
use crate::game::{NodeId, Record};
use crate::notation::{Library, write_pgn};
use crate::rules::{Position, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overwrite {
    /// Only if no other program has changed the file.
    IfUnchanged,
    /// The file chooser has asked.
    Confirmed,
}

/// What to write. Turning it into bytes can be slow, so that is left to the thread that writes them.
#[derive(Clone, Debug)]
pub enum Draft {
    Position(Position),
    Game(Record),
    /// A file's games, with these ones changed.
    Games(Library, Vec<(usize, Record)>),
}

impl Draft {
    pub fn into_bytes(self) -> Vec<u8> {
        match self {
            Draft::Position(position) => format!("{position}\n").into(),
            Draft::Game(record) => write_pgn(&record).into(),
            Draft::Games(library, edits) => {
                edits.iter().fold(library, |library, (index, record)| library.with_game(*index, record)).to_bytes()
            }
        }
    }
}

fn ends_in(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(ending))
}

impl App {
    pub fn save(&mut self) {
        let path = match self.cx.mode {
            Mode::Game => self.play.path(),
            Mode::Multi => self.files.position_path.as_deref().filter(|path| ends_in(path, "pgn") || self.fits_fen()),
            Mode::Single => None,
        };
        match path {
            Some(path) => self.write(path.into(), Overwrite::IfUnchanged),
            None => self.ask_where_to_save(),
        }
    }

    /// FEN has no room for the rules or for drawings.
    fn fits_fen(&self) -> bool {
        let board = self.view().board;
        board.position.rules() == Rules::Fide && board.drawings.is_empty()
    }

    pub fn ask_where_to_save(&mut self) {
        let suggestion = match self.cx.mode {
            Mode::Game => self.play.path().unwrap_or(Path::new("game.pgn")),
            _ if !self.fits_fen() => Path::new("position.pgn"),
            _ => Path::new("position.fen"),
        };
        self.cx.effects.push(Effect::AskWhereToSave(suggestion.into()));
    }

    /// `None` means that the person has cancelled.
    pub fn save_as(&mut self, path: Option<PathBuf>) {
        match path {
            Some(path) => self.write(path, Overwrite::Confirmed),
            None => self.files.waiting = None,
        }
    }

    /// The name's ending chooses between PGN and FEN.
    fn write(&mut self, path: PathBuf, overwrite: Overwrite) {
        let board = self.view().board;
        let (draft, revision) = match self.cx.mode {
            Mode::Game if !ends_in(&path, "fen") || self.play.path() == Some(&path) => {
                (self.play.draft(), Some(self.play.revision()))
            }
            _ if ends_in(&path, "pgn") => {
                let mut record = Record::new(board.position);
                record.notes_mut(NodeId::ROOT).drawings = board.drawings;
                (Draft::Game(record), None)
            }
            _ => (Draft::Position(board.position), None),
        };
        self.files.saving.push_back(revision);
        self.cx.effects.push(Effect::Write(path, Box::new(draft), overwrite));
    }

    pub fn report_writing(&mut self, path: &Path, written: Result<(), String>) {
        match written {
            Ok(()) => self.say(Caption::new(format!("Saved as {}.", name(Some(path))))),
            Err(reason) => self.complain(format!("{} could not be saved.", name(Some(path))), reason),
        }
    }

    pub fn receive_saved(&mut self, path: PathBuf, written: Result<(), String>) {
        let (revision, waiting) =
            (self.files.saving.pop_front().flatten(), self.files.waiting.take_if(|(_, wait)| *wait == Wait::ForSave));
        let has_failed = written.is_err();
        self.report_writing(&path, written);
        if has_failed {
            return;
        }
        self.remember_file(&path);
        match revision {
            Some(revision) => {
                self.play.mark_saved(path, revision);
                if let Some((intent, _)) = waiting {
                    // More may have been changed while the file was written.
                    if self.play.has_unsaved_edits() { self.intend(intent) } else { self.carry_out(intent) }
                }
            }
            None if self.cx.mode == Mode::Multi => self.files.position_path = Some(path),
            None => {}
        }
    }
}
