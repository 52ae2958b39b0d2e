//! What was understood of a class list and what was left out, for the teacher to check before saving.

use crate::school::Name;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ListNote {
    /// The sheet that was read, of a workbook that has others.
    OnlySheet(String),
    Title {
        line: usize,
    },
    Header {
        line: usize,
    },
    /// Each column's heading, or its number if it has none.
    ColumnsLeftOut(Vec<String>),
    LinesLeftOut(Vec<usize>),
    /// The lines on which something beside the name was dropped, such as a date.
    Trimmed(Vec<usize>),
    /// A line at the top stands apart like a title, but reads like a name.
    MayBeTitle {
        line: usize,
    },
    SeveralOnALine,
    TwoColumnsJoined,
    SurnameBeforeComma,
    SurnameInCapitals,
    /// The lines on which nothing shows where the surname ends.
    SurnameGuessed(Vec<usize>),
    /// The values of a column of classes. A club has children from several, so all are kept.
    MixedClasses(Vec<String>),
    SharedNames(Vec<Name>),
    GuessedEncoding(&'static str),
}
