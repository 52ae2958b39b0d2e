//! What comes into the app.

mod class;
mod files;
mod game;
mod game_setup;
mod lessons;
mod play;

use std::path::PathBuf;

pub use class::{ClassInput, EnrolInput, NameOf, NamesPlace, Namesakes, Screens};
pub use files::{FilesInput, HomeworkMedium, HomeworkOrder, LessonSheet, WorksheetOrder};
pub use game::{GameInput, StartFrom};
pub use game_setup::{GameSetup, Meeting, MiniSetup, Player, date_tag};
pub use lessons::{Field, LessonsInput};
pub use play::{GameChoice, PlayInput, Settlement};

use super::command::Command;
use crate::course::rule_book::Rule;
use crate::rules::{Drawing, Piece, Position, Role, Square};
use crate::teach::practice::Practice;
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
    /// The seconds that the countdown is to last.
    CountdownLength(u16),
    Game(GameInput),
    Lessons(LessonsInput),
    Class(ClassInput),
    Files(FilesInput),
    /// This rule's example is wanted.
    ShowRule(&'static Rule),
    Play(Play),
    /// Another thread, or a dialog, has put an answer into one of the app's inboxes.
    Replied,
    /// The system is ending the program, so there is no one to ask.
    Terminate,
    /// The time that [`App::wake_at`](super::App::wake_at) named may have come. An early or stale one does nothing.
    Wake,
}

/// A mini-game or a drill to begin.
#[derive(Clone, Copy, Debug)]
pub struct Play {
    pub practice: Practice,
    /// A board to begin from, in the place of its own.
    pub start: Option<Position>,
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

impl From<Command> for Event {
    fn from(command: Command) -> Event {
        Event::Command(command)
    }
}

impl From<GameInput> for Event {
    fn from(input: GameInput) -> Event {
        Event::Game(input)
    }
}

impl From<LessonsInput> for Event {
    fn from(input: LessonsInput) -> Event {
        Event::Lessons(input)
    }
}

impl From<ClassInput> for Event {
    fn from(input: ClassInput) -> Event {
        Event::Class(input)
    }
}

impl From<PlayInput> for Event {
    fn from(input: PlayInput) -> Event {
        Event::Class(ClassInput::Play(input))
    }
}

impl From<FilesInput> for Event {
    fn from(input: FilesInput) -> Event {
        Event::Files(input)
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
