//! The letters that go to and from the Game tab.

use super::practice::MiniSetup;
use super::setup::{GameSetup, Meeting};
use crate::app::context::{Context, Generation};
use crate::app::effect::Effect;
use crate::app::event::{Event, Letter};
use crate::engine::EngineError;
use crate::net::{Deed, Report};
use crate::rules::{Color, Drawing, Move, Position};
use crate::store::{FoundGame, SavedGame};

/// From the panel, its forms, and the command line.
#[derive(Debug)]
pub enum Input {
    TypedMove(String),
    /// A click on the move that has this node number.
    GoTo(u32),
    Comment(String),
    /// The index of a game in the open file.
    PickGame(usize),
    NewGame(GameSetup, StartFrom),
    /// A game whose set-up is not remembered.
    Start(GameSetup, Position),
    MiniGame(MiniSetup),
    Meet(Meeting),
    /// Goes on with the same meeting, if a restart has interrupted it.
    MeetAgain(Meeting),
    Resume,
}

impl From<Input> for Event {
    fn from(input: Input) -> Event {
        Event::letter(input)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StartFrom {
    Beginning,
    /// The position that is shown.
    Board,
    /// The same, with this side to move. The players are for this game only.
    BoardWithTurn(Color),
}

/// What the tab asks of its panel.
#[derive(Debug)]
pub enum PanelRequest {
    /// Put the keyboard in the move entry, with this first character.
    StartTyping(char),
    /// With the comment as it stands.
    Comment(String),
    NewGame(GameSetup),
    /// With the side that is to move unless the teacher says otherwise.
    PlayFromHere(GameSetup, Color),
    MiniGame(MiniSetup),
    Host(GameSetup),
    /// With the last address.
    Join(String),
}

impl PanelRequest {
    pub(super) fn send(self, cx: &mut Context) {
        cx.effects.push(Effect::Panel(Letter::new(self)));
    }
}

/// The replies to the tab's effects.
pub enum Outside {
    Thought(Generation, Result<Move, EngineError>),
    Network(Generation, Report),
    Found(FoundGame),
    Autosaved(Written),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Written {
    #[default]
    Safely,
    NotAtAll,
}

/// What waits for the guard.
pub enum Step {
    Start(GameSetup, Position, Vec<Drawing>),
    Meet(Meeting),
    Resume(Box<SavedGame>),
    BringBack,
    /// Asking for one, or agreeing to one.
    Rematch(Deed),
}
