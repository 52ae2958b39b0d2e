//! Sentences that several activities share, in words that an eight-year-old can read.

use super::{Caption, Switch};
use crate::rules::{Color, Move, Outcome, Piece, Placed, Position, Refusal, Role, Square, SquareSet, attacks};

pub const PIECE_KEYS: &str = "Press p, n, b, r, q or k for a white piece, or the capital letter for a black one.";

/// "1 square", "8 squares".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

pub fn capitalized(text: impl ToString) -> String {
    let text = text.to_string();
    let mut letters = text.chars();
    letters.next().map(|first| first.to_uppercase().chain(letters).collect()).unwrap_or_default()
}

pub fn how_it_moves(piece: Piece) -> String {
    match piece.role {
        Role::Pawn => format!(
            "A {piece} steps one square {}, or two on its first move. It captures diagonally.",
            piece.color.pick("up", "down")
        ),
        Role::Knight => "A knight jumps in an L shape: two squares one way, then one to the side.".into(),
        Role::Bishop => "A bishop slides diagonally, as far as it likes, and stays on its colour.".into(),
        Role::Rook => "A rook slides up, down or sideways, as far as it likes.".into(),
        Role::Queen => "A queen slides up, down, sideways or diagonally, as far as she likes.".into(),
        Role::King => "A king takes one step in any direction.".into(),
    }
}

pub fn chosen(piece: Piece) -> Caption {
    Caption::new(format!("Click a square for the {piece}.")).with_detail(how_it_moves(piece))
}

/// What a piece with marks on these squares can do.
pub fn can_move(position: &Position, mover: Placed) -> String {
    let position = position.with_turn_of(mover.square);
    let marks = position.destinations(mover.square);
    let captures = marks.iter().filter(|&to| position.victim(Move::new(mover.square, to)).is_some()).count();
    let reach = format!("The {} {mover} can move to {}", mover.piece.color, count(marks.len(), "square"));
    if captures == 0 { format!("{reach}.") } else { format!("{reach}, and capture {}.", count(captures, "piece")) }
}

/// The caption for a piece whose moves are marked, and the refusal that stops it if it has none.
pub fn marked(position: &Position, mover: Placed) -> (Caption, Option<Refusal>) {
    if position.destinations(mover.square).any() {
        return (Caption::new(can_move(position, mover)).with_detail(how_it_moves(mover.piece)), None);
    }
    let refusal = why_stuck(&position.with_turn_of(mover.square), mover);
    let caption = Caption::warning(format!("The {} {mover} cannot move.", mover.piece.color));
    (caption.with_detail(refusal.map(|refusal| refusal.to_string()).unwrap_or_default()), refusal)
}

/// The most telling reason among a piece's nearest moves: danger to the king comes before a piece in the way.
fn why_stuck(position: &Position, mover: Placed) -> Option<Refusal> {
    let mut tries = attacks::of(mover.piece, mover.square, SquareSet::ALL);
    if mover.piece.role == Role::Pawn {
        tries |= SquareSet::from(mover.square).shifted(mover.piece.color.pick(8, -8));
    }
    tries.iter().filter_map(|to| position.refusal(mover.square, to)).min_by_key(|refusal| match refusal {
        Refusal::Pinned { .. } | Refusal::CheckNotAnswered { .. } | Refusal::KingAttacked { .. } => 0,
        Refusal::PawnCapturesAhead { .. } => 1,
        Refusal::OwnPiece { friend, .. } if friend.square.file() == mover.square.file() => 1,
        Refusal::OwnPiece { .. } => 2,
        _ => 3,
    })
}

/// Tells a legal move of the side whose piece it is.
pub fn moved(before: &Position, mv: Move) -> String {
    let before = before.with_turn_of(mv.from);
    let Some(piece) = before.piece_at(mv.from) else { return String::new() };
    if before.castling_wing(mv).is_some() {
        return format!("{} castled: the king went to {}, and the rook jumped over it.", piece.color.player(), mv.to);
    }
    let deed = match before.victim(mv) {
        Some(victim) if before.is_en_passant(mv) => format!("captured the {victim} en passant"),
        Some(victim) => format!("captured the {victim}"),
        None => format!("moved from {} to {}", mv.from, mv.to),
    };
    match mv.promotion {
        Some(role) => format!("The {piece} {deed} and became a {role}!"),
        None => format!("The {piece} {deed}."),
    }
}

/// Check, or an ending, for the side to move on a teaching board.
pub fn verdict(position: &Position) -> Option<String> {
    let turn = position.turn();
    match position.outcome() {
        Some(Outcome::Checkmate { winner }) => Some(format!("Checkmate! {} wins.", winner.player())),
        Some(Outcome::Stalemate) if position.king(turn).is_some() => {
            Some(format!("Stalemate! {} is not in check, but has no move.", turn.player()))
        }
        _ => position.is_check().then(|| check(turn)),
    }
}

pub fn check(victim: Color) -> String {
    format!("The {victim} king is in check!")
}

/// Tells that a move of the side to move is legal.
pub fn may_move(position: &Position, from: Square, to: Square) -> String {
    let Some(mover) = position.placed_at(from) else { return String::new() };
    let mv = Move::new(from, to);
    let deed = match position.victim(mv) {
        Some(victim) if position.is_en_passant(mv) => format!("capture the {victim} en passant"),
        Some(victim) => format!("capture the {victim}"),
        None if position.castling_wing(mv).is_some() => format!("castle to {to}"),
        None => format!("move to {to}"),
    };
    format!("The {} {mover} may {deed}.", mover.piece.color)
}

/// Every reason why a position cannot start a game, if there is any.
pub fn setup_faults(position: &Position) -> Option<String> {
    let reasons: Vec<String> = position.setup_faults().iter().map(ToString::to_string).collect();
    (!reasons.is_empty()).then(|| reasons.join(" "))
}

/// Explains a switch whose effect is not plain to see.
pub fn switched(switch: Switch, is_on: bool) -> Option<Caption> {
    let danger = "A yellow sign marks each piece that is attacked and has no defender.";
    let (headline, detail) = match (switch, is_on) {
        (Switch::Pen, true) => {
            ("Drag to draw an arrow, or tap for a ring.", "Draw it again to rub it out. Escape puts the pen down.")
        }
        (Switch::Pen, false) => ("The pen is put down.", ""),
        (Switch::WhiteAttacks, true) => ("White attacks the squares with blue stripes.", danger),
        (Switch::BlackAttacks, true) => ("Black attacks the squares with brown stripes.", danger),
        (Switch::Ask, true) => ("Place a piece, and let the class find its moves.", "The red Xs wait for Page Down."),
        _ => return None,
    };
    Some(Caption::new(headline).with_detail(detail))
}
