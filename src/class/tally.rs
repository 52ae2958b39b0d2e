//! What the class thinks, counted. It names nobody.

use std::cmp::Reverse;

use crate::board::{Quiz, Vote};
use crate::rules::{Move, Position, Square, SquareSet, attacks};
use crate::teach::judge::{Verdict, Worth};
use crate::teach::lesson::{Attempt, SquareQuestion};
use crate::text::{Reason, moves, say};

/// More arrows could not be told apart from the back row.
const MOST_ARROWS: usize = 7;

#[derive(Clone, Debug, PartialEq)]
pub struct Tally {
    pub question: u32,
    /// The board that was asked about.
    pub position: Position,
    /// The numbers of those who have given an answer.
    pub answered: Vec<u32>,
    /// How many count at the reveal: those who have answered, and those who have only picked some squares.
    pub begun: usize,
    /// How many answers the judge has not seen yet. Until there are none, the counts below are not true.
    pub unjudged: usize,
    pub right: usize,
    pub votes: Vec<Vote>,
    /// How the squares that anyone picked were judged.
    pub quiz: Option<Quiz>,
    /// The commonest mistake, with its reason.
    pub mistake: String,
}

/// One move, and how many chose it.
pub struct Choosers {
    pub mv: Move,
    pub count: usize,
    pub verdict: Verdict,
}

impl Choosers {
    fn vote(&self) -> Vote {
        Vote { from: self.mv.from, to: self.mv.to, count: self.count, worth: self.verdict.worth() }
    }
}

impl Tally {
    pub(super) fn count_moves(&mut self, attempt: &Attempt, mut chosen: Vec<Choosers>) {
        chosen.sort_by_cached_key(|it| (Reverse(it.count), it.mv.to_string()));
        self.right = chosen.iter().filter(|it| it.verdict.is_right()).map(|it| it.count).sum();
        if let Some(Choosers { mv, count, verdict }) = chosen.iter().find(|it| it.verdict.worth() == Worth::Wrong) {
            self.mistake =
                say!("tally-mistake", count = *count, name = move_name(*mv), reason = verdict.finding.message());
        }
        self.votes = chosen.iter().take(MOST_ARROWS).map(Choosers::vote).collect();
        if !self.votes.iter().any(|vote| vote.worth == Worth::Right) {
            let unchosen =
                attempt.right.first().map(|mv| Vote { from: mv.from, to: mv.to, count: 0, worth: Worth::Right });
            self.votes.extend(chosen.iter().find(|it| it.verdict.is_right()).map(Choosers::vote).or(unchosen));
        }
        // A short arrow lies on top of a long one on the same line.
        self.votes.sort_by_key(|vote| Reverse(attacks::between(vote.from, vote.to).len()));
    }

    pub(super) fn count_squares(&mut self, question: &SquareQuestion, answers: &[SquareSet]) {
        let picked = answers.iter().fold(SquareSet::EMPTY, |all, &squares| all | squares);
        let vote = |square: Square| {
            let count = answers.iter().filter(|squares| squares.contains(square)).count();
            Vote { from: square, to: square, count, worth: question.judge(square).worth() }
        };
        self.votes = (picked | question.right).iter().map(vote).collect();
        self.quiz = Some(question.score(picked).into());
        self.right = answers.iter().filter(|&&squares| question.score(squares).is_faultless()).count();
        let commonest = self.votes.iter().filter(|it| it.worth == Worth::Wrong).min_by_key(|it| Reverse(it.count));
        let missed = self.votes.iter().filter(|it| it.worth == Worth::Right && it.count < answers.len());
        if let Some(&Vote { to, count, .. }) = commonest {
            self.mistake =
                say!("tally-mistake", count = count, name = to, reason = question.judge(to).finding.message());
        } else if let Some(rarest) = missed.min_by_key(|it| it.count) {
            self.mistake = say!("tally-missed", count = answers.len() - rarest.count, square = rarest.to);
        }
    }
}

/// Names a move by its squares, since the course teaches notation late.
pub(super) fn move_name(mv: Move) -> String {
    let promotion = mv.promotion.map(|role| moves::local(&format!("={}", role.letter().to_ascii_uppercase())));
    format!("{}–{}{}", mv.from, mv.to, promotion.unwrap_or_default())
}
