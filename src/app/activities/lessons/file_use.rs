//! The one question about a file: are its set-up positions to be solved, or shown?

use std::path::Path;

use crate::app::context::Context;
use crate::app::view::Question;
use crate::notation::{Binder, TakenAs};
use crate::store::FileUse;
use crate::teach::lesson::{page, undecided_page};
use crate::text::say;

/// The most files whose answer is kept.
const MOST_FILES: usize = 500;
/// So many pages are looked at when a lesson opens. A later one raises the question once the wall reaches it.
const PAGES_LOOKED_AT: usize = 64;

/// How the question stands for the open lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UseQuestion {
    /// No page has been seen that raises it.
    NotRaised,
    Asking,
    /// It has been answered or put off. The menu can change the answer.
    Closed,
}

pub fn question() -> Question {
    Question::new(say!("file-use-question"), say!("file-use-puzzles"), say!("file-use-show"))
}

pub fn is_raised_by(pages: &Binder) -> bool {
    let mut undecided = pages.leaves().take(PAGES_LOOKED_AT).filter_map(|leaf| undecided_page(&leaf));
    undecided.any(|record| !page::may_be_a_mate(&record))
}

pub fn recall(path: &Path, cx: &Context) -> Option<TakenAs> {
    cx.settings.file_uses.iter().find(|known| Path::new(&known.path) == path).map(|known| known.taken_as)
}

pub fn remember(path: &Path, taken_as: TakenAs, cx: &mut Context) {
    let Some(answer) = path.to_str().map(|path| FileUse { path: path.into(), taken_as }) else { return };
    cx.remember(move |settings| {
        settings.file_uses.retain(|other| other.path != answer.path);
        settings.file_uses.insert(0, answer.clone());
        settings.file_uses.truncate(MOST_FILES);
    });
}
