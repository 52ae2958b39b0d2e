//! A move, and the position that it leads to.

use std::fmt;

use super::{Color, Contest, Placed, Position, Refusal, Role, Square, SquareSet, Wing};

/// A move. Castling is the king's move of two squares. It is shown as "e2e4" or "e7e8q".
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move {
    /// Where the piece stands.
    pub from: Square,
    /// Where it goes.
    pub to: Square,
    /// What a pawn becomes on the far rank.
    pub promotion: Option<Role>,
}

impl Move {
    /// A move without promotion.
    #[inline]
    pub const fn new(from: Square, to: Square) -> Move {
        Move { from, to, promotion: None }
    }

    #[inline]
    pub(crate) fn promoting(self, role: Role) -> Move {
        Move { promotion: Some(role), ..self }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.from, self.to)?;
        self.promotion.map_or(Ok(()), |role| write!(f, "{}", role.letter().to_ascii_lowercase()))
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Position {
    /// The position after a move of the side whose turn it is.
    ///
    /// # Errors
    /// The reason why the move is illegal.
    pub fn play(&self, mv: Move) -> Result<Position, Refusal> {
        if let Some(refusal) = self.refusal(mv.from, mv.to) {
            return Err(refusal);
        }
        match (self.is_promotion(mv.from, mv.to), mv.promotion) {
            (false, None) => Ok(self.after(mv)),
            (true, Some(role)) if self.promotions().contains(&role) => Ok(self.after(mv)),
            (true, chosen) => Err(Refusal::MustPromote { square: mv.to, chosen }),
            (false, Some(_)) => Err(Refusal::CannotPromote { square: mv.to }),
        }
    }

    /// The move between two squares, making a queen if it promotes.
    pub(crate) fn queening(&self, from: Square, to: Square) -> Move {
        Move { from, to, promotion: self.is_promotion(from, to).then_some(Role::Queen) }
    }

    pub(crate) fn is_promotion(&self, from: Square, to: Square) -> bool {
        self.by_role(Role::Pawn).contains(from) && SquareSet::BACK_RANKS.contains(to)
    }

    /// What a pawn may become.
    #[inline]
    pub(crate) fn promotions(&self) -> &'static [Role] {
        if self.contest().is_some_and(Contest::is_race) { &[Role::Queen] } else { self.rules.promotions() }
    }

    /// The wing, if this legal move castles.
    pub(crate) fn castling_wing(&self, mv: Move) -> Option<Wing> {
        Wing::of_king_move(self.turn, mv.from, mv.to).filter(|_| self.by_role(Role::King).contains(mv.from))
    }

    #[inline]
    pub(crate) fn is_en_passant(&self, mv: Move) -> bool {
        self.passed_square == Some(mv.to) && self.by_role(Role::Pawn).contains(mv.from)
    }

    /// The piece that this legal move captures.
    #[inline]
    pub(crate) fn victim(&self, mv: Move) -> Option<Placed> {
        self.placed_at(if self.is_en_passant(mv) { Square::at(mv.to.file(), mv.from.rank()) } else { mv.to })
    }

    /// The position after a move that is known to be legal.
    #[inline]
    pub(crate) fn after(&self, mv: Move) -> Position {
        self.role_at(mv.from).map_or(*self, |role| self.after_moving(self.turn, role, mv).handed_over())
    }

    /// The position after the side to move does nothing: a null move.
    #[inline]
    pub(crate) fn after_pass(&self) -> Position {
        Position {
            turn: !self.turn,
            passed_square: None,
            quiet_plies: self.quiet_plies.saturating_add(1),
            move_number: self.move_number.saturating_add(self.turn as u32),
            ..*self
        }
    }

    /// [`Position::after`] for callers that know the mover, so that the compiler can drop the other cases.
    #[inline(always)]
    pub(super) fn after_moving(&self, us: Color, role: Role, mv: Move) -> Position {
        let mut next = self.after_pass();
        next.unmoved -= SquareSet::from(mv.from) | mv.to;
        if self.by_color[!us].contains(mv.to) {
            next.by_color[!us] -= mv.to;
            for squares in &mut next.by_role {
                *squares -= mv.to;
            }
            next.quiet_plies = 0;
        }
        next.toggle(role.of(us), mv.from);
        next.toggle(mv.promotion.unwrap_or(role).of(us), mv.to);
        if role == Role::Pawn {
            next.quiet_plies = 0;
            if self.passed_square == Some(mv.to) {
                next.toggle(Role::Pawn.of(!us), Square::at(mv.to.file(), us.rank(4)));
            } else if mv.from.index().abs_diff(mv.to.index()) == 16 {
                next.passed_square = Some(Square::at(mv.from.file(), us.rank(2)));
            }
        } else if role == Role::King
            && let Some(wing) = Wing::of_king_move(us, mv.from, mv.to)
        {
            next.toggle(Role::Rook.of(us), wing.rook_home(us));
            next.toggle(Role::Rook.of(us), wing.rook_target(us));
            next.unmoved -= wing.rook_home(us);
        }
        next
    }
}
