//! Moves as people read and type them, with their own language's piece letters. Files keep the English ones.

use super::language::{PieceSigns, piece_signs};
use super::{listed, say};
use crate::notation::{self, MoveError, parse_move};
use crate::rules::{Move, Position};
use crate::teach::lesson::MoveNaming;

const ENGLISH: &str = "KQRBN";
pub const FIGURINES: &str = "♔♕♖♗♘";

/// A language's letters for the king, the queen, the rook, the bishop and the knight. A piece may have two, as the "Кр"
/// of the Russian king.
pub(super) struct LocalLetters(Vec<String>);

impl LocalLetters {
    pub(super) fn spoken() -> LocalLetters {
        LocalLetters::of(&say!("piece-letters"))
    }

    pub(super) fn of(spaced: &str) -> LocalLetters {
        LocalLetters(spaced.split_whitespace().map(String::from).collect())
    }

    fn shown() -> LocalLetters {
        match piece_signs() {
            PieceSigns::Letters => LocalLetters::spoken(),
            PieceSigns::Figurines => LocalLetters(FIGURINES.chars().map(String::from).collect()),
        }
    }

    pub(super) fn write(&self, english: &str) -> String {
        let local = |letter: char| ENGLISH.find(letter).and_then(|at| self.0.get(at)).cloned();
        english.chars().map(|letter| local(letter).unwrap_or_else(|| letter.into())).collect()
    }

    /// The English letter of the piece that a text starts with, in any case, and the rest of the text. The longest counts.
    pub(super) fn split_off<'a>(&self, text: &'a str) -> Option<(char, &'a str)> {
        let fitting = self.0.iter().zip(ENGLISH.chars()).filter_map(|(local, english)| {
            let end = text.char_indices().nth(local.chars().count()).map_or(text.len(), |(at, _)| at);
            (text[..end].to_lowercase() == local.to_lowercase()).then_some((english, &text[end..]))
        });
        fitting.min_by_key(|(_, rest)| rest.len())
    }
}

/// The signs for the king, the queen, the rook, the bishop and the knight.
pub fn signs() -> String {
    local(ENGLISH)
}

/// Puts the language's own signs into a text that holds nothing but moves.
pub fn local(english: &str) -> String {
    LocalLetters::shown().write(english)
}

pub fn san(position: &Position, mv: Move) -> String {
    local(&notation::san(position, mv))
}

pub fn numbered(start: &Position, line: impl IntoIterator<Item = Option<Move>>) -> String {
    local(&notation::numbered(start, line))
}

/// For those who cannot read notation yet.
pub fn by_squares(mv: Move) -> String {
    let promotion = mv.promotion.map(|role| local(&format!("={}", role.letter().to_ascii_uppercase())));
    format!("{}–{}{}", mv.from, mv.to, promotion.unwrap_or_default())
}

pub fn named(naming: MoveNaming, position: &Position, mv: Move) -> String {
    match naming {
        MoveNaming::Notation => san(position, mv),
        MoveNaming::Squares => by_squares(mv),
    }
}

pub fn named_line(naming: MoveNaming, start: &Position, line: impl IntoIterator<Item = Option<Move>>) -> String {
    match naming {
        MoveNaming::Notation => numbered(start, line),
        MoveNaming::Squares => listed(line.into_iter().flatten().map(by_squares)),
    }
}

/// Reads a move as a child types it. An English letter is taken too, unless the language has given it to another piece.
pub fn read(position: &Position, text: &str) -> Result<Move, MoveError> {
    read_with(&LocalLetters::spoken(), position, text)
}

pub(super) fn read_with(letters: &LocalLetters, position: &Position, text: &str) -> Result<Move, MoveError> {
    if letters.0.concat() == ENGLISH {
        return read_in_any_case(position, text);
    }
    let typed = with_english_promotion(letters, text.trim());
    // Its sentence is about files, which do need English letters.
    let attempt = |text: &str| {
        read_in_any_case(position, text)
            .map_err(|error| if let MoveError::ForeignLetter(_) = error { MoveError::NotAMove } else { error })
    };
    let as_written = attempt(&typed);
    // An English piece's letter may be the initial of the child's own pawn, as in "Bauer".
    if let (Some(rest), Ok(bishop)) = (typed.strip_prefix('B'), as_written)
        && let Ok(pawn) = parse_move(position, rest)
        && pawn != bishop
        && letters.split_off("B").is_none()
    {
        return Err(MoveError::Ambiguous(pawn.from, bishop.from));
    }
    let (Some(first), Some((piece, rest))) = (typed.chars().next(), letters.split_off(&typed)) else {
        return as_written;
    };
    // Such letters as the D of "Dame" are also files.
    let is_file = matches!(first.to_ascii_lowercase(), 'a'..='h');
    match (as_written, attempt(&format!("{piece}{rest}")), rest.as_bytes()) {
        (_, of_piece, _) if !is_file => of_piece,
        (_, Ok(mv), [b'1'..=b'8', b'a'..=b'h' | b'x', ..]) if first.is_uppercase() => Ok(mv),
        (from_square, _, [b'1'..=b'8', ..]) => from_square,
        (_, of_piece, _) if first.is_uppercase() => of_piece,
        (Ok(pawn), Ok(other), _) if !rest.contains('x') => Err(MoveError::Ambiguous(pawn.from, other.from)),
        (Err(MoveError::NotAMove), of_piece, _) => of_piece,
        (of_pawn, of_piece, _) => of_pawn.or_else(|error| of_piece.or(Err(error))),
    }
}

/// A piece that is named after the last square is what a pawn becomes.
fn with_english_promotion(letters: &LocalLetters, text: &str) -> String {
    let after_square = text.rfind(|sign: char| sign.is_ascii_digit()).map_or(text.len(), |rank| rank + 1);
    let name = text[after_square..].find(char::is_alphabetic).map_or(text.len(), |at| after_square + at);
    match letters.split_off(&text[name..]) {
        Some((piece, rest)) => format!("{}{piece}{rest}", &text[..name]),
        None => text.into(),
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
