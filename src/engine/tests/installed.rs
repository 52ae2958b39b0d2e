//! Debian's engines, which `scripts/test` installs.

use std::time::{Duration, Instant};

use super::request;
use crate::engine::budget::{Budget, StopSignal};
use crate::engine::outside::Engines;
use crate::engine::thinker::answer;
use crate::engine::{Computer, MoveRequest};
use crate::game::{Clock, Game, Record, TimeControl};
use crate::rules::{Color, Position};

/// The engine has White against random moves.
fn play_to_the_end(line: &str) {
    let mut game = Game::new(Record::new(Position::start()), Clock::new(TimeControl::default(), false));
    let mut engines = Engines::new(Duration::from_secs(60));
    while game.ending().is_none() {
        let computer = game.position().turn().pick(Computer::Uci(line.into()), Computer::Random);
        let request = MoveRequest { line: game.record.line_to(game.tip()), ..request(computer, Position::start(), "") };
        let budget = Budget { time: Duration::from_millis(30), ..Budget::unlimited(StopSignal::default()) };
        game.play(answer(&request, &budget, &mut engines).unwrap(), Instant::now()).unwrap();
    }
    assert_ne!(game.record.verdict(), Some(crate::game::GameResult::Win(Color::Black)), "{line}");
}

#[test]
fn stockfish_plays_a_whole_game_with_options() {
    play_to_the_end("stockfish 'option.Skill Level=10' option.hash=1");
}

#[test]
fn gnu_chess_plays_a_whole_game_given_its_argument() {
    play_to_the_end("gnuchess --uci");
}

#[test]
fn gnu_chess_plays_a_whole_game_through_its_script() {
    play_to_the_end("gnuchessu");
}
