//! One question for the whole room. Each pupil answers in private, and hears nothing of it until the reveal.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use super::WallQuestion;
use super::protocol::{Act, Button, Remark, Sight};
use crate::board::{Quiz, Scene, Vote, Worth};
use crate::rules::{Drawing, Ink, Move, Square, SquareSet};
use crate::teach::hand::{Gesture, Hand, Reach};
use crate::teach::lesson::{Attempt, Exercise, Finding, SquareQuestion, Task, Verdict};
use crate::text::lesson::prompt;
use crate::text::{Reason, moves, say, sentences};

/// More arrows could not be told apart from the back row.
const MOST_ARROWS: usize = 7;

pub struct Poll {
    pub question: WallQuestion,
    answers: BTreeMap<u32, Answer>,
    /// `None` while the judge has it.
    verdicts: HashMap<Move, Option<Verdict>>,
}

#[derive(Clone, Default)]
struct Answer {
    squares: SquareSet,
    chosen: Option<Move>,
    is_given: bool,
    hand: Hand,
    /// Why the last try was no move.
    refusal: Option<String>,
}

/// What the class thinks. It names nobody.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    pub question: u32,
    /// The numbers of those who have given an answer.
    pub answered: Vec<u32>,
    /// With those who have only picked some squares, who count at the reveal.
    pub begun: usize,
    pub right: usize,
    pub votes: Vec<Vote>,
    /// The commonest mistake, with its reason.
    pub mistake: String,
}

impl Poll {
    pub fn new(question: WallQuestion) -> Poll {
        Poll { question, answers: BTreeMap::new(), verdicts: HashMap::new() }
    }

    pub fn forget(&mut self, pupil: u32) {
        self.answers.remove(&pupil);
    }

    /// Gives a move that the judge has not seen yet.
    pub fn act(&mut self, pupil: u32, act: Act) -> Option<(Attempt, Move)> {
        if self.question.is_revealed {
            return None;
        }
        let answer = self.answers.entry(pupil).or_default();
        let attempt = match &self.question.exercise {
            Exercise::Move(attempt) => attempt,
            Exercise::Pick(question) => {
                answer.pick(question, act);
                return None;
            }
        };
        let position = &attempt.position;
        let reach = Reach {
            position,
            movable: position.side(position.turn()),
            always_queen: matches!(attempt.task, Task::Stars(_)),
        };
        answer.refusal = None;
        let (mv, verdict) = match (act.with_hand(&mut answer.hand, reach)?, answer.hand.held().zip(act.square())) {
            (Gesture::Moved(mv, _), _) => (mv, None),
            // Every legal move gets out of check, so to refuse this one would give the answer away.
            (Gesture::Refused(refusal), Some((from, to))) if attempt.task == Task::Escape => {
                (Move::new(from, to), Some(Finding::Unplayable(refusal.into()).into()))
            }
            (Gesture::Refused(refusal), _) => {
                answer.refusal = Some(refusal.say());
                return None;
            }
            _ => return None,
        };
        *answer = Answer { chosen: Some(mv), is_given: true, ..Answer::default() };
        let is_new = !self.verdicts.contains_key(&mv);
        self.verdicts.entry(mv).or_insert(verdict);
        (is_new && verdict.is_none()).then(|| (attempt.clone(), mv))
    }

    pub fn hear_verdict(&mut self, mv: Move, verdict: Verdict) {
        self.verdicts.insert(mv, Some(verdict));
    }

    fn verdict(&self, mv: Move) -> Option<Verdict> {
        *self.verdicts.get(&mv)?
    }

    /// `None` where the pupil only follows the wall.
    pub fn sight(&self, pupil: u32, wall: &Scene) -> Option<Sight> {
        let WallQuestion { id, exercise, words, is_revealed } = &self.question;
        let (answer, position) = (self.answers.get(&pupil).cloned().unwrap_or_default(), exercise.position());
        let mut sight = Sight {
            turn: *id,
            words: words.clone(),
            prompt: prompt(exercise.task(), position),
            ..Sight::of(Scene::new(*position, wall.bottom), Remark::default())
        };
        let is_on_the_wall = wall.position == *position;
        if is_on_the_wall {
            (sight.scene.drawings, sight.scene.last_move, sight.scene.stars) =
                (wall.drawings.clone(), wall.last_move, wall.stars);
        }
        match (exercise, is_revealed) {
            (Exercise::Pick(question), false) => answer.show_picks(question, &mut sight),
            (Exercise::Move(attempt), false) => answer.show_move(&attempt.task, &mut sight),
            (Exercise::Pick(question), true) => answer.is_begun().then(|| answer.show_score(question, &mut sight))?,
            (Exercise::Move(attempt), true) => {
                let (mv, verdict) = answer.chosen.and_then(|mv| Some((mv, self.verdict(mv)?)))?;
                let worth = worth(verdict);
                sight.scene.votes.push(Vote { from: mv.from, to: mv.to, count: 0, worth });
                let best = attempt.right.first().filter(|_| worth != Worth::Right);
                let shown = best.map(|mv| Vote { from: mv.from, to: mv.to, count: 0, worth: Worth::Right });
                sight.scene.votes.extend(shown);
                let text = sentences([say!("tablet-you-chose", name = name(mv)), verdict.finding.say()]);
                sight.remark = match worth {
                    Worth::Right => Remark::right(text),
                    Worth::Fine => Remark::plain(text),
                    Worth::Wrong => Remark::wrong(text),
                };
            }
        }
        if *is_revealed && !is_on_the_wall {
            sight.scene = wall.clone();
        }
        Some(sight)
    }

    pub fn tally(&self) -> Tally {
        let begun: Vec<&Answer> = self.answers.values().filter(|answer| answer.is_begun()).collect();
        let (right, votes, mistake) = match &self.question.exercise {
            Exercise::Pick(question) => tally_squares(question, &begun),
            Exercise::Move(attempt) => self.tally_moves(attempt, &begun),
        };
        let answered = self.answers.iter().filter(|(_, answer)| answer.is_given).map(|(&pupil, _)| pupil).collect();
        Tally { question: self.question.id, answered, begun: begun.len(), right, votes, mistake }
    }

    fn tally_moves(&self, attempt: &Attempt, answers: &[&Answer]) -> (usize, Vec<Vote>, String) {
        let count = |mv| answers.iter().filter(|answer| answer.chosen == Some(mv)).count();
        let judged = self.verdicts.iter().filter_map(|(&mv, &verdict)| Some((mv, count(mv), verdict?)));
        let mut chosen: Vec<_> = judged.filter(|&(_, count, _)| count > 0).collect();
        chosen.sort_by_cached_key(|&(mv, count, _)| (Reverse(count), mv.to_string()));
        let right = chosen.iter().filter(|it| it.2.is_right()).map(|it| it.1).sum();
        let mistake = chosen.iter().find(|it| worth(it.2) == Worth::Wrong).map(|&(mv, count, verdict)| {
            say!("tally-mistake", count = count, name = name(mv), reason = verdict.finding.message())
        });
        let vote = |mv: Move, count, worth| Vote { from: mv.from, to: mv.to, count, worth };
        let mut votes: Vec<_> = chosen.iter().take(MOST_ARROWS).map(|it| vote(it.0, it.1, worth(it.2))).collect();
        if !votes.iter().any(|vote| vote.worth == Worth::Right) {
            let best = chosen.iter().find(|it| it.2.is_right()).map(|it| it.0).or(attempt.right.first().copied());
            votes.extend(best.map(|mv| vote(mv, count(mv), Worth::Right)));
        }
        // A short arrow lies on top of a long one on the same line.
        votes.sort_by_key(|vote| Reverse(crate::rules::attacks::between(vote.from, vote.to).len()));
        (right, votes, mistake.unwrap_or_default())
    }
}

fn tally_squares(question: &SquareQuestion, answers: &[&Answer]) -> (usize, Vec<Vote>, String) {
    let vote = |square| {
        let count = answers.iter().filter(|answer| answer.squares.contains(square)).count();
        let worth = if question.right.contains(square) { Worth::Right } else { Worth::Wrong };
        Vote { from: square, to: square, count, worth }
    };
    let votes: Vec<Vote> = Square::all().map(vote).filter(|it| it.count > 0 || it.worth == Worth::Right).collect();
    let commonest = votes.iter().filter(|it| it.worth == Worth::Wrong).min_by_key(|it| Reverse(it.count));
    let rarest =
        votes.iter().filter(|it| it.worth == Worth::Right && it.count < answers.len()).min_by_key(|it| it.count);
    let mistake = match (commonest, rarest) {
        (Some(it), _) => {
            say!("tally-mistake", count = it.count, name = it.to, reason = question.judge(it.to).finding.message())
        }
        (None, Some(it)) => say!("tally-missed", count = answers.len() - it.count, square = it.to),
        (None, None) => String::new(),
    };
    (answers.iter().filter(|answer| answer.squares == question.right).count(), votes, mistake)
}

fn worth(verdict: Verdict) -> Worth {
    match verdict.finding {
        _ if verdict.is_right() => Worth::Right,
        Finding::AsGood => Worth::Fine,
        _ => Worth::Wrong,
    }
}

/// By its squares, since the course teaches notation late.
fn name(mv: Move) -> String {
    let promotion = mv.promotion.map(|role| moves::local(&format!("={}", role.letter().to_ascii_uppercase())));
    format!("{}–{}{}", mv.from, mv.to, promotion.unwrap_or_default())
}

impl Answer {
    fn is_begun(&self) -> bool {
        self.is_given || self.squares.any()
    }

    fn pick(&mut self, question: &SquareQuestion, act: Act) {
        match act.square().filter(|&square| question.mover() != Some(square)) {
            Some(square) => {
                self.squares ^= square;
                // The prompt of a `squares` task tells how many there are.
                self.is_given = question.mover().is_none() && self.squares.len() == question.right.len();
            }
            None => self.is_given |= act == Act::Press { button: Button::Done },
        }
    }

    fn show_picks(&self, question: &SquareQuestion, sight: &mut Sight) {
        (sight.scene.selected, sight.scene.quiz) = (question.mover(), Some(Quiz::Open(self.squares)));
        sight.movable = question.mover().into_iter().collect();
        sight.remark = Remark::plain(if self.is_given { say!("tablet-answered") } else { say!("tablet-pick") });
        sight.buttons.extend((!self.is_given).then_some(Button::Done));
    }

    /// The move is only drawn. Made on the board, it would show whether it gives check.
    fn show_move(&self, task: &Task, sight: &mut Sight) {
        let position = sight.scene.position;
        sight.movable = position.side(position.turn());
        sight.scene.drawings.extend(self.chosen.map(|mv| Drawing { from: mv.from, to: mv.to, ink: Ink::Blue }));
        let goes_on = matches!(task, Task::Stars(_) | Task::Mate(2..) | Task::Line);
        let answered = self.is_given.then(|| say!("tablet-answered"));
        sight.remark = match (self.refusal.clone(), answered) {
            (None, None) if goes_on => Remark::plain(sentences([say!("tablet-first-move"), say!("tablet-move")])),
            (None, None) => Remark::plain(say!("tablet-move")),
            (Some(refusal), None) => Remark::wrong(refusal),
            (refusal, Some(answered)) => Remark::plain(sentences(refusal.into_iter().chain([answered]))),
        };
        sight.show_hand(self.hand);
    }

    fn show_score(&self, question: &SquareQuestion, sight: &mut Sight) {
        let (right, wrong, missed) =
            (self.squares & question.right, self.squares - question.right, question.right - self.squares);
        (sight.scene.selected, sight.scene.quiz) = (question.mover(), Some(Quiz::Judged { right, wrong, missed }));
        sight.scene.marks = question.mover().map_or(SquareSet::EMPTY, |_| question.right);
        let (found, squares) = (right.len(), question.right.len());
        sight.remark = match wrong.first() {
            None if missed.is_empty() => Remark::right(say!("ask-all-found", found = found, squares = squares)),
            None => Remark::plain(say!("ask-some-found", found = found, squares = squares)),
            Some(square) => {
                sight.scene.blame = question.blame(square);
                let score = say!("ask-some-wrong", found = found, squares = squares, wrong = wrong.len());
                Remark::wrong(sentences([score, question.judge(square).finding.say()]))
            }
        };
    }
}
