//! Plain searches over another library's rules, for the tests to check the judge against.

use std::cmp::Reverse;

use shakmaty::fen::Fen;
use shakmaty::uci::UciMove;
use shakmaty::{CastlingMode, Chess, Position as _};

use crate::rules::Position;

pub fn oracle_of(position: &Position) -> Chess {
    position.to_string().parse::<Fen>().unwrap().into_position(CastlingMode::Standard).unwrap()
}

pub fn played(position: &Chess, mv: impl ToString) -> Chess {
    position.clone().play(mv.to_string().parse::<UciMove>().unwrap().to_move(position).unwrap()).unwrap()
}

fn followers(position: &Chess) -> impl Iterator<Item = Chess> {
    position.legal_moves().into_iter().map(|mv| position.clone().play(mv).unwrap())
}

/// Whether the side to move can force mate.
pub fn can_mate(position: &Chess, moves: usize) -> bool {
    if moves == 0 {
        return false;
    }
    let mut tries: Vec<Chess> = followers(position).collect();
    if moves > 1 {
        // A long mate is found in time only if the most forcing moves come first.
        tries.sort_by_cached_key(|next| next.legal_moves().len());
    }
    tries.iter().any(|next| is_lost(next, moves - 1))
}

pub fn is_lost(position: &Chess, moves: usize) -> bool {
    position.is_checkmate() || !position.is_stalemate() && followers(position).all(|next| can_mate(&next, moves))
}

/// The points of the side to move, less those of the other side.
pub fn lead(position: &Chess) -> i32 {
    let points = |color| {
        let men = position.board().material_side(color);
        i32::from(men.pawn + 3 * (men.knight + men.bishop) + 5 * men.rook + 9 * men.queen)
    };
    points(position.turn()) - points(!position.turn())
}

/// Whether the side to move can get a lead of `wanted` points, in so many plies and the captures that follow them.
pub fn can_lead_by(position: &Chess, wanted: i32, plies: usize) -> bool {
    let mut moves = position.legal_moves();
    if moves.is_empty() {
        return !position.is_check() && wanted <= 0;
    }
    if plies == 0 && !position.is_check() {
        if lead(position) >= wanted {
            return true;
        }
        moves.retain(|mv| mv.is_capture() || mv.is_promotion());
    }
    moves.sort_by_key(|mv| (Reverse(mv.capture()), mv.role()));
    moves.into_iter().any(|mv| !can_lead_by(&position.clone().play(mv).unwrap(), 1 - wanted, plies.saturating_sub(1)))
}
