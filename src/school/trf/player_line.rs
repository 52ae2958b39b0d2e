//! One player's line, which begins with 001. Its fields stand in fixed columns.

use std::ops::Range;

use super::MOST_TRF_ROUNDS;
use super::fault::TrfCause;
use crate::notation::{excerpt, one_line};
use crate::rules::Color;
use crate::school::pairing::{GameScore, Outing, Points};

// FixedColumns are counted from 0.
const NUMBER: Range<usize> = 3..8;
pub const NAME: Range<usize> = 14..47;
const RATING: Range<usize> = 47..52;
const POINTS: Range<usize> = 79..84;
const RANK: Range<usize> = 84..89;
const ROUND_WIDTH: usize = 10;
/// A name is at most so much longer in bytes than in letters.
const LARGEST_SHIFT: isize = 33;

pub struct PlayerLine {
    pub number: u32,
    pub name: String,
    pub points: Option<Points>,
    /// An opponent is given here by their starting number.
    pub outings: Vec<Outing>,
}

pub fn read_number(text: &str) -> Result<u32, TrfCause> {
    text.trim().parse().map_err(|_| TrfCause::NotANumber(excerpt(text.trim())))
}

pub fn read_points(text: &str) -> Result<Points, TrfCause> {
    let tenths = text.trim().replace(',', ".").parse::<f64>().ok().map(|points| points * 10.0);
    let is_sane = |tenths: &f64| (0.0..=10_000.0).contains(tenths) && (tenths - tenths.round()).abs() < 1e-6;
    let tenths = tenths.filter(is_sane).ok_or_else(|| TrfCause::NotANumber(excerpt(text.trim())))?;
    Ok(Points(tenths.round() as u32))
}

/// A line whose columns after the name may have moved.
struct FixedColumns {
    letters: Vec<char>,
    shift: isize,
}

impl FixedColumns {
    /// Some programs fill a name up to 33 bytes, and others to 33 letters. The points, with their one decimal, tell which.
    fn of(line: &str) -> FixedColumns {
        let longest = RANK.end + (MOST_TRF_ROUNDS + 2) * ROUND_WIDTH;
        let letters: Vec<char> = line.chars().take(longest + LARGEST_SHIFT as usize).collect();
        let mut columns = FixedColumns { letters, shift: 0 };
        if !line.is_ascii() {
            let mut shifts = (0..=LARGEST_SHIFT).flat_map(|shift| [-shift, shift]);
            columns.shift = shifts.find(|&shift| columns.has_points_at(shift)).unwrap_or(0);
        }
        columns
    }

    fn has_points_at(&self, shift: isize) -> bool {
        let last = POINTS.end.saturating_add_signed(shift) - 1;
        let is_digit = |column: usize| self.letters.get(column).is_some_and(char::is_ascii_digit);
        let is_last = self.letters.get(last + 1).is_none_or(|&next| next == ' ');
        is_digit(last - 2) && matches!(self.letters.get(last - 1), Some('.' | ',')) && is_digit(last) && is_last
    }

    fn text(&self, columns: Range<usize>) -> String {
        let moved = |column: usize| if column >= NAME.end { column.saturating_add_signed(self.shift) } else { column };
        self.letters.iter().take(moved(columns.end)).skip(moved(columns.start)).collect()
    }

    /// A number that may be left out.
    fn optional<T>(&self, columns: Range<usize>, read: fn(&str) -> Result<T, TrfCause>) -> Result<Option<T>, TrfCause> {
        let text = self.text(columns);
        if text.trim().is_empty() { Ok(None) } else { read(&text).map(Some) }
    }
}

/// Whether a line has a player's points where they belong, whatever it begins with.
pub fn looks_like_a_player(line: &str) -> bool {
    let columns = FixedColumns::of(line);
    columns.has_points_at(columns.shift) && read_number(&columns.text(NUMBER)).is_ok()
}

impl PlayerLine {
    pub fn read(line: &str) -> Result<PlayerLine, TrfCause> {
        let columns = FixedColumns::of(line);
        if line.contains('\t') || !columns.text(NUMBER.end..NUMBER.end + 1).trim().is_empty() {
            return Err(TrfCause::Columns);
        }
        let number = read_number(&columns.text(NUMBER))?;
        let name = one_line(&columns.text(NAME));
        if number == 0 {
            return Err(TrfCause::NotANumber("0".into()));
        }
        columns.optional(RATING, read_number)?;
        columns.optional(RANK, read_number)?;
        let points = columns.optional(POINTS, read_points)?;
        if points.is_none() && columns.text(NAME.end..POINTS.start).contains(" w ") {
            return Err(TrfCause::Columns);
        }

        let mut outings = Vec::new();
        loop {
            let start = RANK.end + outings.len() * ROUND_WIDTH;
            let text = columns.text(start..start + ROUND_WIDTH);
            if text.is_empty() {
                return Ok(PlayerLine { number, name, points, outings });
            }
            if outings.len() == MOST_TRF_ROUNDS {
                return Err(TrfCause::TooManyRounds);
            }
            let fault = || TrfCause::NotAResult { round: outings.len() + 1, text: excerpt(text.trim()) };
            outings.push(read_outing(&text).ok_or_else(fault)?);
        }
    }
}

/// Reads ten columns such as "    12 w 1".
fn read_outing(text: &str) -> Option<Outing> {
    let letters: Vec<char> = format!("{text:ROUND_WIDTH$}").to_ascii_uppercase().chars().collect();
    let [' ', ' ', ref digits @ .., ' ', color, ' ', result] = letters[..] else { return None };
    let opponent = match String::from_iter(digits).trim() {
        "" => 0,
        digits => digits.parse().ok()?,
    };
    let color = match color {
        'W' => Some(Color::White),
        'B' => Some(Color::Black),
        '-' | ' ' => None,
        _ => return None,
    };
    let game = |score| Some(Outing::Game { opponent, color: color?, score });
    match (opponent, result) {
        // Before the format had letters for byes, they were written as games against nobody.
        (0, 'U' | '+' | '1') => Some(Outing::Bye),
        (0, 'F') => Some(Outing::Away(GameScore::Win)),
        (0, 'H' | '=' | '½') => Some(Outing::Away(GameScore::Draw)),
        (0, 'Z' | '-' | '0' | ' ') => Some(Outing::Away(GameScore::Loss)),
        (0, _) => None,
        (_, '1' | 'W') => game(Some(GameScore::Win)),
        (_, '=' | 'D' | '½') => game(Some(GameScore::Draw)),
        (_, '0' | 'L') => game(Some(GameScore::Loss)),
        // lichess writes Z for a game that is going on.
        (_, ' ' | '*' | 'Z') => game(None),
        (_, '+') => Some(Outing::Forfeit { opponent, color, score: GameScore::Win }),
        (_, '-') => Some(Outing::Forfeit { opponent, color, score: GameScore::Loss }),
        (_, _) => None,
    }
}
