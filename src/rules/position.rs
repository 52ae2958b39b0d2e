//! A position: what stands where, and how to set one up.

use super::mini_game::Playing;
use super::{ByColor, Color, Goal, Piece, Placed, Role, Rules, Square, SquareSet, attacks};

/// A pawn cannot stand on the first or the eighth rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PawnOnEdge {
    /// Where the pawn was to stand.
    pub square: Square,
}

/// Any teaching board, with at most one king of each colour. It is a value: each change gives a new one.
///
/// Two positions are equal when the repetition rule calls them the same, so the move counters do not count.
#[derive(Clone, Copy, Debug)]
pub struct Position {
    pub(super) by_role: [SquareSet; 6],
    pub(super) by_color: ByColor<SquareSet>,
    /// Squares that no move has left or reached since a piece was put there.
    pub(super) unmoved: SquareSet,
    pub(super) denied_castling: u8,
    pub(super) turn: Color,
    /// The square that a pawn has just stepped over, whether or not it can be taken there.
    pub(super) passed_square: Option<Square>,
    pub(super) rules: Rules,
    /// The mini-game that is being played. Setting up ends it, since the board may then not suit it.
    pub(super) playing: Option<Playing>,
    pub(super) quiet_plies: u32,
    pub(super) move_number: u32,
}

impl Position {
    /// A blank board with White to move.
    pub const fn empty() -> Position {
        Position {
            by_role: [SquareSet::EMPTY; 6],
            by_color: ByColor::new(SquareSet::EMPTY, SquareSet::EMPTY),
            unmoved: SquareSet::EMPTY,
            denied_castling: 0,
            turn: Color::White,
            passed_square: None,
            rules: Rules::Fide,
            playing: None,
            quiet_plies: 0,
            move_number: 1,
        }
    }

    /// The position that every game starts from.
    pub fn start() -> Position {
        use Role::{Bishop, King, Knight, Pawn, Queen, Rook};
        let mut position = Position { unmoved: SquareSet::ALL, ..Position::empty() };
        for (file, role) in (0..).zip([Rook, Knight, Bishop, Queen, King, Bishop, Knight, Rook]) {
            for color in Color::ALL {
                position.toggle(role.of(color), Square::at(file, color.rank(0)));
                position.toggle(Pawn.of(color), Square::at(file, color.rank(1)));
            }
        }
        position
    }

    /// Puts a piece on a square, replacing what stood there. A second king of one colour moves the first.
    /// A king and a rook placed at home may castle.
    ///
    /// # Errors
    /// A pawn is refused on the first and eighth ranks.
    pub fn with_piece(self, square: Square, piece: Piece) -> Result<Position, PawnOnEdge> {
        if piece.role == Role::Pawn && SquareSet::BACK_RANKS.contains(square) {
            return Err(PawnOnEdge { square });
        }
        let mut position = self.without_piece(square);
        if let (Role::King, Some(king)) = (piece.role, position.king(piece.color)) {
            position = position.without_piece(king);
        }
        position.toggle(piece, square);
        position.forget_moves_from(square);
        Ok(position)
    }

    /// Empties a square.
    #[must_use]
    pub fn without_piece(mut self, square: Square) -> Position {
        if let Some(piece) = self.piece_at(square) {
            self.toggle(piece, square);
        }
        Position { passed_square: None, playing: None, ..self }
    }

    /// Gives the move to a side. Changing sides ends any chance of en passant.
    #[must_use]
    pub fn with_turn(self, turn: Color) -> Position {
        if turn == self.turn { self } else { Position { turn, passed_square: None, ..self } }
    }

    /// The same board under other rules.
    #[must_use]
    pub fn with_rules(self, rules: Rules) -> Position {
        Position { rules, playing: None, ..self }
    }

    /// The piece on a square.
    #[inline]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let color = if self.by_color[Color::White].contains(square) { Color::White } else { Color::Black };
        Some(self.role_at(square)?.of(color))
    }

    /// The side to move.
    #[inline]
    pub fn turn(&self) -> Color {
        self.turn
    }

    /// The rules in force.
    #[inline]
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Whether the side to move is in check. Beginner rules have no check.
    #[inline]
    pub fn is_check(&self) -> bool {
        self.checkers(self.turn).any()
    }

    /// Gives the move to the owner of the piece on `square`, as a teaching board does.
    pub(crate) fn with_turn_of(self, square: Square) -> Position {
        self.piece_at(square).map_or(self, |piece| self.with_turn(piece.color))
    }

    pub(crate) fn with_counters(self, quiet_plies: u32, move_number: u32) -> Position {
        Position { quiet_plies, move_number: move_number.max(1), ..self }
    }

    /// Notes a pawn's double step over `square`, if the board agrees that one has just been made.
    pub(crate) fn with_passed_square(self, square: Square) -> Position {
        let mover = !self.turn;
        let on_rank = |steps| Square::at(square.file(), mover.rank(steps));
        let is_possible = square == on_rank(2)
            && self.pieces(mover, Role::Pawn).contains(on_rank(3))
            && !self.occupied().contains(square)
            && !self.occupied().contains(on_rank(1));
        Position { passed_square: is_possible.then_some(square), ..self }
    }

    /// Plies since the last capture or pawn move.
    #[inline]
    pub(crate) fn quiet_plies(&self) -> u32 {
        self.quiet_plies
    }

    pub(crate) fn move_number(&self) -> u32 {
        self.move_number
    }

    #[inline]
    pub(crate) fn role_at(&self, square: Square) -> Option<Role> {
        Role::ALL.into_iter().find(|&role| self.by_role(role).contains(square))
    }

    pub(crate) fn placed_at(&self, square: Square) -> Option<Placed> {
        Some(self.piece_at(square)?.on(square))
    }

    pub(crate) fn placed(&self) -> impl Iterator<Item = Placed> {
        self.occupied().iter().filter_map(|square| self.placed_at(square))
    }

    #[inline]
    pub(crate) fn occupied(&self) -> SquareSet {
        self.by_color[Color::White] | self.by_color[Color::Black]
    }

    #[inline]
    pub(crate) fn side(&self, color: Color) -> SquareSet {
        self.by_color[color]
    }

    #[inline]
    pub(crate) fn by_role(&self, role: Role) -> SquareSet {
        self.by_role[role as usize]
    }

    #[inline]
    pub(crate) fn pieces(&self, color: Color, role: Role) -> SquareSet {
        self.by_color[color] & self.by_role(role)
    }

    #[inline]
    pub(crate) fn king(&self, color: Color) -> Option<Square> {
        self.pieces(color, Role::King).first()
    }

    /// The pieces of `color` that attack a square, if `occupied` were the squares in the way.
    #[inline]
    pub(crate) fn attackers(&self, square: Square, color: Color, occupied: SquareSet) -> SquareSet {
        let queens = self.by_role(Role::Queen);
        self.by_color[color]
            & (attacks::pawn(!color, square) & self.by_role(Role::Pawn)
                | attacks::knight(square) & self.by_role(Role::Knight)
                | attacks::king(square) & self.by_role(Role::King)
                | attacks::bishop(square, occupied) & (self.by_role(Role::Bishop) | queens)
                | attacks::rook(square, occupied) & (self.by_role(Role::Rook) | queens))
    }

    /// The king that `color` must keep out of check, if it has one and the rules know check.
    #[inline]
    pub(super) fn guarded_king(&self, color: Color) -> Option<Square> {
        self.king(color).filter(|_| self.rules.goal() == Goal::Checkmate)
    }

    /// The pieces that give check to the king of `color`.
    #[inline]
    pub(crate) fn checkers(&self, color: Color) -> SquareSet {
        self.guarded_king(color).map_or(SquareSet::EMPTY, |king| self.attackers(king, !color, self.occupied()))
    }

    #[inline]
    pub(super) fn toggle(&mut self, piece: Piece, square: Square) {
        self.by_role[piece.role as usize] ^= square;
        self.by_color[piece.color] ^= square;
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Position) -> bool {
        self.by_color == other.by_color
            && self.by_role == other.by_role
            && self.turn == other.turn
            && self.rules == other.rules
            && self.playing == other.playing
            && self.castling_rooks() == other.castling_rooks()
            && self.en_passant_square() == other.en_passant_square()
    }
}

impl Eq for Position {}

impl std::hash::Hash for Position {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.by_role.hash(state);
        self.side(self.turn).hash(state);
    }
}
