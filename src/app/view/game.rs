//! What the panel beside a game shows.

use std::rc::Rc;

use crate::notation::Library;
use crate::rules::{ByColor, Color, Piece};
use crate::store::DocumentId;

#[derive(Clone, Debug)]
pub struct GameView {
    /// The two players, the one at the top of the board first.
    pub seats: [Seat; 2],
    pub rows: Rc<[MoveRow]>,
    /// The node of the position that is shown.
    pub current: u32,
    pub is_paused: bool,
    pub comment: String,
    /// The goal of a mini-game.
    pub goal: Option<String>,
    /// A drill's par, and the moves so far.
    pub standing: Option<String>,
    /// It is finished or from a file, so going over it is what comes next.
    pub is_past: bool,
    pub link: Option<LinkView>,
    pub shelf: Option<Shelf>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    pub color: Color,
    pub name: String,
    pub is_to_move: bool,
    pub time: Option<String>,
    pub score: Option<u32>,
    /// What this side has taken, most valuable first.
    pub captured: Vec<Piece>,
}

/// A file of several games, for the list.
#[derive(Clone, Debug)]
pub struct Shelf {
    pub(crate) library: Library,
    pub document: DocumentId,
    pub index: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveRow {
    /// How deep in variations it is, with 0 for the main line.
    pub depth: usize,
    pub number: u32,
    pub moves: ByColor<Option<MoveEntry>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveEntry {
    /// The number of the node that a click on it goes to.
    pub node: u32,
    pub text: String,
}

/// What a waiting host shows in large type.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameInvitation {
    pub addresses: Vec<String>,
    pub port: u16,
    pub code: String,
}

/// How a network game stands, for the panel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkView {
    Inviting(GameInvitation),
    Joining,
    Connected,
    Dropped,
}
