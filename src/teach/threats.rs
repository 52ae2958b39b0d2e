//! Which squares are attacked, and which pieces are in danger.

use crate::rules::{Color, Position, Square, SquareSet};

pub fn attacked_by(position: &Position, color: Color) -> SquareSet {
    Square::all().filter(|&square| position.attackers(square, color, position.occupied()).any()).collect()
}

/// The pieces that are attacked and have no defender. A king in check is shown in its own way.
pub fn undefended(position: &Position) -> SquareSet {
    let in_danger = |color: Color| {
        let checked_king = position.king(color).filter(|_| position.checkers(color).any());
        (position.side(color) & attacked_by(position, !color))
            - attacked_by(position, color)
            - SquareSet::from_iter(checked_king)
    };
    in_danger(Color::White) | in_danger(Color::Black)
}
