//! One question for the whole room. Each pupil has a [`Ballot`], whose verdict is held back until the reveal.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::WallQuestion;
use super::ballot::{Ballot, show_verdict, vote_for_move};
use super::interpreter::for_the_teacher;
use super::judges::{Judges, Judging};
use super::protocol::{Act, Button, Remark, Sight};
use super::seating::Sitter;
use super::tally::{Choosers, Tally};
use crate::board::Scene;
use crate::rules::{Color, Move};
use crate::school::{Fact, FactKind, Glimpse, PupilId, SlipKind};
use crate::teach::Response;
use crate::teach::judge::Verdict;
use crate::teach::lesson::Exercise;
use crate::text::lesson::prompt;
use crate::text::{say, sentences};

/// One pupil's refused moves beyond these are not stored.
const MOST_REFUSALS: u32 = 50;

pub struct Poll {
    pub question: WallQuestion,
    pub bottom: Color,
    /// The question before this one, for which an answer may still be on its way.
    earlier: Option<u32>,
    ballots: BTreeMap<PupilId, Ballot>,
    verdicts: HashMap<Move, Ruling>,
    /// Those whose last act came after its question was closed.
    late: HashSet<PupilId>,
    news: Vec<(Sitter, BallotNews)>,
}

/// What is to be stored of a ballot. A fact's place is filled in when it is filed.
pub enum BallotNews {
    Did(Fact),
    Withdrawn,
}

enum Ruling {
    Awaited(Judging),
    Given(Verdict),
    /// The task is too hard to judge this move.
    Impossible,
}

impl Ruling {
    fn verdict(&self) -> Option<&Verdict> {
        if let Ruling::Given(verdict) = self { Some(verdict) } else { None }
    }
}

impl Poll {
    pub fn after(earlier: Option<Poll>, question: WallQuestion, bottom: Color) -> Poll {
        Poll {
            question,
            bottom,
            earlier: earlier.map(|poll| poll.question.id),
            ballots: BTreeMap::new(),
            verdicts: HashMap::new(),
            late: HashSet::new(),
            news: Vec::new(),
        }
    }

    pub fn take_news(&mut self) -> Vec<(Sitter, BallotNews)> {
        std::mem::take(&mut self.news)
    }

    pub fn forget(&mut self, pupil: PupilId) {
        self.ballots.remove(&pupil);
    }

    /// Gives the ballots that were filled in under wrong claims to those who did so.
    pub fn correct(&mut self, corrections: &[(Sitter, Option<PupilId>)]) {
        let mut moved = Vec::new();
        for &(wrong, really) in corrections {
            if self.ballots.get(&wrong.pupil).is_some_and(|ballot| ballot.sitter == Some(wrong))
                && let Some(ballot) = self.ballots.remove(&wrong.pupil)
                && let Some(pupil) = really
            {
                moved.push((pupil, Ballot { sitter: Some(Sitter { pupil, ..wrong }), ..ballot }));
            }
        }
        self.ballots.extend(moved);
    }

    /// Takes an act that was meant for the question of this turn.
    pub fn act(&mut self, sitter: Sitter, turn: u32, act: Act, judges: &mut Judges) {
        if turn != self.question.id || self.question.is_revealed {
            if turn == self.question.id || Some(turn) == self.earlier && !self.question.is_revealed {
                self.late.insert(sitter.pupil);
            }
            return;
        }
        self.late.remove(&sitter.pupil);
        let exercise = &self.question.exercise;
        let ballot = self.ballots.entry(sitter.pupil).or_insert_with(|| Ballot::blank(exercise));
        ballot.sitter = Some(sitter);
        ballot.refusal = None;
        match (act, exercise) {
            (Act::Press { button: Button::Hint }, _) => return,
            (Act::Press { button: Button::Done }, Exercise::Pick(question)) => {
                // Any squares have been stored as they were picked.
                if !ballot.is_begun() {
                    self.news.push((sitter, BallotNews::Did(ballot.vote_for_squares(question))));
                }
                ballot.is_given = true;
            }
            _ => {}
        }
        for action in act.actions() {
            let news = match (ballot.solver.take(action), exercise) {
                (Response::Picked(square, ..), Exercise::Pick(question)) => {
                    ballot.pick(square, question);
                    if ballot.is_begun() {
                        BallotNews::Did(ballot.vote_for_squares(question))
                    } else {
                        BallotNews::Withdrawn
                    }
                }
                (Response::Tried(tried, mv, _), Exercise::Move(attempt)) => {
                    let ruling = self.verdicts.entry(mv).or_insert_with(|| Ruling::Awaited(judges.ask(tried, mv)));
                    ballot.choose(mv, exercise);
                    BallotNews::Did(vote_for_move(attempt, mv, ruling.verdict()))
                }
                (Response::Refused(refusal, Some(mv)), Exercise::Move(attempt)) => {
                    if let Some(verdict) = ballot.solver.verdict_on_refusal(refusal) {
                        let vote = vote_for_move(attempt, mv, Some(&verdict));
                        self.verdicts.insert(mv, Ruling::Given(verdict));
                        ballot.choose(mv, exercise);
                        BallotNews::Did(vote)
                    } else {
                        ballot.refusal = Some(refusal);
                        ballot.refusals = ballot.refusals.saturating_add(1);
                        if ballot.refusals > MOST_REFUSALS {
                            continue;
                        }
                        let glimpse = Glimpse::of_move(&attempt.position, attempt.task.stars(), mv);
                        let slip = Fact { slip: Some(SlipKind::Illegal), ..Fact::new(0, FactKind::Slip) };
                        BallotNews::Did(slip.showing(glimpse.because(for_the_teacher(&refusal))))
                    }
                }
                (Response::Refused(refusal, _) | Response::NotPickedUp(refusal), _) => {
                    ballot.refusal = Some(refusal);
                    continue;
                }
                _ => continue,
            };
            self.news.push((sitter, news));
        }
    }

    /// Says whether the judge has answered anything.
    pub fn take_verdicts(&mut self) -> bool {
        let Exercise::Move(attempt) = &self.question.exercise else { return false };
        let mut has_news = false;
        for (&mv, ruling) in &mut self.verdicts {
            if let Ruling::Awaited(judging) = ruling
                && let Some(judged) = judging.take()
            {
                *ruling = judged.map_or(Ruling::Impossible, |tried| Ruling::Given(tried.verdict));
                has_news = true;
                let choosers = self.ballots.values().filter(|it| it.chosen == Some(mv)).filter_map(|it| it.sitter);
                let vote = vote_for_move(attempt, mv, ruling.verdict());
                self.news.extend(choosers.map(|sitter| (sitter, BallotNews::Did(vote.clone()))));
            }
        }
        has_news
    }

    /// `None` where the pupil only follows the wall, as once the answer has been played there.
    pub fn sight(&self, pupil: PupilId, wall: &Scene) -> Option<Sight> {
        let WallQuestion { id, exercise, words, source, is_revealed } = &self.question;
        let position = exercise.position();
        let is_on_the_wall = wall.position == *position;
        if *is_revealed && !is_on_the_wall {
            return None;
        }
        let ballot = self.ballots.get(&pupil).cloned().unwrap_or_else(|| Ballot::blank(exercise));
        let mut sight = Sight {
            turn: *id,
            words: words.clone(),
            prompt: prompt(exercise.task(), position),
            ..Sight::of(Scene::new(*position, wall.bottom), Remark::default())
        };
        if is_on_the_wall {
            sight.scene.drawings.clone_from(&wall.drawings);
            sight.scene.last_move = wall.last_move;
            sight.scene.stars = wall.stars;
        }
        match (exercise, ballot.chosen) {
            (Exercise::Pick(question), _) if !is_revealed => ballot.show_picks(question, &mut sight),
            (Exercise::Move(attempt), _) if !is_revealed => ballot.show_move(&attempt.task, source.step, &mut sight),
            (Exercise::Pick(question), _) => ballot.show_score(question, &mut sight),
            (Exercise::Move(attempt), Some(mv)) => {
                show_verdict(attempt, mv, self.verdicts.get(&mv)?.verdict()?, &mut sight);
            }
            (Exercise::Move(_), None) => {}
        }
        let is_late = self.late.contains(&pupil);
        if *is_revealed {
            // The board can no longer be touched.
            sight.prompt = say!("tablet-watch");
            if !ballot.is_begun() {
                sight.remark = Remark::plain(if is_late { String::new() } else { say!("tablet-no-answer") });
            }
        }
        if is_late {
            sight.remark.text = sentences([say!("tablet-too-late"), std::mem::take(&mut sight.remark.text)]);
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
