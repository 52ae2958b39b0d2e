//! How a group did at one set of tasks.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use rusqlite::Connection;

use super::effort::{Effort, TaskEnd};
use super::fact::{ClaimedFact, Fact, FactKind, Glimpse, facts_of, squares_in};
use super::fault::SchoolFault;
use super::groups::Pupil;
use super::ids::{GroupId, PupilId, SetId, TaskId};
use super::task_set::{SetKind, SetTask, TaskSet};
use crate::rules::{Color, Drawing, Ink, Position, Square, SquareSet};
use crate::teach::lesson::Task;

#[derive(Clone, Debug, PartialEq)]
pub struct SetResults {
    pub set: TaskSet,
    /// The tasks that everyone had. Where each had their own, there are none.
    pub tasks: Vec<SetTask>,
    pub own_tasks: BTreeMap<PupilId, Vec<SetTask>>,
    /// What each pupil did, in its order. Whoever did nothing is not in it.
    pub facts: BTreeMap<PupilId, Vec<ClaimedFact>>,
    pub mistake: Option<CommonMistake>,
}

/// The one mistake that the most pupils made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CommonMistake {
    pub place: u8,
    pub kind: MistakeKind,
    /// Its answer is the one move or square.
    pub glimpse: Glimpse,
    pub pupils: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum MistakeKind {
    Chose,
    Missed,
}

/// A task as a pupil last saw it, for the wall.
#[derive(Clone, Debug, PartialEq)]
pub struct PupilsBoard {
    pub position: Position,
    pub bottom: Color,
    pub stars: SquareSet,
    /// The squares that they have found in green, and their last wrong try in red.
    pub drawings: Vec<Drawing>,
    /// The task as it was set, and its board then.
    pub task: Option<(Task, Position)>,
}

impl SetResults {
    pub(super) fn of(connection: &Connection, group: GroupId, id: SetId) -> Result<SetResults, SchoolFault> {
        let set = TaskSet::with_id(connection, id)?.ok_or(SchoolFault::Gone)?;
        let mut facts = BTreeMap::new();
        let mut own_tasks = BTreeMap::new();
        for pupil in Pupil::of_group(connection, group)? {
            let own = SetTask::of_pupil(connection, pupil.id, id)?;
            if !own.is_empty() {
                own_tasks.insert(pupil.id, own);
            }
            let stored = facts_of(connection, pupil.id, Some(id))?;
            if !stored.is_empty() {
                facts.insert(
                    pupil.id,
                    stored.into_iter().map(|it| ClaimedFact { claim: it.claim, fact: it.fact }).collect(),
                );
            }
        }
        let mut results = SetResults { set, tasks: SetTask::of_set(connection, id)?, own_tasks, facts, mistake: None };
        results.mistake = results.commonest_mistake();
        Ok(results)
    }

    pub(super) fn of_last_handout(
        connection: &Connection,
        group: GroupId,
        tasks: &[TaskId],
    ) -> Result<Option<SetResults>, SchoolFault> {
        for set in TaskSet::of_group(connection, group)?.iter().filter(|set| set.kind == SetKind::Handout) {
            if SetTask::of_set(connection, set.id)?.iter().map(|task| &task.id).eq(tasks) {
                return SetResults::of(connection, group, set.id).map(Some);
            }
        }
        Ok(None)
    }

    fn facts_of(&self, pupil: PupilId) -> impl Iterator<Item = &Fact> {
        self.facts.get(&pupil).into_iter().flatten().map(|done| &done.fact)
    }

    fn tasks_of(&self, pupil: PupilId) -> &[SetTask] {
        self.own_tasks.get(&pupil).unwrap_or(&self.tasks)
    }

    /// One task for each column of a table: those of whoever has the most.
    pub fn columns(&self) -> &[SetTask] {
        self.own_tasks.values().max_by_key(|tasks| tasks.len()).unwrap_or(&self.tasks)
    }

    /// A pupil's effort at each task. A sheet is one task.
    pub fn efforts(&self, pupil: PupilId) -> Vec<Effort> {
        let tasks = if self.set.kind == SetKind::Sheet { 1 } else { self.columns().len() };
        Effort::at_each(tasks, self.facts_of(pupil))
    }

    /// Whether anybody has done more than look.
    pub fn has_work(&self) -> bool {
        self.facts.values().flatten().any(|done| done.fact.kind != FactKind::Opened)
    }

    /// Whether all who took part have solved everything.
    pub fn is_finished(&self) -> bool {
        self.facts.keys().all(|&pupil| self.efforts(pupil).iter().all(|effort| effort.end == TaskEnd::Solved))
    }

    fn commonest_mistake(&self) -> Option<CommonMistake> {
        let mut mistakes: BTreeMap<_, (Glimpse, BTreeSet<PupilId>)> = BTreeMap::new();
        for &pupil in self.facts.keys() {
            for fact in self.facts_of(pupil) {
                for (kind, glimpse) in self.mistakes_in(fact) {
                    let key = (fact.place, kind, glimpse.fen.clone(), glimpse.answer.clone());
                    let (known, pupils) = mistakes.entry(key).or_insert_with(|| (glimpse.clone(), BTreeSet::new()));
                    if known.reason.is_empty() {
                        known.reason = glimpse.reason;
                    }
                    pupils.insert(pupil);
                }
            }
        }
        let ((place, kind, ..), (glimpse, pupils)) =
            mistakes.into_iter().min_by_key(|(_, (_, it))| Reverse(it.len()))?;
        Some(CommonMistake { place, kind, glimpse, pupils: pupils.len() })
    }

    /// A vote for squares may hold several mistakes. Its reason is about the first square that is wrong.
    fn mistakes_in(&self, fact: &Fact) -> Vec<(MistakeKind, Glimpse)> {
        let (Some(glimpse), Some(task)) = (&fact.glimpse, self.tasks.get(usize::from(fact.place))) else {
            return Vec::new();
        };
        match fact.kind {
            FactKind::VotedWrong if glimpse.tried_move().is_none() => {
                let right = squares_in(&task.answer);
                let wrong = glimpse.picked() - right;
                let about = |square: Square| {
                    let reason = if wrong.first() == Some(square) { glimpse.reason.clone() } else { String::new() };
                    Glimpse { answer: square.to_string(), reason, ..glimpse.clone() }
                };
                let missed = (right - glimpse.picked()).iter().map(|square| (MistakeKind::Missed, about(square)));
                wrong.iter().map(|square| (MistakeKind::Chose, about(square))).chain(missed).collect()
            }
            FactKind::Slip | FactKind::VotedWrong => vec![(MistakeKind::Chose, glimpse.clone())],
            _ => Vec::new(),
        }
    }

    /// Where a pupil stands in a task. One that they have solved is shown at its last wrong try, or else at its start.
    pub fn board_of(&self, pupil: PupilId, place: u8) -> Option<PupilsBoard> {
        let task = self.tasks_of(pupil).get(usize::from(place))?;
        let facts: Vec<&Fact> = self.facts_of(pupil).filter(|fact| fact.place == place).collect();
        let is_solved = facts.iter().any(|fact| fact.kind == FactKind::Solved);
        let is_wrong = |fact: &Fact| matches!(fact.kind, FactKind::Slip | FactKind::VotedWrong);
        let last = facts.iter().rposition(|fact| fact.glimpse.is_some() && (!is_solved || is_wrong(fact)));
        let Some(last) = last else { return board(task, None) };
        let glimpse = facts[last].glimpse.as_ref()?;
        let mut board = board(task, Some(glimpse))?;
        let right = squares_in(&task.answer);
        let picks = facts[..=last].iter().filter_map(|fact| fact.glimpse.as_ref()).flat_map(|it| it.picked().iter());
        let found: SquareSet = picks.filter(|&square| right.contains(square)).collect();
        board.drawings.extend(found.iter().map(|square| ring(square, Ink::Green)));
        if is_wrong(facts[last]) {
            board.drawings.extend(wrong_try(glimpse, right));
        }
        Some(board)
    }

    /// The board of the commonest mistake. A square that was missed is not given away.
    pub fn board_of_mistake(&self) -> Option<PupilsBoard> {
        let CommonMistake { place, kind, glimpse, .. } = self.mistake.as_ref()?;
        let mut board = board(self.tasks.get(usize::from(*place))?, Some(glimpse))?;
        if *kind == MistakeKind::Chose {
            board.drawings = wrong_try(glimpse, SquareSet::EMPTY);
        }
        Some(board)
    }
}

fn board(set: &SetTask, glimpse: Option<&Glimpse>) -> Option<PupilsBoard> {
    let start: Position = set.fen.parse().ok()?;
    let task: Option<Task> = set.task.parse().ok().filter(Task::has_answer);
    let (position, stars) = match glimpse {
        Some(glimpse) => (glimpse.fen.parse().ok()?, squares_in(&glimpse.stars)),
        None => (start, task.as_ref().map_or(SquareSet::EMPTY, Task::stars)),
    };
    let bottom = if set.has_black_below { Color::Black } else { Color::White };
    Some(PupilsBoard { position, bottom, stars, drawings: Vec::new(), task: task.map(|task| (task, start)) })
}

fn ring(square: Square, ink: Ink) -> Drawing {
    Drawing { from: square, to: square, ink }
}

fn wrong_try(glimpse: &Glimpse, right: SquareSet) -> Vec<Drawing> {
    match glimpse.tried_move() {
        Some(mv) => vec![Drawing { from: mv.from, to: mv.to, ink: Ink::Red }],
        None => (glimpse.picked() - right).iter().map(|square| ring(square, Ink::Red)).collect(),
    }
}
