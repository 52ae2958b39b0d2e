//! Undo for a lesson. Pages are shared between the steps, so a step costs little.

use std::collections::VecDeque;

use crate::app::event::Field;
use crate::notation::Binder;

const MOST_STEPS: usize = 100;

/// The pages, and which was shown.
type Snapshot = (Binder, usize);

#[derive(Default)]
pub struct History {
    past: VecDeque<Snapshot>,
    future: Vec<Snapshot>,
    typing: Option<Field>,
}

impl History {
    /// Before a change. A run of typing in one field is one step.
    pub fn record(&mut self, pages: &Binder, shown: usize, typing: Option<Field>) {
        if std::mem::replace(&mut self.typing, typing).is_none_or(|before| Some(before) != typing) {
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

    pub fn undo(&mut self, present: Snapshot) -> Option<Snapshot> {
        self.past.pop_back().inspect(|_| self.future.push(present))
    }

    pub fn redo(&mut self, present: Snapshot) -> Option<Snapshot> {
        self.future.pop().inspect(|_| self.past.push_back(present))
    }
}
