//! Where castling pieces stand and go, and who may still castle.

use super::{Color, Position, Role, Square, SquareSet};

/// The half of the board that a king castles towards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wing {
    King,
    Queen,
}

impl Wing {
    pub const ALL: [Wing; 2] = [Wing::King, Wing::Queen];

    #[inline]
    fn square(self, color: Color, on_kings_wing: u8, on_queens_wing: u8) -> Square {
        Square::at(if self == Wing::King { on_kings_wing } else { on_queens_wing }, color.rank(0))
    }

    #[inline]
    pub fn king_home(color: Color) -> Square {
        color.pick(Square::E1, Square::E8)
    }

    #[inline]
    pub fn king_target(self, color: Color) -> Square {
        self.square(color, 6, 2)
    }

    #[inline]
    pub fn rook_home(self, color: Color) -> Square {
        self.square(color, 7, 0)
    }

    /// Where the rook lands, which is also the square that the king passes over.
    #[inline]
    pub fn rook_target(self, color: Color) -> Square {
        self.square(color, 5, 3)
    }

    /// The wing, if a king going between these squares would be castling.
    #[inline]
    pub fn of_king_move(color: Color, from: Square, to: Square) -> Option<Wing> {
        Wing::ALL.into_iter().find(|wing| from == Wing::king_home(color) && to == wing.king_target(color))
    }

    #[inline]
    pub(super) fn bit(self, color: Color) -> u8 {
        1 << (2 * color as u8 + self as u8)
    }
}

impl Position {
    /// Whether the king and that rook are at home and have never moved.
    #[inline]
    pub(crate) fn has_castling_right(&self, color: Color, wing: Wing) -> bool {
        let fresh = self.unmoved & self.by_color[color];
        (fresh & self.by_role(Role::King)).contains(Wing::king_home(color))
            && (fresh & self.by_role(Role::Rook)).contains(wing.rook_home(color))
            && self.denied_castling & wing.bit(color) == 0
            && self.rules.has_special_moves()
    }

    /// Takes a right away without saying which piece has moved, as a FEN does.
    pub(crate) fn without_castling_right(mut self, color: Color, wing: Wing) -> Position {
        if self.has_castling_right(color, wing) {
            self.denied_castling |= wing.bit(color);
        }
        self
    }

    /// The home squares of the rooks that may still castle.
    pub(crate) fn castling_rooks(&self) -> SquareSet {
        let rights = Color::ALL.into_iter().flat_map(|color| Wing::ALL.map(|wing| (color, wing)));
        rights
            .filter(|&(color, wing)| self.has_castling_right(color, wing))
            .map(|(color, wing)| wing.rook_home(color))
            .collect()
    }

    /// A piece newly placed on `square` has no past.
    pub(super) fn forget_moves_from(&mut self, square: Square) {
        self.unmoved |= square;
        for color in Color::ALL {
            for wing in Wing::ALL {
                if square == Wing::king_home(color) || square == wing.rook_home(color) {
                    self.denied_castling &= !wing.bit(color);
                }
            }
        }
    }
}
