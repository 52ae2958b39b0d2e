//! What the Lessons tab and its panels say to each other, beyond commands.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use crate::app::event::Event;
use crate::course::Lesson;
use crate::teach::lesson::Task;

#[derive(Debug)]
pub enum Input {
    /// At a page, or else where it stopped.
    Open(PathBuf, Option<NonZeroUsize>),
    Course(&'static Lesson, Option<NonZeroUsize>),
    /// Counted from 0.
    TurnTo(usize),
    /// A move, or the names of squares.
    Typed(String),
    Write(Field, String),
    /// One of [`task_choices`](super::task_choices).
    Task(Task),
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

#[derive(Debug)]
pub enum PanelRequest {
    StartTyping(char),
    /// With the shown page, counted from 0.
    AskPage {
        page: usize,
        pages: usize,
    },
}

impl From<Input> for Event {
    fn from(input: Input) -> Event {
        Event::letter(input)
    }
}
