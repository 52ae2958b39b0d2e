//! What a board looks like: a [`Scene`] of squares, pictures, arrows and colours. The screen and paper both draw it.

mod animal;
mod badge;
pub mod colors;
mod face;
mod geometry;
mod image;
mod scene;
mod shapes;
mod solving;
mod square;
mod vote;

pub use animal::animal_name;
pub use badge::Badge;
pub use face::Face;
pub use geometry::Orientation;
pub use image::{Image, Symbol, ToolImage};
pub use scene::{Quiz, Scene, Slide};
pub use shapes::{Figure, Shape};
pub use square::{Cell, Contrast, Tint};
pub use vote::{NumberDisc, Vote};
