//! Windows that stand before the board for a moment.

pub mod files;
pub mod form;
pub mod fresh;
pub mod help;
pub mod lesson_sheet;
pub mod name;
pub mod number;
pub mod print;
pub mod puzzles;
pub mod worksheet;
