//! What the teacher has decided where a file leaves it open. It changes what is asked of the class, and never the file.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::casting::SOLVER;
use super::page::is_undecided;
use crate::game::Record;
use crate::notation::{Adapter, Binder, GAMEBOOK, Leaf, MODE, TakenAs};
use crate::rules::Color;

#[derive(Clone, Debug, Default)]
pub struct Staging {
    /// `None` until the teacher has said. The pages in question are shown meanwhile.
    pub taken_as: Option<TakenAs>,
    /// The side that the teacher has given the class, by the page's index.
    pub sides: BTreeMap<usize, Color>,
}

impl Staging {
    pub fn apply(&self, pages: Binder) -> Binder {
        Binder::Adapted(Arc::new(pages), Arc::new(self.clone()))
    }
}

impl Adapter for Staging {
    fn adapt(&self, index: usize, mut leaf: Leaf) -> Leaf {
        if self.taken_as == Some(TakenAs::Puzzles)
            && let Some(record) = undecided_page(&leaf)
        {
            leaf = leaf.edited(as_puzzle(Arc::unwrap_or_clone(record)));
        }
        if let Some(side) = self.sides.get(&index)
            && let Ok(record) = leaf.read()
        {
            let mut record = Arc::unwrap_or_clone(record);
            record.set_tag(SOLVER, Some(side.pick("white", "black").into()));
            leaf = leaf.edited(record);
        }
        leaf
    }
}

/// The page, if its file leaves open what its moves are for. One that has been through the maker has the task chosen there.
pub fn undecided_page(leaf: &Leaf) -> Option<Arc<Record>> {
    if matches!(leaf, Leaf::Filed(..)) { leaf.read().ok().filter(|record| is_undecided(record)) } else { None }
}

/// The same page with its moves to be found, if it does not say what they are for.
pub fn as_puzzle(mut record: Record) -> Record {
    if is_undecided(&record) {
        record.set_tag(MODE, Some(GAMEBOOK.into()));
    }
    record
}
