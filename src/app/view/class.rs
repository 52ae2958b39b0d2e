//! What the wall and the class window show of a class.

use crate::store::Standing;

#[derive(Clone, Debug, PartialEq)]
pub struct ClassView {
    pub count: Option<Count>,
    pub invitation: Option<Invitation>,
    /// The register, which only the teacher's own window shows.
    pub register: Option<RegisterView>,
}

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
    pub addresses: Vec<String>,
    pub code: String,
    pub arrivals: String,
    /// What may be keeping them out.
    pub trouble: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RegisterView {
    /// What can be looked at, and which of it is.
    pub choices: Vec<String>,
    pub chosen: usize,
    /// The page of each task.
    pub pages: Vec<usize>,
    pub rows: Vec<RegisterRow>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RegisterRow {
    pub number: u32,
    pub name: String,
    pub presence: Presence,
    pub standings: Vec<Standing>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    Here,
    /// The tablet is asleep, or has lost the network.
    Away,
    /// Only their results are left.
    Gone,
}
