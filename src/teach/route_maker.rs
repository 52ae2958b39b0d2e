//! Making star routes. Each obstacle is put in the way of the best route so far, so that none is mere scenery.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::chance::{any_of, around, persist, scatter};
use super::{Route, RouteLevel};
use crate::rules::{Color, Position, Role, Square, SquareSet, attacks};

/// A child loses the thread of a longer route.
const LONGEST: usize = 12;
const GUARDS: [Role; 5] = [Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Rook];

impl Route {
    /// A solvable route with more moves than stars. Its blockers or guards cost at least one move.
    pub fn generate(role: Role, level: RouteLevel, rng: &mut impl Rng) -> Route {
        persist(|| {
            let open = open_route(role, rng)?;
            match level {
                RouteLevel::Open => Some(open),
                RouteLevel::Blockers => with_blockers(open, rng),
                RouteLevel::Guards => with_guards(open, rng),
            }
        })
    }

    fn stops(&self) -> SquareSet {
        self.best.iter().map(|mv| mv.to).collect()
    }

    fn path(&self) -> SquareSet {
        self.best.iter().fold(self.stops(), |path, mv| path | attacks::between(mv.from, mv.to))
    }

    /// The squares that an obstacle must leave alone: the stars, the start, and a pawn's only way forward.
    fn reserved(&self) -> SquareSet {
        let is_pawn = self.position.role_at(self.walker) == Some(Role::Pawn);
        self.stars | self.walker | if is_pawn { ahead_of(self.walker) } else { SquareSet::EMPTY }
    }

    fn on_board(&self, position: Position) -> Option<Route> {
        Route::solve(position, self.walker, self.stars).filter(|route| route.best.len() <= LONGEST)
    }
}

fn ahead_of(pawn: Square) -> SquareSet {
    (pawn.rank() + 1..8).map(|rank| Square::at(pawn.file(), rank)).collect()
}

fn open_route(role: Role, rng: &mut impl Rng) -> Option<Route> {
    let starts = if role == Role::Pawn { !SquareSet::rank(6) } else { SquareSet::ALL };
    let (position, walker) = scatter(Position::empty(), role.of(Color::White), starts, rng)?;
    let (field, count) = match role {
        // One star lies on the pawn's way up, and the rest are for the queen that it becomes.
        Role::Pawn => (!SquareSet::file(walker.file()), 3),
        Role::Knight => (around(walker, 4), 3),
        Role::King => (around(walker, 3), rng.random_range(3..=4)),
        Role::Bishop => (if walker.is_dark() { SquareSet::DARK } else { !SquareSet::DARK }, rng.random_range(3..=4)),
        Role::Rook => (SquareSet::ALL, rng.random_range(3..=4)),
        Role::Queen => (SquareSet::ALL, 4),
    };
    let mut stars = if role == Role::Pawn { any_of(ahead_of(walker), rng)?.into() } else { SquareSet::EMPTY };
    while stars.len() < count {
        stars |= any_of(field - stars - walker, rng)?;
    }
    Route::solve(position, walker, stars).filter(|route| (count + 1..LONGEST - 1).contains(&route.best.len()))
}

fn with_blockers(open: Route, rng: &mut impl Rng) -> Option<Route> {
    let open_par = open.best.len();
    let fewest = rng.random_range(3..=5);
    let mut route = open;
    for _ in 0..8 {
        // Pawns look like a wall, and are not taken for the walker. Beside a pawn, knights do that job.
        let blocker = if route.position.role_at(route.walker) == Some(Role::Pawn) { Role::Knight } else { Role::Pawn };
        let (position, _) = scatter(route.position, blocker.of(Color::White), route.path() - route.reserved(), rng)?;
        route = route.on_board(position).unwrap_or(route);
        if route.best.len() > open_par && route.position.occupied().len() > fewest {
            return Some(route);
        }
    }
    None
}

fn with_guards(open: Route, rng: &mut impl Rng) -> Option<Route> {
    // A queen has too many ways round for attacks alone to delay her, so one guard must stand in her path.
    let has_queen = matches!(open.position.role_at(open.walker), Some(Role::Queen | Role::Pawn));
    let open_par = open.best.len();
    // The same board with harmless pieces in the guards' places shows whether their attacks matter.
    let mut harmless = open.position;
    let mut route = open;
    for _ in 0..4 {
        let guard = GUARDS.choose(rng)?.of(Color::Black);
        let reserved = route.reserved();
        let stops = route.stops();
        let field = if has_queen && route.best.len() == open_par { route.path() } else { SquareSet::ALL };
        let posts = (field - reserved).iter().filter(|&post| {
            let watched = attacks::of(guard, post, route.position.side(Color::Black));
            (field != SquareSet::ALL || (watched & stops).any()) && (watched & reserved).is_empty()
        });
        let Some((position, post)) = scatter(route.position, guard, posts.collect(), rng) else { continue };
        route = route.on_board(position)?;
        harmless = harmless.with_piece(post, Role::Knight.of(Color::White)).ok()?;
        let guards = position.side(Color::Black).len();
        let par = route.best.len();
        if par > open_par
            && if has_queen { guards > 2 } else { guards > 1 && route.on_board(harmless)?.best.len() < par }
        {
            return Some(route);
        }
    }
    None
}
