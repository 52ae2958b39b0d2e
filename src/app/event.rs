//! What comes into the app.

use std::any::Any;
use std::path::PathBuf;

use super::command::Command;
use crate::rules::{Drawing, Piece, Position, Role, Square};
use crate::store::DiskFault;
use crate::text::Language;

#[derive(Debug)]
pub enum Event {
    Key(Typed),
    Choose(Tool),
    Board(Touch),
    Command(Command),
    Answer(Answer),
    AnswerNotice(Answer),
    Open(PathBuf),
    Paste(String),
    /// A position to look at, which is in no file.
    Position(Position),
    Language(Language),
    /// In seconds.
    CountdownLength(u16),
    /// What Demoboard keeps between runs could not be written here.
    StoreFailed(PathBuf, DiskFault),
    /// From an activity's own panel, or the reply to one of its effects.
    Letter(Letter),
    /// The system is ending the program, so there is no one to ask.
    Terminate,
    /// The time that [`App::wake_at`](super::App::wake_at) named may have come. An early or stale one does nothing.
    Wake,
}

/// What is done on the board itself.
#[derive(Clone, Copy, Debug)]
pub enum Touch {
    Click(Square),
    /// A drag has picked up the piece on this square.
    Lift(Square),
    /// The lifted piece is let go on a square, or off the board.
    Drop(Option<Square>),
    /// The answer to "What shall the pawn become?"
    Promote(Role),
    Draw(Drawing),
}

/// A value that only the owner of its type can take out. So each activity has its own list of inputs, and nothing
/// between the sender and the receiver needs to know it.
#[derive(Debug)]
pub struct Letter(Option<Box<dyn Any + Send>>);

impl Letter {
    pub fn new(content: impl Any + Send) -> Letter {
        Letter(Some(Box::new(content)))
    }

    pub fn take<T: Any>(&mut self) -> Option<T> {
        self.take_if(|_| true)
    }

    pub fn take_if<T: Any>(&mut self, is_wanted: impl FnOnce(&T) -> bool) -> Option<T> {
        let content = self.0.take_if(|content| content.downcast_ref().is_some_and(is_wanted))?;
        content.downcast().ok().map(|content| *content)
    }
}

impl Event {
    pub fn letter(content: impl Any + Send) -> Event {
        Event::Letter(Letter::new(content))
    }
}

impl From<Command> for Event {
    fn from(command: Command) -> Event {
        Event::Command(command)
    }
}

impl From<Touch> for Event {
    fn from(touch: Touch) -> Event {
        Event::Board(touch)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Yes,
    No,
    Cancel,
}

/// A character from the keyboard.
#[derive(Clone, Copy, Debug)]
pub struct Typed {
    pub character: char,
    pub caps_lock: bool,
}

/// What a click on the board holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Hand,
    Piece(Piece),
    Eraser,
}

impl Tool {
    /// The character that chooses a piece: small letters are White and capitals are Black, the opposite of FEN.
    pub fn key(piece: Piece) -> char {
        piece.color.pick(piece.role.letter().to_ascii_lowercase(), piece.role.letter())
    }
}
