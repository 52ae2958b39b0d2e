//! Lessons: what a page asks of the class, which answers are right, and why a wrong one is wrong.

mod advice;
mod attempt;
mod casting;
mod exercise;
mod hint;
mod marks;
mod mate_phrase;
mod mistakes;
mod motif;
pub mod page;
mod picks;
mod query;
mod rivals;
mod sign;
mod staging;
mod stars;
mod task;
#[cfg(test)]
mod tests;
mod trying;
pub mod writing;

pub use advice::{Advice, PageRemark};
pub use attempt::{Attempt, Try};
pub use casting::Casting;
pub use exercise::Exercise;
pub use hint::{Idea, MoveHint};
pub use mistakes::{forcing_mistakes, tempting_moves};
pub use motif::{Motif, MotifKind};
pub use page::{Answers, MoveNaming, Page};
pub use picks::{Picks, SquareHint, SquareQuestion};
pub use query::Query;
pub use rivals::equal_moves;
#[cfg(test)]
pub use rivals::good_moves;
pub use sign::LessonSign;
pub use staging::{Staging, as_puzzle, undecided_page};
pub use task::{Task, UnknownTask};
pub use trying::judge;

use super::mate::TooHard;

/// Why a task cannot be judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TaskFault {
    NoRightAnswer,
    TooHard,
    /// The task has nothing to get right, or needs a page's own moves.
    NeedsPage,
}

impl From<TooHard> for TaskFault {
    fn from(_: TooHard) -> TaskFault {
        TaskFault::TooHard
    }
}
