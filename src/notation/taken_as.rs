//! What a file does not say of itself.

use serde::{Deserialize, Serialize};

/// How to take a file's set-up positions that have moves and no task.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TakenAs {
    Puzzles,
    Show,
}
