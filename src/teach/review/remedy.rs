//! What a better move does about the trouble that the game's move got into.

use super::feat::Feat;
use crate::rules::{Move, Placed, Position, Role};
use crate::teach::exchange::taker_of;
use crate::teach::judge::{Continuation, Loss, LossKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remedy {
    Achieves(Feat),
    StopsMate,
    /// A piece of this kind was attacked, and is safe now.
    Saves(Role),
    /// A piece of this kind stays attacked, but the check must be answered first.
    ChecksFirst(Role),
    /// A piece of this kind stays attacked, but now the other is too, which is worth as much.
    Counterattacks(Role, Placed),
    /// Nothing was attacked, and nothing is lost.
    GivesNothingAway,
    KeepsTheWin,
    HoldsTheDraw,
}

impl Remedy {
    /// How the first move of a line avoids the loss that `played` led to. `None` if that cannot be said.
    pub(super) fn for_loss(loss: Loss, played: Move, line: &Continuation) -> Option<Remedy> {
        if let Some(feat) = Feat::of(line) {
            return Some(Remedy::Achieves(feat));
        }
        let position = &line.start;
        let ledger = line.ledger();
        let Some(ward) = attacked_before(loss, played, position) else {
            return (ledger.points >= 0).then_some(Remedy::GivesNothingAway);
        };
        let role = ward.piece.role;
        let mv = *line.moves.first()?;
        let after = position.after(mv);
        let is_kept = ledger.net_losses_of(position.turn()).iter().all(|lost| lost.origin != ward.square);
        if !is_kept {
            None
        } else if mv.from == ward.square {
            let is_swapped = ledger.taken.iter().any(|taken| taken.origin == ward.square);
            if is_swapped {
                (ledger.points >= 0).then_some(Remedy::GivesNothingAway)
            } else {
                Some(Remedy::Saves(role))
            }
        } else if after.is_check() && is_still_attacked(&after, ward) {
            Some(Remedy::ChecksFirst(role))
        } else if taker_of(&after, ward.square).is_some() {
            let target = new_target(position, mv).filter(|it| it.piece.role.points() >= role.points())?;
            Some(Remedy::Counterattacks(role, target))
        } else {
            Some(Remedy::Saves(role))
        }
    }
}

/// The piece that is lost, where it stood before the move, if it could be won there already.
fn attacked_before(loss: Loss, played: Move, position: &Position) -> Option<Placed> {
    let (LossKind::Taken(piece) | LossKind::StillHanging(piece) | LossKind::Later(piece)) = loss.kind else {
        return None;
    };
    let square = if piece.square == played.to { played.from } else { piece.square };
    taker_of(&position.after_pass(), square)?;
    position.placed_at(square)
}

/// Whether the side that is in check could win the piece, if it were not.
fn is_still_attacked(after: &Position, ward: Placed) -> bool {
    after.king(after.turn()).is_some_and(|king| taker_of(&after.without_piece(king), ward.square).is_some())
}

/// The dearest piece that a move threatens to win, and that was safe before it.
fn new_target(position: &Position, mv: Move) -> Option<Placed> {
    let again = position.after(mv).after_pass();
    let is_new = |it: &Placed| taker_of(&again, it.square).is_some() && taker_of(position, it.square).is_none();
    let theirs = again.placed().filter(|it| it.piece.color != position.turn());
    theirs.filter(is_new).max_by_key(|it| it.piece.role.points())
}
