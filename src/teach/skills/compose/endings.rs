//! Endings: a king and a pawn against a king, which a table proves, and the stalemate that saves a lost game.

use super::easel::{Easel, HEAVY, ranks, rim};
use super::tactics::LOOKS;
use super::{Asked, Commission, Setting, Theme};
use crate::engine::{Analyst, PositionHistory};
use crate::rules::Color::{Black, White};
use crate::rules::Role::{Bishop, King, Knight, Pawn, Queen, Rook};
use crate::rules::{Move, Outcome, Position, SquareSet};
use crate::teach::chance::around;
use crate::teach::judge::{is_won_after, material, pawn_ending};
use crate::teach::puzzle::checks;
use crate::teach::skills::detect::endings::{self, face_to_face};
use crate::teach::skills::ply::Ply;
use crate::teach::skills::{Skill, TaskLevel};

const FEWEST_WRONG_MOVES: usize = 3;
/// A side that is so many points behind has only the stalemate to hope for.
const HOPELESS: i32 = -5;
/// In hundredths of a pawn.
const LOST: i32 = -500;

pub struct PawnEndingTheme {
    commission: Commission,
}

impl PawnEndingTheme {
    /// The moves that win for the side with the pawn, or else draw.
    fn answers(&self, position: &Position) -> Option<Vec<Move>> {
        let Commission { skill, level } = self.commission;
        let ending = pawn_ending(position)?;
        let has_pawn = position.pieces(White, Pawn).any();
        let (right, wrong): (Vec<Move>, Vec<Move>) =
            position.legal_moves().into_iter().partition(|&mv| is_won_after(&ending, mv) == has_pawn);
        let shows_it = |&mv: &Move| {
            let line = Ply::line(position, &[mv]);
            let is_the_king = position.role_at(mv.from) == Some(King);
            let is_plain = match skill {
                Skill::PawnSquare => is_the_king != has_pawn,
                _ => is_the_king && face_to_face(&position.after(mv)),
            };
            is_plain && endings::of(&line) == Some(skill)
        };
        let most = if level == TaskLevel::Busy { 3 } else { 1 };
        ((1..=most).contains(&right.len()) && wrong.len() >= FEWEST_WRONG_MOVES && right.iter().all(shows_it))
            .then_some(right)
    }
}

impl Theme for PawnEndingTheme {
    /// At the first level White has the pawn, at the second White must stop it, and at the third either.
    fn sketch(commission: Commission, easel: &mut Easel) -> Option<PawnEndingTheme> {
        let either = easel.one_of(&[White, Black]);
        let owner = commission.level.pick([White, Black, either]);
        easel.put(Pawn.of(owner), ranks(owner, 1, 5))?;
        easel.put(King.of(White), SquareSet::ALL)?;
        easel.put(King.of(Black), SquareSet::ALL)?;
        Some(PawnEndingTheme { commission })
    }

    fn holds(&self, position: &Position) -> bool {
        self.answers(position).is_some()
    }

    fn setting(&self) -> Setting {
        Setting::NONE
    }

    /// There is but one right move, among many that look alike.
    fn tempts(&self, position: &Position) -> bool {
        position.legal_moves().len() >= 2 * FEWEST_WRONG_MOVES
    }

    fn prove(&self, position: &Position, _: &mut Analyst) -> Option<Asked> {
        let mut right = self.answers(position)?;
        let first = right.remove(0);
        Some(Asked::Line(vec![first], right))
    }
}

pub struct StalemateTheme;

/// The one check after which the last piece must be taken, and that capture.
fn last_gift(position: &Position) -> Option<[Move; 2]> {
    let is_stalemate = |board: Position| board.outcome() == Some(Outcome::Stalemate);
    let mut gift = None;
    for check in checks(position) {
        let checked = position.after(check);
        let replies = checked.legal_moves();
        let first = *replies.first()?;
        if replies.iter().all(|&reply| is_stalemate(checked.after(reply))) {
            if gift.replace([check, first]).is_some() {
                return None;
            }
        } else if !replies.iter().any(|&reply| reply.to == check.to && !is_stalemate(checked.after(reply))) {
            // A piece that cannot be taken might give checks for ever.
            return None;
        }
    }
    gift
}

impl Theme for StalemateTheme {
    fn sketch(commission: Commission, easel: &mut Easel) -> Option<StalemateTheme> {
        let king = easel.put(King.of(White), rim() & ranks(White, 0, 2))?;
        easel.put_one(Black, &[Queen, Queen, Rook], around(king.square, 2))?;
        easel.put_one(Black, &[Rook, Rook, Bishop, Knight], SquareSet::ALL)?;
        let other = easel.put_king(Black)?;
        for _ in 0..2 {
            easel.put(Pawn.of(Black), around(other.square, 1))?;
        }
        for _ in 1..commission.level.number() {
            let pawn = easel.put(Pawn.of(White), ranks(White, 2, 4))?;
            easel.put(Pawn.of(Black), SquareSet::from(pawn.square).shifted(8))?;
        }
        easel.position.destinations(king.square).is_empty().then_some(())?;
        easel.put_one(White, HEAVY, SquareSet::ALL).map(|_| StalemateTheme)
    }

    fn holds(&self, position: &Position) -> bool {
        material(position, White) <= HOPELESS && last_gift(position).is_some()
    }

    fn setting(&self) -> Setting {
        Setting::NONE
    }

    fn tempts(&self, position: &Position) -> bool {
        checks(position).len() > 1 || position.legal_moves().iter().any(|&mv| position.victim(mv).is_some())
    }

    fn prove(&self, position: &Position, analyst: &mut Analyst) -> Option<Asked> {
        let line = last_gift(position)?;
        let mut others = position.legal_moves();
        others.retain(|&mv| mv != line[0]);
        let history = PositionHistory::new(*position);
        let is_lost = |nodes: u64| analyst.look_among(&history, &others, nodes).score <= LOST;
        LOOKS.into_iter().all(is_lost).then(|| Asked::Line(line.into(), Vec::new()))
    }
}
