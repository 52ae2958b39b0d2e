use crate::harness::{Desktop, Window};

#[test]
fn two_people_play_to_mate_by_clicking_dragging_and_typing() {
    let window = Window::open(&["--clock", "10+5"]);
    window.click("f2 f3").drag("1", "e7", "e5").shows("e5, black pawn");
    window.keys("g 2 space g 4 Return space").says("The game is paused");
    window.keys("space Q h 4 Return").says("Checkmate! Black wins.");
    window.shows("e1, white king, in check").press("Move e5").shows("d8, black queen");
}

#[test]
fn a_piece_shows_its_moves_as_soon_as_it_is_pressed() {
    let window = Window::open(&["--white", "human"]);
    window.point_at("g1", 0.5, 0.5).xdotool(&["mousedown", "1"]).marks("f3 h3");
    window.xdotool(&["mouseup", "1"]).click("f3").shows("f3, white knight");
    window.click("b8").marks("a6 c6").click("b8").marks("");
}

#[test]
fn the_panel_follows_a_click_or_a_drag_with_no_further_event() {
    let window = Window::open(&["--white", "human"]);
    window.click("e2 e4").shows("Move e4").press("Undo").shows("e2, white pawn");
    window.drag("1", "d2", "d4").shows("Move d4");
}

#[test]
fn a_promotion_can_be_called_off_and_then_made() {
    let window = Window::open(&["--mode", "game", "--fen", "7k/P7/8/8/8/8/8/K7 w"]);
    window.click("a7 a8").shows("Promotion").click("d4").says("White to move");
    window.click("a7 a8").shows("Promotion").keys("Escape").says("White to move");
    window.click("a7 a8").press("Rook").shows("a8, white rook").says("5 points");
}

#[test]
fn the_keys_are_the_boards_again_after_a_promotion() {
    let window = Window::open(&["--mode", "game", "--fen", "7k/P7/8/8/8/8/8/K7 w"]);
    window.keys("Left Left Left Up Up Up Return Up Return").shows("Promotion");
    window.keys("Down Return").shows("a8, white rook");
    window.keys("Right Right Right Right Right Right Right Return").marks("g7 h7");
}

#[test]
fn the_keys_are_the_boards_again_after_a_question() {
    let mut window = Window::open(&["--white", "human"]);
    window.click("e2 e4").wait_until_kept("e2e4");
    window.restart(&[]).keys("ctrl+3").shows("Start afresh");
    window.keys("Return").shows("e4, white pawn").says("Black to move");
    window.keys("Up Up Up Return").marks("d5 d6");
}

#[test]
fn the_computer_replies_and_undo_returns_to_the_persons_turn() {
    let window = Window::open(&[]);
    window.keys("ctrl+n").focus("New game");
    window.keys("Return").focus("Demoboard");
    window.shows("Computer, level 1").click("e2 e4").says("The black");
    window.keys("ctrl+z").shows("e2, white pawn").says("White to move");
}

#[test]
fn a_game_survives_kill_9_but_a_plain_start_is_the_demo() {
    let mut window = Window::open(&["--white", "human"]);
    window.click("e2 e4 c7 c5").wait_until_kept("c7c5");
    window.restart(&["--resume"]).shows("c5, black pawn").click("g1 f3").wait_until_kept("g1f3");
    assert_eq!(window.restart(&[]).squares_with("empty").len(), 64);
    window.keys("ctrl+3").press("Resume").shows("f3, white knight");
}

#[test]
fn an_unwritable_folder_gives_a_warning_that_stays_while_play_goes_on() {
    let desktop = Desktop::new(1280, 1024);
    std::fs::write(desktop.path("data_home/demoboard"), "a file where the folder should be").unwrap();
    let window = Window::open_on(desktop, &["--white", "human"]);
    window.click("e2 e4").says("play goes on");
    window.click("e7 e5").shows("e5, black pawn").says("play goes on");
    window.press("OK").wait("the warning to go", || window.extents("OK").is_none().then_some(()));
    window.keys("ctrl+q").shows("Discard");
}

#[test]
fn the_move_list_moves_to_a_window_of_its_own() {
    let window = Window::open(&["--white", "human"]);
    window.click("e2 e4 e7 e5").press("Options").activate("Moves in their own window").focus("Moves");
    window.press("Move e4").shows("e7, black pawn").keys("Page_Down").shows("e5, black pawn");
}

#[test]
fn play_from_here_lets_the_teacher_choose_the_turn_and_the_sides() {
    let window = Window::open(&["--mode", "multi", "--delay", "3600"]);
    window.keys("k").click("e1").keys("r").click("a1 h1").keys("K").click("e5");
    window.press("Play from here").focus("Play from here");
    window.pick("First to move", 1).pick("Black", 0).press("Start").wait_until_closed("Play from here");
    window.says("A new game. Black to move.");
    window.click("e5 e4 a1 a4").shows("e4, black king, in check");
}

#[test]
fn a_typed_line_is_played_and_a_near_miss_waits_in_the_entry() {
    let window = Window::open(&["--white", "human"]);
    window.xdotool(&["type", "1. e4 e5 2. Nf3 Nc6"]).keys("Return").shows("c6, black knight");
    window.keys("B c 5 Return").says("Did you mean Bc4?");
    window.keys("Return").shows("c4, white bishop");
    window.keys("Q h 8 Return").says("cannot jump");
    window.keys("a 6 Return").shows("a6, black pawn");
}
