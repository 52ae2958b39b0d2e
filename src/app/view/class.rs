//! What the wall shows of a class on tablets, and of the group that is chosen. None of it holds a pupil's name.

use crate::school::{Animal, GroupId};

/// How many have come or answered. It stands beside the caption.
#[derive(Clone, Debug, PartialEq)]
pub struct Count {
    pub text: String,
    /// The address stays in sight, for those who come late.
    pub address: String,
    pub share: Option<f32>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub link: String,
    pub address: String,
    pub code: String,
    /// The group that is being let in.
    pub group: Option<String>,
    pub arrivals: String,
    /// The animals of those who have come.
    pub animals: Vec<Animal>,
    /// What may be keeping them out.
    pub trouble: Option<String>,
}

/// The chosen group, and the others that it can be changed for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GroupChoice {
    pub chosen: String,
    pub entries: Vec<GroupEntry>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GroupEntry {
    /// `None` stands for visitors.
    pub id: Option<GroupId>,
    pub label: String,
    pub is_current: bool,
}
