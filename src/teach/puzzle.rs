//! Small positions with one question each. They are drawn at random, and kept only if the rules find a lesson there.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::chance::{around, persist, scatter};
use crate::rules::Color::{Black, White};
use crate::rules::Role::{Bishop, King, Knight, Pawn, Queen, Rook};
use crate::rules::{Color, Move, Piece, Placed, Position, Role, Square, SquareSet, attacks};

const MEN: [Role; 7] = [Pawn, Pawn, Pawn, Knight, Bishop, Rook, Queen];

/// The three ways out of check.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WayOut {
    Flee,
    Block,
    Capture,
}

impl WayOut {
    pub const ALL: [WayOut; 3] = [WayOut::Flee, WayOut::Block, WayOut::Capture];

    /// How a legal move answers the check.
    pub fn of(position: &Position, mv: Move) -> WayOut {
        if position.victim(mv).is_some_and(|victim| position.checkers(position.turn()).contains(victim.square)) {
            WayOut::Capture
        } else if position.role_at(mv.from) == Some(King) {
            WayOut::Flee
        } else {
            WayOut::Block
        }
    }
}

pub fn mates(position: &Position) -> Vec<Move> {
    position.legal_moves().into_iter().filter(|&mv| position.after(mv).is_checkmate()).collect()
}

/// The squares of the pieces that the piece on `from` may capture.
pub fn prey(position: &Position, from: Square) -> SquareSet {
    position.destinations(from) & position.occupied()
}

/// A board with a piece that can move, with `company` friends and enemies in its way.
pub fn moves_puzzle(piece: Piece, company: usize, rng: &mut impl Rng) -> (Position, Placed) {
    persist(|| {
        let (mut board, from) = scatter(Position::empty().with_turn(piece.color), piece, SquareSet::ALL, rng)?;
        for number in 0..company {
            let other = if number % 2 == 0 {
                MEN.choose(rng)?.of(!piece.color)
            } else {
                (if piece.role == Pawn { Knight } else { Pawn }).of(piece.color)
            };
            let way = board.destinations(from) | attacks::of(piece, from, board.occupied());
            board = scatter(board, other, way, rng).or_else(|| scatter(board, other, around(from, 2), rng))?.0;
        }
        let fewest = if piece.role == Pawn { 1 } else { 3 };
        (board.destinations(from).len() >= fewest && !board.is_check()).then_some((board, piece.on(from)))
    })
}

/// A board with a white piece among black ones. It can capture some, and others are near misses.
pub fn captures_puzzle(role: Role, rng: &mut impl Rng) -> (Position, Placed) {
    let piece = role.of(White);
    let wanted = rng.random_range(1..=if matches!(role, Pawn | King) { 2 } else { 3 });
    persist(|| {
        let (mut board, from) = scatter(Position::empty(), piece, SquareSet::ALL, rng)?;
        let lines = attacks::of(piece, from, SquareSet::EMPTY);
        for number in 0..wanted + 3 {
            let near = around(from, if matches!(role, Pawn | King | Knight) { 2 } else { 3 });
            let field = if number < wanted { lines } else { near | lines };
            board = scatter(board, MEN.choose(rng)?.of(Black), field, rng)?.0;
        }
        (prey(&board, from).len() == wanted && !board.is_check() && fits_one_set(&board))
            .then_some((board, piece.on(from)))
    })
}

/// A board where White is in check, and has from one to four answers. At least one is of the given kind.
pub fn escape_puzzle(way: WayOut, rng: &mut impl Rng) -> Position {
    persist(|| {
        let (board, king) = sheltered_king(White, home(White), rng)?;
        let (board, _) = scatter(board, King.of(Black), home(Black), rng)?;
        let checker = [Queen, Rook, Rook, Bishop, Knight].choose(rng)?.of(Black);
        let (mut board, _) = scatter(board, checker, attacks::of(checker, king, board.occupied()), rng)?;
        for color in [White, White, Black].into_iter().skip(rng.random_range(0..=1)) {
            board = scatter(board, MEN[2..].choose(rng)?.of(color), SquareSet::ALL, rng)?.0;
        }
        let answers = board.legal_moves();
        let is_lesson = board.checkers(White).len() == 1
            && answers.len() <= 4
            && answers.iter().all(|mv| mv.promotion.is_none())
            && answers.iter().any(|&mv| WayOut::of(&board, mv) == way);
        (is_lesson && could_arise(&board)).then_some(board)
    })
}

/// A board where White has exactly one mate in one, and gives it with this piece.
pub fn mate_puzzle(role: Role, rng: &mut impl Rng) -> Position {
    let edge = SquareSet::rank(7) | (SquareSet::file(0) | SquareSet::file(7)) & home(Black);
    persist(|| {
        let (board, king) = sheltered_king(Black, edge, rng)?;
        let post = if rng.random_bool(0.5) { around(king, 2) - around(king, 1) } else { home(White) };
        let (board, _) = scatter(board, King.of(White), post, rng)?;
        let (mut board, hero) = scatter(board, role.of(White), SquareSet::ALL, rng)?;
        for (color, field) in [(White, SquareSet::ALL), (Black, around(king, 3))] {
            if rng.random_bool(0.6) {
                board = scatter(board, MEN[2..6].choose(rng)?.of(color), field, rng)?.0;
            }
        }
        let is_quiet = Color::ALL.into_iter().all(|color| board.checkers(color).is_empty());
        (is_quiet && matches!(mates(&board)[..], [mate] if mate.from == hero) && could_arise(&board)).then_some(board)
    })
}

/// A side's first two ranks, less the king's first square: a diagram cannot show whether castling is allowed.
fn home(color: Color) -> SquareSet {
    (SquareSet::rank(color.rank(0)) | SquareSet::rank(color.rank(1))) - Square::at(4, color.rank(0))
}

/// A king with some of its pawns in front of it.
fn sheltered_king(color: Color, among: SquareSet, rng: &mut impl Rng) -> Option<(Position, Square)> {
    let (mut board, king) = scatter(Position::empty(), King.of(color), among & home(color), rng)?;
    let cover = rng.random_range(0.0..1.0);
    for square in (-1..=1).filter_map(|files| king.offset(files, color.pick(1, -1))) {
        if rng.random_bool(cover) {
            board = board.with_piece(square, Pawn.of(color)).ok()?;
        }
    }
    Some((board, king))
}

pub(super) fn fits_one_set(board: &Position) -> bool {
    Color::ALL.into_iter().all(|color| {
        let bishops = board.pieces(color, Bishop);
        [board.pieces(color, Queen), bishops & SquareSet::DARK, bishops - SquareSet::DARK]
            .into_iter()
            .all(|alike| !alike.has_several())
            && [Rook, Knight].into_iter().all(|role| board.pieces(color, role).len() <= 2)
    })
}

/// Whether the position is legal, and a quiet move by Black from another legal position leads to it.
fn could_arise(board: &Position) -> bool {
    let came_from = |mover: Placed, from: Square| {
        let before = board.without_piece(mover.square).with_piece(from, mover.piece).map(|it| it.with_turn(Black));
        before.is_ok_and(|before| before.refusal(from, mover.square).is_none() && before.setup_faults().is_empty())
    };
    let mut movers = board.placed().filter(|placed| placed.piece.color == Black);
    fits_one_set(board)
        && board.setup_faults().is_empty()
        && movers.any(|mover| (!board.occupied()).iter().any(|from| came_from(mover, from)))
}
