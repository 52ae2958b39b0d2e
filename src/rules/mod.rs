//! The one rules engine: positions, legal moves, and why a move is refused.
//!
//! A [`Position`] is any teaching board. It may have no kings, or twenty queens.
//!
//! ```
//! use demoboard::rules::{Color, Move, Position, Role, Square};
//!
//! // 3 . X .
//! // 2 . . X
//! // 1 N . .
//! //   a b c
//! let board = Position::empty().with_piece(Square::A1, Role::Knight.of(Color::White))?;
//! assert_eq!(board.destinations(Square::A1).iter().collect::<Vec<_>>(), [Square::C2, Square::B3]);
//!
//! let refusal = Position::start().play(Move::new(Square::A1, Square::A4)).unwrap_err();
//! assert_eq!(refusal.to_string(), "The rook cannot jump over the pawn on a2.");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod attacks;
mod castling;
mod drawing;
mod generate;
mod laws;
mod mini_game;
mod mini_game_play;
mod moves;
mod outcome;
mod perft;
mod piece;
mod position;
mod refusal;
mod setup;
mod square;
mod square_set;
mod wall;
mod why;

pub(crate) use castling::Wing;
pub(crate) use drawing::{Drawing, Ink};
pub(crate) use laws::Goal;
pub use laws::Rules;
pub(crate) use mini_game::{Contest, Crossing, Drill, Finish, MiniGame, Stuck};
pub use moves::Move;
pub use outcome::Outcome;
pub(crate) use piece::ByColor;
pub use piece::{Color, Piece, Placed, Role};
pub use position::{PawnOnEdge, Position};
pub(crate) use refusal::Blame;
pub use refusal::{CastlingFault, Refusal};
pub use setup::SetupFault;
pub use square::{NotASquare, Square};
pub use square_set::SquareSet;

#[cfg(test)]
mod tests;
