//! Legal move generation. Moves come as sets of squares, which are the red Xs.

use super::{Color, Goal, Move, Position, Role, Square, SquareSet, Wing, attacks};

/// Receives the legal moves of a position.
pub(super) trait Sink {
    /// One piece's destinations.
    fn piece(&mut self, role: Role, from: Square, targets: SquareSet);

    /// The destinations of several pawns, each `step` square indices beyond its pawn.
    #[inline(always)]
    fn pawns(&mut self, targets: SquareSet, step: i8) {
        for to in targets.iter() {
            self.piece(Role::Pawn, Square::from_index(to.index().wrapping_add_signed((-step).into())), to.into());
        }
    }
}

impl<F: FnMut(Role, Square, SquareSet)> Sink for F {
    #[inline(always)]
    fn piece(&mut self, role: Role, from: Square, targets: SquareSet) {
        self(role, from, targets);
    }
}

/// What the safety of the king asks of the other pieces.
struct Duties {
    /// Every square, or only those that answer the check.
    answers: SquareSet,
    pinned: SquareSet,
}

impl Position {
    /// Every legal move of the side to move. There is no cap on their number.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::with_capacity(48);
        self.for_each_move(SquareSet::ALL, SquareSet::ALL, |_, mv| moves.push(mv));
        moves
    }

    /// Where the piece on a square may go, as if it were that piece's turn.
    pub fn destinations(&self, from: Square) -> SquareSet {
        let position = self.with_turn_of(from);
        let mut all = SquareSet::EMPTY;
        position.generate(position.turn, from.into(), &mut |_, _, targets| all |= targets);
        all
    }

    /// Visits the legal moves that start in `movers` and end in `ends`.
    #[inline]
    pub(crate) fn for_each_move(&self, movers: SquareSet, ends: SquareSet, mut visit: impl FnMut(Role, Move)) {
        self.generate(self.turn, movers, &mut |role, from, targets: SquareSet| {
            self.spell_out(role, from, targets & ends, |mv| visit(role, mv));
        });
    }

    pub(crate) fn has_legal_move(&self) -> bool {
        let mut all = SquareSet::EMPTY;
        self.generate(self.turn, SquareSet::ALL, &mut |_, _, targets| all |= targets);
        all.any()
    }

    /// The en passant square, only where the capture is legal.
    pub(crate) fn en_passant_square(&self) -> Option<Square> {
        self.passed_square.filter(|&square| self.en_passant_capturers(self.turn, square).any())
    }

    #[inline(always)]
    pub(super) fn spell_out(&self, role: Role, from: Square, targets: SquareSet, mut visit: impl FnMut(Move)) {
        for to in targets.iter() {
            let mv = Move::new(from, to);
            if role == Role::Pawn && SquareSet::BACK_RANKS.contains(to) {
                for &role in self.promotions() {
                    visit(mv.promoting(role));
                }
            } else {
                visit(mv);
            }
        }
    }

    /// `us` is the side to move. It is handed in so that a caller's constant reaches every branch.
    #[inline(always)]
    pub(super) fn generate(&self, us: Color, movers: SquareSet, sink: &mut impl Sink) {
        let movers = movers & self.side(us);
        let Some(king) = self.guarded_king(us) else {
            self.generate_without_check(us, movers, sink);
            return;
        };
        let open = !self.side(us) - self.by_role(Role::King);
        let Duties { answers, pinned } = self.duties(us, king);
        self.generate_for(us, movers - pinned, open & answers, sink);
        for from in (movers & pinned).iter() {
            self.generate_for_pinned(us, from, open & answers & attacks::line(king, from), sink);
        }
        self.generate_en_passant(us, movers, sink);
        if movers.contains(king) {
            let mut targets = self.safe_steps(us, king, open);
            if answers == SquareSet::ALL {
                targets |= self.castling_targets(us, targets);
            }
            sink.piece(Role::King, king, targets);
        }
    }

    /// Generates the moves under beginner rules, and those of a side without a king.
    #[cold]
    fn generate_without_check(&self, us: Color, movers: SquareSet, sink: &mut impl Sink) {
        let open = match self.rules.goal() {
            Goal::Checkmate => !self.side(us) - self.by_role(Role::King),
            Goal::TakeTheKing => !self.side(us),
        };
        self.generate_for(us, movers, open & self.open_to(movers), sink);
        self.generate_en_passant(us, movers, sink);
        for king in (movers & self.by_role(Role::King)).iter() {
            sink.piece(Role::King, king, attacks::king(king) & open);
        }
    }

    #[inline(never)]
    fn generate_for_pinned(&self, us: Color, from: Square, allowed: SquareSet, sink: &mut impl Sink) {
        self.generate_for(us, from.into(), allowed, sink);
    }

    /// The ordinary moves of every mover but the king.
    #[inline(always)]
    fn generate_for(&self, us: Color, movers: SquareSet, allowed: SquareSet, sink: &mut impl Sink) {
        let occupied = self.occupied();
        let pawns = movers & self.by_role(Role::Pawn);
        let forward: i8 = us.pick(8, -8);
        let stepped = pawns.shifted(forward) - occupied;
        let stepped_twice = (stepped & SquareSet::rank(us.rank(2))).shifted(forward) - occupied;
        let prey = self.side(!us) & allowed;
        sink.pawns(stepped & allowed, forward);
        sink.pawns(stepped_twice & allowed, 2 * forward);
        sink.pawns((pawns - SquareSet::file(0)).shifted(forward - 1) & prey, forward - 1);
        sink.pawns((pawns - SquareSet::file(7)).shifted(forward + 1) & prey, forward + 1);

        for from in (movers & self.by_role(Role::Knight)).iter() {
            sink.piece(Role::Knight, from, attacks::knight(from) & allowed);
        }
        for from in (movers & self.by_role(Role::Bishop)).iter() {
            sink.piece(Role::Bishop, from, attacks::bishop(from, occupied) & allowed);
        }
        for from in (movers & self.by_role(Role::Rook)).iter() {
            sink.piece(Role::Rook, from, attacks::rook(from, occupied) & allowed);
        }
        for from in (movers & self.by_role(Role::Queen)).iter() {
            sink.piece(Role::Queen, from, (attacks::bishop(from, occupied) | attacks::rook(from, occupied)) & allowed);
        }
    }

    #[inline(always)]
    fn generate_en_passant(&self, us: Color, movers: SquareSet, sink: &mut impl Sink) {
        if let Some(to) = self.passed_square
            && (attacks::pawn(!us, to) & movers & self.by_role(Role::Pawn)).any()
        {
            for from in (self.en_passant_capturers(us, to) & movers).iter() {
                sink.piece(Role::Pawn, from, to.into());
            }
        }
    }

    /// Two pawns leave one rank at once, which no pin describes, so each capture is tried out.
    fn en_passant_capturers(&self, us: Color, to: Square) -> SquareSet {
        let beside = attacks::pawn(!us, to) & self.pieces(us, Role::Pawn);
        let is_safe = |&from: &Square| self.after_moving(us, Role::Pawn, Move::new(from, to)).checkers(us).is_empty();
        beside.iter().filter(|_| self.rules.has_special_moves()).filter(is_safe).collect()
    }

    #[inline(always)]
    fn duties(&self, us: Color, king: Square) -> Duties {
        let mut checkers = self.leapers_attacking(king, !us);
        let mut pinned = SquareSet::EMPTY;
        for slider in self.sliders_facing(king, !us).iter() {
            let shields = attacks::between(king, slider) & self.occupied();
            if shields.is_empty() {
                checkers |= slider;
            } else if !shields.has_several() {
                pinned |= shields;
            }
        }
        let answers = match checkers.first() {
            None => SquareSet::ALL,
            Some(_) if checkers.has_several() => SquareSet::EMPTY,
            Some(checker) => attacks::between(king, checker) | checker,
        };
        Duties { answers, pinned }
    }

    #[inline(always)]
    fn leapers_attacking(&self, square: Square, color: Color) -> SquareSet {
        self.side(color)
            & (attacks::pawn(!color, square) & self.by_role(Role::Pawn)
                | attacks::knight(square) & self.by_role(Role::Knight)
                | attacks::king(square) & self.by_role(Role::King))
    }

    /// The sliding pieces that would attack a square if nothing stood between.
    #[inline(always)]
    fn sliders_facing(&self, square: Square, color: Color) -> SquareSet {
        let queens = self.by_role(Role::Queen);
        self.side(color)
            & (attacks::diagonals(square) & (self.by_role(Role::Bishop) | queens)
                | attacks::straights(square) & (self.by_role(Role::Rook) | queens))
    }

    #[inline(always)]
    fn is_safe(&self, us: Color, square: Square, occupied: SquareSet) -> bool {
        self.leapers_attacking(square, !us).is_empty()
            && self.sliders_facing(square, !us).iter().all(|slider| (attacks::between(square, slider) & occupied).any())
    }

    #[inline(always)]
    fn safe_steps(&self, us: Color, king: Square, open: SquareSet) -> SquareSet {
        // The king casts no shadow: it cannot hide behind itself.
        let occupied = self.occupied() - king;
        (attacks::king(king) & open).iter().filter(|&to| self.is_safe(us, to, occupied)).collect()
    }

    #[inline(always)]
    fn castling_targets(&self, us: Color, safe_steps: SquareSet) -> SquareSet {
        let mut targets = SquareSet::EMPTY;
        for wing in Wing::ALL {
            if safe_steps.contains(wing.rook_target(us))
                && (attacks::between(Wing::king_home(us), wing.rook_home(us)) & self.occupied()).is_empty()
                && self.has_castling_right(us, wing)
                && self.is_safe(us, wing.king_target(us), self.occupied())
            {
                targets |= wing.king_target(us);
            }
        }
        targets
    }
}
