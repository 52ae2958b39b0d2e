//! The animal that stands for a pupil, on the wall and on tablets.

use rusqlite::types::{FromSql, FromSqlResult, ToSql, ToSqlOutput, ValueRef};
use serde::{Deserialize, Serialize};

/// Its number is stored, so the order of the kinds stays. Once every kind is taken, the next is "Fox 2".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Animal(pub u32);

impl Animal {
    pub const KINDS: u32 = 36;

    /// One of each kind.
    pub fn all() -> impl Iterator<Item = Animal> {
        (0..Animal::KINDS).map(Animal)
    }

    /// The first animal that looks like this one.
    pub fn kind(self) -> Animal {
        Animal(self.0 % Animal::KINDS)
    }

    /// How many animals of its kind come before it.
    pub fn namesakes(self) -> u32 {
        self.0 / Animal::KINDS
    }

    pub fn first_free(taken: &[Animal]) -> Animal {
        (0..).map(Animal).find(|animal| !taken.contains(animal)).unwrap_or(Animal(0))
    }
}

impl ToSql for Animal {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        self.0.to_sql()
    }
}

impl FromSql for Animal {
    fn column_result(value: ValueRef) -> FromSqlResult<Animal> {
        u32::column_result(value).map(Animal)
    }
}
