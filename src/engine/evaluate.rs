//! How good a quiet position looks. Each term is a rule of thumb that a teacher would give.

use std::ops::AddAssign;

use super::exchange::worth;
use super::regions::{files_around, pawns_in_the_way, ranks_ahead};
use super::score::Score;
use crate::rules::{Color, Contest, Position, Role, Square, SquareSet, attacks};

/// The points of all knights, bishops, rooks and queens at the start.
const FULL_ARMIES: Score = 62;
/// Having the move is worth a little.
const TEMPO: Score = 12;

/// What something is worth in the middlegame, and in the ending.
#[derive(Clone, Copy)]
struct Phased(Score, Score);

impl AddAssign for Phased {
    fn add_assign(&mut self, other: Phased) {
        *self = Phased(self.0 + other.0, self.1 + other.1);
    }
}

pub fn evaluate(position: &Position) -> Score {
    match position.contest() {
        Some(Contest::CornerTheQueen) => return 0,
        Some(contest) if contest.is_race() => return super::race::evaluate(position),
        _ => {}
    }
    let us = position.turn();
    let our_army = army(position, us);
    let their_army = army(position, !us);
    let ours = assets(position, us);
    let theirs = assets(position, !us);
    let phase = (our_army + their_army).min(FULL_ARMIES);
    let lead = ((ours.0 - theirs.0) * phase + (ours.1 - theirs.1) * (FULL_ARMIES - phase)) / FULL_ARMIES;
    TEMPO
        + if lead >= 0 {
            winning_chances(position, us, lead, our_army, their_army)
        } else {
            -winning_chances(position, !us, -lead, their_army, our_army)
        }
}

/// The points of a side's pieces other than pawns.
fn army(position: &Position, color: Color) -> Score {
    let points = |role: Role| position.pieces(color, role).len() as Score * role.points() as Score;
    points(Role::Knight) + points(Role::Bishop) + points(Role::Rook) + points(Role::Queen)
}

/// Corrects a lead for the endings where counting misleads.
fn winning_chances(position: &Position, leader: Color, lead: Score, army: Score, other_army: Score) -> Score {
    let (Some(hunter), Some(prey)) = (position.king(leader), position.king(!leader)) else { return lead };
    if army - other_army < 4 && position.pieces(leader, Role::Pawn).is_empty() {
        lead / 6
    } else if army - other_army >= 4 && other_army <= 5 {
        // Mate needs the king at the edge, and our own king close by.
        let steps = hunter.file().abs_diff(prey.file()) + hunter.rank().abs_diff(prey.rank());
        lead + 22 * (6 - centrality(prey)) + 12 * (14 - Score::from(steps))
    } else {
        lead
    }
}

fn assets(position: &Position, us: Color) -> Phased {
    let mut total = pieces(position, us);
    for square in position.pieces(us, Role::Pawn).iter() {
        total += pawn(position, us, square);
    }
    if let Some(square) = position.king(us) {
        total += king(position, us, square);
    }
    if position.pieces(us, Role::Bishop).has_several() {
        total += Phased(28, 46);
    }
    total
}

/// Knights, bishops, rooks and queens: their worth, their freedom, and their threat to the king.
fn pieces(position: &Position, us: Color) -> Phased {
    let pawn_guarded = pawn_attacks(position, !us);
    let free = !position.side(us) - pawn_guarded;
    let king_zone = position.king(!us).map_or(SquareSet::EMPTY, |king| attacks::king(king) | king);
    let mut total = Phased(0, 0);
    let mut besiegers = 0;
    let mut pressure = 0;
    for (role, usual_moves, per_move, menace) in
        [(Role::Knight, 4, 5, 7), (Role::Bishop, 6, 4, 6), (Role::Rook, 6, 3, 8), (Role::Queen, 12, 2, 11)]
    {
        for square in position.pieces(us, role).iter() {
            let reach = attacks::of(role.of(us), square, position.occupied());
            let value = worth(role) + per_move * ((reach & free).len() as Score - usual_moves);
            total += Phased(value, value);
            total += post(position, us, role, square);
            if pawn_guarded.contains(square) {
                total += Phased(-30, -25);
            }
            if (reach & king_zone).any() {
                besiegers += 1;
                pressure += menace * (reach & king_zone).len() as Score;
            }
        }
    }
    // One attacker alone seldom hurts, and an attack without the queen is half an attack.
    let danger = pressure * [0, 1, 4, 7, 9][besiegers.min(4)] / 4;
    total += Phased(if position.pieces(us, Role::Queen).any() { danger } else { danger / 2 }.min(600), 0);
    total
}

/// How well a piece is placed.
fn post(position: &Position, us: Color, role: Role, square: Square) -> Phased {
    let centre = centrality(square) - 3;
    let rank = us.rank(square.rank());
    let undeveloped = if rank == 0 { 14 } else { 0 };
    match role {
        Role::Knight => Phased(7 * centre - undeveloped, 6 * centre),
        Role::Bishop => Phased(2 * centre - undeveloped, 3 * centre),
        Role::Rook => {
            let pawns = position.by_role(Role::Pawn) & SquareSet::file(square.file());
            let openness = Score::from(pawns.is_empty()) + Score::from((pawns & position.side(us)).is_empty());
            let on_seventh = if rank == 6 { 18 } else { 0 };
            Phased(14 * openness + on_seventh - 20, 4 * openness + on_seventh + 20)
        }
        _ => Phased(0, 4 * centre),
    }
}

fn pawn(position: &Position, us: Color, square: Square) -> Phased {
    let ours = position.pieces(us, Role::Pawn);
    let file = SquareSet::file(square.file());
    let steps = Score::from(us.rank(square.rank())) - 1;
    let mut total = Phased(85 + [0, 0, 4, 11][from_edge(square.file()) as usize] * steps.min(2), 105 + 3 * steps);
    if (ours & (files_around(square) - file)).is_empty() {
        total += Phased(-11, -13);
    } else if (ours & attacks::pawn(!us, square)).any() {
        total += Phased(6, 6);
    }
    let front = ranks_ahead(us, square);
    if (ours & file & front).any() {
        total += Phased(-10, -20);
    } else if pawns_in_the_way(position, us, square).is_empty() {
        total += passed_pawn(position, us, square, steps);
    }
    total
}

fn passed_pawn(position: &Position, us: Color, square: Square, steps: Score) -> Phased {
    let Some(next) = square.offset(0, us.pick(1, -1)) else { return Phased(0, 0) };
    let distance = |color| position.king(color).map_or(7, |king| Score::from(king.distance(next)));
    let urgency = steps * steps * if position.occupied().contains(next) { 2 } else { 3 };
    Phased(4 + urgency, 10 + 5 * urgency / 3 + steps * (4 * distance(!us) - 2 * distance(us)))
}

/// The king hides behind its pawns in the middlegame, and comes out for the ending.
fn king(position: &Position, us: Color, square: Square) -> Phased {
    let cover = position.pieces(us, Role::Pawn) & files_around(square) & ranks_ahead(us, square);
    let shelter: Score = cover.iter().map(|pawn| [0, 15, 9, 3][usize::from(pawn.distance(square).min(3))]).sum();
    let corner = [20, 28, 6, -8][from_edge(square.file()) as usize];
    let exposure = 22 * Score::from(us.rank(square.rank()).min(4));
    Phased(shelter.min(45) + corner - exposure, 10 * (centrality(square) - 3))
}

fn from_edge(file_or_rank: u8) -> u8 {
    file_or_rank.min(7 - file_or_rank)
}

/// How central a square is, from 0 in a corner to 6 in the centre.
fn centrality(square: Square) -> Score {
    Score::from(from_edge(square.file()) + from_edge(square.rank()))
}

fn pawn_attacks(position: &Position, color: Color) -> SquareSet {
    let pawns = position.pieces(color, Role::Pawn);
    let forward = color.pick(8, -8);
    (pawns - SquareSet::file(0)).shifted(forward - 1) | (pawns - SquareSet::file(7)).shifted(forward + 1)
}
