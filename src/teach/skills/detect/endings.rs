//! The skills of simple endings, and of saving a lost game.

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
    if is_rook_against_pawn(&first.before) {
        return Some(Skill::RookAgainstPawn);
    }
    if line.get(1).is_some_and(|reply| swaps_the_last_pieces(first, reply)) {
        return Some(Skill::SwapAndRun);
    }
    pawn_ending(&first.before).filter(|_| first.mv.promotion.is_none() && first.victim().is_none())?;
    let pawn = first.before.placed_at(first.before.by_role(Role::Pawn).first()?)?;
    let owner = pawn.piece.color;
    let king = first.before.king(owner)?;
    let goal = Square::at(pawn.square.file(), owner.rank(7));
    let is_race = king.distance(pawn.square) >= TOO_FAR && king.distance(goal) >= TOO_FAR;
    Some(if is_race { Skill::PawnSquare } else { Skill::Opposition })
}

fn is_rook_against_pawn(position: &Position) -> bool {
    let us = position.turn();
    position.occupied().len() == 4 && position.pieces(us, Role::Rook).any() && position.pieces(!us, Role::Pawn).any()
}

/// Whether an even swap leaves only kings and pawns, and more of those to the side that began it.
fn swaps_the_last_pieces(first: &Ply, reply: &Ply) -> bool {
    let end = &reply.after;
    let pawns = |color| end.pieces(color, Role::Pawn).len();
    let points = first.mover.piece.role.points();
    points > 1
        && first.victim().is_some_and(|victim| victim.piece.role.points() == points)
        && reply.mv.to == first.mv.to
        && end.occupied() == end.by_role(Role::King) | end.by_role(Role::Pawn)
        && pawns(first.side()) > pawns(!first.side())
}

/// Whether the kings stand on one file or rank, with one square between them.
pub fn face_to_face(position: &Position) -> bool {
    let kings: Vec<Square> = position.by_role(Role::King).iter().collect();
    matches!(kings[..], [one, other] if one.distance(other) == 2 && (one.file() == other.file() || one.rank() == other.rank()))
}
