//! One person at one task. All the rules of solving are here: the wall adds pauses, a tablet adds buttons, and a poll
//! holds back the verdict.
//!
//! It never searches. A move makes it wait, until its owner brings the verdict of [`Attempt::try_move`].

use super::hand::{Gesture, Hand, Manner, Reach};
use super::lesson::{Attempt, Exercise, MoveHint, Picks, SquareHint, SquareQuestion, Task, TaskFault, Try};
use crate::rules::{Blame, Move, Placed, Refusal, Role, Square, SquareSet};
use crate::teach::judge::{Finding, Verdict, Worth};

#[derive(Clone, Debug)]
pub struct Solver {
    /// The task as it stands after the right moves so far.
    exercise: Exercise,
    /// How it stood before each of them.
    earlier: Vec<Attempt>,
    picks: Picks,
    hand: Hand,
    hint: Option<MoveHint>,
    /// The move that waits for the judge.
    tried: Option<Move>,
    help: Help,
}

/// All that a person needed besides their own right answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Help {
    /// Wrong answers, and moves that the rules refused.
    pub slips: u32,
    pub hints: u32,
    pub was_shown_the_answer: bool,
}

/// How a finished task went, from the best to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    AtOnce,
    /// It took a hint or a wrong try.
    WithHelp,
    Shown,
}

/// What a person does at a task.
#[derive(Clone, Copy, Debug)]
pub enum Action {
    Tap(Square),
    /// A drag picks up the piece on this square.
    Lift(Square),
    Drop(Square),
    Promote(Role),
    /// A move that was typed: a legal one, or why it is not.
    Write(Result<Move, Refusal>),
    AskForHint,
    /// Gives up the next move, or all the squares that are left.
    AskForAnswer,
}

/// What came of an [`Action`].
#[derive(Clone, Debug)]
pub enum Response {
    Nothing,
    Selected(Placed),
    /// There is nothing there to pick up, which is no slip.
    NotPickedUp(Refusal),
    AskedPromotion,
    /// The rules do not allow the move. Its squares are known unless it was typed.
    Refused(Refusal, Option<Move>),
    /// The move waits for [`Solver::hear`].
    Tried(Box<Attempt>, Move, Manner),
    Picked(Square, Verdict, Option<Blame>),
    HintedAtMove(Box<Attempt>, MoveHint),
    HintedAtSquare(SquareHint),
    GaveSquares(SquareSet),
}

impl Solver {
    pub fn new(exercise: Exercise) -> Solver {
        let mut solver = Solver {
            exercise,
            earlier: Vec::new(),
            picks: Picks::default(),
            hand: Hand::Empty,
            hint: None,
            tried: None,
            help: Help::default(),
        };
        solver.put_down();
        solver
    }

    pub fn exercise(&self) -> &Exercise {
        &self.exercise
    }

    /// The task as it stands, if it is answered by moving.
    pub fn attempt(&self) -> Option<&Attempt> {
        match &self.exercise {
            Exercise::Move(attempt) => Some(attempt),
            Exercise::Pick(_) => None,
        }
    }

    /// How the task stood before each right move so far.
    pub fn earlier(&self) -> &[Attempt] {
        &self.earlier
    }

    pub fn picks(&self) -> Picks {
        self.picks
    }

    pub fn hand(&self) -> Hand {
        self.hand
    }

    pub fn help(&self) -> Help {
        self.help
    }

    /// What the hints so far have drawn on the board.
    pub fn drawn_hint(&self) -> Option<Move> {
        self.hint?.drawn(*self.attempt()?.right.first()?)
    }

    /// How many squares are still to be found, in a task that is answered by pointing.
    pub fn squares_left(&self) -> usize {
        match &self.exercise {
            Exercise::Pick(question) => self.picks.left(question).len(),
            Exercise::Move(_) => 0,
        }
    }

    pub fn is_solved(&self) -> bool {
        match &self.exercise {
            Exercise::Pick(_) => self.squares_left() == 0,
            Exercise::Move(attempt) => attempt.is_solved(),
        }
    }

    /// How it went, once it is solved.
    pub fn mark(&self) -> Option<Mark> {
        match self.help {
            _ if !self.is_solved() => None,
            Help { was_shown_the_answer: true, .. } => Some(Mark::Shown),
            Help { slips: 0, hints: 0, .. } => Some(Mark::AtOnce),
            Help { .. } => Some(Mark::WithHelp),
        }
    }

    /// The pieces that can be picked up. One whose moves are asked for can be dragged to them, and springs back.
    pub fn movable(&self) -> SquareSet {
        match &self.exercise {
            _ if self.is_solved() || self.tried.is_some() => SquareSet::EMPTY,
            Exercise::Pick(question) => question.mover().into_iter().collect(),
            Exercise::Move(Attempt { walker: Some(walker), .. }) => SquareSet::from(*walker),
            Exercise::Move(Attempt { position, .. }) => position.side(position.turn()),
        }
    }

    /// The verdict on a refused move, where that is the wrong answer itself. Every legal move gets out of check, so
    /// there a refusal tells the answer.
    pub fn verdict_on_refusal(&self, refusal: Refusal) -> Option<Verdict> {
        (*self.exercise.task() == Task::Escape).then(|| Finding::Unplayable(refusal.into()).into())
    }

    /// Empties the hand. The walker of a star route stays in it.
    pub fn put_down(&mut self) {
        let walker = self.attempt().filter(|attempt| !attempt.is_solved()).and_then(|attempt| attempt.walker);
        self.hand = walker.map_or(Hand::Empty, Hand::Holding);
    }

    pub fn take(&mut self, action: Action) -> Response {
        if self.is_solved() || self.tried.is_some() {
            return Response::Nothing;
        }
        match self.exercise.clone() {
            Exercise::Pick(question) => self.point(&question, action),
            Exercise::Move(attempt) => self.handle_piece(attempt, action),
        }
    }

    fn point(&mut self, question: &SquareQuestion, action: Action) -> Response {
        match action {
            Action::Tap(square) | Action::Drop(square) => {
                let Some(verdict) = self.picks.pick(question, square) else { return Response::Nothing };
                self.count(verdict.worth());
                Response::Picked(square, verdict, question.blame(square))
            }
            Action::AskForHint => {
                self.help.hints = self.help.hints.saturating_add(1);
                self.picks.hint(question).map_or(Response::Nothing, Response::HintedAtSquare)
            }
            Action::AskForAnswer => {
                self.help.was_shown_the_answer = true;
                self.picks.given = question.right - self.picks.found;
                self.picks.wrong = SquareSet::EMPTY;
                Response::GaveSquares(question.right)
            }
            Action::Lift(_) | Action::Promote(_) | Action::Write(_) => Response::Nothing,
        }
    }

    fn handle_piece(&mut self, attempt: Attempt, action: Action) -> Response {
        let always_queen = matches!(attempt.task, Task::Stars(_));
        let reach = Reach { position: &attempt.position, movable: self.movable(), always_queen };
        let gesture = match action {
            // A child who has been refused starts the next try from the piece again, which must not put it down.
            Action::Tap(square) if self.hand == Hand::Holding(square) => Some(Gesture::Selected(square)),
            Action::Tap(square) => Some(self.hand.click(square, reach)),
            Action::Lift(square) => {
                self.put_down();
                Some(self.hand.lift(square, reach))
            }
            Action::Drop(square) => self.hand.drop_on(square, reach),
            Action::Promote(role) => self.hand.promote(role),
            Action::Write(Ok(mv)) if reach.movable.contains(mv.from) => Some(Gesture::Moved(mv, Manner::Slides)),
            Action::Write(Ok(_)) => None,
            Action::Write(Err(refusal)) => return self.refuse(refusal, None),
            Action::AskForHint => return self.give_hint(attempt),
            Action::AskForAnswer => {
                self.help.was_shown_the_answer = true;
                attempt.right.first().map(|&mv| Gesture::Moved(mv, Manner::Slides))
            }
        };
        match gesture {
            Some(Gesture::Moved(mv, manner)) => {
                self.tried = Some(mv);
                self.hand = Hand::Empty;
                Response::Tried(Box::new(attempt), mv, manner)
            }
            Some(Gesture::Refused(refusal)) => match (self.hand.held(), action) {
                (Some(from), Action::Tap(to) | Action::Drop(to)) => self.refuse(refusal, Some(Move::new(from, to))),
                _ => Response::NotPickedUp(refusal),
            },
            Some(Gesture::Selected(square)) => {
                attempt.position.placed_at(square).map_or(Response::Nothing, Response::Selected)
            }
            Some(Gesture::AskedPromotion) => Response::AskedPromotion,
            Some(Gesture::PutDown) | None => Response::Nothing,
        }
    }

    fn refuse(&mut self, refusal: Refusal, mv: Option<Move>) -> Response {
        self.count(Worth::Wrong);
        Response::Refused(refusal, mv)
    }

    fn give_hint(&mut self, attempt: Attempt) -> Response {
        let hint = MoveHint::after(self.hint);
        self.hint = Some(hint);
        self.help.hints = self.help.hints.saturating_add(1);
        self.put_down();
        Response::HintedAtMove(Box::new(attempt), hint)
    }

    /// A move that is as good as the answer costs nothing.
    fn count(&mut self, worth: Worth) {
        if worth == Worth::Wrong {
            self.help.slips = self.help.slips.saturating_add(1);
        }
    }

    /// Takes the judge's word on the move that was tried. After a right one the task goes on, with the reply played.
    pub fn hear(&mut self, judged: &Result<Try, TaskFault>) {
        if self.tried.take().is_none() {
            return;
        }
        if let Ok(tried) = judged {
            self.count(tried.verdict.worth());
            if let (Some(then), Exercise::Move(attempt)) = (&tried.then, &mut self.exercise) {
                self.earlier.push(std::mem::replace(attempt, then.clone()));
                self.hint = None;
            }
        }
        self.put_down();
    }

    /// Takes back the last right move, and says whether there was one.
    pub fn step_back(&mut self) -> bool {
        let Some(attempt) = self.earlier.pop() else { return false };
        self.exercise = Exercise::Move(attempt);
        self.hint = None;
        self.tried = None;
        self.put_down();
        true
    }
}
