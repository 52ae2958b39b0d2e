//! One page of a lesson, as the plan has it.

use std::iter::successors;
use std::sync::Arc;

use super::timing::{self, PlanPart};
use super::{Labelled, labelled};
use crate::board::{Scene, Shape};
use crate::game::{NodeId, Record};
use crate::notation::Binder;
use crate::paper::PageWords;
use crate::paper::diagram::BLACK;
use crate::paper::task::of_task;
use crate::paper::trap::Trap;
use crate::rules::{Color, Move, Position};
use crate::teach::insight::Tableau;
use crate::teach::lesson::{Page, Task, page};
use crate::text::moves::named_line;
use crate::text::{Reason, cue, lesson, play, say, sentences};

/// More of a game that is shown would not fit.
const MOST_PLIES: usize = 60;

pub struct PlanEntry {
    pub board: Scene,
    /// The answer, or else the author's drawings.
    pub shapes: Vec<Shape>,
    pub mover: Option<Color>,
    pub lines: Vec<Labelled>,
    pub part: PlanPart,
    pub minutes: f64,
    note: String,
}

impl PlanEntry {
    /// It may search. A note that the page before has too is not printed again.
    pub fn of(pages: &Binder, index: usize, before: Option<&PlanEntry>) -> PlanEntry {
        let record = match pages.leaf(index).read() {
            Ok(record) => record,
            Err(fault) => return PlanEntry::unreadable(fault.say()),
        };
        let Page { task, start, .. } = Page::of(&record);
        let (part, minutes) = timing::of_page(&task, &record);
        let position = *record.position(start);
        let mut entry = PlanEntry {
            board: Scene::new(position, page::bottom(&record)),
            shapes: record.notes(start).drawings.iter().map(|&it| Shape { color: BLACK, ..it.into() }).collect(),
            mover: record.next(start).map(|_| position.turn()),
            lines: Vec::new(),
            part,
            minutes,
            note: page::note(&record, start),
        };
        let question =
            if task == Task::Show { cue::while_watching(&record, start) } else { cue::at_task(&record, &task) };
        let mut lines = vec![(say!("plan-say"), question)];
        lines.extend(entry.add_answer(&record, &task));
        // The first page's note stands at the head of the plan.
        let is_at_head = index == 0 && part == PlanPart::Showing;
        if !is_at_head && before.is_none_or(|before| before.note != entry.note) {
            lines.push((say!("plan-for-you"), entry.note.clone()));
        }
        let title = page::title(&record).unwrap_or_else(|| say!("page-number", number = index + 1));
        let asked = match task {
            Task::Show | Task::Squares(_) if !is_at_head => page::words(&record, start),
            _ => lesson::prompt(&task, &position),
        };
        entry.lines = vec![(title, String::new()), (String::new(), asked)];
        entry.lines.retain(|(label, words)| !label.is_empty() || !words.is_empty());
        entry.lines.extend(labelled(lines));
        entry
    }

    fn unreadable(reason: String) -> PlanEntry {
        PlanEntry {
            board: Scene::new(Position::empty(), Color::White),
            shapes: Vec::new(),
            mover: None,
            lines: vec![(say!("page-unreadable-title"), reason)],
            part: PlanPart::Showing,
            minutes: 0.0,
            note: String::new(),
        }
    }

    /// Draws the answer, and gives the lines about it.
    fn add_answer(&mut self, record: &Arc<Record>, task: &Task) -> Vec<Labelled> {
        let Some(exercise) = of_task(record, PageWords::LeftOut) else {
            return vec![(say!("plan-moves"), shown_moves(record))];
        };
        let answer = exercise.answer;
        let ends = answer.arrows.iter().map(|mv| (mv.from, mv.to)).chain(answer.rings.iter().map(|it| (it, it)));
        self.shapes = ends.map(|(from, to)| Shape { from, to, color: BLACK }).collect();
        self.board = Scene { marks: answer.marks, bottom: self.board.bottom, ..exercise.board };
        self.mover = exercise.mover;
        let trap = answer.attempt.as_ref().and_then(Trap::of);
        let mistake = trap.map(|trap| say!("plan-trap", name = trap.name, reason = trap.reason));
        let mistake = mistake.or_else(|| cue::usual_mistake(task)).unwrap_or_default();
        // A teacher who barely plays may not read notation, so a line's first move is given in words too.
        let first = answer.attempt.as_ref().filter(|it| matches!(it.task, Task::Line | Task::Mate(2..)));
        let in_words = first.and_then(|it| Some(in_words(&it.position, *it.right.first()?))).unwrap_or_default();
        vec![(say!("plan-answer"), sentences([in_words, answer.words])), (say!("plan-expect"), mistake)]
    }
}

/// The moves of a page that is shown, and what the author says at their end.
fn shown_moves(record: &Record) -> String {
    let nodes = Vec::from_iter(successors(record.next(NodeId::ROOT), |&node| record.next(node)).take(MOST_PLIES));
    let Some(&last) = nodes.last() else { return String::new() };
    let moves = named_line(page::move_naming(record), record.start(), nodes.iter().map(|&node| record.mv(node)));
    let mut words = page::words(record, last);
    if words.is_empty()
        && let Some(first) = record.mv(nodes[0])
    {
        words = in_words(record.start(), first);
    }
    sentences([moves, if words.is_empty() { words } else { format!("· {words}") }])
}

/// A move, and the idea that it makes.
fn in_words(position: &Position, mv: Move) -> String {
    let idea = Tableau::after(*position, mv).main_insight().map(|insight| insight.name.say());
    sentences([play::moved(position, mv), idea.unwrap_or_default()])
}
