//! The tasks that are answered by moving. A wrong move is shown, answered and taken back.

use std::time::{Duration, Instant};

use super::mark::Mark;
use super::wall::{Freedom, Handling, Wall};
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::event::Letter;
use crate::app::job::Job;
use crate::app::parts::countdown::Countdown;
use crate::app::parts::hand::{Hand, Manner};
use crate::app::view::{Asking, AskingStage, Caption, View};
use crate::rules::{Drawing, Ink, Move, Square};
use crate::teach::lesson::{Attempt, Exercise, Finding, MoveHint, Task, TaskFault, Try};
use crate::text::lesson::{self, move_names};
use crate::text::{Reason, play, say, sentences};

const BEFORE_DEFENCE: Duration = Duration::from_millis(900);
/// The author's words and arrows are about the board before the defence.
const BEFORE_DEFENCE_WITH_WORDS: Duration = Duration::from_millis(2600);
/// Long enough to read the reason, and to follow its arrow.
const BEFORE_REFUTATION: Duration = Duration::from_millis(1800);
const BEFORE_TAKING_BACK: Duration = Duration::from_millis(2600);
/// An author's comment of more letters than this is shown beside the board too, where all of it fits.
const LONG_COMMENT: usize = 120;

pub struct Solving {
    pub attempt: Attempt,
    earlier: Vec<Attempt>,
    hint: Option<MoveHint>,
    stage: Stage,
    pub mark: Mark,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mover {
    Class,
    Teacher,
}

enum Stage {
    Asking,
    Judging(Job, Move, Mover),
    Waiting(Countdown, Box<Sequel>),
}

enum Sequel {
    Defend(Move, Attempt),
    /// With the pieces that it forks.
    Refute(Move, Vec<Square>),
    TakeBack,
}

impl Solving {
    pub fn new(attempt: Attempt) -> Solving {
        Solving { attempt, earlier: Vec::new(), hint: None, stage: Stage::Asking, mark: Mark::AtOnce }
    }

    pub fn is_done(&self) -> bool {
        self.attempt.is_solved()
    }

    pub fn is_judging(&self) -> bool {
        matches!(self.stage, Stage::Judging(..))
    }

    pub fn is_waiting(&self) -> bool {
        matches!(self.stage, Stage::Waiting(..))
    }

    pub fn freedom(&self) -> Freedom {
        match self.attempt.task {
            _ if self.is_done() => Freedom::BothSides,
            Task::Stars(_) => Freedom::StarRoute,
            _ => Freedom::SideToMove,
        }
    }

    pub fn take(&mut self, handling: Handling, wall: &mut Wall, cx: &mut Context) {
        match handling {
            Handling::Moved(mv, manner) => self.try_move(mv, manner, Mover::Class, wall, cx),
            // Every legal move gets out of check, so there an illegal one is the wrong answer.
            Handling::Refused if self.attempt.task == Task::Escape => self.mark.lower_to(Mark::WithHelp),
            Handling::Refused | Handling::Nothing => {}
        }
    }

    pub fn reveal(&mut self, wall: &mut Wall, cx: &mut Context) {
        if let Some(&mv) = self.attempt.right.first() {
            self.mark = Mark::Shown;
            self.try_move(mv, Manner::Slides, Mover::Teacher, wall, cx);
        }
    }

    fn try_move(&mut self, mv: Move, manner: Manner, mover: Mover, wall: &mut Wall, cx: &mut Context) {
        let attempt = self.attempt.clone();
        wall.play(mv, manner, cx);
        self.stage = Stage::Judging(Job::start(cx, move |_| attempt.try_move(mv)), mv, mover);
    }

    pub fn receive(&mut self, letter: &mut Letter, wall: &mut Wall, cx: &mut Context) {
        let Stage::Judging(job, mv, mover) = &mut self.stage else { return };
        let (mv, mover) = (*mv, *mover);
        match job.receive::<Result<Try, TaskFault>>(letter) {
            None => {}
            Some(Err(fault)) => {
                self.ask(wall);
                wall.caption = Caption::warning(fault.say());
            }
            Some(Ok(mut tried)) => match tried.then.take() {
                Some(then) => self.accept(mv, mover, &tried, then, wall, cx),
                None => self.explain(&tried, wall, cx),
            },
        }
    }

    fn accept(&mut self, mv: Move, mover: Mover, tried: &Try, then: Attempt, wall: &mut Wall, cx: &mut Context) {
        let Attempt { position, right, task, .. } = &self.attempt;
        let others: Vec<Move> = right.iter().copied().filter(|&other| other != mv).collect();
        let has_others = !others.is_empty() && !matches!(task, Task::Stars(_));
        let also = has_others.then(|| say!("also-right-moves", list = move_names(position, &others)));
        wall.caption = match mover {
            Mover::Class => Caption::success(tried.verdict.finding.say()),
            Mover::Teacher => Caption::new(sentences([play::moved(position, mv), play::verdict(&wall.position)])),
        }
        .with_detail(also.unwrap_or_default());
        let (own_words, earlier_words) = (wall.words_at(tried.node), wall.words.clone());
        let pause = if own_words.is_some() { BEFORE_DEFENCE_WITH_WORDS } else { BEFORE_DEFENCE };
        wall.show(wall.position, Some(mv), tried.node);
        wall.words = own_words.unwrap_or(earlier_words);
        if mover == Mover::Class && then.is_solved() {
            cx.effects.push(Effect::Celebrate(mv.to));
        }
        match tried.verdict.reply {
            Some(reply) => self.wait(pause, Sequel::Defend(reply, then), cx),
            None => self.go_on(then, wall),
        }
    }

    fn explain(&mut self, Try { verdict, node, .. }: &Try, wall: &mut Wall, cx: &mut Context) {
        let (reason, comment) = (verdict.finding.say(), wall.words_at(*node));
        let (headline, detail) = comment.clone().map_or((reason.clone(), String::new()), |comment| (comment, reason));
        wall.words = comment.filter(|words| words.chars().count() > LONG_COMMENT).unwrap_or(wall.words.clone());
        wall.drawings = node.map(|node| wall.record.notes(node).drawings.clone()).unwrap_or_default();
        wall.caption = if verdict.finding == Finding::AsGood {
            Caption::new(headline)
        } else {
            self.mark.lower_to(Mark::WithHelp);
            Caption::warning(headline)
        }
        .with_detail(detail)
        .blaming(verdict.blame(&wall.position));
        match verdict.told_reply() {
            Some(reply) => self.wait(BEFORE_REFUTATION, Sequel::Refute(reply, verdict.forked()), cx),
            None => self.wait(BEFORE_TAKING_BACK, Sequel::TakeBack, cx),
        }
    }

    fn wait(&mut self, time: Duration, sequel: Sequel, cx: &Context) {
        self.stage = Stage::Waiting(Countdown::start(cx.now, time), Box::new(sequel));
    }

    /// Does at once what it was waiting to do.
    pub fn proceed(&mut self, manner: Manner, wall: &mut Wall, cx: &mut Context) {
        let Stage::Waiting(_, sequel) = std::mem::replace(&mut self.stage, Stage::Asking) else { return };
        match *sequel {
            Sequel::Defend(reply, then) => {
                let told = play::moved(&wall.position, reply);
                wall.play(reply, manner, cx);
                wall.caption.detail =
                    sentences([told].into_iter().chain((!then.is_solved()).then(|| say!("your-move"))));
                self.go_on(then, wall);
            }
            Sequel::Refute(reply, forked) => {
                wall.play(reply, manner, cx);
                wall.drawings = forked.into_iter().map(|to| Drawing { from: reply.to, to, ink: Ink::Red }).collect();
                self.wait(BEFORE_TAKING_BACK, Sequel::TakeBack, cx);
            }
            Sequel::TakeBack => {
                let words = std::mem::take(&mut wall.words);
                self.ask(wall);
                wall.words = words;
                wall.caption.detail = sentences([std::mem::take(&mut wall.caption.detail), say!("have-another-go")]);
            }
        }
    }

    /// The words about the class's move stay, unless the author has more to say after the reply.
    fn go_on(&mut self, then: Attempt, wall: &mut Wall) {
        let words = wall.words_at(then.node).unwrap_or_else(|| wall.words.clone());
        self.earlier.push(std::mem::replace(&mut self.attempt, then));
        self.hint = None;
        self.ask(wall);
        wall.words = words;
    }

    fn ask(&mut self, wall: &mut Wall) {
        self.stage = Stage::Asking;
        wall.show(self.attempt.position, self.attempt.last_move, self.attempt.node);
        wall.caption.blame = None;
    }

    /// Says whether there was a move to take back.
    pub fn step_back(&mut self, wall: &mut Wall) -> bool {
        let Some(earlier) = self.earlier.pop() else { return false };
        (self.attempt, self.hint, wall.caption) = (earlier, None, Caption::new(say!("one-step-back")));
        self.ask(wall);
        true
    }

    pub fn hint(&mut self, wall: &mut Wall) {
        let hint = MoveHint::after(self.hint);
        let Some(words) = lesson::hint(hint, &self.attempt) else { return };
        (self.hint, wall.caption, wall.hand) = (Some(hint), Caption::new(words), Hand::Empty);
        self.mark.lower_to(Mark::WithHelp);
    }

    pub fn toggle_pause(&mut self, wall: &mut Wall, now: Instant) {
        if let Stage::Waiting(countdown, _) = &mut self.stage {
            countdown.toggle_pause(now);
            wall.caption.detail = if countdown.deadline().is_none() { say!("held-still") } else { String::new() };
        }
    }

    pub fn wake_at(&self) -> Option<Instant> {
        if let Stage::Waiting(countdown, _) = &self.stage { countdown.deadline() } else { None }
    }

    pub fn show(&self, view: &mut View) {
        if let Task::Stars(stars) = self.attempt.task {
            view.scene.stars = stars;
        }
        if let (Stage::Asking, Some(hint), Some(&mv)) = (&self.stage, self.hint, self.attempt.right.first()) {
            view.scene.hint = hint.drawn(mv);
        }
        let (attempt, stage) = match (&self.stage, self.earlier.last()) {
            (_, Some(last)) if self.is_done() => (last, AskingStage::Answered),
            (Stage::Asking, _) => (&self.attempt, AskingStage::Open),
            (Stage::Waiting(_, sequel), _) if matches!(**sequel, Sequel::Defend(..)) => {
                (&self.attempt, AskingStage::Answered)
            }
            _ => (&self.attempt, AskingStage::BeingTried),
        };
        view.asking = Some(Asking::new(Exercise::Move(attempt.clone()), stage));
    }
}
