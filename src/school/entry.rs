//! What happens in a lesson. An entry cannot be refused: if the disk fails, it waits.

use rusqlite::Connection;

use super::animal::Animal;
use super::club::{ClubChange, stored};
use super::course_place::{CoursePlace, PlaceChange};
use super::database::run;
use super::fact::{ClaimedFact, FactKind, StoredFact, facts_of};
use super::fault::SchoolFault;
use super::gathering::{self, LiveHandout, SeatClaim};
use super::ids::{ClaimId, GroupId, PupilId, SetId};
use super::task_set::{SetKind, SetTask, TaskSet};
use super::time::Timestamp;

#[derive(Clone, Debug, PartialEq)]
pub enum Entry {
    /// A class of visitors begins.
    Visitors(GroupId),
    Visitor(GroupId, PupilId, Animal),
    /// The pupil is here today, by the teacher's word or by a tablet's claim.
    Present(PupilId, Option<ClaimId>),
    Absent(PupilId),
    Set {
        group: GroupId,
        id: SetId,
        kind: SetKind,
        title: String,
    },
    Task(SetId, u8, SetTask),
    /// A task that this pupil alone has.
    OwnTask(PupilId, SetId, u8, SetTask),
    Did(PupilId, SetId, ClaimedFact),
    /// The pupil's vote or tick at this place is taken back.
    Withdrawn(PupilId, SetId, u8),
    /// All that was done under a claim was another pupil's work, or nobody's.
    Mistaken {
        claim: ClaimId,
        claimed: PupilId,
        really: Option<PupilId>,
    },
    Place(GroupId, PlaceChange),
    Club(ClubChange),
    /// The class is let in, with this code.
    Gathered(GroupId, String),
    Seated(Vec<SeatClaim>),
    HandedOut(Option<LiveHandout>),
    StillIn,
    Dispersed,
}

impl Entry {
    /// Whether it is something that a pupil or the teacher did, and would miss.
    pub fn is_work(&self) -> bool {
        match self {
            Entry::Did(_, _, done) => done.fact.kind != FactKind::Opened,
            Entry::Present(_, claim) => claim.is_none(),
            Entry::Absent(_) | Entry::Withdrawn(..) | Entry::Mistaken { .. } | Entry::Place(..) | Entry::Club(_) => {
                true
            }
            Entry::Visitors(_)
            | Entry::Visitor(..)
            | Entry::Set { .. }
            | Entry::Task(..)
            | Entry::OwnTask(..)
            | Entry::Gathered(..)
            | Entry::Seated(_)
            | Entry::HandedOut(_)
            | Entry::StillIn
            | Entry::Dispersed => false,
        }
    }

    /// Writes it as of the time at which it happened. `slot` is this running copy's place among the gatherings.
    pub(super) fn write(&self, connection: &Connection, slot: u32, at: Timestamp) -> Result<(), SchoolFault> {
        match self {
            Entry::Visitors(group) => {
                run(connection, "INSERT OR IGNORE INTO groups (id, since) VALUES (?, ?)", (group, at))?;
            }
            Entry::Visitor(group, pupil, animal) => {
                let sql =
                    "INSERT OR IGNORE INTO pupils (id, group_id, animal) SELECT ?2, id, ?3 FROM groups WHERE id = ?1";
                run(connection, sql, (group, pupil, animal))?;
            }
            Entry::Present(pupil, claim) => {
                let sql =
                    "INSERT OR IGNORE INTO presence (pupil, day, claim) SELECT id, ?2, ?3 FROM pupils WHERE id = ?1";
                run(connection, sql, (pupil, at.day(), claim))?;
            }
            Entry::Absent(pupil) => {
                run(connection, "DELETE FROM presence WHERE pupil = ? AND day = ?", (pupil, at.day()))?;
            }
            Entry::Set { group, id, kind, title } => {
                TaskSet { id: *id, kind: *kind, title: title.clone(), began: at }.store(connection, *group)?;
            }
            Entry::Task(set, place, task) => task.store(connection, *set, *place)?,
            Entry::OwnTask(pupil, set, place, task) => task.store_for(connection, *pupil, *set, *place)?,
            Entry::Club(change) => stored::write_change(connection, change)?,
            Entry::Did(pupil, set, ClaimedFact { claim, fact }) => {
                if fact.kind.can_be_changed() {
                    withdraw(connection, *pupil, *set, fact.place)?;
                }
                fact.append(connection, (*pupil, *set), *claim, at)?;
            }
            Entry::Withdrawn(pupil, set, place) => withdraw(connection, *pupil, *set, *place)?,
            Entry::Mistaken { claim, claimed, really } => move_work(connection, *claim, *claimed, *really)?,
            Entry::Place(group, change) => {
                if let Some(mut place) = CoursePlace::of_group(connection, *group)? {
                    place.change(change);
                    place.store(connection, *group)?;
                }
            }
            Entry::Gathered(group, code) => {
                run(connection, "DELETE FROM gatherings WHERE slot = ? AND group_id = ?", (slot, group))?;
                gathering::disperse(connection, slot)?;
                let sql = "INSERT INTO gatherings (slot, group_id, code, alive) SELECT ?1, id, ?3, ?4 FROM groups WHERE id = ?2";
                run(connection, sql, (slot, group, code, at))?;
            }
            Entry::Seated(claims) => gathering::store_claims(connection, slot, claims)?,
            Entry::HandedOut(handout) => {
                let handout = handout.as_ref();
                let columns =
                    (handout.map(|it| it.set), handout.map(|it| &it.pages), handout.map(|it| &it.lesson), slot);
                let sql = "UPDATE gatherings SET handout = ?, handout_pages = ?, handout_lesson = ? WHERE slot = ?";
                run(connection, sql, columns)?;
            }
            Entry::StillIn => {
                run(connection, "UPDATE gatherings SET alive = ? WHERE slot = ?", (at, slot))?;
            }
            Entry::Dispersed => gathering::disperse(connection, slot)?,
        }
        Ok(())
    }
}

fn withdraw(connection: &Connection, pupil: PupilId, set: SetId, place: u8) -> Result<(), SchoolFault> {
    let sql = "DELETE FROM facts WHERE pupil = ? AND task_set = ? AND place = ? AND kind >= ?";
    run(connection, sql, (pupil, set, place, FactKind::Voted))?;
    Ok(())
}

fn move_work(
    connection: &Connection,
    claim: ClaimId,
    claimed: PupilId,
    really: Option<PupilId>,
) -> Result<(), SchoolFault> {
    let work = facts_of(connection, claimed, None)?.into_iter().filter(|stored| stored.claim == Some(claim));
    run(connection, "DELETE FROM facts WHERE pupil = ? AND claim = ?", (claimed, claim))?;
    run(connection, "DELETE FROM presence WHERE pupil = ? AND claim = ?", (claimed, claim))?;
    stored::move_games(connection, claim, claimed, really)?;
    if let Some(pupil) = really {
        for StoredFact { set, at, fact, .. } in work {
            fact.append(connection, (pupil, set), Some(claim), at)?;
        }
    }
    Ok(())
}
