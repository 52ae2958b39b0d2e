//! A class that is in: who has which tablet, and what is handed out. It is stored so that a crash does not end it.

use std::collections::BTreeMap;

use rusqlite::Connection;

use super::animal::Animal;
use super::database::{rows, run};
use super::fault::SchoolFault;
use super::groups::{Group, Pupil};
use super::ids::{ClaimId, GroupId, PupilId, SetId};
use super::time::Timestamp;

/// A class that was cut off longer ago than this has gone home.
const MINUTES_TO_COME_BACK: i64 = 15;

/// All that the room knows of who may come. It holds no name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gathering {
    pub group: GroupId,
    /// Whether each tablet is simply given the next animal.
    pub is_of_visitors: bool,
    pub pupils: Vec<(PupilId, Animal)>,
    /// The codes of those who have a language of their own.
    pub languages: BTreeMap<PupilId, String>,
    pub claims: Vec<SeatClaim>,
}

/// A pupil's one seat. Several pupils may take turns on a tablet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatClaim {
    pub id: ClaimId,
    pub pupil: PupilId,
    /// The tablet's secret.
    pub seat: String,
    pub has_the_turn: bool,
}

/// The tasks that are out on the tablets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LiveHandout {
    pub set: SetId,
    /// Their pages, as PGN.
    pub pages: String,
    /// The name of their lesson, if it is one of the course.
    pub lesson: Option<String>,
}

/// A class that its program did not close.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CutOff {
    pub gathering: Gathering,
    pub code: String,
    pub handout: Option<LiveHandout>,
}

impl Gathering {
    pub fn of_visitors() -> Gathering {
        Gathering {
            group: GroupId::random(),
            is_of_visitors: true,
            pupils: Vec::new(),
            languages: BTreeMap::new(),
            claims: Vec::new(),
        }
    }

    pub(super) fn of_group(connection: &Connection, id: GroupId) -> Result<Gathering, SchoolFault> {
        let group = Group::with_id(connection, id)?;
        let pupils = Pupil::of_group(connection, id)?.into_iter().filter(|pupil| !pupil.is_archived);
        Ok(Gathering {
            group: id,
            is_of_visitors: group.name.is_none(),
            languages: pupils.clone().filter_map(|pupil| Some((pupil.id, pupil.language?))).collect(),
            pupils: pupils.map(|pupil| (pupil.id, pupil.animal)).collect(),
            claims: Vec::new(),
        })
    }
}

pub(super) fn cut_off(connection: &Connection, slot: u32, now: Timestamp) -> Result<Option<CutOff>, SchoolFault> {
    let query = "SELECT group_id, code, alive, handout, handout_pages, handout_lesson FROM gatherings WHERE slot = ?";
    let mut found = rows(connection, query, [slot], |row| {
        let handout = match row.get(3)? {
            Some(set) => Some(LiveHandout { set, pages: row.get(4)?, lesson: row.get(5)? }),
            None => None,
        };
        Ok((row.get(0)?, row.get(1)?, row.get(2)?, handout))
    })?;
    let Some((group, code, alive, handout)) = found.pop() else { return Ok(None) };
    if now.minutes_since(alive).abs() >= MINUTES_TO_COME_BACK {
        return Ok(None);
    }
    let claims = rows(connection, "SELECT id, pupil, seat, has_the_turn FROM claims WHERE slot = ?", [slot], |row| {
        Ok(SeatClaim { id: row.get(0)?, pupil: row.get(1)?, seat: row.get(2)?, has_the_turn: row.get(3)? })
    })?;
    Ok(Some(CutOff { gathering: Gathering { claims, ..Gathering::of_group(connection, group)? }, code, handout }))
}

pub(super) fn store_claims(connection: &Connection, slot: u32, claims: &[SeatClaim]) -> Result<(), SchoolFault> {
    run(connection, "DELETE FROM claims WHERE slot = ?", [slot])?;
    for SeatClaim { id, pupil, seat, has_the_turn } in claims {
        run(
            connection,
            "INSERT OR IGNORE INTO claims SELECT slot, pupils.id, ?3, ?4, ?5 FROM gatherings, pupils
             WHERE slot = ?1 AND pupils.id = ?2",
            (slot, pupil, id, seat, has_the_turn),
        )?;
    }
    Ok(())
}

/// Ends this slot's class. Visitors who have left nothing behind are forgotten.
pub(super) fn disperse(connection: &Connection, slot: u32) -> Result<(), SchoolFault> {
    let query = "SELECT id FROM groups JOIN gatherings ON group_id = id WHERE slot = ? AND name IS NULL";
    let visitors: Vec<GroupId> = rows(connection, query, [slot], |row| row.get(0))?;
    run(connection, "DELETE FROM gatherings WHERE slot = ?", [slot])?;
    for group in visitors {
        run(
            connection,
            "DELETE FROM pupils WHERE group_id = ? AND name IS NULL
             AND NOT EXISTS (SELECT * FROM facts WHERE pupil = pupils.id)
             AND NOT EXISTS (SELECT * FROM games WHERE white = pupils.id OR black = pupils.id)",
            [group],
        )?;
        run(
            connection,
            "DELETE FROM groups WHERE id = ?1 AND NOT EXISTS (SELECT * FROM pupils WHERE group_id = ?1)",
            [group],
        )?;
    }
    Ok(())
}
