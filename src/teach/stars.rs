//! Collecting stars: what one step may do, and all the shortest ways to land on every star.

use std::collections::{HashMap, HashSet};

use super::mate::TooHard;
use crate::rules::{Move, Placed, Position, Refusal, Role, Square, SquareSet};
use crate::work::stop_if_dropped;

pub const MOST_STARS: usize = 12;
/// The most boards, each with the stars that are left, that a search looks at. One piece never needs so many.
const MOST_STATES: usize = 300_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RouteFault {
    Illegal(Refusal),
    /// This guard attacks the square.
    Guarded(Placed),
    /// Guards are not captured.
    GuardStands(Placed),
}

/// The board after one step, with the same side to move again. A pawn becomes a queen.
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
    match next.nearest(to, attackers) {
        Some(guard) => Err(RouteFault::Guarded(guard)),
        None => Ok(next),
    }
}

/// Where the pieces of the moving side stand, by role. Nothing else on the board changes.
type Formation = [SquareSet; 6];

fn formation(position: &Position) -> Formation {
    Role::ALL.map(|role| position.pieces(position.turn(), role))
}

/// How the shortest ways go on from one board.
#[derive(Clone, Debug)]
pub struct Shortest {
    pub moves: usize,
    pub firsts: Vec<Move>,
}

/// Every board that lies on a shortest way, so that one search serves a task from its first move to its last.
#[derive(Debug)]
pub struct Ways(HashMap<(Formation, SquareSet), Shortest>);

impl Ways {
    /// Only the `walker` moves, if there is one, and otherwise any piece of the side to move.
    pub fn search(start: &Position, walker: Option<Square>, stars: SquareSet) -> Result<Ways, TooHard> {
        let mut chart = Chart::default();
        let first = Stand { board: chart.number_of(start, walker), stars };
        let layers = spread(&mut chart, first)?;
        Ok(trace_back(&chart, &layers))
    }

    /// `None` for a board that is on no shortest way, and once all the stars are collected.
    pub fn onward(&self, position: &Position, stars: SquareSet) -> Option<&Shortest> {
        self.0.get(&(formation(position), stars))
    }
}

/// The boards that have been reached, by number.
#[derive(Default)]
struct Chart {
    numbers: HashMap<Formation, usize>,
    boards: Vec<ChartedBoard>,
}

struct ChartedBoard {
    position: Position,
    walker: Option<Square>,
    /// Each step with the number of the board that it leads to. `None` until they are needed.
    exits: Option<Vec<(Move, usize)>>,
}

/// A board of the chart, with the stars that are left.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Stand {
    board: usize,
    stars: SquareSet,
}

impl Chart {
    fn number_of(&mut self, position: &Position, walker: Option<Square>) -> usize {
        *self.numbers.entry(formation(position)).or_insert_with(|| {
            self.boards.push(ChartedBoard { position: *position, walker, exits: None });
            self.boards.len() - 1
        })
    }

    fn explore(&mut self, number: usize) {
        let ChartedBoard { position, walker, exits: None } = self.boards[number] else { return };
        let mut exits = Vec::new();
        for from in walker.map_or(position.side(position.turn()), SquareSet::from).iter() {
            for to in position.destinations(from).iter() {
                if let Ok(next) = route_step(&position, from, to) {
                    exits.push((position.queening(from, to), self.number_of(&next, walker.map(|_| to))));
                }
            }
        }
        self.boards[number].exits = Some(exits);
    }

    /// The steps from a board that has been explored, and where each leads.
    fn steps(&self, stand: Stand) -> impl Iterator<Item = (Move, Stand)> {
        let exits = self.boards[stand.board].exits.iter().flatten();
        exits.map(move |&(mv, board)| (mv, Stand { board, stars: stand.stars - mv.to }))
    }
}

/// Searches breadth first. Layer N has what is first reached in N moves, and the last has a stand without stars,
/// or else is empty.
fn spread(chart: &mut Chart, first: Stand) -> Result<Vec<Vec<Stand>>, TooHard> {
    let mut seen = HashSet::from([first]);
    let mut layers = Vec::new();
    let mut layer = vec![first];
    while !layer.is_empty() && layer.iter().all(|stand| stand.stars.any()) {
        let mut next_layer = Vec::new();
        for &stand in &layer {
            stop_if_dropped();
            chart.explore(stand.board);
            for (_, next) in chart.steps(stand) {
                if seen.insert(next) {
                    next_layer.push(next);
                }
            }
            if seen.len() > MOST_STATES {
                return Err(TooHard);
            }
        }
        layers.push(std::mem::replace(&mut layer, next_layer));
    }
    layers.push(layer);
    Ok(layers)
}

/// Goes back from the last layer, and keeps the steps that lead to it.
fn trace_back(chart: &Chart, layers: &[Vec<Stand>]) -> Ways {
    let mut ways = HashMap::new();
    let mut layers = layers.iter().rev();
    let mut goals: HashSet<Stand> = layers.next().into_iter().flatten().copied().collect();
    goals.retain(|stand| stand.stars.is_empty());
    for (moves, layer) in (1..).zip(layers) {
        let mut on_the_way = HashSet::new();
        for &stand in layer {
            let firsts: Vec<Move> =
                chart.steps(stand).filter(|step| goals.contains(&step.1)).map(|step| step.0).collect();
            if !firsts.is_empty() {
                on_the_way.insert(stand);
                ways.insert((formation(&chart.boards[stand.board].position), stand.stars), Shortest { moves, firsts });
            }
        }
        goals = on_the_way;
    }
    Ways(ways)
}
