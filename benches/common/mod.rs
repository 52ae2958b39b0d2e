//! What the benchmarks share.

pub mod uci;
