//! The 64 squares.

use std::fmt;
use std::str::FromStr;

/// A square of the board. It is shown and parsed as "e4".
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Square(cozy_chess::Square);

macro_rules! name_squares {
    ($($name:ident)*) => {
        $(#[doc = concat!("The square ", stringify!($name), ".")]
        pub const $name: Square = Square(cozy_chess::Square::$name);)*
    };
}

impl Square {
    name_squares! {
        A1 B1 C1 D1 E1 F1 G1 H1
        A2 B2 C2 D2 E2 F2 G2 H2
        A3 B3 C3 D3 E3 F3 G3 H3
        A4 B4 C4 D4 E4 F4 G4 H4
        A5 B5 C5 D5 E5 F5 G5 H5
        A6 B6 C6 D6 E6 F6 G6 H6
        A7 B7 C7 D7 E7 F7 G7 H7
        A8 B8 C8 D8 E8 F8 G8 H8
    }

    /// The square on a file and a rank, both counted from 0, if that is on the board.
    pub fn new(file: u8, rank: u8) -> Option<Square> {
        (file < 8 && rank < 8).then(|| Square::at(file, rank))
    }

    /// The file, from 0 for a to 7 for h.
    #[inline]
    pub fn file(self) -> u8 {
        self.0 as u8 % 8
    }

    /// The rank, from 0 for the first to 7 for the eighth.
    #[inline]
    pub fn rank(self) -> u8 {
        self.0 as u8 / 8
    }

    /// Like [`Square::new`], for coordinates known to be on the board.
    #[inline]
    pub(crate) fn at(file: u8, rank: u8) -> Square {
        Square::from_index(usize::from(rank) * 8 + usize::from(file))
    }

    #[inline]
    pub(crate) fn from_index(index: usize) -> Square {
        Square(cozy_chess::Square::index(index % 64))
    }

    #[inline]
    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub(super) fn table_key(self) -> cozy_chess::Square {
        self.0
    }

    pub(crate) fn all() -> impl Iterator<Item = Square> {
        (0..64).map(Square::from_index)
    }

    /// Reads a file letter and a rank digit.
    pub(crate) fn from_ascii(file: u8, rank: u8) -> Option<Square> {
        Square::new(file.wrapping_sub(b'a'), rank.wrapping_sub(b'1'))
    }

    pub(crate) fn offset(self, files: i8, ranks: i8) -> Option<Square> {
        Square::new(self.file().checked_add_signed(files)?, self.rank().checked_add_signed(ranks)?)
    }

    pub(crate) fn file_letter(self) -> char {
        char::from(b'a' + self.file())
    }

    pub(crate) fn rank_digit(self) -> char {
        char::from(b'1' + self.rank())
    }

    pub(crate) fn is_dark(self) -> bool {
        (self.file() + self.rank()).is_multiple_of(2)
    }

    /// How many king steps apart two squares are.
    pub(crate) fn distance(self, other: Square) -> u8 {
        self.file().abs_diff(other.file()).max(self.rank().abs_diff(other.rank()))
    }
}

/// The text is not a square's name.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NotASquare;

impl FromStr for Square {
    type Err = NotASquare;

    fn from_str(text: &str) -> Result<Square, NotASquare> {
        match *text.as_bytes() {
            [file, rank] => Square::from_ascii(file.to_ascii_lowercase(), rank).ok_or(NotASquare),
            _ => Err(NotASquare),
        }
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.file_letter(), self.rank_digit())
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
