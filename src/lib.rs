//! Demoboard is the chess teacher's wall board: press a letter, click a square, and the class sees where that
//! piece may go.
//!
//! Other programs may use its [`rules`], which take any teaching board and say why a move is illegal, and its
//! [`notation`]. [`run`] is the whole program.
//!
//! ```
//! use demoboard::rules::{Position, Square};
//!
//! let board: Position = "7r/8/8/8/7N/8/8/7K w - - 0 1".parse()?;
//! let reason = board.refusal(Square::H4, Square::F5).expect("the knight is pinned");
//! assert_eq!(reason.to_string(), "The knight must stay: it shields its king from the rook on h8.");
//! # Ok::<(), demoboard::notation::FenError>(())
//! ```

mod app;
mod board;
mod class;
mod cli;
mod course;
mod engine;
mod game;
mod net;
pub mod notation;
mod paper;
pub mod rules;
mod school;
mod store;
mod system;
mod teach;
#[cfg(test)]
mod testing;
mod text;
mod ui;
mod work;

pub use cli::run;
