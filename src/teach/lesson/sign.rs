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

impl LessonSign {
    pub const ALL: [LessonSign; 18] = [
        LessonSign::Board,
        LessonSign::Take,
        LessonSign::Target,
        LessonSign::Shield,
        LessonSign::Scales,
        LessonSign::Alarm,
        LessonSign::Door,
        LessonSign::Mate,
        LessonSign::Equal,
        LessonSign::Swap,
        LessonSign::Spark,
        LessonSign::Pencil,
        LessonSign::Flag,
        LessonSign::Fork,
        LessonSign::Pin,
        LessonSign::Skewer,
        LessonSign::Eye,
        LessonSign::Two,
    ];
}
