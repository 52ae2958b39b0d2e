//! Every sentence for people. The words are in the Fluent files of `en/` and its siblings; the code here turns reasons into messages.
//!
//! `say!("pawn-on-edge", square = square)` gives the words of a message. See [`Argument`](message::Argument) for what may be passed.

mod catalogue;
mod class_list;
pub mod club;
pub mod cue;
mod disk;
mod engine;
mod insight;
mod language;
pub mod lesson;
mod message;
pub mod moves;
mod notation;
pub mod pattern;
pub mod play;
pub mod practice;
pub mod review;
mod rules;
pub mod school;
pub mod skill;
pub mod speech;
#[cfg(test)]
mod tests;
mod verdict;

pub use language::{Language, PieceSigns, in_language, language, speak, write_moves_with};
pub use message::{Message, Reason};
pub(crate) use message::{message, say};
pub use notation::game_title;

/// Whole sentences, one after another. Empty ones are left out.
pub fn sentences(all: impl IntoIterator<Item = String>) -> String {
    all.into_iter().filter(|sentence| !sentence.is_empty()).collect::<Vec<_>>().join(" ")
}

/// Things in a row, as in "a1, white rook, marked".
pub fn listed(all: impl IntoIterator<Item = String>) -> String {
    all.into_iter().collect::<Vec<_>>().join(", ")
}
