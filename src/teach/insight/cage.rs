//! The squares round a king who is in check or in stalemate, and who guards each.

use std::cmp::Reverse;

use super::{Insight, InsightName, InsightStep, Observation, arrow, rings};
use crate::rules::{Ink, Outcome, Placed, Position, Square, SquareSet, attacks};

pub(super) fn of(position: &Position) -> Option<Insight> {
    let king = position.placed_at(position.king(position.turn())?)?;
    let name = match position.outcome() {
        Some(Outcome::Checkmate { .. }) => InsightName::Checkmate,
        Some(Outcome::Stalemate) => InsightName::Stalemate,
        _ if position.is_check() => InsightName::Check,
        _ => return None,
    };
    let around = attacks::king(king.square);
    let own = around & position.side(position.turn());
    let free = around & position.destinations(king.square);

    let checkers = position.checkers(position.turn()).iter().filter_map(|square| position.placed_at(square));
    let mut steps = Vec::from_iter(checkers.map(|checker| InsightStep::attack(checker, king)));
    steps.extend(guards(position, king, around - own - free));
    if own.any() {
        steps.push(InsightStep::drawing(Observation::OwnPieces(own), rings(own, Ink::Yellow)));
    }
    if free.any() {
        let arrows = free.iter().map(|to| arrow(king.square, to, Ink::Green));
        steps.push(InsightStep::drawing(Observation::Flight(free), arrows));
    } else if let Some(help) = position.legal_moves().first() {
        let helper = position.placed_at(help.from)?;
        steps.push(InsightStep::drawing(Observation::Helps(helper), [arrow(help.from, help.to, Ink::Green)]));
    }
    Some(Insight { position: *position, steps, name })
}

/// A step for each guard, with the one that guards the most first.
fn guards(position: &Position, king: Placed, mut left: SquareSet) -> Vec<InsightStep> {
    // The king cannot hide behind himself.
    let occupied = position.occupied() - SquareSet::from(king.square);
    let mut steps = Vec::new();
    loop {
        let enemies = position.placed().filter(|it| it.piece.color != king.piece.color);
        let reaches = enemies.map(|it| (it, attacks::of(it.piece, it.square, occupied) & left));
        let widest = reaches.filter(|(_, squares)| squares.any()).min_by_key(|(_, squares)| Reverse(squares.len()));
        let Some((piece, squares)) = widest else { return steps };
        left -= squares;
        let is_on_the_way =
            |to: &Square| squares.iter().any(|further| attacks::between(piece.square, further).contains(*to));
        steps.push(InsightStep {
            pointers: squares
                .iter()
                .filter(|to| !is_on_the_way(to))
                .map(|to| arrow(piece.square, to, Ink::Blue))
                .collect(),
            ..InsightStep::drawing(Observation::Guards { piece, squares }, rings(squares, Ink::Red))
        });
    }
}
