//! The moves that our own players choose.

use std::collections::HashSet;
use std::time::Duration;

use proptest::prelude::*;

use super::request;
use crate::engine::budget::{Budget, StopSignal, share_of_clock};
use crate::engine::evaluate::evaluate;
use crate::engine::history::{PositionHistory, key};
use crate::engine::skill::Skill;
use crate::engine::{Computer, Level, TimeLeft};
use crate::rules::{Color, Move, Position, Role, Rules, Square};
use crate::testing::{board, seeded};

fn choose(level: Level, history: &PositionHistory, seed: u64, nodes: u64) -> Option<Move> {
    Skill::of(level).choose(history, seed, Budget { nodes, ..Budget::unlimited(StopSignal::default()) }, |_| {})
}

fn best(position: Position, moves: &str) -> String {
    let history = PositionHistory::replay(position, &request(Computer::Random, position, moves).line).unwrap();
    choose(Level::Five, &history, 0, 20_000).unwrap().to_string()
}

fn choices(level: Level, position: Position) -> HashSet<String> {
    (0..20).map(|seed| choose(level, &PositionHistory::new(position), seed, 3_000).unwrap().to_string()).collect()
}

#[test]
fn a_player_is_read_as_it_is_written() {
    for text in ["random", "level1", "level5", "uci:stockfish", "uci:/opt/my engine"] {
        assert_eq!(text.parse::<Computer>().unwrap().to_string(), text);
    }
    for text in ["", "level0", "level6", "uci:", "stockfish"] {
        assert!(text.parse::<Computer>().is_err(), "{text}");
    }
}

#[test]
fn a_queen_is_given_up_for_a_smothered_mate() {
    assert_eq!(best(board("r6k/6pp/7N/8/8/1Q6/6PP/7K w - - 0 1"), ""), "b3g8");
}

#[test]
fn level_one_grabs_a_guarded_pawn_and_level_four_does_not() {
    let position = board("4k3/2p5/3p4/8/8/8/3Q4/4K3 w - - 0 1");
    assert!(choices(Level::One, position).contains("d2d6"));
    assert!(!choices(Level::Four, position).contains("d2d6"));
}

#[test]
fn the_seed_varies_the_opening_and_repeats_it() {
    for level in Level::ALL {
        assert!(choices(level, Position::start()).len() > 1, "{level:?}");
        let pick = || choose(level, &PositionHistory::new(Position::start()), 7, 3_000);
        assert_eq!(pick(), pick());
    }
}

#[test]
fn the_losing_side_repeats_the_position() {
    assert_eq!(best(board("1q5k/8/8/8/8/8/8/K6N b - - 0 1"), "h8g8 h1f2 g8h8"), "f2h1");
}

#[test]
fn the_winning_side_moves_a_pawn_before_the_fifty_moves_are_up() {
    assert!(best(board("8/8/8/4k3/8/8/P7/K2Q4 w - - 99 90"), "").starts_with("a2"));
}

#[test]
fn mate_on_the_fiftieth_move_still_wins() {
    assert_eq!(best(board("7k/8/6K1/8/8/8/P7/1R6 w - - 99 90"), ""), "b1b8");
}

#[test]
fn queen_or_rook_mates_a_bare_king() {
    for fen in ["8/8/8/4k3/8/8/8/KQ6 w - - 0 1", "8/8/8/4k3/8/8/8/KR6 w - - 0 1"] {
        let mut game = PositionHistory::new(board(fen));
        while game.position.outcome().is_none() && game.position.quiet_plies() < 100 {
            let mv = choose(Level::Five, &game, 0, 10_000);
            game = game.then(mv).unwrap();
        }
        assert!(game.position.is_checkmate(), "{fen} ends as {}", game.position);
    }
}

#[test]
fn under_beginner_rules_the_king_is_the_best_prize() {
    assert_eq!(best(board("k7/8/8/8/8/8/8/R2q3K w - - 0 1").with_rules(Rules::Beginner), ""), "a1a8");
}

#[test]
fn under_beginner_rules_the_king_is_saved_before_a_queen_is_taken() {
    assert!(best(board("k6r/8/8/8/1q6/P7/8/7K w - - 0 1").with_rules(Rules::Beginner), "").starts_with("h1g"));
}

#[test]
fn a_board_full_of_queens_gets_a_move() {
    let position = board("qqqqkqqq/qqqqqqqq/qqqqqqqq/8/8/QQQQQQQQ/QQQQQQQQ/QQQQKQQQ w - - 0 1");
    for level in Level::ALL {
        assert!(position.play(choose(level, &PositionHistory::new(position), 0, 5_000).unwrap()).is_ok());
    }
}

#[test]
fn both_colours_are_judged_alike() {
    let white = board("r3k2r/1pp2ppp/2n5/3P4/1b4q1/2N2N2/PP3PPP/R1BQ1RK1 w - - 0 1");
    let black = board("r1bq1rk1/pp3ppp/2n2n2/1B4Q1/3p4/2N5/1PP2PPP/R3K2R b - - 0 1");
    assert_eq!(evaluate(&white), evaluate(&black));
}

#[test]
fn a_key_tells_turn_and_castling_apart_but_not_the_counters() {
    let key_of = |fields: &str| key(&board(&format!("4k3/8/8/8/8/8/8/R3K3 {fields}")));
    assert_eq!(key_of("w Q - 0 1"), key_of("w Q - 8 30"));
    assert_ne!(key_of("w Q - 0 1"), key_of("w - - 0 1"));
    assert_ne!(key_of("w Q - 0 1"), key_of("b Q - 0 1"));
}

#[test]
fn a_move_takes_a_second_at_most_and_never_the_rest_of_the_clock() {
    let increment = Duration::from_secs(30);
    for remaining in [0, 40, 300, 60_000, u64::MAX].map(Duration::from_millis) {
        let budget = Budget::for_class(Some(TimeLeft { remaining, increment }), StopSignal::default());
        assert!(budget.time <= Duration::from_secs(1).min(remaining / 2));
        assert!(share_of_clock(remaining, Duration::MAX, Some(1)) <= remaining / 2);
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_teaching_board_gets_a_legal_move_if_it_has_one(
        pieces in prop::collection::vec((0..64usize, 0..6usize, 0..2usize), 0..60),
        rules in prop::sample::select(&[Rules::Fide, Rules::Beginner][..]),
        level in prop::sample::select(&Level::ALL[..]),
    ) {
        let position = pieces.into_iter().fold(Position::empty().with_rules(rules), |position, (square, role, color)| {
            position.with_piece(Square::from_index(square), Role::ALL[role].of(Color::ALL[color])).unwrap_or(position)
        });
        match choose(level, &PositionHistory::new(position), 0, 2_000) {
            Some(mv) => prop_assert!(position.play(mv).is_ok()),
            None => prop_assert!(!position.has_legal_move()),
        }
    }
}
