//! A page on the wall, and what the class is doing with it. A lesson, a star route and a rule's example are all pages.

mod board;
mod prepared;
mod solving;
mod telling;
mod unfolding;

use std::collections::VecDeque;
use std::mem;
use std::sync::Arc;
use std::time::{Duration, Instant};

use board::PageBoard;
use prepared::Prepared;
use solving::Solving;
use unfolding::Unfolding;

use super::hand::{Hand, Manner};
use crate::app::context::Context;
use crate::app::event::Touch;
use crate::app::poll::{Asking, RoomAnswers};
use crate::app::view::{Caption, Panel, Showing};
use crate::game::{NodeId, Record};
use crate::rules::{Color, Move, Position};
use crate::teach::lesson::{Exercise, Task, page};
use crate::teach::{Action, Mark, Solver};
use crate::text::{lesson, play, say, sentences};
use crate::work::Job;

/// Acts beyond these are dropped while the judge thinks.
const MOST_WAITING: usize = 16;
/// A wait is told of once it has lasted this long.
const NOTICEABLE: Duration = Duration::from_millis(400);

pub struct OpenPage {
    pub board: PageBoard,
    pub task: Task,
    /// One whole solution, for the teacher.
    solution: Vec<Move>,
    /// What was done while the judge was thinking.
    pub waiting: VecDeque<PageAct>,
    /// What the teacher should know of how the page was read. It is said once the page is ready.
    pub remark: String,
    doing: Doing,
    unfolding: Option<Unfolding>,
    has_shown_why: bool,
    thinking_since: Option<Instant>,
}

enum Doing {
    Preparing(Job<Prepared>),
    Watching(NodeId),
    Solving(Box<Solving>),
}

/// What the teacher or the class does with a page.
pub enum PageAct {
    Touch(Touch),
    Typed(String),
    /// Shows the next move, or the answer.
    Forward,
    Back,
    Hint,
    Reveal,
}

/// What an act asks for that is beyond the page.
pub enum BeyondPage {
    Next,
    Previous,
    Again,
    WhatIf(Move, Manner),
}

impl OpenPage {
    fn with(board: PageBoard, task: Task, doing: Doing) -> OpenPage {
        OpenPage {
            board,
            task,
            solution: Vec::new(),
            waiting: VecDeque::new(),
            remark: String::new(),
            doing,
            unfolding: None,
            has_shown_why: false,
            thinking_since: None,
        }
    }

    /// A page whose task has still to be worked out.
    pub fn new(record: Arc<Record>, cx: &mut Context) -> OpenPage {
        let board = PageBoard::new(record.clone(), NodeId::ROOT);
        let job = cx.search(move |_| Prepared::of(&record));
        OpenPage { thinking_since: Some(cx.now), ..OpenPage::with(board, Task::Show, Doing::Preparing(job)) }
    }

    /// A page that is only shown, from one of its positions on.
    pub fn to_watch(record: Arc<Record>, start: NodeId) -> OpenPage {
        OpenPage::with(PageBoard::new(record, start), Task::Show, Doing::Watching(start))
    }

    /// A page whose task is known already.
    pub fn to_solve(record: Arc<Record>, exercise: Exercise) -> OpenPage {
        let task = exercise.task().clone();
        OpenPage::with(PageBoard::new(record, NodeId::ROOT), task, Doing::Solving(Box::new(Solving::new(exercise))))
    }

    /// An empty board with something to say.
    pub fn of_words(words: String, caption: Caption) -> OpenPage {
        let mut page = OpenPage::to_watch(Arc::new(Record::new(Position::empty())), NodeId::ROOT);
        page.board.words = words;
        page.board.caption = caption;
        page
    }

    pub fn solver(&self) -> Option<&Solver> {
        match &self.doing {
            Doing::Solving(solving) => Some(&solving.solver),
            Doing::Preparing(_) | Doing::Watching(_) => None,
        }
    }

    pub fn solution(&self) -> String {
        let Some(solver) = self.solver() else { return String::new() };
        let start = solver.earlier().first().or(solver.attempt());
        start.map(|attempt| lesson::line_names(attempt.naming(), &attempt.position, &self.solution)).unwrap_or_default()
    }

    /// Takes the same page in other words. All that the class has done on it stays.
    pub fn reword(&mut self, record: Arc<Record>) {
        let old = mem::replace(&mut self.board.record, record);
        let new = &self.board.record;
        let reword = |words: &mut String| {
            let mut nodes = (0..).map_while(|number| old.node(number).and(new.node(number)));
            if let Some(node) = nodes.find(|&node| !words.is_empty() && page::words(&old, node) == *words) {
                *words = page::words(new, node);
            }
        };
        reword(&mut self.board.words);
        if let Some(unfolding) = &mut self.unfolding {
            reword(&mut unfolding.words_before);
        }
    }

    pub fn is_thinking(&self) -> bool {
        match &self.doing {
            Doing::Preparing(_) => true,
            Doing::Solving(solving) => solving.is_judging(),
            Doing::Watching(_) => false,
        }
    }

    /// Whether there is an answer still to find.
    pub fn is_asking(&self) -> bool {
        self.solver().is_some_and(|solver| !solver.is_solved())
    }

    /// How the task went, once it is done.
    pub fn mark(&self) -> Option<Mark> {
        self.solver()?.mark()
    }

    /// The place in the author's record, while the board is there.
    pub fn node(&self) -> Option<NodeId> {
        match (&self.doing, self.solver().and_then(Solver::attempt)) {
            (Doing::Watching(node), _) => Some(*node),
            (_, Some(attempt)) => attempt.node,
            (_, None) => Some(NodeId::ROOT),
        }
    }

    /// The author's next move, where it is there to be shown.
    pub fn next_node(&self) -> Option<NodeId> {
        self.board.record.next(self.node()?).filter(|_| !matches!(self.task, Task::Stars(_)))
    }

    pub fn prompt(&self) -> String {
        match (self.solver().map(Solver::exercise), self.mark()) {
            (Some(_), Some(Mark::AtOnce | Mark::WithHelp)) => say!("solved"),
            (Some(Exercise::Move(_)), Some(Mark::Shown)) => String::new(),
            (Some(exercise), _) => lesson::prompt(exercise.task(), exercise.position()),
            (None, _) if self.task.has_answer() => String::new(),
            (None, _) => lesson::prompt(&self.task, &self.board.position),
        }
    }

    pub fn can_guess(&self) -> bool {
        matches!(self.doing, Doing::Watching(_)) && self.next_node().is_some() && self.task == Task::Show
    }

    /// From here on the class finds the moves of one side.
    pub fn guess_for(&mut self, side: Color, cx: &mut Context) {
        let Some(node) = self.node() else { return };
        let record = self.board.record.clone();
        let theirs =
            record.next(node).filter(|&next| self.board.position.turn() != side && record.next(next).is_some());
        self.unfolding = None;
        self.doing =
            Doing::Preparing(cx.search(move |_| Prepared::for_task(&record, Task::Line, theirs.unwrap_or(node))));
        self.board.caption = Caption::default();
    }

    pub fn is_holding_a_piece(&self) -> bool {
        self.hand() != Hand::Empty
    }

    pub fn put_down(&mut self) {
        self.board.hand = Hand::Empty;
        if let Doing::Solving(solving) = &mut self.doing {
            solving.solver.put_down();
        }
    }

    fn hand(&self) -> Hand {
        self.solver().filter(|_| self.is_asking()).map_or(self.board.hand, Solver::hand)
    }

    /// Holds a wrong move's refutation on the board, or lets it go on.
    pub fn toggle_pause(&mut self, now: Instant) {
        if let Doing::Solving(solving) = &mut self.doing {
            solving.toggle_pause(&mut self.board, now);
        }
    }

    pub fn asking(&self) -> Option<Asking> {
        let Doing::Solving(solving) = &self.doing else { return None };
        Some(solving.asking(self.board.words.clone()))
    }

    /// Shows the room's tally if that has not been seen, and says whether it did.
    pub fn show_tally_first(&mut self) -> bool {
        if let Doing::Solving(solving) = &mut self.doing { solving.show_tally_first() } else { false }
    }

    pub fn hear_room(&mut self, answers: &RoomAnswers) {
        if let Doing::Solving(solving) = &mut self.doing {
            solving.hear_room(answers, &mut self.board);
        }
    }

    pub fn wake_at(&self, now: Instant) -> Option<Instant> {
        match &self.doing {
            Doing::Solving(solving) if solving.is_waiting() => solving.wake_at(),
            _ => self.thinking_since.map(|since| since + NOTICEABLE).filter(|&due| due > now),
        }
    }

    /// Does what has fallen due.
    pub fn catch_up(&mut self, cx: &mut Context) {
        if let Doing::Solving(solving) = &mut self.doing
            && solving.wake_at().is_some_and(|due| due <= cx.now)
        {
            solving.proceed(Manner::Slides, &mut self.board, cx);
        }
    }

    pub fn take_replies(&mut self, cx: &mut Context) {
        match &mut self.doing {
            Doing::Preparing(job) if let Some(prepared) = job.take() => self.begin(prepared, cx),
            Doing::Solving(solving) => solving.take_verdict(&mut self.board, cx),
            Doing::Preparing(_) | Doing::Watching(_) => {}
        }
    }

    /// Lets an act wait its turn, which comes in [`OpenPage::go_on`]. A drawing need not wait.
    pub fn queue(&mut self, act: PageAct) {
        match act {
            PageAct::Touch(Touch::Draw(drawing)) => drawing.toggle_in(&mut self.board.drawings),
            _ if self.waiting.len() < MOST_WAITING => self.waiting.push_back(act),
            _ => {}
        }
    }

    /// Takes the acts that wait, until the judge must think or one of them asks for more than the page can give.
    pub fn go_on(&mut self, cx: &mut Context) -> Option<BeyondPage> {
        while !self.is_thinking() {
            self.thinking_since = None;
            let act = self.waiting.pop_front()?;
            if let Some(beyond) = self.act(act, cx) {
                return Some(beyond);
            }
        }
        self.thinking_since.get_or_insert(cx.now);
        None
    }

    pub fn showing(&self, panel: Panel, now: Instant) -> Showing {
        let mut showing = self.board.showing(panel);
        if let Doing::Solving(solving) = &self.doing {
            solving.show(&mut showing);
        }
        if self.is_free_to_move() {
            showing.grip.draggable = self.board.position.occupied();
            self.board.hand.show(&mut showing);
        }
        if let Some(unfolding) = &self.unfolding {
            unfolding.show(&self.board, &mut showing);
            showing.words = self.words().into();
        }
        showing.grip.selectable = self.hand().selectable(&showing);
        if self.thinking_since.is_some_and(|since| since + NOTICEABLE <= now) {
            showing.caption = Caption::new(say!("judge-thinks"));
        }
        showing
    }

    /// Whether the pieces of both sides may be moved, as they may once the moves of a task have been found.
    fn is_free_to_move(&self) -> bool {
        match &self.doing {
            Doing::Preparing(_) => false,
            Doing::Watching(_) => true,
            Doing::Solving(solving) => solving.solver.attempt().is_some_and(|it| it.is_solved() && it.walker.is_none()),
        }
    }

    fn begin(&mut self, Prepared { start, task, exercise, solution, trouble }: Prepared, cx: &mut Context) {
        if *self.board.record.position(start) != self.board.position {
            self.step_to(start, Manner::Slides, cx);
        }
        let advice = match exercise {
            None if matches!(task, Task::Play(_)) => say!("how-to-play"),
            None if self.board.record.has_moves() => say!("how-to-watch"),
            None => say!("how-to-turn"),
            Some(Exercise::Pick(_)) => say!("how-to-point"),
            Some(Exercise::Move(_)) => say!("how-to-solve"),
        };
        self.doing = exercise.map_or(Doing::Watching(start), |it| Doing::Solving(Box::new(Solving::new(it))));
        self.task = task;
        self.solution = solution;
        if let Some(trouble) = trouble {
            self.board.caption = Caption::warning(say!("page-only-shown")).with_detail(trouble);
        } else if self.board.caption == Caption::default() {
            self.board.caption.advice = advice;
        }
        if start == NodeId::ROOT && self.solver().is_none() {
            self.unfold_at(start, String::new());
        }
        if !self.remark.is_empty() {
            self.board.caption.detail =
                sentences([mem::take(&mut self.board.caption.detail), mem::take(&mut self.remark)]);
        }
    }

    fn step_to(&mut self, node: NodeId, manner: Manner, cx: &mut Context) {
        let before = self.board.position;
        let told = match self.board.record.mv(node) {
            Some(mv) => {
                self.board.play(mv, manner, cx);
                play::moved(&before, mv)
            }
            None => say!("passed", color = before.turn()),
        };
        // The words about an earlier move would be false of this board.
        let is_first = self.board.record.parent(node) == Some(NodeId::ROOT);
        let words_before = if is_first { self.board.words.clone() } else { String::new() };
        self.board.show_node(node);
        let verdict =
            if self.unfold_at(node, words_before) { String::new() } else { play::verdict(&self.board.position) };
        self.board.caption = Caption::new(sentences([told, verdict]));
        self.doing = Doing::Watching(node);
    }

    fn step_back_to(&mut self, node: NodeId, caption: String) {
        self.board.show_node(node);
        self.board.caption = Caption::new(caption);
        self.doing = Doing::Watching(node);
    }

    fn act(&mut self, act: PageAct, cx: &mut Context) -> Option<BeyondPage> {
        if self.unfold(&act) {
            return None;
        }
        if let Doing::Solving(solving) = &mut self.doing {
            let board = &mut self.board;
            // A remote goes through a pause step by step. Anything else wants the board back at once.
            if solving.is_waiting() && matches!(act, PageAct::Forward | PageAct::Back) {
                solving.proceed(Manner::Slides, board, cx);
                return None;
            }
            while solving.is_waiting() {
                solving.proceed(Manner::Arrived, board, cx);
            }
            if !solving.solver.is_solved() {
                match act {
                    PageAct::Touch(touch) => solving.touch(touch, board, cx),
                    PageAct::Typed(text) => solving.read(&text, board, cx),
                    PageAct::Hint => solving.take(Action::AskForHint, board, cx),
                    PageAct::Forward | PageAct::Reveal => solving.take(Action::AskForAnswer, board, cx),
                    PageAct::Back if solving.show_tally_first() => {}
                    PageAct::Back => return self.back(),
                }
                return None;
            }
        }
        let (mv, manner) = match act {
            PageAct::Forward => return self.forward(cx),
            PageAct::Back => return self.back(),
            PageAct::Touch(touch) if self.is_free_to_move() => self.board.handle(touch, cx)?,
            PageAct::Typed(text) if self.is_free_to_move() => (self.board.read(&text).ok()?, Manner::Slides),
            PageAct::Touch(_) | PageAct::Typed(_) | PageAct::Hint | PageAct::Reveal => return None,
        };
        // A move that the author wrote is followed. Any other asks "what if?".
        let Some(child) = self.node().and_then(|node| self.board.record.child(node, Some(mv))) else {
            return Some(BeyondPage::WhatIf(mv, manner));
        };
        self.step_to(child, manner, cx);
        None
    }

    fn forward(&mut self, cx: &mut Context) -> Option<BeyondPage> {
        let record = self.board.record.clone();
        let fork = |node| record.parent(node).filter(|&parent| record.next(parent) != Some(node));
        match (self.next_node(), &self.doing) {
            (Some(next), _) => self.step_to(next, Manner::Slides, cx),
            (None, &Doing::Watching(node))
                if self.task == Task::Show
                    && let Some(fork) = record.ancestry(node).find_map(fork) =>
            {
                self.step_back_to(fork, say!("back-to-main-line"));
            }
            // A class that has not found the answer is shown why it works, so that a remote is enough.
            (None, _) if self.owes_a_why() => self.show_why(),
            (None, _) => return Some(BeyondPage::Next),
        }
        None
    }

    fn back(&mut self) -> Option<BeyondPage> {
        match &mut self.doing {
            Doing::Solving(solving) if solving.solver.picks().is_begun() => Some(BeyondPage::Again),
            Doing::Solving(solving) => (!solving.step_back(&mut self.board)).then_some(BeyondPage::Previous),
            Doing::Watching(_) if self.task.has_answer() => Some(BeyondPage::Again),
            &mut Doing::Watching(node) if let Some(parent) = self.board.record.parent(node) => {
                self.step_back_to(parent, say!("one-step-back"));
                None
            }
            Doing::Watching(_) | Doing::Preparing(_) => Some(BeyondPage::Previous),
        }
    }
}
