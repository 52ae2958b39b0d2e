//! Who plays, by which rules, and with what clock.

use std::fmt;
use std::str::FromStr;

use crate::engine::{Computer, NotAComputer, engine_name};
use crate::game::{Clock, Game, Record, TimeControl};
use crate::net::{Code, Part};
use crate::notation::player_tag;
use crate::rules::{ByColor, Color, MiniGame, Position, Rules};
use crate::store::Settings;
use crate::text::say;

/// Who plays a side. It is written as on the command line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Player {
    Human,
    Computer(Computer),
}

impl Player {
    /// The players that need no other program.
    pub fn built_in() -> impl Iterator<Item = Player> {
        std::iter::once(Player::Human).chain(Computer::built_in().map(Player::Computer))
    }

    pub fn title(&self) -> String {
        match self {
            Player::Human => say!("player-person"),
            Player::Computer(Computer::Random) => say!("player-random"),
            Player::Computer(Computer::Level(level)) => say!("player-level", level = level.number()),
            Player::Computer(Computer::Uci(program)) => engine_name(program),
        }
    }

    /// What a PGN file calls the players, in whatever language they are shown.
    pub fn tag_names(players: &ByColor<Player>) -> ByColor<String> {
        ByColor::from_fn(|color| match &players[color] {
            Player::Human => player_tag(color).into(),
            Player::Computer(Computer::Random) => "Computer, random".into(),
            Player::Computer(Computer::Level(level)) => format!("Computer, level {}", level.number()),
            Player::Computer(Computer::Uci(program)) => engine_name(program),
        })
    }
}

pub fn date_tag() -> (&'static str, String) {
    let today = glib::DateTime::now_local().and_then(|now| now.format("%Y.%m.%d"));
    ("Date", today.map_or("????.??.??".into(), Into::into))
}

impl FromStr for Player {
    type Err = NotAComputer;

    fn from_str(text: &str) -> Result<Player, Self::Err> {
        match text {
            "human" => Ok(Player::Human),
            _ => text.parse().map(Player::Computer),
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

impl GameSetup {
    /// The kind of game that was last chosen.
    pub fn remembered(settings: &Settings) -> GameSetup {
        GameSetup {
            players: ByColor::from_fn(|color| {
                color.pick(&settings.white, &settings.black).parse().unwrap_or(Player::Human)
            }),
            rules: Rules::from_stored_flag(settings.beginner_rules),
            control: settings.clock.parse().unwrap_or_default(),
            clock_on: settings.clock_on,
        }
    }

    /// Writes only what differs from an earlier set-up, so that another running copy's choices hold too.
    pub fn write_changes(&self, earlier: &GameSetup, settings: &mut Settings) {
        for color in Color::ALL.into_iter().filter(|&color| earlier.players[color] != self.players[color]) {
            *color.pick(&mut settings.white, &mut settings.black) = self.players[color].to_string();
        }
        if earlier.rules != self.rules {
            settings.beginner_rules = self.rules.stored_flag();
        }
        if (earlier.control, earlier.clock_on) != (self.control, self.clock_on) {
            settings.clock = self.control.to_string();
            settings.clock_on = self.clock_on;
        }
    }

    pub fn game(&self, start: Position) -> Game {
        let start = if start.mini_game().is_some() { start } else { start.with_rules(self.rules) };
        let mut record = Record::new(start);
        let (name, today) = date_tag();
        // At once, since it may be resumed and saved on another day.
        record.tags.push((name.into(), today));
        Game::new(record, Clock::new(self.control, self.clock_on))
    }
}

/// A wish to host or to join.
#[derive(Clone, Debug)]
pub struct Meeting {
    pub part: Part,
    pub address: String,
    /// The code that lets the guest in. A host that has none gets a random one.
    pub code: Option<Code>,
    /// This and all below are the host's to choose.
    pub color: Color,
    pub setup: GameSetup,
    pub start: Position,
}

impl Meeting {
    pub fn joining(address: String, code: Code) -> Meeting {
        let setup = GameSetup::default();
        let start = Position::start();
        Meeting { part: Part::Guest, address, code: Some(code), color: Color::Black, setup, start }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct MiniSetup {
    pub game: MiniGame,
    /// A side that is not named is a person, unless it defends in a drill.
    pub players: ByColor<Option<Player>>,
    /// The board to play from, in the place of the game's own start.
    pub board: Option<Position>,
}
