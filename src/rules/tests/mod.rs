mod endings;
mod lessons;
mod oracle;
mod reasons;
mod walls;

use super::{Move, Position};
use crate::testing::board;

fn marks(fen: &str, from: &str) -> String {
    board(fen).destinations(from.parse().unwrap()).names().join(" ")
}

/// Plays moves such as "e2e4 e7e5", each as its piece's own turn.
fn played(position: Position, moves: &str) -> Position {
    moves.split(' ').fold(position, |position, text| {
        let mv: Move = position.queening(text[..2].parse().unwrap(), text[2..].parse().unwrap());
        position.with_turn_of(mv.from).play(mv).unwrap()
    })
}
