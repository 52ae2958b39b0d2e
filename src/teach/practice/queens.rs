//! Eight queens, none of which attacks another.

use crate::rules::{Square, SquareSet, attacks};

pub const ALL: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QueensHint {
    Add(Square),
    /// This queen must go, since no solution has all the queens that stand.
    Remove(Square),
}

fn reach(from: Square, queens: SquareSet) -> SquareSet {
    attacks::rook(from, queens) | attacks::bishop(from, queens)
}

/// Each pair of queens that attack one another, once.
pub fn clashes(queens: SquareSet) -> Vec<(Square, Square)> {
    let pairs = queens.iter().flat_map(|from| (reach(from, queens) & queens).iter().map(move |to| (from, to)));
    pairs.filter(|(from, to)| from < to).collect()
}

pub fn solutions() -> Vec<SquareSet> {
    let mut boards = vec![SquareSet::EMPTY];
    for rank in 0..8 {
        let mut grown = Vec::new();
        for queens in boards {
            for square in SquareSet::rank(rank).iter() {
                if (reach(square, queens) & queens).is_empty() {
                    grown.push(queens | square);
                }
            }
        }
        boards = grown;
    }
    boards
}

/// A step towards the solution that keeps most of the queens. `None` once it is solved.
pub fn hint(queens: SquareSet) -> Option<QueensHint> {
    let nearest = solutions().into_iter().max_by_key(|&solution| (solution & queens).len())?;
    (queens - nearest).first().map(QueensHint::Remove).or((nearest - queens).first().map(QueensHint::Add))
}
