//! `moves`, `why` and `perft`: questions about one position.

use std::io::{Write, stdout};
use std::process::ExitCode;

use super::{CliResult, Failure};
use crate::rules::{Position, Refusal, Square};
use crate::text::{Reason, play, say};

#[derive(Debug, clap::Args)]
pub struct BoardArgs {
    #[arg(long, help = say!("help-position"))]
    fen: Option<String>,
}

impl BoardArgs {
    pub fn position(&self) -> Result<Position, Failure> {
        Ok(read_fen(self.fen.as_deref())?.unwrap_or_else(Position::start))
    }
}

/// Reads `--fen`. A bad FEN is refused input, not wrong usage, so clap does not parse it.
pub fn read_fen(fen: Option<&str>) -> Result<Option<Position>, Failure> {
    fen.map(str::parse).transpose().map_err(Failure::refused)
}

fn square(name: &str) -> Result<Square, Failure> {
    name.parse().map_err(|_| Failure::Refused(say!("cli-not-a-square", text = format!("{name:?}"))))
}

pub fn moves(position: &Position, from: &str) -> CliResult {
    let square = square(from)?;
    position.piece_at(square).ok_or_else(|| Failure::refused(Refusal::NoPiece { square }))?;
    writeln!(stdout(), "{}", position.destinations(square).names().join(" "))?;
    Ok(ExitCode::SUCCESS)
}

pub fn why(position: &Position, from: &str, to: &str) -> CliResult {
    let from = square(from)?;
    let to = square(to)?;
    let position = position.with_turn_of(from);
    let (sentence, status) = match position.refusal(from, to) {
        Some(refusal) => (refusal.say(), ExitCode::FAILURE),
        None => (play::may_move(&position, from, to), ExitCode::SUCCESS),
    };
    writeln!(stdout(), "{sentence}")?;
    Ok(status)
}

/// Prints the count after each first move, as other programs do for comparison, and then the total.
pub fn perft(position: &Position, depth: u8) -> CliResult {
    let mut total = u64::from(depth == 0);
    if let Some(rest) = depth.checked_sub(1) {
        for mv in position.legal_moves() {
            let lines = position.after(mv).perft(rest);
            writeln!(stdout(), "{mv}: {lines}")?;
            total += lines;
        }
    }
    writeln!(stdout(), "{total}")?;
    Ok(ExitCode::SUCCESS)
}
