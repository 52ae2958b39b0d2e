//! The page that is being made.

use std::mem::discriminant;

use crate::app::event::Field;
use crate::game::{NodeId, Record};
use crate::notation::{Fault, Leaf, note_of, with_note, words_of};
use crate::rules::{Move, Position, Square, SquareSet};
use crate::teach::lesson::writing::{self, EventTag};
use crate::teach::lesson::{Task, page};
use crate::teach::mate::LONGEST;
use crate::teach::practice::Practice;

#[derive(Clone)]
pub struct PageDraft {
    pub record: Record,
    /// The task that is chosen. It may still lack its squares, and is stored as `show` until it has them.
    pub task: Task,
    /// The position that is on the board.
    pub node: NodeId,
    event: EventTag,
}

/// The tasks to pick from, each without its squares.
pub fn task_choices() -> Vec<Task> {
    let mut tasks = vec![Task::Show];
    tasks.extend((1..=LONGEST).map(Task::Mate));
    tasks.extend([Task::Capture, Task::Check, Task::Escape, Task::Line]);
    tasks.extend([Task::Moves(Square::A1), Task::Squares(SquareSet::EMPTY), Task::Stars(SquareSet::EMPTY)]);
    tasks.extend(Practice::all().chain([Practice::Chess]).map(Task::Play));
    tasks
}

impl PageDraft {
    pub fn of(leaf: &Leaf) -> Result<PageDraft, Fault> {
        let record = writing::spelled_out(&*leaf.read()?);
        let task = page::stated_task(&record).unwrap_or(Task::Show);
        Ok(PageDraft { record, task, node: NodeId::ROOT, event: EventTag::of(leaf) })
    }

    pub fn position(&self) -> &Position {
        self.record.position(self.node)
    }

    /// Whether its answer is a choice of squares, and no moves.
    pub fn is_answered_by_squares(&self) -> bool {
        matches!(self.task, Task::Moves(_) | Task::Squares(_) | Task::Stars(_))
    }

    pub fn is_of_kind(&self, choice: &Task) -> bool {
        *choice == self.task || self.is_answered_by_squares() && discriminant(choice) == discriminant(&self.task)
    }

    pub fn lacks_squares(&self) -> bool {
        match self.task {
            Task::Moves(square) => self.record.start().piece_at(square).is_none(),
            Task::Squares(squares) | Task::Stars(squares) => squares.is_empty(),
            _ => false,
        }
    }

    pub fn set_task(&mut self, task: Task) {
        // A board that the teacher has not set up gives way to the game's own.
        let start = self.record.start();
        let is_unset =
            Practice::own_start(start).is_none() || matches!(self.task, Task::Play(old) if old.board() == *start);
        if is_unset && let Task::Play(game) = task {
            self.set_start(game.board());
        }
        self.task = task;
        let stored = if self.lacks_squares() { Task::Show } else { self.task.clone() };
        writing::set_task(&mut self.record, &stored);
        if self.is_answered_by_squares() {
            self.node = NodeId::ROOT;
        }
    }

    /// Changes the starting position. The moves that are still legal stay.
    pub fn set_start(&mut self, start: Position) {
        if start.turn() != self.record.start().turn() {
            writing::face_the_solver(&mut self.record);
        }
        self.record = self.record.replayed(start, |_| true);
        self.node = NodeId::ROOT;
        if let Task::Moves(_) = self.task {
            self.ask_about_a_piece();
        }
    }

    /// Keeps the piece that it asks about, or else takes one that is there.
    pub fn ask_about_a_piece(&mut self) {
        let start = self.record.start();
        let kept = if let Task::Moves(square) = self.task { start.placed_at(square).map(|it| it.square) } else { None };
        let square = kept.or(start.side(start.turn()).first()).or(start.occupied().first());
        self.set_task(Task::Moves(square.unwrap_or(Square::A1)));
    }

    /// Plays a move from the shown position. The first move of a page settles whose turn it is.
    pub fn play(&mut self, mv: Move) {
        if !self.position().side(self.position().turn()).contains(mv.from) {
            self.set_start(self.position().with_turn_of(mv.from));
        }
        self.node = self.record.child(self.node, Some(mv)).unwrap_or_else(|| self.record.add(self.node, Some(mv)));
    }

    /// Deletes the shown move, with all that follows it.
    pub fn delete_move(&mut self) {
        let line = self.record.line_to(self.node);
        self.record = self.record.replayed(*self.record.start(), |node| node != self.node);
        self.node = self.record.follow(&line);
    }

    /// Whether the shown move is one of the solver's, beside the main line's.
    pub fn is_alternative(&self) -> bool {
        let is_solvers = self.position().turn() != self.record.start().turn();
        is_solvers && self.record.parent(self.node).is_some_and(|parent| self.record.next(parent) != Some(self.node))
    }

    pub fn toggle_praise(&mut self) {
        writing::toggle_praise(&mut self.record, self.node);
    }

    fn whole_text(&self, field: Field) -> String {
        let comment = |node| &self.record.notes(node).comment;
        match field {
            Field::Title => page::whole_title(&self.record).unwrap_or_default(),
            Field::Words => words_of(comment(NodeId::ROOT)),
            Field::Note => note_of(comment(NodeId::ROOT)),
            Field::MoveWords => words_of(comment(self.node)),
        }
    }

    /// What a field shows: its text, up to the field's limit.
    pub fn text(&self, field: Field) -> String {
        page::within(self.whole_text(field), most_letters(field))
    }

    /// Whether a file has given a field more than it can show. A change to it would then lose the rest.
    pub fn is_too_long(&self, field: Field) -> bool {
        self.whole_text(field).chars().count() > most_letters(field)
    }

    pub fn write(&mut self, field: Field, text: &str) {
        match field {
            Field::Title => writing::change_title(&mut self.record, text, self.event),
            Field::Words => writing::set_words(&mut self.record, NodeId::ROOT, text, &self.task),
            Field::MoveWords => writing::set_words(&mut self.record, self.node, text, &self.task),
            Field::Note => {
                let comment = &mut self.record.notes_mut(NodeId::ROOT).comment;
                *comment = with_note(comment, text);
            }
        }
    }
}

fn most_letters(field: Field) -> usize {
    if field == Field::Title { page::LONGEST_TITLE } else { page::LONGEST_TEXT }
}
