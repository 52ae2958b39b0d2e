//! The time of day and the date, which go on while the computer sleeps.

use glib::DateTime;
use rusqlite::types::{FromSql, FromSqlResult, ToSql, ToSqlOutput, ValueRef};
use serde::{Deserialize, Serialize};

/// The start of the year 9999.
const LATEST: i64 = 253_370_764_800_000;

/// Milliseconds since the start of 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "i64")]
pub struct Timestamp(i64);

/// A date where the computer is, such as "2026-03-09".
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Day(String);

impl Timestamp {
    pub fn now() -> Timestamp {
        Timestamp(glib::real_time() / 1000)
    }

    /// Reads a local time such as "2026-03-09 14:05".
    pub fn of_local(text: &str) -> Option<Timestamp> {
        let time = DateTime::from_iso8601(&format!("{text}:00"), Some(&glib::TimeZone::local())).ok()?;
        Timestamp::try_from(time.to_unix() * 1000).ok()
    }

    pub fn plus_milliseconds(self, milliseconds: i64) -> Timestamp {
        Timestamp(self.0 + milliseconds)
    }

    pub fn plus_minutes(self, minutes: i64) -> Timestamp {
        self.plus_milliseconds(minutes * 60_000)
    }

    /// How long it is until a later time.
    pub fn until(self, later: Timestamp) -> std::time::Duration {
        std::time::Duration::from_millis((later.0 - self.0).try_into().unwrap_or(0))
    }

    pub fn minutes_since(self, earlier: Timestamp) -> i64 {
        (self.0 - earlier.0) / 60_000
    }

    pub fn days_since(self, earlier: Timestamp) -> i64 {
        self.minutes_since(earlier) / (24 * 60)
    }

    /// The local time, in a format of `strftime`.
    pub fn written(self, format: &str) -> String {
        DateTime::from_unix_local(self.0 / 1000).and_then(|time| time.format(format)).unwrap_or_default().into()
    }

    pub fn day(self) -> Day {
        Day(self.written("%Y-%m-%d"))
    }

    pub fn start_of_day(self) -> Timestamp {
        Timestamp::of_local(&self.written("%Y-%m-%d 00:00")).unwrap_or(self)
    }
}

impl Day {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<i64> for Timestamp {
    type Error = &'static str;

    fn try_from(milliseconds: i64) -> Result<Timestamp, &'static str> {
        if (0..LATEST).contains(&milliseconds) { Ok(Timestamp(milliseconds)) } else { Err("a time is out of range") }
    }
}

impl TryFrom<String> for Day {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Day, &'static str> {
        Timestamp::of_local(&format!("{text} 12:00")).map(Timestamp::day).ok_or("a day is written as 2026-03-09")
    }
}

impl ToSql for Timestamp {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        self.0.to_sql()
    }
}

impl FromSql for Timestamp {
    fn column_result(value: ValueRef) -> FromSqlResult<Timestamp> {
        Ok(Timestamp(value.as_i64()?.clamp(0, LATEST)))
    }
}

impl ToSql for Day {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        self.0.to_sql()
    }
}

impl FromSql for Day {
    fn column_result(value: ValueRef) -> FromSqlResult<Day> {
        String::column_result(value).map(Day)
    }
}
