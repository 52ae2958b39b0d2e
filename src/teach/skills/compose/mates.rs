//! Mates. Every line is tried, so all the right answers are known.

use super::easel::{Easel, HEAVY, MINOR, OFFICERS, beyond, ranks, rim};
use super::{Asked, Commission, Setting, Theme};
use crate::engine::Analyst;
use crate::rules::Color::{Black, White};
use crate::rules::Role::{Bishop, King, Knight, Pawn, Queen, Rook};
use crate::rules::{Move, Placed, Position, Role, Square, SquareSet, attacks};
use crate::teach::chance::around;
use crate::teach::lesson::Task;
use crate::teach::mate::Search;
use crate::teach::puzzle::{checks, mates};
use crate::teach::skills::detect::{self, mates::can_stalemate};
use crate::teach::skills::ply::Ply;
use crate::teach::skills::{Skill, TaskLevel};

pub const SKILLS: [Skill; 12] = [
    Skill::MateInOne,
    Skill::BackRankMate,
    Skill::SupportedMate,
    Skill::SmotheredMate,
    Skill::ArabianMate,
    Skill::AvoidStalemate,
    Skill::LadderMate,
    Skill::QueenMate,
    Skill::RookMate,
    Skill::MateInTwo,
    Skill::DoubleCheck,
    Skill::MateInThree,
];
/// With more right answers than this, a child who guesses finds one.
const MOST_KEYS: usize = 2;
/// A bare king can be walked to its mate in more ways.
const MOST_KEYS_IN_A_DRILL: usize = 4;

pub struct MateTheme {
    commission: Commission,
    moves: usize,
}

impl MateTheme {
    fn is_drill(&self) -> bool {
        matches!(self.commission.skill, Skill::LadderMate | Skill::QueenMate | Skill::RookMate)
    }
}

impl Theme for MateTheme {
    fn sketch(commission @ Commission { skill, level }: Commission, easel: &mut Easel) -> Option<MateTheme> {
        let moves = match skill {
            Skill::LadderMate | Skill::QueenMate | Skill::RookMate => level.number().into(),
            Skill::MateInTwo => 2,
            Skill::MateInThree => 3,
            _ => 1,
        };
        match skill {
            Skill::LadderMate => drill(easel, &[Rook, Rook]),
            Skill::QueenMate => drill(easel, &[Queen]),
            Skill::RookMate => drill(easel, &[Rook]),
            Skill::AvoidStalemate => near_stalemate(easel),
            Skill::MateInTwo | Skill::MateInThree => attack(easel),
            Skill::DoubleCheck => double_check(easel),
            _ => mate_in_one(easel, skill),
        }?;
        easel.put_kings()?;
        Some(MateTheme { commission, moves })
    }

    fn holds(&self, position: &Position) -> bool {
        let skill = self.commission.skill;
        match self.moves {
            1 => {
                let keys = mates(position);
                let shows_it = |&mv: &Move| detect::mates::of(&Ply::line(position, &[mv]), 1).contains(&skill);
                let most = if self.is_drill() { MOST_KEYS_IN_A_DRILL } else { 1 };
                (1..=most).contains(&keys.len()) && keys.iter().all(shows_it)
            }
            _ if self.is_drill() => mates(position).is_empty(),
            moves => mates_by_checks(position, moves) && !mates_by_checks(position, moves - 1),
        }
    }

    fn setting(&self) -> Setting {
        let is_an_ending = self.is_drill() || self.commission.skill == Skill::AvoidStalemate;
        if is_an_ending { Setting::NONE } else { Setting::usual(self.commission.level) }
    }

    fn tempts(&self, position: &Position) -> bool {
        let is_wrong = |mv: Move| Search::default().is_lost(&position.after(mv), self.moves - 1) == Ok(false);
        self.commission.skill == Skill::AvoidStalemate && can_stalemate(position)
            || checks(position).into_iter().any(is_wrong)
    }

    fn prove(&self, position: &Position, _: &mut Analyst) -> Option<Asked> {
        let mut search = Search::default();
        if search.attack(position, self.moves - 1).ok()?.is_some() {
            return None;
        }
        let keys = search.forcing_moves(position, self.moves).ok()?;
        let most = if self.is_drill() { MOST_KEYS_IN_A_DRILL } else { MOST_KEYS };
        let line = search.line(position, *keys.first().filter(|_| keys.len() <= most)?, self.moves).ok()?;
        Some(Asked::Task(Task::Mate(self.moves), line))
    }
}

/// Whether mate can be forced in so many moves that are all checks.
fn mates_by_checks(position: &Position, moves: usize) -> bool {
    moves > 0
        && checks(position).into_iter().any(|check| {
            let checked = position.after(check);
            checked.legal_moves().into_iter().all(|reply| mates_by_checks(&checked.after(reply), moves - 1))
        })
}

fn flights(position: &Position) -> SquareSet {
    position.king(Black).map_or(SquareSet::EMPTY, |king| position.destinations(king))
}

fn cornered_king(easel: &mut Easel) -> Option<Placed> {
    easel.put(King.of(Black), SquareSet::from(Square::A8) | Square::H8)
}

/// Puts up the mate itself, and takes its last move back.
pub fn mate_in_one(easel: &mut Easel, skill: Skill) -> Option<()> {
    let home = ranks(Black, 0, 0);
    let king = match skill {
        Skill::SmotheredMate if easel.happens(0.8) => cornered_king(easel)?,
        Skill::ArabianMate => cornered_king(easel)?,
        Skill::BackRankMate | Skill::SmotheredMate => easel.put(King.of(Black), home)?,
        _ if easel.level == TaskLevel::Bare => easel.put(King.of(Black), rim() & ranks(Black, 0, 3))?,
        _ => easel.put_king(Black)?,
    };
    let beside = attacks::king(king.square);
    let hero = match skill {
        Skill::BackRankMate => {
            for square in (beside - home).iter() {
                easel.put(Pawn.of(Black), square.into())?;
            }
            easel.put_one(White, HEAVY, home - beside)?
        }
        Skill::SmotheredMate => {
            for square in beside.iter() {
                easel.put_one(
                    Black,
                    if home.contains(square) {
                        &[Rook, Rook, Bishop, Knight, Queen]
                    } else {
                        &[Pawn, Pawn, Pawn, Pawn, Pawn, Rook, Bishop]
                    },
                    square.into(),
                )?;
            }
            easel.aim(White, &[Knight], king.square)?
        }
        Skill::ArabianMate => {
            let rook = easel.put(Rook.of(White), beside & attacks::straights(king.square))?;
            easel.aim(White, &[Knight], rook.square)?;
            rook
        }
        Skill::SupportedMate => {
            let queen = easel.put(Queen.of(White), beside)?;
            easel.aim(White, &[Pawn, Knight, Bishop, Bishop, Rook, King], queen.square)?;
            queen
        }
        // The course has the small pieces give mate a lesson later.
        Skill::MateInOne if easel.level < TaskLevel::GameLike => easel.aim(White, HEAVY, king.square)?,
        _ => easel.aim(White, &[Rook, Rook, Queen, Queen, Bishop, Knight], king.square)?,
    };
    easel.hem_in(Black, 0, flights)?;
    easel.step_back(hero)?;
    if easel.happens(0.3) {
        easel.put_one(Black, &[Pawn, Pawn, Rook, Knight], hero.square.into())?;
    }
    // One piece more makes many more boards of the same mate.
    easel.put_one(Black, &[Pawn, Pawn, Knight, Bishop, Rook], ranks(Black, 0, 3)).map(|_| ())
}

fn double_check(easel: &mut Easel) -> Option<()> {
    let king = easel.put_king(Black)?;
    let front = easel.aim(White, &[Knight, Bishop, Rook], king.square)?;
    let back = easel.aim(White, &[Bishop, Rook, Rook, Queen], king.square)?;
    let origin = attacks::between(back.square, king.square) & easel.reach(front);
    easel.any_of(origin)?;
    easel.hem_in(Black, 0, flights)?;
    // A piece that could answer either check alone shows why both are needed.
    easel.aim(Black, OFFICERS, front.square)?;
    easel.position = easel.position.without_piece(front.square);
    easel.put(front.piece, origin - beyond(back.square, king.square)).map(|_| ())
}

/// A king behind some of its pawns, and a few pieces that look at it.
fn attack(easel: &mut Easel) -> Option<()> {
    let king = easel.put_king(Black)?;
    let beside = attacks::king(king.square);
    for square in (beside - ranks(Black, 0, 0)).iter().filter(|square| square.rank() < king.square.rank()) {
        if easel.happens(0.6) {
            easel.put(Pawn.of(Black), square.into())?;
        }
    }
    easel.put_one(Black, &[Rook, Rook, Knight, Bishop, Queen], ranks(Black, 0, 2))?;
    easel.put_one(White, HEAVY, ranks(White, 0, 6))?;
    let helpers = if easel.level == TaskLevel::Bare || easel.happens(0.5) { 1 } else { 2 };
    for _ in 0..helpers {
        let target = easel.any_of(around(king.square, 2))?;
        let roles = easel.one_of(&[OFFICERS, MINOR, &[Rook]]);
        easel.aim(White, roles, target)?;
    }
    Some(())
}

fn drill(easel: &mut Easel, army: &[Role]) -> Option<()> {
    let field = if army.len() > 1 && easel.level > TaskLevel::Bare { !around(Square::D4, 1) } else { rim() };
    let king = easel.put(King.of(Black), field)?;
    let posts = if army.len() > 1 { SquareSet::ALL } else { around(king.square, easel.level.pick([2, 3, 4])) };
    easel.put(King.of(White), posts)?;
    for role in army {
        easel.put(role.of(White), SquareSet::ALL)?;
    }
    Some(())
}

/// A king with little room, among pawns that cannot move.
fn near_stalemate(easel: &mut Easel) -> Option<()> {
    let king = easel.put(King.of(Black), rim())?;
    easel.put(King.of(White), around(king.square, 3))?;
    easel.put_one(White, &[Queen, Queen, Rook], SquareSet::ALL)?;
    if easel.level == TaskLevel::GameLike {
        easel.put_one(White, &[Rook, Bishop, Knight], SquareSet::ALL)?;
    }
    for _ in 0..easel.level.number() {
        let pawn = easel.put(Pawn.of(White), ranks(White, 2, 4))?;
        easel.put(Pawn.of(Black), SquareSet::from(pawn.square).shifted(8))?;
    }
    Some(())
}
