//! The ways to meet a threat.

use crate::rules::attacks;
use crate::teach::exchange::{balance_of, in_danger};
use crate::teach::puzzle::mates;
use crate::teach::skills::Skill;
use crate::teach::skills::ply::{Ply, reach};

/// How a move meets the threat that was on the board, if there was one and it does.
pub fn of(ply: &Ply) -> Option<Skill> {
    let Ply { before, mv, after, mover } = ply;
    if !mates(&before.after_pass()).is_empty() {
        return mates(after).is_empty().then_some(Skill::StopMate);
    }
    let threatened = in_danger(before, ply.side()).iter().filter_map(|square| before.placed_at(square));
    let ward = threatened
        .filter(|_| balance_of(before, *mv) >= 0)
        .max_by_key(|it| (it.square != mv.from, it.piece.role.points()))?;
    let attackers = before.attackers(ward.square, !ply.side(), before.occupied());
    if attackers.contains(mv.to) {
        Some(Skill::TakeAttacker)
    } else if ward.square == mv.from {
        Some(Skill::MoveAway)
    } else if attackers.iter().any(|from| attacks::between(from, ward.square).contains(mv.to)) {
        Some(Skill::Interpose)
    } else {
        reach(after, *mover).contains(ward.square).then_some(Skill::Protect)
    }
}
