//! Opening and saving files, and asking before unsaved work is dropped.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};

use super::{Answer, App, Caption, Effect, GameSetup, Generation, Meeting, Mode, Placement, Question};
use crate::game::{NodeId, Record, Revision};
use crate::net::Part;
use crate::notation::{FileKind, Library, write_pgn};
use crate::rules::{Position, Rules};

const RECENT_FILES: usize = 8;

#[derive(Clone, Debug)]
pub enum Source {
    File(PathBuf),
    Text(String),
}

/// What to write. Turning it into bytes can be slow, so that is left to the thread that writes them.
#[derive(Clone, Debug)]
pub enum Contents {
    Position(Position),
    Game(Record),
    /// A file's games, with these ones changed.
    Games(Library, Vec<(usize, Record)>),
}

impl Contents {
    pub fn into_bytes(self) -> Vec<u8> {
        match self {
            Contents::Position(position) => format!("{position}\n").into(),
            Contents::Game(record) => write_pgn(&record).into(),
            Contents::Games(library, edits) => {
                edits.iter().fold(library, |library, (index, record)| library.with_game(*index, record)).to_bytes()
            }
        }
    }
}

/// A step that replaces the game.
#[derive(Debug)]
pub(super) enum Intent {
    Study(Library, Option<PathBuf>),
    Play(GameSetup, Position),
    Meet(Box<Meeting>),
    Quit,
}

#[derive(Debug, Default)]
pub(super) struct Files {
    loading: Option<Loading>,
    waiting: Option<(Intent, Wait)>,
    /// The game's revision in each save that is under way, or `None` for a position.
    saving: VecDeque<Option<Revision>>,
    /// Where Save writes the position of Many pieces.
    position_path: Option<PathBuf>,
}

#[derive(Debug)]
struct Loading {
    generation: Generation,
    path: Option<PathBuf>,
    /// `None` until the first report, so that a small file shows no progress at all.
    progress: Option<f32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Wait {
    ForAnswer,
    ForSave,
}

fn name(path: Option<&Path>) -> String {
    path.and_then(Path::file_name).map_or("the pasted text".into(), |name| name.to_string_lossy().into())
}

impl Files {
    pub fn question(&self) -> Option<Question> {
        if let Some((_, Wait::ForAnswer)) = self.waiting {
            let mut question = Question::new("This game has changes that are not saved. Save them?", "Save", "Discard");
            question.answers.push(("Cancel", Answer::Cancel));
            return Some(question);
        }
        let Loading { path, progress: progress @ Some(_), .. } = self.loading.as_ref()? else { return None };
        let text = format!("Opening {}…", name(path.as_deref()));
        Some(Question {
            text,
            answers: vec![("Cancel", Answer::Cancel)],
            placement: Placement::OverBoard,
            progress: *progress,
        })
    }
}

impl App {
    pub(super) fn open(&mut self, source: Source) {
        let generation = self.cx.next_generation();
        let path = if let Source::File(path) = &source { Some(path.clone()) } else { None };
        self.files.loading = Some(Loading { generation, path, progress: None });
        self.cx.effects.push(Effect::Load(generation, source));
    }

    pub(super) fn paste(&mut self, text: String) {
        let is_one_fen =
            text.trim().lines().count() == 1 && !text.contains([';', '[', '.']) && text.matches('/').count() > 1;
        match text.parse::<Position>() {
            Ok(position) => self.explore(position.with_rules(self.cx.rules())),
            Err(error) if is_one_fen => {
                self.say(Caption::warning("That is not a position.").with_detail(error.to_string()))
            }
            Err(_) => self.open(Source::Text(text)),
        }
    }

    pub(super) fn note_progress(&mut self, generation: Generation, progress: f32) {
        if let Some(loading) = self.files.loading.as_mut().filter(|loading| loading.generation == generation) {
            loading.progress = Some(progress);
        }
    }

    pub(super) fn receive_file(&mut self, generation: Generation, loaded: Result<Library, String>) {
        let Some(Loading { path, .. }) = self.files.loading.take_if(|loading| loading.generation == generation) else {
            return;
        };
        let first_readable = |library: &Library| {
            let index = (0..library.len()).find(|&index| library.is_readable(index)).unwrap_or(0);
            library.read(index).map_err(|fault| format!("Game {}, {fault}", index + 1))
        };
        let (library, first) = match loaded.and_then(|library| Ok((first_readable(&library)?, library))) {
            Ok((first, library)) => (library, first),
            Err(reason) => return self.complain(format!("Demoboard cannot open {}.", name(path.as_deref())), reason),
        };
        path.iter().for_each(|path| self.remember_file(path));
        if library.kind() == FileKind::Fen && library.len() == 1 {
            self.explore(*first.record.start());
            self.files.position_path = path;
        } else {
            self.intend(Intent::Study(library, path));
        }
    }

    fn remember_file(&mut self, path: &Path) {
        let Some(path) = path.to_str() else { return };
        self.cx.remember(|settings| {
            settings.recent_files.retain(|other| other != path);
            settings.recent_files.insert(0, path.into());
            settings.recent_files.truncate(RECENT_FILES);
        });
    }

    /// Takes the step, after asking if it would lose work. A played game needs no asking when another is started,
    /// since Undo brings it back, nor on quitting, since it can be resumed.
    pub(super) fn intend(&mut self, intent: Intent) {
        let drops_played_game = matches!(intent, Intent::Study(..)) && self.play.has_unfiled_moves();
        let drops_network_game = !matches!(intent, Intent::Quit) && self.play.is_in_network_game();
        if self.play.has_unsaved_edits() || drops_played_game || drops_network_game {
            self.show_mode(Mode::Game);
            self.files.waiting = Some((intent, Wait::ForAnswer));
        } else {
            self.carry_out(intent);
        }
    }

    fn carry_out(&mut self, intent: Intent) {
        match intent {
            Intent::Study(library, path) => self.play.study(library, path, &mut self.cx),
            Intent::Play(setup, position) => self.play.start(&setup, position, &mut self.cx),
            Intent::Meet(meeting) if meeting.part == Part::Host => self.play.meet(*meeting, &mut self.cx),
            Intent::Meet(meeting) => self.play.meet_or_resume(meeting, &mut self.cx),
            Intent::Quit => {
                self.play.save_now(&mut self.cx);
                return self.cx.effects.push(Effect::Quit);
            }
        }
        self.show_mode(Mode::Game);
    }

    pub(super) fn answer_about_files(&mut self, answer: Answer) {
        match (self.files.waiting.take(), answer) {
            (Some((intent, _)), Answer::Yes) => {
                self.files.waiting = Some((intent, Wait::ForSave));
                self.show_mode(Mode::Game);
                self.save();
            }
            (Some((intent, _)), Answer::No) => self.carry_out(intent),
            (Some(_), Answer::Cancel) => {}
            (None, _) => {
                self.files.loading = None;
                self.cx.effects.push(Effect::CancelLoad);
            }
        }
    }

    pub(super) fn save(&mut self) {
        let path = match self.cx.mode {
            Mode::Game => self.play.path(),
            Mode::Multi => self.files.position_path.as_deref(),
            Mode::Single => None,
        };
        match path {
            Some(path) => self.save_as(Some(path.into())),
            None => self.ask_where_to_save(),
        }
    }

    pub(super) fn ask_where_to_save(&mut self) {
        let board = self.view().board;
        let suggestion = match self.cx.mode {
            Mode::Game => self.play.path().unwrap_or(Path::new("game.pgn")),
            // FEN has no room for the rules or for drawings.
            _ if board.position.rules() == Rules::Beginner || !board.drawings.is_empty() => Path::new("position.pgn"),
            _ => Path::new("position.fen"),
        };
        self.cx.effects.push(Effect::AskWhereToSave(suggestion.into()));
    }

    /// The name's ending chooses between PGN and FEN. `None` means that the person has cancelled.
    pub(super) fn save_as(&mut self, path: Option<PathBuf>) {
        let Some(path) = path else { return self.files.waiting = None };
        let ends_in = |ending| path.extension().is_some_and(|found| found.eq_ignore_ascii_case(ending));
        let board = self.view().board;
        let (contents, revision) = match self.cx.mode {
            Mode::Game if !ends_in("fen") || self.play.path() == Some(&path) => {
                (self.play.contents(), Some(self.play.revision()))
            }
            _ if ends_in("pgn") => {
                let mut record = Record::new(board.position);
                record.notes_mut(NodeId::ROOT).drawings = board.drawings;
                (Contents::Game(record), None)
            }
            _ => (Contents::Position(board.position), None),
        };
        self.files.saving.push_back(revision);
        self.cx.effects.push(Effect::Write(path, Box::new(contents)));
    }

    pub(super) fn report_writing(&mut self, path: &Path, written: Result<(), String>) {
        match written {
            Ok(()) => self.say(Caption::new(format!("Saved as {}.", name(Some(path))))),
            Err(reason) => self.complain(format!("{} could not be saved.", name(Some(path))), reason),
        }
    }

    pub(super) fn receive_saved(&mut self, path: PathBuf, written: Result<(), String>) {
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
