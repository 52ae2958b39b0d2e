//! What is tapped on the pages of a round.

use crate::game::TimeControl;
use crate::rules::{Contest, Piece};
use crate::school::club::Decision;
use crate::school::{GameId, PupilId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayInput {
    Choose(GameChoice),
    Clock(Option<TimeControl>),
    /// The choices for a game are wanted.
    Open(GameId),
    /// The choices for a child who waits are wanted.
    OpenWaiting(PupilId),
    /// With no decision, the game goes on.
    Decide(GameId, Option<Decision>),
    /// The pieces on its real board are to be counted.
    Count(GameId),
    /// There is one more of this piece, or else none again.
    CountPiece(Piece),
    /// The child is to change places with whoever is tapped next.
    Swap(PupilId),
    /// The teacher is asked first, since children use the same page.
    MayLeave(PupilId),
    Leaves(PupilId),
    KeepApart(PupilId, PupilId),
    MayMeet(PupilId, PupilId),
    Watch(GameId),
    /// The game opens in the Game tab, to be gone through or played there.
    InGameTab(GameId),
    Settle(Settlement),
    /// The question on the page is answered with its first choice.
    Agree,
    StartAfresh,
    Back,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameChoice {
    /// That of the lesson that is open, or else chess.
    Closing,
    Chess,
    MiniGame(Contest),
    /// The board that the teacher has brought from another tab.
    Brought,
}

/// What becomes of the games that are not finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Settlement {
    LeftOut,
    Drawn,
    ByMaterial,
}
