//! Reading a move as people write it: `Nf3`, `g1f3`, `g1 f3`, `♘f3`, `e8Q`, `0-0`, `e5-d6X(e.p.)`.

use super::typography::{is_dash, is_space};
use crate::rules::{Move, Position, Refusal, Role, Square, SquareSet, Wing, attacks};

/// Why a text is not a legal move. `Display` gives one sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MoveError {
    /// It has no move's shape.
    NotAMove,
    /// It names a piece in another language.
    ForeignLetter(char),
    /// No piece of this kind could make it.
    NoSuchPiece(Role, Square),
    /// Pieces on both of these squares could make it.
    Ambiguous(Square, Square),
    /// It starts with P, which is a knight in Dutch, and a knight could reach this square.
    PawnOrKnight(Square),
    /// It starts with a small b, and both the b-pawn and a bishop could go to this square.
    PawnOrBishop(Square),
    /// The rules refuse it.
    Illegal(Refusal),
}

impl From<Refusal> for MoveError {
    fn from(refusal: Refusal) -> MoveError {
        MoveError::Illegal(refusal)
    }
}

/// Reads a move of the side to move, in SAN, in long form or as two squares.
///
/// ```
/// use demoboard::{notation::parse_move, rules::Position};
///
/// for text in ["Nf3", "g1f3", "g1 f3", "♘f3"] {
///     assert_eq!(parse_move(&Position::start(), text)?.to_string(), "g1f3");
/// }
/// # Ok::<(), demoboard::notation::MoveError>(())
/// ```
///
/// # Errors
/// Why the text is not exactly one legal move.
pub fn parse_move(position: &Position, text: &str) -> Result<Move, MoveError> {
    let mut buffer = [0; LONGEST];
    let bare = strip(text, &mut buffer)?;
    let us = position.turn();
    let castling = |wing: Wing| MovePattern::castling(Wing::king_home(us), wing.king_target(us));
    let pattern = match bare {
        [b'O' | b'o' | b'0', b'O' | b'o' | b'0'] => castling(Wing::King),
        [b'O' | b'o' | b'0', b'O' | b'o' | b'0', b'O' | b'o' | b'0'] => castling(Wing::Queen),
        [b'b', b'a'..=b'h', ..] => return pawn_or_bishop(position, bare, text),
        _ => MovePattern::read(bare)?,
    };
    let is_lettered_pawn = matches!(bare, [b'P' | b'p', ..]) && !text.contains(['♙', '♟']);
    if is_lettered_pawn && (position.pieces(us, Role::Knight) & pattern.origins & attacks::knight(pattern.to)).any() {
        return Err(MoveError::PawnOrKnight(pattern.to));
    }
    pattern.find_in(position)
}

/// `bxc4` is the pawn's as PGN has it. Otherwise a small b is whichever of the two can make the move.
fn pawn_or_bishop(position: &Position, bare: &[u8], text: &str) -> Result<Move, MoveError> {
    let bishop = || MovePattern::read(&[b"B", &bare[1..]].concat())?.find_in(position);
    let pawn = MovePattern::read(bare).ok().filter(|pawn| matches!(pawn.to.file(), 0 | 2));
    let Some(pawn) = pawn else { return bishop() };
    match pawn.find_in(position) {
        Ok(mv) if text.contains(['x', 'X', '×', ':']) || bishop().is_err() => Ok(mv),
        Ok(mv) => Err(MoveError::PawnOrBishop(mv.to)),
        Err(error) => bishop().map_err(|other| if let MoveError::Ambiguous(..) = other { other } else { error }),
    }
}

/// Whether a text that gave this move has its piece's letter small.
pub(super) fn has_small_letter(position: &Position, text: &str, mv: Move) -> bool {
    matches!(text.as_bytes(), [b'n' | b'r' | b'q' | b'k', ..] | [b'b', b'a'..=b'x', ..])
        && position.role_at(mv.from) != Some(Role::Pawn)
}

/// Whether a text that gave this pawn's capture would be a bishop's with a capital.
pub(super) fn could_be_a_bishop(position: &Position, text: &str, mv: Move) -> bool {
    let as_bishop = text.strip_prefix("bx").map(|rest| parse_move(position, &format!("Bx{rest}")));
    as_bishop.is_some_and(|other| other.is_ok_and(|other| other != mv))
}

/// Whether a text is written like a move, in any language and whatever the position.
pub(super) fn is_move_shaped(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit() || is_dash(c))
        && match parse_move(&Position::empty(), text) {
            Err(MoveError::NotAMove) => false,
            Err(MoveError::ForeignLetter(_)) => text.chars().count() <= 7 && text.contains(|c| matches!(c, 'a'..='h')),
            _ => true,
        }
}

/// This is more bytes than any move has, once its signs are gone.
const LONGEST: usize = 16;

/// Keeps the letters and digits that say which move it is.
fn strip<'a>(text: &str, buffer: &'a mut [u8; LONGEST]) -> Result<&'a [u8], MoveError> {
    let mut length = 0;
    for c in text.chars() {
        let letter = match c {
            'x' | 'X' | '×' | ':' if length > 0 => continue,
            '+' | '#' | '†' | '‡' | '!' | '?' | '=' | '/' | '(' | ')' | '.' | '\u{fe0e}' | '\u{fe0f}' => continue,
            _ if c.is_ascii_alphanumeric() => c as u8,
            '♔'..='♟' => b"KQRBNP"[(c as usize - '♔' as usize) % 6],
            _ if is_dash(c) || is_space(c) => continue,
            _ if length == 0 && c.is_alphabetic() => return Err(MoveError::ForeignLetter(c)),
            _ => return Err(MoveError::NotAMove),
        };
        *buffer.get_mut(length).ok_or(MoveError::NotAMove)? = letter;
        length += 1;
    }
    Ok(buffer[..length].strip_suffix(b"ep").unwrap_or(&buffer[..length]))
}

/// What the text says about a move.
struct MovePattern {
    /// The piece, or `None` where only the first square is given.
    role: Option<Role>,
    origins: SquareSet,
    to: Square,
    promotion: Option<Role>,
}

impl MovePattern {
    fn castling(king: Square, to: Square) -> MovePattern {
        MovePattern { role: Some(Role::King), origins: king.into(), to, promotion: None }
    }

    fn read(bare: &[u8]) -> Result<MovePattern, MoveError> {
        let role_of = |letter: u8| Role::from_letter(letter.into()).ok_or(MoveError::ForeignLetter(letter.into()));
        let (front, file, rank, promotion) = match *bare {
            [ref front @ .., file, rank @ b'1'..=b'8'] => (front, file, rank, None),
            [ref front @ .., file, rank @ b'1'..=b'8', letter @ b'A'..=b'z'] => (front, file, rank, Some(letter)),
            _ => return Err(MoveError::NotAMove),
        };
        let to = Square::from_ascii(file, rank).ok_or(MoveError::NotAMove)?;
        let (letter, origin) = match *front {
            [letter @ (b'A'..=b'Z' | b'i'..=b'z'), ref origin @ ..] => (Some(letter), origin),
            _ => (None, front),
        };
        let origins = match *origin {
            [] if letter.is_none() => SquareSet::file(to.file()),
            [] => SquareSet::ALL,
            // No pawn's move names its own file twice: "dd4" is a German queen's.
            [file @ b'a'..=b'h'] if letter.is_none() && file - b'a' == to.file() => {
                return Err(MoveError::ForeignLetter(file.into()));
            }
            [file @ b'a'..=b'h'] => SquareSet::file(file - b'a'),
            [rank @ b'1'..=b'8'] if letter.is_some() => SquareSet::rank(rank - b'1'),
            [file, rank] => Square::from_ascii(file, rank).ok_or(MoveError::NotAMove)?.into(),
            _ => return Err(MoveError::NotAMove),
        };
        let role = letter.map(role_of).transpose()?.or((origin.len() < 2).then_some(Role::Pawn));
        Ok(MovePattern { role, origins, to, promotion: promotion.map(role_of).transpose()? })
    }

    fn find_in(&self, position: &Position) -> Result<Move, MoveError> {
        let movers = self.role.map_or(self.origins, |role| self.origins & position.pieces(position.turn(), role));
        let mut able = SquareSet::EMPTY;
        let mut found = None;
        position.for_each_move(movers, self.to.into(), |_, mv| {
            // "Kg1" is a step, never castling.
            if mv.promotion == self.promotion && (self.origins.len() == 1 || position.castling_wing(mv).is_none()) {
                able |= mv.from;
                found = found.or(Some(mv));
            }
        });
        match found {
            None => Err(self.why_not(position, movers)),
            Some(mv) => (able - mv.from).first().map_or(Ok(mv), |other| Err(MoveError::Ambiguous(mv.from, other))),
        }
    }

    /// The reason of the piece that came nearest to making the move.
    fn why_not(&self, position: &Position, movers: SquareSet) -> MoveError {
        let refusal = |from| position.play(Move { from, to: self.to, promotion: self.promotion }).err();
        let is_far_off = |refusal: &Refusal| matches!(refusal, Refusal::NotItsMove { .. } | Refusal::SameSquare { .. });
        let refusals = movers.iter().filter_map(refusal).filter(|refusal| movers.len() == 1 || !is_far_off(refusal));
        let nearest =
            refusals.min_by_key(|refusal| matches!(refusal, Refusal::Blocked { .. } | Refusal::PawnDoubleStep { .. }));
        nearest.map_or(MoveError::NoSuchPiece(self.role.unwrap_or(Role::Pawn), self.to), MoveError::Illegal)
    }
}

#[cfg(test)]
mod tests {
    use rand::prelude::*;
    use shakmaty::{CastlingMode, Position as _, san::SanPlus, uci::UciMove};

    use super::*;
    use crate::notation::{long_form, san};
    use crate::testing::board;

    const BUSY: &str = "r3k3/1P6/8/3pP3/8/8/8/R3K1NR w Qq d6";

    fn read(fen: &str, text: &str) -> String {
        parse_move(&board(fen), text).map_or_else(|error| error.to_string(), |mv| mv.to_string())
    }

    #[test]
    fn a_move_may_be_written_in_many_ways() {
        for (wanted, texts) in [
            ("g1f3", &["Nf3", "nf3", "Ng1-f3", "g1 f3", "Ngf3!?", "♞f3", " g1–f3 "][..]),
            ("e1c1", &["O-O-O", "0-0-0", "0–0–0+", "e1c1"]),
            ("e5d6", &["exd6", "ed6", "exd6e.p.", "exd6 e.p.", "e5-d6X(e.p.)"]),
            ("b7a8n", &["bxa8=N", "bxa8N", "b7a8n", "b7-a8X(N)", "bxa8=♘"]),
        ] {
            for text in texts {
                assert_eq!(read(BUSY, text), wanted, "{text}");
            }
        }
    }

    #[test]
    fn a_wrong_move_gets_its_reason() {
        for (fen, text, reason) in [
            (BUSY, "Sf3", "must be English"),
            (BUSY, "Кf3", "must be English"),
            (BUSY, "b8", "say which, as in b8=Q"),
            (BUSY, "O-O", "cannot castle"),
            (BUSY, "Qd4", "no queen that can go to d4"),
            (BUSY, "Kc1", "no king that can go to c1"),
            (BUSY, "hello", "not a move"),
            (BUSY, "", "not a move"),
            ("8/8/8/8/8/8/8/R6R w", "Rd1", "a1 and h1 can both"),
            ("7r/8/8/8/7N/8/8/N6K w", "Nf5", "shields its king"),
        ] {
            assert!(read(fen, text).contains(reason), "{text}: {}", read(fen, text));
        }
    }

    #[test]
    fn the_long_form_follows_the_design() {
        let written = |text| long_form(&board(BUSY), parse_move(&board(BUSY), text).unwrap());
        assert_eq!(["e6", "exd6", "b8=Q", "O-O-O"].map(written), ["e5-e6", "e5-d6X(e.p.)", "b7-b8(Q)+", "O-O-O"]);
    }

    #[test]
    fn san_agrees_with_shakmaty_and_both_forms_read_back() {
        let mut rng = StdRng::seed_from_u64(2);
        for _ in 0..60 {
            let mut ours = Position::start();
            let mut theirs = shakmaty::Chess::default();
            while let Some(&mv) = ours.legal_moves().choose(&mut rng).filter(|_| theirs.halfmoves() < 50) {
                let their_move = mv.to_string().parse::<UciMove>().unwrap().to_move(&theirs).unwrap();
                assert_eq!(their_move.to_uci(CastlingMode::Standard).to_string(), mv.to_string());
                assert_eq!(san(&ours, mv), SanPlus::from_move_and_play_unchecked(&mut theirs, their_move).to_string());
                assert_eq!([san, long_form].map(|write| parse_move(&ours, &write(&ours, mv))), [Ok(mv); 2]);
                ours = ours.after(mv);
            }
        }
    }
}
