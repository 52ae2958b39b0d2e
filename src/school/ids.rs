//! The ids. They come by chance or from what they name, and never from a counter, so two running copies and two
//! computers need not agree on them.

use rusqlite::types::{FromSql, FromSqlResult, ToSql, ToSqlOutput, ValueRef};
use serde::{Deserialize, Serialize};

use crate::teach::lesson::Exercise;

/// As many bits as every reader of JSON keeps exactly.
const BITS: u32 = 53;

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub i64);

        impl ToSql for $name {
            fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
                self.0.to_sql()
            }
        }

        impl FromSql for $name {
            fn column_result(value: ValueRef) -> FromSqlResult<$name> {
                value.as_i64().map($name)
            }
        }
    )*};
}

ids! {
    GroupId;
    PupilId;
    SetId;
    TournamentId;
    RoundId;
    GameId;
    /// It comes from what the task asks, and never from its page, title or language.
    TaskId;
    /// One tablet's time as one pupil. It marks the work that must move if that was the wrong pupil.
    ClaimId;
}

fn by_chance() -> i64 {
    rand::random_range(0..1 << BITS)
}

/// The same number for the same text, in every version and on every computer.
pub(super) fn of_text(text: &str) -> i64 {
    let digits = glib::compute_checksum_for_data(glib::ChecksumType::Sha256, text.as_bytes()).unwrap_or_default();
    let first = digits.get(..15).and_then(|first| i64::from_str_radix(first, 16).ok());
    first.unwrap_or_default() % (1 << BITS)
}

macro_rules! random_ids {
    ($($name:ident),*) => {$(
        impl $name {
            pub fn random() -> $name {
                $name(by_chance())
            }
        }
    )*};
}

random_ids!(GroupId, PupilId, SetId, TournamentId, RoundId, GameId);

impl ClaimId {
    /// It is short, since every fact holds one, and it need only differ from the same pupil's others.
    pub fn random() -> ClaimId {
        ClaimId(rand::random::<i32>().into())
    }
}

impl TaskId {
    pub fn of(exercise: &Exercise) -> TaskId {
        let fen = exercise.position().to_string();
        let without_counters: Vec<&str> = fen.split(' ').take(4).collect();
        TaskId(of_text(&format!("{}; {}; {}", without_counters.join(" "), exercise.task(), exercise.answer_text())))
    }
}
