//! The squares that each piece attacks, from cozy-chess's tables.

use cozy_chess::BitBoard;

use super::{Color, Piece, Role, Square, SquareSet};

#[inline]
pub fn of(piece: Piece, from: Square, occupied: SquareSet) -> SquareSet {
    match piece.role {
        Role::Pawn => pawn(piece.color, from),
        Role::Knight => knight(from),
        Role::Bishop => bishop(from, occupied),
        Role::Rook => rook(from, occupied),
        Role::Queen => bishop(from, occupied) | rook(from, occupied),
        Role::King => king(from),
    }
}

#[inline]
pub fn pawn(color: Color, from: Square) -> SquareSet {
    let color = color.pick(cozy_chess::Color::White, cozy_chess::Color::Black);
    SquareSet(cozy_chess::get_pawn_attacks(from.table_key(), color).0)
}

#[inline]
pub fn knight(from: Square) -> SquareSet {
    SquareSet(cozy_chess::get_knight_moves(from.table_key()).0)
}

#[inline]
pub fn king(from: Square) -> SquareSet {
    SquareSet(cozy_chess::get_king_moves(from.table_key()).0)
}

#[inline]
pub fn bishop(from: Square, occupied: SquareSet) -> SquareSet {
    SquareSet(cozy_chess::get_bishop_moves(from.table_key(), BitBoard(occupied.0)).0)
}

#[inline]
pub fn rook(from: Square, occupied: SquareSet) -> SquareSet {
    SquareSet(cozy_chess::get_rook_moves(from.table_key(), BitBoard(occupied.0)).0)
}

/// A bishop's squares on an empty board.
#[inline]
pub fn diagonals(from: Square) -> SquareSet {
    SquareSet(cozy_chess::get_bishop_rays(from.table_key()).0)
}

/// A rook's squares on an empty board.
#[inline]
pub fn straights(from: Square) -> SquareSet {
    SquareSet(cozy_chess::get_rook_rays(from.table_key()).0)
}

/// The squares strictly between two that share a line; otherwise none.
#[inline]
pub fn between(a: Square, b: Square) -> SquareSet {
    SquareSet(cozy_chess::get_between_rays(a.table_key(), b.table_key()).0)
}

/// The whole line through two squares, from edge to edge.
#[inline]
pub fn line(a: Square, b: Square) -> SquareSet {
    SquareSet(cozy_chess::get_line_rays(a.table_key(), b.table_key()).0)
}
