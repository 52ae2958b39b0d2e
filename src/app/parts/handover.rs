//! What one activity passes to another, neither knowing who the other is.

use crate::app::document::Document;
use crate::rules::Position;
use crate::teach::practice::Practice;

/// Pages to be presented as a lesson.
pub struct Present(pub Document);

/// A mini-game or a drill to begin.
pub struct Play {
    pub practice: Practice,
    /// In the place of its own start.
    pub start: Option<Position>,
}
