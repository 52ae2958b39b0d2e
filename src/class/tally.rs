//! What the class thinks, counted. It names nobody.

use std::cmp::Reverse;

use crate::board::{Quiz, Vote};
use crate::rules::{Move, Position, Role, Square, SquareSet, attacks};
use crate::school::PupilId;
use crate::teach::judge::{Verdict, Worth};
use crate::teach::lesson::{Attempt, SquareQuestion};
use crate::text::moves::by_squares;
use crate::text::{Reason, listed, say, sentences};

/// More arrows could not be told apart from the back row.
const MOST_ARROWS: usize = 7;

#[derive(Clone, Debug, PartialEq)]
pub struct Tally {
    pub question: u32,
    /// The board that was asked about.
    pub position: Position,
    pub answered: Vec<PupilId>,
    /// How many count at the reveal: those who have answered, and those who have only picked some squares.
    pub begun: usize,
    /// How many answers the judge has not seen yet. Until there are none, the counts below are not true.
    pub unjudged: usize,
    /// A move that is as good as the answer counts too.
    pub right: usize,
    pub votes: Vec<Vote>,
    /// How the squares that anyone picked were judged.
    pub quiz: Option<Quiz>,
    /// The commonest mistake with its reason, after the pieces that were chosen for a pawn if they differ.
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
        Vote::for_move(self.mv, self.count, self.verdict.worth())
    }
}

impl Tally {
    pub(super) fn count_moves(&mut self, attempt: &Attempt, mut chosen: Vec<Choosers>) {
        chosen.sort_by_cached_key(|it| (Reverse(it.count), it.mv.to_string()));
        self.right = chosen.iter().filter(|it| it.verdict.worth() != Worth::Wrong).map(|it| it.count).sum();
        if let Some(Choosers { mv, count, verdict }) = chosen.iter().find(|it| it.verdict.worth() == Worth::Wrong) {
            self.mistake =
                say!("tally-mistake", count = *count, name = by_squares(*mv), reason = verdict.finding.message());
        }
        let promotions: Vec<&Choosers> = chosen.iter().filter(|it| it.mv.promotion.is_some()).collect();
        if promotions.len() > 1 {
            let named = promotions.iter().map(|it| {
                say!(
                    "tally-promotion",
                    piece = say!("piece-title", piece = it.mv.promotion.unwrap_or(Role::Queen)),
                    count = it.count
                )
            });
            self.mistake = sentences([format!("{}.", listed(named)), std::mem::take(&mut self.mistake)]);
        }
        self.votes = chosen.iter().take(MOST_ARROWS).map(Choosers::vote).collect();
        if !self.votes.iter().any(|vote| vote.worth == Worth::Right) {
            let unchosen = attempt.right.first().map(|&mv| Vote::for_move(mv, 0, Worth::Right));
            self.votes.extend(chosen.iter().find(|it| it.verdict.is_right()).map(Choosers::vote).or(unchosen));
        }
        // A short arrow lies on top of a long one on the same line.
        self.votes.sort_by_key(|vote| Reverse(attacks::between(vote.from, vote.to).len()));
    }

    pub(super) fn count_squares(&mut self, question: &SquareQuestion, answers: &[SquareSet]) {
        let picked = answers.iter().fold(SquareSet::EMPTY, |all, &squares| all | squares);
        let vote = |square: Square| {
            let count = answers.iter().filter(|squares| squares.contains(square)).count();
            Vote { from: square, to: square, becomes: None, count, worth: question.judge(square).worth() }
        };
        self.votes = (picked | question.right).iter().map(vote).collect();
        self.quiz = Some(question.score(picked).into());
        self.right = answers.iter().filter(|&&squares| question.score(squares).is_faultless()).count();
        let commonest = self.votes.iter().filter(|it| it.worth == Worth::Wrong).min_by_key(|it| Reverse(it.count));
        let missed = self.votes.iter().filter(|it| it.worth == Worth::Right && it.count < answers.len());
        let rarest = missed.min_by_key(|it| it.count);
        let misses = rarest.map_or(0, |rarest| answers.len() - rarest.count);
        if let Some(&Vote { to, count, .. }) = commonest.filter(|commonest| commonest.count >= misses) {
            self.mistake =
                say!("tally-mistake", count = count, name = to, reason = question.judge(to).finding.message());
        } else if let Some(rarest) = rarest {
            self.mistake = say!("tally-missed", count = misses, square = rarest.to);
        }
    }
}
