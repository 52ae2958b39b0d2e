//! The tasks that are answered by pointing at squares. Each pick is judged at once.

use super::mark::Mark;
use super::wall::Wall;
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::view::{Asking, AskingStage, Caption, View};
use crate::rules::{Square, SquareSet};
use crate::teach::lesson::{Exercise, Finding, Picks, SquareQuestion};
use crate::text::{Reason, listed, say};

pub struct Pointing {
    pub question: SquareQuestion,
    picks: Picks,
    pub mark: Mark,
}

impl Pointing {
    pub fn new(question: SquareQuestion) -> Pointing {
        Pointing { question, picks: Picks::default(), mark: Mark::AtOnce }
    }

    pub fn is_done(&self) -> bool {
        self.picks.left(&self.question).is_empty()
    }

    pub fn is_begun(&self) -> bool {
        (self.picks.found | self.picks.given | self.picks.wrong).any()
    }

    pub fn pick(&mut self, square: Square, wall: &mut Wall, cx: &mut Context) {
        let Some(verdict) = self.picks.pick(&self.question, square) else { return };
        if !verdict.is_right() {
            self.mark.lower_to(Mark::WithHelp);
            wall.caption = Caption::warning(verdict.finding.say()).blaming(self.question.blame(square));
            return;
        }
        let squares = self.picks.left(&self.question).len();
        wall.caption = Caption::success(verdict.finding.say()).with_detail(say!("squares-left", squares = squares));
        cx.effects.extend(self.is_done().then_some(Effect::Celebrate(square)));
    }

    /// Reads the names of one square or several, and stops at the first that is wrong.
    pub fn read(&mut self, text: &str, wall: &mut Wall, cx: &mut Context) {
        for name in text.to_lowercase().split([' ', ',']).filter(|name| !name.is_empty()) {
            let Ok(square) = name.parse() else { return wall.caption = Caption::warning(Finding::NotASquare.say()) };
            self.pick(square, wall, cx);
            if self.picks.wrong.contains(square) {
                return;
            }
        }
    }

    pub fn hint(&mut self, wall: &mut Wall) {
        if let Some(hint) = self.picks.hint(&self.question) {
            self.mark.lower_to(Mark::WithHelp);
            wall.caption = Caption::new(hint.say()).blaming(hint.blame());
        }
    }

    pub fn reveal(&mut self, wall: &mut Wall) {
        let right = self.question.right;
        (self.picks.given, self.picks.wrong, self.mark) = (right - self.picks.found, SquareSet::EMPTY, Mark::Shown);
        wall.caption = Caption::new(say!("answer-is", answer = listed(right.names())));
    }

    pub fn show(&self, view: &mut View) {
        view.scene.quiz = Some(self.picks.into());
        if let (Some(square), None) = (self.question.mover(), view.scene.selected) {
            // The piece can be dragged to where it may go, and springs back.
            (view.scene.selected, view.scene.marks) = (Some(square), self.picks.given);
            view.grip.draggable |= square;
        }
        let stage = if self.is_done() { AskingStage::Answered } else { AskingStage::Open };
        view.asking = Some(Asking::new(Exercise::Pick(self.question.clone()), stage));
    }
}
