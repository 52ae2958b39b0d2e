//! Presenting a lesson: one page after another, and a summary after the last.

mod mark;
mod more;
mod open_page;
mod pointing;
mod prepared;
mod solving;
mod view;
mod wall;

use std::collections::{BTreeMap, VecDeque};
use std::time::{Duration, Instant};

pub use mark::Mark;
use more::More;
use open_page::{Act, Beyond, Doing, OpenPage};
pub use view::{Dot, LessonView, TeacherView};

use super::commands::*;
use super::thumbnail::{self, Thumbnail};
use super::{Input, PanelRequest};
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::event::{Letter, Tool, Touch};
use crate::app::offers::Offers;
use crate::app::parts::hand::{Hand, Manner};
use crate::app::parts::handover::{Play, Spotlight};
use crate::app::parts::workbench::Workbench;
use crate::app::steps::{BACK, ESCAPE, HINT, NEXT, PAUSE, RUB_OUT, UNDO};
use crate::app::view::Caption;
use crate::notation::Binder;
use crate::rules::{Color, Square};
use crate::teach::lesson::{Task, page};
use crate::teach::practice::Practice;
use crate::text::{Reason, say};

/// Acts beyond these are dropped while the judge thinks.
const MOST_WAITING: usize = 16;
/// A wait is told of once it has lasted this long.
const NOTICEABLE: Duration = Duration::from_millis(400);

pub struct Presenter {
    pub pages: Binder,
    /// One past the last page is the summary.
    pub index: usize,
    title: String,
    page: OpenPage,
    coming: Option<Thumbnail>,
    what_if: Option<Workbench>,
    more: More,
    marks: BTreeMap<usize, Mark>,
    waiting: VecDeque<Act>,
    thinking_since: Option<Instant>,
}

impl Presenter {
    pub fn new(pages: Binder, index: usize, cx: &mut Context) -> Presenter {
        let page = OpenPage::of_words(String::new(), Caption::default());
        let (title, coming, what_if, more, marks, waiting, thinking_since) = Default::default();
        let mut presenter =
            Presenter { pages, index, title, page, coming, what_if, more, marks, waiting, thinking_since };
        presenter.turn_to(index, cx);
        presenter
    }

    fn turn_to(&mut self, index: usize, cx: &mut Context) {
        self.waiting.clear();
        self.open(index, cx);
    }

    fn open(&mut self, index: usize, cx: &mut Context) {
        (self.index, self.what_if, self.more) = (index.min(self.pages.len()), None, More::default());
        (self.title, self.page) = match self.pages.leaf(self.index).read() {
            _ if self.is_at_end() => {
                cx.put_at_bottom(TAB, Color::White);
                let (words, caption) = mark::summary(&Vec::from_iter(self.marks.values().copied()));
                cx.effects.extend((self.solved() > 0).then_some(Effect::Celebrate(Square::E4)));
                (say!("summary-title"), OpenPage::of_words(words, caption))
            }
            Ok(record) => {
                cx.put_at_bottom(TAB, page::bottom(&record));
                self.more = More::like(&record);
                (thumbnail::title(&record, self.index), OpenPage::new(record, cx))
            }
            Err(fault) => {
                let caption = Caption::warning(say!("page-unreadable")).with_detail(say!("how-to-turn"));
                (say!("page-unreadable-title"), OpenPage::of_words(fault.say(), caption))
            }
        };
        self.coming = (self.index + 1 < self.pages.len()).then(|| Thumbnail::of(&self.pages, self.index + 1));
        self.thinking_since = self.page.is_thinking().then_some(cx.now);
    }

    fn is_at_end(&self) -> bool {
        self.index == self.pages.len()
    }

    fn solved(&self) -> usize {
        self.marks.values().filter(|&&mark| mark != Mark::Shown).count()
    }

    fn act(&mut self, act: Act, cx: &mut Context) {
        if self.waiting.len() < MOST_WAITING {
            self.waiting.push_back(act);
        }
        self.go_on(cx);
    }

    fn go_on(&mut self, cx: &mut Context) {
        loop {
            // A task that was solved stays solved when its answer is looked at again.
            if let Some(mark) = self.page.mark().filter(|_| !self.more.is_on_the_wall) {
                self.marks
                    .entry(self.index)
                    .and_modify(|best| *best = mark.max(Mark::WithHelp).min(*best))
                    .or_insert(mark);
            }
            let is_thinking = self.page.is_thinking() || self.more.is_searching();
            self.thinking_since = is_thinking.then(|| self.thinking_since.unwrap_or(cx.now));
            let Some(act) = self.waiting.pop_front_if(|_| !is_thinking) else { return };
            match self.page.act(act, cx) {
                Some(Beyond::NextPage) if !self.is_at_end() => self.open(self.index + 1, cx),
                Some(Beyond::PreviousPage) if self.index > 0 => self.open(self.index - 1, cx),
                Some(Beyond::Again) => self.open(self.index, cx),
                Some(Beyond::WhatIf(mv, manner)) => {
                    let bench = self.ask_what_if(cx);
                    bench.play(mv, manner, cx);
                    bench.demo.caption.detail = say!("what-if-detail");
                }
                Some(Beyond::NextPage | Beyond::PreviousPage) | None => {}
            }
        }
    }

    fn ask_what_if(&mut self, cx: &mut Context) -> &mut Workbench {
        let (wall, caption) =
            (&mut self.page.wall, Caption::for_teacher(say!("what-if-caption")).with_detail(say!("what-if-detail")));
        (wall.hand, cx.tool) = (Hand::Empty, Tool::Hand);
        self.waiting.clear();
        self.what_if.insert(Workbench::peaceful(wall.position, &wall.drawings, caption))
    }

    pub fn put_in_spotlight(&mut self, &Spotlight { page, position, tried, .. }: &Spotlight, cx: &mut Context) {
        self.turn_to(page.saturating_sub(1), cx);
        let words = if tried.is_some() { say!("spotlight-tried") } else { say!("spotlight") };
        let caption = Caption::new(words).with_detail(say!("what-if-detail"));
        (self.what_if, cx.tool) = (Some(Workbench::peaceful(position, tried.as_slice(), caption)), Tool::Hand);
    }

    pub fn touch(&mut self, touch: Touch, cx: &mut Context) {
        match (&mut self.what_if, touch) {
            (Some(bench), _) => bench.touch(touch, cx),
            (None, Touch::Draw(drawing)) => drawing.toggle_in(&mut self.page.wall.drawings),
            (None, _) => self.act(Act::Touch(touch), cx),
        }
    }

    pub fn choose(&mut self, tool: Tool, cx: &mut Context) {
        self.what_if.iter_mut().for_each(|bench| bench.choose(tool, cx));
    }

    pub fn say(&mut self, caption: Caption) {
        *self.what_if.as_mut().map_or(&mut self.page.wall.caption, |bench| &mut bench.demo.caption) = caption;
    }

    pub fn hear(&mut self, input: Input, cx: &mut Context) {
        match input {
            Input::TurnTo(index) => self.turn_to(index, cx),
            Input::Typed(text) if self.what_if.is_none() => self.act(Act::Typed(text), cx),
            _ => {}
        }
    }

    pub fn receive(&mut self, letter: &mut Letter, cx: &mut Context) {
        match self.more.receive(letter) {
            Some(Some(record)) => {
                (self.title, self.page, self.what_if) = (say!("one-more"), OpenPage::new(record, cx), None)
            }
            Some(None) => self.say(Caption::warning(say!("none-like-this"))),
            None => self.page.receive(letter, cx),
        }
        self.go_on(cx);
    }

    pub fn wake_at(&self, cx: &Context) -> Option<Instant> {
        match &self.page.doing {
            _ if self.what_if.is_some() => None,
            Doing::Solving(solving) if solving.is_waiting() => solving.wake_at(),
            _ => self.thinking_since.map(|since| since + NOTICEABLE).filter(|&due| due > cx.now),
        }
    }

    pub fn catch_up(&mut self, cx: &mut Context) {
        if let Doing::Solving(solving) = &mut self.page.doing {
            solving.proceed(Manner::Slides, &mut self.page.wall, cx);
            self.go_on(cx);
        }
    }

    pub fn offers(&self) -> Offers<Presenter> {
        let mut offers = Offers::<Presenter>::new();
        match &self.what_if {
            Some(bench) => {
                let returns =
                    [BACK_TO_PAGE, ESCAPE, NEXT].into_iter().chain((!bench.demo.board.can_undo()).then_some(BACK));
                offers.add_if(bench.demo.is_asking(), NEXT, |this, cx| {
                    this.what_if.iter_mut().for_each(|it| it.demo.reveal(cx))
                });
                returns.for_each(|command| offers.add(command, |this, _| this.what_if = None));
                offers.include(bench.offers(), |this| this.what_if.as_mut());
            }
            None => self.offer_the_page(&mut offers),
        }
        let (index, pages) = (self.index, self.pages.len());
        offers.add_if(index > 0, PREVIOUS_PAGE, move |this, cx| this.turn_to(index - 1, cx));
        offers.add_if(index < pages, NEXT_PAGE, move |this, cx| this.turn_to(index + 1, cx));
        offers.add_if(index < pages, AGAIN, move |this, cx| this.turn_to(index, cx));
        offers.add(FROM_THE_START, |this, cx| {
            this.marks.clear();
            this.turn_to(0, cx);
        });
        offers.add(GO_TO_PAGE, move |_, cx| {
            cx.effects.push(Effect::Panel(Letter::new(PanelRequest::AskPage { page: index, pages })));
        });
        offers.add_switches([TEACHERS_WINDOW]);
        offers
    }

    fn offer_the_page(&self, offers: &mut Offers<Presenter>) {
        let (page, index, is_page) = (&self.page, self.index, !self.is_at_end());
        let may_ask = page.is_asking() || page.is_thinking();
        offers.add_if(is_page, NEXT, |this, cx| this.act(Act::Forward, cx));
        [BACK, UNDO].into_iter().for_each(|command| offers.add(command, |this, cx| this.act(Act::Back, cx)));
        offers.add_if(may_ask, HINT, |this, cx| this.act(Act::Hint, cx));
        offers.add_if(may_ask, SHOW_ME, |this, cx| this.act(Act::Reveal, cx));
        // Unlike Page Down, the button passes a task by and keeps its answer hidden.
        offers.add_if(is_page && page.is_asking(), ONWARD, move |this, cx| this.turn_to(index + 1, cx));
        offers.add_if(is_page, ONWARD, |this, cx| this.act(Act::Forward, cx));
        offers.add_if(is_page, WHAT_IF, |this, cx| _ = this.ask_what_if(cx));
        offers.add_if(self.more.is_possible(), MORE_LIKE_THIS, |this, cx| {
            this.more.search(cx);
            this.go_on(cx);
        });
        offers.add_if(page.can_guess(), GUESS, |this, cx| this.page.guess_for(cx.bottom(TAB), cx));
        offers.add_if(!page.wall.drawings.is_empty(), RUB_OUT, |this, _| this.page.wall.drawings.clear());
        offers.add_if(page.wall.hand != Hand::Empty, ESCAPE, |this, _| this.page.wall.hand = Hand::Empty);
        offers.add(PAUSE, |this, cx| {
            if let Doing::Solving(solving) = &mut this.page.doing {
                solving.toggle_pause(&mut this.page.wall, cx.now);
            }
        });
        if let Task::Play(practice) = page.task {
            let start = Practice::own_start(page.wall.record.start());
            offers.add(PLAY, move |_, cx| cx.pass(Play { practice, start }));
        }
    }
}
