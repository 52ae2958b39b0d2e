//! An idea that is being drawn on the wall, one thing at each press. Its name and the author's words come last.

use super::board::PageBoard;
use crate::app::view::{Caption, Showing};
use crate::rules::Drawing;
use crate::teach::insight::Insight;
use crate::text::Reason;

pub struct Unfolding {
    insight: Insight,
    /// One more than the steps means that it has been named.
    shown: usize,
    /// The drawings that were on the board, and are held back meanwhile.
    held: Vec<Drawing>,
    /// What is read in the place of the words that would name it.
    pub words_before: String,
}

impl Unfolding {
    pub fn new(insight: Insight, board: &PageBoard, words_before: String) -> Unfolding {
        Unfolding { insight, shown: 0, held: board.drawings.clone(), words_before }
    }

    pub fn is_named(&self) -> bool {
        self.shown > self.insight.steps.len()
    }

    /// An idea of an earlier move is shown on the board of that move.
    pub fn is_on(&self, board: &PageBoard) -> bool {
        self.insight.position == board.position
    }

    /// Adds one thing, and says whether there was one.
    pub fn forward(&mut self, board: &mut PageBoard) -> bool {
        !self.is_named() && self.go_to(self.shown + 1, board)
    }

    pub fn back(&mut self, board: &mut PageBoard) -> bool {
        self.shown > 0 && self.go_to(self.shown - 1, board)
    }

    fn go_to(&mut self, shown: usize, board: &mut PageBoard) -> bool {
        self.shown = shown;
        board.caption = match shown.checked_sub(1).map(|index| self.insight.steps.get(index)) {
            None => Caption::default(),
            Some(Some(step)) => Caption::new(step.seen.say()),
            Some(None) => Caption::success(self.insight.name.say()),
        };
        true
    }

    pub fn show(&self, board: &PageBoard, showing: &mut Showing) {
        let scene = &mut showing.scene;
        let drawn = self.insight.drawings(self.shown);
        let is_drawn = |it: &Drawing| drawn.iter().any(|own| (own.from, own.to) == (it.from, it.to));
        let are_all_back = self.is_named() && self.is_on(board);
        scene.drawings.retain(|it| !self.held.contains(it) || are_all_back && !is_drawn(it));
        scene.drawings.extend(&drawn);
        scene.position = self.insight.position;
        scene.count = self.insight.count(self.shown);
        if self.shown > 0 {
            scene.last_move = None;
        }
    }
}
