//! Going over a game: the few moves that decided it, each with a fact that a child can see.

mod slip;
#[cfg(test)]
mod tests;

use std::iter::successors;
use std::ops::ControlFlow;

pub use slip::Slip;

use super::harm::{Harm, HarmKind, LOOK};
use super::mate::LONGEST;
use crate::engine::{Appraisal, appraise};
use crate::game::{NodeId, Record};
use crate::rules::{Move, Position};

pub const MOST_MOMENTS: usize = 5;
/// How many plies of a game are looked at.
pub const MOST_PLIES: usize = 600;
/// So many of the largest swings get the longer look.
const MOST_SUSPECTS: usize = 14;
/// How many positions the first look at each move may visit.
const GLANCE: u64 = 10_000;
const LONG_LOOK: u64 = 5 * LOOK;
/// The smallest loss that is a mistake, in hundredths of a pawn.
const LEAST_LOSS: i32 = 220;
/// From here mate comes whatever is played, so the move that allows it has decided nothing.
const HOPELESS: i32 = -1200;
/// The smallest fall in the chance of winning, which runs from 0 to 1, that makes a moment.
const LEAST_SWING: f32 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    /// The ply of the move that was played, counted from 1.
    pub ply: usize,
    /// The position before that move.
    pub position: Position,
    pub played: Move,
    pub better: Move,
    pub slip: Slip,
}

/// The chance of winning with this score. The curve is gentle, since beginners win and lose from far behind.
fn chance(score: i32) -> f32 {
    1.0 / (1.0 + (-score as f32 / 500.0).exp())
}

/// How much a move matters, from the appraisals before and after it.
fn swing(before: Appraisal, after: Appraisal) -> f32 {
    let is_still_mate = after.is_lost();
    // A mate on the board is worth a word, however far ahead its side is.
    let misses_mate =
        before.mates_in() == Some(1) && after.best.is_some() || before.mates_in() == Some(2) && !is_still_mate;
    let allows_mate = after.mates_in().is_some_and(|moves| moves <= LONGEST) && before.score > HOPELESS;
    let swing = chance(before.score) - chance(-after.score);
    if misses_mate || allows_mate {
        swing.max(2.0 * LEAST_SWING)
    } else if before.score + after.score < LEAST_LOSS {
        0.0
    } else {
        swing
    }
}

fn confirm(ply: usize, position: Position, played: Move) -> Option<(f32, Moment)> {
    let before = appraise(&position, LONG_LOOK);
    let after = appraise(&position.after(played), LONG_LOOK);
    let swing = swing(before, after);
    let better = before.best.filter(|&best| best != played)?;
    if swing < LEAST_SWING {
        return None;
    }
    let slip = Slip::of(&position, played, better, before)?;
    Some((swing, Moment { ply, position, played, better, slip }))
}

/// The moments of the main line, in their order. `None` if `progress` cancels.
pub fn review(record: &Record, mut progress: impl FnMut(f32) -> ControlFlow<()>) -> Option<Vec<Moment>> {
    let nodes: Vec<NodeId> = successors(Some(NodeId::ROOT), |&node| record.next(node)).take(MOST_PLIES + 1).collect();
    let mut looks = Vec::new();
    for &node in &nodes {
        progress(0.4 * looks.len() as f32 / nodes.len() as f32).continue_value()?;
        looks.push(appraise(record.position(node), GLANCE));
    }
    let mut suspects: Vec<(f32, usize)> = looks.windows(2).map(|pair| swing(pair[0], pair[1])).zip(1..).collect();
    suspects.retain(|suspect| suspect.0 >= LEAST_SWING / 2.0);
    suspects.sort_by(|a, b| b.0.total_cmp(&a.0));
    suspects.truncate(MOST_SUSPECTS);
    // The loser's first question is how the mate came about.
    let end = nodes.len() - 1;
    let fatal: Vec<usize> = if record.position(nodes[end]).is_checkmate() {
        (1..end).rev().step_by(2).take(LONGEST).collect()
    } else {
        Vec::new()
    };
    suspects.retain(|suspect| !fatal.contains(&suspect.1));
    suspects.extend(fatal.iter().map(|&ply| (0.0, ply)));

    let mut found: Vec<(f32, Moment)> = Vec::new();
    for (done, &(_, ply)) in suspects.iter().enumerate() {
        progress(0.4 + 0.6 * done as f32 / suspects.len() as f32).continue_value()?;
        let Some(played) = record.mv(nodes[ply]) else { continue };
        if let Some(confirmed) = confirm(ply, *record.position_before(nodes[ply]), played) {
            found.push(confirmed);
        }
    }
    let is_fatal = |moment: &Moment| {
        fatal.contains(&moment.ply) && matches!(moment.slip, Slip::Allowed(Harm { kind: HarmKind::Mate(_), .. }))
    };
    found.sort_by(|a, b| is_fatal(&b.1).cmp(&is_fatal(&a.1)).then(b.0.total_cmp(&a.0)));
    let mut moments: Vec<Moment> = Vec::new();
    for (_, moment) in found {
        // A piece that hangs, or a chance that waits, for several moves is one moment for each side.
        let is_repeat = |other: &Moment| {
            (other.slip == moment.slip || other.better == moment.better) && other.ply.abs_diff(moment.ply) <= 8
        };
        if moments.len() < MOST_MOMENTS && !moments.iter().any(is_repeat) {
            moments.push(moment);
        }
    }
    moments.sort_by_key(|moment| moment.ply);
    Some(moments)
}
