//! Asking for moves from another thread.

use super::{request, think};
use crate::engine::{Computer, EngineError, Level, Thinker};
use crate::rules::{Move, Position, Square};
use crate::testing::board;

#[test]
fn every_player_answers_for_the_side_to_move() {
    let thinker = Thinker::default();
    let start = board("7k/8/8/8/8/8/8/K5R1 w - - 0 1");
    for computer in Computer::built_in() {
        let answer = think(&thinker, request(computer, start, "--")).recv().unwrap();
        assert_eq!(answer, Ok(Move::new(Square::H8, Square::H7)));
    }
}

#[test]
fn a_finished_game_has_no_move() {
    let mated = request(Computer::Level(Level::Five), Position::start(), "f2f3 e7e5 g2g4 d8h4");
    let thinker = Thinker::default();
    assert_eq!(think(&thinker, mated).recv().unwrap(), Err(EngineError::NoMove));
}

#[test]
fn a_line_with_an_illegal_move_is_refused() {
    let thinker = Thinker::default();
    let mut broken = request(Computer::Random, Position::start(), "");
    broken.line.push(Some(Move::new(Square::A1, Square::A8)));
    assert_eq!(think(&thinker, broken).recv().unwrap(), Err(EngineError::BrokenGame));
}

#[test]
fn a_dismissed_thinker_can_think_again() {
    let thinker = Thinker::default();
    think(&thinker, request(Computer::Level(Level::Five), Position::start(), ""));
    thinker.dismiss();
    assert!(think(&thinker, request(Computer::Random, Position::start(), "")).recv().unwrap().is_ok());
}
