//! `demoboard uci`: our own players, for other chess programs.

use std::io;
use std::process::ExitCode;

use super::Outcome;
use crate::engine::{self, Computer, Level};

#[derive(Debug, clap::Args)]
pub struct UciArgs {
    /// Who plays: random, or level1 to level5
    #[arg(long, default_value = "level5", value_parser = player)]
    player: Player,
    /// Make the random choices repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

/// A level, or `None` for the random mover.
type Player = Option<Level>;

fn player(text: &str) -> Result<Player, &'static str> {
    match text.parse() {
        Ok(Computer::Random) => Ok(None),
        Ok(Computer::Level(level)) => Ok(Some(level)),
        Ok(Computer::Uci(_)) | Err(_) => Err("give random, or level1 to level5"),
    }
}

pub fn serve(args: &UciArgs) -> Outcome {
    engine::serve(io::stdin().lock(), io::stdout(), args.player, args.seed.unwrap_or_else(rand::random))?;
    Ok(ExitCode::SUCCESS)
}
