//! How play goes on after a move, with the best moves of both sides, until it is quiet.

use super::ledger::{Ledger, material};
use super::margins::MISTAKE;
use crate::engine::{Analyst, Appraisal, PositionHistory};
use crate::rules::{Move, Position};

/// Play is followed for so many plies after the first move, and then until the taking ends.
const HORIZON: usize = 8;
/// It is followed this far where the score agrees that a piece has changed hands for good.
const NEAR_HORIZON: usize = 3;
const LONGEST_LINE: usize = 16;
/// A pawn that goes later than this is no more than the search's guess, and what a lost game goes on to cost is no news.
const PLIES_FOR_A_PAWN: usize = 4;
/// A score that moves by more than this, in hundredths of a pawn, shows that the look before it missed something.
const SURPRISE: i32 = 120;

/// How many positions the looks along a line may visit.
#[derive(Clone, Copy)]
pub struct Thoroughness {
    pub first: u64,
    pub later: u64,
}

pub(super) const FOR_THE_TRY: Thoroughness = Thoroughness { first: 160_000, later: 12_000 };
pub(super) const FOR_THE_ANSWER: Thoroughness = Thoroughness { first: 100_000, later: 6_000 };
pub(super) const AT_A_GLANCE: Thoroughness = Thoroughness { first: 30_000, later: 6_000 };

#[derive(Clone, Debug)]
pub struct Continuation {
    pub start: Position,
    /// The given moves, and then the best ones.
    pub moves: Vec<Move>,
    /// What the position after the given moves is worth to the side that moves first, in hundredths of a pawn.
    pub score: i32,
    /// The line ends because it has come back to an earlier position.
    pub repeats: bool,
}

impl Continuation {
    /// Follows play after a legal move, for those who must sift many positions.
    pub fn roughly(start: &Position, mv: Move) -> Continuation {
        Continuation::of(&mut Analyst::default(), start, &[mv], None, Thoroughness { first: 5_000, later: 3_000 })
    }

    /// Follows play from some legal moves on. The first move after them is the best of `replies`, if those are given.
    pub(super) fn of(
        analyst: &mut Analyst,
        start: &Position,
        given: &[Move],
        replies: Option<&[Move]>,
        thoroughness: Thoroughness,
    ) -> Continuation {
        let end = given.iter().fold(*start, |position, &mv| position.after(mv));
        let history = PositionHistory::new(end);
        let replies = replies.map_or_else(|| end.legal_moves(), Vec::from);
        let mut first = analyst.look_among(&history, &replies, thoroughness.first);
        // If the reply turns out worse than it looked, the search now knows why, and can choose again.
        if let Some(reply) = first.best
            && first.mates_in().is_none()
            && first.score + analyst.look(&history.clone().after(reply), thoroughness.first / 3).score > SURPRISE
        {
            first = analyst.look_among(&history, &replies, thoroughness.first);
        }
        let score = if end.turn() == start.turn() { first.score } else { -first.score };
        let mut line = Continuation { start: *start, moves: given.into(), score, repeats: false };
        line.play_on(analyst, history, first, thoroughness.later);
        line
    }

    fn play_on(&mut self, analyst: &mut Analyst, mut history: PositionHistory, first: Appraisal, nodes: u64) {
        let mut look = first;
        let mut calm_plies = 0;
        while let Some(mv) = look.best
            && self.moves.len() <= LONGEST_LINE
        {
            let is_calm = !changes_material(&history.position, mv) && !history.position.is_check();
            calm_plies = if is_calm { calm_plies + 1 } else { 0 };
            let is_mating = look.is_lost() || look.mates_in().is_some();
            if calm_plies >= 2 && !is_mating && self.moves.len() > self.horizon(&history.position) {
                return;
            }
            self.moves.push(mv);
            history = history.after(mv);
            if history.is_repetition() {
                self.repeats = true;
                return;
            }
            // The way to a mate must not be lost for want of a longer look.
            look = analyst.look(&history, if is_mating { 4 * nodes } else { nodes });
        }
    }

    /// How far to follow play, by how well the material on a board that it has reached agrees with the score.
    fn horizon(&self, position: &Position) -> usize {
        let us = self.start.turn();
        let points = material(position, us) - material(&self.start, us);
        let is_owed = (self.score - 100 * material(position, us)).abs() >= 300;
        match points.abs() {
            3.. if !is_owed || points < 0 && self.score < 100 * material(position, us) => NEAR_HORIZON,
            0 | 1 if is_owed => LONGEST_LINE,
            _ => HORIZON,
        }
    }

    pub fn end(&self) -> Position {
        self.moves.iter().fold(self.start, |position, &mv| position.after(mv))
    }

    /// The material that the side that moves first has won after so many plies.
    pub fn points_after(&self, plies: usize) -> i32 {
        Ledger::of(&self.start, &self.moves[..plies]).points
    }

    /// Whether the side that moves first wins by force.
    pub fn is_won(&self) -> bool {
        Appraisal { score: self.score, best: None }.mates_in().is_some()
    }

    /// Whether the side that moves first loses by force.
    pub fn is_lost(&self) -> bool {
        Appraisal { score: self.score, best: None }.is_lost()
    }

    /// The shortest beginning of the line that shows how the material comes out. It has a reply if the line has one,
    /// it does not stop in the middle of an exchange, and the rest of the line does not undo it.
    pub fn settled(&self) -> &[Move] {
        let rests = self.rests();
        let Some(&(_, late)) = rests.last() else { return &self.moves };
        let early = rests.iter().rposition(|&(length, _)| length <= 1 + PLIES_FOR_A_PAWN).unwrap_or(0);
        let soon = rests[early].1;
        let is_late_pawn = soon == 0 && late.abs() == 1;
        let is_more_of_the_same = soon * late > 0 && soon.abs() >= late.abs().min(3) - 1;
        let is_never_undone = rests[early..].iter().all(|rest| rest.1 * soon >= 0);
        let is_only_detail = (is_late_pawn || is_more_of_the_same) && is_never_undone;
        let rests = if is_only_detail { &rests[..=early] } else { &rests[..] };
        let outcome = rests[rests.len() - 1].1;
        // Once a piece is gone, a pawn or two more add nothing.
        let shows_it = |points: i32| (points - outcome).abs() <= if points.abs() >= 3 { 2 } else { 1 };
        let stays = |at: usize| rests[at..].iter().all(|rest| rest.1.signum() == outcome.signum());
        let first = (0..rests.len()).find(|&at| shows_it(rests[at].1) && stays(at)).unwrap_or(rests.len() - 1);
        // A piece that goes at once is the news, however long the winner then takes to make the most of it.
        let (at_once, points) = rests[0];
        let is_long_winded = rests[first].0 > 1 + HORIZON && points <= -3 && outcome <= points;
        &self.moves[..if is_long_winded { at_once } else { rests[first].0 }]
    }

    /// Whether the [`settled`](Continuation::settled) moves are few enough to be forced, for what they win or lose.
    pub fn is_convincing(&self) -> bool {
        let plies = self.settled().len() - 1;
        match self.ledger().points.abs() {
            0 => true,
            1 => plies <= PLIES_FOR_A_PAWN,
            2 => plies <= PLIES_FOR_A_PAWN + 2,
            3..8 => plies <= HORIZON + 1,
            _ => true,
        }
    }

    /// Whether the score agrees that the points which the line loses are gone. A sacrifice whose point lies beyond the
    /// line still has a good score.
    pub(super) fn bears_out_loss(&self) -> bool {
        let points = self.ledger().points;
        let count = 100 * (material(&self.start, self.start.turn()) + points);
        // The smaller the loss, the more easily it comes back. A large lead always scores above its count.
        self.score < count + MISTAKE + 60 * points.abs() + count.max(0) / 2
    }

    pub(super) fn settled_end(&self) -> Position {
        self.settled().iter().fold(self.start, |position, &mv| position.after(mv))
    }

    /// The account of the [`settled`](Continuation::settled) moves.
    pub fn ledger(&self) -> Ledger {
        Ledger::of(&self.start, self.settled())
    }

    /// Each length at which the line is between exchanges, with the points won by then.
    fn rests(&self) -> Vec<(usize, i32)> {
        let us = self.start.turn();
        let mut rests = Vec::new();
        let mut position = self.start;
        for (index, &mv) in self.moves.iter().enumerate() {
            let before = position;
            position = position.after(mv);
            let is_at_rest = match self.moves.get(index + 1) {
                Some(&next) => index > 0 && !changes_material(&position, next),
                None => !changes_material(&before, mv) || self.moves.len() <= LONGEST_LINE,
            };
            if is_at_rest {
                rests.push((index + 1, material(&position, us) - material(&self.start, us)));
            }
        }
        rests
    }
}

fn changes_material(position: &Position, mv: Move) -> bool {
    position.victim(mv).is_some() || mv.promotion.is_some()
}
