//! Changing a page, and the one way in which a lesson is written to a file.

use std::sync::Arc;

use super::marks::{BRILLIANT_MOVE, GOOD_MOVE, is_praised};
use super::page::{
    AWAY, BOTTOM, CUE, LEARNT, NAMING, QUERY, RULE, TASK, TITLE, best_moves, bottom, casting, chapter_name,
    has_answer_in_words, has_task_tag, is_puzzle,
};
use super::{Attempt, MoveNaming, Page, Query, Task};
use crate::game::{NodeId, Record};
use crate::notation::{
    Binder, GAMEBOOK, Leaf, Library, MODE, ORIENTATION, note_of, one_line, with_note, with_words, words_of,
};
use crate::rules::{Color, Drawing, Ink};

/// The glyphs `!`, `?`, `!!`, `??`, `!?` and `?!`, of which a move has one at most.
const MOVE_MARKS: std::ops::RangeInclusive<u8> = 1..=6;

/// What a page's `Event` tag holds. Some programs show that tag as the title, and some `ChapterName`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EventTag {
    /// It is empty or repeats the title, and so changes with it.
    Title,
    /// It is its author's own, and stays.
    Authors,
}

impl EventTag {
    /// Judges a page by the file that it comes from, since a title that is being typed may equal the event by chance.
    pub fn of(leaf: &Leaf) -> EventTag {
        let original =
            leaf.source().map_or_else(|| leaf.clone(), |(library, index)| Leaf::Filed(library.clone(), index));
        let is_title =
            |record: Arc<Record>| record.tag("Event").is_none_or(|event| chapter_name(&record) == Some(event));
        if original.read().is_ok_and(is_title) { EventTag::Title } else { EventTag::Authors }
    }
}

/// Gives a new page its title.
pub fn set_title(record: &mut Record, title: &str) {
    change_title(record, title, EventTag::Title);
}

pub fn change_title(record: &mut Record, title: &str, event: EventTag) {
    let title = one_line(title);
    match event {
        EventTag::Title => {
            let title = Some(title).filter(|title| !title.is_empty());
            record.set_tag("Event", title.clone());
            record.set_tag(TITLE, title);
        }
        EventTag::Authors => record.set_tag(TITLE, Some(title)),
    }
}

/// Changes the words at a position of a page that has this task.
pub fn set_words(record: &mut Record, node: NodeId, words: &str, task: &Task) {
    let comment = &mut record.notes_mut(node).comment;
    *comment = with_words(comment, words);
    // On a page without the tag, such words as "Avoid: traps" would pass for EPD's answer, and be hidden.
    if has_answer_in_words(record) {
        set_task(record, task);
    }
}

/// Sets the task, and the `ChapterMode` that goes with it. Any other mode is its author's, and stays.
pub fn set_task(record: &mut Record, task: &Task) {
    record.set_tag(TASK, Some(task.to_string()));
    if record.tag(MODE).is_none_or(|mode| mode == GAMEBOOK) {
        record.set_tag(MODE, task.is_played_out().then(|| GAMEBOOK.into()));
    }
}

/// Makes a question the page's task, and puts a ring on each piece that it names.
pub fn set_query(record: &mut Record, query: Query) {
    let position = *record.start();
    set_task(record, &Task::Squares(query.answer(&position)));
    record.set_tag(QUERY, Some(query.code()));
    let rings = query.subject().map(|square| Drawing { from: square, to: square, ink: Ink::Yellow });
    record.notes_mut(NodeId::ROOT).drawings.extend(rings);
}

/// The `rule` is written as a `PageRule` reads it.
pub fn set_rule(record: &mut Record, rule: &str) {
    record.set_tag(RULE, Some(rule.into()));
}

pub fn set_bottom(record: &mut Record, color: Color) {
    record.set_tag(ORIENTATION, Some(color.pick("white", "black").into()));
    if bottom(record) != color {
        record.set_tag(BOTTOM, Some(color.pick("white", "black").into()));
    }
}

pub fn set_learnt(record: &mut Record, words: &str) {
    record.set_tag(LEARNT, Some(words.into()));
}

pub fn set_cue(record: &mut Record, words: &str) {
    record.set_tag(CUE, Some(words.into()));
}

pub fn set_move_naming(record: &mut Record, naming: MoveNaming) {
    record.set_tag(NAMING, (naming == MoveNaming::Squares).then(|| "squares".into()));
}

pub fn set_minutes_away(record: &mut Record, minutes: u8) {
    record.set_tag(AWAY, Some(minutes.to_string()));
}

/// Marks a move as right, or takes that mark away. Glyphs about the position stay.
pub fn toggle_praise(record: &mut Record, node: NodeId) {
    let was_praised = is_praised(record, node);
    let glyphs = &mut record.notes_mut(node).glyphs;
    if was_praised {
        glyphs.retain(|glyph| ![GOOD_MOVE, BRILLIANT_MOVE].contains(glyph));
    } else {
        glyphs.retain(|glyph| !MOVE_MARKS.contains(glyph));
        glyphs.insert(0, GOOD_MOVE);
    }
}

/// Lets a puzzle's file face the side that is to move, as lichess needs it to.
pub fn face_the_solver(record: &mut Record) {
    if is_puzzle(record) {
        record.set_tag(ORIENTATION, None);
    }
}

/// Turns EPD's remarks into a task, moves and a note, so that the words are free to be changed.
pub fn spelled_out(record: &Record) -> Record {
    let mut page = record.clone();
    if has_answer_in_words(record) {
        set_task(&mut page, &Page::of(record).task);
        for mv in best_moves(record).into_iter().filter(|&mv| record.child(NodeId::ROOT, Some(mv)).is_none()) {
            let node = page.add(NodeId::ROOT, Some(mv));
            page.notes_mut(node).glyphs.push(GOOD_MOVE);
        }
        let comment = &mut page.notes_mut(NodeId::ROOT).comment;
        let note = format!("{}\n{}", note_of(comment), words_of(comment));
        *comment = with_note(&with_words(comment, ""), &note);
    }
    page
}

/// A lesson as its file has it. A PGN page that was never touched keeps its text, and every other is completed.
pub fn lesson_file(pages: &Binder) -> Library {
    let pages = pages.with(|leaves| {
        for leaf in leaves {
            let Ok(record) = leaf.read() else { continue };
            let is_from_puzzle_file = record.tag("PuzzleId").is_some() && !has_task_tag(&record);
            if !leaf.keeps_its_text() || is_from_puzzle_file {
                *leaf = leaf.edited(completed(&record));
            }
        }
    });
    pages.bound()
}

/// The page with its task in a tag, and with an answer in its moves if the teacher has played none. Nothing is removed.
fn completed(record: &Record) -> Record {
    let mut record = spelled_out(record);
    let Page { task, unknown: None, start, .. } = Page::of(&record) else { return record };
    // A `Task` tag gives the class the side to move, and would turn a guess into the author's word.
    if start != NodeId::ROOT || casting(&record).is_some_and(|casting| casting.is_open) {
        return record;
    }
    if !has_task_tag(&record) {
        record.set_tag(TASK, Some(task.to_string()));
    }
    if !task.is_played_out() {
        return record;
    }
    if record.tag(MODE).is_none() {
        record.set_tag(MODE, Some(GAMEBOOK.into()));
    }
    if !record.has_moves() {
        let attempt = Attempt::start(Arc::new(record.clone()), task, NodeId::ROOT);
        let mut node = NodeId::ROOT;
        for mv in attempt.and_then(|attempt| attempt.solution()).unwrap_or_default() {
            node = record.add(node, Some(mv));
        }
    }
    // lichess gives the pupil the side that is at the bottom.
    if record.tag(ORIENTATION).is_none() {
        let on_the_wall = bottom(&record);
        record.set_tag(ORIENTATION, Some(record.start().turn().pick("white", "black").into()));
        if bottom(&record) != on_the_wall {
            record.set_tag(BOTTOM, Some(on_the_wall.pick("white", "black").into()));
        }
    }
    record
}
