//! The rule book. It opens beside any board, and plays each rule's page on a board of its own.

use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::app::activity::{Activity, Editor, Suitability};
use crate::app::command::{Command, Section, commands};
use crate::app::context::Context;
use crate::app::document::Document;
use crate::app::event::{Tool, Touch};
use crate::app::guard::{Cleared, Stake, Threat};
use crate::app::offers::Offers;
use crate::app::parts::hand::Hand;
use crate::app::parts::page::{OpenPage, PageAct};
use crate::app::parts::workbench::Workbench;
use crate::app::poll::{Asking, RoomAnswers};
use crate::app::steps::{BACK, NEXT, UNDO};
use crate::app::tab::Tab;
use crate::app::view::{Caption, Showing};
use crate::course::rule_book::{Example, Pointer, Rule};
use crate::text::say;

commands! {
    RULE_BOOK = Command::choice("rule-book").keys(&["<Control>b"]).help("keys-teaching").menu(&[Section::Lessons]);
}

/// The time to take in the position before its first move, and then each move.
const FIRST_PAUSE: Duration = Duration::from_secs(3);
const NEXT_PAUSE: Duration = Duration::from_millis(1500);

pub struct RuleBook {
    pub is_open: bool,
    has_example: bool,
    /// The examples were asked for from another tab, so Undo leads back there.
    is_visit: bool,
    bench: Workbench,
    playback: Option<Playback>,
}

/// An example's page that has moves still to show.
struct Playback {
    page: OpenPage,
    /// What the example shows, in a sentence.
    lesson: String,
    due: Instant,
}

impl RuleBook {
    pub fn new() -> RuleBook {
        RuleBook {
            is_open: false,
            has_example: false,
            is_visit: false,
            bench: Workbench::new(Caption::default()),
            playback: None,
        }
    }

    pub fn show_example(&mut self, rule: &Rule, _: &Cleared, cx: &mut Context) {
        let Some(Example { page, start, pointer }) = rule.example() else { return };
        let page = OpenPage::to_watch(Arc::new(page), start);
        let lesson = rule.example_words();
        cx.tool = Tool::Hand;
        self.has_example = true;
        self.is_visit = cx.shown != Tab::RuleBook || self.is_visit && self.bench.demo.board.is_example();
        self.bench.document = Document::of_position(page.board.position, &[]);
        self.follow(Playback { page, lesson: lesson.clone(), due: cx.now + FIRST_PAUSE });
        self.say(Caption::new(lesson.clone()).with_detail(say!("example-way-back")));
        match pointer {
            Pointer::Nothing => {}
            Pointer::Marks(square) => {
                self.bench.touch(Touch::Lift(square), cx);
                self.bench.demo.caption.headline = lesson;
            }
            Pointer::Refusal(from, to) => {
                self.bench.hand = Hand::Holding(from);
                self.bench.touch(Touch::Drop(Some(to)), cx);
                self.bench.demo.caption.detail = lesson;
            }
        }
    }

    /// Brings the board to where the page stands, and marks the piece that moves next.
    fn follow(&mut self, playback: Playback) {
        let board = &playback.page.board;
        self.bench.demo.board.show_example(board.position, board.last_move);
        self.bench.demo.rest();
        let next = playback.page.next_node().and_then(|node| board.record.mv(node));
        self.bench.hand = next.map_or(Hand::Empty, |mv| Hand::Holding(mv.from));
        self.playback = next.map(|_| playback);
    }

    fn show_next_move(&mut self, cx: &mut Context) {
        let Some(mut playback) = self.playback.take() else { return };
        playback.page.queue(PageAct::Forward);
        playback.page.go_on(cx);
        self.say(playback.page.board.caption.clone().with_detail(playback.lesson.clone()));
        self.follow(Playback { due: cx.now + NEXT_PAUSE, ..playback });
    }

    /// The tab stays if the teacher has done anything on it.
    fn go_back(&mut self, cx: &mut Context) {
        let board = &self.bench.demo.board;
        self.has_example = board.can_undo() || board.can_redo() || self.bench.at_stake().is_some();
        self.is_visit = false;
        self.bench.demo.board.undo();
        self.bench.settle(Caption::new(say!("one-step-back")));
        cx.go_back();
    }

    /// Whatever the teacher does on the board ends a running example.
    fn take_over(&mut self) -> &mut Workbench {
        self.playback = None;
        &mut self.bench
    }
}

impl Activity for RuleBook {
    fn showing(&self, cx: &Context) -> Showing {
        self.bench.showing(cx)
    }

    fn offers(&self, _: &Context) -> Offers<Self> {
        let mut offers = Offers::<RuleBook>::new();
        offers.add_if(self.playback.is_some(), NEXT, RuleBook::show_next_move);
        let board = &self.bench.demo.board;
        for command in [UNDO, BACK] {
            offers.add_if(self.is_visit && board.is_example() || !board.can_undo(), command, RuleBook::go_back);
        }
        offers.include(self.bench.offers(), |book| Some(book.take_over()));
        offers
    }

    fn touch(&mut self, touch: Touch, cx: &mut Context) {
        self.take_over().touch(touch, cx);
    }

    fn say(&mut self, caption: Caption) {
        self.bench.demo.caption = caption;
    }

    fn entrances(&self) -> Offers<Self> {
        let mut offers = Offers::<RuleBook>::new();
        offers.add_choice(RULE_BOOK, self.is_open, |book, _| book.is_open = !book.is_open);
        offers
    }

    fn has_tab(&self) -> bool {
        self.has_example
    }

    fn choose(&mut self, tool: Tool, cx: &mut Context) {
        self.take_over().choose(tool, cx);
    }

    fn asking(&self) -> Option<Asking> {
        self.bench.demo.asking()
    }

    fn hear_room(&mut self, answers: &RoomAnswers, cx: &mut Context) {
        self.bench.demo.hear_room(answers, cx.now);
    }

    fn wake_at(&self, cx: &Context) -> Option<Instant> {
        self.playback.as_ref().map(|playback| playback.due).or(self.bench.demo.wake_at(cx.now))
    }

    fn catch_up(&mut self, cx: &mut Context) {
        if self.playback.as_ref().is_some_and(|playback| playback.due <= cx.now) {
            self.show_next_move(cx);
        }
        self.bench.catch_up(cx);
    }

    fn settle(&mut self, _: &mut Context) {
        self.bench.write_down();
    }

    fn editor(&self) -> Option<&dyn Editor> {
        Some(self)
    }

    fn editor_mut(&mut self) -> Option<&mut dyn Editor> {
        Some(self)
    }

    fn enter(&mut self, cx: &mut Context) {
        self.bench.demo.unhide(cx.now);
    }

    fn leave(&mut self, cx: &mut Context) {
        self.take_over().leave(cx);
    }
}

/// A teacher may build on an example, and save that.
impl Editor for RuleBook {
    fn document(&self) -> &Document {
        &self.bench.document
    }

    fn document_mut(&mut self) -> &mut Document {
        &mut self.bench.document
    }

    fn at_stake(&self, _: Threat) -> Option<Stake> {
        self.bench.at_stake()
    }

    /// Only its own recovery copies come to it.
    fn suitability(&self, _: &Document, _: &Context) -> Option<Suitability> {
        None
    }

    fn open(&mut self, document: Document, cleared: &Cleared, cx: &mut Context) {
        self.has_example = true;
        self.take_over().open(document, cleared, cx);
    }
}
