//! The computer in the mini-games and drills.

use rand::prelude::*;

use crate::engine::budget::{Budget, StopSignal};
use crate::engine::history::PositionHistory;
use crate::engine::skill::Skill;
use crate::engine::{Level, moves_to_win};
use crate::rules::{Color, Contest, Drill, Move, Position, Role, Square};
use crate::teach::practice::{self, Practice};
use crate::testing::board;

fn choice(level: Level, history: &PositionHistory, seed: u64) -> Move {
    let budget = Budget { nodes: 20_000, ..Budget::unlimited(StopSignal::default()) };
    Skill::of(level).choose(history, seed, budget, |_| {}).unwrap()
}

fn winner(start: Position, white: Level, black: Level, seed: u64) -> Option<Color> {
    let mut history = PositionHistory::new(start);
    while history.position.finish().is_none() && history.position.outcome().is_none() && history.earlier.len() < 300 {
        let mv = choice(history.position.turn().pick(white, black), &history, seed);
        history = history.then(Some(mv)).unwrap();
    }
    let mate = history.position.is_checkmate().then(|| !history.position.turn());
    history.position.finish().map_or(mate, |finish| finish.winner())
}

#[test]
fn full_strength_beats_level_one_from_either_side_of_every_race() {
    for (contest, name) in Contest::NAMED.into_iter().filter(|named| named.0.is_race()) {
        let start = Practice::Contest(contest).board().in_game(contest.into()).unwrap();
        let wins = |seed| {
            let as_white = winner(start, Level::Five, Level::One, seed) == Some(Color::White);
            usize::from(as_white) + usize::from(winner(start, Level::One, Level::Five, seed) == Some(Color::Black))
        };
        assert!((0..4).map(wins).sum::<usize>() >= 7, "{name}");
    }
}

#[test]
fn full_strength_corners_the_queen_as_wythoff_would() {
    let safe = ["a1", "b3", "c2", "d6", "f4", "e8", "h5"].map(|name| name.parse::<Square>().unwrap());
    for square in Square::all().filter(|square| !safe.contains(square)) {
        let queen = Position::empty().with_piece(square, Role::Queen.of(Color::White)).unwrap();
        let history = PositionHistory::new(queen.in_game(Contest::CornerTheQueen.into()).unwrap());
        assert!(safe.contains(&choice(Level::Five, &history, 0).to), "from {square}");
    }
}

#[test]
fn the_tables_know_the_longest_mates_and_a_drawn_pawn() {
    for (drill, fen, moves) in [
        (Drill::Queen, "8/8/8/5k2/8/8/1Q6/K7 w", Some(10)),
        (Drill::Rook, "8/8/8/8/8/2k5/1R6/K7 w", Some(16)),
        (Drill::TwoRooks, "1r4k1/r7/8/8/8/8/8/7K b", Some(2)),
        (Drill::Pawn, "8/4k3/8/4K3/4P3/8/8/8 w", None),
        (Drill::Pawn, "7k/8/8/8/8/8/P7/K7 w", Some(5)),
    ] {
        assert_eq!(moves_to_win(&board(fen).in_game(Contest::Drill(drill).into()).unwrap()), moves, "{fen}");
    }
}

/// If each value follows from those after the rules engine's own moves, the whole table is right.
#[test]
fn every_value_on_random_walks_follows_from_the_next_ones() {
    let mut rng = StdRng::seed_from_u64(64);
    for drill in [Drill::TwoRooks, Drill::Queen, Drill::Rook, Drill::Pawn].repeat(150) {
        let contest = Contest::Drill(drill);
        let mut position = practice::start(contest, &mut rng).in_game(contest.into()).unwrap();
        while position.finish().is_none() && position.outcome().is_none() && position.quiet_plies() < 40 {
            let moves = position.legal_moves();
            let values = moves.iter().map(|&mv| moves_to_win(&position.after(mv)));
            let expected = match position.turn() {
                Color::White => values.flatten().min().map(|moves| moves + 1),
                Color::Black => values.collect::<Option<Vec<_>>>().and_then(|all| all.into_iter().max()),
            };
            assert_eq!(moves_to_win(&position), expected, "{position}");
            position = position.after(*moves.choose(&mut rng).unwrap());
        }
    }
}

#[test]
fn even_level_one_defends_a_drill_to_its_par() {
    for drill in [Drill::TwoRooks, Drill::Queen, Drill::Rook, Drill::Pawn] {
        let contest = Contest::Drill(drill);
        let mut history = PositionHistory::new(Practice::Contest(contest).board().in_game(contest.into()).unwrap());
        let par = moves_to_win(&history.position).unwrap();
        for _ in 0..2 * par - 1 {
            assert!(history.position.finish().is_none() && history.position.outcome().is_none());
            let mv = choice(Level::One, &history, 0);
            history = history.then(Some(mv)).unwrap();
        }
        assert_eq!(moves_to_win(&history.position), Some(0), "{drill:?}");
    }
}
