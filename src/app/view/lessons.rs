//! What the Lessons tab shows: the shelf, a lesson that is being presented, or one that is being made.

use super::caption::Caption;
use super::thumbnail::Thumbnail;
use crate::app::event::Field;
use crate::app::generation::Generation;
use crate::board::Scene;
use crate::rules::Color;
use crate::store::Bookmark;
use crate::teach::Mark;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShelfView {
    pub recent: Vec<Bookmark>,
    pub course: CourseStanding,
    /// The name of the lesson that is open.
    pub open: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CourseStanding {
    /// How far each lesson has come.
    pub progress: Vec<LessonProgress>,
    /// The index of the one to teach now.
    pub up_next: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonProgress {
    NotBegun,
    Stopped { page: usize, pages: usize },
    Taught,
}

/// A page, and how its task went.
pub type Dot = (usize, Option<Mark>);

#[derive(Clone, Debug, PartialEq)]
pub struct LessonView {
    pub title: String,
    /// The shown page's index. One past the last page is the summary.
    pub index: usize,
    pub pages: usize,
    /// The pages near this one.
    pub dots: Vec<Dot>,
    pub words: String,
    pub prompt: String,
    /// The side to move, where that matters.
    pub turn: Option<Color>,
    pub is_thinking: bool,
    /// Whether this is the first page and has a note, so that the way to it is shown.
    pub opens_with_note: bool,
    pub teacher: Option<TeacherView>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TeacherView {
    pub note: String,
    pub answer: String,
    /// The board, with the answer drawn on it.
    pub board: Scene,
    pub coming: Option<Thumbnail>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct MakerView {
    pub index: usize,
    pub pages: usize,
    pub thumbnails: Vec<Thumbnail>,
    /// A mark that changes when the fields must be filled in again.
    pub generation: Generation,
    /// What each field shows. There are none for a page that cannot be read.
    pub texts: Vec<(Field, String)>,
    /// The fields that show only the start of their text, and cannot be changed.
    pub too_long: Vec<Field>,
    /// The task's place among those that can be chosen.
    pub task: Option<usize>,
    pub has_answer: bool,
    /// The line that the board is in, and what else has been played there.
    pub moves: String,
    /// The name of the move that led to the board.
    pub last_move: Option<String>,
    pub advice: Option<Caption>,
    pub suggestion: Option<String>,
}
