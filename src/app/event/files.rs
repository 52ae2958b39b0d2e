//! What the forms about files have been filled in with.

use crate::notation::{Binder, Choice};
use crate::paper::{PageChoice, PageWords, Paper, PerPage, SheetKind};

#[derive(Debug)]
pub enum FilesInput {
    Worksheet(WorksheetOrder),
    LessonSheet(LessonSheet),
    /// The puzzles to take from the file that is being opened.
    Puzzles(Choice),
}

/// The choices of the worksheet's form.
#[derive(Clone, Copy, Debug)]
pub struct WorksheetOrder {
    /// `None` for the teacher's own positions.
    pub kind: Option<SheetKind>,
    pub paper: Paper,
    pub per_page: PerPage,
    pub pages: u32,
}

/// The choices for a worksheet from a lesson.
#[derive(Clone, Debug)]
pub struct LessonSheet {
    pub lesson: Binder,
    pub title: String,
    pub choice: PageChoice,
    pub words: PageWords,
    pub paper: Paper,
    pub per_page: PerPage,
}
