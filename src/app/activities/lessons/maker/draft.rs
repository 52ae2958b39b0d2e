//! The page that is being made.

use std::mem::discriminant;

use crate::app::event::Field;
use crate::game::{NodeId, Record};
use crate::notation::{note_of, with_note, with_words, words_of};
use crate::rules::{Move, Position, Square, SquareSet};
use crate::teach::lesson::{Task, page, writing};
use crate::teach::mate::LONGEST;
use crate::teach::practice::Practice;

#[derive(Clone)]
pub struct Draft {
    pub record: Record,
    /// It may still lack its squares, and is stored as `show` until it has them.
    pub task: Task,
    /// The position that is on the board.
    pub node: NodeId,
}

/// The tasks to pick from, each without its squares.
pub fn task_choices() -> Vec<Task> {
    let by_move = [Task::Capture, Task::Check, Task::Escape, Task::Line];
    let by_squares = [Task::Moves(Square::A1), Task::Squares(SquareSet::EMPTY), Task::Stars(SquareSet::EMPTY)];
    let games = Practice::all().map(Task::Play);
    [Task::Show]
        .into_iter()
        .chain((1..=LONGEST).map(Task::Mate))
        .chain(by_move)
        .chain(by_squares)
        .chain(games)
        .collect()
}

impl Draft {
    pub fn of(record: &Record) -> Draft {
        let record = writing::spelled_out(record);
        Draft { task: page::stated_task(&record).unwrap_or(Task::Show), record, node: NodeId::ROOT }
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
        if let (&Task::Play(game), true) = (&task, is_unset) {
            self.set_start(game.board());
        }
        self.task = task;
        let stored = if self.lacks_squares() { Task::Show } else { self.task.clone() };
        writing::set_task(&mut self.record, &stored);
        if self.is_answered_by_squares() {
            self.node = NodeId::ROOT;
        }
    }

    /// The moves that are still legal stay.
    pub fn set_start(&mut self, start: Position) {
        if start.turn() != self.record.start().turn() {
            writing::face_the_solver(&mut self.record);
        }
        (self.record, self.node) = (self.record.replayed(start, |_| true), NodeId::ROOT);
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

    /// The first move of a page settles whose turn it is.
    pub fn play(&mut self, mv: Move) {
        if !self.position().side(self.position().turn()).contains(mv.from) {
            self.set_start(self.position().with_turn_of(mv.from));
        }
        self.node = self.record.child(self.node, Some(mv)).unwrap_or_else(|| self.record.add(self.node, Some(mv)));
    }

    /// With all that follows it.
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
        let was_praised = page::is_praised(&self.record, self.node);
        self.record.notes_mut(self.node).glyphs = Vec::from_iter((!was_praised).then_some(page::GOOD_MOVE));
    }

    pub fn text(&self, field: Field) -> String {
        let comment = |node| &self.record.notes(node).comment;
        match field {
            Field::Title => page::title(&self.record).unwrap_or_default(),
            Field::Words => words_of(comment(NodeId::ROOT)),
            Field::Note => note_of(comment(NodeId::ROOT)),
            Field::MoveWords => words_of(comment(self.node)),
        }
    }

    pub fn write(&mut self, field: Field, text: &str) {
        // PGN takes a single line break for the wrapping of a long line.
        let text = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n\n");
        let (node, rewrite): (_, fn(&str, &str) -> String) = match field {
            Field::Title => return writing::set_title(&mut self.record, &text),
            Field::Words => (NodeId::ROOT, with_words),
            Field::Note => (NodeId::ROOT, with_note),
            Field::MoveWords => (self.node, with_words),
        };
        let comment = &mut self.record.notes_mut(node).comment;
        *comment = rewrite(comment, &text);
    }
}
