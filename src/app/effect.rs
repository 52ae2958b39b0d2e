//! What the app asks the outside to do. An effect brings along how to reply, so the outside knows no activity.

use std::path::PathBuf;

use super::event::{Event, Letter};
use super::files::LessonSheet;
use crate::board::{Scene, Slide};
use crate::class;
use crate::engine::{EngineError, Request};
use crate::net::{Order, Report};
use crate::notation::Choice;
use crate::rules::{Move, Square};
use crate::store::Store;

/// Turns a result into the event that tells of it.
pub type Reply<T> = Box<dyn FnOnce(T) -> Event + Send>;

/// Sends an event from another thread.
pub type Post<'a> = &'a dyn Fn(Event);

pub type StoreJob = Box<dyn FnOnce(&mut Store, Post) + Send>;

pub enum Effect {
    Slide(Slide),
    /// Stars fly up from a square.
    Celebrate(Square),
    /// Write a line to standard error.
    Report(String),
    Copy(String),
    /// Send the clipboard's text as [`Event::Paste`].
    ReadClipboard,
    Window(WindowRequest),
    /// For the panel that knows its type.
    Panel(Letter),
    /// The reply is `None` if the person cancels.
    ChooseFile(FileChoice, Reply<Option<PathBuf>>),
    Print(Box<Scene>, Reply<Printed>),
    /// Run on the one thread that writes, in order.
    Store(StoreJob),
    /// Run on a thread of its own, since it may be long, and a file on a dead network share may never answer.
    Work(Box<dyn FnOnce(Post) + Send>),
    Think(Box<Request>, Reply<Result<Move, EngineError>>),
    StopThinking,
    /// End any outside engine.
    DismissEngines,
    OpenSockets(Box<dyn Fn(Report) -> Event + Send + Sync>),
    Network(Order),
    CloseSockets,
    OpenClass(Box<class::Opening>, Box<dyn Fn(class::News) -> Event + Send>),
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
    /// With the seconds that it lasts now.
    CountdownForm(u64),
    /// With what it shows at first.
    PuzzleForm(Choice),
}

#[derive(Clone, Debug)]
pub enum FileChoice {
    Open,
    Save { title: String, suggestion: PathBuf },
}

#[derive(Clone, Debug)]
pub enum Printed {
    Done,
    Cancelled,
    Failed(String),
}
