//! The teaching board and its exercises.

mod board;

pub use board::{PawnPlacement, TeachingBoard};
