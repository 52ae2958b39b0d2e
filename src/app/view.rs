//! Everything that the window shows, as plain data.

use std::any::Any;
use std::rc::Rc;

use super::class::ClassView;
use super::command::Command;
use super::event::{Answer, Tool};
use crate::board::Scene;
use crate::rules::{Blame, Color, Ink, Placed, Position, Refusal, SquareSet};
use crate::teach::lesson::Exercise;
use crate::text::{Reason, say};

/// Data of an activity's own type, for the widget that knows that type.
pub type Panel = Rc<dyn Any>;

/// An activity fills in the fields down to `question`, and the app the rest.
#[derive(Clone, Debug)]
pub struct View {
    pub scene: Scene,
    pub grip: Grip,
    /// Whose turn it is has been settled by nothing but the order in which pieces were placed.
    pub is_turn_open: bool,
    pub caption: Caption,
    pub palette: Palette,
    pub panel: Panel,
    /// Of a lesson's page.
    pub words: String,
    pub asking: Option<Asking>,
    pub question: Option<Question>,
    pub class: Option<ClassView>,
    /// Is shown in the panel's place.
    pub cover: Option<Panel>,
    pub notice: Option<Notice>,
    pub ink: Ink,
    pub tabs: Vec<Command>,
    pub recent_files: Vec<String>,
    pub has_unsaved_work: bool,
    /// The commands that make sense now, and whether each is on.
    pub offered: Vec<(Command, bool)>,
}

impl View {
    pub(super) fn new(position: Position, caption: &Caption, panel: impl Any) -> View {
        View {
            scene: Scene { blame: caption.blame, ..Scene::new(position, Color::White) },
            grip: Grip::default(),
            is_turn_open: false,
            caption: caption.clone(),
            palette: Palette::None,
            panel: Rc::new(panel),
            words: String::new(),
            asking: None,
            question: None,
            class: None,
            cover: None,
            notice: None,
            ink: Ink::Green,
            tabs: Vec::new(),
            recent_files: Vec::new(),
            has_unsaved_work: false,
            offered: Vec::new(),
        }
    }

    pub fn allows(&self, command: Command) -> bool {
        self.offered.iter().any(|offer| offer.0 == command)
    }

    pub fn is_on(&self, command: Command) -> bool {
        self.offered.contains(&(command, true))
    }
}

/// A question on the wall, which pupils can also answer on their tablets.
#[derive(Clone, Debug)]
pub struct Asking {
    pub exercise: Exercise,
    pub stage: AskingStage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AskingStage {
    Open,
    /// A try is being played out on the wall.
    BeingTried,
    Answered,
}

impl Asking {
    pub(super) fn new(exercise: Exercise, stage: AskingStage) -> Asking {
        Asking { exercise, stage }
    }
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
    /// With the hand and the eraser.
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

/// What just happened, and a smaller line of help. Both are plain text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Caption {
    pub headline: String,
    pub detail: String,
    pub tone: Tone,
    pub audience: Audience,
    /// What the words point at on the board.
    pub blame: Option<Blame>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    Warning,
    Success,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Audience {
    #[default]
    Everyone,
    /// It says what to press at the wall, which is no use on a tablet.
    Teacher,
}

impl Caption {
    pub fn new(headline: String) -> Caption {
        Caption { headline, ..Caption::default() }
    }

    pub fn for_teacher(headline: String) -> Caption {
        Caption { audience: Audience::Teacher, ..Caption::new(headline) }
    }

    pub fn warning(headline: String) -> Caption {
        Caption { tone: Tone::Warning, ..Caption::new(headline) }
    }

    pub fn success(headline: String) -> Caption {
        Caption { tone: Tone::Success, ..Caption::new(headline) }
    }

    pub fn with_detail(self, detail: String) -> Caption {
        Caption { detail, ..self }
    }

    pub fn blaming(self, blame: Option<Blame>) -> Caption {
        Caption { blame, ..self }
    }

    /// Adds a sentence to the headline.
    pub fn add(&mut self, sentence: String) {
        self.headline = crate::text::sentences([std::mem::take(&mut self.headline), sentence]);
    }
}

impl From<Refusal> for Caption {
    fn from(refusal: Refusal) -> Caption {
        Caption::warning(refusal.say()).blaming(refusal.blame())
    }
}

/// Something that the app waits to be told.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub text: String,
    pub answers: Vec<(String, Answer)>,
    pub placement: Placement,
    /// From 0 to 1, for work that is under way.
    pub progress: Option<f32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    OverBoard,
    /// The position must stay in sight for the answer.
    BesideBoard,
}

impl Question {
    pub(super) fn new(text: String, yes: String, no: String) -> Question {
        Question { answers: vec![(yes, Answer::Yes), (no, Answer::No)], ..Question::bare(text) }
    }

    pub(super) fn bare(text: String) -> Question {
        Question { text, answers: Vec::new(), placement: Placement::OverBoard, progress: None }
    }

    pub(super) fn or_cancel(mut self) -> Question {
        self.answers.push((say!("cancel"), Answer::Cancel));
        self
    }

    pub(super) fn beside_board(self) -> Question {
        Question { placement: Placement::BesideBoard, ..self }
    }
}

/// Stays beside the caption until it is answered, and hinders nothing.
#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    pub text: String,
    pub detail: String,
    pub answers: Vec<(String, Answer)>,
    pub progress: Option<f32>,
}
