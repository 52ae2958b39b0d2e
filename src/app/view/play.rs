//! What the Class tab shows of a round. It holds a real name only where the teacher has asked for that.

use crate::app::event::PlayInput;
use crate::board::{Face, Scene};
use crate::rules::{ByColor, Color, Piece};
use crate::school::GameId;

#[derive(Clone, Debug, PartialEq)]
pub struct PlayView {
    /// The room's timer, while a round is being played.
    pub timer: Option<RoomTimer>,
    pub body: PlayBody,
    /// Those who have no game at the moment.
    pub waiting: Vec<PictureButton>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoomTimer {
    pub title: String,
    pub face: String,
    pub is_over: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PlayBody {
    Setup(RoundSetup),
    Games(Vec<GameCard>),
    Choices(Choices),
}

/// The choices for the next round that are no commands.
#[derive(Clone, Debug, PartialEq)]
pub struct RoundSetup {
    pub about_the_system: String,
    pub game: PickList,
    /// It is offered only while the class is in.
    pub clock: Option<PickList>,
    pub minutes: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PickList {
    pub chosen: String,
    pub entries: Vec<(String, PlayInput)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct GameCard {
    pub id: GameId,
    /// The board's number, or the round's.
    pub number: String,
    pub sides: ByColor<Face>,
    pub result: Option<&'static str>,
    /// Its tournament does not count it.
    pub is_for_fun: bool,
    pub winner: Option<Color>,
    /// All of it in one line, for a screen reader.
    pub name: String,
    pub board: Option<Scene>,
}

/// A question that fills the page.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Choices {
    pub heading: String,
    /// A row of counters for each side, while pieces are being counted.
    pub counters: Vec<Vec<(Piece, u32)>>,
    pub large: Vec<PictureButton>,
    pub small: Vec<(String, PlayInput)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PictureButton {
    pub face: Face,
    pub input: PlayInput,
    pub is_current: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Leader {
    pub place: usize,
    pub face: Face,
    pub points: String,
}

/// What stands beside one game on the wall.
#[derive(Clone, Debug, PartialEq)]
pub struct WatchView {
    pub title: String,
    /// The side at the top, and the one at the bottom, each with whether it is to move.
    pub sides: [(Face, bool); 2],
    pub timer: Option<RoomTimer>,
}
