use crate::harness::{Desktop, Window};

const KNIGHT_ON_D4: &str = "b3 b5 c2 c6 e2 e6 f3 f5";
/// A countdown that no test outlasts.
const STILL: [&str; 2] = ["--delay", "3600"];

#[test]
fn a_knight_shows_eight_marks_and_then_stands_on_one() {
    let window = Window::open(&[]);
    assert_eq!(window.squares_with("empty").len(), 64);
    window.keys("n").click("d4").shows("d4, white knight").marks(KNIGHT_ON_D4);
    window.shows("d4, empty").marks("");
    let [landed] = &window.squares_with("white knight")[..] else { panic!("there is one knight") };
    assert!(KNIGHT_ON_D4.contains(landed));
    window.says(&format!("moved from d4 to {landed}"));
}

#[test]
fn the_same_square_can_be_clicked_twice() {
    let window = Window::open(&STILL);
    window.keys("n").click("d4").shows("d4, white knight");
    window.keys("P").click("d4").shows("d4, black pawn").marks("d3");
    window.keys("Page_Down").shows("d3, black pawn").click("d4").shows("d3, empty, marked");
}

#[test]
fn a_wrong_key_is_reported_but_shift_and_shortcuts_are_not() {
    let window = Window::open(&STILL);
    window.keys("n Shift_L ctrl+j alt+r less").says("“<” is not a piece");
    window.click("a1").shows("a1, white knight");
    assert_eq!(window.log().lines().count(), 1, "{}", window.log());
}

#[test]
fn caps_lock_gives_black_and_leaves_shortcuts_working() {
    let window = Window::open(&STILL);
    window.keys("Caps_Lock 57").says("Caps Lock");
    window.click("a1").shows("a1, black knight").keys("ctrl+52").shows("a1, empty");
}

#[test]
fn the_keys_work_under_a_russian_layout() {
    let desktop = Desktop::new(1280, 1024);
    desktop.run("setxkbmap", &["ru"]);
    let window = Window::open_on(desktop, &STILL);
    window.keys("57").click("a1").shows("a1, white knight");
    window.keys("shift+27").click("a2").shows("a2, black rook");
    window.keys("ctrl+52").shows("a1, white knight");
    // The key to the right of P has no twin among the Latin letters, and so proves the layout.
    window.keys("34").says("“х” is not a piece");
}

#[test]
fn the_keyboard_alone_is_enough() {
    let mut window = Window::open(&STILL);
    window.keys("p Down Down Right Return").shows("e2, white pawn").marks("e3 e4");
    window.keys("space").shows("Resume").keys("space").shows("Pause");
    window.keys("F1").focus("Keys");
    window.says("FEN has the cases the other way round");
    window.keys("Escape").focus("Demoboard");
    window.keys("ctrl+q");
    assert!(window.wait_for_exit().success());
}

#[test]
fn the_list_of_keys_fits_a_low_screen() {
    let window = Window::open_on(Desktop::new(960, 540), &STILL);
    window.keys("F1").focus("Keys");
    let (_, top, _, height) = window.wait("the button", || window.extents("Close").filter(|extents| extents.3 > 0));
    assert!(top + height <= 540, "Close ends at {}", top + height);
    window.keys("End").wait("the last key", || window.extents("Ctrl+Q").filter(|extents| extents.1 < top));
    window.keys("Return").wait("the list to close", || window.extents("Close").is_none().then_some(()));
}

#[test]
fn tab_leaves_the_board_in_one_step_and_comes_back_to_the_cursor() {
    let window = Window::open(&STILL);
    window.keys("n Right Tab shift+Tab Return").shows("e4, white knight");
    window.keys("Tab Return").shows("Resume");
}

#[test]
fn the_mouse_alone_is_enough_and_so_is_a_screen_reader() {
    let window = Window::open(&STILL);
    window.press("black pawn").click("a3").marks("a2");
    window.press("Pause").shows("Resume").press("Keep moving").press("Move now").shows("a2, black pawn").marks("a1");
    window.activate("h7").marks("h5 h6");
}

#[test]
fn at_scale_two_flipped_and_at_an_odd_size_a_corner_click_finds_its_square() {
    let mut desktop = Desktop::new(1711, 1333);
    desktop.set_variable("GDK_SCALE", "2");
    let window = Window::open_on(desktop, &STILL);
    window.keys("k ctrl+f");
    window.wait("a1 at the top", || (window.extents("a1")?.1 < window.extents("a8")?.1).then_some(()));
    for (square, corner) in [("a1", 0.99), ("h8", 0.0), ("c6", 0.99), ("c5", 0.0)] {
        window.point_at(square, corner, corner).xdotool(&["click", "1"]).shows(&format!("{square}, white king"));
    }
}

#[test]
fn in_full_screen_the_board_has_three_quarters_of_the_height_and_nothing_is_clipped() {
    for (width, height) in [(1024, 768), (1920, 1080)] {
        let window = Window::open_on(Desktop::new(width, height), &["--fullscreen", "--mode", "multi"]);
        assert!(window.extents("Board").unwrap().3 * 4 >= height as i32 * 3);
        for part in ["Board", "Palette", "Eraser", "Menu", "Caption", "Starting position"] {
            let (x, y, w, h) = window.extents(part).unwrap();
            assert!(x >= 0 && y >= 0 && x + w <= width as i32 && y + h <= height as i32, "{part}");
        }
    }
}

#[test]
fn after_the_menu_space_still_pauses() {
    let window = Window::open(&STILL);
    window.keys("n").click("d4").press("Menu").activate("Flip the board");
    window.wait("a1 at the top", || (window.extents("a1")?.1 < window.extents("a8")?.1).then_some(()));
    window.wait("the menu to close", || window.extents("Flip the board").is_none().then_some(()));
    window.keys("space").shows("Resume");
}
