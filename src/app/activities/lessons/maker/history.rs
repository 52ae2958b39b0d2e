//! Undo for a lesson. Pages are shared between the steps, so a step costs little.

use std::collections::VecDeque;

use crate::app::event::Field;
use crate::notation::Binder;

const MOST_STEPS: usize = 100;

/// The pages, and which was shown.
type LessonState = (Binder, usize);

#[derive(Default)]
pub struct History {
    past: VecDeque<LessonState>,
    future: Vec<LessonState>,
    typing: Option<Field>,
}

impl History {
    /// Notes how things stand before a change. A run of typing in one field is one step.
    pub fn record(&mut self, pages: &Binder, shown: usize, typing: Option<Field>) {
        let is_same_run = typing.is_some() && typing == self.typing;
        self.typing = typing;
        if !is_same_run {
            self.past.push_back((pages.clone(), shown));
            self.past.drain(..self.past.len().saturating_sub(MOST_STEPS));
        }
        self.future.clear();
    }

    pub fn end_typing(&mut self) {
        self.typing = None;
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self, present: LessonState) -> Option<LessonState> {
        let earlier = self.past.pop_back()?;
        self.future.push(present);
        Some(earlier)
    }

    pub fn redo(&mut self, present: LessonState) -> Option<LessonState> {
        let later = self.future.pop()?;
        self.past.push_back(present);
        Some(later)
    }
}
