//! The arguments. Their names are a contract: add to them, but never rename one.

use std::path::{self, PathBuf};
use std::time::Duration;

use clap::{ArgGroup, Parser, ValueEnum};

use super::Failure;
use crate::app::{GameSetup, Launch, Meeting, Mode, Opening, Player, words};
use crate::game::TimeControl;
use crate::net::{self, Code, Part};
use crate::rules::{ByColor, Color, Position};
use crate::ui::Startup;

/// The chess teacher's wall board: press a letter, click a square, and see where the piece may go.
#[derive(Debug, Parser)]
#[command(version, args_conflicts_with_subcommands = true, after_help = KEYS)]
pub struct Args {
    #[command(subcommand)]
    pub subcommand: Option<Subcommand>,
    #[command(flatten)]
    pub window: WindowArgs,
}

const KEYS: &str = "In the window, p n b r q k choose a white piece and P N B R Q K a black one. \
    FEN has it the other way round. F1 lists all the keys.";

#[derive(Debug, clap::Args)]
#[command(group = ArgGroup::new("meeting").conflicts_with_all(["file", "white", "black", "resume"]))]
pub struct WindowArgs {
    /// A PGN, FEN or EPD file to open
    #[arg(conflicts_with_all = ["fen", "white", "black", "clock", "resume"])]
    file: Option<PathBuf>,
    /// The mode to start in [default: single]
    #[arg(long, value_enum)]
    mode: Option<ModeName>,
    /// A position to start with, in Many pieces unless a game is asked for
    #[arg(long)]
    fen: Option<String>,
    /// How long the countdown lasts
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = delay)]
    delay: Duration,
    /// Make the random choices repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Fill the screen
    #[arg(long)]
    fullscreen: bool,
    /// Ask the class first: a placed piece shows its moves only on Page Down
    #[arg(long)]
    ask: bool,
    /// Start a game with this White: human, random, level1 to level5, or uci:PROGRAM
    #[arg(long, value_name = "PLAYER")]
    white: Option<Player>,
    /// Start a game with this Black; a side not named is human
    #[arg(long, value_name = "PLAYER")]
    black: Option<Player>,
    /// Start a game with this clock, such as 10+5
    #[arg(long, value_name = "MINUTES+SECONDS")]
    clock: Option<TimeControl>,
    /// Go on with the saved game
    #[arg(long, conflicts_with_all = ["fen", "white", "black", "clock"])]
    resume: bool,
    /// Host a game as White, listening here, such as 0.0.0.0:26464
    #[arg(long, value_name = "ADDRESS:PORT", value_parser = net::full_address, group = "meeting")]
    host: Option<String>,
    /// Join the game that is hosted there
    #[arg(long, value_name = "ADDRESS:PORT", value_parser = net::full_address, group = "meeting", requires = "code")]
    #[arg(conflicts_with_all = ["fen", "clock"])]
    join: Option<String>,
    /// The six digits that let the guest in [default: random]
    #[arg(long, requires = "meeting")]
    code: Option<Code>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum ModeName {
    /// One piece
    Single,
    /// Many pieces
    Multi,
    /// A game with turns
    Game,
}

#[derive(Debug, clap::Subcommand)]
pub enum Subcommand {
    /// List the squares that a piece may move to
    Moves {
        #[command(flatten)]
        board: BoardArgs,
        /// Where the piece stands, such as g1
        square: String,
    },
    /// Say why a move is illegal; exit 0 if it is legal
    Why {
        #[command(flatten)]
        board: BoardArgs,
        /// Where the piece stands
        from: String,
        /// Where it is to go
        to: String,
    },
    /// Count all lines of play to a depth
    Perft {
        #[command(flatten)]
        board: BoardArgs,
        /// The length of the lines in plies, up to 20
        #[arg(value_parser = clap::value_parser!(u8).range(..=20))]
        depth: u8,
    },
    /// Read a file and print one line for each game; exit 1 if any has an error
    Check(super::files::CheckArgs),
    /// Print a file as standard PGN
    Convert {
        /// A PGN, FEN or EPD file
        file: std::path::PathBuf,
    },
    /// Make a PDF of exercises, with an answer key
    Worksheet(super::worksheet::WorksheetArgs),
    /// Play as a UCI engine, on standard input and output
    Uci(super::uci::UciArgs),
}

#[derive(Debug, clap::Args)]
pub struct BoardArgs {
    /// The position [default: the starting position]
    #[arg(long)]
    fen: Option<String>,
}

impl BoardArgs {
    pub fn position(&self) -> Result<Position, Failure> {
        Ok(position(self.fen.as_deref())?.unwrap_or_else(Position::start))
    }
}

impl WindowArgs {
    pub fn launch(&self) -> Result<Launch, Failure> {
        Ok(Launch { opening: self.opening()?, delay: self.delay, ask: self.ask })
    }

    fn opening(&self) -> Result<Opening, Failure> {
        if let Some(file) = &self.file {
            return Ok(Opening::File(path::absolute(file).map_err(Failure::refused)?));
        }
        let position = position(self.fen.as_deref())?;
        if let (Some(address), Some(code)) = (self.join.clone(), self.code) {
            return Ok(Opening::Meet(Box::new(Meeting::joining(address, code))));
        }
        if let Some(address) = self.host.clone() {
            let (setup, start) = (self.setup(), playable(position)?);
            return Ok(Opening::Meet(Box::new(Meeting {
                part: Part::Host,
                address,
                code: self.code,
                color: Color::White,
                setup,
                start,
            })));
        }
        let names_a_game = self.white.is_some() || self.black.is_some() || self.clock.is_some();
        Ok(match (position, self.mode) {
            _ if self.resume => Opening::Resume,
            _ if names_a_game => Opening::Game(self.setup(), playable(position)?),
            (Some(_), Some(ModeName::Game)) => Opening::Game(self.setup(), playable(position)?),
            (Some(position), _) => Opening::Position(position),
            (None, Some(ModeName::Game)) => Opening::Mode(Mode::Game),
            (None, Some(ModeName::Multi)) => Opening::Mode(Mode::Multi),
            (None, Some(ModeName::Single) | None) => Opening::Mode(Mode::Single),
        })
    }

    fn setup(&self) -> GameSetup {
        GameSetup {
            players: ByColor::from_fn(|color| color.pick(&self.white, &self.black).clone().unwrap_or(Player::Human)),
            control: self.clock.unwrap_or_default(),
            clock_on: self.clock.is_some(),
            ..GameSetup::default()
        }
    }

    pub fn startup(&self) -> Startup {
        Startup { seed: self.seed, fullscreen: self.fullscreen }
    }
}

/// A bad FEN is refused input, not wrong usage, so clap does not parse it.
fn position(fen: Option<&str>) -> Result<Option<Position>, Failure> {
    fen.map(str::parse).transpose().map_err(Failure::refused)
}

fn playable(position: Option<Position>) -> Result<Position, Failure> {
    let position = position.unwrap_or_else(Position::start);
    let refusal = |reasons| Err(Failure::refused(format!("a game cannot start from this position. {reasons}")));
    words::setup_faults(&position).map_or(Ok(position), refusal)
}

fn delay(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give a number of seconds from 0.001 to 3600")
}
