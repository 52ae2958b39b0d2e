//! Skills: which ones a task uses ([`detect`]), how hard it is ([`difficulty`]), and fresh tasks for each ([`compose`]).

mod compose;
mod detect;
pub mod difficulty;
mod level;
mod ply;
mod profile;
mod skill;
#[cfg(test)]
mod tests;

pub use compose::{Asked, Commission, Fresh, MOST_FRESH_TASKS, compose, compose_all};
pub use detect::skills_of;
pub use level::TaskLevel;
pub use profile::TaskProfile;
pub use skill::Skill;
