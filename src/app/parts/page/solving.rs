//! The wall's side of a [`Solver`]: it adds the pauses in which a wrong move is shown, answered and taken back.

use std::time::{Duration, Instant};

use super::board::PageBoard;
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::event::Touch;
use crate::app::parts::countdown::Countdown;
use crate::app::parts::hand::{self, ALWAYS_QUEEN, Hand, Manner};
use crate::app::poll::{Asking, AskingStage, RoomAnswers};
use crate::app::view::{Caption, Showing, Tone};
use crate::class::QuestionSource;
use crate::notation::MoveError;
use crate::rules::Position;
use crate::rules::{Drawing, Ink};
use crate::rules::{Move, Role, SquareSet};
use crate::teach::judge::Verdict;
use crate::teach::judge::{Finding, Worth};
use crate::teach::lesson::{Attempt, Exercise, Task, TaskFault, Try};
use crate::teach::{Action, Response, Solver};
use crate::text::lesson::{self, move_names};
use crate::text::pattern;
use crate::text::{Reason, listed, play, say, sentences};
use crate::work::Job;

const BEFORE_DEFENCE: Duration = Duration::from_millis(900);
/// The author's words and arrows are about the board before the defence.
const BEFORE_DEFENCE_WITH_WORDS: Duration = Duration::from_millis(2600);
/// This is long enough to read the reason, and to follow its arrow.
const BEFORE_REFUTATION: Duration = Duration::from_millis(1800);
const BETWEEN_MOVES_OF_A_PROOF: Duration = Duration::from_millis(1400);
const BEFORE_TAKING_BACK: Duration = Duration::from_millis(2600);
/// An author's comment of more letters than this is shown beside the board too, where all of it fits.
const LONG_COMMENT: usize = 120;

pub struct Solving {
    pub solver: Solver,
    stage: WallStage,
    room: RoomAnswers,
    /// The room's tally is on the wall, and the answer has not been played yet.
    is_tally_first: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mover {
    Class,
    Teacher,
}

enum WallStage {
    Asking,
    Judging(Job<Result<Try, TaskFault>>, Mover),
    Waiting(Countdown, Sequel),
}

/// What follows a pause.
enum Sequel {
    Defend(Move),
    /// The next move of a proof is played.
    Prove(Box<Proving>),
    TakeBack,
}

/// A verdict whose proof is being played on the wall.
struct Proving {
    verdict: Verdict,
    /// The board after the wrong move.
    after: Position,
    /// How many of its moves have been played.
    played: usize,
}

impl Solving {
    pub fn new(exercise: Exercise) -> Solving {
        Solving {
            solver: Solver::new(exercise),
            stage: WallStage::Asking,
            room: RoomAnswers::None,
            is_tally_first: false,
        }
    }

    pub fn is_judging(&self) -> bool {
        matches!(self.stage, WallStage::Judging(..))
    }

    pub fn has_asked_the_room(&self) -> bool {
        self.room != RoomAnswers::None
    }

    pub fn is_waiting(&self) -> bool {
        matches!(self.stage, WallStage::Waiting(..))
    }

    pub fn touch(&mut self, touch: Touch, board: &mut PageBoard, cx: &mut Context) {
        let action = match touch {
            Touch::Click(square) => Action::Tap(square),
            Touch::Lift(square) => Action::Lift(square),
            Touch::Drop(Some(square)) => Action::Drop(square),
            Touch::Promote(role) => Action::Promote(role),
            Touch::Drop(None) | Touch::Draw(_) => return,
        };
        self.take(action, board, cx);
    }

    /// Reads a typed move, or else the names of squares, up to the first that is wrong.
    pub fn read(&mut self, text: &str, board: &mut PageBoard, cx: &mut Context) {
        if self.solver.attempt().is_some() {
            match board.read(text) {
                Ok(mv) => self.take(Action::Write(Ok(mv)), board, cx),
                Err(MoveError::Illegal(refusal)) => self.take(Action::Write(Err(refusal)), board, cx),
                Err(_) => {}
            }
            return;
        }
        for name in text.to_lowercase().split([' ', ',']).filter(|name| !name.is_empty()) {
            let Ok(square) = name.parse() else {
                board.caption = Caption::warning(Finding::NotASquare.say());
                return;
            };
            self.take(Action::Tap(square), board, cx);
            if self.solver.picks().wrong.contains(square) {
                return;
            }
        }
    }

    /// Shows the room's tally if that has not been seen, and says whether it did. It comes before anything that would
    /// take the board from under it.
    pub fn show_tally_first(&mut self) -> bool {
        let is_due = self.room == RoomAnswers::Private && !self.is_tally_first && !self.solver.is_solved();
        if is_due {
            self.is_tally_first = true;
            self.solver.put_down();
        }
        is_due
    }

    pub fn take(&mut self, action: Action, board: &mut PageBoard, cx: &mut Context) {
        let would_move =
            self.room == RoomAnswers::Private && matches!(self.solver.clone().take(action), Response::Tried(..));
        if would_move && self.show_tally_first() {
            return;
        }
        match self.solver.take(action) {
            Response::Nothing => {}
            Response::Selected(mover) => board.caption = hand::marked(&board.position, mover),
            Response::NotPickedUp(refusal) => board.caption = Caption::new(refusal.say()),
            Response::Refused(refusal, _) => board.caption = refusal.into(),
            Response::AskedPromotion if cx.is_on(ALWAYS_QUEEN) => self.take(Action::Promote(Role::Queen), board, cx),
            Response::AskedPromotion => board.caption = hand::promotion_question(),
            Response::Tried(attempt, mv, manner) => {
                let mover = if matches!(action, Action::AskForAnswer) { Mover::Teacher } else { Mover::Class };
                board.play(mv, manner, cx);
                self.stage = WallStage::Judging(cx.search(move |_| attempt.try_move(mv)), mover);
            }
            Response::Picked(square, verdict, _) if verdict.is_right() => {
                let left = pattern::squares_left(&self.solver);
                board.caption = Caption::success(verdict.say()).with_detail(left);
                if self.solver.is_solved() {
                    cx.effects.push(Effect::Celebrate(square));
                    self.draw_meant_move(board);
                }
            }
            Response::Picked(_, verdict, blame) => board.caption = Caption::warning(verdict.say()).blaming(blame),
            Response::HintedAtMove(attempt, hint) => {
                board.caption = Caption::new(lesson::hint(hint, &attempt, &board.record).unwrap_or_default());
            }
            Response::HintedAtSquare(hint) => board.caption = Caption::new(hint.say()).blaming(hint.blame()),
            Response::GaveSquares(right) => {
                let upshot = pattern::solved_upshot(&self.solver).unwrap_or_default();
                board.caption = Caption::new(say!("answer-is", answer = listed(right.names()))).with_detail(upshot);
                self.draw_meant_move(board);
            }
        }
    }

    /// Draws the move that the squares of the answer stand for.
    fn draw_meant_move(&self, board: &mut PageBoard) {
        let Exercise::Pick(question) = self.solver.exercise() else { return };
        board.drawings.extend(question.meant_move().map(|mv| Drawing { from: mv.from, to: mv.to, ink: Ink::Red }));
    }

    pub fn take_verdict(&mut self, board: &mut PageBoard, cx: &mut Context) {
        let &WallStage::Judging(ref job, mover) = &self.stage else { return };
        let Some(judged) = job.take() else { return };
        self.solver.hear(&judged);
        match judged {
            Ok(tried) if tried.verdict.is_right() => self.accept(&tried, mover, board, cx),
            Ok(tried) => self.explain(&tried, board, cx),
            Err(fault) => {
                self.ask(board);
                board.caption = Caption::warning(fault.say());
            }
        }
    }

    fn accept(&mut self, tried: &Try, mover: Mover, board: &mut PageBoard, cx: &mut Context) {
        let Some(attempt @ Attempt { position, right, task, .. }) = self.solver.earlier().last() else { return };
        board.caption = match mover {
            Mover::Class => Caption::success(tried.verdict.say()),
            Mover::Teacher => {
                Caption::new(sentences([play::moved(position, tried.mv), play::verdict(&board.position)]))
            }
        };
        let others: Vec<Move> = right.iter().copied().filter(|&other| other != tried.mv).collect();
        if !others.is_empty() && !matches!(task, Task::Stars(_)) {
            board.caption.detail = say!("also-right-moves", list = move_names(attempt.naming(), position, &others));
        }
        self.is_tally_first = false;
        let own_words = board.words_at(tried.node);
        let pause = if own_words.is_some() { BEFORE_DEFENCE_WITH_WORDS } else { BEFORE_DEFENCE };
        let words = own_words.unwrap_or_else(|| board.words.clone());
        board.show(board.position, Some(tried.mv), tried.node);
        board.words = words;
        if mover == Mover::Class && self.solver.is_solved() {
            cx.effects.push(Effect::Celebrate(tried.mv.to));
        }
        match tried.verdict.reply() {
            Some(reply) => self.wait(pause, Sequel::Defend(reply), cx),
            None => self.go_on(board),
        }
        board.caption.blame = tried.verdict.blame(&board.position);
    }

    fn explain(&mut self, Try { verdict, node, .. }: &Try, board: &mut PageBoard, cx: &mut Context) {
        let mut caption = Caption::warning(verdict.say()).blaming(verdict.blame(&board.position));
        if verdict.worth() == Worth::Fine {
            caption.tone = Tone::Plain;
        }
        if let Some(comment) = board.words_at(*node) {
            if comment.chars().count() > LONG_COMMENT {
                board.words.clone_from(&comment);
            }
            caption.detail = std::mem::replace(&mut caption.headline, comment);
        }
        board.caption = caption;
        board.drawings = node.map(|node| board.record.notes(node).drawings.clone()).unwrap_or_default();
        board.drawings.extend(verdict.drawings(&board.position, 0));
        self.go_on_proving(
            BEFORE_REFUTATION,
            Proving { verdict: verdict.clone(), after: board.position, played: 0 },
            cx,
        );
    }

    fn go_on_proving(&mut self, pause: Duration, proving: Proving, cx: &Context) {
        if proving.played < proving.verdict.told_proof().len() {
            self.wait(pause, Sequel::Prove(Box::new(proving)), cx);
        } else {
            self.wait(BEFORE_TAKING_BACK, Sequel::TakeBack, cx);
        }
    }

    fn wait(&mut self, time: Duration, sequel: Sequel, cx: &Context) {
        self.stage = WallStage::Waiting(Countdown::start(cx.now, time), sequel);
    }

    /// Does at once what it was waiting to do.
    pub fn proceed(&mut self, manner: Manner, board: &mut PageBoard, cx: &mut Context) {
        let WallStage::Waiting(_, sequel) = std::mem::replace(&mut self.stage, WallStage::Asking) else { return };
        match sequel {
            Sequel::Defend(reply) => {
                let told = play::moved(&board.position, reply);
                let turn = if self.solver.is_solved() { String::new() } else { say!("your-move") };
                board.play(reply, manner, cx);
                board.caption.detail = sentences([told, turn]);
                self.go_on(board);
            }
            Sequel::Prove(proving) => {
                let played = proving.played + 1;
                board.play(proving.verdict.proof[proving.played], manner, cx);
                board.drawings = proving.verdict.drawings(&proving.after, played);
                self.go_on_proving(BETWEEN_MOVES_OF_A_PROOF, Proving { played, ..*proving }, cx);
            }
            Sequel::TakeBack => {
                let words = std::mem::take(&mut board.words);
                self.ask(board);
                board.words = words;
                board.caption.detail = sentences([std::mem::take(&mut board.caption.detail), say!("have-another-go")]);
            }
        }
    }

    /// The words about the class's move stay, unless the author has more to say after the reply.
    fn go_on(&mut self, board: &mut PageBoard) {
        let node = self.solver.attempt().and_then(|attempt| attempt.node);
        let words = board.words_at(node).unwrap_or_else(|| board.words.clone());
        self.ask(board);
        board.words = words;
    }

    fn ask(&mut self, board: &mut PageBoard) {
        self.stage = WallStage::Asking;
        if let Some(attempt) = self.solver.attempt() {
            board.show(attempt.position, attempt.last_move, attempt.node);
        }
        board.caption.blame = None;
    }

    /// Takes back the last right move, and says whether there was one.
    pub fn step_back(&mut self, board: &mut PageBoard) -> bool {
        if !self.solver.step_back() {
            return false;
        }
        self.is_tally_first = false;
        board.caption = Caption::new(say!("one-step-back"));
        self.ask(board);
        true
    }

    pub fn toggle_pause(&mut self, board: &mut PageBoard, now: Instant) {
        if let WallStage::Waiting(countdown, _) = &mut self.stage {
            countdown.toggle_pause(now);
            board.caption.detail = if countdown.deadline().is_none() { say!("held-still") } else { String::new() };
        }
    }

    pub fn wake_at(&self) -> Option<Instant> {
        if let WallStage::Waiting(countdown, _) = &self.stage { countdown.deadline() } else { None }
    }

    /// A move that has been found stays the question, until the board asks for the next.
    pub fn asking(&self, words: String) -> Asking {
        let is_answered = self.solver.is_solved() || matches!(self.stage, WallStage::Waiting(_, Sequel::Defend(_)));
        let exercise = match self.solver.earlier().last() {
            Some(last) if is_answered => Exercise::Move(last.clone()),
            _ => self.solver.exercise().clone(),
        };
        let stage = match self.stage {
            _ if is_answered || self.is_tally_first => AskingStage::Revealed,
            WallStage::Asking => AskingStage::Open,
            WallStage::Judging(..) | WallStage::Waiting(..) => AskingStage::BeingTried,
        };
        let source = QuestionSource { step: self.solver.earlier().len(), ..QuestionSource::default() };
        Asking { exercise, stage, words, source }
    }

    pub fn hear_room(&mut self, answers: &RoomAnswers, board: &mut PageBoard) {
        if let Some(caption) = self.room.follow(answers) {
            board.caption = caption;
        }
        if *answers == RoomAnswers::None {
            self.is_tally_first = false;
        }
    }

    pub fn show(&self, showing: &mut Showing) {
        showing.scene.show_solver(&self.solver);
        showing.grip.draggable = self.solver.movable() & showing.scene.position.occupied();
        if let hand @ Hand::Promoting(_) = self.solver.hand() {
            showing.scene.marks = SquareSet::EMPTY;
            hand.show(showing);
        }
        self.room.draw(&mut showing.scene);
    }
}
