//! Pictures of the board, drawn with cairo. The window and paper share them.

mod art;
pub mod colors;
mod geometry;
pub mod shapes;

pub use art::Image;
pub use geometry::Orientation;
