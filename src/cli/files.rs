//! `check` and `convert`: whole files.

use std::io::{self, BufWriter, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use serde::Serialize;

use super::meter::Meter;
use super::{CliResult, Failure, tell, tell_encoding};
use crate::game::NodeId;
use crate::notation::{Choice, Contents, Fault, OnFault, PuzzleFile, Ratings, Reading, write_pgn};
use crate::store::OpenedInput;
use crate::text::{Reason, say};

fn open(path: &Path) -> Result<OpenedInput, Failure> {
    OpenedInput::of_file(path).map_err(|fault| Failure::of_disk(path, fault))
}

fn index(path: &Path, bytes: Vec<u8>) -> Result<Contents, Failure> {
    let contents = Contents::index(bytes, |_| ControlFlow::Continue(()));
    let contents = contents.map_err(|error| Failure::of_file(path, &error.say()))?;
    tell_encoding(path, contents.older_encoding());
    Ok(contents)
}

/// One line of `check`. The names of the fields are a contract.
#[derive(Serialize)]
#[serde(untagged)]
enum CheckReport {
    Read {
        game: usize,
        plies: usize,
        fen: String,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        warnings: Vec<String>,
    },
    Refused {
        game: usize,
        error: String,
    },
}

impl CheckReport {
    fn of(game: usize, reading: Result<Reading, Fault>) -> CheckReport {
        match reading {
            Ok(Reading { record, warnings, .. }) => {
                let end = record.main_line_end();
                let plies = record.ancestry(end).filter(|&node| node != NodeId::ROOT).count();
                let warnings = warnings.iter().map(Fault::say).collect();
                CheckReport::Read { game, plies, fen: record.position(end).to_string(), warnings }
            }
            Err(fault) => CheckReport::Refused { game, error: fault.say() },
        }
    }

    fn write_plainly(&self, out: &mut impl Write) -> io::Result<()> {
        match self {
            CheckReport::Read { game, plies, fen, warnings } => {
                write!(out, "{}", say!("check-read", number = *game, plies = *plies, fen = fen))?;
                for warning in warnings {
                    write!(out, " {}", say!("check-warning", reason = warning))?;
                }
                Ok(())
            }
            CheckReport::Refused { game, error } => {
                write!(out, "{}", say!("check-refused", number = *game, reason = error))
            }
        }
    }
}

#[derive(Debug, clap::Args)]
pub struct CheckArgs {
    #[arg(long, help = say!("help-check-json"))]
    json: bool,
    #[arg(help = say!("help-any-file"))]
    file: PathBuf,
}

/// Visits each game of any file that we read, with its number from 1.
pub fn for_each_game(
    path: &Path,
    visit: impl FnMut(usize, Result<Reading, Fault>) -> io::Result<()>,
) -> Result<(), Failure> {
    for_each_game_with(path, OnFault::Refuse, visit)
}

/// The same, with a choice of what becomes of a game that has a fault in its main line.
pub fn for_each_game_with(
    path: &Path,
    on_fault: OnFault,
    mut visit: impl FnMut(usize, Result<Reading, Fault>) -> io::Result<()>,
) -> Result<(), Failure> {
    match open(path)? {
        OpenedInput::Text(bytes) => {
            let contents = index(path, bytes)?;
            for index in 0..contents.len() {
                visit(index + 1, contents.read_with(index, on_fault))?;
            }
        }
        OpenedInput::Puzzles(file) => {
            for (index, row) in file.chosen(&Choice::default(), |_| ControlFlow::Continue(())).enumerate() {
                let row = row.map_err(|error| Failure::of_file(path, &error.say()))?;
                visit(index + 1, row)?;
            }
        }
    }
    Ok(())
}

pub fn check(args: &CheckArgs) -> CliResult {
    let mut out = BufWriter::new(io::stdout().lock());
    let mut status = ExitCode::SUCCESS;
    for_each_game(&args.file, |number, reading| {
        let report = CheckReport::of(number, reading);
        if matches!(report, CheckReport::Refused { .. }) {
            status = ExitCode::FAILURE;
        }
        if args.json {
            serde_json::to_writer(&mut out, &report)?;
        } else {
            report.write_plainly(&mut out)?;
        }
        writeln!(out)
    })?;
    out.flush()?;
    Ok(status)
}

#[derive(Debug, clap::Args)]
pub struct ConvertArgs {
    #[arg(help = say!("help-any-file"))]
    file: PathBuf,
    #[arg(long, value_delimiter = ',', help = say!("help-convert-theme"))]
    theme: Vec<String>,
    #[arg(long, value_name = "LOW-HIGH", allow_hyphen_values = true, value_parser = ratings)]
    #[arg(help = say!("help-convert-rating"))]
    rating: Option<Ratings>,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..), help = say!("help-convert-take"))]
    take: Option<u32>,
}

fn ratings(text: &str) -> Result<Ratings, String> {
    text.parse().map_err(|()| say!("not-ratings"))
}

pub fn convert(ConvertArgs { file: path, theme, rating, take }: ConvertArgs) -> CliResult {
    let choice = Choice { themes: theme, ratings: rating, take: take.map(|count| count as usize) };
    match open(&path)? {
        OpenedInput::Puzzles(file) => convert_puzzles(&path, *file, &choice),
        OpenedInput::Text(bytes) => match index(&path, bytes)? {
            contents if choice == Choice::default() => convert_games(&contents),
            _ => Err(Failure::of_file(&path, &say!("cli-not-puzzles"))),
        },
    }
}

fn convert_puzzles(path: &Path, file: PuzzleFile, choice: &Choice) -> CliResult {
    let mut out = BufWriter::new(io::stdout().lock());
    let mut status = ExitCode::SUCCESS;
    let mut written = 0;
    let mut meter = Meter::new();
    for puzzle in file.chosen(choice, move |share| meter.show(share)) {
        match puzzle.map_err(|error| Failure::of_file(path, &error.say()))? {
            Ok(Reading { record, warnings, .. }) => {
                for warning in warnings {
                    tell(&warning.say());
                }
                writeln!(out, "{}", write_pgn(&record))?;
                written += 1;
            }
            Err(fault) => {
                tell(&say!("convert-left-out", reason = fault.message()));
                status = ExitCode::FAILURE;
            }
        }
    }
    out.flush()?;
    if written > 0 && Some(written) < choice.take {
        tell(&say!("puzzles-fewer", count = written));
    }
    Ok(status)
}

/// Prints each game as standard PGN. An unreadable one is passed through as it is, so that the output can always replace the input.
fn convert_games(contents: &Contents) -> CliResult {
    let mut out = BufWriter::new(io::stdout().lock());
    let mut status = ExitCode::SUCCESS;
    for index in 0..contents.len() {
        let number = index + 1;
        let game = match contents.read(index) {
            Ok(Reading { record, warnings, .. }) => {
                for warning in warnings {
                    if warning.is_slip() || warning.is_about_letters() {
                        tell(&say!("convert-slip", number = number, reason = warning.message()));
                    } else {
                        tell(&say!("convert-variation-kept", number = number, reason = warning.message()));
                    }
                }
                contents.rewritten(index, &record)
            }
            Err(fault) => {
                tell(&say!("convert-copied", number = number, reason = fault.message()));
                status = ExitCode::FAILURE;
                contents.passed_through(index)
            }
        };
        writeln!(out, "{}{game}", contents.remarks_above(index))?;
    }
    write!(out, "{}", contents.remarks_above(contents.len()))?;
    out.flush()?;
    Ok(status)
}
