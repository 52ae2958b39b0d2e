use std::fs;

use crate::harness::{Desktop, Window};

#[test]
fn a_mini_game_is_started_from_the_shelf_and_the_computer_replies() {
    let window = Window::open(&["--mode", "lessons"]);
    window.activate("Rook against pawns").focus("Rook against pawns");
    window.keys("Return").wait_until_closed("Rook against pawns").says("The rook must take every pawn");
    window.click("h1 h2").says("The black pawn");
}

#[test]
fn a_drill_from_the_command_line_is_defended_and_told_its_par() {
    let window = Window::open(&["--play", "two-rooks", "--fen", "7k/8/8/8/8/8/R7/1R4K1 w"]);
    window.shows("Par: 2 moves. So far: 0.").click("a2 a7").shows("g8, black king").click("b1 b8");
    window.says("nobody could do it faster");
}

#[test]
fn the_games_for_one_take_clicks_and_keys() {
    let mut window = Window::open(&["--play", "eight-queens"]);
    window.click("a1 h8").says("attack each other");
    window.drag("1", "h8", "h7").shows("2 of 8").says("2 queens stand safely");
    let window = window.restart(&["--play", "name-the-square"]);
    window.press("Start the race").press("Right!").says("Yes, that was");
}

#[test]
fn an_opened_game_is_gone_over_with_one_press() {
    let desktop = Desktop::new(1024, 768);
    fs::write(desktop.path("game.pgn"), "1. f3 e5 2. g4 d6 *").unwrap();
    let window = Window::open_on(desktop, &["game.pgn"]);
    window.press("Go over the game").shows("White's move 2").keys("ctrl+Page_Down").says("there was a checkmate");
    window.click("d8 h4").shows("Checkmate!");
}
