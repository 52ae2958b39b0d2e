//! Mates that can be forced, found by trying every line.

use crate::rules::{Move, Position};

/// Beyond this the search is no longer quick.
const LONGEST: u8 = 3;

/// How many moves the quickest mate takes, and every first move that forces it.
pub fn shortest(position: &Position) -> Option<(usize, Vec<Move>)> {
    (1..=LONGEST).map(|moves| (moves.into(), forcing_moves(position, moves))).find(|(_, firsts)| !firsts.is_empty())
}

/// One way to mate in so many moves after a forcing one, against a defence that holds out longest.
pub fn line(position: &Position, first: Move, moves: usize) -> Vec<Move> {
    let defended = position.after(first);
    let replies = defended.legal_moves().into_iter().filter_map(|defence| {
        let (length, mates) = shortest(&defended.after(defence)).filter(|found| found.0 < moves)?;
        Some((length, defence, *mates.first()?))
    });
    match replies.max_by_key(|reply| reply.0) {
        Some((length, defence, next)) => [vec![first, defence], line(&defended.after(defence), next, length)].concat(),
        None => vec![first],
    }
}

/// Every move that forces mate in so many moves or fewer.
fn forcing_moves(position: &Position, moves: u8) -> Vec<Move> {
    position.legal_moves().into_iter().filter(|&mv| is_lost(&position.after(mv), moves.saturating_sub(1))).collect()
}

/// Whether the side to move is mated, now or within so many more of the other side's moves.
fn is_lost(position: &Position, moves: u8) -> bool {
    if moves == 0 || !position.has_legal_move() {
        return position.is_checkmate();
    }
    position.legal_moves().into_iter().all(|defence| {
        let next = position.after(defence);
        next.legal_moves().into_iter().any(|mv| is_lost(&next.after(mv), moves - 1))
    })
}
