//! How good a position of a mini-game looks, where the first pawn to get through wins.

use super::regions::{files_around, pawns_in_the_way};
use super::score::Score;
use crate::rules::{Color, Contest, Position, Role, Square};

/// What a pawn gains by the steps that it has made.
const ADVANCE: [Score; 6] = [0, 2, 8, 20, 45, 110];
const UNSTOPPABLE: Score = 900;

pub fn evaluate(position: &Position) -> Score {
    let us = position.turn();
    let lead = match (quickest_runner(position, us), quickest_runner(position, !us)) {
        (Some(ours), Some(theirs)) if ours <= theirs => UNSTOPPABLE,
        (_, Some(theirs)) => 30 * theirs - UNSTOPPABLE,
        (Some(ours), None) => UNSTOPPABLE - 30 * ours,
        (None, None) => 0,
    };
    lead + assets(position, us) - assets(position, !us)
}

fn assets(position: &Position, us: Color) -> Score {
    let pawns = position.pieces(us, Role::Pawn);
    let worth = |pawn: Square| {
        let advance = ADVANCE[usize::from(us.rank(pawn.rank())) - 1];
        let has_friend = (pawns & files_around(pawn)).iter().any(|other| other.file() != pawn.file());
        100 + advance * (1 + Score::from(is_passed(position, us, pawn))) + 10 * Score::from(has_friend)
    };
    // A king is of use where the other side's pawns are.
    let prey = position.pieces(!us, Role::Pawn);
    let nearest = position.king(us).and_then(|king| prey.iter().map(|pawn| king.distance(pawn)).min());
    pawns.iter().map(worth).sum::<Score>() + helpers(position, us) - 6 * Score::from(nearest.unwrap_or(0))
}

/// The pieces that stand by their pawns. One that plays against pawns is all that its side has, and has no price.
fn helpers(position: &Position, us: Color) -> Score {
    if let Some(Contest::AgainstPawns(_)) = position.contest() {
        return 0;
    }
    let worth = |role: Role| 100 * role.points() as Score * position.pieces(us, role).len() as Score;
    worth(Role::Knight) + worth(Role::Bishop) + worth(Role::Rook)
}

fn is_passed(position: &Position, us: Color, pawn: Square) -> bool {
    pawns_in_the_way(position, us, pawn).is_empty()
}

/// The moves that a pawn needs which nothing can catch.
fn quickest_runner(position: &Position, us: Color) -> Option<Score> {
    let has_hunter = (position.side(!us) - position.by_role(Role::Pawn) - position.by_role(Role::King)).any();
    let run = |pawn: Square| {
        let goal = Square::at(pawn.file(), us.rank(7));
        let moves = (7 - us.rank(pawn.rank())).min(5);
        let head_start = u8::from(position.turn() != us);
        let is_caught = position.king(!us).is_some_and(|king| king.distance(goal) <= moves + head_start);
        (!has_hunter && !is_caught && is_passed(position, us, pawn)).then_some(Score::from(moves))
    };
    position.pieces(us, Role::Pawn).iter().filter_map(run).min()
}
