//! Groups in the real window, with their pupils in real Chromium. All the names are made up.

use crate::class::{LESSON, address};
use crate::harness::{Browser, Desktop, Tablet, Window};

const SMALL_PHONE: (u32, u32) = (360, 560);
const LADDER: &str = "[Event \"Ladder\"][FEN \"7k/8/8/8/8/8/R7/1R4K1 w\"][Task \"mate 2\"] *\n\n\
    [Event \"Knight\"][FEN \"8/8/8/8/8/8/8/N7 w\"][Task \"moves a1\"] *";

/// A desktop with two groups, and a lesson in `lesson.pgn`.
fn school(lesson: &str) -> Desktop {
    let desktop = Desktop::new(1280, 1024);
    std::fs::write(desktop.path("lesson.pgn"), lesson).unwrap();
    for (group, list) in [("3A", "Ada Quill\nBen Oak\nCy Elm"), ("3B", "Dee Fir\nEd Yew")] {
        std::fs::write(desktop.path("list.txt"), list).unwrap();
        assert!(
            desktop.run(env!("CARGO_BIN_EXE_demoboard"), &["group", "import", group, "list.txt"]).contains("added")
        );
    }
    desktop
}

fn lesson_for<'a>(group: &'a str, address: &'a str) -> [&'a str; 8] {
    ["lesson.pgn", "--mode=lessons", "--page=1", "--code=123456", "--group", group, "--class", address]
}

fn claim<'a>(browser: &'a mut Browser, tablet: &Tablet, animal: &str) -> &'a mut Browser {
    browser.pause().touch(tablet, &[animal]).says(tablet, "is that you?").pause().touch(tablet, &["Yes"])
}

#[test]
fn a_group_is_made_by_typing_and_its_register_is_taken_without_a_name_on_the_wall() {
    let window = Window::open(&[]);
    window.keys("ctrl+5").press("New group").focus("New group");
    for line in ["3A", "Quill, Ada 2018-04-01", "<b>Ben</b> Oak"] {
        window.xdotool(&["type", line]).keys("Return");
    }
    window.shows("2 pupils will be added");
    assert!(window.says("1. Ada Quill").contains("2. <b>Ben</b> Oak"));
    window.press("Save").wait_until_closed("New group").shows("Group: 3A");
    window.press("Fox, not here").shows("1 of 2 here today");
    assert!(
        !window.names().iter().any(|name| name.contains("Quill") || name.starts_with("Gtk")),
        "{:?}",
        window.names()
    );
    window.press("Show names").says("There is only one screen");
    window.press("Show them").shows("Ada Quill, ✓ here");

    window.press("Results").press("Tick a sheet").focus("Tick a sheet");
    window.keys("Return").wait_until_closed("Tick a sheet").press("Ada Quill, not done").shows("Ada Quill, did well");
    window.press("More").activate("Export as CSV").choose_file("Export as CSV", "sheet.csv").says("Saved as sheet.csv");
    assert!(std::fs::read_to_string(window.desktop.path("sheet.csv")).unwrap().contains("Ada Quill,did well"));
    // The list has given the focus up, so Enter does not open it again.
    window.keys("Return").press("Tick a sheet").focus("Tick a sheet");
    window.keys("Return").wait_until_closed("Tick a sheet").shows("Ada Quill, not done");
    window.pick("Which results", 1).shows("Ada Quill, did well");
    // The keys still reach the window, though it has no board to give them to.
    window
        .keys("ctrl+1 n")
        .click("d4")
        .shows("d4, white knight")
        .press("Group: 3A")
        .activate("Visitors")
        .shows("Group: Visitors");
}

#[test]
fn two_groups_use_one_browser_profile_and_a_week_later_on_another_port_each_child_is_the_same() {
    let mut window = Window::open_on(school(LESSON), &lesson_for("3A", "127.0.0.1:0"));
    let first_address = address(&window);
    let mut browser = Browser::start(&window.desktop);
    let tablet = browser.tablet(&format!("http://{first_address}/123456"), SMALL_PHONE);
    claim(&mut browser, &tablet, "Owl");
    window.shows("1 pupil is here").press("Start").press("Hand out the tasks");
    browser.says(&tablet, "Hint").touch(&tablet, &["g3", "g5", "g7"]).says(&tablet, "Checkmate!");

    window.keys("ctrl+q");
    browser.says(&tablet, "The class is over.");
    window.restart(&lesson_for("3B", &first_address));
    browser.touch(&tablet, &["Join again"]).says(&tablet, "Tap your animal.");
    claim(&mut browser, &tablet, "Owl");
    window.shows("1 pupil is here").press("Start").press("Hand out the tasks");
    browser.says(&tablet, "Give checkmate.").finds(&tablet, "!document.querySelector('.at-once')");

    window.desktop.set_variable("LD_PRELOAD", "/usr/$LIB/faketime/libfaketimeMT.so.1");
    window.desktop.set_variable("FAKETIME", "+7d");
    window.desktop.set_variable("FAKETIME_DONT_FAKE_MONOTONIC", "1");
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let second_address = taken.local_addr().unwrap().to_string();
    drop(taken);
    window.restart(&lesson_for("3A", &second_address));
    window.says(&second_address);
    browser.visit(&tablet, &format!("http://{second_address}/123456"));
    claim(&mut browser, &tablet, "Owl");
    window.shows("1 pupil is here").press("Start").press("Hand out the tasks").press("Go on");
    browser.says(&tablet, "Where can the white knight").finds(&tablet, "!!document.querySelector('.at-once')");
    window.keys("ctrl+5").press("About Owl").says("Days present: 2 of 2.");
    assert!(
        !["Ben", "Oak", "Yew", "3A"].iter().any(|word| browser.heard().contains(word))
            && browser.heard().contains("Owl")
    );
}

#[test]
fn a_crash_and_a_sleeping_tab_lose_no_move_and_a_latecomer_waits_for_the_nod() {
    let mut window = Window::open_on(school(LADDER), &lesson_for("3A", "127.0.0.1:0"));
    let address = address(&window);
    let mut browser = Browser::start(&window.desktop);
    let fox = browser.tablet(&format!("http://{address}/123456"), SMALL_PHONE);
    claim(&mut browser, &fox, "Fox");
    window.shows("1 pupil is here").press("Start").press("Hand out the tasks");
    browser.says(&fox, "Hint").touch(&fox, &["b1", "b4", "b7"]).says(&fox, "mate in 1").put_to_sleep(&fox);

    window.restart(&["--class", &address]);
    window.press("Start").shows("0 of 0 have finished");
    browser.wake(&fox);
    window.shows("0 of 1 have finished");
    browser.locate(&fox, "b7, white rook");
    browser.touch(&fox, &["a2", "a5", "a8"]).says(&fox, "Checkmate!").double_tap(&fox, "Next");
    browser.says(&fox, "Where can the white knight").touch(&fox, &["b3"]).touch(&fox, &["c2"]).says(&fox, "Well done!");

    let late = browser.tablet(&format!("http://{address}/123456"), SMALL_PHONE);
    claim(&mut browser, &late, "Bear").says(&late, "Wait until your teacher");
    window.shows("Bear would like to join.").press("Let in").keys("ctrl+5").shows("Fox, Page 1, right at once");
    window.press("About Bear").press("It is another child…").press("Owl, not here");
    browser.says(&late, "Owl").says(&late, "Hint");
}

#[test]
fn all_of_a_task_fits_a_small_phone_in_spanish_and_a_forced_dark_mode_changes_nothing() {
    let desktop = Desktop::new(1280, 1024);
    let list: Vec<String> =
        (0..36).map(|number| format!("Muestra Apellido{}", char::from(b'a' + number % 26))).collect();
    std::fs::write(desktop.path("list.txt"), list.join("\n")).unwrap();
    desktop.run(env!("CARGO_BIN_EXE_demoboard"), &["group", "import", "3A", "list.txt"]);
    let window =
        Window::open_on(desktop, &["--lang=es", "--course=14", "--group=3A", "--class=127.0.0.1:0", "--code=123456"]);
    let mut browser = Browser::start(&window.desktop);
    let tablet = browser.tablet(&format!("http://{}/123456", address(&window)), SMALL_PHONE);
    // The last of the 36 is in sight too.
    browser.touch(&tablet, &["Cisne"]).says(&tablet, "¿eres tú?").pause().touch(&tablet, &["Sí"]);
    window.shows("Ha entrado 1 alumno").press("Empezar").press("Repartir los ejercicios");
    // The referee's question is the longest.
    for _ in 0..4 {
        browser.pause().touch(&tablet, &["Saltar"]);
    }
    browser.pause().touch(&tablet, &["Pista"]).says(&tablet, "Pregunta primero al rey");
    let fits = "['#question', '#answer', 'html'].map(it => document.querySelector(it)).every(it => it.scrollHeight <= it.clientHeight && it.scrollWidth <= it.clientWidth)";
    browser.finds(&tablet, fits);
    for name in ["a8", "h1", "Saltar"] {
        browser.locate(&tablet, name);
    }
    let in_daylight = browser.pause().picture(&tablet);
    let at_night = browser.force_dark_mode(&tablet).pause().picture(&tablet);
    // Painting it anew smooths a few edges differently.
    let changed = in_daylight.iter().zip(&at_night).filter(|(day, night)| day.abs_diff(**night) > 32).count();
    assert!(changed < 300 && in_daylight.len() == at_night.len(), "{changed}");
}

#[test]
fn a_round_on_real_boards_takes_two_steps_and_its_result_two_taps() {
    let window = Window::open_on(school(LESSON), &["--group=3B", "--mode=class"]);
    window.press("Everyone is here").shows("2 of 2 here today").press("Pair").says("Find your animal.");
    let card = window.wait("a board", || window.names().into_iter().find(|name| name.starts_with("Board 1: ")));
    assert!(!window.names().iter().any(|name| name.contains("Dee") || name.starts_with("Gtk")), "{:?}", window.names());
    window.press(&card).press("Owl won").shows("Owl has won.").press("Standings").shows("Owl, 1 game");
}

#[test]
fn two_children_play_on_tablets_through_a_sleeping_tab_and_a_crash_and_the_result_enters_by_itself() {
    let mut window =
        Window::open_on(school(LESSON), &["--group=3B", "--mode=class", "--code=123456", "--class=127.0.0.1:0"]);
    let address = address(&window);
    let mut browser = Browser::start(&window.desktop);
    let [fox, owl] = ["Fox", "Owl"].map(|animal| {
        let tablet = browser.tablet(&format!("http://{address}/123456"), SMALL_PHONE);
        claim(&mut browser, &tablet, animal);
        tablet
    });
    window.shows("2 pupils are here").press("Start").press("Pair");
    let card = window.wait("a board", || window.names().into_iter().find(|name| name.starts_with("Board 1: ")));
    let [white, black] = if card.contains("Fox against") { [&fox, &owl] } else { [&owl, &fox] };
    browser.says(white, "Your move.").touch(white, &["f1", "d3", "b5"]).says(white, "cannot jump over the pawn");
    browser.touch(white, &["f2"]).touch(white, &["f3"]).says(black, "Your move.").put_to_sleep(white);
    browser.touch(black, &["e7", "e6", "e5"]).locate(black, "e5, black pawn");

    window.restart(&["--mode=class", "--class", &address]);
    window.press("Start").press("Games");
    browser.wake(white).says(white, "Your move.").touch(white, &["g2", "g3", "g4"]).says(black, "Your move.");
    browser.touch(black, &["d8", "f6", "h4"]).says(black, "You have won!");
    window.shows(&format!("{card}, 0 – 1"));
}
