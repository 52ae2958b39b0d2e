//! Tasks that the rules answer by themselves: how pieces move, what they attack, check, and the special moves.

use super::easel::{Easel, MEN, OFFICERS, SLIDERS, ranks, rim};
use super::{Asked, Commission, Setting, Theme};
use crate::engine::Analyst;
use crate::notation::san;
use crate::rules::Color::{Black, White};
use crate::rules::Role::{Bishop, King, Knight, Pawn, Queen, Rook};
use crate::rules::{Color, Move, Placed, Position, Role, Square, SquareSet, attacks};
use crate::teach::chance::around;
use crate::teach::exchange::balance_of;
use crate::teach::lesson::{Motif, Query, Task};
use crate::teach::puzzle::{WayOut, checks, mates};
use crate::teach::skills::{Skill, TaskLevel};
use crate::teach::{Route, RouteLevel};

/// A child loses count of more squares than these.
const MOST_SQUARES: usize = 14;
const MOST_PIECES: usize = 3;

pub struct QuestionTheme {
    commission: Commission,
    asked: Asked,
}

fn task(task: Task) -> Asked {
    Asked::Task(task, Vec::new())
}

impl Theme for QuestionTheme {
    fn sketch(commission: Commission, easel: &mut Easel) -> Option<QuestionTheme> {
        let asked = match commission.skill {
            Skill::SquareNames => {
                let field = easel.level.pick([rim(), SquareSet::ALL, !rim()]);
                Asked::Query(Query::Named(easel.any_of(field)?))
            }
            Skill::StarRoute => route(easel),
            Skill::Prey => Asked::Query(Query::Prey(hunter(easel)?.square)),
            Skill::Capture => hunter(easel).map(|_| task(Task::Capture))?,
            Skill::Attackers => Asked::Query(Query::Attackers(watched_piece(easel, Black)?)),
            Skill::Defenders => Asked::Query(Query::Defenders(watched_piece(easel, White)?)),
            Skill::Aim => aim(easel)?,
            Skill::SeeThreat => threats(easel)?,
            Skill::Check => check(easel)?,
            Skill::FleeCheck | Skill::BlockCheck | Skill::TakeChecker => escape(easel)?,
            Skill::Castling => castling(easel)?,
            Skill::EnPassant => en_passant(easel)?,
            Skill::ReadMoves => written_move(easel)?,
            skill => mover(easel, Role::ALL.into_iter().find(|&role| Skill::of_moving(role) == skill)?)?,
        };
        easel.put_kings()?;
        Some(QuestionTheme { commission, asked })
    }

    fn holds(&self, position: &Position) -> bool {
        let Commission { skill, level } = self.commission;
        let is_safe = |mv: &Move| balance_of(position, *mv) >= 0;
        let is_few = |moves: &[Move], most: usize| (1..=most).contains(&moves.len()) && moves.iter().all(is_safe);
        let moves = position.legal_moves();
        let has_pin = || Motif::standing_pins(position).any(|pin| pin.second.is_some_and(|it| it.piece.role == King));
        let is_answer = match &self.asked {
            &Asked::Query(Query::Written(mv)) => moves.contains(&mv) && is_safe(&mv),
            &Asked::Query(query @ Query::Aims { from, .. }) => is_few(
                &Vec::from_iter(query.answer(position).iter().map(|to| position.queening(from, to))),
                MOST_PIECES,
            ),
            Asked::Query(query) => (1..=MOST_PIECES).contains(&query.answer(position).len()),
            &Asked::Task(Task::Moves(from), _) => {
                (level.pick([1, 2, 2])..=MOST_SQUARES).contains(&position.destinations(from).len())
            }
            Asked::Task(Task::Capture, _) => {
                let captures: Vec<Move> = moves.into_iter().filter(|&mv| position.victim(mv).is_some()).collect();
                let is_meant = |&mv: &Move| {
                    position.is_en_passant(mv) == (skill == Skill::EnPassant) && !position.after(mv).is_check()
                };
                is_few(&captures, 1) && captures.iter().all(is_meant)
            }
            Asked::Task(Task::Check, _) => is_few(&checks(position), level.pick([2, 1, 1])),
            Asked::Task(Task::Escape, _) => {
                let way = match skill {
                    Skill::FleeCheck => WayOut::Flee,
                    Skill::BlockCheck => WayOut::Block,
                    _ => WayOut::Capture,
                };
                position.is_check() && is_few(&moves, 2) && moves.iter().all(|&mv| WayOut::of(position, mv) == way)
            }
            Asked::Task(..) | Asked::Line(..) => true,
        };
        is_answer && !has_pin() && mates(position).is_empty()
    }

    fn setting(&self) -> Setting {
        let Commission { skill, level } = self.commission;
        match skill {
            Skill::SquareNames | Skill::StarRoute => Setting::NONE,
            Skill::PawnMoves => Setting { pawns: level.pick([0, 3, 6]), ..Setting::NONE },
            Skill::RookMoves | Skill::BishopMoves => {
                Setting { pawns: level.pick([0, 3, 5]), officers: level.pick([0, 2, 4]), ..Setting::NONE }
            }
            _ => Setting::usual(level),
        }
    }

    /// Something that looks like an answer is none: a square behind a piece, a piece that is in the way, a square
    /// that is guarded, or a capture where a check is asked for.
    fn tempts(&self, position: &Position) -> bool {
        let unhindered = |from: Square| {
            position.piece_at(from).map_or(SquareSet::EMPTY, |piece| attacks::of(piece, from, SquareSet::EMPTY))
        };
        let is_screened = |target: Square, color: Color| {
            let eyes = position.attackers(target, color, position.occupied());
            (position.side(color) - eyes)
                .iter()
                .any(|from| unhindered(from).contains(target) || from.distance(target) == 1)
        };
        match &self.asked {
            Asked::Task(Task::Moves(from), _) | Asked::Query(Query::Prey(from)) => {
                ((unhindered(*from) | attacks::king(*from) & position.side(Black)) - position.destinations(*from)).any()
            }
            &Asked::Query(Query::Attackers(target) | Query::Defenders(target)) => is_screened(target, White),
            Asked::Task(Task::Capture, _) => position.side(Black).iter().any(|target| is_screened(target, White)),
            Asked::Task(Task::Check, _) => {
                position.legal_moves().iter().any(|&mv| position.victim(mv).is_some() && !position.after(mv).is_check())
            }
            Asked::Task(Task::Escape, _) => position
                .king(White)
                .is_some_and(|king| (attacks::king(king) - position.side(White) - position.destinations(king)).any()),
            Asked::Query(Query::InDanger(color)) => {
                Query::Attacked(*color).answer(position) != Query::InDanger(*color).answer(position)
            }
            &Asked::Query(Query::Written(mv)) => san(position, mv).len() > "Nf3".len(),
            _ => true,
        }
    }

    fn prove(&self, _: &Position, _: &mut Analyst) -> Option<Asked> {
        Some(self.asked.clone())
    }
}

/// A piece with friends and enemies in its way.
fn mover(easel: &mut Easel, role: Role) -> Option<Asked> {
    let field = match role {
        Pawn => ranks(White, 1, 4),
        King if easel.level == TaskLevel::GameLike => ranks(White, 0, 1),
        _ => ranks(White, 0, 5),
    };
    let hero = easel.put(role.of(White), field)?;
    for color in [Black, White, Black] {
        let way = easel.reach(hero) | easel.position.destinations(hero.square);
        let field = if easel.happens(0.7) { way } else { around(hero.square, 2) };
        easel.put_one(color, if color == White { &[Pawn] } else { MEN }, field)?;
    }
    if easel.happens(0.7) {
        let color = easel.one_of(&[White, Black]);
        easel.put(Pawn.of(color), around(hero.square, 3))?;
    }
    if role == King && easel.level > TaskLevel::Bare {
        let beside = easel.any_of(easel.reach(hero))?;
        easel.aim(Black, OFFICERS, beside)?;
    }
    Some(task(Task::Moves(hero.square)))
}

fn route(easel: &mut Easel) -> Asked {
    let roles: &[Role] =
        easel.level.pick([&[Rook, Bishop, Queen], &[Knight, Knight, Rook, Bishop], &[Rook, Bishop, Queen, Knight]]);
    let role = easel.one_of(roles);
    let level = if easel.level == TaskLevel::GameLike { RouteLevel::Guards } else { RouteLevel::Open };
    let route = Route::generate(role, level, &mut easel.rng);
    easel.position = route.position;
    task(Task::Stars(route.stars))
}

/// A white piece among black ones, of which some are near misses.
fn hunter(easel: &mut Easel) -> Option<Placed> {
    let hero = easel.put_one(White, &[Pawn, Knight, Bishop, Rook, Queen], ranks(White, 0, 4))?;
    let lines = attacks::of(hero.piece, hero.square, SquareSet::EMPTY);
    for field in [lines, lines | around(hero.square, 1), around(hero.square, 2)] {
        easel.put_one(Black, MEN, field)?;
    }
    Some(hero)
}

/// The square of a piece of this colour, at which white pieces look.
fn watched_piece(easel: &mut Easel, color: Color) -> Option<Square> {
    let target = easel.put_one(color, MEN, ranks(White, 2, 5))?.square;
    for _ in 0..easel.one_of(&[1, 2, 2]) {
        easel.aim(White, MEN, target)?;
    }
    easel.put_one(White, MEN, around(target, 2))?;
    Some(target)
}

fn aim(easel: &mut Easel) -> Option<Asked> {
    let target = easel.put_one(Black, OFFICERS, ranks(Black, 0, 4))?;
    let there = easel.aim(White, &[Knight, Bishop, Rook], target.square)?;
    let hero = easel.step_back(there)?;
    easel.put(Pawn.of(Black), around(target.square, 2))?;
    let is_new = !easel.reach(hero).contains(target.square) && hero.piece.role != target.piece.role;
    is_new.then_some(Asked::Query(Query::Aims { from: hero.square, target: target.square }))
}

/// One white piece that is attacked, and another that is attacked and defended.
fn threats(easel: &mut Easel) -> Option<Asked> {
    let first = easel.put_one(White, OFFICERS, ranks(White, 0, 4))?;
    easel.aim(Black, MEN, first.square)?;
    let second = easel.put_one(White, MEN, ranks(White, 1, 3))?;
    easel.aim(White, MEN, second.square)?;
    easel.aim(Black, OFFICERS, second.square)?;
    Some(Asked::Query(Query::InDanger(White)))
}

fn check(easel: &mut Easel) -> Option<Asked> {
    let king = easel.put_king(Black)?;
    easel.put(Pawn.of(Black), around(king.square, 2))?;
    let checker = easel.aim(White, OFFICERS, king.square)?;
    easel.step_back(checker)?;
    easel.put(Pawn.of(White), ranks(White, 1, 3))?;
    Some(task(Task::Check))
}

fn escape(easel: &mut Easel) -> Option<Asked> {
    let king = easel.put_king(White)?;
    let checker = easel.aim(Black, if easel.skill == Skill::BlockCheck { SLIDERS } else { OFFICERS }, king.square)?;
    let flights = |position: &Position| position.destinations(king.square) - checker.square;
    easel.hem_in(White, if easel.skill == Skill::FleeCheck { 2 } else { 0 }, flights)?;
    let work = match easel.skill {
        Skill::BlockCheck => easel.any_of(attacks::between(king.square, checker.square))?,
        Skill::TakeChecker => checker.square,
        _ => easel.any_of(ranks(White, 1, 4))?,
    };
    easel.aim(White, OFFICERS, work)?;
    Some(task(Task::Escape))
}

/// A king and its rooks at home, with something in the way or looking at their way.
fn castling(easel: &mut Easel) -> Option<Asked> {
    easel.put(King.of(White), Square::E1.into())?;
    for corner in easel.one_of(&[&[Square::H1][..], &[Square::A1], &[Square::A1, Square::H1]]) {
        easel.put(Rook.of(White), SquareSet::from(*corner))?;
    }
    for _ in 0..2 {
        easel.put(Pawn.of(White), attacks::king(Square::E1))?;
    }
    if easel.happens(0.5) {
        easel.put_one(White, &[Knight, Bishop, Queen], ranks(White, 0, 0))?;
    }
    let watched = easel.any_of(ranks(White, 0, easel.level.pick([3, 0, 0])))?;
    easel.aim(Black, &[Bishop, Rook], watched).filter(|it| ranks(Black, 0, 4).contains(it.square))?;
    Some(task(Task::Moves(Square::E1)))
}

fn en_passant(easel: &mut Easel) -> Option<Asked> {
    let hero = easel.put(Pawn.of(White), ranks(White, 4, 4))?;
    let passer = easel.put(Pawn.of(Black), attacks::king(hero.square) & ranks(White, 4, 4))?;
    easel.put_one(White, MEN, ranks(White, 0, 3))?;
    easel.put_kings()?;
    easel.position = easel.position.with_passed_square(passer.square.offset(0, 1)?);
    Some(task(Task::Capture))
}

/// A plain move at the first level, a capture at the second, and at the third one that two like pieces could make.
fn written_move(easel: &mut Easel) -> Option<Asked> {
    let to = easel.any_of(ranks(White, 1, 5))?;
    let hero = easel.aim(White, if easel.level == TaskLevel::GameLike { &[Knight, Rook] } else { OFFICERS }, to)?;
    match easel.level {
        TaskLevel::Bare => easel.put_one(White, OFFICERS, ranks(White, 0, 3)),
        TaskLevel::Busy => easel.put_one(Black, MEN, to.into()),
        TaskLevel::GameLike => easel.aim(White, &[hero.piece.role], to),
    }?;
    Some(Asked::Query(Query::Written(Move::new(hero.square, to))))
}
