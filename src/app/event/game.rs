//! What the Game tab is told, beyond commands.

use super::game_setup::{GameSetup, Meeting, MiniSetup};
use crate::rules::{Color, Position};

/// An input from the panel, its forms, and the command line.
#[derive(Debug)]
pub enum GameInput {
    TypedMove(String),
    /// A click on the move that has this node number.
    GoTo(u32),
    Comment(String),
    /// The words in the Comment dialog, as they stand before Keep.
    CommentTyped(String),
    CommentCancelled,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StartFrom {
    Beginning,
    /// The position that is shown.
    Board,
    /// The same, with this side to move. The players are for this game only.
    BoardWithTurn(Color),
}
