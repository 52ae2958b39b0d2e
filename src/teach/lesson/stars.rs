//! The shortest ways to collect a page's stars. Unlike a generated route, any piece of the side to move may go.

use std::collections::{HashMap, HashSet};

use super::TaskFault;
use crate::rules::{Move, Position, Role, SquareSet};
use crate::teach::route_step;

pub const MOST_STARS: usize = 12;
/// Boards, each with the stars that are left. One piece and a dozen stars stay below it.
const MOST_STATES: usize = 300_000;

pub struct Shortest {
    pub moves: usize,
    pub firsts: Vec<Move>,
}

/// Where the moving side's pieces stand, by role, and the stars that are left. Nothing else on the board changes.
type State = ([SquareSet; 6], SquareSet);

fn steps(position: &Position) -> impl Iterator<Item = (Move, Position)> {
    let moves = position.legal_moves().into_iter().filter(|mv| matches!(mv.promotion, None | Some(Role::Queen)));
    moves.filter_map(|mv| Some((mv, route_step(position, mv.from, mv.to).ok()?)))
}

/// Searches breadth first. Each state has a bit for every first move that reaches it as soon as any does.
pub fn shortest(start: &Position, stars: SquareSet) -> Result<Shortest, TaskFault> {
    let state = |board: &Position, left| -> State { (Role::ALL.map(|role| board.pieces(start.turn(), role)), left) };
    let firsts: Vec<_> = steps(start).collect();
    if firsts.len() > u128::BITS as usize {
        return Err(TaskFault::TooHard);
    }
    let entry = |(at, &(mv, board)): (usize, &(Move, Position))| (state(&board, stars - mv.to), (board, 1 << at));
    let mut layer: HashMap<State, (Position, u128)> = firsts.iter().enumerate().map(entry).collect();
    let (mut seen, mut moves) = (HashSet::new(), 1);
    while !layer.is_empty() {
        let done = layer.iter().filter(|((_, left), _)| left.is_empty()).fold(0, |all, (_, (_, bits))| all | bits);
        if done != 0 {
            let firsts = firsts.iter().enumerate().filter(|(at, _)| done >> at & 1 == 1).map(|(_, step)| step.0);
            return Ok(Shortest { moves, firsts: firsts.collect() });
        }
        seen.extend(layer.keys().copied());
        for ((_, left), (board, bits)) in std::mem::take(&mut layer) {
            for (mv, next) in steps(&board) {
                let key = state(&next, left - mv.to);
                if !seen.contains(&key) {
                    layer.entry(key).or_insert((next, 0)).1 |= bits;
                }
            }
            if seen.len() + layer.len() > MOST_STATES {
                return Err(TaskFault::TooHard);
            }
        }
        moves += 1;
    }
    Err(TaskFault::NoRightAnswer)
}
