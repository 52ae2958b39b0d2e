use std::fs;

use crate::harness::{Desktop, Window};

const STUDY: &str =
    "[Event \"Forks\"]\n\n1. e4 *\n\n[Event \"Pins & <b>skewers</b>\"]\n\n1. d4 {Take the <i>centre</i>.} d5 *\n";

#[test]
fn a_game_is_found_by_search_stepped_through_commented_and_saved() {
    let desktop = Desktop::new(1280, 1024);
    let path = desktop.path("study.pgn");
    fs::write(&path, STUDY).unwrap();
    let mut window = Window::open_on(desktop, &[path.to_str().unwrap()]);
    let pins = window.says("2. Pins & <b>skewers</b>");
    window.keys("p i n").wait("the search", || window.extents("1. Forks").is_none().then_some(()));
    window.press(&pins).shows("Game 2 of 2").keys("Page_Down").says("Take the <i>centre</i>.");
    window.click("g8 f6").shows("f6, black knight").keys("ctrl+k").focus("Comment");
    window.keys("S o l i d").press("Keep").focus("Demoboard");
    window.shows("Solid").keys("ctrl+q").press("Save");
    assert!(window.wait_for_exit().success());
    let saved = fs::read_to_string(&path).unwrap();
    assert!(
        saved.starts_with("[Event \"Forks\"]\n\n1. e4 *\n") && saved.contains("Nf6") && saved.contains("Solid"),
        "{saved}"
    );
}

#[test]
fn a_missing_file_is_named_and_the_demo_still_works() {
    let window = Window::open(&["no-such-lesson.pgn"]);
    window.says("cannot open no-such-lesson.pgn");
    window.keys("n").click("a1").says("The white knight");
}

#[test]
fn enter_opens_the_first_match_and_a_bare_name_gets_its_ending() {
    let desktop = Desktop::new(1280, 1024);
    let path = desktop.path("study.pgn");
    let copy = desktop.path("copy.pgn");
    fs::write(&path, STUDY).unwrap();
    let window = Window::open_on(desktop, &[path.to_str().unwrap()]);
    window.shows("Game 1 of 2").keys("ctrl+l e 4 Return").shows("e4, white pawn");
    window.keys("ctrl+l p i n Return").shows("Game 2 of 2").keys("ctrl+shift+s").focus("Save");
    window.keys("ctrl+a c o p y Return").says("Saved as copy.pgn");
    assert_eq!(fs::read_to_string(copy).unwrap(), STUDY);
}

#[test]
fn a_press_that_is_dragged_across_the_list_of_games_does_no_harm() {
    let desktop = Desktop::new(1280, 1024);
    let path = desktop.path("six.pgn");
    fs::write(&path, String::from_iter((1..=6).map(|number| format!("[Event \"E{number}\"]\n\n1. e4 *\n\n")))).unwrap();
    let window = Window::open_on(desktop, &[path.to_str().unwrap()]);
    window.point_at("1. E1", 0.5, 0.5).xdotool(&["mousedown", "1"]);
    for row in ["2. E2", "3. E3", "4. E4", "5. E5", "2. E2"] {
        window.point_at(row, 0.5, 0.5);
    }
    window.xdotool(&["mouseup", "1"]).shows("Score sheet").keys("ctrl+l").press("3. E3").shows("Game 3 of 6");
    window.keys("ctrl+l").point_at("5. E5", 0.5, 0.5);
    let lit = |row| window.color_at(row, 0.9) != window.color_at("1. E1", 0.9);
    window.wait("the shown game's row to be lit", || (lit("3. E3") && !lit("2. E2") && !lit("4. E4")).then_some(()));
}

#[test]
fn a_file_is_opened_from_the_chooser_and_again_from_the_recent_list() {
    let mut window = Window::open(&[]);
    fs::write(window.desktop.path("my_study.pgn"), STUDY).unwrap();
    window.keys("ctrl+o").choose_file("Open", "my_study.pgn").shows("Game 1 of 2").keys("ctrl+q");
    assert!(window.wait_for_exit().success());
    window.restart(&[]).press("Menu").activate("my_study.pgn").shows("Game 1 of 2");
}

#[test]
fn forks_are_chosen_from_a_packed_puzzle_file() {
    let desktop = Desktop::new(1024, 768);
    let path = desktop.path("puzzles.csv.zst");
    let rows = include_str!("../inputs/puzzles-lichess.csv").repeat(30);
    fs::write(&path, zstd::encode_all(rows.as_bytes(), 1).unwrap()).unwrap();
    let window = Window::open_on(desktop, &[path.to_str().unwrap()]);
    window.focus("Choose puzzles");
    window.pick("Theme", 3).press("Open").focus("Demoboard");
    window.shows("Game 1 of 20").shows("c4, black rook").keys("Page_Down").shows("d6, white knight");
}
