use std::collections::HashSet;

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::stars::{RouteFault, route_step};
use super::{Route, RouteLevel};
use crate::rules::{Color, Position, Refusal, Role, Square, SquareSet};
use crate::testing::board;

fn routes(role: Role, level: RouteLevel) -> impl Iterator<Item = Route> {
    (0..8).map(move |seed| Route::generate(role, level, &mut StdRng::seed_from_u64(seed)))
}

/// Par by brute force, with none of the search's code: every square is tried from every board, move after move.
fn fewest_moves(position: Position, route: &Route) -> usize {
    let mut seen = HashSet::new();
    let mut boards = vec![(position, route.walker, route.stars)];
    let mut moves = 0;
    while boards.iter().all(|(_, _, left)| left.any()) {
        assert!(!boards.is_empty(), "{route:?} has no solution");
        let tries = boards.iter().flat_map(|&state| Square::all().map(move |to| (state, to)));
        boards = tries
            .filter_map(|((board, at, left), to)| Some((route_step(&board, at, to).ok()?, to, left - to)))
            .filter(|&(board, at, left)| seen.insert((board.role_at(at), at, left)))
            .collect();
        moves += 1;
    }
    moves
}

#[test]
fn every_route_is_solved_by_its_best_moves_and_by_no_fewer() {
    for (role, level) in Role::ALL.into_iter().flat_map(|role| RouteLevel::ALL.map(|level| (role, level))) {
        let mut different = HashSet::new();
        for route in routes(role, level) {
            assert_eq!(route.position.piece_at(route.walker), Some(role.of(Color::White)));
            assert!((route.stars & route.position.occupied()).is_empty());
            let mut position = route.position;
            let mut at = route.walker;
            let mut left = route.stars;
            for mv in &route.best {
                assert_eq!(*mv, position.queening(at, mv.to));
                position = route_step(&position, at, mv.to).unwrap();
                at = mv.to;
                left -= mv.to;
            }
            assert_eq!(left, SquareSet::EMPTY);
            assert_eq!(route.best.len(), fewest_moves(route.position, &route));
            assert!(route.best.len() > route.stars.len());
            assert!(different.insert((route.walker, route.stars)));
        }
    }
}

#[test]
fn blockers_and_guards_cost_a_move() {
    for role in Role::ALL {
        for route in routes(role, RouteLevel::Blockers).chain(routes(role, RouteLevel::Guards)) {
            let alone = Position::empty().with_piece(route.walker, role.of(Color::White)).unwrap();
            assert!(fewest_moves(alone, &route) < route.best.len());
        }
    }
}

#[test]
fn the_attacks_of_guards_alone_delay_any_piece_but_a_queen() {
    for role in [Role::Knight, Role::Bishop, Role::Rook, Role::King] {
        for route in routes(role, RouteLevel::Guards) {
            let befriend = |board: Position, guard| board.with_piece(guard, Role::Bishop.of(Color::White)).unwrap();
            let harmless = route.position.side(Color::Black).iter().fold(route.position, befriend);
            assert!(fewest_moves(harmless, &route) < route.best.len());
        }
    }
}

#[test]
fn a_walker_may_cross_a_guarded_square_but_not_stop_there_or_take_the_guard() {
    let position = board("8/8/8/8/7r/8/8/R6n w");
    let placed = |square| position.placed_at(square).unwrap();
    assert_eq!(route_step(&position, Square::A1, Square::A5), Ok(board("8/8/8/R7/7r/8/8/7n w")));
    assert_eq!(route_step(&position, Square::A1, Square::A4), Err(RouteFault::Guarded(placed(Square::H4))));
    assert_eq!(route_step(&position, Square::A1, Square::H1), Err(RouteFault::GuardStands(placed(Square::H1))));
    assert!(matches!(
        route_step(&position, Square::A1, Square::B2),
        Err(RouteFault::Illegal(Refusal::NotItsMove { .. }))
    ));
}

#[test]
fn a_king_hears_the_same_reasons_as_other_walkers() {
    let position = board("1r6/8/8/8/8/8/1n6/K7 w");
    assert!(matches!(route_step(&position, Square::A1, Square::B2), Err(RouteFault::GuardStands(_))));
    let position = board("1r6/8/8/8/8/8/8/K7 w");
    assert!(matches!(route_step(&position, Square::A1, Square::B2), Err(RouteFault::Guarded(_))));
}

#[test]
fn a_walking_pawn_becomes_a_queen() {
    assert_eq!(route_step(&board("8/P7/8/8/8/8/8/8 w"), Square::A7, Square::A8), Ok(board("Q7/8/8/8/8/8/8/8 w")));
}
