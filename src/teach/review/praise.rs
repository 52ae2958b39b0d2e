//! The good moves of a game. One is praised only for what it really won, and only if nothing was much better.

use super::feat::Feat;
use super::swing::{LONG_LOOK, worth};
use crate::rules::{Move, Position};
use crate::teach::fork::forked;
use crate::teach::judge::{MISTAKE, Yardstick};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Praise {
    /// The ply of the move, counted from 1.
    pub ply: usize,
    /// The position before it.
    pub position: Position,
    pub played: Move,
    pub feat: Feat,
}

/// How much a move promises at first sight, if anything. Taking back is only what anyone would do.
pub(super) fn promise(position: &Position, played: Move, last_capture: Option<Move>) -> Option<u32> {
    let prize = position.victim(played).map_or(0, |victim| victim.piece.role.points());
    if position.after(played).is_checkmate() {
        Some(20)
    } else if last_capture.is_some_and(|capture| capture.to == played.to) {
        None
    } else if forked(position, played).is_some() {
        Some(10 + prize)
    } else if played.promotion.is_some() {
        Some(8)
    } else {
        (prize >= 3).then_some(prize)
    }
}

impl Praise {
    pub(super) fn of(ply: usize, position: &Position, played: Move) -> Option<Praise> {
        let praise = |feat| Praise { ply, position: *position, played, feat };
        if position.after(played).is_checkmate() {
            return Some(praise(Feat::Mate(1)));
        }
        let own = Yardstick::of(position, &[played])?;
        let feat = Feat::of(&own.line)?;
        let best = worth(position, LONG_LOOK);
        (best.best == Some(played) || best.score - own.score < MISTAKE).then(|| praise(feat))
    }
}
