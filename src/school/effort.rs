//! How one task has gone for one pupil, worked out from the facts.

use super::fact::{Fact, FactKind};

/// So many wrong tries and hints on one task call for the teacher.
const STUCK: u32 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effort {
    pub end: TaskEnd,
    pub slips: u32,
    pub hints: u32,
    pub skips: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TaskEnd {
    #[default]
    Unseen,
    Open,
    Skipped,
    /// The one answer that a question on the wall allows was wrong.
    Wrong,
    Solved,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    NotBegun,
    Working,
    Stuck,
    Wrong,
    WithHelp,
    AtOnce,
}

/// How many tasks stand in each way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TaskCounts {
    pub at_once: u32,
    pub with_help: u32,
    /// Stuck, or answered wrongly.
    pub not_solved: u32,
    pub working: u32,
    /// The tasks of one handout that were not come to. They are in no sum.
    pub unreached: u32,
}

impl Effort {
    /// The effort at each of so many tasks.
    pub fn at_each<'a>(tasks: usize, facts: impl IntoIterator<Item = &'a Fact>) -> Vec<Effort> {
        let mut efforts = vec![Effort::default(); tasks];
        for fact in facts {
            if let Some(effort) = efforts.get_mut(usize::from(fact.place)) {
                effort.add(fact.kind, fact.times);
            }
        }
        efforts
    }

    /// Takes the next fact. Once a task is solved, only a changed vote or tick counts.
    pub fn add(&mut self, kind: FactKind, times: u32) {
        if self.end == TaskEnd::Solved && !kind.can_be_changed() {
            return;
        }
        if self.end == TaskEnd::Unseen {
            self.end = TaskEnd::Open;
        }
        match kind {
            FactKind::Opened | FactKind::Right | FactKind::Fine => {}
            FactKind::Slip => self.slips = self.slips.saturating_add(times),
            FactKind::Hint => self.hints = self.hints.saturating_add(times),
            FactKind::Skipped | FactKind::FoundHard => {
                self.end = TaskEnd::Skipped;
                self.skips = self.skips.saturating_add(times);
            }
            FactKind::Voted => self.end = TaskEnd::Open,
            FactKind::VotedWrong => self.end = TaskEnd::Wrong,
            FactKind::Solved | FactKind::VotedRight => self.end = TaskEnd::Solved,
            FactKind::DidWell => *self = Effort { end: TaskEnd::Solved, ..Effort::default() },
            FactKind::DidWithHelp => *self = Effort { end: TaskEnd::Solved, hints: 1, ..Effort::default() },
        }
    }

    pub fn standing(self) -> Standing {
        match (self.end, self.slips.saturating_add(self.hints)) {
            (TaskEnd::Unseen, _) => Standing::NotBegun,
            (TaskEnd::Solved, 0) => Standing::AtOnce,
            (TaskEnd::Solved, _) => Standing::WithHelp,
            (TaskEnd::Wrong, _) => Standing::Wrong,
            (TaskEnd::Open, ..STUCK) => Standing::Working,
            (TaskEnd::Open | TaskEnd::Skipped, _) => Standing::Stuck,
        }
    }
}

impl Standing {
    /// Its name in the catalogue and the style sheets.
    pub fn key(self) -> &'static str {
        match self {
            Standing::NotBegun => "not-begun",
            Standing::Working => "working",
            Standing::Stuck => "stuck",
            Standing::Wrong => "wrong",
            Standing::WithHelp => "with-help",
            Standing::AtOnce => "at-once",
        }
    }

    pub fn sign(self) -> &'static str {
        match self {
            Standing::NotBegun => "",
            Standing::Working => "…",
            Standing::Stuck => "!",
            Standing::Wrong => "✕",
            Standing::WithHelp => "✓",
            Standing::AtOnce => "★",
        }
    }
}

impl TaskCounts {
    pub fn of(efforts: &[Effort]) -> TaskCounts {
        let mut counts = TaskCounts::default();
        for effort in efforts {
            counts.count(effort.standing());
        }
        counts
    }

    pub fn count(&mut self, standing: Standing) {
        match standing {
            Standing::NotBegun => {}
            Standing::Working => self.working += 1,
            Standing::Stuck | Standing::Wrong => self.not_solved += 1,
            Standing::WithHelp => self.with_help += 1,
            Standing::AtOnce => self.at_once += 1,
        }
    }

    pub fn add(&mut self, other: TaskCounts) {
        self.at_once += other.at_once;
        self.with_help += other.with_help;
        self.not_solved += other.not_solved;
        self.working += other.working;
    }

    pub fn solved(self) -> u32 {
        self.at_once + self.with_help
    }

    /// The tasks that have come to an end, good or bad.
    pub fn tried(self) -> u32 {
        self.solved() + self.not_solved
    }

    /// How many in a hundred of those were right at once.
    pub fn percent_at_once(self) -> Option<u32> {
        (self.tried() > 0).then(|| (f64::from(self.at_once) * 100.0 / f64::from(self.tried())).round() as u32)
    }

    /// One standing for them all: stuck if a third were not solved, and right at once if two thirds were so. Whoever
    /// has not come through half of a handout is still at work on it.
    pub fn on_the_whole(self) -> Standing {
        match self.tried() {
            0 if self.working == 0 => Standing::NotBegun,
            0 => Standing::Working,
            tried if 3 * self.not_solved >= tried => Standing::Stuck,
            tried if tried < self.unreached + self.working => Standing::Working,
            tried if 3 * self.at_once >= 2 * tried => Standing::AtOnce,
            _ => Standing::WithHelp,
        }
    }
}
