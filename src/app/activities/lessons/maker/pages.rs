//! New pages, and the order of a lesson's pages.

use std::sync::{Arc, LazyLock};

use super::Maker;
use crate::app::activities::lessons::commands::*;
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::effect::{LessonsRequest, WindowRequest};
use crate::app::offers::Offers;
use crate::app::steps::{BACK, NEXT};
use crate::app::view::{Caption, Showing};
use crate::game::{NodeId, Record};
use crate::notation::{Binder, Leaf};
use crate::rules::{Color, Position};
use crate::teach::lesson::{Task, writing};
use crate::teach::practice::Practice;
use crate::teach::stars::MOST_STARS;
use crate::text::say;

/// The most pages that a lesson can be given. A longer file can still be presented and changed.
const MOST_PAGES: usize = 20_000;

pub struct TooManyPages;

impl From<TooManyPages> for Caption {
    fn from(_: TooManyPages) -> Caption {
        Caption::warning(say!("too-many-pages", most = MOST_PAGES))
    }
}

fn page_with(position: Position, task: &Task) -> Record {
    let mut record = Record::new(position);
    writing::set_task(&mut record, task);
    record
}

/// All blank pages share this record, so that one is told from a page on which anything at all has been done.
static BLANK: LazyLock<Arc<Record>> = LazyLock::new(|| Arc::new(page_with(Position::empty(), &Task::Show)));

pub fn blank_page() -> Leaf {
    Leaf::Made(BLANK.clone())
}

fn is_blank(leaf: &Leaf) -> bool {
    matches!(leaf, Leaf::Made(record) if Arc::ptr_eq(record, &BLANK))
}

/// Makes a page of the board as it is shown. Stars, and a question about a piece, become its task.
pub fn page_of(Showing { scene, is_turn_open, .. }: &Showing) -> Leaf {
    let mut position = scene.position.plain();
    let task = match scene.selected {
        _ if let Some(contest) = scene.position.contest() => Task::Play(Practice::Contest(contest)),
        _ if (1..=MOST_STARS).contains(&scene.stars.len()) => Task::Stars(scene.stars),
        Some(square) if scene.quiz.is_some() || position.occupied() == square.into() => Task::Moves(square),
        _ => Task::Show,
    };
    if *is_turn_open && !matches!(task, Task::Moves(_)) {
        position = position.with_turn(if position.checkers(Color::Black).any() { Color::Black } else { Color::White });
    }
    let mut record = page_with(position, &task);
    record.notes_mut(NodeId::ROOT).drawings = scene.drawings.clone();
    if scene.bottom == Color::Black {
        writing::set_bottom(&mut record, Color::Black);
    }
    record.into()
}

/// Adds pages at the end. A last page that is blank gives way to them.
pub fn with_more(pages: &Binder, more: impl IntoIterator<Item = Leaf>) -> Result<Binder, TooManyPages> {
    let pages = pages.with(|leaves| {
        leaves.pop_if(|last| is_blank(last));
        leaves.extend(more);
    });
    if pages.len() > MOST_PAGES { Err(TooManyPages) } else { Ok(pages) }
}

impl Maker {
    /// Adds pages at the end, and gives the number of the last.
    pub fn append(&mut self, leaves: impl IntoIterator<Item = Leaf>, cx: &mut Context) -> Result<usize, TooManyPages> {
        let pages = with_more(&self.pages, leaves)?;
        self.rearrange(pages, usize::MAX, cx);
        Ok(self.pages.len())
    }

    pub fn paste(&mut self, leaves: Vec<Leaf>, cx: &mut Context) {
        let count = leaves.len();
        let pasted = self.append(leaves, cx);
        self.caption = pasted.map_or_else(Caption::from, |_| Caption::new(say!("pages-pasted", count = count)));
    }

    fn rearrange(&mut self, pages: Binder, shown: usize, cx: &mut Context) {
        self.history.record(&self.pages, self.index, None);
        self.replace_pages(pages, shown, cx);
    }

    fn insert(&mut self, leaf: Leaf, cx: &mut Context) {
        if self.pages.len() >= MOST_PAGES {
            self.caption = TooManyPages.into();
            return;
        }
        let place = self.index + 1;
        self.rearrange(self.pages.with(|leaves| leaves.insert(place, leaf)), place, cx);
    }

    fn swap_with(&mut self, other: usize, cx: &mut Context) {
        self.rearrange(self.pages.with(|leaves| leaves.swap(self.index, other)), other, cx);
        self.caption = Caption::new(say!("page-moved", number = other + 1));
    }

    pub(super) fn offer_pages(&self, offers: &mut Offers<Maker>) {
        let index = self.index;
        let pages = self.pages.len();
        offers.add(NEW_PAGE, |this, cx| this.insert(blank_page(), cx));
        offers.add(ADD_TASKS, |_, cx| cx.effects.push(Effect::Window(WindowRequest::TasksForm)));
        offers.add(COPY_PAGE, move |this, cx| this.insert(this.pages.leaf(index), cx));
        offers.add(DELETE_PAGE, move |this, cx| {
            let fewer = this.pages.with(|leaves| {
                leaves.remove(index);
                if leaves.is_empty() {
                    leaves.push(blank_page());
                }
            });
            this.rearrange(fewer, index, cx);
            this.caption =
                Caption::new(say!("page-deleted", number = index + 1)).with_detail(say!("page-deleted-detail"));
        });
        offers.add_if(index > 0, EARLIER, move |this, cx| this.swap_with(index - 1, cx));
        offers.add_if(index + 1 < pages, LATER, move |this, cx| this.swap_with(index + 1, cx));
        for (back, on) in [(PREVIOUS_PAGE, NEXT_PAGE), (BACK, NEXT)] {
            offers.add_if(index > 0, back, move |this, cx| this.turn_to(index - 1, cx));
            offers.add_if(index + 1 < pages, on, move |this, cx| this.turn_to(index + 1, cx));
        }
        offers.add(GO_TO_PAGE, move |_, cx| {
            cx.effects.push(Effect::LessonsPanel(LessonsRequest::AskPage { page: index, pages }));
        });
    }
}
