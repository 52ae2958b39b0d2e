//! What the benchmarks share.

#[allow(dead_code, reason = "not every benchmark has a judge")]
pub mod stockfish;
pub mod uci;
