//! How long a lesson takes. The minutes are estimates: no class has been timed.

use super::Labelled;
use crate::game::{NodeId, Record};
use crate::teach::lesson::{Task, page};
use crate::teach::practice::Practice;
use crate::text::{listed, say, sentences};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlanPart {
    Showing,
    Solving,
    Away,
    Playing,
}

pub fn of_page(task: &Task, record: &Record) -> (PlanPart, f64) {
    let moves = record.ancestry(record.main_line_end()).filter(|&node| node != NodeId::ROOT).count() as f64;
    match task {
        Task::Show if let Some(minutes) = page::minutes_away(record) => (PlanPart::Away, minutes.into()),
        Task::Show => (PlanPart::Showing, 1.0 + moves / 3.0),
        Task::Play(Practice::Chess) => (PlanPart::Playing, 20.0),
        Task::Play(_) => (PlanPart::Playing, 10.0),
        Task::Line | Task::Mate(2..) | Task::Stars(_) => (PlanPart::Solving, 1.5),
        _ => (PlanPart::Solving, 1.0),
    }
}

/// The whole time, and each part's minutes and pages.
pub fn summary(pages: impl Iterator<Item = (PlanPart, f64)>) -> Labelled {
    let pages = Vec::from_iter((1_usize..).zip(pages));
    let mut total = 0;
    let mut parts = Vec::new();
    let keys = [
        (PlanPart::Showing, "showing"),
        (PlanPart::Solving, "solving"),
        (PlanPart::Away, "away"),
        (PlanPart::Playing, "playing"),
    ];
    for (part, key) in keys {
        let own = pages.iter().filter(|(_, (other, _))| *other == part);
        let minutes = own.clone().map(|(_, (_, minutes))| minutes).sum::<f64>().ceil() as usize;
        let numbers = Vec::from_iter(own.map(|&(number, _)| number));
        let runs = numbers.chunk_by(|one, next| one + 1 == *next).map(|run| match run {
            [first, .., last] => format!("{first}–{last}"),
            _ => run[0].to_string(),
        });
        if minutes > 0 {
            total += minutes;
            parts.push(say!("plan-part", part = key, minutes = minutes, pages = listed(runs)));
        }
    }
    (say!("plan-time", minutes = total), sentences(parts))
}
