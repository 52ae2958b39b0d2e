//! A move that attacks two pieces at once.

use crate::rules::{Move, Placed, Position, Role, SquareSet, attacks};

/// The two dearest pieces that the piece on a move's square then threatens: the king, larger ones and loose ones.
pub fn forked(position: &Position, mv: Move) -> Option<(Placed, Placed)> {
    let after = position.after(mv);
    let forker = after.placed_at(mv.to)?;
    let reach: SquareSet = attacks::of(forker.piece, mv.to, after.occupied()) & after.side(after.turn());
    let worth = |role: Role| if role == Role::King { u32::MAX } else { role.points() };
    let is_loose = |target: &Placed| after.attackers(target.square, after.turn(), after.occupied()).is_empty();
    let is_prize = |target: &Placed| {
        target.piece.role != Role::Pawn && (worth(target.piece.role) > worth(forker.piece.role) || is_loose(target))
    };
    let mut targets: Vec<_> = reach.iter().filter_map(|square| after.placed_at(square)).filter(is_prize).collect();
    targets.sort_by_key(|target| std::cmp::Reverse(worth(target.piece.role)));
    Some((*targets.first()?, *targets.get(1)?))
}
