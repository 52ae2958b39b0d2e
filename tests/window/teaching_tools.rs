use crate::harness::Window;

#[test]
fn the_class_guesses_and_page_down_reveals() {
    let window = Window::open(&["--ask", "--delay", "3600"]);
    window.keys("n").click("a1 b3").point_at("b2", 0.5, 0.5);
    window.xdotool(&["click", "--repeat", "2", "--delay", "40", "1"]).shows("b2, empty, guessed").marks("");
    window
        .keys("Page_Down")
        .shows("b3, empty, marked, right")
        .shows("c2, empty, marked, missed")
        .shows("b2, empty, wrong");
}

#[test]
fn the_right_button_the_pen_and_the_keyboard_all_draw() {
    let window = Window::open(&["--white", "human"]);
    window.click("e2 e4").drag("3", "g1", "f3").wait_until_kept("Gg1f3");
    window
        .point_at("d5", 0.5, 0.5)
        .xdotool(&["keydown", "shift", "click", "3", "keyup", "shift"])
        .wait_until_kept("Rd5");
    window.keys("ctrl+d").drag("1", "e7", "e5").wait_until_kept("Ge7e5");
    window.keys("Return Left Return").wait_until_kept("Ge4d4");
    window.keys("Escape").drag("1", "e7", "e5").shows("e5, black pawn");
}

#[test]
fn show_me_sets_up_an_example_and_undo_returns() {
    let window = Window::open(&["--fen", "8/8/8/8/8/8/8/N7 w"]);
    window.keys("ctrl+b").press("The rook").press("Show me").shows("d4, white rook").shows("d5, empty, marked");
    window.press("Undo").shows("a1, white knight").press("Close").shows("Palette");
}

#[test]
fn a_star_route_can_be_watched_to_its_end() {
    let window = Window::open(&["--seed", "1"]);
    window.keys("ctrl+r q").says("Collect every star with the queen");
    assert!(!window.squares_with("star").is_empty());
    window.press("Show a best route").says("That was a best route");
    assert!(window.squares_with("star").is_empty());
}
