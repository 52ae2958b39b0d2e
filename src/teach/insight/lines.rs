//! The line of a pin or a skewer, and the prongs of a fork.

use super::{Insight, InsightName, InsightStep, Observation, arrow, rings};
use crate::rules::{Ink, Placed, Position, Role};
use crate::teach::lesson::{Motif, MotifKind};

/// `None` for a line that threatens nothing, since the piece behind is defended and no dearer than its attacker.
pub(super) fn of(position: &Position, motif: Motif) -> Option<Insight> {
    let Motif { kind, by, target, second } = motif;
    let is_prize = |board: &Position, it: Placed| {
        let is_loose = board.attackers(it.square, it.piece.color, board.occupied()).is_empty();
        it.piece.role == Role::King || it.piece.role.points() > by.piece.role.points() || is_loose
    };
    let is_line = matches!(kind, MotifKind::Pin | MotifKind::Skewer);
    if is_line && !is_prize(&position.without_piece(target.square), second?)
        || kind == MotifKind::Skewer && !is_prize(position, target)
    {
        return None;
    }
    let mut first = InsightStep::attack(by, target);
    let then = match second {
        Some(behind) if is_line => {
            // The whole line takes the place of the arrow that stops at the piece in front.
            first.pointers = std::mem::replace(&mut first.drawings, rings(target.square.into(), Ink::Yellow).collect());
            Some(InsightStep::drawing(Observation::Behind(behind), [arrow(by.square, behind.square, Ink::Red)]))
        }
        Some(other) => Some(InsightStep::attack(by, other)),
        None => None,
    };
    Some(Insight {
        position: *position,
        steps: std::iter::once(first).chain(then).collect(),
        name: InsightName::Motif(motif),
    })
}
