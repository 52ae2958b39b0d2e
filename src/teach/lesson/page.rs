//! A game of a file, seen as a page of a lesson.

use super::task::mate_length;
use super::{Task, TaskFault, UnknownTask, stars};
use crate::game::{NodeId, Record};
use crate::notation::parse_move;
use crate::rules::{Move, Position, SquareSet};
use crate::teach::mate::{LONGEST, Search};
use crate::teach::puzzle::mates;

/// The glyphs `!` and `!!`.
const GOOD: [u8; 2] = [1, 3];

pub struct Page<'a> {
    record: &'a Record,
    pub task: Task,
    /// A task that is not known makes a plain page.
    pub unknown: Option<UnknownTask>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answers {
    /// There is nothing to get right.
    None,
    Moves(Vec<Move>),
    Squares(SquareSet),
}

fn tag<'a>(record: &'a Record, name: &str) -> Option<&'a str> {
    let value = record.tags.iter().find(|tag| tag.0.eq_ignore_ascii_case(name))?.1.trim();
    Some(value).filter(|value| !matches!(*value, "" | "?"))
}

/// An EPD operation, in the words that the reader gives it in the first comment.
fn remark<'a>(record: &'a Record, start: &str) -> Option<&'a str> {
    record.notes(NodeId::ROOT).comment.split("; ").find_map(|remark| remark.strip_prefix(start))
}

/// The N of a title such as "3. Mate in two".
fn mate_in(title: &str) -> Option<usize> {
    let words: Vec<_> = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let is_mate = |word: &str| ["mate", "checkmate"].iter().any(|mate| word.eq_ignore_ascii_case(mate));
    words
        .windows(3)
        .find(|words| is_mate(words[0]) && words[1].eq_ignore_ascii_case("in"))
        .and_then(|words| mate_length(words[2]))
}

impl<'a> Page<'a> {
    pub fn of(record: &'a Record) -> Page<'a> {
        let plain = Page { record, task: Task::Show, unknown: None };
        match tag(record, "Task").map(str::parse) {
            Some(Ok(task)) => Page { task, ..plain },
            Some(Err(unknown)) => Page { unknown: Some(unknown), ..plain },
            None => Page { task: plain.evident_task(), ..plain },
        }
    }

    pub fn title(&self) -> Option<&'a str> {
        tag(self.record, "ChapterName").or_else(|| tag(self.record, "Event"))
    }

    fn evident_task(&self) -> Task {
        let record = self.record;
        let is_set_up = *record.start() != Position::start();
        let in_remarks = || remark(record, "Mate in ").or_else(|| remark(record, "Best move: #")).and_then(mate_length);
        let mate = || self.mate_in_main_line().or_else(in_remarks).or_else(|| self.title().and_then(mate_in));
        let is_solved_in_moves = tag(record, "ChapterMode") == Some("gamebook") || tag(record, "PuzzleId").is_some();
        match is_set_up.then(mate).flatten() {
            Some(moves) => Task::Mate(moves),
            None if is_solved_in_moves && record.has_moves() || !self.best_moves().is_empty() => Task::Line,
            None => Task::Show,
        }
    }

    /// A mate that comes of a blunder is there to be shown, and is no puzzle.
    fn mate_in_main_line(&self) -> Option<usize> {
        let (start, end) = (self.record.start(), self.record.main_line_end());
        let plies = self.record.ancestry(end).take(2 * LONGEST + 1).count() - 1;
        let moves = Some(plies.div_ceil(2)).filter(|_| plies % 2 == 1 && self.record.position(end).is_checkmate())?;
        Search::default().attack(start, moves).ok()?.map(|_| moves)
    }

    /// EPD's `bm`.
    fn best_moves(&self) -> Vec<Move> {
        let words = remark(self.record, "Best move: ").unwrap_or_default().split([' ', ',']);
        words.filter_map(|word| parse_move(self.record.start(), word).ok()).collect()
    }

    /// Every right first answer, not only the author's.
    pub fn answers(&self) -> Result<Answers, TaskFault> {
        let (record, start) = (self.record, self.record.start());
        let those =
            |is_right: &dyn Fn(Move) -> bool| start.legal_moves().into_iter().filter(|&mv| is_right(mv)).collect();
        let mut moves: Vec<Move> = match self.task {
            Task::Show | Task::Play(_) => return Ok(Answers::None),
            Task::Squares(squares) => return Ok(Answers::Squares(squares)),
            Task::Moves(from) => {
                start.with_turn_of(from).legal_moves().into_iter().filter(|mv| mv.from == from).collect()
            }
            Task::Stars(squares) => stars::shortest(start, squares)?.firsts,
            Task::Capture => those(&|mv| start.victim(mv).is_some()),
            Task::Check => those(&|mv| start.after(mv).is_check()),
            Task::Escape => those(&|_| start.is_check()),
            Task::Mate(moves) => Search::default().forcing_moves(start, moves)?,
            Task::Line => {
                let is_praised = |node| record.notes(node).glyphs.iter().any(|glyph| GOOD.contains(glyph));
                let firsts =
                    record.children(NodeId::ROOT).enumerate().filter(|&(at, node)| at == 0 || is_praised(node));
                firsts.filter_map(|(_, node)| record.mv(node)).chain(self.best_moves()).chain(mates(start)).collect()
            }
        };
        moves.sort_by_cached_key(Move::to_string);
        moves.dedup();
        if moves.is_empty() { Err(TaskFault::NoRightAnswer) } else { Ok(Answers::Moves(moves)) }
    }
}
