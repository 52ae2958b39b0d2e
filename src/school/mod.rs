//! Groups, pupils and what they did.

mod list;
mod name;

pub use list::{ClassList, LARGEST_LIST, ListFault, ListNote, NameOrder};
pub use name::{LONGEST_NAME, Name, NameFault};

pub const MOST_GROUPS: usize = 200;
/// The most pupils of one group who are not archived.
pub const MOST_PUPILS: usize = 200;
