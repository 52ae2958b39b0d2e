//! Random choices that the exercises share.

use rand::{Rng, RngExt};

use crate::rules::{Piece, Position, Role, Square, SquareSet};

pub fn any_of(squares: SquareSet, rng: &mut impl Rng) -> Option<Square> {
    squares.iter().nth(rng.random_range(0..squares.len().max(1)))
}

/// The squares within so many king steps.
pub fn around(centre: Square, steps: u8) -> SquareSet {
    let near = |middle: u8, line: fn(u8) -> SquareSet| {
        let lines = middle.saturating_sub(steps)..=middle.saturating_add(steps).min(7);
        lines.fold(SquareSet::EMPTY, |squares, number| squares | line(number))
    };
    near(centre.file(), SquareSet::file) & near(centre.rank(), SquareSet::rank)
}

/// Puts a piece on one of these squares that is free and that it may stand on.
pub fn scatter(board: Position, piece: Piece, among: SquareSet, rng: &mut impl Rng) -> Option<(Position, Square)> {
    let barred = if piece.role == Role::Pawn { SquareSet::BACK_RANKS } else { SquareSet::EMPTY };
    let square = any_of(among - barred - board.occupied(), rng)?;
    Some((board.with_piece(square, piece).ok()?, square))
}

/// Tries until a draft is good enough. Each caller's drafts succeed often, which the tests hold them to.
pub fn persist<T>(mut draft: impl FnMut() -> Option<T>) -> T {
    loop {
        if let Some(made) = draft() {
            return made;
        }
    }
}
