//! "More like this": a fresh task in the place of a page's own. It is not added to the lesson.

use std::sync::Arc;

use rand::RngExt;

use crate::app::context::Context;
use crate::app::parts::page::OpenPage;
use crate::game::Record;
use crate::rules::Color;
use crate::teach::skills::{Commission, TaskProfile, compose};
use crate::text::skill::{Wording, page_of};
use crate::work::Job;

#[derive(Default)]
pub struct More {
    model: Model,
    search: Option<Job<Arc<Record>>>,
    /// Whether the wall shows a fresh task, and not a page of the lesson.
    pub is_on_the_wall: bool,
}

/// What the page's own task is like.
#[derive(Clone, Copy, Default)]
enum Model {
    #[default]
    Unseen,
    /// Its skill cannot be told.
    Unknown,
    Known(Commission, Color),
}

impl More {
    /// Looks at the page's task once, as soon as that has been worked out.
    pub fn look_at(&mut self, page: &OpenPage) {
        if let (Model::Unseen, Some(solver)) = (self.model, page.solver()) {
            let commission = TaskProfile::of_page(&page.board.record, solver.exercise()).commission();
            self.model = commission.map_or(Model::Unknown, |it| Model::Known(it, solver.exercise().position().turn()));
        }
    }

    pub fn is_possible(&self) -> bool {
        matches!(self.model, Model::Known(..))
    }

    pub fn is_searching(&self) -> bool {
        self.search.is_some()
    }

    pub fn search(&mut self, cx: &mut Context) {
        let (Model::Known(commission, side), None) = (self.model, &self.search) else { return };
        let seed = cx.rng.random();
        self.search =
            Some(cx.search(move |_| Arc::new(page_of(&compose(commission, seed).solved_by(side), Wording::Guided))));
    }

    /// What the search has found, once it is over.
    pub fn take_reply(&mut self) -> Option<Arc<Record>> {
        let found = self.search.as_ref()?.take()?;
        self.search = None;
        Some(found)
    }
}
