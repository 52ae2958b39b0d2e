//! One question for the whole room. Each pupil has a [`Solver`], whose verdict is held back until the reveal.

use std::collections::{BTreeMap, HashMap};

use super::WallQuestion;
use super::judges::{Judges, Judging};
use super::protocol::{Act, Button, Remark, Sight};
use super::tally::{Choosers, Tally, move_name};
use crate::board::{Quiz, Scene, Vote};
use crate::rules::{Drawing, Ink, Move, Refusal, SquareSet};
use crate::teach::judge::{Verdict, Worth};
use crate::teach::lesson::{Attempt, Exercise, SquareQuestion, Task};
use crate::teach::{Response, Solver};
use crate::text::lesson::prompt;
use crate::text::{Reason, say, sentences};

pub struct Poll {
    pub question: WallQuestion,
    ballots: BTreeMap<u32, Ballot>,
    verdicts: HashMap<Move, Ruling>,
}

enum Ruling {
    Awaited(Judging),
    Given(Verdict),
    /// The task is too hard to judge this move.
    Impossible,
}

/// One pupil's answer, which they may change until the reveal.
#[derive(Clone)]
struct Ballot {
    /// It begins afresh after each answer, since the pupil is told nothing of it.
    solver: Solver,
    squares: SquareSet,
    chosen: Option<Move>,
    is_given: bool,
    /// Why the last try was no move.
    refusal: Option<Refusal>,
}

impl Poll {
    pub fn new(question: WallQuestion) -> Poll {
        Poll { question, ballots: BTreeMap::new(), verdicts: HashMap::new() }
    }

    pub fn forget(&mut self, pupil: u32) {
        self.ballots.remove(&pupil);
    }

    pub fn act(&mut self, pupil: u32, act: Act, judges: &mut Judges) {
        if self.question.is_revealed {
            return;
        }
        let exercise = &self.question.exercise;
        let ballot = self.ballots.entry(pupil).or_insert_with(|| Ballot::blank(exercise));
        ballot.refusal = None;
        match act {
            Act::Press { button: Button::Hint } => return,
            Act::Press { button: Button::Done } => ballot.is_given |= matches!(exercise, Exercise::Pick(_)),
            _ => {}
        }
        for action in act.actions() {
            match ballot.solver.take(action) {
                Response::Picked(square, ..) if let Exercise::Pick(question) = exercise => {
                    let squares = ballot.squares ^ square;
                    // The prompt of a `squares` task tells how many there are.
                    let is_given = question.mover().is_none() && squares.len() == question.right.len();
                    *ballot = Ballot { squares, is_given, ..Ballot::blank(exercise) };
                }
                Response::Tried(attempt, mv, _) => {
                    self.verdicts.entry(mv).or_insert_with(|| Ruling::Awaited(judges.ask(attempt, mv)));
                    *ballot = Ballot::choosing(mv, exercise);
                }
                Response::Refused(refusal, Some(mv))
                    if let Some(verdict) = ballot.solver.verdict_on_refusal(refusal) =>
                {
                    self.verdicts.insert(mv, Ruling::Given(verdict));
                    *ballot = Ballot::choosing(mv, exercise);
                }
                Response::Refused(refusal, _) | Response::NotPickedUp(refusal) => ballot.refusal = Some(refusal),
                _ => {}
            }
        }
    }

    /// Says whether the judge has answered anything.
    pub fn take_verdicts(&mut self) -> bool {
        let mut has_news = false;
        for ruling in self.verdicts.values_mut() {
            if let Ruling::Awaited(judging) = ruling
                && let Some(judged) = judging.take()
            {
                *ruling = judged.map_or(Ruling::Impossible, |tried| Ruling::Given(tried.verdict));
                has_news = true;
            }
        }
        has_news
    }

    /// `None` where the pupil only follows the wall.
    pub fn sight(&self, pupil: u32, wall: &Scene) -> Option<Sight> {
        let WallQuestion { id, exercise, words, is_revealed } = &self.question;
        let ballot = self.ballots.get(&pupil).cloned().unwrap_or_else(|| Ballot::blank(exercise));
        let position = exercise.position();
        let mut sight = Sight {
            turn: *id,
            words: words.clone(),
            prompt: prompt(exercise.task(), position),
            ..Sight::of(Scene::new(*position, wall.bottom), Remark::default())
        };
        let is_on_the_wall = wall.position == *position;
        if is_on_the_wall {
            sight.scene.drawings.clone_from(&wall.drawings);
            sight.scene.last_move = wall.last_move;
            sight.scene.stars = wall.stars;
        }
        match exercise {
            Exercise::Pick(question) if !is_revealed => ballot.show_picks(question, &mut sight),
            Exercise::Move(attempt) if !is_revealed => ballot.show_move(&attempt.task, &mut sight),
            Exercise::Pick(question) if ballot.is_begun() => ballot.show_score(question, &mut sight),
            Exercise::Pick(_) => return None,
            Exercise::Move(attempt) => {
                let mv = ballot.chosen?;
                let Ruling::Given(verdict) = self.verdicts.get(&mv)? else { return None };
                show_verdict(attempt, mv, verdict, &mut sight);
            }
        }
        if *is_revealed && !is_on_the_wall {
            sight.scene = wall.clone();
        }
        Some(sight)
    }

    pub fn tally(&self) -> Tally {
        let begun: Vec<&Ballot> = self.ballots.values().filter(|ballot| ballot.is_begun()).collect();
        let mut tally = Tally {
            question: self.question.id,
            position: *self.question.exercise.position(),
            answered: self.ballots.iter().filter(|(_, ballot)| ballot.is_given).map(|(&pupil, _)| pupil).collect(),
            begun: begun.len(),
            unjudged: 0,
            right: 0,
            votes: Vec::new(),
            quiz: None,
            mistake: String::new(),
        };
        match &self.question.exercise {
            Exercise::Pick(question) => {
                tally.count_squares(question, &Vec::from_iter(begun.iter().map(|it| it.squares)));
            }
            Exercise::Move(attempt) => {
                let mut chosen = Vec::new();
                for (&mv, ruling) in &self.verdicts {
                    let count = begun.iter().filter(|ballot| ballot.chosen == Some(mv)).count();
                    match ruling {
                        Ruling::Awaited(_) => tally.unjudged += count,
                        Ruling::Given(verdict) if count > 0 => {
                            chosen.push(Choosers { mv, count, verdict: verdict.clone() });
                        }
                        Ruling::Given(_) => {}
                        Ruling::Impossible => tally.begun -= count,
                    }
                }
                tally.count_moves(attempt, chosen);
            }
        }
        tally
    }
}

fn show_verdict(attempt: &Attempt, mv: Move, verdict: &Verdict, sight: &mut Sight) {
    let worth = verdict.worth();
    sight.scene.votes.push(Vote { from: mv.from, to: mv.to, count: 0, worth });
    if !verdict.told_proof().is_empty() {
        let after = attempt.position.after(mv);
        sight.scene.blame = verdict.blame(&after);
        sight.scene.drawings.extend(verdict.still_drawings(&after));
    }
    if let Some(best) = attempt.right.first().filter(|_| worth != Worth::Right) {
        sight.scene.votes.push(Vote { from: best.from, to: best.to, count: 0, worth: Worth::Right });
    }
    sight.remark = Remark::worth(worth, sentences([say!("tablet-you-chose", name = move_name(mv)), verdict.say()]));
}

impl Ballot {
    fn blank(exercise: &Exercise) -> Ballot {
        Ballot {
            solver: Solver::new(exercise.clone()),
            squares: SquareSet::EMPTY,
            chosen: None,
            is_given: false,
            refusal: None,
        }
    }

    fn choosing(mv: Move, exercise: &Exercise) -> Ballot {
        Ballot { chosen: Some(mv), is_given: true, ..Ballot::blank(exercise) }
    }

    fn is_begun(&self) -> bool {
        self.is_given || self.squares.any()
    }

    fn show_picks(&self, question: &SquareQuestion, sight: &mut Sight) {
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

    /// The move is only drawn. Made on the board, it would show whether it gives check.
    fn show_move(&self, task: &Task, sight: &mut Sight) {
        sight.movable = self.solver.movable();
        if let Some(mv) = self.chosen {
            sight.scene.drawings.push(Drawing { from: mv.from, to: mv.to, ink: Ink::Blue });
        }
        let goes_on = matches!(task, Task::Stars(_) | Task::Mate(2..) | Task::Line);
        sight.remark = match self.refusal {
            Some(refusal) if self.is_given => Remark::plain(sentences([refusal.say(), say!("tablet-answered")])),
            Some(refusal) => Remark::wrong(refusal.say()),
            None if self.is_given => Remark::plain(say!("tablet-answered")),
            None if goes_on => Remark::plain(sentences([say!("tablet-first-move"), say!("tablet-move")])),
            None => Remark::plain(say!("tablet-move")),
        };
        sight.show_hand(self.solver.hand());
    }

    fn show_score(&self, question: &SquareQuestion, sight: &mut Sight) {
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
