//! `demoboard uci`: our own players, for other chess programs.

use std::io;
use std::process::ExitCode;

use super::Outcome;
use crate::engine::{self, OwnPlayer};

#[derive(Debug, clap::Args)]
pub struct UciArgs {
    /// Who plays: random, or level1 to level5
    #[arg(long, default_value = "level5")]
    player: OwnPlayer,
    /// Make the random choices repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub fn serve(args: &UciArgs) -> Outcome {
    engine::serve(io::stdin().lock(), io::stdout(), args.player, args.seed.unwrap_or_else(rand::random))?;
    Ok(ExitCode::SUCCESS)
}
