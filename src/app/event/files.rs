//! What the forms about files have been filled in with.

use crate::course::Lesson;
use crate::notation::{Binder, Choice};
use crate::paper::{PageChoice, PageWords, Paper, PerPage, SheetKind};
use crate::school::GroupId;
use crate::teach::skills::TaskLevel;

#[derive(Debug)]
pub enum FilesInput {
    Worksheet(WorksheetOrder),
    LessonSheet(LessonSheet),
    Homework(HomeworkOrder),
    /// The test of this term, on paper.
    Test(usize),
    /// The puzzles to take from the file that is being opened.
    Puzzles(Choice),
}

/// The choices of the worksheet's form.
#[derive(Clone, Copy, Debug)]
pub struct WorksheetOrder {
    /// `None` for the teacher's own positions.
    pub kind: Option<SheetKind>,
    pub level: Option<TaskLevel>,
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

/// The choices for a lesson's homework.
#[derive(Clone, Debug)]
pub struct HomeworkOrder {
    pub title: String,
    pub pages: Binder,
    pub course: Option<&'static Lesson>,
    pub group: Option<GroupId>,
    /// With none, a group's sheets are at each child's own, and any other tasks go from easy to hard.
    pub level: Option<TaskLevel>,
    pub medium: HomeworkMedium,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HomeworkMedium {
    Sheets,
    WebPage,
}
