//! The three levels of a task.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub enum TaskLevel {
    /// Little but the idea is on the board.
    Bare = 1,
    Busy = 2,
    /// It looks like a game, and a wrong move tempts.
    GameLike = 3,
}

impl TaskLevel {
    pub const ALL: [TaskLevel; 3] = [TaskLevel::Bare, TaskLevel::Busy, TaskLevel::GameLike];

    pub fn number(self) -> u8 {
        self as u8
    }

    /// The level of this number, or else the nearest.
    pub fn nearest(number: u8) -> TaskLevel {
        TaskLevel::ALL[usize::from(number.clamp(1, 3) - 1)]
    }

    /// One of three things, from the easiest to the hardest.
    pub fn pick<T: Copy>(self, choices: [T; 3]) -> T {
        choices[usize::from(self.number() - 1)]
    }
}

impl From<TaskLevel> for u8 {
    fn from(level: TaskLevel) -> u8 {
        level.number()
    }
}

impl TryFrom<u8> for TaskLevel {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<TaskLevel, &'static str> {
        TaskLevel::ALL.into_iter().find(|level| level.number() == number).ok_or("a level is 1, 2 or 3")
    }
}
