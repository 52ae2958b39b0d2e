//! The command line: arguments, and the subcommands that need no display.

mod args;
mod course;
mod files;
mod group;
mod homework;
mod lesson;
#[cfg(test)]
mod manual;
mod meter;
mod pages;
mod plan;
mod position;
mod review;
mod tasks;
mod tournament;
mod uci;
mod verdicts;
mod worksheet;

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use args::{Args, Subcommand};

use crate::store::DiskFault;
use crate::text::{Reason, say};

/// Runs Demoboard with the process's arguments.
///
/// The exit status is 0 when done, 1 when input is refused, and 2 on wrong usage.
pub fn run() -> ExitCode {
    crate::system::join_terminal();
    match execute(Args::of_process()) {
        Ok(status) => status,
        // The reader has seen enough, as `head` does.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            tell(&failure.words());
            ExitCode::FAILURE
        }
    }
}

fn tell(words: &str) {
    let _ = writeln!(io::stderr(), "demoboard: {words}");
}

fn tell_encoding(path: &Path, older: Option<&str>) {
    if let Some(encoding) = older {
        tell(&format!("{}: {}", path.display(), say!("cli-older-encoding", encoding = encoding)));
    }
}

#[derive(Debug)]
enum Failure {
    Refused(String),
    Output(io::Error),
}

impl Failure {
    fn refused(reason: impl Reason) -> Failure {
        Failure::Refused(reason.say())
    }

    fn of_file(path: &Path, cause: &str) -> Failure {
        Failure::Refused(format!("{}: {cause}", path.display()))
    }

    /// A fault of the disk in the system's own words, as other commands tell it.
    fn of_disk(path: &Path, fault: DiskFault) -> Failure {
        let cause = match fault {
            DiskFault::System(error) => error.to_string(),
            DiskFault::ReadOnly => say!("cli-read-only"),
            fault => fault.say(),
        };
        Failure::of_file(path, &cause)
    }

    fn words(self) -> String {
        match self {
            Failure::Refused(reason) => reason,
            Failure::Output(error) => say!("cli-no-output", reason = error.to_string()),
        }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        Failure::Output(error)
    }
}

type CliResult = Result<ExitCode, Failure>;

fn execute(args: Args) -> CliResult {
    match args.subcommand {
        None => crate::ui::run(args.window.launch(args.lang)?, args.window.startup())
            .map(|()| ExitCode::SUCCESS)
            .map_err(Failure::refused),
        Some(Subcommand::Moves { board, square }) => position::moves(&board.position()?, &square),
        Some(Subcommand::Why { board, from, to }) => position::why(&board.position()?, &from, &to),
        Some(Subcommand::Perft { board, depth }) => position::perft(&board.position()?, depth),
        Some(Subcommand::Check(args)) => files::check(&args),
        Some(Subcommand::Convert(args)) => files::convert(args),
        Some(Subcommand::Answers(args)) => lesson::answers(&args),
        Some(Subcommand::Try(args)) => verdicts::try_move(&args),
        Some(Subcommand::Mistakes(args)) => verdicts::mistakes(&args),
        Some(Subcommand::Course(args)) => course::print(&args),
        Some(Subcommand::Review(args)) => review::run(&args),
        Some(Subcommand::Plan(args)) => plan::write(&args),
        Some(Subcommand::Worksheet(args)) => worksheet::write(&args),
        Some(Subcommand::Skills) => tasks::list_skills(),
        Some(Subcommand::Tasks(args)) => tasks::print(&args),
        Some(Subcommand::Homework(args)) => homework::write_homework(&args),
        Some(Subcommand::Test(args)) => homework::write_test(&args),
        Some(Subcommand::Group(command)) => group::run(command),
        Some(Subcommand::Pair(args)) => tournament::pair(&args),
        Some(Subcommand::Standings(args)) => tournament::standings(&args),
        Some(Subcommand::Uci(args)) => uci::serve(&args),
    }
}
