//! Everything that the window shows, as plain data.

use super::context::{Context, Switches};
use super::{Answer, BoardView, Command, CountdownView, GameView, Mode, RouteView, Switch, Tool};
use crate::rules::{Color, Position, Refusal};
use crate::teach::threats;

#[derive(Clone, Debug)]
pub struct View {
    pub mode: Mode,
    pub board: BoardView,
    pub caption: Caption,
    pub tool: Tool,
    pub countdown: Option<CountdownView>,
    pub route: Option<RouteView>,
    pub game: Option<GameView>,
    pub question: Option<Question>,
    pub recent_files: Vec<String>,
    pub(super) switches: Switches,
    /// The commands that make sense now. The app ignores all others.
    pub(super) commands: Vec<Command>,
}

impl View {
    pub(super) fn new(mode: Mode, position: &Position, caption: &Caption, cx: &Context) -> View {
        View {
            mode,
            board: BoardView::new(*position, cx.bottom()),
            caption: caption.clone(),
            tool: cx.tool,
            countdown: None,
            route: None,
            game: None,
            question: None,
            recent_files: cx.settings.recent_files.clone(),
            switches: cx.switches,
            commands: Vec::new(),
        }
    }

    pub fn allows(&self, command: Command) -> bool {
        self.commands.contains(&command)
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        self.switches.is_on(switch)
    }

    /// Adds the attacked squares that the teacher has asked to see.
    pub(super) fn show_threats(&mut self) {
        for (color, switch) in [(Color::White, Switch::WhiteAttacks), (Color::Black, Switch::BlackAttacks)] {
            if self.is_on(switch) {
                self.board.attacked[color] = threats::attacked_by(&self.board.position, color);
                self.board.undefended = threats::undefended(&self.board.position);
            }
        }
    }

    pub(super) fn allow_if(&mut self, condition: bool, commands: impl IntoIterator<Item = Command>) {
        if condition {
            self.commands.extend(commands);
        }
    }
}

/// What just happened, and a smaller line of help. Both are plain text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Caption {
    pub headline: String,
    pub detail: String,
    pub tone: Tone,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    Warning,
}

impl Caption {
    pub fn new(headline: impl Into<String>) -> Caption {
        Caption { headline: headline.into(), ..Caption::default() }
    }

    pub fn warning(headline: impl Into<String>) -> Caption {
        Caption { tone: Tone::Warning, ..Caption::new(headline) }
    }

    pub fn with_detail(self, detail: impl Into<String>) -> Caption {
        Caption { detail: detail.into(), ..self }
    }
}

impl From<Refusal> for Caption {
    fn from(refusal: Refusal) -> Caption {
        Caption::warning(refusal.to_string())
    }
}

/// Something that the app waits to be told.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub text: String,
    pub answers: Vec<(&'static str, Answer)>,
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
    pub(super) fn new(text: impl Into<String>, yes: &'static str, no: &'static str) -> Question {
        Question {
            text: text.into(),
            answers: vec![(yes, Answer::Yes), (no, Answer::No)],
            placement: Placement::OverBoard,
            progress: None,
        }
    }
}
