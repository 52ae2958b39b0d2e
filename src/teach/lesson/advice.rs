//! What the maker of a page should know: a task that suits it, and what is wrong with the one that it has.

use std::sync::Arc;

use super::rivals::rivals;
use super::{Answers, Attempt, Page, Task, TaskFault};
use crate::game::Record;
use crate::rules::{Color, Move, Position, SetupFault};
use crate::teach::judge::Finding;
use crate::teach::mate::{LONGEST, Search};
use crate::teach::practice::Practice;

/// The most positions that are searched for a suggestion, which is not worth a long wait.
const GLANCE: u64 = 3_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    pub task: Task,
    pub remark: Option<PageRemark>,
    pub suggestion: Option<Task>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PageRemark {
    Impossible(SetupFault),
    Unsolvable(TaskFault),
    /// The board is not one that its game is played on.
    Unsuited(Practice),
    /// The task is a line, and its moves have not been played.
    NoLine,
    /// The first move that the teacher played, and what the judge says of it.
    WrongAnswer(Move, Finding),
    /// Every right first move. More than one spoils a mate, and no other task.
    Solutions(Vec<Move>),
    /// A move that is as good as the line's own.
    Rival(Move),
}

impl Advice {
    pub fn on(record: &Arc<Record>) -> Advice {
        let page = Page::of(record);
        if let Some(fault) = impossibility(record.start(), is_about_mate(record, &page.task)) {
            return Advice { remark: Some(PageRemark::Impossible(fault)), suggestion: None, task: page.task };
        }
        let suggestion = suggestion(record, &page.task);
        // A mate that is only suggested needs both kings too.
        let fault = impossibility(record.start(), matches!(suggestion, Some(Task::Mate(_))));
        Advice {
            remark: fault.map(PageRemark::Impossible).or_else(|| remark(record, &page)),
            suggestion,
            task: page.task,
        }
    }

    pub fn is_warning(&self) -> bool {
        match &self.remark {
            Some(PageRemark::Solutions(moves)) => moves.len() > 1 && matches!(self.task, Task::Mate(_)),
            remark => remark.is_some(),
        }
    }
}

fn is_about_mate(record: &Record, task: &Task) -> bool {
    matches!(task, Task::Mate(_)) || record.position(record.main_line_end()).is_checkmate()
}

/// What no game could lead to. Short of mate, boards without kings and crowds of one piece are how chess is taught.
fn impossibility(position: &Position, is_about_mate: bool) -> Option<SetupFault> {
    let has_kings = Color::ALL.iter().all(|&color| position.king(color).is_some());
    let is_chess = has_kings || is_about_mate;
    let is_about_check = |fault: &SetupFault| matches!(fault, SetupFault::WaitingSideInCheck(_));
    position.setup_faults().into_iter().find(|fault| is_chess || is_about_check(fault))
}

fn suggestion(record: &Record, task: &Task) -> Option<Task> {
    let start = record.start();
    let mate = || Search::within(GLANCE).quickest(start, LONGEST).ok().flatten().map(|(moves, _)| Task::Mate(moves));
    let lone = start.occupied().first().filter(|_| !start.occupied().has_several());
    let other = || match lone {
        Some(square) => Some(Task::Moves(square)),
        None if start.is_check() && start.has_legal_move() => Some(Task::Escape),
        None => (record.has_moves() && *start != Position::start()).then_some(Task::Line),
    };
    match task {
        Task::Show => mate().or_else(other),
        Task::Mate(_) | Task::Line => mate().filter(|mate| mate != task),
        _ => None,
    }
}

fn remark(record: &Arc<Record>, page: &Page) -> Option<PageRemark> {
    let first = record.next(page.start).and_then(|node| record.mv(node));
    let moves = match (page.answers(), &page.task) {
        (_, &Task::Play(game)) => return (!game.suits_page(record.start())).then_some(PageRemark::Unsuited(game)),
        (_, Task::Line) if first.is_none() => return Some(PageRemark::NoLine),
        (Err(fault), _) => return Some(PageRemark::Unsolvable(fault)),
        (Ok(Answers::None | Answers::Squares(_)), _) | (_, Task::Moves(_)) => return None,
        (Ok(Answers::Moves(moves)), _) => moves,
    };
    let attempt = Attempt::start(record.clone(), page.task.clone(), page.start).ok()?;
    let position = &attempt.position;
    if page.task == Task::Line {
        let is_rival = rivals(position, *attempt.right.first()?);
        let rival = position.legal_moves().into_iter().find(|mv| !moves.contains(mv) && is_rival(*mv));
        return Some(rival.map_or(PageRemark::Solutions(moves), PageRemark::Rival));
    }
    match first.filter(|first| !moves.contains(first)) {
        Some(first) => Some(PageRemark::WrongAnswer(first, attempt.try_move(first).ok()?.verdict.finding)),
        None => Some(PageRemark::Solutions(moves)),
    }
}
