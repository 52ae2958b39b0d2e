//! What a capture wins once both sides have finished taking on its square.

use super::score::Score;
use crate::rules::{Color, Move, Position, Role, Square, SquareSet};

/// The king outweighs everything, so it never takes a guarded piece.
pub fn worth(role: Role) -> Score {
    [100, 325, 335, 510, 980, 20_000][role as usize]
}

/// The material that a move takes or makes, before any reply.
pub fn booty(position: &Position, mv: Move) -> Score {
    let taken = position.victim(mv).map_or(0, |victim| worth(victim.piece.role));
    taken + mv.promotion.map_or(0, |role| worth(role) - worth(Role::Pawn))
}

/// Whether the mover ends up with less material. Pins are left to the search.
pub fn loses_material(position: &Position, role: Role, mv: Move) -> bool {
    let gain = booty(position, mv);
    let at_stake = worth(mv.promotion.unwrap_or(role));
    gain < at_stake && gain < retake(position, mv.to, !position.turn(), position.occupied() - mv.from, at_stake)
}

/// What `color` gains by taking `prize` with its cheapest piece, or nothing if it had better not.
fn retake(position: &Position, square: Square, color: Color, occupied: SquareSet, prize: Score) -> Score {
    let attackers = position.attackers(square, color, occupied) & occupied;
    let cheapest = Role::ALL.into_iter().find_map(|role| Some((role, (attackers & position.by_role(role)).first()?)));
    cheapest.map_or(0, |(role, from)| (prize - retake(position, square, !color, occupied - from, worth(role))).max(0))
}
