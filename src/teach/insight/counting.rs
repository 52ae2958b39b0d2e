//! The attackers and the defenders of a piece, counted one by one.

use std::cmp::Reverse;

use super::{Insight, InsightName, InsightStep, Observation, arrow};
use crate::rules::{Color, Ink, Placed, Position, Role, Square, SquareSet, attacks};
use crate::teach::lesson::Motif;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SquareCount {
    pub square: Square,
    pub attackers: usize,
    pub defenders: usize,
}

/// One for each piece that is attacked, with the most fought over first.
pub(super) fn of(position: &Position) -> Vec<Insight> {
    let targets = position.placed().filter(|it| it.piece.role != Role::King);
    let mut all = Vec::from_iter(targets.filter_map(|target| on(position, target)));
    all.sort_by_key(|insight| Reverse(insight.steps.len()));
    all
}

pub(super) fn on(position: &Position, target: Placed) -> Option<Insight> {
    let mut count = SquareCount { square: target.square, attackers: 0, defenders: 0 };
    let mut steps = Vec::new();
    let mut add = |seen, piece: Placed, ink, count| {
        let step = InsightStep::drawing(seen, [arrow(piece.square, target.square, ink)]);
        steps.push(InsightStep { count: Some(count), ..step });
    };
    for piece in takers(position, target.square, !target.piece.color) {
        count.attackers += 1;
        add(Observation::Attacker { piece, count: count.attackers }, piece, Ink::Red, count);
    }
    for piece in takers(position, target.square, target.piece.color) {
        count.defenders += 1;
        add(Observation::Defender { piece, count: count.defenders }, piece, Ink::Green, count);
    }
    (count.attackers > 0).then_some(Insight { position: *position, steps, name: InsightName::Count(count) })
}

/// A side's pieces that could take on a square in turn, the cheapest first. One that stands behind a friend counts, and
/// one that is pinned to its king does not.
fn takers(position: &Position, square: Square, color: Color) -> Vec<Placed> {
    let holds_fast = |pin: &Motif| {
        let king = pin.second.filter(|behind| behind.piece.role == Role::King);
        king.is_some_and(|king| !attacks::line(pin.by.square, king.square).contains(square))
    };
    let pinned: SquareSet = Motif::standing_pins(position).filter(holds_fast).map(|pin| pin.target.square).collect();
    let mut occupied = position.occupied();
    let mut found = Vec::new();
    loop {
        let next = (position.attackers(square, color, occupied) & occupied) - pinned;
        let pieces = next.iter().filter_map(|from| position.placed_at(from));
        let cheapest = pieces.min_by_key(|it| (it.piece.role == Role::King, it.piece.role.points()));
        let Some(piece) = cheapest else { return found };
        occupied -= SquareSet::from(piece.square);
        found.push(piece);
    }
}
