//! One thing that one pupil did at one task.

use rusqlite::{Connection, params};
use serde::{Deserialize, Serialize};

use super::database::{rows, run, stored_as_number};
use super::fault::SchoolFault;
use super::ids::{self, ClaimId, PupilId, SetId};
use super::time::Timestamp;
use crate::rules::{Move, Position, Role, Square, SquareSet};
use crate::teach::judge::{ClaimKind, Finding, Verdict};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fact {
    /// The task's place in its set, counted from 0.
    pub place: u8,
    pub kind: FactKind,
    /// It is 1, but in version 1 results, which kept only counts.
    #[serde(default = "once", skip_serializing_if = "is_once")]
    pub times: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub slip: Option<SlipKind>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub glimpse: Option<Glimpse>,
}

/// A fact, with the tablet's claim under which it was done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClaimedFact {
    pub claim: Option<ClaimId>,
    pub fact: Fact,
}

/// The numbers are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FactKind {
    /// The task came onto the pupil's tablet.
    Opened = 0,
    /// The last right move or square.
    Solved = 1,
    /// A right move or square, after which the task goes on.
    Right = 2,
    /// A move that is as good as the answer.
    Fine = 3,
    Slip = 4,
    Hint = 5,
    Skipped = 6,
    /// An answer to the wall's question that the judge has not seen.
    Voted = 7,
    VotedRight = 8,
    VotedWrong = 9,
    /// The teacher's tick for a sheet.
    DidWell = 10,
    DidWithHelp = 11,
    FoundHard = 12,
}

/// What went wrong, as a teacher would group it. The numbers are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SlipKind {
    Illegal = 0,
    WrongSquare = 1,
    MissedSquare = 2,
    /// The move does not do what was asked, as can be seen at once.
    OffTask = 3,
    /// A check that is no mate, or a mate that can be stopped.
    NoMate = 4,
    Stalemate = 5,
    LosesMaterial = 6,
    AllowsMate = 7,
    MissesGain = 8,
    SpoilsResult = 9,
    LongWay = 10,
}

/// A board as a pupil had it before them, and their answer. After a right move it is the board that followed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Glimpse {
    pub fen: String,
    /// The squares of the stars that were left.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub stars: String,
    /// A move, as "e7e8q", or squares, as "b3 c2".
    pub answer: String,
    /// What the pupil was told of a mistake, in the language of that day.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub reason: String,
}

fn once() -> u32 {
    1
}

fn is_once(times: &u32) -> bool {
    *times == 1
}

impl Fact {
    pub fn new(place: u8, kind: FactKind) -> Fact {
        Fact { place, kind, times: 1, slip: None, glimpse: None }
    }

    pub fn showing(self, glimpse: Glimpse) -> Fact {
        Fact { glimpse: Some(glimpse), ..self }
    }

    /// Stores it after the pupil's other facts of that set, even if the clock has been put back. Nothing is stored of a
    /// pupil or a set that has been erased meanwhile.
    pub(super) fn append(
        &self,
        connection: &Connection,
        (pupil, set): (PupilId, SetId),
        claim: Option<ClaimId>,
        now: Timestamp,
    ) -> Result<(), SchoolFault> {
        let query = "SELECT max(at) FROM facts WHERE pupil = ? AND task_set = ?";
        let last: Option<Timestamp> = connection.prepare_cached(query)?.query_row((pupil, set), |row| row.get(0))?;
        self.insert(connection, (pupil, set), claim, last.map_or(now, |last| now.max(last.plus_milliseconds(1))))
    }

    /// Stores it at exactly this time, unless it is there already.
    pub(super) fn insert(
        &self,
        connection: &Connection,
        (pupil, set): (PupilId, SetId),
        claim: Option<ClaimId>,
        at: Timestamp,
    ) -> Result<(), SchoolFault> {
        let glimpse = self.glimpse.as_ref().map(|glimpse| glimpse.store(connection)).transpose()?;
        run(
            connection,
            "INSERT OR IGNORE INTO facts (pupil, task_set, at, place, kind, times, slip, glimpse, claim)
             SELECT pupils.id, task_sets.id, ?3, ?4, ?5, ?6, ?7, ?8, ?9 FROM pupils, task_sets
             WHERE pupils.id = ?1 AND task_sets.id = ?2",
            params![pupil, set, at, self.place, self.kind, self.times, self.slip, glimpse, claim],
        )?;
        Ok(())
    }
}

/// A fact as the file has it.
pub(super) struct StoredFact {
    pub set: SetId,
    pub at: Timestamp,
    pub claim: Option<ClaimId>,
    pub fact: Fact,
}

/// A pupil's facts, by set and then by time. Without a set, it gives those of all.
pub(super) fn facts_of(
    connection: &Connection,
    pupil: PupilId,
    set: Option<SetId>,
) -> Result<Vec<StoredFact>, SchoolFault> {
    let query = "SELECT task_set, at, claim, place, kind, times, slip, fen, stars, answer, reason
                 FROM facts LEFT JOIN glimpses ON glimpses.id = glimpse
                 WHERE pupil = ? AND task_set BETWEEN ? AND ? ORDER BY task_set, at";
    let first = set.unwrap_or(SetId(i64::MIN));
    let last = set.unwrap_or(SetId(i64::MAX));
    rows(connection, query, (pupil, first, last), |row| {
        let glimpse = match row.get(7)? {
            Some(fen) => Some(Glimpse { fen, stars: row.get(8)?, answer: row.get(9)?, reason: row.get(10)? }),
            None => None,
        };
        let fact = Fact { place: row.get(3)?, kind: row.get(4)?, times: row.get(5)?, slip: row.get(6)?, glimpse };
        Ok(StoredFact { set: row.get(0)?, at: row.get(1)?, claim: row.get(2)?, fact })
    })
}

impl FactKind {
    const ALL: [FactKind; 13] = [
        FactKind::Opened,
        FactKind::Solved,
        FactKind::Right,
        FactKind::Fine,
        FactKind::Slip,
        FactKind::Hint,
        FactKind::Skipped,
        FactKind::Voted,
        FactKind::VotedRight,
        FactKind::VotedWrong,
        FactKind::DidWell,
        FactKind::DidWithHelp,
        FactKind::FoundHard,
    ];

    /// Whether it is a vote or a tick, of which only the last one counts.
    pub fn can_be_changed(self) -> bool {
        self as i64 >= FactKind::Voted as i64
    }
}

stored_as_number!(FactKind);

impl SlipKind {
    pub const ALL: [SlipKind; 11] = [
        SlipKind::Illegal,
        SlipKind::WrongSquare,
        SlipKind::MissedSquare,
        SlipKind::OffTask,
        SlipKind::NoMate,
        SlipKind::Stalemate,
        SlipKind::LosesMaterial,
        SlipKind::AllowsMate,
        SlipKind::MissesGain,
        SlipKind::SpoilsResult,
        SlipKind::LongWay,
    ];

    /// The kind of a wrong square. One that a piece cannot go to is a slip in the rules.
    pub fn of_square(verdict: &Verdict) -> SlipKind {
        if let Finding::Unplayable(_) = verdict.finding { SlipKind::Illegal } else { SlipKind::WrongSquare }
    }

    /// The kind of a wrong move. It is `None` where the judge has claimed nothing.
    pub fn of(verdict: &Verdict) -> Option<SlipKind> {
        match (verdict.finding, verdict.claim()?) {
            (Finding::Unplayable(_), _) => Some(SlipKind::Illegal),
            (Finding::Stalemate, _) => Some(SlipKind::Stalemate),
            (Finding::LongerRoute { .. }, _) => Some(SlipKind::LongWay),
            (Finding::CheckAnswered(_), _) | (_, ClaimKind::Defended) => Some(SlipKind::NoMate),
            (Finding::Guarded { .. }, _) | (_, ClaimKind::Loses) => Some(SlipKind::LosesMaterial),
            (_, ClaimKind::OffTask | ClaimKind::Rule) => Some(SlipKind::OffTask),
            (_, ClaimKind::Mated) => Some(SlipKind::AllowsMate),
            (_, ClaimKind::GainsLess | ClaimKind::GainsNothing) => Some(SlipKind::MissesGain),
            (_, ClaimKind::Result) => Some(SlipKind::SpoilsResult),
            (_, ClaimKind::AsGood | ClaimKind::Unexplained) => None,
        }
    }
}

stored_as_number!(SlipKind);

impl Glimpse {
    pub fn of_move(position: &Position, stars: SquareSet, mv: Move) -> Glimpse {
        let stars = stars.names().join(" ");
        Glimpse { fen: position.to_string(), stars, answer: mv.to_string(), reason: String::new() }
    }

    pub fn of_squares(position: &Position, squares: SquareSet) -> Glimpse {
        let answer = squares.names().join(" ");
        Glimpse { fen: position.to_string(), stars: String::new(), answer, reason: String::new() }
    }

    pub fn because(self, reason: String) -> Glimpse {
        Glimpse { reason, ..self }
    }

    /// The answer, if it is a move.
    pub fn tried_move(&self) -> Option<Move> {
        let from = self.answer.get(..2)?.parse().ok()?;
        let to = self.answer.get(2..4)?.parse().ok()?;
        Some(Move { from, to, promotion: self.answer.chars().nth(4).and_then(Role::from_letter) })
    }

    /// The answer's squares. A move has none.
    pub fn picked(&self) -> SquareSet {
        squares_in(&self.answer)
    }

    fn store(&self, connection: &Connection) -> Result<i64, SchoolFault> {
        let Glimpse { fen, stars, answer, reason } = self;
        let id = ids::of_text(&format!("{fen}; {stars}; {answer}; {reason}"));
        run(connection, "INSERT OR IGNORE INTO glimpses VALUES (?, ?, ?, ?, ?)", (id, fen, stars, answer, reason))?;
        Ok(id)
    }
}

/// The squares in a list such as "b3 c2".
pub(super) fn squares_in(list: &str) -> SquareSet {
    list.split(' ').filter_map(|name| name.parse::<Square>().ok()).collect()
}
