//! The tabs. There is one for each activity, and no others.

use super::command::{Command, commands};

commands! {
    ONE_PIECE = Command::choice("one-piece").keys(&["<Control>1"]).help("keys-tabs");
    MANY_PIECES = Command::choice("many-pieces").keys(&["<Control>2"]).help("keys-tabs");
    GAME = Command::choice("game").keys(&["<Control>3"]).help("keys-tabs");
    LESSONS = Command::choice("lessons").keys(&["<Control>4"]).help("keys-tabs");
    CLASS = Command::choice("class-menu").keys(&["<Control>5"]).help("keys-tabs");
    EXAMPLE = Command::choice("example");
    STARS = Command::choice("stars");
    SOLO = Command::choice("solo");
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tab {
    OnePiece,
    ManyPieces,
    Game,
    Lessons,
    Class,
    RuleBook,
    StarRoutes,
    Solo,
}

impl Tab {
    /// Every tab, in the order of the top bar.
    pub const ALL: [Tab; 8] = [
        Tab::OnePiece,
        Tab::ManyPieces,
        Tab::Game,
        Tab::Lessons,
        Tab::Class,
        Tab::RuleBook,
        Tab::StarRoutes,
        Tab::Solo,
    ];

    /// The command that shows it. A recovery copy names its tab by that command's name.
    pub const fn command(self) -> Command {
        match self {
            Tab::OnePiece => ONE_PIECE,
            Tab::ManyPieces => MANY_PIECES,
            Tab::Game => GAME,
            Tab::Lessons => LESSONS,
            Tab::Class => CLASS,
            Tab::RuleBook => EXAMPLE,
            Tab::StarRoutes => STARS,
            Tab::Solo => SOLO,
        }
    }
}
