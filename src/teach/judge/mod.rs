//! The judge. A verdict is a claim with the moves that prove it; its sentence, its drawing and its JSON are all made
//! from that. Where nothing can be proved, nothing is claimed.
//!
//! It searches first ([`continuation`], [`plain_line`]), counts the material on the boards themselves ([`ledger`]), and only then says
//! what was lost ([`loss`]) or what the reply does ([`parry`]).

mod answer;
mod continuation;
mod finding;
mod ledger;
mod loss;
mod margins;
mod mating;
#[cfg(test)]
mod oracle;
mod page_rule;
mod parry;
mod pawn_ending;
mod plain_line;
mod reply;
#[cfg(test)]
mod tests;
mod verdict;

pub use answer::{Yardstick, against_answer, weighed};
pub use continuation::Continuation;
pub use finding::{ClaimKind, DrawKind, Finding, Objection, Worth};
pub use ledger::{Gain, material};
pub use loss::{Loss, LossKind, Recompense};
pub use margins::MISTAKE;
pub use mating::{in_mate_task, without_check};
pub use page_rule::{Breach, PageRule};
pub use parry::{Parry, ParryKind};
pub use pawn_ending::{is_won_after, pawn_ending};
pub use reply::{NamedReply, ReplyManner};
pub use verdict::Verdict;
