//! The skills of a king and a pawn against a king, and of saving a lost game.

use crate::rules::{Outcome, Position, Role, Square};
use crate::teach::judge::pawn_ending;
use crate::teach::skills::Skill;
use crate::teach::skills::ply::Ply;

/// From so many steps away, a king is no help to its pawn.
const TOO_FAR: u8 = 4;

pub fn of(line: &[Ply]) -> Option<Skill> {
    let first = line.first()?;
    let end = line.last()?.after;
    let is_stalemated = |board: &Position| board.outcome() == Some(Outcome::Stalemate) && board.turn() == first.side();
    let replies = end.legal_moves();
    if is_stalemated(&end) || !replies.is_empty() && replies.iter().all(|&reply| is_stalemated(&end.after(reply))) {
        return Some(Skill::StalemateTrick);
    }
    pawn_ending(&first.before).filter(|_| first.mv.promotion.is_none() && first.victim().is_none())?;
    let pawn = first.before.placed_at(first.before.by_role(Role::Pawn).first()?)?;
    let owner = pawn.piece.color;
    let king = first.before.king(owner)?;
    let goal = Square::at(pawn.square.file(), owner.rank(7));
    let is_race = king.distance(pawn.square) >= TOO_FAR && king.distance(goal) >= TOO_FAR;
    Some(if is_race { Skill::PawnSquare } else { Skill::Opposition })
}

/// Whether the kings stand on one file or rank, with one square between them.
pub fn face_to_face(position: &Position) -> bool {
    let kings: Vec<Square> = position.by_role(Role::King).iter().collect();
    matches!(kings[..], [one, other] if one.distance(other) == 2 && (one.file() == other.file() || one.rank() == other.rank()))
}
