//! Making a lesson: its pages, and the one of them that is on the board.

mod adding;
mod board;
mod draft;
mod history;
mod pages;
mod view;

use std::sync::Arc;

use draft::PageDraft;
pub use draft::task_choices;
pub use history::History;
pub use pages::{blank_page, page_of, with_more};

use super::commands::USE_SUGGESTION;
use crate::app::context::Context;
use crate::app::document::Document;
use crate::app::event::Field;
use crate::app::event::LessonsInput;
use crate::app::event::Tool;
use crate::app::general::FLIP;
use crate::app::generation::Generation;
use crate::app::offers::Offers;
use crate::app::parts::hand::Hand;
use crate::app::steps::{REDO, UNDO};
use crate::app::tab::Tab;
use crate::app::view::Caption;
use crate::app::view::Thumbnail;
use crate::game::Record;
use crate::notation::{Adapter, Binder};
use crate::teach::lesson::{Advice, Staging, Task, page, writing};
use crate::teach::skills::Skill;
use crate::text::{Reason, say};
use crate::work::Job;

/// The number of pages that the strip under the board has room for.
pub const THUMBNAILS: usize = 5;

pub struct Maker {
    pages: Binder,
    index: usize,
    /// The shown page, or why it cannot be read. It is then kept as it is.
    draft: Result<PageDraft, String>,
    /// How the pages that name no task are taken. One that is edited keeps that task.
    staging: Staging,
    mode: Mode,
    hand: Hand,
    pub caption: Caption,
    pub history: History,
    advice: Option<Advice>,
    adviser: Option<Job<Advice>>,
    /// Fresh tasks that are being made.
    adding: Option<(Skill, Job<Vec<Record>>)>,
    thumbnails: Vec<Thumbnail>,
    /// A mark that changes when the fields must be filled in again, which must not happen to what is being typed.
    texts: Generation,
    owed: Owed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mode {
    SetUp,
    Answer,
}

/// What has not caught up with the last change yet.
#[derive(Default)]
struct Owed {
    document: bool,
    thumbnails: bool,
    advice: bool,
    texts: bool,
}

impl Maker {
    pub fn new(pages: Binder, index: usize, staging: Staging, history: History, cx: &mut Context) -> Maker {
        let mut maker = Maker {
            pages,
            index,
            draft: Err(String::new()),
            staging,
            mode: Mode::SetUp,
            hand: Hand::Empty,
            caption: Caption::default(),
            history,
            advice: None,
            adviser: None,
            adding: None,
            thumbnails: Vec::new(),
            texts: Generation::default(),
            owed: Owed::default(),
        };
        cx.tool = Tool::Hand;
        maker.turn_to(index, cx);
        maker
    }

    fn turn_to(&mut self, index: usize, cx: &mut Context) {
        self.index = index.min(self.pages.len() - 1);
        self.draft =
            PageDraft::of(&self.staging.adapt(self.index, self.pages.leaf(self.index))).map_err(|fault| fault.say());
        self.forget_advice();
        self.owed.thumbnails = true;
        self.caption = Caption::warning(say!("page-unreadable"));
        self.show_texts_afresh();
        self.use_mode(Mode::SetUp, cx);
    }

    fn forget_advice(&mut self) {
        self.advice = None;
        self.adviser = None;
        self.owed.advice = true;
    }

    fn show_texts_afresh(&mut self) {
        self.history.end_typing();
        self.owed.texts = true;
    }

    fn replace_pages(&mut self, pages: Binder, shown: usize, cx: &mut Context) {
        self.pages = pages;
        self.owed.document = true;
        self.turn_to(shown, cx);
    }

    /// Changes the board or the task.
    fn edit(&mut self, change: impl FnOnce(&mut PageDraft)) {
        self.change(None, change);
        self.forget_advice();
    }

    fn change(&mut self, typing: Option<Field>, change: impl FnOnce(&mut PageDraft)) {
        let Ok(draft) = &mut self.draft else { return };
        self.history.record(&self.pages, self.index, typing);
        change(draft);
        self.pages = self.pages.with(|leaves| leaves[self.index] = leaves[self.index].edited(draft.record.clone()));
        self.owed.document = true;
        self.owed.thumbnails = true;
    }

    fn write(&mut self, field: Field, text: &str) {
        if self.draft.as_ref().is_ok_and(|draft| !draft.is_too_long(field)) {
            self.change(Some(field), |draft| draft.write(field, text));
        }
    }

    fn choose_task(&mut self, task: Task, cx: &mut Context) {
        let Ok(draft) = &self.draft else { return };
        let has_pieces = draft.position().occupied().any();
        if !draft.is_of_kind(&task) {
            self.edit(|draft| {
                if matches!(task, Task::Moves(_)) { draft.ask_about_a_piece() } else { draft.set_task(task.clone()) }
            });
            let is_ready = task.has_answer() && (has_pieces || matches!(task, Task::Squares(_)));
            self.use_mode(if is_ready { Mode::Answer } else { self.mode }, cx);
        }
    }

    pub fn hear(&mut self, input: LessonsInput, cx: &mut Context) {
        match input {
            LessonsInput::TurnTo(index) => self.turn_to(index, cx),
            LessonsInput::Write(field, text) => self.write(field, &text),
            LessonsInput::Task(task) => self.choose_task(task, cx),
            LessonsInput::AddTasks(skill, level) => self.add_tasks(skill, level, cx),
            LessonsInput::Open(..) | LessonsInput::Course(..) | LessonsInput::Typed(_) => {}
        }
    }

    pub fn take_replies(&mut self, cx: &mut Context) {
        self.take_tasks(cx);
        let Some(advice) = self.adviser.as_ref().and_then(Job::take) else { return };
        // A page from another program may be plainly a puzzle, though it names no task.
        if let Some(draft) = self.draft.as_mut().ok().filter(|draft| !page::has_task_tag(&draft.record)) {
            draft.task = advice.task.clone();
        }
        self.advice = Some(advice);
        self.adviser = None;
    }

    pub fn settle(&mut self, document: &mut Document, cx: &mut Context) {
        let owed = std::mem::take(&mut self.owed);
        if owed.document {
            document.set_pages(self.pages.clone(), self.index);
        }
        if owed.texts {
            self.texts = cx.next_generation();
        }
        if owed.thumbnails {
            let first = self.index.saturating_sub(THUMBNAILS / 2).min(self.pages.len().saturating_sub(THUMBNAILS));
            let near = (first..self.pages.len()).take(THUMBNAILS);
            self.thumbnails = near.map(|index| Thumbnail::of(&self.pages, index)).collect();
        }
        if owed.advice
            && let Ok(draft) = &self.draft
        {
            cx.put_at_bottom(Tab::Lessons, page::bottom(&draft.record));
            let record = Arc::new(draft.record.clone());
            self.adviser = Some(cx.search(move |_| Advice::on(&record)));
        }
    }

    pub fn offers(&self) -> Offers<Maker> {
        let mut offers = Offers::<Maker>::new();
        self.offer_pages(&mut offers);
        offers.add_if(self.history.can_undo(), UNDO, |this, cx| {
            if let Some((pages, shown)) = this.history.undo((this.pages.clone(), this.index)) {
                this.replace_pages(pages, shown, cx);
                this.caption = Caption::new(say!("one-step-back"));
            }
        });
        offers.add_if(self.history.can_redo(), REDO, |this, cx| {
            if let Some((pages, shown)) = this.history.redo((this.pages.clone(), this.index)) {
                this.replace_pages(pages, shown, cx);
                this.caption = Caption::new(say!("one-step-forward"));
            }
        });
        let Ok(draft) = &self.draft else { return offers };
        self.offer_the_board(draft, &mut offers);
        offers
            .add(FLIP, |this, cx| this.edit(|draft| writing::set_bottom(&mut draft.record, !cx.bottom(Tab::Lessons))));
        if let Some(task) = self.suggestion().cloned() {
            offers.add(USE_SUGGESTION, |this, cx| this.choose_task(task, cx));
        }
        offers
    }

    fn suggestion(&self) -> Option<&Task> {
        let is_open_to_one = self.draft.as_ref().is_ok_and(|draft| !draft.is_answered_by_squares());
        self.advice.as_ref()?.suggestion.as_ref().filter(|_| is_open_to_one)
    }
}
