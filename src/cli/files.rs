//! `check` and `convert`: whole files.

use std::io::{self, BufWriter, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use serde::Serialize;

use super::{Failure, Outcome};
use crate::game::NodeId;
use crate::notation::{Contents, Fault, LARGEST_FILE, Reading, write_pgn};
use crate::store::read_up_to;

fn open(path: &Path) -> Result<Contents, Failure> {
    let bytes = read_up_to(path, LARGEST_FILE).map_err(|error| Failure::of_file(path, error))?;
    Contents::index(bytes, |_| ControlFlow::Continue(())).map_err(|error| Failure::of_file(path, error))
}

/// One line of `check`. The names of the fields are a contract.
#[derive(Serialize)]
#[serde(untagged)]
enum Report {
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

impl Report {
    fn of(game: usize, reading: Result<Reading, Fault>) -> Report {
        match reading {
            Ok(Reading { record, warnings }) => {
                let end = record.main_line_end();
                let plies = record.ancestry(end).filter(|&node| node != NodeId::ROOT).count();
                let warnings = warnings.iter().map(Fault::to_string).collect();
                Report::Read { game, plies, fen: record.position(end).to_string(), warnings }
            }
            Err(fault) => Report::Refused { game, error: fault.to_string() },
        }
    }

    fn write_plainly(&self, out: &mut impl Write) -> io::Result<()> {
        match self {
            Report::Read { game, plies, fen, warnings } => {
                write!(out, "game {game}: {plies} {}, {fen}", if *plies == 1 { "ply" } else { "plies" })?;
                warnings.iter().try_for_each(|warning| write!(out, " Warning: {warning}"))
            }
            Report::Refused { game, error } => write!(out, "game {game}: error: {error}"),
        }
    }
}

#[derive(Debug, clap::Args)]
pub struct CheckArgs {
    /// Print one JSON object for each game
    #[arg(long)]
    json: bool,
    /// A PGN, FEN or EPD file
    file: PathBuf,
}

pub fn check(args: &CheckArgs) -> Outcome {
    let contents = open(&args.file)?;
    let mut out = BufWriter::new(io::stdout().lock());
    let mut status = ExitCode::SUCCESS;
    for index in 0..contents.len() {
        let report = Report::of(index + 1, contents.read(index));
        if matches!(report, Report::Refused { .. }) {
            status = ExitCode::FAILURE;
        }
        if args.json {
            serde_json::to_writer(&mut out, &report).map_err(io::Error::from)?;
        } else {
            report.write_plainly(&mut out)?;
        }
        writeln!(out)?;
    }
    out.flush()?;
    Ok(status)
}

/// An unreadable game is passed through as it is, so that the output can always replace the input.
pub fn convert(path: &Path) -> Outcome {
    let contents = open(path)?;
    let mut out = BufWriter::new(io::stdout().lock());
    let mut status = ExitCode::SUCCESS;
    for index in 0..contents.len() {
        let tell = |fault: &Fault, remedy| {
            let _ = writeln!(io::stderr(), "demoboard: game {}: {fault} {remedy}", index + 1);
        };
        let game = match contents.read(index) {
            Ok(Reading { record, warnings }) => {
                warnings.iter().for_each(|warning| tell(warning, "The variation's text is kept."));
                write_pgn(&record)
            }
            Err(fault) => {
                tell(&fault, "The game is copied as it is.");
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
