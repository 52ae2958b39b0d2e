//! Star routes: one piece collects every star in the fewest moves.

use std::collections::VecDeque;

use crate::rules::{Move, Placed, Position, Refusal, Role, Square, SquareSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RouteLevel {
    Open,
    /// White pieces stand in the way.
    Blockers,
    /// Black pieces stand in the way, and the walker may not stop where they attack.
    Guards,
}

impl RouteLevel {
    pub const ALL: [RouteLevel; 3] = [RouteLevel::Open, RouteLevel::Blockers, RouteLevel::Guards];
}

#[derive(Clone, Debug)]
pub struct Route {
    /// White is to move, and only the walker ever does.
    pub position: Position,
    pub walker: Square,
    /// A star is collected by landing on it, not by passing over it.
    pub stars: SquareSet,
    /// A shortest route. Its length is the par.
    pub best: Vec<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RouteFault {
    Illegal(Refusal),
    /// This guard attacks the square.
    Guarded(Placed),
    /// Guards are not captured.
    GuardStands(Placed),
}

/// The board after one move of the walker, with its side to move again. A pawn becomes a queen.
pub fn route_step(position: &Position, from: Square, to: Square) -> Result<Position, RouteFault> {
    let us = position.turn();
    let guard = position.placed_at(to).filter(|placed| placed.piece.color != us);
    let next = match (position.play(position.queening(from, to)), guard) {
        (Ok(_) | Err(Refusal::KingAttacked { .. }), Some(guard)) => return Err(RouteFault::GuardStands(guard)),
        // A king hears the same reason as any other walker.
        (Err(Refusal::KingAttacked { attacker, .. }), None) => return Err(RouteFault::Guarded(attacker)),
        (Err(refusal), _) => return Err(RouteFault::Illegal(refusal)),
        (Ok(next), None) => next.with_turn(us),
    };
    let attackers = next.attackers(to, !us, next.occupied());
    next.nearest(to, attackers).map_or(Ok(next), |guard| Err(RouteFault::Guarded(guard)))
}

/// A place is the walker's square and whether it is a pawn, since nothing else on the board changes.
const PLACES: usize = 128;

/// The moves from each place that the walker can reach, with the places that they lead to. The start is place 0.
fn chart(position: &Position, walker: Square) -> Vec<Vec<(Move, usize)>> {
    let key = |board: &Position, at: Square| at.index() + 64 * usize::from(board.by_role(Role::Pawn).contains(at));
    let mut numbers = [None; PLACES];
    numbers[key(position, walker)] = Some(0);
    let (mut places, mut chart) = (vec![(*position, walker)], Vec::new());
    while let Some(&(board, from)) = places.get(chart.len()) {
        let exits = board.destinations(from).iter().filter_map(|to| {
            let next = route_step(&board, from, to).ok()?;
            let number = *numbers[key(&next, to)].get_or_insert_with(|| {
                places.push((next, to));
                places.len() - 1
            });
            Some((board.queening(from, to), number))
        });
        chart.push(exits.collect());
    }
    chart
}

impl Route {
    /// Searches breadth first, so the first route found is a shortest. The work doubles with each star.
    pub(super) fn solve(position: Position, walker: Square, stars: SquareSet) -> Option<Route> {
        let chart = chart(&position, walker);
        let mut bits = [0; 64];
        stars.iter().enumerate().for_each(|(number, star)| bits[star.index()] = 1 << number);
        let all = (1 << stars.len()) - 1;
        // A state is the stars collected and the place, as one number.
        let mut came_by: Vec<Option<(usize, Move)>> = vec![None; (all + 1) * PLACES];
        let mut queue = VecDeque::from([0]);
        while let Some(state) = queue.pop_front() {
            let collected = state / PLACES;
            if collected == all {
                let steps = std::iter::successors(came_by[state], |&(before, _)| came_by[before]);
                let mut best: Vec<Move> = steps.map(|(_, mv)| mv).collect();
                best.reverse();
                return Some(Route { position, walker, stars, best });
            }
            for &(mv, place) in &chart[state % PLACES] {
                let next = (collected | bits[mv.to.index()]) * PLACES + place;
                if next != 0 && came_by[next].is_none() {
                    came_by[next] = Some((state, mv));
                    queue.push_back(next);
                }
            }
        }
        None
    }
}
