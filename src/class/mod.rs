//! The pupils' page and its server. `docs/developers/protocols.md` has the protocol.
//!
//! A [`Classroom`](room::Classroom) is the whole class, with no sockets and no clock. [`Server`] runs one on a thread of
//! its own, so that no tablet can hold up the wall: [`Order`]s go to it, and [`News`] comes back. The room holds only what
//! is live, and reports facts to the school. It is never told a name, so it cannot send one.

mod ballot;
mod desk;
mod desks;
mod device;
mod door;
mod games;
mod handout;
mod interpreter;
mod judges;
mod live_game;
mod lobby;
mod painter;
mod poll;
mod poll_sets;
mod protocol;
mod room;
mod seating;
mod server;
mod site;
mod socket;
mod solo;
mod take_home;
mod tally;
mod template;
#[cfg(test)]
pub mod tests;
mod tutoring;

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::net::SocketAddr;

pub use handout::{Assignment, Handout, assignments, topic_of};
pub use server::Server;
pub use take_home::{is_web_page, take_home_page};
pub use tally::Tally;
pub use tutoring::{Tuition, TuitionStart};

use crate::board::Scene;
use crate::game::Ending;
use crate::net::Code;
use crate::rules::{Move, Position};
use crate::school::club::Round;
use crate::school::{Animal, GameId, Gathering, PupilId, SetId};
use crate::teach::lesson::Exercise;
use crate::teach::practice::Solo;

pub const USUAL_PORT: u16 = 8064;

#[derive(Clone, Debug)]
pub struct Opening {
    /// The first of these addresses that is free is listened on.
    pub addresses: Vec<String>,
    pub code: Code,
    pub gathering: Gathering,
}

/// What the teacher's side tells the class.
#[derive(Clone, Debug)]
pub enum Order {
    Show(Box<Wall>),
    HandOut(Box<Handout>),
    /// Pupils get tasks of their own, after the handout that is out or at once.
    Tutor(Box<Tuition>),
    Collect,
    /// The round that is being played, if any.
    Play(Option<Box<Round>>),
    /// The teacher's move in a game that has so many plies.
    Move(GameId, usize, Move),
    /// These results have been erased, so nothing more is added to them.
    Forget(SetId),
    /// Another group takes the tablets over.
    Gather(Box<Gathering>),
    /// The group's pupils have changed.
    Roster(Vec<(PupilId, Animal)>),
    /// The codes of those who have a language of their own.
    Languages(BTreeMap<PupilId, String>),
    Entry(Entrance),
    LetIn(Vec<Ticket>),
    TurnAway(Vec<Ticket>),
    /// The pupil loses their tablet, and keeps their work.
    Free(PupilId),
    /// The tablet that claims this pupil is another's, and so is all that was done on it.
    Mistaken(PupilId, Really),
    /// The disk has failed, and the tablets are to stop waiting for it.
    GoOnUnsaved,
}

/// How a newcomer gets in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entrance {
    /// The code is on the wall.
    Free,
    ByNod,
}

/// One tablet's wish to come in. It names that wish alone, so a nod cannot let in another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket(u32);

/// Whose a wrongly claimed tablet is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Really {
    Nobody,
    /// Any other tablet of theirs is freed.
    Pupil(PupilId),
    /// The two have each other's animals.
    SwappedWith(PupilId),
}

/// What the wall shows. Its caption stays there: it is meant for those who can touch that board, and may hold a name.
#[derive(Clone, Debug, PartialEq)]
pub struct Wall {
    pub scene: Scene,
    pub words: String,
    pub question: Option<WallQuestion>,
    pub game: Option<WallGame>,
}

/// A mini-game that the wall shows, and that the tablets can play too.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WallGame {
    /// The position carries the game.
    ForTwo(Position),
    ForOne(Solo, Option<Position>),
}

/// Whom a child would like to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Partner {
    Child,
    Computer,
}

/// How a game on tablets stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BoardReport {
    pub game: GameId,
    pub position: Position,
    pub last_move: Option<Move>,
    pub plies: usize,
    pub ending: Option<Ending>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct WallQuestion {
    /// The answers so far are kept until another comes.
    pub id: u32,
    pub exercise: Exercise,
    pub words: String,
    pub source: QuestionSource,
    pub is_revealed: bool,
}

/// Where a question stands. One that is asked on a bare board has no lesson.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct QuestionSource {
    pub lesson: Option<String>,
    /// The page, counted from 1.
    pub page: Option<usize>,
    /// How many moves of the task have been found before.
    pub step: usize,
}

/// What the class tells the teacher's side.
#[derive(Clone, Debug)]
pub enum News {
    /// Pupils can reach this machine at these addresses. It comes again when they change.
    Listening(Vec<SocketAddr>),
    CannotListen(ErrorKind),
    Report(Box<Report>),
}

#[derive(Clone, Debug, Default)]
pub struct Report {
    /// Whether any tablet is connected, even one that has yet to choose its animal.
    pub has_tablets: bool,
    pub seats: Vec<SeatReport>,
    pub waiting: Vec<Newcomer>,
    pub tally: Option<Tally>,
    /// Those who have come to the end of the last handout.
    pub finished: Vec<PupilId>,
    /// How many times the room's facts have reached the disk.
    pub commits: u64,
    pub boards: Vec<BoardReport>,
    pub wishes: Vec<(PupilId, Partner)>,
    /// How many wrong claims have been corrected. Each may have given a game to another child.
    pub corrections: u64,
}

/// A pupil who has a tablet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeatReport {
    pub pupil: PupilId,
    pub animal: Animal,
    /// A tablet that is asleep, or has lost the network, is not.
    pub is_connected: bool,
    pub is_shared: bool,
}

/// A tablet that waits for the teacher's nod.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Newcomer {
    pub ticket: Ticket,
    /// Who it claims to be. A visitor has no animal yet.
    pub animal: Option<Animal>,
    /// Whether that pupil, or that visitor's device, is in already.
    pub is_in_already: bool,
}
