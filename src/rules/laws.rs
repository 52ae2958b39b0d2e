//! The ways of playing. Code elsewhere asks a way what it allows, and never which way it is.

use super::Role;

/// Which rules a position is played by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// The laws of chess.
    #[default]
    Fide,
    /// Take the king to win. There is no check, castling or en passant, and pawns become queens.
    Beginner,
}

/// How a game is won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// A king must be kept out of check, and is never taken.
    Checkmate,
    /// A king is a piece like any other until it is taken.
    TakeTheKing,
}

impl Rules {
    pub(crate) const ALL: [Rules; 2] = [Rules::Fide, Rules::Beginner];

    #[inline]
    pub(crate) fn goal(self) -> Goal {
        match self {
            Rules::Fide => Goal::Checkmate,
            Rules::Beginner => Goal::TakeTheKing,
        }
    }

    /// Whether there is castling and en passant.
    #[inline]
    pub(super) fn has_special_moves(self) -> bool {
        match self {
            Rules::Fide => true,
            Rules::Beginner => false,
        }
    }

    #[inline]
    pub(super) fn promotions(self) -> &'static [Role] {
        match self {
            Rules::Fide => &Role::PROMOTIONS,
            Rules::Beginner => &[Role::Queen],
        }
    }

    /// The settings, the saved game and the protocol name the rules by a `beginner-rules` flag.
    pub(crate) fn from_stored_flag(flag: bool) -> Rules {
        if flag { Rules::Beginner } else { Rules::Fide }
    }

    pub(crate) fn stored_flag(self) -> bool {
        match self {
            Rules::Fide => false,
            Rules::Beginner => true,
        }
    }
}
