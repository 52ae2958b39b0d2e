//! What one activity passes to another, neither knowing who the other is.

use crate::app::document::Document;
use crate::course::Lesson;
use crate::notation::Binder;
use crate::rules::{Drawing, Position};
use crate::teach::practice::Practice;

/// Pages to be presented as a lesson.
pub struct Present(pub Document);

/// A mini-game or a drill to begin.
pub struct Play {
    pub practice: Practice,
    /// In the place of its own start.
    pub start: Option<Position>,
}

/// A lesson whose tasks go to the pupils' tablets.
#[derive(Clone)]
pub struct HandOut {
    pub title: String,
    pub pages: Binder,
    /// The index of the page on the wall.
    pub shown: usize,
    /// A lesson of the course has its pages in every language.
    pub course: Option<&'static Lesson>,
}

/// Where one pupil stands in a task, for the whole class to look at.
pub struct Spotlight {
    /// Of the lesson.
    pub title: String,
    /// Counted from 1.
    pub page: usize,
    pub position: Position,
    pub tried: Option<Drawing>,
}
