//! Pawn walls that can never be opened (FIDE 5.2.2), on a board of kings, bishops and pawns.
//!
//! Suppose that no pawn ever captures or is captured. Each man then has a range: every square that it might reach,
//! and perhaps some more. If those ranges let no pawn capture or be captured, the supposition holds for ever.
//! Ranges that are too wide can make a dead position look live, but never a live one dead.

use super::{ByColor, Color, Goal, Position, Role, Square, SquareSet, attacks};

/// A locked wall, with where each side's men may still go.
pub(super) struct PawnWall(ByColor<Ranges>);

/// Where one side's men may ever stand.
#[derive(Default)]
struct Ranges {
    /// The pawns that can never move again.
    fixed_pawns: SquareSet,
    /// A range for each pawn that has steps left before it is stuck.
    loose_pawns: Vec<SquareSet>,
    /// A range for each bishop.
    bishops: Vec<SquareSet>,
    king: SquareSet,
}

impl PawnWall {
    /// The wall, if it is proved that no pawn can ever capture, be captured or promote.
    pub(super) fn of(position: &Position) -> Option<PawnWall> {
        let others = position.by_role(Role::Knight) | position.by_role(Role::Rook) | position.by_role(Role::Queen);
        if others.any()
            || position.by_role(Role::Pawn).is_empty()
            || position.rules().goal() != Goal::Checkmate
            || position.en_passant_square().is_some()
            || position.checkers(!position.turn()).any()
        {
            return None;
        }
        let mut sides = ByColor::new(pawn_ranges(position, Color::White)?, pawn_ranges(position, Color::Black)?);
        for us in Color::ALL {
            let open = !sides[us].fixed_pawns;
            let guarded = pawn_attacks(!us, sides[!us].fixed_pawns);
            sides[us].king = flood(position.king(us)?, open - guarded, attacks::king);
            let bishops = position.pieces(us, Role::Bishop).iter();
            sides[us].bishops = bishops.map(|bishop| flood(bishop, open, diagonal_steps)).collect();
        }
        let wall = PawnWall(sides);
        (!wall.could_be_opened_by(Color::White) && !wall.could_be_opened_by(Color::Black)).then_some(wall)
    }

    fn could_be_opened_by(&self, us: Color) -> bool {
        let ours = &self.0[us];
        let theirs = &self.0[!us];
        let a_pawn_could_take = pawn_attacks(us, ours.pawns()) & (theirs.pawns() | union(&theirs.bishops));
        let a_piece_could_take = (ours.king | union(&ours.bishops)) & theirs.pawns();
        a_pawn_could_take.any() || a_piece_could_take.any()
    }

    /// Whether a later move might give mate although the wall stands, as a bishop that is behind it can.
    pub(super) fn might_allow_mate_by(&self, us: Color) -> bool {
        let ours = &self.0[us];
        let theirs = &self.0[!us];
        let checks = union(&ours.bishops) | pawn_attacks(us, union(&ours.loose_pawns));
        let flights = theirs.king - checks - pawn_attacks(us, ours.fixed_pawns);
        (checks & theirs.king).iter().any(|king| {
            let posts = ours.king - attacks::king(king) - king;
            theirs.could_fill((attacks::king(king) & flights) - reach(posts, attacks::king))
        })
    }
}

impl Ranges {
    fn pawns(&self) -> SquareSet {
        self.fixed_pawns | union(&self.loose_pawns)
    }

    /// Whether this side's own men might stand on all these squares at once.
    fn could_fill(&self, squares: SquareSet) -> bool {
        let men = self.bishops.iter().chain(&self.loose_pawns);
        let near: Vec<SquareSet> = men.copied().filter(|&range| (range & squares).any()).collect();
        near.len() >= squares.len() && (squares - union(&near)).is_empty()
    }
}

/// The ranges of a side's pawns, or `None` if one of them has no enemy pawn in its way.
fn pawn_ranges(position: &Position, us: Color) -> Option<Ranges> {
    let mut ranges = Ranges::default();
    for pawn in position.pieces(us, Role::Pawn).iter() {
        let mut ahead = (us.rank(pawn.rank()) + 1..8).map(|steps| Square::at(pawn.file(), us.rank(steps)));
        let blocker = ahead.find(|&square| position.pieces(!us, Role::Pawn).contains(square))?;
        let way = attacks::between(pawn, blocker);
        let steps_left = (way - position.by_role(Role::Pawn)).len();
        if steps_left == 0 {
            ranges.fixed_pawns |= pawn;
        } else {
            let range = (way | pawn).iter().filter(|square| usize::from(square.distance(pawn)) <= steps_left);
            ranges.loose_pawns.push(range.collect());
        }
    }
    Some(ranges)
}

/// The start, and every square that steps lead to from there over `open` squares.
fn flood(start: Square, open: SquareSet, steps: fn(Square) -> SquareSet) -> SquareSet {
    let mut reached = SquareSet::from(start);
    let mut newest = reached;
    while newest.any() {
        newest = (reach(newest, steps) & open) - reached;
        reached |= newest;
    }
    reached
}

fn reach(origins: SquareSet, steps: impl Fn(Square) -> SquareSet) -> SquareSet {
    origins.iter().fold(SquareSet::EMPTY, |all, origin| all | steps(origin))
}

fn diagonal_steps(from: Square) -> SquareSet {
    attacks::king(from) & attacks::diagonals(from)
}

fn pawn_attacks(color: Color, pawns: SquareSet) -> SquareSet {
    reach(pawns, |pawn| attacks::pawn(color, pawn))
}

fn union(ranges: &[SquareSet]) -> SquareSet {
    ranges.iter().fold(SquareSet::EMPTY, |all, &range| all | range)
}
