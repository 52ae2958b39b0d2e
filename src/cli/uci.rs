//! `demoboard uci`: our own players, for other chess programs.

use std::io;
use std::process::ExitCode;

use super::CliResult;
use crate::engine::{self, OwnPlayer};
use crate::text::say;

#[derive(Debug, clap::Args)]
pub struct UciArgs {
    #[arg(long, default_value = "level5", value_parser = player, help = say!("help-uci-player"))]
    player: OwnPlayer,
    #[arg(long, value_name = "N", help = say!("help-seed"))]
    seed: Option<u64>,
}

fn player(text: &str) -> Result<OwnPlayer, String> {
    text.parse().map_err(|_| say!("not-our-player"))
}

pub fn serve(args: &UciArgs) -> CliResult {
    engine::serve(io::stdin().lock(), io::stdout(), args.player, args.seed.unwrap_or_else(rand::random))?;
    Ok(ExitCode::SUCCESS)
}
