//! What the class must do, as the `Task` tag writes it.

use std::fmt;
use std::str::FromStr;

use crate::rules::{Square, SquareSet};
use crate::teach::mate::LONGEST;
use crate::teach::practice::Practice;
use crate::teach::stars::MOST_STARS;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Task {
    Show,
    /// Mark where the piece on this square may go.
    Moves(Square),
    Squares(SquareSet),
    Stars(SquareSet),
    Capture,
    Check,
    Escape,
    /// Give mate in this many moves or fewer.
    Mate(usize),
    /// Find the page's main line.
    Line,
    Play(Practice),
}

impl Task {
    pub fn has_answer(&self) -> bool {
        !matches!(self, Task::Show | Task::Play(_))
    }

    /// The stars that are to be collected, if any.
    pub fn stars(&self) -> SquareSet {
        if let Task::Stars(stars) = *self { stars } else { SquareSet::EMPTY }
    }

    /// Whether it is solved by moves of real chess, as in a lichess gamebook.
    pub fn is_played_out(&self) -> bool {
        matches!(self, Task::Capture | Task::Check | Task::Escape | Task::Mate(_) | Task::Line)
    }
}

/// The text of a tag that names no task.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownTask(pub String);

/// The N of "mate N", as a figure or a word.
pub fn mate_length(word: &str) -> Option<usize> {
    let spelled = ["one", "two", "three"].iter().position(|known| word.eq_ignore_ascii_case(known)).map(|at| at + 1);
    word.parse().ok().or(spelled).filter(|moves| (1..=LONGEST).contains(moves))
}

impl FromStr for Task {
    type Err = UnknownTask;

    fn from_str(text: &str) -> Result<Task, UnknownTask> {
        let small = text.to_ascii_lowercase();
        let words: Vec<_> =
            small.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty()).collect();
        let squares = |names: &[&str]| {
            names.iter().map(|name| name.parse::<Square>().ok()).collect::<Option<SquareSet>>().filter(|set| set.any())
        };
        let task = match words[..] {
            [] | ["show"] => Some(Task::Show),
            ["moves", square] => square.parse().ok().map(Task::Moves),
            ["squares", ref names @ ..] => squares(names).map(Task::Squares),
            ["stars", ref names @ ..] => squares(names).filter(|stars| stars.len() <= MOST_STARS).map(Task::Stars),
            ["capture"] => Some(Task::Capture),
            ["check"] => Some(Task::Check),
            ["escape"] => Some(Task::Escape),
            ["mate", moves] | ["mate", "in", moves] => mate_length(moves).map(Task::Mate),
            ["line"] => Some(Task::Line),
            ["play", name] => Practice::from_name(name).map(Task::Play),
            _ => None,
        };
        task.ok_or_else(|| UnknownTask(text.chars().take(60).collect()))
    }
}

impl fmt::Display for Task {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Task::Show => f.write_str("show"),
            Task::Moves(square) => write!(f, "moves {square}"),
            Task::Squares(squares) => write!(f, "squares {}", squares.names().join(" ")),
            Task::Stars(stars) => write!(f, "stars {}", stars.names().join(" ")),
            Task::Capture => f.write_str("capture"),
            Task::Check => f.write_str("check"),
            Task::Escape => f.write_str("escape"),
            Task::Mate(moves) => write!(f, "mate {moves}"),
            Task::Line => f.write_str("line"),
            Task::Play(practice) => write!(f, "play {}", practice.name()),
        }
    }
}
