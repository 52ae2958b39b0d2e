//! Moves as people read and type them, with their own language's piece letters. Files keep the English ones.

use super::language::{PieceSigns, piece_signs};
use super::say;
use crate::notation::{self, MoveError, parse_move};
use crate::rules::{Move, Position};

const ENGLISH: &str = "KQRBN";
pub const FIGURINES: &str = "♔♕♖♗♘";

fn letters() -> String {
    say!("piece-letters")
}

fn twin(letter: char, from: &str, to: &str) -> Option<char> {
    from.chars().zip(to.chars()).find_map(|(one, other)| (one == letter).then_some(other))
}

/// The signs for the king, the queen, the rook, the bishop and the knight.
pub fn signs() -> String {
    if piece_signs() == PieceSigns::Figurines { FIGURINES.into() } else { letters() }
}

/// Puts the language's own signs into a text that holds nothing but moves.
pub fn local(english: &str) -> String {
    let signs = signs();
    english.chars().map(|letter| twin(letter, ENGLISH, &signs).unwrap_or(letter)).collect()
}

pub fn san(position: &Position, mv: Move) -> String {
    local(&notation::san(position, mv))
}

pub fn numbered(start: &Position, line: impl IntoIterator<Item = Option<Move>>) -> String {
    local(&notation::numbered(start, line))
}

/// Reads a move as a child types it. An English letter is taken too, unless the language has given it to another piece.
pub fn read(position: &Position, text: &str) -> Result<Move, MoveError> {
    let letters = letters();
    if letters == ENGLISH {
        return read_in_any_case(position, text);
    }
    let english = |letter: char| twin(letter.to_uppercase().next()?, &letters, ENGLISH);
    let mut typed: Vec<char> = text.trim().chars().collect();
    let after_square = typed.iter().rposition(char::is_ascii_digit).map_or(typed.len(), |rank| rank + 1);
    for letter in &mut typed[after_square..] {
        *letter = english(*letter).unwrap_or(*letter);
    }
    let attempt = |first: Option<char>| {
        let text: String = first.into_iter().chain(typed.iter().skip(1).copied()).collect();
        // Its sentence is about files, which do need English letters.
        read_in_any_case(position, &text)
            .map_err(|error| if let MoveError::ForeignLetter(_) = error { MoveError::NotAMove } else { error })
    };
    let as_written = attempt(typed.first().copied());
    // An English piece's letter may be the initial of the child's own pawn, as in "Bauer".
    if let (['B', rest @ ..], Ok(bishop)) = (&typed[..], as_written)
        && let Ok(pawn) = parse_move(position, &String::from_iter(rest))
        && pawn != bishop
        && english('B').is_none()
    {
        return Err(MoveError::Ambiguous(pawn.from, bishop.from));
    }
    let Some((first, piece)) = typed.first().and_then(|&first| Some((first, english(first)?))) else {
        return as_written;
    };
    // Such letters as the D of "Dame" are also files.
    let is_file = matches!(first.to_ascii_lowercase(), 'a'..='h');
    match (as_written, attempt(Some(piece)), &typed[1..]) {
        (_, of_piece, _) if !is_file => of_piece,
        (_, Ok(mv), ['1'..='8', 'a'..='h' | 'x', ..]) if first.is_uppercase() => Ok(mv),
        (from_square, _, ['1'..='8', ..]) => from_square,
        (_, of_piece, _) if first.is_uppercase() => of_piece,
        (Ok(pawn), Ok(other), rest) if !rest.contains(&'x') => Err(MoveError::Ambiguous(pawn.from, other.from)),
        (Err(MoveError::NotAMove), of_piece, _) => of_piece,
        (of_pawn, of_piece, _) => of_pawn.or_else(|error| of_piece.or(Err(error))),
    }
}

/// Reads a move in any case, as children type it: "E4" and "NF3" are tried as the moves that they must mean.
fn read_in_any_case(position: &Position, text: &str) -> Result<Move, MoveError> {
    let small = text.to_lowercase();
    let capital: String = text.chars().take(1).chain(small.chars().skip(1)).collect();
    // But a capital before a square is some country's piece, as in "Dxe5", and never a pawn's file. None has an E.
    let names_a_piece = matches!(capital.as_bytes(), [b'A'..=b'D' | b'F'..=b'H', b'a'..=b'z' | b':' | b'-' | b' ', ..]);
    let as_written = parse_move(position, text);
    let guess = parse_move(position, if names_a_piece { &capital } else { &small });
    if as_written == Err(MoveError::NotAMove) { guess } else { as_written.or_else(|error| guess.or(Err(error))) }
}
