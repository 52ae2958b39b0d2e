//! FEN: a position on one line.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::typography::{excerpt, is_dash, is_space};
use crate::rules::{Color, Piece, Position, Role, Square, Wing};

/// This is far more than the longest FEN, which has about 100 bytes.
pub(crate) const LONGEST_FEN: usize = 1000;

/// Why a text is not a FEN. `Display` names the field and the fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FenError(pub(crate) FenFault);

/// What is wrong with a FEN. Ranks count from 1, and each text is an excerpt of its field.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum FenFault {
    TooLong,
    Empty,
    RankCount(usize),
    NotAPiece { letter: char, rank: u8 },
    TwoKings(Color),
    PawnOnEdge(Square),
    RankLength { rank: u8, squares: u32 },
    Turn(String),
    Castling(char),
    EnPassant(String),
    QuietPlies(String),
    MoveNumber(String),
    Extra(String),
}

/// Reads a FEN. Fields may be left off the end, and rights that the board contradicts are dropped.
impl FromStr for Position {
    type Err = FenError;

    fn from_str(text: &str) -> Result<Position, FenError> {
        read(text).map_err(FenError)
    }
}

fn read(text: &str) -> Result<Position, FenFault> {
    if text.len() > LONGEST_FEN {
        return Err(FenFault::TooLong);
    }
    let mut fields = fields_of(text).into_iter();
    let placement = fields.next().ok_or(FenFault::Empty)?;
    let mut position = read_pieces(placement)?;
    if let Some(field) = fields.next() {
        position = position.with_turn(read_turn(field)?);
    }
    if let Some(field) = fields.next() {
        position = read_castling(position, field)?;
    }
    if let Some(field) = fields.next().filter(|field| !is_blank(field)) {
        position = position.with_passed_square(read_passed_square(field)?);
    }
    let quiet_plies = fields.next().map_or(Ok(0), |field| read_count(field, FenFault::QuietPlies))?;
    let move_number = fields.next().map_or(Ok(1), |field| read_count(field, FenFault::MoveNumber))?;
    match fields.next() {
        Some(extra) => Err(FenFault::Extra(excerpt(extra))),
        None => Ok(position.with_counters(quiet_plies, move_number)),
    }
}

/// The fields, with a dash for a castling or en passant field that is left out before the two counters.
fn fields_of(text: &str) -> Vec<&str> {
    let mut fields: Vec<&str> = text.split(is_space).filter(|field| !field.is_empty()).collect();
    let is_count = |field: &str| field.bytes().all(|byte| byte.is_ascii_digit());
    match fields[..] {
        [_, _, lone, plies, number] if is_count(plies) && is_count(number) => {
            fields.insert(if read_passed_square(lone).is_ok() { 2 } else { 3 }, "-");
        }
        [_, _, plies, number] if is_count(plies) && is_count(number) => {
            fields.insert(2, "-");
            fields.insert(3, "-");
        }
        _ => {}
    }
    fields
}

fn is_blank(field: &str) -> bool {
    field.chars().all(is_dash)
}

fn read_pieces(field: &str) -> Result<Position, FenFault> {
    let rows: Vec<&str> = field.strip_suffix('/').unwrap_or(field).split('/').collect();
    if rows.len() != 8 {
        return Err(FenFault::RankCount(rows.len()));
    }
    (0..8).rev().zip(rows).try_fold(Position::empty(), |position, (rank, row)| read_rank(position, rank, row))
}

fn read_rank(mut position: Position, rank: u8, row: &str) -> Result<Position, FenFault> {
    let mut file = 0_u32;
    for c in row.chars() {
        if let Some(gap @ 1..) = c.to_digit(10) {
            file += gap;
            continue;
        }
        let role = Role::from_letter(c).ok_or(FenFault::NotAPiece { letter: c, rank: rank + 1 })?;
        let color = if c.is_ascii_uppercase() { Color::White } else { Color::Black };
        if role == Role::King && position.king(color).is_some() {
            return Err(FenFault::TwoKings(color));
        }
        if let Some(square) = u8::try_from(file).ok().and_then(|file| Square::new(file, rank)) {
            position = position.with_piece(square, role.of(color)).map_err(|_| FenFault::PawnOnEdge(square))?;
        }
        file += 1;
    }
    if file == 8 { Ok(position) } else { Err(FenFault::RankLength { rank: rank + 1, squares: file }) }
}

fn read_turn(field: &str) -> Result<Color, FenFault> {
    match field {
        "w" | "W" => Ok(Color::White),
        "b" | "B" => Ok(Color::Black),
        _ => Err(FenFault::Turn(excerpt(field))),
    }
}

/// Each right with its letter, and the rook's file letter that some programs write in its place.
const RIGHTS: [(Color, Wing, [char; 2]); 4] = [
    (Color::White, Wing::King, ['K', 'H']),
    (Color::White, Wing::Queen, ['Q', 'A']),
    (Color::Black, Wing::King, ['k', 'h']),
    (Color::Black, Wing::Queen, ['q', 'a']),
];

fn read_castling(position: Position, field: &str) -> Result<Position, FenFault> {
    let is_known = |c: char| is_dash(c) || RIGHTS.iter().any(|(.., letters)| letters.contains(&c));
    if let Some(c) = field.chars().find(|&c| !is_known(c)) {
        return Err(FenFault::Castling(c));
    }
    let lost = RIGHTS.into_iter().filter(|(.., letters)| !field.contains(letters));
    Ok(lost.fold(position, |position, (color, wing, _)| position.without_castling_right(color, wing)))
}

fn read_passed_square(field: &str) -> Result<Square, FenFault> {
    let square = field.parse::<Square>().ok().filter(|square| matches!(square.rank(), 2 | 5));
    square.ok_or_else(|| FenFault::EnPassant(excerpt(field)))
}

fn read_count(field: &str, fault: fn(String) -> FenFault) -> Result<u32, FenFault> {
    if is_blank(field) {
        return Ok(0);
    }
    field.parse().map_err(|_| fault(excerpt(field)))
}

fn letter(piece: Piece) -> char {
    piece.color.pick(piece.role.letter(), piece.role.letter().to_ascii_lowercase())
}

/// Writes a FEN. The en passant square appears only where the capture is legal.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for rank in (0..8).rev() {
            let row: [_; 8] = std::array::from_fn(|file| self.piece_at(Square::at(file as u8, rank)));
            for run in row.chunk_by(|a, b| a.is_none() && b.is_none()) {
                match run[0] {
                    Some(piece) => f.write_char(letter(piece))?,
                    None => write!(f, "{}", run.len())?,
                }
            }
            f.write_char(if rank > 0 { '/' } else { ' ' })?;
        }
        let held = RIGHTS.iter().filter(|&&(color, wing, _)| self.has_castling_right(color, wing));
        let rights: String = held.map(|(.., letters)| letters[0]).collect();
        write!(f, "{} {} ", self.turn().pick('w', 'b'), if rights.is_empty() { "-" } else { &rights })?;
        match self.en_passant_square() {
            Some(square) => write!(f, "{square}")?,
            None => f.write_char('-')?,
        }
        write!(f, " {} {}", self.quiet_plies(), self.move_number())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rewritten(fen: &str) -> String {
        fen.parse::<Position>().unwrap().to_string()
    }

    #[test]
    fn the_starting_position_has_its_usual_fen() {
        let fen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
        assert_eq!(Position::start().to_string(), fen);
        assert_eq!(fen.parse(), Ok(Position::start()));
    }

    #[test]
    fn castling_rights_are_cut_to_what_the_board_allows() {
        assert_eq!(rewritten("4k3/8/8/8/8/8/8/R3K3 w KQkq - 0 1"), "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1");
    }

    #[test]
    fn changing_the_side_to_move_drops_the_en_passant_square() {
        let position: Position = "4k3/8/8/8/2Pp4/8/8/4K3 b - c3 0 1".parse().unwrap();
        assert_eq!(position.to_string(), "4k3/8/8/8/2Pp4/8/8/4K3 b - c3 0 1");
        assert_eq!(position.with_turn(Color::White).to_string(), "4k3/8/8/8/2Pp4/8/8/4K3 w - - 0 1");
    }

    #[test]
    fn missing_and_zero_counters_become_0_and_1() {
        assert_eq!(rewritten("7k/8/8/8/8/8/8/R3K3 w - - 0 0"), "7k/8/8/8/8/8/8/R3K3 w - - 0 1");
        assert_eq!(rewritten("4k3/8/8/8/8/8/8/4K2R w K -\n"), "4k3/8/8/8/8/8/8/4K2R w K - 0 1");
    }

    #[test]
    fn a_field_that_is_left_out_before_the_counters_grants_nothing() {
        let board = "4k3/8/8/3pP3/8/8/8/4K2R";
        for (written, read) in
            [("w  - 3 9", "w - - 3 9"), ("w K 3 9", "w K - 3 9"), ("w  d6 0 9", "w - d6 0 9"), ("w 3 9", "w - - 3 9")]
        {
            assert_eq!(rewritten(&format!("{board} {written}")), format!("{board} {read}"));
        }
    }

    #[test]
    fn a_word_processors_spaces_and_dashes_are_understood() {
        assert_eq!(rewritten("\u{feff}7k/8/8/8/8/8/8/K7\u{a0}b – – 3 9"), "7k/8/8/8/8/8/8/K7 b - - 3 9");
    }

    #[test]
    fn a_bad_fen_names_the_field_and_the_fault() {
        for (fen, field, fault) in [
            ("", "field 1", "empty"),
            ("8/8/8 w", "field 1", "has 3"),
            ("8/8/8/8/8/8/8/7 w", "field 1", "rank 1 has 7 squares"),
            ("9/8/8/8/8/8/8/8 w", "field 1", "rank 8 has 9 squares"),
            ("8/8/8/3x4/8/8/8/8 w", "field 1", "'x' on rank 5"),
            ("KK6/8/8/8/8/8/8/8 w", "field 1", "two white kings"),
            ("P7/8/8/8/8/8/8/8 w", "field 1", "a pawn cannot stand on a8"),
            ("8/8/8/8/8/8/8/8 x", "field 2", "neither w nor b"),
            ("8/8/8/8/8/8/8/8 w KX", "field 3", "'X'"),
            ("8/8/8/8/8/8/8/8 w - e4", "field 4", "rank 3 or 6"),
            ("8/8/8/8/8/8/8/8 w - - -1", "field 5", "not a number"),
            ("8/8/8/8/8/8/8/8 w - - 0 99999999999", "field 6", "not a number"),
            ("8/8/8/8/8/8/8/8 w - - 0 1 more", "as a whole", "\"more\""),
            (&"8".repeat(5000), "as a whole", "longer than"),
        ] {
            let message = fen.parse::<Position>().unwrap_err().to_string();
            assert!(message.contains(field) && message.contains(fault), "{fen}: {message}");
        }
    }
}
