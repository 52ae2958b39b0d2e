//! What the Lessons tab is told, beyond commands.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use crate::course::Lesson;
use crate::teach::lesson::Task;
use crate::teach::skills::{Skill, TaskLevel};

#[derive(Debug)]
pub enum LessonsInput {
    /// Opens a file at a page, or else where it stopped.
    Open(PathBuf, Option<NonZeroUsize>),
    Course(&'static Lesson, Option<NonZeroUsize>),
    /// Turns to the page of this index.
    TurnTo(usize),
    /// A move, or the names of squares.
    Typed(String),
    Write(Field, String),
    /// The task that the maker of a page has chosen.
    Task(Task),
    /// With no level, they climb through all three.
    AddTasks(Skill, Option<TaskLevel>),
}

/// What the maker of a page can type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Title,
    Words,
    Note,
    /// What the class reads after the shown move.
    MoveWords,
}
