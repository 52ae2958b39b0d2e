//! Sets of squares, one bit each.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Sub, SubAssign};

use super::Square;

/// A set of squares. `|` is union, `&` intersection, `-` difference and `!` complement.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct SquareSet(pub(crate) u64);

impl SquareSet {
    pub(crate) const EMPTY: SquareSet = SquareSet(0);
    pub(crate) const ALL: SquareSet = SquareSet(!0);
    pub(crate) const DARK: SquareSet = SquareSet(0xaa55_aa55_aa55_aa55);
    /// The first and eighth ranks, where no pawn stands.
    pub(crate) const BACK_RANKS: SquareSet = SquareSet(0xff00_0000_0000_00ff);

    /// Whether the square is in the set.
    #[inline]
    pub fn contains(self, square: Square) -> bool {
        (self & square).any()
    }

    /// How many squares the set holds.
    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set holds no square.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The squares, from a1 along each rank to h8.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Square> {
        std::iter::from_fn(move || {
            let square = self.first()?;
            self.0 &= self.0 - 1;
            Some(square)
        })
    }

    #[inline]
    pub(crate) fn any(self) -> bool {
        self.0 != 0
    }

    #[inline]
    pub(crate) fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    #[inline]
    pub(crate) fn first(self) -> Option<Square> {
        self.any().then(|| Square::from_index(self.0.trailing_zeros() as usize))
    }

    #[inline]
    pub(crate) fn rank(rank: u8) -> SquareSet {
        SquareSet(0xff << (8 * rank))
    }

    #[inline]
    pub(crate) fn file(file: u8) -> SquareSet {
        SquareSet(0x0101_0101_0101_0101 << file)
    }

    /// Adds `step` to each square's index.
    #[inline]
    pub(crate) fn shifted(self, step: i8) -> SquareSet {
        SquareSet(if step >= 0 { self.0 << step } else { self.0 >> -step })
    }

    /// The squares as people list them: by file, then by rank.
    pub(crate) fn names(self) -> Vec<String> {
        let mut names: Vec<String> = self.iter().map(|square| square.to_string()).collect();
        names.sort();
        names
    }
}

impl Square {
    /// So many squares, from the middle of the board outwards.
    pub(crate) fn from_the_middle(count: usize) -> SquareSet {
        let from_middle = |line: u8| (2 * i32::from(line) - 7).pow(2);
        let mut squares: Vec<Square> = Square::all().collect();
        squares.sort_by_key(|square| (from_middle(square.file()) + 2 * from_middle(square.rank()), 7 - square.rank()));
        squares.into_iter().take(count).collect()
    }
}

impl From<Square> for SquareSet {
    #[inline]
    fn from(square: Square) -> SquareSet {
        SquareSet(1 << square.index())
    }
}

impl FromIterator<Square> for SquareSet {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> SquareSet {
        squares.into_iter().fold(SquareSet::EMPTY, |set, square| set | square)
    }
}

macro_rules! set_operator {
    ($Op:ident $op:ident, $OpAssign:ident $op_assign:ident, $bits:expr) => {
        impl<T: Into<SquareSet>> $Op<T> for SquareSet {
            type Output = SquareSet;

            #[inline]
            fn $op(self, other: T) -> SquareSet {
                SquareSet($bits(self.0, other.into().0))
            }
        }

        impl<T: Into<SquareSet>> $OpAssign<T> for SquareSet {
            #[inline]
            fn $op_assign(&mut self, other: T) {
                *self = $Op::$op(*self, other);
            }
        }
    };
}

set_operator!(BitAnd bitand, BitAndAssign bitand_assign, u64::bitand);
set_operator!(BitOr bitor, BitOrAssign bitor_assign, u64::bitor);
set_operator!(BitXor bitxor, BitXorAssign bitxor_assign, u64::bitxor);
set_operator!(Sub sub, SubAssign sub_assign, without);

#[inline]
fn without(bits: u64, unwanted: u64) -> u64 {
    bits & !unwanted
}

impl Not for SquareSet {
    type Output = SquareSet;

    #[inline]
    fn not(self) -> SquareSet {
        SquareSet(!self.0)
    }
}

impl fmt::Debug for SquareSet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
