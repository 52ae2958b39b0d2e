//! What a reply does to the pupil's plan: the piece steps away, is defended, the line is blocked, the king has a square.

use super::reply::NamedReply;
use crate::rules::{Move, Placed, Position, Role, Square, SquareSet, attacks};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Parry {
    pub reply: NamedReply,
    pub kind: ParryKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ParryKind {
    Takes(Placed),
    /// The king steps out of check.
    Flees,
    BlocksCheck,
    /// The piece that the plan was after is attacked, and leaves its square.
    StepsAway,
    /// It leaves before it is attacked.
    GetsAwayInTime,
    Defends(Placed),
    /// It stands in the way of this piece of the pupil's.
    Blocks(Placed),
    Guards(Square),
    /// It leaves its square to its king.
    MakesRoom,
    /// It could come between, if the check were given.
    StandsReady,
    Attacks(Placed),
    Checks,
    /// The try threatens nothing, so the reply has nothing to parry.
    HasTime,
}

/// A move that the pupil would like to make next, and the pieces that it is after. For a mate, that is the king.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub mv: Move,
    pub targets: SquareSet,
}

impl Parry {
    /// What the reply does on the board after the try, to the first of the plans that it does anything to.
    pub(super) fn of(after: &Position, reply: Move, plans: &[Plan]) -> Option<Parry> {
        let by = after.placed_at(reply.from)?;
        let kind = if let Some(victim) = after.victim(reply) {
            ParryKind::Takes(victim)
        } else if after.is_check() {
            if by.piece.role == Role::King { ParryKind::Flees } else { ParryKind::BlocksCheck }
        } else if let Some(kind) = plans.iter().find_map(|&plan| against(plan, after, reply)) {
            kind
        } else if after.after(reply).is_check() {
            ParryKind::Checks
        } else {
            return None;
        };
        Some(Parry { reply: NamedReply::of(after, reply)?, kind })
    }

    pub(super) fn needless(after: &Position, reply: Move) -> Option<Parry> {
        Some(Parry { reply: NamedReply::of(after, reply)?, kind: ParryKind::HasTime })
    }
}

fn against(Plan { mv, targets }: Plan, after: &Position, reply: Move) -> Option<ParryKind> {
    let unhindered = after.after_pass().play(mv).ok();
    let next = after.after(reply);
    let king = after.king(after.turn());
    let needs_the_king = unhindered.is_some_and(|it| it.is_check()) || targets.iter().any(|it| is_pinned(after, it));
    if targets.contains(reply.from) || king == Some(reply.from) && needs_the_king {
        let is_attacked = after.attackers(reply.from, !after.turn(), after.occupied()).any();
        return Some(if is_attacked { ParryKind::StepsAway } else { ParryKind::GetsAwayInTime });
    }
    let reach = attacks::of(next.piece_at(reply.to)?, reply.to, next.occupied());
    let newly_reached = reach - attacks::of(after.piece_at(reply.from)?, reply.from, after.occupied());
    if let Some(unhindered) = unhindered {
        let planner = after.placed_at(mv.from)?;
        let aims = targets | SquareSet::from_iter(king.filter(|_| unhindered.is_check()));
        let is_in_line =
            |target| attacks::between(mv.to, target).contains(reply.to) && is_attacked_from(&unhindered, target, mv.to);
        let is_in_the_way =
            attacks::between(mv.from, mv.to).contains(reply.to) || reply.to == mv.to && next.play(mv).is_err();
        if is_in_the_way || aims.iter().any(is_in_line) {
            return Some(ParryKind::Blocks(planner));
        }
        if let Ok(then) = next.play(mv) {
            let answers = then.legal_moves();
            if newly_reached.contains(mv.to) && answers.iter().any(|it| (it.from, it.to) == (reply.to, mv.to)) {
                return Some(next.placed_at(mv.to).map_or(ParryKind::Guards(mv.to), ParryKind::Defends));
            }
            if then.is_check() && answers.iter().any(|it| Some(it.from) == king && it.to == reply.from) {
                return Some(ParryKind::MakesRoom);
            }
            if unhindered.is_checkmate() && answers.iter().any(|it| it.from == reply.to && it.to != mv.to) {
                return Some(ParryKind::StandsReady);
            }
        }
    }
    if let Some(ward) = (newly_reached & targets).iter().find(|&square| Some(square) != king) {
        return Some(ParryKind::Defends(next.placed_at(ward)?));
    }
    let planner = next.placed_at(mv.from).filter(|it| it.piece.color == next.turn() && it.piece.role != Role::King)?;
    newly_reached.contains(mv.from).then_some(ParryKind::Attacks(planner))
}

fn is_attacked_from(position: &Position, target: Square, from: Square) -> bool {
    position.attackers(target, !position.turn(), position.occupied()).contains(from)
}

/// Whether a piece of the side to move stands alone between its king and an attacker.
fn is_pinned(position: &Position, square: Square) -> bool {
    let color = position.turn();
    position.king(color) != Some(square)
        && (position.without_piece(square).checkers(color) - position.checkers(color)).any()
}
