//! One pupil's answer to the wall's question, which they may change until the reveal.

use super::interpreter::for_the_teacher;
use super::protocol::{Button, Remark, Sight};
use super::seating::Sitter;
use crate::board::{Quiz, Vote};
use crate::rules::{Drawing, Ink, Move, Refusal, Square, SquareSet};
use crate::school::{Fact, FactKind, Glimpse, SlipKind};
use crate::teach::Solver;
use crate::teach::judge::{Verdict, Worth};
use crate::teach::lesson::{Attempt, Exercise, SquareQuestion, Task};
use crate::text::moves::by_squares;
use crate::text::{Reason, say, sentences};

#[derive(Clone)]
pub struct Ballot {
    /// It begins afresh after each answer, since the pupil is told nothing of it.
    pub solver: Solver,
    pub squares: SquareSet,
    pub chosen: Option<Move>,
    pub is_given: bool,
    /// Why the last try was no move.
    pub refusal: Option<Refusal>,
    /// How many tries the rules have refused.
    pub refusals: u32,
    /// Who has last touched it.
    pub sitter: Option<Sitter>,
}

impl Ballot {
    pub fn blank(exercise: &Exercise) -> Ballot {
        Ballot {
            solver: Solver::new(exercise.clone()),
            squares: SquareSet::EMPTY,
            chosen: None,
            is_given: false,
            refusal: None,
            refusals: 0,
            sitter: None,
        }
    }

    pub fn is_begun(&self) -> bool {
        self.is_given || self.squares.any()
    }

    pub fn choose(&mut self, mv: Move, exercise: &Exercise) {
        self.solver = Solver::new(exercise.clone());
        self.chosen = Some(mv);
        self.is_given = true;
    }

    /// Picks a square, or unpicks it. Where just one is asked for, it takes the place of the last.
    pub fn pick(&mut self, square: Square, question: &SquareQuestion) {
        // The prompt of a `squares` task tells how many there are.
        let wanted = question.mover().is_none().then_some(question.right.len());
        self.solver = Solver::new(Exercise::Pick(question.clone()));
        self.squares = if wanted == Some(1) { square.into() } else { self.squares ^ square };
        self.is_given = wanted == Some(self.squares.len());
    }

    /// The squares that were picked, as a fact.
    pub fn vote_for_squares(&self, question: &SquareQuestion) -> Fact {
        let score = question.score(self.squares);
        let glimpse = Glimpse::of_squares(&question.position, self.squares);
        let wrong = Fact::new(0, FactKind::VotedWrong);
        match score.wrong.first().map(|square| question.judge(square)) {
            None if score.is_faultless() => Fact::new(0, FactKind::VotedRight).showing(glimpse),
            None => Fact { slip: Some(SlipKind::MissedSquare), ..wrong }.showing(glimpse),
            Some(verdict) => Fact { slip: Some(SlipKind::of_square(&verdict)), ..wrong }
                .showing(glimpse.because(for_the_teacher(&verdict))),
        }
    }

    pub fn show_picks(&self, question: &SquareQuestion, sight: &mut Sight) {
        sight.scene.selected = question.mover();
        sight.scene.quiz = Some(Quiz::Open(self.squares));
        sight.movable = self.solver.movable();
        if self.is_given {
            sight.remark = Remark::plain(say!("tablet-answered"));
        } else {
            sight.remark = Remark::plain(say!("tablet-pick"));
            sight.buttons.push(Button::Done);
        }
    }

    /// The move is only drawn. Made on the board, it would show whether it gives check. `step` moves came before it.
    pub fn show_move(&self, task: &Task, step: usize, sight: &mut Sight) {
        sight.movable = self.solver.movable();
        if let Some(mv) = self.chosen {
            sight.scene.drawings.push(Drawing { from: mv.from, to: mv.to, ink: Ink::Blue });
        }
        let goes_on = matches!(task, Task::Stars(_) | Task::Mate(2..) | Task::Line);
        sight.remark = match self.refusal {
            Some(refusal) if self.is_given => Remark::plain(sentences([refusal.say(), say!("tablet-answered")])),
            Some(refusal) => Remark::wrong(refusal.say()),
            None if self.is_given => Remark::plain(say!("tablet-answered")),
            None if step > 0 => Remark::plain(sentences([say!("tablet-next-move"), say!("tablet-move")])),
            None if goes_on => Remark::plain(sentences([say!("tablet-first-move"), say!("tablet-move")])),
            None => Remark::plain(say!("tablet-move")),
        };
        sight.show_hand(self.solver.hand());
    }

    pub fn show_score(&self, question: &SquareQuestion, sight: &mut Sight) {
        let score = question.score(self.squares);
        sight.scene.selected = question.mover();
        sight.scene.quiz = Some(score.into());
        if question.mover().is_some() {
            sight.scene.marks = question.right;
        }
        let found = score.found.len();
        let squares = question.right.len();
        sight.remark = match score.wrong.first() {
            None if score.is_faultless() => Remark::right(say!("ask-all-found", found = found, squares = squares)),
            None => Remark::plain(say!("ask-some-found", found = found, squares = squares)),
            Some(square) => {
                sight.scene.blame = question.blame(square);
                let count = say!("ask-some-wrong", found = found, squares = squares, wrong = score.wrong.len());
                Remark::wrong(sentences([count, question.judge(square).finding.say()]))
            }
        };
    }
}

/// A chosen move as a fact. One that is as good as the answer counts as right.
pub fn vote_for_move(attempt: &Attempt, mv: Move, verdict: Option<&Verdict>) -> Fact {
    let glimpse = Glimpse::of_move(&attempt.position, attempt.task.stars(), mv);
    match verdict {
        None => Fact::new(0, FactKind::Voted).showing(glimpse),
        Some(verdict) if verdict.worth() == Worth::Wrong => {
            Fact { slip: SlipKind::of(verdict), ..Fact::new(0, FactKind::VotedWrong) }
                .showing(glimpse.because(for_the_teacher(verdict)))
        }
        Some(_) => Fact::new(0, FactKind::VotedRight).showing(glimpse),
    }
}

pub fn show_verdict(attempt: &Attempt, mv: Move, verdict: &Verdict, sight: &mut Sight) {
    let worth = verdict.worth();
    sight.scene.votes.push(Vote::for_move(mv, 0, worth));
    if !verdict.told_proof().is_empty() {
        let after = attempt.position.after(mv);
        sight.scene.blame = verdict.blame(&after);
        sight.scene.drawings.extend(verdict.still_drawings(&after));
    }
    if let Some(&best) = attempt.right.first().filter(|_| worth != Worth::Right) {
        sight.scene.votes.push(Vote::for_move(best, 0, Worth::Right));
    }
    sight.remark = Remark::worth(worth, sentences([say!("tablet-you-chose", name = by_squares(mv)), verdict.say()]));
}
