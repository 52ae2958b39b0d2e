//! What one part of the app asks of another, neither knowing who the other is.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use super::document::Document;
use super::event::{GameSetup, Meeting, Play};
use super::guard::Threat;
use super::tab::Tab;
use super::view::Caption;
use crate::board::Scene;
use crate::course::Lesson;
use crate::course::rule_book::Rule;
use crate::game::Deed;
use crate::notation::Binder;
use crate::rules::{Drawing, Position};
use crate::school::GroupId;
use crate::store::SavedGame;

/// It is carried out before the event that led to it is over.
pub enum AppRequest {
    Show(Tab),
    /// Replaces the caption of whichever activity is shown.
    Say(Caption),
    /// Closes the rule book, so that the shown activity's own panel is seen.
    Uncover,
    /// Returns to the activity that was shown before.
    GoBack,
    /// The step is taken once the guard has let it pass.
    Guarded(Threat, GuardedStep),
    Open(PathBuf),
    Play(Play),
    HandOut(HandOut),
    Print(LessonPaper, HandOut),
    /// Quits, as if the command had been given.
    Quit,
    /// These bytes need only to be written to this file.
    Write(PathBuf, Vec<u8>),
    /// The document was replaced by something that could not be asked about. Its edits are to be offered back.
    SetAside(Tab, Box<Document>),
}

/// A step that replaces an activity's document.
pub enum GuardedStep {
    /// Many pieces takes over this board.
    Explore(Box<Scene>),
    /// The rule book shows this rule's example.
    Example(&'static Rule),
    Game(GameStep),
    Lessons(LessonsStep),
}

impl GuardedStep {
    /// The tab whose document it replaces.
    pub fn tab(&self) -> Tab {
        match self {
            GuardedStep::Explore(_) => Tab::ManyPieces,
            GuardedStep::Example(_) => Tab::RuleBook,
            GuardedStep::Game(_) => Tab::Game,
            GuardedStep::Lessons(_) => Tab::Lessons,
        }
    }
}

/// What the Game tab does once the guard has let it pass.
pub enum GameStep {
    Start(GameSetup, Position, Vec<Drawing>),
    Meet(Meeting),
    Study(Box<Document>),
    Resume(Box<SavedGame>),
    BringBack,
    /// Asking for one, or agreeing to one.
    Rematch(Deed),
}

impl From<GameStep> for GuardedStep {
    fn from(step: GameStep) -> GuardedStep {
        GuardedStep::Game(step)
    }
}

/// What the Lessons tab does once the guard has let it pass.
pub enum LessonsStep {
    New,
    Present(Box<Document>),
    Course(&'static Lesson, Option<NonZeroUsize>),
}

impl From<LessonsStep> for GuardedStep {
    fn from(step: LessonsStep) -> GuardedStep {
        GuardedStep::Lessons(step)
    }
}

#[derive(Clone, Copy)]
pub enum LessonPaper {
    Plan,
    /// A sheet for each child of this group.
    Sheets(GroupId),
}

/// A lesson that goes to the pupils' tablets, or onto paper.
#[derive(Clone)]
pub struct HandOut {
    pub title: String,
    pub pages: Binder,
    /// The index of the page on the wall.
    pub shown: usize,
    /// A lesson of the course has its pages in every language.
    pub course: Option<&'static Lesson>,
}
