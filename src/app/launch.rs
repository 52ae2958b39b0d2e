//! What the command line asks the window to start with.

use std::path::PathBuf;
use std::time::Duration;

use super::{GameSetup, Meeting, Mode};
use crate::rules::Position;

#[derive(Clone, Debug)]
pub struct Launch {
    pub opening: Opening,
    /// How long the countdown lasts.
    pub delay: Duration,
    /// Whether the class is asked before the marks appear.
    pub ask: bool,
}

#[derive(Clone, Debug)]
pub enum Opening {
    Mode(Mode),
    /// A position to explore in Many pieces.
    Position(Position),
    Game(GameSetup, Position),
    Resume,
    Meet(Box<Meeting>),
    File(PathBuf),
}
