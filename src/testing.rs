//! Small aids that the unit tests share.

use proptest::test_runner::{Config, RngSeed};

use crate::game::Record;
use crate::notation::Library;
use crate::rules::Position;

/// The first game of a PGN text.
pub fn record(pgn: &str) -> Record {
    Library::load(pgn.into(), |_| std::ops::ControlFlow::Continue(())).unwrap().read(0).unwrap().record
}

pub fn board(fen: &str) -> Position {
    fen.parse().unwrap()
}

/// Settings that make a property test give the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(64), failure_persistence: None, ..Config::default() }
}

/// A file of `tests/inputs`.
pub fn input(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/inputs/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}
