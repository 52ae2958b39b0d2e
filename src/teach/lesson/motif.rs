//! The patterns by which a move wins something, as facts on the board.

use serde::Deserialize;

use crate::rules::{Move, Placed, Position, Role, attacks};
use crate::teach::fork::forked;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum MotifKind {
    FreeCapture,
    GoodSwap,
    Discovery,
    Fork,
    Pin,
    Skewer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Motif {
    pub kind: MotifKind,
    /// The piece that takes or attacks, where it stands after the move.
    pub by: Placed,
    pub target: Placed,
    /// The fork's other target, or the piece behind.
    pub second: Option<Placed>,
}

fn worth(placed: Placed) -> u32 {
    if placed.piece.role == Role::King { u32::MAX } else { placed.piece.role.points() }
}

/// The other side's pieces that one attacks, without the pawns.
fn targets(position: &Position, by: Placed) -> impl Iterator<Item = Placed> {
    let reach = attacks::of(by.piece, by.square, position.occupied()) & position.side(!by.piece.color);
    (reach - position.by_role(Role::Pawn)).iter().filter_map(|square| position.placed_at(square))
}

/// The target that a piece would have if the one in front were gone.
fn uncovered(position: &Position, by: Placed, front: Placed) -> Option<Placed> {
    let opened = position.without_piece(front.square);
    targets(&opened, by).find(|behind| attacks::between(by.square, behind.square).contains(front.square))
}

impl Motif {
    /// The pins that are on the board, whichever move has made them.
    pub fn standing_pins(position: &Position) -> impl Iterator<Item = Motif> {
        position.placed().flat_map(move |by| {
            let reach = attacks::of(by.piece, by.square, position.occupied()) & position.side(!by.piece.color);
            reach.iter().filter_map(move |square| {
                let target = position.placed_at(square)?;
                let behind = uncovered(position, by, target).filter(|&behind| worth(target) < worth(behind))?;
                Some(Motif { kind: MotifKind::Pin, by, target, second: Some(behind) })
            })
        })
    }

    pub fn of_kind(kind: MotifKind, position: &Position, mv: Move) -> Option<Motif> {
        let after = position.after(mv);
        let mover = position.placed_at(mv.from)?;
        let by = after.placed_at(mv.to)?;
        let is_taken_back = || after.legal_moves().iter().any(|reply| reply.to == mv.to);
        let mut pairs = targets(&after, by).filter_map(|front| Some((front, uncovered(&after, by, front)?)));
        let pair = |(target, second)| (by, target, Some(second));
        let (by, target, second) = match kind {
            MotifKind::FreeCapture => (by, position.victim(mv).filter(|_| !is_taken_back())?, None),
            MotifKind::GoodSwap => {
                (by, position.victim(mv).filter(|&it| worth(it) > worth(by) && is_taken_back())?, None)
            }
            MotifKind::Fork => pair(forked(position, mv)?),
            MotifKind::Pin => pair(pairs.find(|&(front, behind)| worth(front) < worth(behind))?),
            MotifKind::Skewer => pair(pairs.find(|&(front, behind)| worth(front) > worth(behind))?),
            MotifKind::Discovery => {
                let friends = position.placed().filter(|it| it.piece.color == mover.piece.color && *it != mover);
                let mut hidden = friends.filter_map(|friend| Some((friend, uncovered(position, friend, mover)?, None)));
                hidden.find(|&(friend, target, _)| targets(&after, friend).any(|it| it == target))?
            }
        };
        Some(Motif { kind, by, target, second })
    }
}
