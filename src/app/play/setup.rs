//! Who plays, by which rules, and with what clock.

use std::fmt;
use std::path::Path;
use std::str::FromStr;

use crate::engine::Computer;
use crate::game::TimeControl;
use crate::rules::{ByColor, Rules};

/// It is written as on the command line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Player {
    Human,
    Computer(Computer),
}

impl Player {
    /// The players that need no other program.
    pub fn built_in() -> impl Iterator<Item = Player> {
        [Player::Human].into_iter().chain(Computer::built_in().map(Player::Computer))
    }

    pub fn title(&self) -> String {
        match self {
            Player::Human => "Person".into(),
            Player::Computer(Computer::Random) => "Computer, random".into(),
            Player::Computer(Computer::Level(level)) => format!("Computer, level {}", level.number()),
            Player::Computer(Computer::Uci(program)) => {
                Path::new(program).file_name().unwrap_or_default().to_string_lossy().into()
            }
        }
    }
}

impl FromStr for Player {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Player, Self::Err> {
        match text {
            "human" => Ok(Player::Human),
            _ => text
                .parse()
                .map(Player::Computer)
                .map_err(|_| "a player is human, random, level1 to level5, or uci:PROGRAM"),
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Player::Human => f.write_str("human"),
            Player::Computer(computer) => computer.fmt(f),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameSetup {
    pub players: ByColor<Player>,
    pub rules: Rules,
    pub control: TimeControl,
    pub clock_on: bool,
}

impl Default for GameSetup {
    /// Two people, and no clock.
    fn default() -> GameSetup {
        let players = ByColor::new(Player::Human, Player::Human);
        GameSetup { players, rules: Rules::Fide, control: TimeControl::default(), clock_on: false }
    }
}
