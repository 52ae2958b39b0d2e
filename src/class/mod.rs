//! The pupils' page and its server. `docs/developers/protocols.md` has the protocol.
//!
//! A [`Classroom`](room::Classroom) is the whole class, with no sockets and no clock. [`Server`] runs one on a thread of
//! its own, so that no tablet can hold up the wall: [`Order`]s go to it, and [`News`] comes back.

mod desk;
mod door;
mod handout;
mod judges;
mod painter;
mod poll;
mod protocol;
mod room;
mod server;
mod site;
mod socket;
mod spreadsheet;
mod tally;
#[cfg(test)]
pub mod tests;

use std::io::ErrorKind;
use std::net::SocketAddr;
use std::sync::Arc;

pub use handout::{Assignment, assignments};
pub use server::Server;
pub use spreadsheet::to_csv;
pub use tally::Tally;

use crate::board::Scene;
use crate::net::Code;
use crate::store::{Results, Roll};
use crate::teach::lesson::Exercise;

pub const USUAL_PORT: u16 = 8064;
pub const MOST_PUPILS: usize = 200;
pub const LONGEST_NAME: usize = 30;

#[derive(Clone, Debug)]
pub struct Opening {
    /// The first of these addresses that is free is listened on.
    pub addresses: Vec<String>,
    pub code: Code,
    pub roll: Roll,
}

/// What the teacher's side tells the class.
#[derive(Clone, Debug)]
pub enum Order {
    Show(Box<Wall>),
    /// The tasks, and the work that has been done on them so far.
    HandOut(Arc<[Assignment]>, Results),
    Collect,
    Rename(u32, String),
    Remove(u32),
}

/// What the wall shows.
#[derive(Clone, Debug, PartialEq)]
pub struct Wall {
    pub scene: Scene,
    pub words: String,
    pub caption: String,
    pub question: Option<WallQuestion>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct WallQuestion {
    /// The answers so far are kept until another comes.
    pub id: u32,
    pub exercise: Exercise,
    pub words: String,
    pub is_revealed: bool,
}

/// What the class tells the teacher's side.
#[derive(Clone, Debug)]
pub enum News {
    /// Pupils can reach this machine at these addresses.
    Listening(Vec<SocketAddr>),
    CannotListen(ErrorKind),
    Report(Box<Report>),
}

#[derive(Clone, Debug)]
pub struct Report {
    pub roll: Roll,
    /// The numbers of those whose tablet is connected.
    pub here: Vec<u32>,
    pub tally: Option<Tally>,
    /// The results, if they have changed since the last report.
    pub results: Option<Results>,
}
