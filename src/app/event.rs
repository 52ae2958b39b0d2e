//! What comes into the app, and what it asks the outside to do.

use std::path::PathBuf;

use super::{Draft, GameSetup, Meeting, Overwrite, Source};
use crate::engine::{EngineError, Request};
use crate::net::{Order, Report};
use crate::notation::Library;
use crate::rules::{Drawing, Move, Piece, Placed, Position, Role, Square};
use crate::store::{Found, SavedGame, Settings, Wanted};
use crate::teach::RouteLevel;

#[derive(Clone, Debug)]
pub enum Event {
    Key(Typed),
    Choose(Tool),
    Click(Square),
    /// A drag has picked up the piece on this square.
    Lift(Square),
    /// The lifted piece is let go on a square, or off the board.
    Drop(Option<Square>),
    /// The answer to "What shall the pawn become?"
    Promote(Role),
    Draw(Drawing),
    /// The index of a rule whose example is wanted.
    ShowRule(usize),
    Command(Command),
    Paste(String),
    NewGame(GameSetup, StartFrom),
    Meet(Box<Meeting>),
    /// From the sockets that [`Effect::OpenSockets`] opened.
    Network(Generation, Report),
    TypedMove(String),
    /// A click on the move that has this node number.
    GoTo(u32),
    Answer(Answer),
    Comment(String),
    Open(PathBuf),
    /// How much of [`Effect::Load`] is done, from 0 to 1.
    Loading(Generation, f32),
    Loaded(Generation, Result<Library, String>),
    /// The index of a game in the open file.
    PickGame(usize),
    /// The reply to [`Effect::AskWhereToSave`].
    SaveAs(Option<PathBuf>),
    /// The reply to [`Effect::Write`].
    Written(PathBuf, Result<(), String>),
    /// A picture or a worksheet has been written, or not.
    Exported(PathBuf, Result<(), String>),
    Printed(Result<(), String>),
    /// The reply to [`Effect::Think`].
    Thought(Generation, Result<Move, EngineError>),
    /// The reply to [`Effect::FindSavedGame`].
    FoundGame(Found),
    /// Settings or the game in progress could not be written, for this reason.
    StoreFailed(String),
    /// The settings could not be read, for this reason.
    SettingsUnreadable(String),
    /// The board's pictures had to be drawn without their loader, for this reason.
    SvgLoaderBroken(String),
    /// The time that [`App::wake_at`](super::App::wake_at) named may have come. An early or stale one does nothing.
    Wake,
}

/// Tells a reply from those to earlier requests, which are stale.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Generation(pub(super) u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StartFrom {
    Beginning,
    /// The position that is shown.
    Board,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Single,
    Multi,
    Game,
}

impl Mode {
    pub const ALL: [Mode; 3] = [Mode::Single, Mode::Multi, Mode::Game];
}

/// What a button, a menu item or a shortcut asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Show(Mode),
    Toggle(Switch),
    Pause,
    Next,
    Back,
    Escape,
    Flip,
    Undo,
    Redo,
    Remove,
    Clear,
    StartingPosition,
    CopyFen,
    ClearDrawings,
    StarRoutes,
    RouteLevel(RouteLevel),
    Retry,
    ShowBestRoute,
    PassTurn,
    PlayFromHere,
    Explore,
    Hint,
    Resign,
    OfferDraw,
    ClaimDraw,
    Rematch,
    Disconnect,
    OtherVariation,
    EditComment,
    CopyPgn,
    OpenRecent(usize),
    Save,
    SaveAs,
    Quit,
}

/// A setting that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    KeepMoving,
    Ask,
    Pen,
    WhiteAttacks,
    BlackAttacks,
    RuleBook,
    BeginnerRules,
    AlwaysQueen,
    TouchMove,
    NoTakeBacks,
    LongForm,
    HideScore,
    HideMoves,
    DetachMoves,
    Clock,
    GameList,
}

#[derive(Clone, Debug)]
pub enum Effect {
    /// Show a move in motion.
    Slide(Slide),
    /// Write a line to standard error.
    Report(String),
    /// Put text on the clipboard.
    Copy(String),
    /// Put the keyboard in the move entry, with this first character.
    StartTyping(char),
    Think(Generation, Box<Request>),
    StopThinking,
    /// End any outside engine.
    DismissEngines,
    SaveSettings(Box<Settings>),
    SaveGame(Box<SavedGame>),
    Load(Generation, Source),
    CancelLoad,
    /// With a name to suggest.
    AskWhereToSave(PathBuf),
    /// From now on, Save must notice if another program changes this file.
    NoteOpened(PathBuf),
    Write(PathBuf, Box<Draft>, Overwrite),
    /// With the comment as it stands.
    AskForComment(String),
    OpenSockets(Generation),
    Network(Order),
    CloseSockets,
    FindSavedGame(Wanted),
    /// From now on, save in the place of the game that was found.
    TakeOverSavedGame,
    Quit,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Slide {
    /// Each piece with its destination. Castling has two.
    pub travellers: Vec<(Placed, Square)>,
    /// Stays in sight until the mover arrives.
    pub victim: Option<Placed>,
}

impl Slide {
    pub fn of(before: &Position, mv: Move) -> Slide {
        let before = before.with_turn_of(mv.from);
        let us = before.turn();
        let rook = before.castling_wing(mv).map(|wing| (wing.rook_home(us), wing.rook_target(us)));
        let trips = [(mv.from, mv.to)].into_iter().chain(rook);
        let travellers = trips.filter_map(|(from, to)| Some((before.placed_at(from)?, to))).collect();
        Slide { travellers, victim: before.victim(mv) }
    }
}
