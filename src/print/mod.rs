//! Pictures of the board, drawn with cairo. The window and paper share them.

mod art;
pub mod colors;
mod diagram;
mod error;
mod exercise;
mod export;
mod generated;
mod geometry;
mod own;
mod page;
pub mod shapes;
#[cfg(test)]
mod tests;
mod text;
mod vector;
mod worksheet;

pub use art::Image;
pub use diagram::draw_board;
pub use error::PrintError;
pub use export::{Format, export};
pub use geometry::Orientation;
pub use vector::{Finish, draw_image};
pub use worksheet::{Paper, PerPage, SheetKind, SheetSource, Worksheet};
