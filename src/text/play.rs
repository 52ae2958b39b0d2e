//! What is said of pieces, moves and endings, wherever they are played.

use super::{Reason, say, sentences};
use crate::game::Ending;
use crate::rules::{Color, Contest, Move, Outcome, Piece, Placed, Position, Square};

pub fn how_it_moves(piece: Piece) -> String {
    say!("how-it-moves", piece = piece)
}

/// What a piece with marks can do.
pub fn can_move(position: &Position, mover: Placed) -> String {
    let position = position.with_turn_of(mover.square);
    let marks = position.destinations(mover.square);
    match marks.iter().filter(|&to| position.victim(Move::new(mover.square, to)).is_some()).count() {
        0 => say!("can-move", piece = mover, squares = marks.len()),
        captures => say!("can-move-and-capture", piece = mover, squares = marks.len(), captures = captures),
    }
}

/// Tells a legal move of the side whose piece it is.
pub fn moved(before: &Position, mv: Move) -> String {
    let before = before.with_turn_of(mv.from);
    let Some(mover) = before.placed_at(mv.from) else { return String::new() };
    if before.contest() == Some(Contest::CornerTheQueen) {
        return say!("moved-the-queen", color = mover.piece.color, from = mv.from, square = mv.to);
    }
    if before.castling_wing(mv).is_some() {
        return say!("castled", color = mover.piece.color, square = mv.to);
    }
    match (before.victim(mv), mv.promotion) {
        (Some(victim), _) if before.is_en_passant(mv) => say!("captured-en-passant", piece = mover, other = victim),
        (Some(victim), None) => say!("captured", piece = mover, other = victim),
        (Some(victim), Some(role)) => say!("captured-and-promoted", piece = mover, other = victim, promotion = role),
        (None, None) => say!("moved", piece = mover, square = mv.to),
        (None, Some(role)) => say!("moved-and-promoted", piece = mover, square = mv.to, promotion = role),
    }
}

/// Tells that a move of the side to move is legal.
pub fn may_move(position: &Position, from: Square, to: Square) -> String {
    let Some(mover) = position.placed_at(from) else { return String::new() };
    let mv = Move::new(from, to);
    match position.victim(mv) {
        Some(victim) if position.is_en_passant(mv) => say!("may-capture-en-passant", piece = mover, other = victim),
        Some(victim) => say!("may-capture", piece = mover, other = victim),
        None if position.castling_wing(mv).is_some() => say!("may-castle", piece = mover, square = to),
        None => say!("may-move", piece = mover, square = to),
    }
}

/// Check, or an ending, for the side to move on a teaching board. Empty if there is neither.
pub fn verdict(position: &Position) -> String {
    let turn = position.turn();
    match position.outcome() {
        Some(Outcome::Checkmate { winner }) => say!("checkmate", color = winner),
        Some(Outcome::Stalemate) if position.king(turn).is_some() => say!("stalemate-of", color = turn),
        _ => check(position),
    }
}

/// Tells of a check on the side to move. It is empty if there is none.
pub fn check(position: &Position) -> String {
    if position.is_check() { say!("in-check", color = position.turn()) } else { String::new() }
}

pub fn side(color: Color) -> String {
    say!("side", color = color)
}

pub fn ending(ending: Ending) -> String {
    match ending {
        Ending::OnBoard(Outcome::Checkmate { winner }) => say!("checkmate", color = winner),
        Ending::OnBoard(Outcome::KingCaptured { winner }) => say!("ending-king-taken", color = winner),
        Ending::OnBoard(Outcome::Stalemate) => say!("ending-stalemate"),
        Ending::OnBoard(Outcome::DeadMaterial) => say!("ending-dead-material"),
        Ending::OnBoard(Outcome::LockedWall) => say!("ending-locked-wall"),
        Ending::MiniGame(finish) => finish.say(),
        Ending::FlagFall { loser } => say!("ending-flag-fall", color = loser),
        Ending::HarmlessFlagFall { late } => say!("ending-harmless-flag-fall", color = late),
        Ending::Resignation { loser } => say!("ending-resignation", color = loser),
        Ending::HarmlessResignation { resigner } => say!("ending-harmless-resignation", color = resigner),
        Ending::Agreement => say!("ending-agreement"),
        Ending::Threefold => say!("ending-threefold"),
        Ending::Fivefold => say!("ending-fivefold"),
        Ending::FiftyMoves => say!("ending-fifty-moves"),
        Ending::SeventyFiveMoves => say!("ending-seventy-five-moves"),
    }
}

/// Every reason why a position cannot start a game, if there is any.
pub fn setup_faults(position: &Position) -> Option<String> {
    let faults = position.setup_faults();
    (!faults.is_empty()).then(|| sentences(faults.iter().map(Reason::say)))
}
