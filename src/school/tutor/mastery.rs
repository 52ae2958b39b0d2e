//! One pupil at one skill: a staircase of levels, which goes up after three right answers and down after a slip. Such a
//! staircase settles where four in five are right.

use std::collections::VecDeque;

use super::TrialOutcome;
use crate::school::effort::Standing;
use crate::school::time::Timestamp;
use crate::teach::skills::TaskLevel;

const RUN: u8 = 3;
/// After so many days a skill with a star comes back. Each is a day short of whole weeks, since lessons are weekly.
const GAPS: [i64; 5] = [6, 13, 27, 55, 111];
/// How many of the latest tasks tell whether a skill is hard.
const REMEMBERED: usize = 6;
const FEWEST_SLIPS: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mastery {
    /// The level of the next task.
    pub level: TaskLevel,
    /// The highest level at which a run was made. A star is never taken away.
    pub stars: u8,
    pub last: Timestamp,
    run: u8,
    /// The place among the gaps.
    gap: usize,
    latest: VecDeque<TrialOutcome>,
}

impl Default for Mastery {
    fn default() -> Mastery {
        Mastery {
            level: TaskLevel::Bare,
            stars: 0,
            last: Timestamp::default(),
            run: 0,
            gap: 0,
            latest: VecDeque::new(),
        }
    }
}

impl Mastery {
    pub fn take(&mut self, at: Timestamp, level: TaskLevel, outcome: TrialOutcome) {
        match outcome {
            TrialOutcome::Right => {
                if self.days_overdue(at).is_some() {
                    self.gap = (self.gap + 1).min(GAPS.len() - 1);
                }
                self.run += u8::from(level >= self.level);
                if self.run == RUN {
                    self.stars = self.stars.max(self.level.number());
                    self.level = TaskLevel::nearest(self.level.number() + 1);
                    self.run = 0;
                }
            }
            TrialOutcome::Slipped if level <= self.level => {
                self.level = TaskLevel::nearest(self.level.number() - 1);
                self.gap = self.gap.saturating_sub(1);
                self.run = 0;
            }
            TrialOutcome::Slipped | TrialOutcome::Helped => self.run = 0,
        }
        self.last = at;
        self.latest.push_front(outcome);
        self.latest.truncate(REMEMBERED);
    }

    /// `None` until it is time for the skill to come back.
    pub fn days_overdue(&self, now: Timestamp) -> Option<i64> {
        Some(now.days_since(self.last) - GAPS[self.gap]).filter(|&days| days >= 0 && self.stars > 0)
    }

    /// Whether half of the latest tasks, or more, had a slip, and no run has followed.
    pub fn is_hard(&self) -> bool {
        let slips = self.latest.iter().filter(|&&outcome| outcome == TrialOutcome::Slipped).count();
        let run = self.latest.iter().take_while(|&&outcome| outcome == TrialOutcome::Right).count();
        slips >= FEWEST_SLIPS && 2 * slips >= self.latest.len() && run < usize::from(RUN)
    }

    /// It has a star, is being learnt, or is hard.
    pub fn standing(&self) -> Standing {
        match self.stars {
            _ if self.is_hard() => Standing::Stuck,
            0 => Standing::WithHelp,
            _ => Standing::AtOnce,
        }
    }
}
