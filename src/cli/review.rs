//! `review`: the turning points of each game.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use serde::Serialize;

use super::files::for_each_game_with;
use super::meter::Meter;
use super::{CliResult, tell};
use crate::notation::{Fault, OnFault};
use crate::rules::{Move, Position};
use crate::teach::review::{Review, review};
use crate::text::moves::san;
use crate::text::{Message, Reason, say};

#[derive(Debug, clap::Args)]
pub struct ReviewArgs {
    #[arg(long, help = say!("help-review-json"))]
    json: bool,
    #[arg(long, help = say!("help-review-praise"))]
    praise: bool,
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
    /// A move that is praised has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    better: Option<String>,
    text: String,
}

/// A move of a game, with what is said of it.
struct Remarked<'a> {
    ply: usize,
    position: &'a Position,
    played: Move,
    better: Option<Move>,
    reason: Message,
}

fn remarks(Review { moments, praise }: &Review) -> Vec<Remarked<'_>> {
    let mistakes = moments.iter().map(|it| Remarked {
        ply: it.ply,
        position: &it.position,
        played: it.played,
        better: Some(it.better),
        reason: it.message(),
    });
    let good_moves = praise.iter().map(|it| Remarked {
        ply: it.ply,
        position: &it.position,
        played: it.played,
        better: None,
        reason: it.message(),
    });
    mistakes.chain(good_moves).collect()
}

pub fn run(args: &ReviewArgs) -> CliResult {
    let mut out = io::stdout().lock();
    let mut status = ExitCode::SUCCESS;
    let mut meter = Meter::new();
    for_each_game_with(&args.file, OnFault::KeepTheRest, |game, reading| {
        let mut report = |fault: &Fault| {
            tell(&say!("game-fault", number = game, reason = fault.message()));
            status = ExitCode::FAILURE;
        };
        let reading = match reading {
            Ok(reading) => reading,
            Err(fault) => {
                report(&fault);
                return Ok(());
            }
        };
        let mut found = review(&reading.record, |share| meter.show(share)).unwrap_or_default();
        if let Some(mistake) = &reading.mistake {
            report(&mistake.fault);
        } else if found.moments.is_empty() && !args.json {
            tell(&say!("review-nothing-in", number = game));
        }
        if !args.praise {
            found.praise.clear();
        }
        for Remarked { ply, position, played, better, reason } in remarks(&found) {
            let words = if args.json {
                let fen = position.to_string();
                let better = better.map(|mv| mv.to_string());
                let played = played.to_string();
                serde_json::to_string(&ReviewLine { game, ply, fen, played, better, text: reason.say() })?
            } else {
                let name = san(position, played);
                say!("review-line", number = game, move = position.move_number(), name = name, reason = reason)
            };
            writeln!(out, "{words}")?;
        }
        Ok(())
    })?;
    Ok(status)
}
