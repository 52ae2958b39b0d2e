//! What a score sheet says and the board denies. The game can be read all the same, so each is a warning.

use super::word::CheckSign;
use crate::game::{GameResult, Record};
use crate::notation::fault::SheetSlip;
use crate::rules::{Move, Position, Rules};

const CAPTURE_SIGNS: [char; 4] = ['x', 'X', '×', ':'];

/// What is untrue in the way that a move is written. A sign that is left out claims nothing.
pub fn in_move(
    text: &str,
    sign: Option<CheckSign>,
    before: &Position,
    mv: Move,
    after: &Position,
) -> Option<SheetSlip> {
    if text.contains(CAPTURE_SIGNS) && before.victim(mv).is_none() {
        // In some countries an x after the move means mate.
        let means_mate = text.ends_with(CAPTURE_SIGNS) && after.is_checkmate();
        if !means_mate {
            return Some(SheetSlip::NoCapture);
        }
    }
    match sign? {
        _ if !after.is_check() => Some(SheetSlip::NoCheck),
        CheckSign::Mate if after.has_legal_move() => Some(SheetSlip::NoMate),
        CheckSign::Mate | CheckSign::Check => None,
    }
}

/// Finds a result that goes against the mate or the stalemate that ends the main line.
pub fn in_result(record: &Record) -> Option<SheetSlip> {
    let verdict = record.verdict()?;
    let end = record.position(record.main_line_end());
    let is_chess = end.rules() == Rules::Fide && end.mini_game().is_none() && end.king(end.turn()).is_some();
    if !is_chess || !record.has_moves() || end.has_legal_move() {
        return None;
    }
    let winner = !end.turn();
    if end.is_check() {
        (verdict != GameResult::Win(winner)).then_some(SheetSlip::ResultAgainstMate(winner))
    } else {
        (verdict != GameResult::Draw).then_some(SheetSlip::ResultAgainstStalemate)
    }
}
