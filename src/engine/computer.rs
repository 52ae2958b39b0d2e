//! Who the computer player is.

use std::fmt;
use std::str::FromStr;

/// How well our own search plays, from a beginner to full strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    One,
    Two,
    Three,
    Four,
    Five,
}

impl Level {
    pub const ALL: [Level; 5] = [Level::One, Level::Two, Level::Three, Level::Four, Level::Five];

    pub fn number(self) -> u8 {
        self as u8 + 1
    }
}

/// A computer player, shown and parsed as `random`, `level1` to `level5`, or `uci:PROGRAM`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Computer {
    Random,
    Level(Level),
    /// An outside engine, by its name or its path, with any arguments and options.
    Uci(String),
}

/// The text names no computer player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NotAComputer;

impl FromStr for Computer {
    type Err = NotAComputer;

    fn from_str(text: &str) -> Result<Computer, NotAComputer> {
        match text.strip_prefix("uci:") {
            Some(program) if !program.trim().is_empty() => Ok(Computer::Uci(program.to_owned())),
            _ => Computer::built_in().find(|computer| computer.to_string() == text).ok_or(NotAComputer),
        }
    }
}

impl Computer {
    /// The players that need no other program, weakest first.
    pub fn built_in() -> impl Iterator<Item = Computer> {
        std::iter::once(Computer::Random).chain(Level::ALL.map(Computer::Level))
    }
}

impl fmt::Display for Computer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Computer::Random => f.write_str("random"),
            Computer::Level(level) => write!(f, "level{}", level.number()),
            Computer::Uci(program) => write!(f, "uci:{program}"),
        }
    }
}

/// A computer player that needs no other program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OwnPlayer {
    Random,
    Level(Level),
}

impl FromStr for OwnPlayer {
    type Err = NotAComputer;

    fn from_str(text: &str) -> Result<OwnPlayer, NotAComputer> {
        match text.parse() {
            Ok(Computer::Random) => Ok(OwnPlayer::Random),
            Ok(Computer::Level(level)) => Ok(OwnPlayer::Level(level)),
            Ok(Computer::Uci(_)) | Err(_) => Err(NotAComputer),
        }
    }
}

impl From<OwnPlayer> for Computer {
    fn from(player: OwnPlayer) -> Computer {
        match player {
            OwnPlayer::Random => Computer::Random,
            OwnPlayer::Level(level) => Computer::Level(level),
        }
    }
}
