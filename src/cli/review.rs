//! `review`: the turning points of each game.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use serde::Serialize;

use super::files::for_each_game;
use super::meter::Meter;
use super::{CliResult, tell};
use crate::teach::review::review;
use crate::text::moves::san;
use crate::text::{Reason, say};

#[derive(Debug, clap::Args)]
pub struct ReviewArgs {
    #[arg(long, help = say!("help-review-json"))]
    json: bool,
    #[arg(help = say!("help-any-file"))]
    file: PathBuf,
}

/// One line of `review --json`. The names of the fields are a contract.
#[derive(Serialize)]
struct ReviewLine {
    game: usize,
    ply: usize,
    fen: String,
    #[serde(rename = "move")]
    played: String,
    better: String,
    text: String,
}

pub fn run(args: &ReviewArgs) -> CliResult {
    let mut out = io::stdout().lock();
    let mut status = ExitCode::SUCCESS;
    let mut meter = Meter::new();
    for_each_game(&args.file, |game, reading| {
        let moments = match reading {
            Ok(reading) => review(&reading.record, |share| meter.show(share)).unwrap_or_default(),
            Err(fault) => {
                tell(&say!("game-fault", number = game, reason = fault.message()));
                status = ExitCode::FAILURE;
                return Ok(());
            }
        };
        if moments.is_empty() && !args.json {
            tell(&say!("review-nothing-in", number = game));
        }
        for moment in &moments {
            let position = &moment.position;
            let reason = moment.message();
            let words = if args.json {
                let fen = position.to_string();
                let played = moment.played.to_string();
                let better = moment.better.to_string();
                serde_json::to_string(&ReviewLine { game, ply: moment.ply, fen, played, better, text: reason.say() })?
            } else {
                let name = san(position, moment.played);
                say!("review-line", number = game, move = position.move_number(), name = name, reason = reason)
            };
            writeln!(out, "{words}")?;
        }
        Ok(())
    })?;
    Ok(status)
}
