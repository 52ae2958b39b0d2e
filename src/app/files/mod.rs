//! Files, and asking before unsaved work is dropped.

mod opening;
mod saving;

use std::collections::VecDeque;
use std::path::{Path, PathBuf};

use opening::Loading;
pub use opening::Source;
pub use saving::{Draft, Overwrite};

use super::{Answer, App, Effect, GameSetup, Meeting, Mode, Placement, Question};
use crate::game::Revision;
use crate::net::Part;
use crate::notation::Library;
use crate::rules::Position;

const RECENT_FILES: usize = 8;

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
    pub position_path: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Wait {
    ForAnswer(&'static str),
    ForSave,
}

fn name(path: Option<&Path>) -> String {
    path.and_then(Path::file_name).map_or("the pasted text".into(), |name| name.to_string_lossy().into())
}

impl Files {
    /// The question is about the game, so it lapses when the game goes out of sight.
    pub fn stop_asking(&mut self) {
        self.waiting.take_if(|(_, wait)| matches!(wait, Wait::ForAnswer(_)));
    }

    pub fn question(&self) -> Option<Question> {
        if let Some((_, Wait::ForAnswer(text))) = self.waiting {
            let mut question = Question::new(text, "Save", "Discard");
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
    fn remember_file(&mut self, path: &Path) {
        let Some(path) = path.to_str() else { return };
        self.cx.remember(|settings| {
            settings.recent_files.retain(|other| other != path);
            settings.recent_files.insert(0, path.into());
            settings.recent_files.truncate(RECENT_FILES);
        });
    }

    /// Takes the step, after asking if it would lose work.
    pub(super) fn intend(&mut self, intent: Intent) {
        match self.at_stake(&intent) {
            Some(question) => {
                self.show_mode(Mode::Game);
                self.files.waiting = Some((intent, Wait::ForAnswer(question)));
            }
            None => self.carry_out(intent),
        }
    }

    /// The bare moves of a played game need no asking when another is started, since Undo brings them back, nor on
    /// quitting, since they are saved for resuming.
    fn at_stake(&self, intent: &Intent) -> Option<&'static str> {
        let play = &self.play;
        let loses_work = match intent {
            Intent::Quit => play.has_unfiled_notes() && !play.is_open(),
            _ if play.is_in_network_game() => {
                return Some("This ends the network game for both players. Save it first?");
            }
            Intent::Study(..) => play.has_unfiled_moves(),
            Intent::Play(..) | Intent::Meet(_) => play.has_unfiled_notes(),
        };
        (loses_work || play.has_unsaved_edits()).then_some("This game has changes that are not saved. Save them?")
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
}
