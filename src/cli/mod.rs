//! The command line: arguments, and the subcommands that need no display.

mod args;
mod files;
mod position;
mod uci;
mod worksheet;

use std::fmt;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use args::{Args, Subcommand};
use clap::Parser;

/// Runs Demoboard with the process's arguments.
///
/// The exit status is 0 when done, 1 when input is refused, and 2 on wrong usage.
pub fn run() -> ExitCode {
    match execute(Args::parse()) {
        Ok(status) => status,
        // The reader has seen enough, as `head` does.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            let _ = writeln!(io::stderr(), "demoboard: {failure}");
            ExitCode::FAILURE
        }
    }
}

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("{0}")]
    Refused(String),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
}

impl Failure {
    fn refused(reason: impl ToString) -> Failure {
        Failure::Refused(reason.to_string())
    }

    fn of_file(path: &Path, cause: impl fmt::Display) -> Failure {
        Failure::refused(format!("{}: {cause}", path.display()))
    }
}

type Outcome = Result<ExitCode, Failure>;

fn execute(args: Args) -> Outcome {
    match args.subcommand {
        None => crate::ui::run(args.window.launch()?, args.window.startup())
            .map(|()| ExitCode::SUCCESS)
            .map_err(Failure::refused),
        Some(Subcommand::Moves { board, square }) => position::moves(&board.position()?, &square),
        Some(Subcommand::Why { board, from, to }) => position::why(&board.position()?, &from, &to),
        Some(Subcommand::Perft { board, depth }) => position::perft(&board.position()?, depth),
        Some(Subcommand::Check(args)) => files::check(&args),
        Some(Subcommand::Convert { file }) => files::convert(&file),
        Some(Subcommand::Worksheet(args)) => worksheet::write(&args),
        Some(Subcommand::Uci(args)) => uci::serve(&args),
    }
}
