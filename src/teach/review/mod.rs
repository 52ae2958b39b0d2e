//! Going over a game: the few moves that decided it, each with a fact that a child can see, and a good move of each side.
//!
//! A glance at every move finds the suspects, a longer look ranks them, and the judge has the last word.

mod feat;
mod moment;
mod praise;
mod remedy;
mod swing;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::iter::successors;
use std::ops::ControlFlow;

pub use feat::Feat;
pub use moment::{Moment, Slip};
pub use praise::Praise;
pub use remedy::Remedy;
use swing::{LEAST_SWING, LONG_LOOK, swing, worth};

use super::judge::MISTAKE;
use super::mate::LONGEST;
use crate::engine::{Appraisal, PositionHistory};
use crate::game::{NodeId, Record};
use crate::rules::{Color, Move, Position};

pub const MOST_MOMENTS: usize = 5;
/// How many plies of a game are looked at.
pub const MOST_PLIES: usize = 600;
/// So many of the largest swings get the longer look.
const MOST_SUSPECTS: usize = 14;
/// So many of each side's most promising moves are tried for praise.
const MOST_CANDIDATES: usize = 3;
/// How many positions the first look at each move may visit.
const GLANCE: u64 = 10_000;

#[derive(Clone, Debug, Default)]
pub struct Review {
    /// The mistakes, in their order.
    pub moments: Vec<Moment>,
    /// At most one move of each side, in their order.
    pub praise: Vec<Praise>,
}

/// One move of the main line.
#[derive(Clone, Copy)]
struct GameMove {
    /// It is counted from 1.
    ply: usize,
    position: Position,
    played: Move,
    /// What the positions before and after it are worth, at a glance.
    before: Appraisal,
    after: Appraisal,
}

/// Hears the share of the work that is done, and may cancel it.
type Listener<'a> = &'a mut dyn FnMut(f32) -> ControlFlow<()>;

/// Goes over the main line. `None` if `progress` cancels.
pub fn review(record: &Record, mut progress: impl FnMut(f32) -> ControlFlow<()>) -> Option<Review> {
    let nodes: Vec<NodeId> = successors(Some(NodeId::ROOT), |&node| record.next(node)).take(MOST_PLIES + 1).collect();
    let mut moves = Vec::new();
    let mut before = worth(record.start(), GLANCE);
    for (ply, &node) in nodes.iter().enumerate().skip(1) {
        progress(0.15 * ply as f32 / nodes.len() as f32).continue_value()?;
        let after = worth(record.position(node), GLANCE);
        if let Some(played) = record.mv(node) {
            moves.push(GameMove { ply, position: *record.position_before(node), played, before, after });
        }
        before = after;
    }
    let suspects = suspects(&moves, &mut |share| progress(0.15 + 0.3 * share))?;
    let mut moments = Vec::from_iter(repetition(record, &nodes));
    for (done, &(suspect, best)) in suspects.iter().enumerate() {
        progress(0.45 + 0.4 * done as f32 / suspects.len() as f32).continue_value()?;
        if moments.len() < MOST_MOMENTS
            && !moments.iter().any(|moment| is_near(moment, suspect.ply) && Some(moment.better) == best.best)
            && let Some(found) = Moment::of(suspect.ply, &suspect.position, suspect.played, best)
            && !moments.iter().any(|moment| is_near(moment, found.ply) && is_same_trouble(moment, &found))
        {
            moments.push(found);
        }
    }
    moments.sort_by_key(|moment| moment.ply);
    let mut praise = Vec::new();
    for (share, side) in [0.85, 0.93].into_iter().zip(Color::ALL) {
        progress(share).continue_value()?;
        praise.extend(best_move_of(side, &moves, &moments));
    }
    praise.sort_by_key(|praise| praise.ply);
    Some(Review { moments, praise })
}

/// A piece that hangs, or a chance that waits, for several moves is one moment for each side.
fn is_near(moment: &Moment, ply: usize) -> bool {
    moment.ply.abs_diff(ply) <= 8
}

fn is_same_trouble(first: &Moment, second: &Moment) -> bool {
    first.slip == second.slip || first.ply == second.ply
}

/// The moves that seem to be mistakes, the weightiest first, each with the long look before it.
fn suspects<'a>(moves: &'a [GameMove], progress: Listener) -> Option<Vec<(&'a GameMove, Appraisal)>> {
    let glanced = |it: &GameMove| swing(it.before, it.after);
    let mut suspects: Vec<&GameMove> = moves.iter().filter(|it| glanced(it) >= LEAST_SWING / 2.0).collect();
    suspects.sort_by(|a, b| glanced(b).total_cmp(&glanced(a)));
    suspects.truncate(MOST_SUSPECTS);
    // The loser's first question is how the mate came about.
    let is_mate = moves.last().is_some_and(|last| last.position.after(last.played).is_checkmate());
    let fatal: Vec<&GameMove> = moves.iter().rev().skip(1).step_by(2).take(if is_mate { LONGEST } else { 0 }).collect();
    let is_fatal = |ply: usize| fatal.iter().any(|it| it.ply == ply);
    suspects.retain(|suspect| !is_fatal(suspect.ply));
    suspects.extend(&fatal);

    let mut weighed = Vec::new();
    for (done, &suspect) in suspects.iter().enumerate() {
        progress(done as f32 / suspects.len() as f32).continue_value()?;
        let before = worth(&suspect.position, LONG_LOOK);
        let after = worth(&suspect.position.after(suspect.played), LONG_LOOK);
        let swing = swing(before, after);
        if swing >= LEAST_SWING {
            let weight = if is_fatal(suspect.ply) && after.mates_in().is_some() { 1.0 + swing } else { swing };
            weighed.push((weight, suspect, before));
        }
    }
    weighed.sort_by(|a, b| b.0.total_cmp(&a.0));
    Some(weighed.into_iter().map(|(_, suspect, before)| (suspect, before)).collect())
}

/// The winning side's last move, in a game that ends with a position that has come for the third time.
fn repetition(record: &Record, nodes: &[NodeId]) -> Option<Moment> {
    let line: Vec<Option<Move>> = nodes.iter().skip(1).map(|&node| record.mv(node)).collect();
    let history = |plies: usize| PositionHistory::replay(*record.start(), &line[..plies]);
    if history(line.len())?.earlier_occurrences() < 2 {
        return None;
    }
    let mut last_two = (1..=line.len()).rev().take(2);
    last_two.find_map(|ply| Moment::of_repetition(ply, &history(ply - 1)?, line[ply - 1]?))
}

fn best_move_of(side: Color, moves: &[GameMove], moments: &[Moment]) -> Option<Praise> {
    let mut candidates = Vec::new();
    let mut last_capture = None;
    for it in moves {
        let is_sound = it.before.score + it.after.score <= 2 * MISTAKE;
        let is_blamed = moments.iter().any(|moment| moment.ply == it.ply);
        if it.position.turn() == side
            && is_sound
            && !is_blamed
            && let Some(promise) = praise::promise(&it.position, it.played, last_capture)
        {
            candidates.push((promise, it));
        }
        last_capture = it.position.victim(it.played).map(|_| it.played);
    }
    candidates.sort_by_key(|&(promise, _)| Reverse(promise));
    candidates.into_iter().take(MOST_CANDIDATES).find_map(|(_, it)| Praise::of(it.ply, &it.position, it.played))
}
