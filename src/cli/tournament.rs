//! `pair` and `standings`: a Swiss tournament in FIDE's TRF.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use serde::Serialize;

use super::{CliResult, Failure};
use crate::rules::Color;
use crate::school::pairing::{Outing, Repeats, SwissPlacing, swiss};
use crate::school::trf::{LARGEST_TRF, Trf};
use crate::store;
use crate::text::{Reason, say};

#[derive(Debug, clap::Args)]
pub struct PairArgs {
    #[arg(long, help = say!("help-pair-json"))]
    json: bool,
    #[arg(long, help = say!("help-pair-repeat"))]
    repeat: bool,
    #[arg(value_name = "FILE.trf", help = say!("help-trf"))]
    file: PathBuf,
}

#[derive(Debug, clap::Args)]
pub struct StandingsArgs {
    #[arg(long, help = say!("help-standings-json"))]
    json: bool,
    #[arg(value_name = "FILE.trf", help = say!("help-trf"))]
    file: PathBuf,
}

/// What `pair --json` prints. The names of the fields are a contract.
#[derive(Serialize)]
struct RoundLine {
    round: usize,
    boards: Vec<[u32; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    bye: Option<u32>,
}

/// One line of `standings --json`. The names of the fields are a contract.
#[derive(Serialize)]
struct StandingLine<'a> {
    rank: usize,
    number: u32,
    name: &'a str,
    points: f64,
    buchholz: f64,
}

fn read(path: &Path) -> Result<Trf, Failure> {
    let bytes = store::read_up_to(path, LARGEST_TRF).map_err(|fault| Failure::of_disk(path, fault))?;
    Trf::read(bytes).map_err(|fault| Failure::of_file(path, &fault.say()))
}

/// Why the next round cannot be paired yet, or at all.
fn hindrance(trf: &Trf) -> Option<String> {
    for (entrant, &number) in trf.table.entrants.iter().zip(&trf.numbers) {
        if let Some(round) = entrant.outings.iter().position(|it| matches!(it, Outing::Game { score: None, .. })) {
            return Some(say!("trf-unfinished", number = number, round = round + 1));
        }
    }
    let rounds = trf.table.rounds();
    if trf.planned_rounds.is_some_and(|planned| planned <= rounds) {
        return Some(say!("trf-all-played", count = rounds));
    }
    (trf.table.in_next_round().len() < 2).then(|| say!("trf-too-few"))
}

pub fn pair(PairArgs { json, repeat, file }: &PairArgs) -> CliResult {
    let trf = read(file)?;
    if let Some(hindrance) = hindrance(&trf) {
        return Err(Failure::of_file(file, &hindrance));
    }
    let repeats = if *repeat { Repeats::IfNeedBe } else { Repeats::Never };
    let round = trf.table.rounds() + 1;
    let Some(pairing) = swiss(&trf.table, &trf.table.in_next_round(), None, repeats) else {
        let cause = if *repeat { say!("no-pairing-apart") } else { say!("trf-only-repeats", round = round) };
        return Err(Failure::of_file(file, &cause));
    };

    let mut out = io::stdout().lock();
    if *json {
        let boards = pairing.boards.iter().map(|board| Color::ALL.map(|color| trf.numbers[board[color]])).collect();
        let line = RoundLine { round, boards, bye: pairing.bye.map(|player| trf.numbers[player]) };
        writeln!(out, "{}", serde_json::to_string(&line).map_err(io::Error::from)?)?;
        return Ok(ExitCode::SUCCESS);
    }
    let named = |player: usize| format!("{} ({})", trf.table.entrants[player].name, trf.numbers[player]);
    writeln!(out, "{}", say!("round-number", number = round))?;
    for (number, board) in (1..).zip(&pairing.boards) {
        writeln!(out, "{number:3}. {} – {}", named(board[Color::White]), named(board[Color::Black]))?;
    }
    if let Some(player) = pairing.bye {
        writeln!(out, "{}", say!("has-the-bye", name = named(player)))?;
    }
    writeln!(out, "{}", say!("not-fide"))?;
    Ok(ExitCode::SUCCESS)
}

pub fn standings(StandingsArgs { json, file }: &StandingsArgs) -> CliResult {
    let trf = read(file)?;
    let mut out = io::stdout().lock();
    for SwissPlacing { rank, player, points, buchholz } in trf.table.standings() {
        let name = &trf.table.entrants[player].name;
        let number = trf.numbers[player];
        if *json {
            let line = StandingLine { rank, number, name, points: points.as_number(), buchholz: buchholz.as_number() };
            writeln!(out, "{}", serde_json::to_string(&line).map_err(io::Error::from)?)?;
        } else {
            let score = say!("points-and-buchholz", points = points.to_string(), buchholz = buchholz.to_string());
            writeln!(out, "{rank:3}. {name} ({number}): {score}")?;
        }
    }
    Ok(ExitCode::SUCCESS)
}
