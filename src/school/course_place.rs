//! How far a group has come in the course.

use rusqlite::Connection;
use serde::{Deserialize, Serialize};

use super::database::{rows, run};
use super::fault::SchoolFault;
use super::ids::GroupId;
use crate::store::{Bookmark, Settings};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct CoursePlace {
    /// The names of the lessons that have been taught, the latest last.
    pub taught: Vec<String>,
    /// Where lessons stopped, the latest first, each with its name for a path.
    pub stops: Vec<Bookmark>,
}

/// It is made to the place as it is stored, which another running copy may have changed too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlaceChange {
    Taught(String),
    NotTaught(String),
    Stopped(Bookmark),
}

impl CoursePlace {
    /// The place of a teacher who has chosen no group.
    pub fn in_settings(settings: &Settings) -> CoursePlace {
        CoursePlace { taught: settings.taught.clone(), stops: settings.course.clone() }
    }

    pub fn put_into(self, settings: &mut Settings) {
        settings.taught = self.taught;
        settings.course = self.stops;
    }

    pub fn change(&mut self, change: &PlaceChange) {
        match change {
            PlaceChange::Taught(lesson) => {
                self.taught.retain(|other| other != lesson);
                self.taught.push(lesson.clone());
            }
            PlaceChange::NotTaught(lesson) => self.taught.retain(|other| other != lesson),
            PlaceChange::Stopped(stop) => {
                self.stops.retain(|other| other.path != stop.path);
                self.stops.insert(0, stop.clone());
            }
        }
    }

    /// `None` if there is no such group.
    pub(super) fn of_group(connection: &Connection, group: GroupId) -> Result<Option<CoursePlace>, SchoolFault> {
        let stored: Vec<String> =
            rows(connection, "SELECT course FROM groups WHERE id = ?", [group], |row| row.get(0))?;
        let read = stored.first().map(|json| serde_json::from_str(json)).transpose();
        read.map_err(|error| SchoolFault::Damaged(std::path::PathBuf::new(), error.to_string()))
    }

    pub(super) fn store(&self, connection: &Connection, group: GroupId) -> Result<(), SchoolFault> {
        let json = serde_json::to_string(self).map_err(std::io::Error::other)?;
        run(connection, "UPDATE groups SET course = ? WHERE id = ?", (json, group))?;
        Ok(())
    }
}
