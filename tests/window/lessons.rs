use crate::harness::{Desktop, Window};

/// Chooses each piece by its letter, and clicks its squares: "k g1, P f7 g7".
fn set_up(window: &Window, pieces: &str) {
    for (letter, squares) in pieces.split(", ").filter_map(|group| group.split_once(' ')) {
        window.keys(letter).click(squares);
    }
}

#[test]
fn a_lesson_of_five_pages_is_made_saved_opened_presented_and_solved() {
    let mut window = Window::open(&["--mode", "lessons"]);
    window.press("New lesson").press("Starting position").press("Moves").click("e2 e4").shows("e4, white pawn");
    window.fill("Title", "First steps").fill("Words on the wall", "Take the <b>centre</b>.");
    window.fill("Your own note, never on the wall", "Ask who has played before.");

    window.press("New page").drag("1", "white knight", "a1").shows("a1, white knight").press("Make it the task");
    window.shows("b3, empty, marked").press("New page");
    set_up(&window, "r a1");
    window.pick("Task", 10).says("get a star");
    window.click("a4 d4").shows("d4, empty, star").press("New page");
    set_up(&window, "k g1, r e1, q g3, p f6, K g8, P f7 g7 h6");
    window.says("This is mate in 1.");
    window.press("Make it the task").click("g3 g7").says("There is one solution: Qxg7#.");
    window.press("New page");
    set_up(&window, "k g1, r a2 b1, K h8");
    window.says("This is mate in 2.");
    window.press("Make it the task").says("There are 2 solutions");
    window.keys("ctrl+s").choose_file("Save", "tuesday.pgn").says("Saved as tuesday.pgn");

    let window = window.restart(&["--mode", "lessons"]);
    window.activate("tuesday").shows("First steps").shows("Take the <b>centre</b>.").shows("1 of 5");
    assert!(!window.names().iter().any(|name| name.contains("who has played")));
    window.keys("ctrl+t").shows("Ask who has played before.").shows("Next move: e4").keys("ctrl+t");
    window.wait_until_closed("Teacher's window").keys("Page_Down").shows("e4, white pawn");
    window.keys("Page_Down").shows("Where can the white knight on a1 go?").click("b3").drag("1", "a1", "c2");
    window.shows("Page 2, right at once").keys("Page_Down").shows("a4, empty, star");
    window.drag("1", "a1", "a4").shows("a4, white rook").keys("R d 4 Return").shows("Page 3, right at once");
    window.keys("Page_Down").shows("White to play. Give checkmate.").click("e1 e8").says("the king escapes to h7");
    window.says("Try again.");
    window.click("g3 g7").shows("Page 4, right with help").keys("Page_Down").shows("5 of 5");
    window.click("b1 b7").shows("g8, black king").click("a2 a8").shows("Checkmate!");
    window.keys("Page_Down").says("You solved 4 tasks.");
}

#[test]
fn a_worksheet_has_a_preview_and_a_choice_of_pages() {
    let window = Window::open(&["--mode", "lessons"]);
    window.press("New lesson").press("Starting position").press("Worksheet").focus("Worksheet from this lesson");
    window.shows("Sheet 1 of 2").press("Next sheet").shows("Sheet 2 of 2");
    window.fill("Pages", "7").says("There is no page 7");
    window.fill("Pages", "1").press("Make the PDF").choose_file("Save the worksheet", "sheet.pdf").says("Saved as");
}

#[test]
fn the_teaching_tools_are_in_the_top_bar_of_every_tab_but_the_first() {
    let window = Window::open(&[]);
    assert!(!window.names().contains(&"Add to lesson".into()));
    window.keys("ctrl+3").press("Add to lesson").says("as page 1");
    window.keys("ctrl+4").press("Copy").shows("Page 2").keys("F5 ctrl+g").focus("Go to page");
    window.keys("2 Return").wait_until_closed("Go to page").shows("2 of 2");
}

#[test]
fn this_weeks_lesson_is_one_press_away_and_the_shelf_remembers_it() {
    let mut window = Window::open(&["--mode", "lessons"]);
    window.press("Up next").shows("Today: Find any square by its name.").press("Teacher's window").says("light square");
    window.restart(&["--course", "14", "--page", "6"]);
    window.click("c2 c8").shows("Checkmate on the back rank.").press("More like this").shows("One more");
    window.restart(&["--mode", "lessons"]).says("Stopped at page 6");
}

#[test]
fn the_shelfs_last_button_is_whole_under_a_long_title() {
    let window = Window::open(&["--course=23", "--page=3"]);
    window.press("All lessons").shows("Up next");
    window.wait("the button above the caption", || {
        let (_, top, _, height) = window.extents("Back to the lesson").filter(|extents| extents.3 > 0)?;
        (top + height <= window.extents("Caption")?.1).then_some(())
    });
}

#[test]
fn after_a_button_a_letter_chooses_a_piece_and_stays_out_of_the_words() {
    let window = Window::open(&["--mode", "lessons"]);
    window.press("New lesson").fill("Words on the wall", "Mate in one.").press("New page");
    set_up(&window, "k g1");
    window.shows("g1, white king").fill("Title", "Second").press("Set up");
    set_up(&window, "r e1");
    window.shows("e1, white rook").fill("Words on the wall", "Look.").press("white rook");
    set_up(&window, "K g8");
    window.shows("g8, black king").shows("2. Second");
}

#[test]
fn a_word_of_100_000_letters_leaves_the_maker_usable() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("long.pgn");
    let word = "o".repeat(100_000);
    std::fs::write(&path, format!("[Task \"show\"]\n\n{{{word}}} 1. e4 *\n")).unwrap();
    let window = Window::open(&[path.to_str().unwrap()]);
    window.press("Edit").says("cannot be changed here");
    window.fill("Title", "Long").keys("ctrl+s").says("Saved as long.pgn");
    assert!(std::fs::read_to_string(&path).unwrap().contains(&word));
}

#[test]
fn a_file_of_tactics_is_asked_about_once_and_the_other_side_is_offered() {
    let desktop = Desktop::new(1024, 768);
    let path = desktop.path("tactics.pgn");
    let settings = desktop.path("config_home/demoboard/settings.toml");
    let ending = "[FEN \"8/8/4k3/8/8/4K3/4P3/8 w - - 0 1\"]\n\n1. Ke4 Kd6 *\n";
    std::fs::write(&path, format!("{}\n{ending}", include_str!("../inputs/tactic-with-solution.pgn"))).unwrap();
    let arguments = ["--mode", "lessons", path.to_str().unwrap()];
    let mut window = Window::open_on(desktop, &arguments);
    window.says("Shall the class solve them");
    window.press("Solve them").shows("White to play. Find the best move.");
    window
        .wait("the answer to be kept", || std::fs::read_to_string(&settings).ok().filter(|it| it.contains("taken-as")));

    let window = window.restart(&arguments);
    window.shows("White to play. Find the best move.").keys("ctrl+Page_Down");
    window.shows("Black to play. Find the best move.").press("Solve for the other side");
    window.shows("White to play. Find the best move.").click("e3 e4").shows("Page 2, right at once");
}
