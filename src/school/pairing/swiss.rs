//! The Swiss system: those with equal points play each other, and no two meet twice.
//!
//! It has the aims of FIDE's Dutch system, but weighs the whole round at once where that goes from the top down. So its
//! pairings are not FIDE's.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::colors::{self, ColorDue, Urgency};
use super::crosstable::Crosstable;
use super::matching::{self, Pairing, Repeats};
use crate::rules::Color;

/// Two steps of half a point are better than one of a whole, even far from the usual order of the boards.
const LONG_STEP: usize = 64;

/// Pairs these players for the next round. `rested` has just sat out elsewhere, and gets no bye.
pub fn swiss(table: &Crosstable, players: &[usize], rested: Option<usize>, repeats: Repeats) -> Option<Pairing> {
    let points = table.points();
    let mut order = players.to_vec();
    order.sort_by_key(|&player| (Reverse(points[player]), player));
    // From here on, a player is known by their place in that order.
    let halves: Vec<usize> = order.iter().map(|&player| points[player].0 as usize / 5).collect();
    let had: Vec<Vec<Color>> = order.iter().map(|&player| table.entrants[player].colors()).collect();
    let due: Vec<Option<ColorDue>> = had.iter().map(|colors| ColorDue::after(colors)).collect();
    let kept_apart: HashSet<&(usize, usize)> = table.kept_apart.iter().collect();
    let score_group = |place: usize| {
        halves.partition_point(|&other| other > halves[place])..halves.partition_point(|&other| other >= halves[place])
    };

    let of_game = |higher: usize, lower: usize| {
        let pair = (order[higher].min(order[lower]), order[higher].max(order[lower]));
        let meetings = table.meetings(pair.0, pair.1);
        if kept_apart.contains(&pair) || meetings > 0 && repeats == Repeats::Never {
            return None;
        }
        let (unfair, denied) = match colors::denied(due[higher], due[lower]) {
            None => (0, 0),
            Some(Urgency::Mild) => (0, 2),
            Some(Urgency::Strong) => (0, 3),
            Some(Urgency::Absolute) => (1, 3),
        };
        let gap = halves[higher] - halves[lower];
        // In a score group the top half plays the bottom half. Between two, the last of one plays the first of the next.
        let astray = if gap == 0 {
            (lower - higher).abs_diff(score_group(higher).len() / 2)
        } else {
            (score_group(higher).end - 1 - higher) + (lower - score_group(lower).start)
        };
        Some([meetings, unfair, 0, gap, denied, LONG_STEP * gap * gap + astray])
    };
    let of_bye = |place: usize| {
        let earlier = table.entrants[order[place]].free_points() + usize::from(Some(order[place]) == rested);
        let last = order.len() - 1;
        (earlier == 0 || repeats == Repeats::IfNeedBe).then_some([
            earlier,
            0,
            halves[place] - halves[last],
            0,
            0,
            2 * (last - place),
        ])
    };

    let matched = matching::all(&Vec::from_iter(0..order.len()), of_game, of_bye)?;
    let first_color = table.first_color.unwrap_or(Color::White);
    let board = |(board, &(higher, lower)): (usize, &(usize, usize))| {
        let otherwise = if board % 2 == 0 { first_color } else { !first_color };
        colors::seat((order[higher], &had[higher]), (order[lower], &had[lower]), otherwise)
    };
    Some(Pairing {
        boards: matched.pairs.iter().enumerate().map(board).collect(),
        bye: matched.bye.map(|place| order[place]),
    })
}
