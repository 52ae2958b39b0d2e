//! Counting every line of play, the usual check of a move generator.

use super::generate::Sink;
use super::{Color, Position, Role, Square, SquareSet};

impl Position {
    /// How many different lines of `depth` plies start here.
    ///
    /// ```
    /// assert_eq!(demoboard::rules::Position::start().perft(3), 8902);
    /// ```
    pub fn perft(&self, depth: u8) -> u64 {
        match (depth, self.turn) {
            (0, _) => 1,
            (_, Color::White) => count_lines::<true>(self, depth),
            (_, Color::Black) => count_lines::<false>(self, depth),
        }
    }
}

/// The side to move is a constant, so that each side gets code without colour branches.
#[inline(always)]
fn count_lines<const WHITE: bool>(position: &Position, depth: u8) -> u64 {
    if depth == 1 { count_moves::<WHITE>(position) } else { descend::<WHITE>(position, depth) }
}

#[inline(always)]
fn side<const WHITE: bool>() -> Color {
    if WHITE { Color::White } else { Color::Black }
}

#[inline(never)]
fn descend<const WHITE: bool>(position: &Position, depth: u8) -> u64 {
    let mut lines = 0;
    position.generate(side::<WHITE>(), SquareSet::ALL, &mut |role, from, targets| {
        position.spell_out(role, from, targets, |mv| {
            let next = position.after_moving(side::<WHITE>(), role, mv);
            lines += if WHITE { count_lines::<false>(&next, depth - 1) } else { count_lines::<true>(&next, depth - 1) };
        });
    });
    lines
}

#[inline(never)]
fn count_moves<const WHITE: bool>(position: &Position) -> u64 {
    let mut counter = Counter { moves: 0, underpromotions: position.promotions().len() - 1 };
    position.generate(side::<WHITE>(), SquareSet::ALL, &mut counter);
    counter.moves as u64
}

/// Counts whole sets of moves without making any.
struct Counter {
    moves: usize,
    underpromotions: usize,
}

impl Sink for Counter {
    /// The only pawn moves that come singly are en passant, which never promotes.
    #[inline(always)]
    fn piece(&mut self, _: Role, _: Square, targets: SquareSet) {
        self.moves += targets.len();
    }

    #[inline(always)]
    fn pawns(&mut self, targets: SquareSet, _: i8) {
        self.moves += targets.len();
        if (targets & SquareSet::BACK_RANKS).any() {
            self.moves += (targets & SquareSet::BACK_RANKS).len() * self.underpromotions;
        }
    }
}
