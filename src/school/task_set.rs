//! Tasks that a group was given together.

use rusqlite::{Connection, params};
use serde::{Deserialize, Serialize};

use super::database::{rows, run, stored_as_number};
use super::fault::SchoolFault;
use super::ids::{GroupId, PupilId, SetId, TaskId};
use super::time::Timestamp;
use crate::game::Record;
use crate::notation::one_line;
use crate::rules::Color;
use crate::teach::lesson::{Exercise, page};
use crate::teach::skills::{Skill, TaskLevel, TaskProfile};

pub const MOST_TASKS: usize = 40;
const LONGEST_TITLE: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TaskSet {
    pub id: SetId,
    pub kind: SetKind,
    pub title: String,
    pub began: Timestamp,
}

/// The numbers are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SetKind {
    /// Pupils work through it on their tablets.
    Handout = 0,
    /// The questions that the wall put to the room.
    Polls = 1,
    /// Work on paper, which the teacher ticks as a whole.
    Sheet = 2,
    /// One pupil's own tasks at one sitting. It has no column in the tables.
    Tutor = 3,
    /// A handout without hints.
    Test = 4,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct SetTask {
    pub id: TaskId,
    /// The page of the lesson, counted from 1.
    pub page: Option<u32>,
    pub fen: String,
    /// The task, as its tag writes it.
    pub task: String,
    /// The right squares or moves.
    pub answer: String,
    pub has_black_below: bool,
    #[serde(default)]
    pub profile: TaskProfile,
}

impl SetKind {
    const ALL: [SetKind; 5] = [SetKind::Handout, SetKind::Polls, SetKind::Sheet, SetKind::Tutor, SetKind::Test];
}

stored_as_number!(SetKind);

impl TaskSet {
    pub(super) fn store(&self, connection: &Connection, group: GroupId) -> Result<(), SchoolFault> {
        let title: String = one_line(&self.title).chars().take(LONGEST_TITLE).collect();
        run(
            connection,
            "INSERT OR IGNORE INTO task_sets SELECT ?1, id, ?3, ?4, ?5 FROM groups WHERE id = ?2",
            (self.id, group, self.kind, title, self.began),
        )?;
        Ok(())
    }

    pub(super) fn with_id(connection: &Connection, id: SetId) -> Result<Option<TaskSet>, SchoolFault> {
        let query = "SELECT id, kind, title, began FROM task_sets WHERE id = ?";
        Ok(rows(connection, query, [id], TaskSet::of_row)?.pop())
    }

    /// The sets that a group was given, the latest first.
    pub(super) fn of_group(connection: &Connection, group: GroupId) -> Result<Vec<TaskSet>, SchoolFault> {
        let query = "SELECT id, kind, title, began FROM task_sets WHERE group_id = ? ORDER BY began DESC";
        rows(connection, query, [group], TaskSet::of_row)
    }

    fn of_row(row: &rusqlite::Row) -> rusqlite::Result<TaskSet> {
        Ok(TaskSet { id: row.get(0)?, kind: row.get(1)?, title: row.get(2)?, began: row.get(3)? })
    }
}

impl SetTask {
    pub fn of(exercise: &Exercise, page: Option<usize>, bottom: Color) -> SetTask {
        SetTask {
            id: TaskId::of(exercise),
            page: page.and_then(|page| page.try_into().ok()),
            fen: exercise.position().to_string(),
            task: exercise.task().to_string(),
            answer: exercise.answer_text(),
            has_black_below: bottom == Color::Black,
            profile: TaskProfile::of(exercise),
        }
    }

    pub fn of_page(record: &Record, exercise: &Exercise, number: Option<usize>) -> SetTask {
        SetTask {
            profile: TaskProfile::of_page(record, exercise),
            ..SetTask::of(exercise, number, page::bottom(record))
        }
    }

    fn skill_ids(&self) -> String {
        Vec::from_iter(self.profile.skills.iter().map(|skill| skill.id())).join(" ")
    }

    pub(super) fn store(&self, connection: &Connection, set: SetId, place: u8) -> Result<(), SchoolFault> {
        let SetTask { id, page, fen, task, answer, has_black_below, profile } = self;
        run(
            connection,
            "INSERT OR IGNORE INTO set_tasks SELECT id, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10 FROM task_sets WHERE id = ?1",
            params![set, place, id, page, fen, task, answer, has_black_below, self.skill_ids(), profile.level.number()],
        )?;
        Ok(())
    }

    pub(super) fn store_for(
        &self,
        connection: &Connection,
        pupil: PupilId,
        set: SetId,
        place: u8,
    ) -> Result<(), SchoolFault> {
        let SetTask { id, page, fen, task, answer, has_black_below, profile } = self;
        run(
            connection,
            "INSERT OR IGNORE INTO own_tasks SELECT pupils.id, task_sets.id, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11
             FROM pupils, task_sets WHERE pupils.id = ?1 AND task_sets.id = ?2",
            params![
                pupil,
                set,
                place,
                id,
                page,
                fen,
                task,
                answer,
                has_black_below,
                self.skill_ids(),
                profile.level.number()
            ],
        )?;
        Ok(())
    }

    pub(super) fn of_set(connection: &Connection, set: SetId) -> Result<Vec<SetTask>, SchoolFault> {
        let query = "SELECT task_id, page, fen, task, answer, has_black_below, skills, level FROM set_tasks
            WHERE task_set = ? ORDER BY place";
        rows(connection, query, [set], SetTask::of_row)
    }

    /// The tasks that one pupil alone has in a set.
    pub(super) fn of_pupil(connection: &Connection, pupil: PupilId, set: SetId) -> Result<Vec<SetTask>, SchoolFault> {
        let query = "SELECT task_id, page, fen, task, answer, has_black_below, skills, level FROM own_tasks
            WHERE pupil = ? AND task_set = ? ORDER BY place";
        rows(connection, query, (pupil, set), SetTask::of_row)
    }

    fn of_row(row: &rusqlite::Row) -> rusqlite::Result<SetTask> {
        Ok(SetTask {
            id: row.get(0)?,
            page: row.get(1)?,
            fen: row.get(2)?,
            task: row.get(3)?,
            answer: row.get(4)?,
            has_black_below: row.get(5)?,
            profile: TaskProfile {
                skills: row.get_ref(6)?.as_str()?.split(' ').filter_map(Skill::named).collect(),
                level: TaskLevel::nearest(row.get(7)?),
            },
        })
    }
}
