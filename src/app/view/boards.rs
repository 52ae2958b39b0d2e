//! The small panels: beside a teaching board, a star route and a game for one.

use crate::rules::Color;
use crate::teach::practice::Solo;

/// A countdown as the dial shows it. It changes once a second, so that the program sleeps in between.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CountdownView {
    pub seconds_left: u64,
    pub seconds: u64,
    pub is_paused: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DemoView {
    pub countdown: Option<CountdownView>,
    pub is_asking: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WorkbenchView {
    pub demo: DemoView,
    pub turn: Color,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RouteView {
    pub moves: usize,
    pub par: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SoloView {
    pub game: Solo,
    /// What the back row must read.
    pub tally: String,
    pub standing: String,
}
