//! The parts of the board around a pawn or a king.

use crate::rules::{Color, Position, Role, Square, SquareSet};

/// A square's file and the files beside it.
pub fn files_around(square: Square) -> SquareSet {
    let file = square.file();
    SquareSet::file(file.saturating_sub(1)) | SquareSet::file(file) | SquareSet::file((file + 1).min(7))
}

/// The ranks that lie beyond a square, as one side sees the board.
pub fn ranks_ahead(color: Color, square: Square) -> SquareSet {
    let from_this_rank = SquareSet::ALL.shifted(8 * square.rank() as i8);
    color.pick(from_this_rank.shifted(8), !from_this_rank)
}

/// The enemy pawns ahead of a pawn of ours, on its file and on those beside it. With none, it is passed.
pub fn pawns_in_the_way(position: &Position, us: Color, pawn: Square) -> SquareSet {
    position.pieces(!us, Role::Pawn) & files_around(pawn) & ranks_ahead(us, pawn)
}
