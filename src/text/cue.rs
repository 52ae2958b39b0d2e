//! The question that a teacher asks the class. Unless the page has its own, it is made from the kind of task alone, so it
//! cannot give an answer away.

use super::say;
use crate::game::{NodeId, Record};
use crate::teach::lesson::{Task, page};

pub fn at_task(record: &Record, task: &Task) -> String {
    page::cue(record).unwrap_or_else(|| usual(task))
}

fn usual(task: &Task) -> String {
    match task {
        Task::Show => say!("cue-look"),
        Task::Play(_) => say!("cue-play"),
        Task::Moves(_) => say!("cue-moves"),
        Task::Squares(_) => say!("cue-squares"),
        Task::Stars(_) => say!("cue-stars"),
        Task::Capture => say!("cue-capture"),
        Task::Check => say!("cue-check"),
        Task::Escape => say!("cue-escape"),
        Task::Mate(1) => say!("cue-mate"),
        Task::Mate(_) => say!("cue-longer-mate"),
        Task::Line => say!("cue-line"),
    }
}

/// At a position of a page that is only shown.
pub fn while_watching(record: &Record, node: NodeId) -> String {
    if let Some(own) = page::cue(record).filter(|_| node == NodeId::ROOT) {
        own
    } else if page::minutes_away(record).is_some() {
        say!("cue-away")
    } else if !record.notes(node).drawings.is_empty() {
        say!("cue-drawings")
    } else if record.next(node).is_some() {
        say!("cue-next-move")
    } else if node != NodeId::ROOT {
        say!("cue-retell")
    } else if page::learnt(record).is_some() {
        say!("cue-cover")
    } else {
        say!("cue-look")
    }
}

/// The mistake that goes with a kind of task, where no wrong move stands out.
pub fn usual_mistake(task: &Task) -> Option<String> {
    Some(match task {
        Task::Show | Task::Play(_) => return None,
        Task::Moves(_) => say!("mistake-moves"),
        Task::Squares(squares) if squares.len() == 1 => say!("mistake-square"),
        Task::Squares(_) => say!("mistake-squares"),
        Task::Stars(_) => say!("mistake-stars"),
        Task::Capture => say!("mistake-capture"),
        Task::Check => say!("mistake-check"),
        Task::Escape => say!("mistake-escape"),
        Task::Mate(_) => say!("mistake-mate"),
        Task::Line => say!("mistake-line"),
    })
}
