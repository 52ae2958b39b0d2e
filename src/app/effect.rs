//! What the app asks the outside to do. An effect brings along how to reply, so the outside knows no activity.

use std::path::PathBuf;

use super::event::{GameSetup, HomeworkOrder, LessonSheet, MiniSetup, NameOf};
use crate::board::{Scene, Slide};
use crate::class;
use crate::engine::{EngineError, MoveRequest};
use crate::net::{LinkOrder, LinkReport};
use crate::notation::Choice;
use crate::rules::{Color, Move, Square};
use crate::school::SchoolJob;
use crate::store::Store;
use crate::system::speech::{NoVoice, Utterance};
use crate::work::{Reply, Work};

pub type StoreJob = Box<dyn FnOnce(&mut Store) + Send>;

pub enum Effect {
    Slide(Slide),
    /// Stars fly up from a square.
    Celebrate(Square),
    /// A cup is held up over the board.
    Triumph,
    /// The board, which the view already has the other way up, is seen to turn.
    Turn,
    Speak(Utterance, Reply<NoVoice>),
    /// Write a line to standard error.
    Report(String),
    Copy(String),
    /// Send the clipboard's text as `Event::Paste`.
    ReadClipboard,
    Window(WindowRequest),
    GamePanel(GameRequest),
    LessonsPanel(LessonsRequest),
    /// The reply is `None` if the person cancels.
    ChooseFile(FileChoice, Reply<Option<PathBuf>>),
    Print(Box<Scene>, Reply<Printed>),
    /// Run on the one thread that writes, in order.
    Store(StoreJob),
    /// Run on the school's thread, in order. What it has noted is then committed.
    School(SchoolJob),
    /// Run on the pool.
    Search(Work),
    /// Run on a thread of its own, since a file on a dead network share may never answer.
    FileWork(Work),
    Think(Box<MoveRequest>, Reply<Result<Move, EngineError>>),
    StopThinking,
    /// End any outside engine.
    DismissEngines,
    OpenSockets(Reply<LinkReport>),
    Network(LinkOrder),
    CloseSockets,
    OpenClass(Box<class::Opening>, Reply<class::News>),
    Class(class::Order),
    CloseClass,
    Quit,
}

#[derive(Clone, Debug)]
pub enum WindowRequest {
    Menu,
    FullScreen,
    Keys,
    About,
    WorksheetForm,
    LessonSheetForm(Box<LessonSheet>),
    HomeworkForm(Box<HomeworkOrder>),
    /// The form starts with this term, and offers the tablets if a class is in.
    TestForm {
        term: usize,
        has_class: bool,
    },
    /// A skill and a level, for the lesson that is being made.
    TasksForm,
    /// The form starts with the seconds that it lasts now.
    CountdownForm(u64),
    /// The form starts with this choice.
    PuzzleForm(Choice),
    /// The form starts with this name.
    NameForm(NameOf, String),
}

/// What the Game tab asks of its panel.
#[derive(Debug)]
pub enum GameRequest {
    /// Put the keyboard in the move entry, with this first character.
    StartTyping(char),
    /// Put a refused text back into the move entry, selected.
    Retype(String),
    /// Ask for a comment, starting with the one that is there.
    Comment(String),
    NewGame(GameSetup),
    /// This side is to move, unless the teacher says otherwise.
    PlayFromHere(GameSetup, Color),
    MiniGame(MiniSetup),
    Host(GameSetup),
    /// Ask for an address, starting with the last one.
    Join(String),
}

/// What the Lessons tab asks of its panel.
#[derive(Debug)]
pub enum LessonsRequest {
    StartTyping(char),
    /// Ask for a page's number. `page` is the index of the shown one.
    AskPage {
        page: usize,
        pages: usize,
    },
}

#[derive(Clone, Debug)]
pub enum FileChoice {
    Open,
    /// A class list, or a group that was exported.
    OpenList,
    OpenTournament,
    Save {
        title: String,
        suggestion: PathBuf,
    },
}

#[derive(Clone, Debug)]
pub enum Printed {
    Done,
    Cancelled,
    Failed(String),
}
