//! The three panels of the Lessons tab.

mod card;
mod course;
mod fields;
mod maker;
mod shelf;
mod strip;
mod teacher;
mod wall;

pub use maker::MakerPanel;
pub use shelf::ShelfPanel;
pub use wall::WallPanel;
