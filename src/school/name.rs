//! The name of a pupil or a group.

use std::fmt;

use rusqlite::types::{FromSql, FromSqlResult, ToSql, ToSqlOutput, ValueRef};
use serde::{Deserialize, Serialize};

use crate::notation::one_line;

pub const LONGEST_NAME: usize = 80;

/// One line of text, with its accents composed so that the same name is always the same bytes.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameFault {
    Empty,
    TooLong,
}

impl Name {
    pub fn new(text: &str) -> Result<Name, NameFault> {
        let line = one_line(text);
        let name = glib::normalize(line, glib::NormalizeMode::DefaultCompose);
        match name.chars().count() {
            0 => Err(NameFault::Empty),
            1..=LONGEST_NAME => Ok(Name(name.into())),
            _ => Err(NameFault::TooLong),
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether two names differ in capitals at most.
    pub fn is_like(&self, other: &Name) -> bool {
        glib::casefold(&self.0) == glib::casefold(&other.0)
    }
}

impl TryFrom<String> for Name {
    type Error = NameFault;

    fn try_from(text: String) -> Result<Name, NameFault> {
        Name::new(&text)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

/// For the reader of JSON, which tells where it met the name.
impl fmt::Display for NameFault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "a name has 1 to {LONGEST_NAME} letters")
    }
}

impl ToSql for Name {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        self.0.to_sql()
    }
}

impl FromSql for Name {
    fn column_result(value: ValueRef) -> FromSqlResult<Name> {
        String::column_result(value).map(Name)
    }
}
