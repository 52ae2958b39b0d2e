//! All that one pupil did, task by task.

use rusqlite::Connection;

use super::effort::Effort;
use super::fact::SlipKind;
use super::fault::SchoolFault;
use super::ids::{PupilId, SetId};
use super::time::Timestamp;

/// One pupil at one task.
#[derive(Clone, Copy, Default)]
pub struct Encounter {
    pub effort: Effort,
    pub last: Timestamp,
    pub has_slip: [bool; SlipKind::ALL.len()],
}

/// A pupil's sets, each with its tasks in their places.
pub fn encounters(connection: &Connection, pupil: PupilId) -> Result<Vec<(SetId, Vec<Encounter>)>, SchoolFault> {
    let query = "SELECT task_set, at, place, kind, times, slip FROM facts WHERE pupil = ? ORDER BY task_set, at";
    let mut statement = connection.prepare_cached(query)?;
    let mut facts = statement.query([pupil])?;
    let mut work: Vec<(SetId, Vec<Encounter>)> = Vec::new();
    while let Some(fact) = facts.next()? {
        let set: SetId = fact.get(0)?;
        if work.last().is_none_or(|(last, _)| *last != set) {
            work.push((set, Vec::new()));
        }
        let last = work.len() - 1;
        let tasks = &mut work[last].1;
        let place = usize::from(fact.get::<_, u8>(2)?);
        if tasks.len() <= place {
            tasks.resize(place + 1, Encounter::default());
        }
        let encounter = &mut tasks[place];
        encounter.last = fact.get(1)?;
        encounter.effort.add(fact.get(3)?, fact.get(4)?);
        if let Some(slip) = fact.get::<_, Option<SlipKind>>(5)? {
            encounter.has_slip[slip as usize] = true;
        }
    }
    Ok(work)
}
