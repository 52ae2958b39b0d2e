//! The patterns of mate.

use crate::rules::{Outcome, Position, Role, SquareSet, attacks};
use crate::teach::skills::Skill;
use crate::teach::skills::ply::Ply;

/// The pattern, if it has a name, and then the length.
pub fn of(line: &[Ply], moves: usize) -> Vec<Skill> {
    let Some((first, last)) = line.first().zip(line.last()) else { return Vec::new() };
    let mut skills = Vec::from_iter(drill(&first.before));
    skills.extend(pattern(&last.after));
    skills.extend([Skill::MateInOne, Skill::MateInTwo, Skill::MateInThree].get(moves.saturating_sub(1)));
    if moves == 1 && can_stalemate(&first.before) {
        skills.push(Skill::AvoidStalemate);
    }
    skills
}

pub fn can_stalemate(position: &Position) -> bool {
    position.legal_moves().into_iter().any(|mv| position.after(mv).outcome() == Some(Outcome::Stalemate))
}

/// The skill of mating a bare king with just these pieces.
fn drill(position: &Position) -> Option<Skill> {
    let us = position.turn();
    let army = position.side(us) - position.by_role(Role::King);
    match (army.len(), position.pieces(us, Role::Rook).len(), position.pieces(us, Role::Queen).len()) {
        _ if position.side(!us).has_several() => None,
        (2, 2, _) => Some(Skill::LadderMate),
        (1, 1, _) => Some(Skill::RookMate),
        (1, _, 1) => Some(Skill::QueenMate),
        _ => None,
    }
}

/// The name of the mate that is on the board.
pub fn pattern(board: &Position) -> Option<Skill> {
    let loser = board.turn();
    let king = board.king(loser).filter(|_| board.is_checkmate())?;
    let checkers = board.checkers(loser);
    let checker = board.placed_at(checkers.first()?)?;
    let home = SquareSet::rank(loser.rank(0));
    let free = attacks::king(king) - board.side(loser);
    let is_close = checker.square.distance(king) == 1;
    let supporters = board.attackers(checker.square, !loser, board.occupied());
    // A queen that mates from afar may look at one of the king's pawns by the way.
    let bystander = if is_close { SquareSet::EMPTY } else { checker.square.into() };
    let is_covered = |square| (board.attackers(square, !loser, board.occupied()) - bystander).any();
    let is_in_the_corner = attacks::king(king).len() == 3;
    match checker.piece.role {
        _ if checkers.has_several() => Some(Skill::DoubleCheck),
        Role::Knight if free.is_empty() => Some(Skill::SmotheredMate),
        Role::Rook | Role::Queen
            if home.contains(king)
                && home.contains(checker.square)
                && (free - home).is_empty()
                && !(attacks::king(king) - home).iter().any(is_covered) =>
        {
            Some(Skill::BackRankMate)
        }
        Role::Rook if is_close && is_in_the_corner && (supporters & board.by_role(Role::Knight)).any() => {
            Some(Skill::ArabianMate)
        }
        Role::Queen if is_close => Some(Skill::SupportedMate),
        _ => None,
    }
}
