//! What a board looks like: a [`Scene`] of squares, pictures, arrows and colours. The screen and paper both draw it.

pub mod colors;
mod geometry;
mod image;
mod scene;
mod shapes;
mod square;

pub use geometry::Orientation;
pub use image::{Image, ToolImage};
pub use scene::{Quiz, Scene, Slide};
pub use shapes::Shape;
pub use square::{Cell, Tint};
