//! The signs that stand for what a lesson is about. The course names them, and the board draws them.

use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum LessonSign {
    Board,
    Take,
    Target,
    Shield,
    Scales,
    Alarm,
    Door,
    Mate,
    Equal,
    Swap,
    Spark,
    Pencil,
    Flag,
    Fork,
    Pin,
    Skewer,
    Eye,
    Two,
}
