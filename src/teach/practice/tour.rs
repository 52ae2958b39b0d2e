//! The knight's tour: every square, once.

use crate::rules::{Square, SquareSet, attacks};

/// How many steps a search may try: a millisecond or two. Where a tour exists, trying the tightest square first
/// nearly always finds it at once.
const MOST_STEPS: u32 = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TourHint {
    /// A whole tour goes on from there.
    Tour(Square),
    /// No tour was found. This square has the fewest ways on.
    Tightest(Square),
}

pub fn exits(from: Square, left: SquareSet) -> SquareSet {
    attacks::knight(from) & left
}

/// Warnsdorff's rule: the squares with the fewest ways on come first, and of those the outermost.
fn tightest_first(from: Square, left: SquareSet) -> Vec<Square> {
    let mut squares: Vec<Square> = exits(from, left).iter().collect();
    squares.sort_by_key(|&square| (exits(square, left).len(), attacks::knight(square).len()));
    squares
}

fn can_finish(at: Square, left: SquareSet, steps: &mut u32) -> bool {
    *steps += 1;
    // A square with one way in can only be the last.
    let ways = |square| exits(square, left | at).len();
    let is_hopeless = left.iter().map(|square| 2usize.saturating_sub(ways(square))).sum::<usize>() > 1;
    left.is_empty()
        || !is_hopeless
            && *steps < MOST_STEPS
            && tightest_first(at, left).into_iter().any(|next| can_finish(next, left - next, steps))
}

/// Where to go next, or `None` if the knight is stuck. `left` are the squares that have not been visited.
pub fn hint(at: Square, left: SquareSet) -> Option<TourHint> {
    let choices = tightest_first(at, left);
    let on_tour = choices.iter().find(|&&next| can_finish(next, left - next, &mut 0));
    on_tour.copied().map(TourHint::Tour).or(choices.first().copied().map(TourHint::Tightest))
}
