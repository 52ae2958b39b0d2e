//! Presenting a lesson: one page after another, and a summary after the last.

mod more;
mod recall;
mod summary;
mod view;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Instant;

use more::More;
pub use recall::Recall;

use super::commands::*;
use super::course;
use crate::app::context::Context;
use crate::app::effect::{Effect, LessonsRequest};
use crate::app::event::{LessonsInput, Play, Tool, Touch};
use crate::app::guard::Threat;
use crate::app::offers::Offers;
use crate::app::parts::page::{BeyondPage, OpenPage, PageAct};
use crate::app::parts::workbench::Workbench;
use crate::app::poll::{Asking, RoomAnswers};
use crate::app::request::{AppRequest, LessonsStep};
use crate::app::steps::{BACK, ESCAPE, HINT, NEXT, PAUSE, RUB_OUT, UNDO};
use crate::app::tab::Tab;
use crate::app::view::{Caption, Thumbnail, page_title};
use crate::course::placement;
use crate::game::Record;
use crate::notation::Binder;
use crate::rules::{Color, Square};
use crate::teach::Mark;
use crate::teach::lesson::{Task, page, undecided_page};
use crate::teach::practice::Practice;
use crate::text::{Reason, say, sentences};

/// A lesson's closing game is on one of so many last pages.
const CLOSING_PAGES: usize = 3;

pub struct Presenter {
    pub pages: Binder,
    /// One past the last page is the summary.
    pub index: usize,
    title: String,
    page: OpenPage,
    coming: Option<Thumbnail>,
    /// The side that the class could take as well, where the file does not settle it.
    other_side: Option<Color>,
    /// Whether the file leaves open what this page's moves are for.
    is_undecided: bool,
    /// The side that the author has at the bottom. While that stays the same, the teacher's flip holds.
    authors_bottom: Option<Color>,
    /// Whether the summary says what was learnt.
    has_learnt: bool,
    what_if: Option<Workbench>,
    more: More,
    pub recall: Recall,
    marks: BTreeMap<usize, Mark>,
}

impl Presenter {
    pub fn new(pages: Binder, index: usize, cx: &mut Context) -> Presenter {
        let mut presenter = Presenter {
            pages,
            index,
            title: String::new(),
            page: OpenPage::of_words(String::new(), Caption::default()),
            coming: None,
            other_side: None,
            is_undecided: false,
            authors_bottom: None,
            has_learnt: false,
            what_if: None,
            more: More::default(),
            recall: Recall::None,
            marks: BTreeMap::new(),
        };
        cx.closing_game = closing_game(&presenter.pages);
        presenter.turn_to(index, cx);
        presenter
    }

    /// Turns to a page at the teacher's wish, unless the room's tally of this one has yet to be seen.
    fn leave_for(&mut self, index: usize, cx: &mut Context) {
        if !self.page.show_tally_first() {
            self.turn_to(index, cx);
        }
    }

    /// Goes on to the next task of the recall, or else to the next page.
    fn go_forward(&mut self, cx: &mut Context) {
        let is_time = self.more.is_on_the_wall || !self.page.task.has_answer();
        match self.recall.next_page().filter(|_| is_time) {
            Some((title, page)) => {
                self.more = More::default();
                self.show_fresh(title, Arc::new(page), cx);
            }
            None => self.turn_to(self.index + 1, cx),
        }
    }

    fn show_fresh(&mut self, title: String, page: Arc<Record>, cx: &mut Context) {
        self.title = title;
        self.page = OpenPage::new(page, cx);
        self.more.is_on_the_wall = true;
        self.what_if = None;
    }

    /// Shows the same page anew, from other pages.
    pub fn show_anew(&mut self, pages: Binder, cx: &mut Context) {
        self.pages = pages;
        self.turn_to(self.index, cx);
    }

    /// Takes the same pages in another language, and leaves the task as it stands.
    pub fn reword(&mut self, pages: Binder) {
        self.pages = pages;
        self.coming = (self.index + 1 < self.pages.len()).then(|| Thumbnail::of(&self.pages, self.index + 1));
        if self.is_at_end() {
            self.sum_up();
        } else if !self.more.is_on_the_wall
            && let Ok(record) = self.pages.leaf(self.index).read()
        {
            self.title = page_title(&record, self.index);
            self.page.reword(record);
        }
    }

    fn face(&mut self, bottom: Color, cx: &mut Context) {
        match self.authors_bottom.replace(bottom) {
            None => cx.put_at_bottom(Tab::Lessons, bottom),
            Some(earlier) if earlier != bottom && cx.bottom(Tab::Lessons) != bottom => cx.turn_board(Tab::Lessons),
            Some(_) => {}
        }
    }

    fn turn_to(&mut self, index: usize, cx: &mut Context) {
        self.index = index.min(self.pages.len());
        self.what_if = None;
        self.more = More::default();
        if self.index > 0 {
            self.recall = Recall::None;
        }
        self.other_side = None;
        self.is_undecided = false;
        self.coming = (self.index + 1 < self.pages.len()).then(|| Thumbnail::of(&self.pages, self.index + 1));
        if self.is_at_end() {
            self.sum_up();
            if self.solved() > 0 {
                cx.effects.push(Effect::Celebrate(Square::E4));
            }
            if self.solved() > 0 || self.has_learnt {
                cx.effects.push(Effect::Triumph);
            }
            return;
        }
        let leaf = self.pages.leaf(self.index);
        match leaf.read() {
            Ok(record) => {
                self.face(page::bottom(&record), cx);
                let casting = page::casting(&record);
                self.other_side = casting.filter(|casting| casting.is_open).map(|casting| !casting.side);
                self.is_undecided = undecided_page(&leaf).is_some();
                self.title = page_title(&record, self.index);
                self.page = OpenPage::new(record, cx);
                let letters = leaf.other_letters().map(|notice| notice.cause.say());
                let side = self.other_side.map(|other| say!("side-not-settled", color = !other));
                self.page.remark = sentences([letters.unwrap_or_default(), side.unwrap_or_default()]);
            }
            Err(fault) => {
                let caption = Caption::warning(say!("page-unreadable")).with_detail(say!("how-to-turn"));
                self.title = say!("page-unreadable-title");
                self.page = OpenPage::of_words(fault.say(), caption);
            }
        }
    }

    fn sum_up(&mut self) {
        let learnt = summary::learnt(&self.pages);
        self.has_learnt = !learnt.is_empty();
        let (counts, caption) = summary::summary(&Vec::from_iter(self.marks.values().copied()));
        self.title = say!("summary-title");
        self.page = OpenPage::of_words(format!("{learnt}\n\n{counts}").trim().into(), caption);
    }

    pub fn other_side(&self) -> Option<Color> {
        self.other_side.filter(|_| !self.more.is_on_the_wall && self.what_if.is_none())
    }

    /// Whether the page is shown only because nobody has said what its moves are for.
    pub fn shows_an_undecided_page(&self) -> bool {
        self.is_undecided && !self.page.is_thinking() && self.page.task == Task::Show
    }

    fn is_at_end(&self) -> bool {
        self.index == self.pages.len()
    }

    fn solved(&self) -> usize {
        self.marks.values().filter(|&&mark| mark != Mark::Shown).count()
    }

    fn act(&mut self, act: PageAct, cx: &mut Context) {
        self.page.queue(act);
        self.go_on(cx);
    }

    fn go_on(&mut self, cx: &mut Context) {
        while !self.more.is_searching() {
            self.note_mark();
            self.more.look_at(&self.page);
            let beyond = self.page.go_on(cx);
            self.note_mark();
            let index = match beyond {
                None => return,
                Some(BeyondPage::Next) if !self.is_at_end() => self.index + 1,
                Some(BeyondPage::Previous) if self.index > 0 => self.index - 1,
                Some(BeyondPage::Next | BeyondPage::Previous) => continue,
                Some(BeyondPage::Again) => self.index,
                Some(BeyondPage::WhatIf(mv, manner)) => {
                    let bench = self.ask_what_if(cx);
                    bench.play(mv, manner, cx);
                    bench.demo.caption.detail = say!("what-if-detail");
                    return;
                }
            };
            // Presses of a remote that came quickly go on through the next page.
            let waiting = std::mem::take(&mut self.page.waiting);
            if index > self.index {
                self.go_forward(cx);
            } else {
                self.turn_to(index, cx);
            }
            self.page.waiting = waiting;
        }
    }

    /// A task that was solved stays solved when its answer is looked at again.
    fn note_mark(&mut self) {
        if let Some(mark) = self.page.mark().filter(|_| !self.more.is_on_the_wall) {
            let best = self.marks.entry(self.index).or_insert(mark);
            *best = mark.max(Mark::WithHelp).min(*best);
        }
    }

    fn ask_what_if(&mut self, cx: &mut Context) -> &mut Workbench {
        let caption = Caption::new(say!("what-if-caption")).with_detail(say!("what-if-detail"));
        cx.tool = Tool::Hand;
        self.page.put_down();
        self.page.waiting.clear();
        self.what_if.insert(Workbench::peaceful(self.page.board.position, &self.page.board.drawings, caption))
    }

    pub fn touch(&mut self, touch: Touch, cx: &mut Context) {
        match &mut self.what_if {
            Some(bench) => bench.touch(touch, cx),
            None => self.act(PageAct::Touch(touch), cx),
        }
    }

    pub fn choose(&mut self, tool: Tool, cx: &mut Context) {
        if let Some(bench) = &mut self.what_if {
            bench.choose(tool, cx);
        }
    }

    pub fn say(&mut self, caption: Caption) {
        match &mut self.what_if {
            Some(bench) => bench.demo.caption = caption,
            None => self.page.board.caption = caption,
        }
    }

    pub fn hear(&mut self, input: LessonsInput, cx: &mut Context) {
        match input {
            LessonsInput::TurnTo(index) => self.leave_for(index, cx),
            LessonsInput::Typed(text) if self.what_if.is_none() => self.act(PageAct::Typed(text), cx),
            _ => {}
        }
    }

    pub fn take_replies(&mut self, cx: &mut Context) {
        if let Some(record) = self.more.take_reply() {
            let waiting = std::mem::take(&mut self.page.waiting);
            self.show_fresh(say!("one-more"), record, cx);
            self.page.waiting = waiting;
        }
        self.recall.take_replies(cx);
        self.page.take_replies(cx);
        self.go_on(cx);
    }

    pub fn asking(&self) -> Option<Asking> {
        match &self.what_if {
            Some(bench) => bench.demo.asking(),
            None => {
                let mut asking = self.page.asking()?;
                asking.source.page = Some(self.index + 1).filter(|_| !self.more.is_on_the_wall);
                Some(asking)
            }
        }
    }

    pub fn hear_room(&mut self, answers: &RoomAnswers, cx: &Context) {
        match &mut self.what_if {
            Some(bench) => {
                bench.demo.hear_room(answers, cx.now);
                self.page.hear_room(&RoomAnswers::None);
            }
            None => self.page.hear_room(answers),
        }
    }

    pub fn wake_at(&self, cx: &Context) -> Option<Instant> {
        self.page.wake_at(cx.now).filter(|_| self.what_if.is_none())
    }

    pub fn catch_up(&mut self, cx: &mut Context) {
        self.page.catch_up(cx);
    }

    pub fn offers(&self) -> Offers<Presenter> {
        let mut offers = Offers::<Presenter>::new();
        match &self.what_if {
            Some(bench) => {
                offers.add_if(bench.demo.is_asking(), NEXT, |this, cx| {
                    if let Some(bench) = &mut this.what_if {
                        bench.demo.reveal(cx);
                    }
                });
                for command in [BACK_TO_PAGE, ESCAPE, NEXT] {
                    offers.add(command, |this, _| this.what_if = None);
                }
                offers.add_if(!bench.demo.board.can_undo(), BACK, |this, _| this.what_if = None);
                offers.include(bench.offers(), |this| this.what_if.as_mut());
            }
            None => self.offer_the_page(&mut offers),
        }
        let index = self.index;
        let pages = self.pages.len();
        offers.add_if(index > 0, PREVIOUS_PAGE, move |this, cx| this.leave_for(index - 1, cx));
        offers.add_if(index < pages, NEXT_PAGE, move |this, cx| this.leave_for(index + 1, cx));
        offers.add_if(index < pages, AGAIN, move |this, cx| this.leave_for(index, cx));
        offers.add(FROM_THE_START, |this, cx| {
            if !this.page.show_tally_first() {
                this.marks.clear();
                this.turn_to(0, cx);
            }
        });
        offers.add(GO_TO_PAGE, move |_, cx| {
            cx.effects.push(Effect::LessonsPanel(LessonsRequest::AskPage { page: index, pages }));
        });
        offers.add_switches([TEACHERS_WINDOW]);
        offers
    }

    fn offer_the_page(&self, offers: &mut Offers<Presenter>) {
        let page = &self.page;
        let is_page = !self.is_at_end();
        let may_ask = page.is_asking() || page.is_thinking();
        offers.add_if(is_page, NEXT, |this, cx| this.act(PageAct::Forward, cx));
        for command in [BACK, UNDO] {
            offers.add(command, |this, cx| this.act(PageAct::Back, cx));
        }
        offers.add_if(may_ask, HINT, |this, cx| this.act(PageAct::Hint, cx));
        offers.add_if(may_ask, SHOW_ME, |this, cx| this.act(PageAct::Reveal, cx));
        // Unlike Page Down, the button passes a task by and keeps its answer hidden.
        offers.add_if(is_page && page.is_asking(), ONWARD, |this, cx| {
            if !this.page.show_tally_first() {
                this.go_forward(cx);
            }
        });
        offers.add_if(is_page, ONWARD, |this, cx| this.act(PageAct::Forward, cx));
        offers.add_if(page.can_show_why(), SHOW_WHY, |this, _| this.page.show_why());
        offers.add_if(is_page, WHAT_IF, |this, cx| _ = this.ask_what_if(cx));
        offers.add_if(self.more.is_possible(), MORE_LIKE_THIS, |this, cx| {
            if !this.page.show_tally_first() {
                this.more.search(cx);
                this.say(Caption::new(say!("judge-thinks")));
            }
        });
        offers.add_if(page.can_guess(), GUESS, |this, cx| this.page.guess_for(cx.bottom(Tab::Lessons), cx));
        offers.add_if(!page.board.drawings.is_empty(), RUB_OUT, |this, _| this.page.board.drawings.clear());
        offers.add_if(page.is_holding_a_piece(), ESCAPE, |this, _| this.page.put_down());
        offers.add(PAUSE, |this, cx| this.page.toggle_pause(cx.now));
        if let Some(game) = self.game() {
            offers.add(PLAY, move |_, cx| cx.request(AppRequest::Play(game)));
        }
        if let Some(lesson) = placement::advised_lesson(&page.board.record) {
            offers.add(START_THERE, move |_, cx| {
                course::start_at(lesson, cx);
                cx.guard(Threat::Opening, LessonsStep::Course(lesson, None));
            });
        }
    }

    fn game(&self) -> Option<Play> {
        let Task::Play(practice) = self.page.task else { return None };
        Some(Play { practice, start: Practice::own_start(self.page.board.record.start()) })
    }
}

fn closing_game(pages: &Binder) -> Option<Play> {
    (0..pages.len()).rev().take(CLOSING_PAGES).find_map(|index| {
        let record = pages.leaf(index).read().ok()?;
        let Task::Play(practice) = page::stated_task(&record)? else { return None };
        Some(Play { practice, start: Practice::own_start(record.start()) })
    })
}
