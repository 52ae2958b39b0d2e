//! The names and goals of the mini-games, and why they end.

use super::{Message, Reason, listed, message, say};
use crate::rules::{Finish, Stuck};
use crate::teach::practice::Practice;

pub fn title(practice: Practice) -> String {
    say!("practice-title", game = practice.name())
}

pub fn goal(practice: Practice) -> String {
    say!("practice-goal", game = practice.name())
}

/// Why a game cannot start from a board.
pub fn unsuited(practice: Practice) -> String {
    say!("practice-unsuited", game = practice.name())
}

/// The names of all the games, as the command line takes them.
pub fn names() -> String {
    listed(Practice::all().map(|practice| practice.name().into()))
}

impl Reason for Finish {
    fn message(&self) -> Message {
        match *self {
            Finish::Crossed { winner } => message!("finish-crossed", color = winner),
            Finish::AllTaken { winner } => message!("finish-all-taken", color = winner),
            Finish::PieceTaken { winner, role } => message!("finish-piece-taken", color = winner, piece = role),
            Finish::NoMove { color, stuck: Stuck::Loses } => message!("finish-stuck", color = color),
            Finish::NoMove { color, stuck: Stuck::Draws } => message!("finish-stuck-draw", color = color),
            Finish::Cornered { winner } => message!("finish-cornered", color = winner),
            Finish::Lost(role) => message!("finish-lost", piece = role),
            Finish::TooSlow => message!("finish-too-slow"),
        }
    }
}
