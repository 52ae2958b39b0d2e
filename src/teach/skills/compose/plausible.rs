//! Whether a board could come from a game.

use super::easel::ranks;
use crate::rules::Color::{Black, White};
use crate::rules::{Color, Placed, Position, Role, Square, SquareSet};
use crate::teach::skills::Skill;

/// Whether White, to move, could have this board before it, as far as a glance tells.
pub fn is_sound(position: &Position, skill: Skill) -> bool {
    let may_be_in_check = matches!(skill, Skill::FleeCheck | Skill::BlockCheck | Skill::TakeChecker | Skill::Castling);
    // A diagram cannot show whether a king and a rook at home may castle.
    let has_hidden_rights = position.castling_rooks().any() && skill != Skill::Castling;
    position.checkers(Black).is_empty()
        && position.checkers(White).len() <= usize::from(may_be_in_check)
        && !has_hidden_rights
        && Color::ALL.into_iter().all(|color| fits_one_set(position, color) && has_likely_pawns(position, color, skill))
}

fn fits_one_set(board: &Position, color: Color) -> bool {
    let bishops = board.pieces(color, Role::Bishop);
    let single = [board.pieces(color, Role::Queen), bishops & SquareSet::DARK, bishops - SquareSet::DARK];
    single.into_iter().all(|alike| !alike.has_several())
        && [Role::Rook, Role::Knight].into_iter().all(|role| board.pieces(color, role).len() <= 2)
        && board.pieces(color, Role::Pawn).len() <= 8
}

fn has_likely_pawns(board: &Position, color: Color, skill: Skill) -> bool {
    let pawns = board.pieces(color, Role::Pawn);
    let doubled = pawns.len() - (0..8).filter(|&file| (pawns & SquareSet::file(file)).any()).count();
    let has_crossed = |pawn: Square| {
        let behind = ranks(color, 0, color.rank(pawn.rank())) & SquareSet::file(pawn.file());
        (behind & board.pieces(!color, Role::Pawn)).any()
    };
    // A bishop cannot have come to its first rank, or out of its corner, behind pawns that have never moved.
    let is_walled_in = |bishop: Square| {
        let ways = crate::rules::attacks::pawn(color, bishop);
        ![2, 5].contains(&bishop.file()) && (ways - pawns).is_empty()
    };
    let may_promote =
        matches!(skill, Skill::Promotion | Skill::PawnSquare | Skill::Opposition | Skill::RookAgainstPawn);
    doubled <= 1
        && (may_promote || (pawns & ranks(color, 6, 6)).is_empty())
        && (skill == Skill::PawnMoves || !pawns.iter().any(has_crossed))
        && !(board.pieces(color, Role::Bishop) & ranks(color, 0, 0)).iter().any(is_walled_in)
}

/// Whether it is legal, and a quiet move by Black from another legal position leads to it. A board without kings is one
/// of a mini-game, and needs no past.
pub fn could_arise(board: &Position) -> bool {
    let came_from = |mover: Placed, from: Square| {
        let before = board.without_piece(mover.square).with_piece(from, mover.piece).map(|it| it.with_turn(Black));
        before.is_ok_and(|before| before.refusal(from, mover.square).is_none() && before.setup_faults().is_empty())
    };
    let mut movers = board.placed().filter(|placed| placed.piece.color == Black);
    board.by_role(Role::King).is_empty()
        || board.setup_faults().is_empty()
            && movers.any(|mover| (!board.occupied()).iter().any(|from| came_from(mover, from)))
}
