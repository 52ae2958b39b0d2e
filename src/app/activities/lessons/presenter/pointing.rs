//! The tasks that are answered by pointing at squares. Each pick is judged at once.

use super::mark::Mark;
use super::wall::Wall;
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::view::{Caption, View};
use crate::board::Quiz;
use crate::rules::{Blame, Square, SquareSet};
use crate::teach::lesson::{Finding, Task, Verdict, judge_pick};
use crate::text::{Reason, listed, play, say};

pub struct Pointing {
    task: Task,
    pub right: SquareSet,
    found: SquareSet,
    /// Those that a hint or the reveal gave away.
    given: SquareSet,
    wrong: SquareSet,
    hints: usize,
    pub mark: Mark,
}

impl Pointing {
    pub fn new(task: Task, right: SquareSet) -> Pointing {
        let (found, given, wrong) = Default::default();
        Pointing { task, right, found, given, wrong, hints: 0, mark: Mark::AtOnce }
    }

    fn left(&self) -> SquareSet {
        self.right - self.found - self.given
    }

    pub fn is_done(&self) -> bool {
        self.left().is_empty()
    }

    pub fn is_begun(&self) -> bool {
        (self.found | self.given | self.wrong).any()
    }

    fn asked_about(&self) -> Option<Square> {
        if let Task::Moves(square) = self.task { Some(square) } else { None }
    }

    pub fn pick(&mut self, square: Square, wall: &mut Wall, cx: &mut Context) {
        if self.is_done() || self.asked_about() == Some(square) {
            return;
        }
        let verdict = Verdict::from(judge_pick(&wall.record, &self.task, square));
        if !verdict.is_right() {
            self.wrong = square.into();
            self.mark.lower_to(Mark::WithHelp);
            // A wrong pick has its own sign.
            let blame = verdict.blame(&wall.position).filter(|&blame| blame != Blame::Square(square));
            wall.caption = Caption::warning(verdict.finding.say()).blaming(blame);
            return;
        }
        (self.found, self.given, self.wrong) = (self.found | square, self.given - square, SquareSet::EMPTY);
        let squares = self.left().len();
        wall.caption = Caption::success(verdict.finding.say()).with_detail(say!("squares-left", squares = squares));
        cx.effects.extend(self.is_done().then_some(Effect::Celebrate(square)));
    }

    /// Reads the names of one square or several, and stops at the first that is wrong.
    pub fn read(&mut self, text: &str, wall: &mut Wall, cx: &mut Context) {
        for name in text.to_lowercase().split([' ', ',']).filter(|name| !name.is_empty()) {
            let Ok(square) = name.parse() else { return wall.caption = Caption::warning(Finding::NotASquare.say()) };
            self.pick(square, wall, cx);
            if self.wrong.contains(square) {
                return;
            }
        }
    }

    /// The idea first, and then one square each time. The last is left for the class.
    pub fn hint(&mut self, wall: &mut Wall) {
        let Some(square) = self.left().first() else { return };
        self.hints += 1;
        self.mark.lower_to(Mark::WithHelp);
        let piece = self.asked_about().and_then(|square| wall.position.piece_at(square));
        wall.caption = Caption::new(match (self.hints, piece) {
            (1, Some(piece)) => play::how_it_moves(piece),
            (1, None) => say!("hint-file", file = square.file_letter()),
            _ => {
                if self.left().has_several() {
                    self.given |= square;
                }
                say!("hint-square", square = square)
            }
        });
    }

    pub fn reveal(&mut self, wall: &mut Wall) {
        (self.given, self.wrong, self.mark) = (self.right - self.found, SquareSet::EMPTY, Mark::Shown);
        wall.caption = Caption::new(say!("answer-is", answer = listed(self.right.names())));
    }

    pub fn show(&self, view: &mut View) {
        view.scene.quiz = Some(Quiz::Judged { right: self.found, wrong: self.wrong, missed: self.given });
        if let (Some(square), None) = (self.asked_about(), view.scene.selected) {
            // The piece can be dragged to where it may go, and springs back.
            (view.scene.selected, view.scene.marks) = (Some(square), self.given);
            view.grip.draggable |= square;
        }
    }
}
