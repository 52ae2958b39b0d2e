//! Writing a page so that lichess reads it as Demoboard does.

use std::sync::Arc;

use super::page::{
    GAMEBOOK, GOOD_MOVE, MODE, ORIENTATION, QUERY, TASK, TITLE, best_moves, has_answer_in_words, is_puzzle,
};
use super::{Attempt, Page, Query, Task};
use crate::game::{NodeId, Record};
use crate::notation::{FileKind, Leaf, one_line, with_note, with_words, words_of};
use crate::rules::{Color, Drawing, Ink};

/// Some programs show `Event` and some `ChapterName`, so both get it, unless the event is another.
pub fn set_title(record: &mut Record, title: &str) {
    let title = Some(one_line(title)).filter(|title| !title.is_empty());
    if record.tag("Event").is_none_or(|event| record.tag(TITLE).is_none_or(|old| old == event)) {
        record.set_tag("Event", title.clone());
    }
    record.set_tag(TITLE, title);
}

pub fn set_task(record: &mut Record, task: &Task) {
    record.set_tag(TASK, Some(task.to_string()));
    record.set_tag(MODE, task.is_played_out().then(|| GAMEBOOK.into()));
}

/// With a ring on each piece that it names.
pub fn set_query(record: &mut Record, query: Query) {
    let position = *record.start();
    set_task(record, &Task::Squares(query.answer(&position)));
    record.set_tag(QUERY, Some(query.code()));
    let rings = query.subject().map(|square| Drawing { from: square, to: square, ink: Ink::Yellow });
    record.notes_mut(NodeId::ROOT).drawings.extend(rings);
}

pub fn set_bottom(record: &mut Record, color: Color) {
    record.set_tag(ORIENTATION, Some(color.pick("white", "black").into()));
}

/// Turns EPD's remarks into a task, moves and a note, so that the words are free to be changed.
pub fn spelled_out(record: &Record) -> Record {
    let mut page = record.clone();
    if has_answer_in_words(record) && record.tag(TASK).is_none() {
        set_task(&mut page, &Page::of(record).task);
        for mv in best_moves(record).into_iter().filter(|&mv| record.child(NodeId::ROOT, Some(mv)).is_none()) {
            let node = page.add(NodeId::ROOT, Some(mv));
            page.notes_mut(node).glyphs.push(GOOD_MOVE);
        }
        let comment = &mut page.notes_mut(NodeId::ROOT).comment;
        *comment = with_note(&with_words(comment, ""), &words_of(comment));
    }
    page
}

/// The page with its task in a tag, and with an answer in its moves if the teacher has played none.
fn completed(record: &Record) -> Record {
    let mut record = spelled_out(record);
    let Page { task, unknown: None, start: NodeId::ROOT, .. } = Page::of(&record) else { return record };
    set_task(&mut record, &task);
    if task.is_played_out() && !record.has_moves() {
        let attempt = Attempt::start(Arc::new(record.clone()), task.clone(), NodeId::ROOT);
        let solution = attempt.and_then(|attempt| attempt.solution()).unwrap_or_default();
        solution.into_iter().fold(NodeId::ROOT, |node, mv| record.add(node, Some(mv)));
    }
    // lichess gives the pupil the side that is at the bottom.
    if task.is_played_out() && record.tag(ORIENTATION).is_none() {
        let turn = record.start().turn();
        set_bottom(&mut record, turn);
    }
    record
}

/// A PGN page that was never touched keeps its text.
pub fn ready_to_save(leaf: Leaf) -> Leaf {
    let Ok(record) = leaf.read() else { return leaf };
    let is_from_puzzle_file = record.tag("PuzzleId").is_some() && record.tag(TASK).is_none();
    match leaf {
        Leaf::Filed(ref library, _) if library.kind() == FileKind::Pgn && !is_from_puzzle_file => leaf,
        _ => completed(&record).into(),
    }
}

/// Lets a puzzle face the side that is to move, as lichess needs it to.
pub fn face_the_solver(record: &mut Record) {
    if is_puzzle(record) {
        record.set_tag(ORIENTATION, None);
    }
}
