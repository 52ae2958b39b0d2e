//! "More like this": a fresh task in the place of a page's own. It is not added to the lesson.

use std::sync::Arc;

use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::app::context::Context;
use crate::game::Record;
use crate::teach::lesson::Pattern;
use crate::text::pattern::page_of;
use crate::work::Job;

#[derive(Default)]
pub struct More {
    pattern: Option<Pattern>,
    search: Option<Job<Option<Arc<Record>>>>,
    pub is_on_the_wall: bool,
}

impl More {
    pub fn like(record: &Record) -> More {
        More { pattern: Pattern::of(record), ..More::default() }
    }

    pub fn is_possible(&self) -> bool {
        self.pattern.is_some()
    }

    pub fn is_searching(&self) -> bool {
        self.search.is_some()
    }

    pub fn search(&mut self, cx: &mut Context) {
        let (Some(pattern), None) = (self.pattern.clone(), &self.search) else { return };
        let mut rng = StdRng::from_rng(&mut cx.rng);
        self.search =
            Some(cx.search(move |progress| pattern.fresh(&mut rng, progress).map(|fresh| Arc::new(page_of(&fresh)))));
    }

    /// What the search has found, once it is over.
    pub fn take_reply(&mut self) -> Option<Option<Arc<Record>>> {
        let found = self.search.as_ref()?.take()?;
        self.search = None;
        self.is_on_the_wall |= found.is_some();
        Some(found)
    }
}
