//! Everything that the window shows, as plain data.

mod boards;
mod caption;
mod class;
mod game;
mod lessons;
mod play;
mod question;
mod register;
mod thumbnail;

pub use boards::{CountdownView, DemoView, RouteView, SoloView, WorkbenchView};
pub use caption::{Caption, Tone};
pub use class::{Count, GroupChoice, GroupEntry, Invitation};
pub use game::{GameInvitation, GameView, LinkView, MoveEntry, MoveRow, Seat, Shelf};
pub use lessons::{CourseStanding, Dot, LessonProgress, LessonView, MakerView, ShelfView, TeacherView};
pub use play::{
    Choices, GameCard, Leader, PickList, PictureButton, PlayBody, PlayView, RoomTimer, RoundSetup, WatchView,
};
pub use question::{Notice, Placement, Question};
pub use register::{
    CardState, ColumnTarget, EnrolView, FilledFields, OwnRegister, PupilCard, PupilPage, PupilTag, RegisterBody,
    RegisterView, StandingsTable, TableColumn, TableRow, WorkLine,
};
pub use thumbnail::{Thumbnail, page_title};

use super::command::Command;
use super::event::{Play, Tool};
use crate::board::Scene;
use crate::rules::{Color, Ink, Placed, Position, SquareSet};

/// The whole window. The app makes it in one step, and only the window reads it.
#[derive(Clone, Debug)]
pub struct View {
    pub scene: Scene,
    pub grip: Grip,
    pub caption: Caption,
    pub palette: Palette,
    pub panel: Panel,
    /// The rule book stands in the panel's place.
    pub is_book_open: bool,
    pub question: Option<Question>,
    pub class: ClassView,
    pub notice: Option<Notice>,
    pub ink: Ink,
    pub tabs: Vec<Command>,
    pub recent_files: Vec<String>,
    pub has_unsaved_work: bool,
    /// The commands that make sense now, and whether each is on.
    pub offered: Vec<(Command, bool)>,
}

impl View {
    pub fn allows(&self, command: Command) -> bool {
        self.offered.iter().any(|offer| offer.0 == command)
    }

    pub fn is_on(&self, command: Command) -> bool {
        self.offered.contains(&(command, true))
    }
}

/// All that is shown of groups and classes. At a plain start there is none of it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ClassView {
    pub group: Option<GroupChoice>,
    pub count: Option<Count>,
    pub invitation: Option<Invitation>,
    /// The register of the Class tab, while that is shown.
    pub on_the_wall: Option<RegisterView>,
    pub own_window: Option<OwnRegister>,
    pub enrolling: Option<EnrolView>,
}

/// What one activity shows.
#[derive(Clone, Debug)]
pub struct Showing {
    pub scene: Scene,
    pub grip: Grip,
    /// Whose turn it is has been settled by nothing but the order in which pieces were placed.
    pub is_turn_open: bool,
    pub caption: Caption,
    pub palette: Palette,
    pub panel: Panel,
    /// The words of a lesson's page, which the tablets show too.
    pub words: String,
    /// The mini-game that the page is for.
    pub game: Option<Play>,
    pub question: Option<Question>,
}

impl Showing {
    pub fn new(position: Position, caption: &Caption, panel: Panel) -> Showing {
        Showing {
            scene: Scene { blame: caption.blame, ..Scene::new(position, Color::White) },
            grip: Grip::default(),
            is_turn_open: false,
            caption: caption.clone(),
            palette: Palette::None,
            panel,
            words: String::new(),
            game: None,
            question: None,
        }
    }

    pub fn blank() -> Showing {
        Showing::new(Position::empty(), &Caption::default(), Panel::None)
    }
}

/// What stands beside the board.
#[derive(Clone, Debug)]
pub enum Panel {
    None,
    Demo(DemoView),
    Workbench(WorkbenchView),
    Game(Box<GameView>),
    Shelf(ShelfView),
    Lesson(Box<LessonView>),
    Maker(Box<MakerView>),
    Route(RouteView),
    Solo(SoloView),
    /// The register takes the board's room too. Its data is in [`ClassView`], so that it is made once for each view.
    Register,
    /// A pupil's position is on the board, under this prompt.
    Spotlight(String),
    Watch(WatchView),
}

/// What the pointer may take hold of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Grip {
    /// The pieces that a drag may lift.
    pub draggable: SquareSet,
    /// Those of them that a click would select too, so that a press need not wait to see which it is.
    pub selectable: SquareSet,
    /// A pawn, on the square that it is going to, that waits to hear what it becomes.
    pub promoting: Option<Placed>,
}

/// The tools that can be chosen, with the one that is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Palette {
    /// Letters are typed, and choose nothing.
    None,
    WhitePieces(Tool),
    Pieces(Tool),
    /// The hand and the eraser can be chosen too.
    AllTools(Tool),
}

impl Palette {
    pub fn chosen(self) -> Option<Tool> {
        match self {
            Palette::None => None,
            Palette::WhitePieces(tool) | Palette::Pieces(tool) | Palette::AllTools(tool) => Some(tool),
        }
    }
}
