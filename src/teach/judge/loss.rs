//! What a move lets the other side do: mate, or win material.

use super::continuation::Continuation;
use super::ledger::{Booking, Ledger};
use super::reply::NamedReply;
use crate::rules::{Move, Placed, Position, Role};
use crate::teach::exchange::taker_of;
use crate::teach::fork::forked;
use crate::teach::mate::{LONGEST, Search};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Loss {
    pub reply: NamedReply,
    pub kind: LossKind,
    pub back: Recompense,
}

/// Each piece is named where it stands after the try.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LossKind {
    /// The reply takes this piece.
    Taken(Placed),
    /// The reply takes this piece, which was in danger before the try and has not moved.
    StillHanging(Placed),
    /// The reply attacks both pieces, and one of them is lost.
    Fork(Placed, Placed),
    /// This piece is lost a few moves on.
    Later(Placed),
    /// This pawn becomes a piece of this kind, with the reply or later.
    Promotes(Placed, Role),
}

/// What comes back for a loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recompense {
    Nothing,
    /// One cheaper piece, and nothing else changes hands.
    Piece(Role),
    Less,
}

impl Loss {
    /// The dearest loss of a line whose points are below zero.
    pub(super) fn of(start: &Position, line: &[Move], ledger: &Ledger) -> Option<Loss> {
        let [tried, reply, ..] = *line else { return None };
        let after = start.after(tried);
        let standing =
            |booking: Booking| after.placed_at(if booking.origin == tried.from { tried.to } else { booking.origin });
        let dearest = dearest_loss(ledger);
        let promotion = ledger.promotion_of(!ledger.us);
        let kind = match (dearest, promotion) {
            (_, Some(new))
                if dearest.is_none_or(|lost| lost.piece.piece.role.points() < new.piece.piece.role.points()) =>
            {
                LossKind::Promotes(standing(new)?, new.piece.piece.role)
            }
            (Some(lost), _) if lost.ply == 1 => {
                let was_in_danger =
                    lost.origin == lost.piece.square && taker_of(&start.after_pass(), lost.origin).is_some();
                if was_in_danger && !start.is_check() {
                    LossKind::StillHanging(lost.piece)
                } else {
                    LossKind::Taken(lost.piece)
                }
            }
            (Some(lost), _) => {
                let piece = standing(lost)?;
                match forked(&after, reply) {
                    Some((first, second)) if [first, second].contains(&piece) => LossKind::Fork(first, second),
                    _ => LossKind::Later(piece),
                }
            }
            (None, _) => return None,
        };
        Some(Loss { reply: NamedReply::of(&after, reply)?, kind, back: recompense(ledger) })
    }

    /// The piece that the sentence names, where it stands after the try.
    pub fn piece(self) -> Placed {
        match self.kind {
            LossKind::Taken(piece)
            | LossKind::StillHanging(piece)
            | LossKind::Later(piece)
            | LossKind::Fork(_, piece)
            | LossKind::Promotes(piece, _) => piece,
        }
    }
}

/// The dearest piece that is not merely swapped. A piece that the reply takes is no swap unless the try took as much.
fn dearest_loss(ledger: &Ledger) -> Option<Booking> {
    let points = |booking: &Booking| booking.piece.piece.role.points();
    let taken_at = |ply| ledger.taken.iter().copied().find(|booking| booking.ply == ply);
    let net = ledger.net_losses_of(ledger.us).first().copied()?;
    let won = taken_at(0).as_ref().map_or(0, points);
    Some(taken_at(1).filter(|at_once| points(at_once) > won.max(points(&net))).unwrap_or(net))
}

fn recompense(ledger: &Ledger) -> Recompense {
    match (&ledger.losses_of(!ledger.us)[..], ledger.losses_of(ledger.us).len(), ledger.promotion_of(ledger.us)) {
        ([], _, None) => Recompense::Nothing,
        ([prize], 1, None) => Recompense::Piece(prize.piece.piece.role),
        _ => Recompense::Less,
    }
}

/// The moves after the try up to the mate, if the line is lost by force. A short mate is the quickest that there is.
pub(super) fn mating_line(line: &Continuation) -> Option<Vec<Move>> {
    let after = line.start.after(*line.moves.first()?);
    if !line.is_lost() || !after.is_won_by_mate() {
        return None;
    }
    let mut search = Search::within(1_000_000);
    if let Ok(Some((moves, first))) = search.quickest(&after, LONGEST.min(line.moves.len() / 2))
        && let Ok(proof) = search.line(&after, first, moves)
    {
        return Some(proof);
    }
    let end = line.end();
    (end.is_checkmate() && end.turn() == line.start.turn()).then(|| line.moves[1..].into())
}
