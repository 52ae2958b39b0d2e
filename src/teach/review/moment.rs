//! One move that went wrong, with the judge's word on it and a better move.

use super::feat::Feat;
use super::remedy::Remedy;
use super::swing::{LEAST_LOSS, LEAST_SWING, LONG_LOOK, chance, least_loss};
use crate::engine::{Analyst, Appraisal, PositionHistory};
use crate::rules::{Move, Position, Role};
use crate::teach::judge::{Continuation, Finding, Yardstick, weighed};
use crate::teach::lesson::equal_moves;
use crate::teach::mate::LONGEST;

/// With this score, in hundredths of a pawn, a draw is a win thrown away.
const WINNING: i32 = 300;
/// From here the game is lost anyway, so only the loss of about a queen is news.
const LOSING: i32 = -400;
const LEAST_LOSS_WHEN_LOSING: i32 = 700;

/// The fault of one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    /// The judge finds that it is mated, loses material or spoils the result.
    Allowed(Finding),
    /// The better move would have done this.
    Missed(Feat),
    /// It promotes to the first kind of piece, where the second does far better.
    WrongPromotion(Role, Role),
    /// A side that is winning lets a position come for the third time.
    Repetition,
}

#[derive(Clone, Debug)]
pub struct Moment {
    /// The ply of the move that was played, counted from 1.
    pub ply: usize,
    /// The position before that move.
    pub position: Position,
    pub played: Move,
    pub better: Move,
    pub slip: Slip,
    /// How play goes on from the better move.
    line: Continuation,
    /// The moves that would bring a position back.
    repeats: Vec<Move>,
}

impl Moment {
    /// `None` if the judge finds no large fault that a beginner could see.
    pub(super) fn of(ply: usize, position: &Position, played: Move, best: Appraisal) -> Option<Moment> {
        let other_promotion = better_promotion(position, played);
        let mate = best.mates_in().filter(|&moves| moves <= LONGEST);
        let better = other_promotion.filter(|_| mate.is_none()).or(best.best).filter(|&better| better != played)?;
        let yardstick = Yardstick::of(position, &[better])?;
        let (verdict, score) = weighed(&yardstick, played);
        let gained = yardstick.line.ledger().points;
        let lost = -verdict.points(position, played);
        let feat = Feat::of(&yardstick.line);
        let is_large = score.is_none_or(|score| is_large_fall(yardstick.score, score));
        let slip = match verdict.finding {
            Finding::Stalemate => Slip::Allowed(Finding::Stalemate),
            _ if let Some(moves) = mate => {
                Slip::Missed(if position.is_won_by_mate() { Feat::Mate(moves) } else { Feat::Win })
            }
            // The mate was coming anyway.
            _ if yardstick.line.is_lost() => return None,
            finding @ (Finding::Mated { .. } | Finding::Defeat(_)) => Slip::Allowed(finding),
            _ if !is_large => return None,
            _ if other_promotion.is_some() => Slip::WrongPromotion(played.promotion?, better.promotion?),
            finding @ (Finding::Draws { .. } | Finding::NobodyCanMate | Finding::PawnGetsThrough(_)) => {
                Slip::Allowed(finding)
            }
            // A loss that the better move suffers too is no reason against this one.
            finding @ Finding::Loses(_) if -lost < gained && (lost >= gained || feat.is_none()) => {
                Slip::Allowed(finding)
            }
            _ if gained > -lost => Slip::Missed(feat?),
            _ => return None,
        };
        Some(Moment { ply, position: *position, played, better, slip, line: yardstick.line, repeats: Vec::new() })
    }

    /// The moment of a move that lets the game be drawn by repetition, if another would have won.
    pub(super) fn of_repetition(ply: usize, history: &PositionHistory, played: Move) -> Option<Moment> {
        let position = history.position;
        let (repeats, others): (Vec<Move>, Vec<Move>) = position
            .legal_moves()
            .into_iter()
            .partition(|&mv| mv == played || history.clone().after(mv).is_repetition());
        let better = Analyst::default().look_among(history, &others, LONG_LOOK);
        let better = better.best.filter(|_| better.score >= WINNING)?;
        let line = Yardstick::of(&position, &[better])?.line;
        (line.score >= WINNING).then_some(Moment {
            ply,
            position,
            played,
            better,
            slip: Slip::Repetition,
            line,
            repeats,
        })
    }

    /// What the better move does. `None` if nothing more can be said for sure than that it is better.
    pub fn remedy(&self) -> Option<Remedy> {
        self.remedy_by(&self.line)
    }

    fn remedy_by(&self, line: &Continuation) -> Option<Remedy> {
        match self.slip {
            Slip::Missed(feat) if line.moves.first() == Some(&self.better) => Some(Remedy::Achieves(feat)),
            Slip::WrongPromotion(..) => Some(Remedy::Achieves(Feat::Promotion(line.moves.first()?.promotion?))),
            Slip::Repetition | Slip::Allowed(Finding::Draws { .. } | Finding::NobodyCanMate | Finding::Stalemate) => {
                Some(Remedy::KeepsTheWin)
            }
            Slip::Allowed(Finding::PawnGetsThrough(_)) => Some(Remedy::HoldsTheDraw),
            Slip::Allowed(Finding::Mated { .. }) => Some(Remedy::StopsMate),
            Slip::Allowed(Finding::Loses(loss)) => Remedy::for_loss(loss, self.played, line),
            Slip::Allowed(_) | Slip::Missed(_) => Feat::of(line).map(Remedy::Achieves),
        }
    }

    /// The other moves that make the same point as the better one, with what each does. It takes a search of each.
    pub fn other_answers(&self) -> Vec<(Move, Option<Remedy>)> {
        let mut answers = Vec::new();
        for mv in equal_moves(&self.position, self.better) {
            let remedy = self.remedy_by(&Continuation::roughly(&self.position, mv));
            let makes_the_point = match self.slip {
                Slip::Missed(feat) => feat.is_done_by(&self.position, mv),
                Slip::WrongPromotion(..) | Slip::Allowed(Finding::Loses(_)) => remedy.is_some(),
                Slip::Repetition => !self.repeats.contains(&mv),
                Slip::Allowed(_) => true,
            };
            if mv != self.played && makes_the_point {
                answers.push((mv, remedy));
            }
        }
        answers
    }

    /// If the better move gives a piece away, the moves that follow it until more has been won back.
    pub fn point(&self) -> &[Move] {
        let moves = self.line.settled();
        let points = |plies: usize| self.line.points_after(plies);
        if moves.len() < 3 || points(2) >= 0 {
            return &[];
        }
        (3..=moves.len()).step_by(2).find(|&plies| points(plies) >= 0).map_or(&[], |plies| &moves[1..plies])
    }
}

/// Whether the fall from the better move's score to the played one's is worth a page.
fn is_large_fall(better: i32, played: i32) -> bool {
    let least = if better <= LOSING { LEAST_LOSS_WHEN_LOSING } else { least_loss(better) };
    better - played >= least && chance(better) - chance(played) >= LEAST_SWING / 2.0
}

/// The same pawn move with another piece, if that is far better.
fn better_promotion(position: &Position, played: Move) -> Option<Move> {
    played.promotion?;
    let history = PositionHistory::new(*position);
    let mut choices = position.legal_moves();
    choices.retain(|mv| (mv.from, mv.to) == (played.from, played.to));
    let mut analyst = Analyst::default();
    let best = analyst.look_among(&history, &choices, LONG_LOOK);
    let own = analyst.look_among(&history, &[played], LONG_LOOK);
    best.best.filter(|&better| better != played && best.score - own.score >= LEAST_LOSS)
}
