//! Writing a move: SAN, and the long form for beginners.

use crate::rules::{Color, Move, Position, Role, SquareSet, Wing};

/// A turn in which nothing moves.
pub(crate) const NULL_MOVE: &str = "--";

/// A legal move in Standard Algebraic Notation, such as `Nf3` or `exd8=Q+`.
pub(crate) fn san(position: &Position, mv: Move) -> String {
    let capture = if position.victim(mv).is_some() { "x" } else { "" };
    let body = castling(position, mv).unwrap_or_else(|| match position.role_at(mv.from).unwrap_or(Role::Pawn) {
        Role::Pawn => {
            let file = if capture.is_empty() { String::new() } else { mv.from.file_letter().into() };
            let promotion = mv.promotion.map(|role| format!("={}", role.letter())).unwrap_or_default();
            format!("{file}{capture}{}{promotion}", mv.to)
        }
        role => format!("{}{}{capture}{}", role.letter(), origin(position, role, mv), mv.to),
    });
    body + check_sign(position, mv)
}

/// A legal move with both of its squares, such as `e2-e4`, `e5-d6X(e.p.)` or `e7-e8(Q)`.
pub(crate) fn long_form(position: &Position, mv: Move) -> String {
    let body = castling(position, mv).unwrap_or_else(|| {
        let capture = if position.victim(mv).is_some() { "X" } else { "" };
        let passing = if position.is_en_passant(mv) { "(e.p.)" } else { "" };
        let promotion = mv.promotion.map(|role| format!("({})", role.letter())).unwrap_or_default();
        format!("{}-{}{capture}{passing}{promotion}", mv.from, mv.to)
    });
    body + check_sign(position, mv)
}

fn castling(position: &Position, mv: Move) -> Option<String> {
    position.castling_wing(mv).map(|wing| if wing == Wing::King { "O-O" } else { "O-O-O" }.into())
}

fn check_sign(position: &Position, mv: Move) -> &'static str {
    match position.after(mv) {
        after if after.is_checkmate() => "#",
        after if after.is_check() => "+",
        _ => "",
    }
}

/// As little of the first square as tells this piece from the others that could make the move.
fn origin(position: &Position, role: Role, mv: Move) -> String {
    let mut rivals = SquareSet::EMPTY;
    position.for_each_move(position.by_role(role) - mv.from, mv.to.into(), |_, other| rivals |= other.from);
    if rivals.is_empty() {
        String::new()
    } else if (rivals & SquareSet::file(mv.from.file())).is_empty() {
        mv.from.file_letter().into()
    } else if (rivals & SquareSet::rank(mv.from.rank())).is_empty() {
        mv.from.rank_digit().into()
    } else {
        mv.from.to_string()
    }
}

/// A line as books print it, such as "9...Kd7 10.Ra7+ Kc6". `None` is a null move.
pub(crate) fn numbered(start: &Position, line: impl IntoIterator<Item = Option<Move>>) -> String {
    let mut position = *start;
    let plies = line.into_iter().enumerate().map(|(index, mv)| {
        let before = position;
        position = mv.map_or_else(|| before.after_pass(), |mv| before.after(mv));
        let name = mv.map_or(NULL_MOVE.into(), |mv| san(&before, mv));
        match before.turn() {
            Color::White => format!("{}.{name}", before.move_number()),
            Color::Black if index == 0 => format!("{}...{name}", before.move_number()),
            Color::Black => name,
        }
    });
    plies.collect::<Vec<_>>().join(" ")
}
