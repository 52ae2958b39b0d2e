//! The three panels of the Lessons tab.

mod card;
mod controls;
mod course;
mod fields;
mod maker;
mod path;
mod shelf;
mod strip;
mod teacher;
mod wall;

pub use maker::MakerPanel;
pub use shelf::ShelfPanel;
pub use wall::WallPanel;
