//! Groups, pupils and what they did.

mod name;

pub use name::{LONGEST_NAME, Name, NameFault};

pub const MOST_GROUPS: usize = 200;
/// The most pupils of one group who are not archived.
pub const MOST_PUPILS: usize = 200;
