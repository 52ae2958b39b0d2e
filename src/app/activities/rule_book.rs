//! The rule book. It opens beside any board, and plays its examples on a board of its own.

use std::any::Any;
use std::collections::VecDeque;
use std::rc::Rc;
use std::time::{Duration, Instant};

use crate::app::activity::{Activity, Claim, Editor, Entry};
use crate::app::command::{Command, Section, commands};
use crate::app::context::Context;
use crate::app::document::Document;
use crate::app::effect::Effect;
use crate::app::event::{Letter, Tool, Touch};
use crate::app::guard::{Cleared, Stake, Threat};
use crate::app::offers::Offers;
use crate::app::parts::hand::Hand;
use crate::app::parts::workbench::Workbench;
use crate::app::steps::{BACK, NEXT, UNDO};
use crate::app::view::{Caption, Panel, View};
use crate::board::Slide;
use crate::course::rule_book::Action;
pub use crate::course::rule_book::{Rule, rules};
use crate::rules::Move;
use crate::text::{play, say};

commands! {
    TAB = Command::choice("example");
    RULE_BOOK = Command::choice("rule-book").keys(&["<Control>b"]).help("keys-teaching").menu(&[Section::Lessons]);
}

pub(super) const ENTRY: Entry = Entry { tab: TAB, commands: COMMANDS, start: |_| Box::new(RuleBook::new()) };

/// Time to take in the position before its first move, and then each move.
const FIRST_PAUSE: Duration = Duration::from_secs(3);
const NEXT_PAUSE: Duration = Duration::from_millis(1500);

/// The index of a rule whose example is wanted.
#[derive(Debug)]
pub struct ShowRule(pub usize);

/// The book's panel needs nothing but [`rules`].
pub struct BookView;

struct RuleBook {
    is_open: bool,
    has_example: bool,
    /// The examples were asked for from another tab, so Undo leads back there.
    is_visit: bool,
    bench: Workbench,
    script: Option<Script>,
}

/// The moves that an example has still to make.
struct Script {
    moves: VecDeque<Move>,
    due: Instant,
    lesson: String,
}

impl RuleBook {
    fn new() -> RuleBook {
        RuleBook {
            is_open: false,
            has_example: false,
            is_visit: false,
            bench: Workbench::new(Caption::default()),
            script: None,
        }
    }

    fn show_example(&mut self, rule: &Rule, _: &Cleared, cx: &mut Context) {
        let (Some(example), lesson) = (rule.example(), rule.example_words()) else { return };
        (cx.tool, self.has_example, self.script) = (Tool::Hand, true, None);
        self.is_visit = cx.shown != TAB || self.is_visit && self.bench.demo.board.is_example();
        self.bench.document = Document::of_position(example.position, &[]);
        self.bench.demo.board.show_example(example.position, example.last_move);
        self.bench.settle(Caption::default());
        self.say(Caption::new(lesson.clone()).with_detail(say!("example-way-back")));
        match example.action {
            Action::Look => {}
            Action::Mark(square) => {
                self.bench.touch(Touch::Lift(square), cx);
                self.bench.demo.caption.headline = lesson;
            }
            Action::Try(from, to) => {
                self.bench.hand = Hand::Holding(from);
                self.bench.touch(Touch::Drop(Some(to)), cx);
                self.bench.demo.caption.detail = lesson;
            }
            Action::Play(moves) => self.cue(Script { moves: moves.into(), due: cx.now + FIRST_PAUSE, lesson }),
        }
    }

    /// Marks the piece that moves next.
    fn cue(&mut self, script: Script) {
        self.bench.hand = script.moves.front().map_or(Hand::Empty, |mv| Hand::Holding(mv.from));
        self.script = Some(script).filter(|script| !script.moves.is_empty());
    }

    fn play_scripted_move(&mut self, cx: &mut Context) {
        let Some(mut script) = self.script.take() else { return };
        let Some(mv) = script.moves.pop_front() else { return };
        let before = *self.bench.position();
        cx.effects.push(Effect::Slide(Slide::of(&before, mv)));
        self.bench.demo.board.show_example(before.after(mv), Some(mv));
        self.bench.settle(Caption::new(play::moved(&before, mv)).with_detail(script.lesson.clone()));
        self.cue(Script { due: cx.now + NEXT_PAUSE, ..script });
    }

    /// The tab stays if the teacher has done anything on it.
    fn go_back(&mut self, cx: &mut Context) {
        let board = &self.bench.demo.board;
        (self.has_example, self.is_visit) =
            (board.can_undo() || board.can_redo() || self.bench.at_stake().is_some(), false);
        self.bench.demo.board.undo();
        self.bench.settle(Caption::new(say!("one-step-back")));
        cx.go_back();
    }

    /// Whatever the teacher does on the board ends a running example.
    fn take_over(&mut self) -> &mut Workbench {
        self.script = None;
        &mut self.bench
    }
}

impl Activity for RuleBook {
    fn view(&self, cx: &Context) -> View {
        self.bench.view(cx)
    }

    fn offers(&self, _: &Context) -> Offers<dyn Any> {
        let mut offers = Offers::<RuleBook>::new();
        offers.add_if(self.script.is_some(), NEXT, RuleBook::play_scripted_move);
        let board = &self.bench.demo.board;
        for command in [UNDO, BACK] {
            offers.add_if(self.is_visit && board.is_example() || !board.can_undo(), command, RuleBook::go_back);
        }
        offers.include(self.bench.offers(), |book| Some(book.take_over()));
        offers.into_any()
    }

    fn touch(&mut self, touch: Touch, cx: &mut Context) {
        self.take_over().touch(touch, cx);
    }

    fn say(&mut self, caption: Caption) {
        self.bench.demo.caption = caption;
    }

    fn entrances(&self) -> Offers<dyn Any> {
        let mut offers = Offers::<RuleBook>::new();
        offers.add_choice(RULE_BOOK, self.is_open, |book, _| book.is_open = !book.is_open);
        offers.into_any()
    }

    fn cover(&self, _: &Context) -> Option<Panel> {
        self.is_open.then(|| Rc::new(BookView) as Panel)
    }

    fn uncover(&mut self) {
        self.is_open = false;
    }

    fn has_tab(&self) -> bool {
        self.has_example
    }

    fn choose(&mut self, tool: Tool, cx: &mut Context) {
        self.take_over().choose(tool, cx);
    }

    fn receive(&mut self, letter: &mut Letter, cx: &mut Context) {
        if let Some(rule) = letter.take().and_then(|ShowRule(index)| rules().get(index)) {
            cx.guard(TAB, Threat::Opening, rule);
        }
    }

    fn wake_at(&self, cx: &Context) -> Option<Instant> {
        self.script.as_ref().map(|script| script.due).or(self.bench.demo.wake_at(cx.now))
    }

    fn catch_up(&mut self, cx: &mut Context) {
        if self.script.as_ref().is_some_and(|script| script.due <= cx.now) {
            self.play_scripted_move(cx);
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
    fn claim(&self, _: &Document, _: &Context) -> Option<Claim> {
        None
    }

    fn open(&mut self, document: Document, cleared: &Cleared, cx: &mut Context) {
        self.has_example = true;
        self.take_over().open(document, cleared, cx);
    }

    fn proceed(&mut self, mut step: Letter, cleared: &Cleared, cx: &mut Context) {
        if let Some(rule) = step.take::<&Rule>() {
            self.show_example(rule, cleared, cx);
        }
    }
}
