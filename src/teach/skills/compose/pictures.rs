//! How the pieces of each tactic stand to one another. A picture is only likely to hold its tactic: the rules decide.

use super::easel::{Easel, HEAVY, MINOR, OFFICERS, SLIDERS, beyond, ranks, rim};
use crate::rules::Color::{Black, White};
use crate::rules::Role::{Bishop, King, Knight, Pawn, Queen, Rook};
use crate::rules::{Placed, Position, Role, Square, SquareSet, attacks};
use crate::teach::exchange::gain_of;
use crate::teach::skills::{Skill, TaskLevel};

const LESSER: &[Role] = &[Knight, Bishop, Rook];
const GUARDS: &[Role] = &[Pawn, Pawn, Knight, Bishop, Rook];

pub fn draw(skill: Skill, easel: &mut Easel) -> Option<()> {
    match skill {
        Skill::FreeCapture => free_capture(easel),
        Skill::GoodSwap => good_swap(easel),
        Skill::Counting => outnumbered(easel),
        Skill::Promotion => promotion(easel),
        Skill::KnightFork => fork(easel, &[Knight]),
        Skill::QueenFork => fork(easel, &[Queen]),
        Skill::PawnFork => fork(easel, &[Pawn]),
        Skill::Pin => pin(easel),
        Skill::AttackPinned => pinned_piece(easel),
        Skill::Skewer => skewer(easel),
        Skill::Discovery => battery(easel),
        Skill::RemoveDefender => exchangeable_defender(easel),
        Skill::LureAway => overworked_defender(easel),
        Skill::ChaseAway => unsteady_defender(easel),
        Skill::LureIn => bait(easel),
        Skill::Trap => trap(easel),
        Skill::InBetween => two_hanging_pieces(easel),
        _ => fork(easel, &[Knight, Knight, Bishop, Rook, Queen, Pawn]),
    }
}

/// Where Black's pieces are found in a game.
fn camp() -> SquareSet {
    ranks(Black, 0, 4)
}

/// Sometimes gives a white piece a friend who takes back.
fn maybe_support(easel: &mut Easel, square: Square) {
    if easel.happens(0.5) {
        easel.aim(White, &[Pawn, Pawn, Pawn, Rook, Knight], square);
    }
}

/// A piece that can be taken, and beside it one that should not be.
fn free_capture(easel: &mut Easel) -> Option<()> {
    let hunter = easel.put_one(White, OFFICERS, ranks(White, 0, 4))?;
    easel.put_one(Black, OFFICERS, easel.reach(hunter))?;
    let decoy = easel.put_one(Black, GUARDS, easel.reach(hunter) & camp())?;
    easel.aim(Black, &[Pawn], decoy.square).map(|_| ())
}

fn good_swap(easel: &mut Easel) -> Option<()> {
    let victim = easel.put_one(Black, &[Knight, Bishop, Rook, Rook, Queen], camp())?;
    easel.aim(Black, GUARDS, victim.square)?;
    easel.aim(White, GUARDS, victim.square).map(|_| ())
}

fn outnumbered(easel: &mut Easel) -> Option<()> {
    let victim = easel.put_one(Black, LESSER, camp())?;
    let defenders = if easel.level == TaskLevel::GameLike && easel.happens(0.4) { 2 } else { 1 };
    for _ in 0..defenders {
        easel.aim(Black, OFFICERS, victim.square)?;
    }
    for _ in 0..=defenders {
        easel.aim(White, OFFICERS, victim.square)?;
    }
    Some(())
}

fn promotion(easel: &mut Easel) -> Option<()> {
    let pawn = easel.put(Pawn.of(White), ranks(White, 6, 6))?;
    if easel.happens(0.5) {
        easel.put_one(Black, LESSER, easel.reach(pawn)).map(|_| ())
    } else {
        easel.aim(Black, LESSER, pawn.square).map(|_| ())
    }
}

/// The piece on the square where it forks.
fn forking(easel: &mut Easel, roles: &[Role]) -> Option<(Placed, Placed)> {
    let first = if easel.happens(0.75) { roaming_king(easel)? } else { easel.put_one(Black, OFFICERS, camp())? };
    let hero = easel.aim(White, roles, first.square)?;
    easel.put_one(Black, OFFICERS, easel.reach(hero))?;
    Some((hero, first))
}

fn roaming_king(easel: &mut Easel) -> Option<Placed> {
    if easel.happens(0.6) {
        easel.put_king(Black)
    } else {
        easel.put(King.of(Black), ranks(Black, 0, easel.level.pick([3, 2, 1])))
    }
}

fn fork(easel: &mut Easel, roles: &[Role]) -> Option<()> {
    let (hero, _) = forking(easel, roles)?;
    if hero.piece.role == Pawn {
        easel.aim(White, GUARDS, hero.square);
    }
    easel.step_back(hero).map(|_| ())
}

/// A slider, and the piece that it pins.
fn pinning(easel: &mut Easel, pinned: &[Role]) -> Option<(Placed, Placed)> {
    let behind = if easel.happens(0.8) { roaming_king(easel)? } else { easel.put(Queen.of(Black), camp())? };
    let hero = easel.aim(White, &[Bishop, Rook], behind.square)?;
    Some((hero, easel.put_one(Black, pinned, attacks::between(hero.square, behind.square))?))
}

fn pin(easel: &mut Easel) -> Option<()> {
    let (hero, _) = pinning(easel, &[Queen, Queen, Rook, Knight, Bishop])?;
    maybe_support(easel, hero.square);
    easel.step_back(hero).map(|_| ())
}

fn pinned_piece(easel: &mut Easel) -> Option<()> {
    let (_, pinned) = pinning(easel, LESSER)?;
    easel.aim(Black, &[Pawn, Pawn, Rook], pinned.square)?;
    let hero = easel.aim(White, &[Pawn, Pawn, Pawn, Knight], pinned.square)?;
    easel.step_back(hero).map(|_| ())
}

fn skewer(easel: &mut Easel) -> Option<()> {
    let front = easel.put_one(Black, &[King, King, Queen], ranks(Black, 0, 3))?;
    let hero = easel.aim(White, SLIDERS, front.square)?;
    easel.put_one(Black, &[Queen, Rook, Rook, Bishop, Knight], beyond(hero.square, front.square))?;
    if front.piece.role == Queen {
        easel.aim(White, GUARDS, hero.square)?;
    }
    easel.step_back(hero).map(|_| ())
}

/// A slider behind a piece that can attack a second target.
fn battery(easel: &mut Easel) -> Option<()> {
    let king = roaming_king(easel)?;
    let prize = easel.put_one(Black, &[Queen, Queen, Rook, Bishop], camp())?;
    let hidden = easel.one_of(&[king, prize]);
    let back = easel.aim(White, &[Bishop, Rook, Rook, Queen], hidden.square)?;
    easel
        .put_one(White, &[Knight, Knight, Bishop, Bishop, Rook, Pawn], attacks::between(back.square, hidden.square))
        .map(|_| ())
}

/// A piece that is attacked once and defended once. It gives the defender.
fn guarded_victim(easel: &mut Easel, defenders: &[Role]) -> Option<Placed> {
    let victim = easel.put_one(Black, OFFICERS, camp())?;
    easel.aim(White, OFFICERS, victim.square)?;
    easel
        .aim(Black, defenders, victim.square)
        .filter(|it| it.piece.role != King || ranks(Black, 0, 1).contains(it.square))
}

fn exchangeable_defender(easel: &mut Easel) -> Option<()> {
    let defender = guarded_victim(easel, MINOR)?;
    easel.aim(Black, &[Pawn], defender.square)?;
    easel.aim(White, MINOR, defender.square).map(|_| ())
}

fn overworked_defender(easel: &mut Easel) -> Option<()> {
    let defender = guarded_victim(easel, &[King, Queen, Rook, Rook, Knight, Bishop])?;
    let other = easel.put_one(Black, GUARDS, easel.reach(defender))?;
    easel.aim(White, LESSER, other.square).map(|_| ())
}

fn unsteady_defender(easel: &mut Easel) -> Option<()> {
    let defender = guarded_victim(easel, &[King, Knight, Knight, Queen, Rook])?;
    let hero = easel.aim(White, if defender.piece.role == King { GUARDS } else { &[Pawn] }, defender.square)?;
    maybe_support(easel, hero.square);
    easel.step_back(hero).map(|_| ())
}

/// A knight's fork of the king and the queen, but the king is one step away, and a check must bring him.
fn bait(easel: &mut Easel) -> Option<()> {
    let lured = easel.put(King.of(Black), ranks(Black, 0, 1))?;
    let knight = easel.aim(White, &[Knight], lured.square)?;
    easel.put(Queen.of(Black), easel.reach(knight))?;
    easel.step_back(knight)?;
    let king = easel.put(King.of(Black), attacks::king(lured.square) & ranks(Black, 0, 1))?;
    let is_straight = attacks::straights(king.square).contains(lured.square);
    let offering = easel.put((if is_straight { Rook } else { Bishop }).of(White), lured.square.into())?;
    easel.step_back(offering)?;
    if easel.happens(0.6) {
        easel.put_one(Black, GUARDS, lured.square.into())?;
    }
    let shelter = attacks::king(king.square) & ranks(Black, 1, 2);
    easel.put(Pawn.of(Black), shelter - lured.square).map(|_| ())
}

/// The squares to which a piece can go without loss.
pub fn safe_squares(position: &Position, from: Square) -> SquareSet {
    let board = position.with_turn_of(from);
    board.destinations(from).iter().filter(|&to| gain_of(&board, board.queening(from, to)) >= 0).collect()
}

fn trap(easel: &mut Easel) -> Option<()> {
    let prey = easel.put_one(Black, &[Knight, Bishop, Bishop, Rook], rim())?;
    let roles = if HEAVY.contains(&prey.piece.role) { MINOR } else { &[Pawn, Pawn, Rook] };
    let hero = easel.aim(White, roles, prey.square)?;
    easel.hem_in(Black, 0, |position| safe_squares(position, prey.square))?;
    easel.step_back(hero).map(|_| ())
}

/// Each side can take something, and White's piece can leave with check.
fn two_hanging_pieces(easel: &mut Easel) -> Option<()> {
    let king = roaming_king(easel)?;
    let checker = easel.aim(White, LESSER, king.square)?;
    let own = easel.step_back(checker)?;
    easel.aim(Black, GUARDS, own.square)?;
    let victim = easel.put_one(Black, LESSER, ranks(Black, 2, 5))?;
    easel.aim(White, &[Pawn, Pawn, Pawn, Rook], victim.square).map(|_| ())
}
