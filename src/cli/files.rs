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
use crate::text::{Reason, say};

fn open(path: &Path) -> Result<Contents, Failure> {
    let bytes = read_up_to(path, LARGEST_FILE).map_err(|fault| Failure::of_disk(path, fault))?;
    Contents::index(bytes, |_| ControlFlow::Continue(())).map_err(|error| Failure::of_file(path, &error.say()))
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
                let warnings = warnings.iter().map(Fault::say).collect();
                Report::Read { game, plies, fen: record.position(end).to_string(), warnings }
            }
            Err(fault) => Report::Refused { game, error: fault.say() },
        }
    }

    fn write_plainly(&self, out: &mut impl Write) -> io::Result<()> {
        match self {
            Report::Read { game, plies, fen, warnings } => {
                write!(out, "{}", say!("check-read", number = *game, plies = *plies, fen = fen))?;
                warnings.iter().try_for_each(|warning| write!(out, " {}", say!("check-warning", reason = warning)))
            }
            Report::Refused { game, error } => write!(out, "{}", say!("check-refused", number = *game, reason = error)),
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
        let (number, tell) = (index + 1, |words: String| drop(writeln!(io::stderr(), "demoboard: {words}")));
        let game = match contents.read(index) {
            Ok(Reading { record, warnings }) => {
                warnings.iter().for_each(|warning| {
                    tell(say!("convert-variation-kept", number = number, reason = warning.message()))
                });
                write_pgn(&record)
            }
            Err(fault) => {
                tell(say!("convert-copied", number = number, reason = fault.message()));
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
