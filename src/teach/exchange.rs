//! What taking wins, once both sides have finished on that square. It counts, and does not search.

use crate::rules::{Color, Move, Placed, Position, Role, Square, SquareSet};

/// The points that a move takes or makes, before any reply.
pub fn booty(position: &Position, mv: Move) -> i32 {
    let taken = position.victim(mv).map_or(0, |victim| victim.piece.role.points());
    (taken + mv.promotion.map_or(0, |role| role.points() - 1)).cast_signed()
}

/// The capture by the cheapest piece of the side to move and what it gains, if that is anything.
pub fn best_capture(position: &Position, square: Square) -> Option<(Move, u32)> {
    let prize = position.role_at(square)?.points();
    let takers = position.attackers(square, position.turn(), position.occupied());
    if takers.is_empty() {
        return None;
    }
    let mut cheapest: Option<(Role, Move)> = None;
    let cost = |role: Role| (role == Role::King, role.points());
    position.for_each_move(takers, square.into(), |role, mv| {
        if cheapest.is_none_or(|(other, _)| cost(role) < cost(other)) {
            cheapest = Some((role, mv));
        }
    });
    let (_, mv) = cheapest?;
    let taken_back = best_capture(&position.after(mv), square).map_or(0, |(_, gain)| gain);
    (prize > taken_back).then(|| (mv, prize - taken_back))
}

/// The piece of the side to move that wins material by taking on a square.
pub fn taker_of(position: &Position, square: Square) -> Option<Placed> {
    let (mv, _) = best_capture(position, square)?;
    position.placed_at(mv.from)
}

/// What a move wins, less what is then taken on its square.
pub fn gain_of(position: &Position, mv: Move) -> i32 {
    booty(position, mv) - best_capture(&position.after(mv), mv.to).map_or(0, |(_, gain)| gain.cast_signed())
}

/// The capture that gains most for the side to move, and what it gains.
pub fn richest_capture(position: &Position) -> Option<(Move, u32)> {
    let targets = position.side(!position.turn()) - position.by_role(Role::King);
    targets.iter().filter_map(|square| best_capture(position, square)).max_by_key(|&(_, gain)| gain)
}

/// What the side to move can win at once.
pub fn easy_gain(position: &Position) -> i32 {
    richest_capture(position).map_or(0, |(_, gain)| gain.cast_signed())
}

/// What a move wins, less the most that can then be won anywhere on the board.
pub fn balance_of(position: &Position, mv: Move) -> i32 {
    booty(position, mv) - easy_gain(&position.after(mv))
}

/// The pieces of a side that the other could take with gain, if it were to move.
pub fn in_danger(position: &Position, color: Color) -> SquareSet {
    let board = position.with_turn(!color);
    let pieces = position.side(color) - position.by_role(Role::King);
    pieces.iter().filter(|&square| best_capture(&board, square).is_some()).collect()
}
