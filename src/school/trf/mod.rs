//! FIDE's tournament report file, which pairing programs exchange. `docs/developers/tournament-files.md` has the format.

mod fault;
mod player_line;
mod read;
#[cfg(test)]
pub mod tests;
mod write;

pub use fault::{TrfCause, TrfFault};

use super::pairing::Crosstable;

pub const LARGEST_TRF: u64 = 4 << 20;
pub const MOST_TRF_PLAYERS: usize = 1000;
pub const MOST_TRF_ROUNDS: usize = 200;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trf {
    pub title: String,
    pub table: Crosstable,
    /// Each entrant's starting number. They rise, but may have gaps.
    pub numbers: Vec<u32>,
    /// How many rounds the tournament is to have, if the file says.
    pub planned_rounds: Option<usize>,
}
