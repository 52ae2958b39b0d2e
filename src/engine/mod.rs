//! The computer players: a random mover, five levels of our own search, and outside UCI engines.
//!
//! The window asks a [`Thinker`] for moves. [`serve`] offers our own players to other programs.

mod analyst;
mod appraise;
mod budget;
mod computer;
mod deepen;
mod endgame;
mod error;
mod evaluate;
mod exchange;
mod history;
mod invocation;
mod lines;
mod options;
mod order;
mod outside;
mod process;
mod race;
mod regions;
mod request;
mod score;
mod search;
mod server;
mod skill;
#[cfg(test)]
mod tests;
mod thinker;
mod transpositions;
mod uci_command;

pub use analyst::Analyst;
pub use appraise::{Appraisal, appraise};
pub use computer::{Computer, Level, NotAComputer, OwnPlayer};
pub use endgame::{best_moves as perfect_moves, moves_to_win};
pub use error::EngineError;
pub use history::PositionHistory;
pub use invocation::engine_name;
pub(crate) use regions::pawns_in_the_way;
pub use request::{MoveRequest, TimeLeft};
pub use server::serve;
pub use thinker::{Thinker, own_move};
