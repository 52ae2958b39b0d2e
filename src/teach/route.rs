//! Star routes: one piece collects every star in the fewest moves.

use super::stars::{Ways, route_step};
use crate::rules::{Move, Position, Square, SquareSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RouteLevel {
    Open,
    /// White pieces stand in the way.
    Blockers,
    /// Black pieces stand in the way, and the walker may not stop where they attack.
    Guards,
}

impl RouteLevel {
    #[cfg(test)]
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

impl Route {
    /// The route with one of its shortest ways, if it has any.
    pub(super) fn solve(position: Position, walker: Square, stars: SquareSet) -> Option<Route> {
        let ways = Ways::search(&position, Some(walker), stars).ok()?;
        let mut best = Vec::new();
        let mut board = position;
        let mut left = stars;
        while left.any() {
            let mv = *ways.onward(&board, left)?.firsts.first()?;
            board = route_step(&board, mv.from, mv.to).ok()?;
            left -= mv.to;
            best.push(mv);
        }
        Some(Route { position, walker, stars, best })
    }
}
