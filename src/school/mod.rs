//! Groups, pupils and what they did. See `docs/developers/stored-files.md`.
//!
//! Only facts are stored: was present, tried this move at this task, took a hint, played this game. Every table is worked out from them.

mod animal;
pub mod club;
mod course_place;
mod database;
mod effort;
mod encounter;
mod entry;
mod erasing;
mod fact;
mod fault;
mod gathering;
mod group_file;
mod groups;
mod ids;
mod list;
mod name;
mod overview;
pub mod pairing;
mod records;
mod results;
mod task_set;
#[cfg(test)]
mod tests;
mod time;
mod transfer;
pub mod trf;
pub mod tutor;
mod version_1;

pub use animal::Animal;
pub use course_place::{CoursePlace, PlaceChange};
pub use effort::{Effort, Standing, TaskCounts, TaskEnd};
pub use entry::Entry;
pub use erasing::Erasure;
pub use fact::{ClaimedFact, Fact, FactKind, Glimpse, SlipKind};
pub use fault::SchoolFault;
pub use gathering::{CutOff, Gathering, LiveHandout, SeatClaim};
pub use group_file::{GroupFile, GroupFileFault};
pub use groups::{Enrolment, Group, Pupil, PupilChange, new_names};
#[cfg(test)]
pub use ids::RoundId;
pub use ids::{ClaimId, GameId, GroupId, PupilId, SetId, TaskId, TournamentId};
pub use list::{ClassList, ListFault, ListNote, NameOrder};
pub use name::{LONGEST_NAME, Name, NameFault};
pub use overview::{Overview, PupilYear};
pub use records::{School, SchoolJob, SchoolNews};
pub use results::{MistakeKind, PupilsBoard, SetResults};
pub use task_set::{MOST_TASKS, SetKind, SetTask, TaskSet};
pub use time::{Day, Timestamp};

pub const MOST_GROUPS: usize = 200;
/// The most pupils of one group who are not archived.
pub const MOST_PUPILS: usize = 200;
/// The most pupils of one group, with those who are archived.
pub const MOST_WITH_ARCHIVED: usize = 1000;
