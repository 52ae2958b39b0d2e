//! The ways to win material.

use crate::rules::{Placed, Position, Role, SquareSet, attacks};
use crate::teach::exchange::{balance_of, best_capture, booty, gain_of, in_danger};
use crate::teach::judge::material;
use crate::teach::lesson::{Motif, MotifKind};
use crate::teach::skills::Skill;
use crate::teach::skills::ply::{Ply, is_defended, reach, weight};

/// A move of ours, the reply, and our next.
type Bout = [Ply; 3];

fn bouts(line: &[Ply]) -> impl Iterator<Item = Bout> {
    line.windows(3).step_by(2).map(|plies| [plies[0], plies[1], plies[2]])
}

/// Every tactic in a line, the most particular first. `just_lost` is a piece that the move before the line has taken.
pub fn of(line: &[Ply], just_lost: Option<Placed>) -> Vec<Skill> {
    let Some(first) = line.first() else { return Vec::new() };
    let any = |is_one: fn(&Bout) -> bool| bouts(line).any(|bout| is_one(&bout));
    let ours = || line.iter().step_by(2);
    let forker = bouts(line).find(|[ours, ..]| forks(ours)).map(|[ours, ..]| ours.mover.piece.role);
    let is_attacked_again = bouts(line).take(1).any(|bout| attacks_the_pinned(&bout));
    let found = [
        (Skill::LureIn, bouts(line).any(|bout| lures_in(&bout, line))),
        (Skill::DoubleCheck, ours().any(|ply| ply.after.checkers(ply.after.turn()).has_several())),
        (Skill::Discovery, ours().any(uncovers_check) || any(uncovers_a_capture)),
        (Skill::Fork, forker.is_some()),
        (Skill::KnightFork, forker == Some(Role::Knight)),
        (Skill::QueenFork, forker == Some(Role::Queen)),
        (Skill::PawnFork, forker == Some(Role::Pawn)),
        (Skill::Skewer, any(skewers)),
        (Skill::AttackPinned, is_attacked_again),
        (Skill::Pin, is_attacked_again || any(wins_by_a_pin) || ours().any(leans_on_a_pin)),
        (Skill::RemoveDefender, any(removes_the_defender)),
        (Skill::LureAway, any(lures_away)),
        (Skill::ChaseAway, any(chases_away)),
        (Skill::InBetween, bouts(line).take(1).any(|bout| comes_between(&bout, just_lost))),
        (Skill::Trap, any(traps)),
        (Skill::FreeCapture, takes_for_nothing(line, just_lost)),
    ];
    let mut skills: Vec<Skill> = found.into_iter().filter(|&(_, is_found)| is_found).map(|(skill, _)| skill).collect();
    if let (Some(victim), true) = (first.victim(), skills.is_empty() && gain_of(&first.before, first.mv) > 0) {
        let is_taken_back = first.after.legal_moves().iter().any(|reply| reply.to == first.mv.to);
        if weight(victim.piece.role) > weight(first.mover.piece.role) && is_taken_back {
            skills.push(Skill::GoodSwap);
        } else if is_taken_back {
            skills.push(Skill::Counting);
        }
    }
    skills
}

/// Those that can serve a mate. What it attacks on the way is of no account.
pub fn in_mate(line: &[Ply], just_lost: Option<Placed>) -> Vec<Skill> {
    let serves = |skill: &Skill| {
        matches!(
            skill,
            Skill::LureIn
                | Skill::Discovery
                | Skill::Pin
                | Skill::LureAway
                | Skill::ChaseAway
                | Skill::FreeCapture
                | Skill::Fork
        )
    };
    of(line, just_lost).into_iter().filter(serves).collect()
}

fn is_safe(position: &Position, piece: Placed) -> bool {
    best_capture(&position.with_turn(!piece.piece.color), piece.square).is_none()
}

pub fn forks(ply: &Ply) -> bool {
    let is_prize = |target: &Placed| {
        let is_loose = !is_defended(&ply.after, *target) && !reach(&ply.after, *target).contains(ply.mv.to);
        let is_dearer = weight(target.piece.role) > weight(ply.mover.piece.role);
        target.piece.role != Role::Pawn && (is_dearer || is_loose)
    };
    ply.targets().filter(is_prize).count() > 1 && is_safe(&ply.after, ply.mover)
}

fn uncovers_check(ply: &Ply) -> bool {
    (ply.after.checkers(ply.after.turn()) - ply.mv.to).any() && ply.before.castling_wing(ply.mv).is_none()
}

fn uncovers_a_capture([ours, reply, next]: &Bout) -> bool {
    next.victim().is_some()
        && attacks::between(next.mv.from, next.mv.to).contains(ours.mv.from)
        && ![reply.mv.to, ours.mv.to].contains(&next.mv.to)
        && next.mv.from != ours.mv.to
}

fn skewers([_, reply, next]: &Bout) -> bool {
    next.victim().is_some_and(|victim| {
        attacks::between(next.mv.from, next.mv.to).contains(reply.mv.from)
            && reply.mv.to != next.mv.to
            && weight(reply.mover.piece.role) > weight(victim.piece.role)
            && !next.after.is_checkmate()
    })
}

/// The other side's pieces that stand pinned to a dearer one.
fn pins_after(ply: &Ply) -> impl Iterator<Item = Motif> {
    Motif::standing_pins(&ply.after).filter(|pin| pin.by.piece.color == ply.side())
}

fn is_to_the_king(pin: &Motif) -> bool {
    pin.second.is_some_and(|behind| behind.piece.role == Role::King)
}

/// A piece is pinned, and is lost for it.
fn wins_by_a_pin([ours, reply, next]: &Bout) -> bool {
    let Some(pin) = Motif::of_kind(MotifKind::Pin, &ours.before, ours.mv) else { return false };
    let square = if reply.mv.from == pin.target.square { reply.mv.to } else { pin.target.square };
    next.mv.to == square && !ours.is_check() && (is_to_the_king(&pin) || !forks(ours) && square == pin.target.square)
}

/// A piece that is pinned to its king cannot take what it attacks, or cannot run from a cheaper one.
fn leans_on_a_pin(ply: &Ply) -> bool {
    pins_after(ply).filter(is_to_the_king).any(|pin| {
        let pinned = pin.target;
        let off_the_line = reach(&ply.after, pinned) - attacks::line(pin.by.square, pinned.square);
        let is_prize = weight(ply.mover.piece.role) > weight(pinned.piece.role) || !is_defended(&ply.after, ply.mover);
        let cannot_run = weight(pinned.piece.role) > weight(pin.by.piece.role) && !ply.after.is_checkmate();
        off_the_line.contains(ply.mv.to) && is_prize || cannot_run
    })
}

/// The squares of the pieces that were pinned before a move, and that it attacks.
pub fn pinned_targets(ply: &Ply) -> SquareSet {
    let held = Motif::standing_pins(&ply.before)
        .filter(|pin| pin.by.piece.color == ply.side() && pin.by.square != ply.mv.from);
    held.map(|pin| pin.target.square).collect::<SquareSet>() & reach(&ply.after, ply.mover)
}

fn attacks_the_pinned([ours, _, next]: &Bout) -> bool {
    ours.victim().is_none() && !ours.is_check() && pinned_targets(ours).contains(next.mv.to)
}

fn removes_the_defender([ours, reply, next]: &Bout) -> bool {
    ours.victim().is_some_and(|defender| {
        reach(&ours.before, defender).contains(next.mv.to)
            && next.victim().is_some_and(|victim| !is_defended(&next.before, victim))
            && reply.mover.piece.role != Role::King
            && ![ours.mv.to, reply.mv.to].contains(&next.mv.to)
            && next.mv.from != ours.mv.to
            && gain_of(&ours.before, ours.mv) <= 0
    })
}

/// The reply leaves a square that it was guarding, and we take there, promote or give mate.
fn leaves_its_post([ours, reply, next]: &Bout) -> bool {
    let post = next.mv.to;
    let guard = reply.mover.piece.on(reply.mv.from);
    (booty(&next.before, next.mv) > 0 || next.after.is_checkmate())
        && ![ours.mv.to, reply.mv.to].contains(&post)
        && reach(&reply.before, guard).contains(post)
        && !reach(&reply.after, reply.mover).contains(post)
}

fn lures_away(bout @ [ours, reply, _]: &Bout) -> bool {
    reply.mv.to == ours.mv.to && leaves_its_post(bout)
}

fn chases_away(bout @ [ours, reply, next]: &Bout) -> bool {
    let is_chased = reach(&ours.after, ours.mover).contains(reply.mv.from);
    // To win a dearer piece, there would have been no need to chase its defender.
    let was_needed = next.victim().is_some_and(|victim| weight(victim.piece.role) <= weight(next.mover.piece.role));
    reply.mv.to != ours.mv.to && is_chased && was_needed && leaves_its_post(bout)
}

/// A piece is given, to bring the king to a square where he is then attacked, or a heavy piece to one where it is won.
fn lures_in([ours, reply, next]: &Bout, line: &[Ply]) -> bool {
    let square = ours.mv.to;
    let is_won_later = line.iter().step_by(2).skip(2).any(|later| later.victim() == Some(reply.mover));
    let is_worth_it = match reply.mover.piece.role {
        Role::King => true,
        Role::Queen | Role::Rook => is_won_later,
        _ => false,
    };
    reply.mv.to == square && is_worth_it && reach(&next.after, next.mover).contains(square)
}

/// A capture that is there already is put off: to do something else before taking back, or to save a piece with check.
fn comes_between([ours, reply, next]: &Bout, just_lost: Option<Placed>) -> bool {
    let was_there =
        best_capture(&ours.before, next.mv.to).is_some_and(|(mv, gain)| mv.from == next.mv.from && gain > 1);
    let takes_back = just_lost.is_some_and(|lost| lost.square == next.mv.to);
    let saves =
        ours.is_check() && ours.victim().is_none() && in_danger(&ours.before, ours.side()).contains(ours.mv.from);
    was_there && (takes_back || saves) && ![ours.mv.to, reply.mv.to].contains(&next.mv.to)
}

/// Whether a piece that is in danger loses something wherever it goes.
pub fn is_trapped(position: &Position, piece: Placed) -> bool {
    let is_safe_step = |to| gain_of(position, position.queening(piece.square, to)) >= 0;
    !matches!(piece.piece.role, Role::Pawn | Role::King)
        && !position.is_check()
        && position.without_piece(piece.square).checkers(position.turn()).is_empty()
        && !is_safe(position, piece)
        && !position.destinations(piece.square).iter().any(is_safe_step)
}

fn traps([ours, reply, next]: &Bout) -> bool {
    let square = if reply.mv.to == next.mv.to { reply.mv.from } else { next.mv.to };
    let prey = ours.after.placed_at(square).filter(|_| next.victim().is_some());
    prey.is_some_and(|prey| is_trapped(&ours.after, prey) && !in_danger(&ours.before, !ours.side()).contains(square))
}

fn takes_for_nothing(line: &[Ply], just_lost: Option<Placed>) -> bool {
    let Some(first) = line.first() else { return false };
    let Some(victim) = first.victim().filter(|victim| victim.piece.role != Role::Pawn) else { return false };
    // To take back is not to take for nothing.
    let is_taken_back = |lost: Placed| lost.square == victim.square;
    let is_kept = match line.get(2) {
        Some(next) => material(&next.after, first.side()) >= material(&first.after, first.side()),
        None => balance_of(&first.before, first.mv) > 0,
    };
    first.after.attackers(victim.square, victim.piece.color, first.after.occupied()).is_empty()
        && is_kept
        && !just_lost.is_some_and(is_taken_back)
}
