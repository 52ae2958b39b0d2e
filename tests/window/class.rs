//! The pupils' page in real Chromium, by touch, against the real window.

use crate::harness::{Browser, Window};

const PHONE: (u32, u32) = (360, 640);
const PHONE_SIDEWAYS: (u32, u32) = (740, 360);
pub const LESSON: &str = "[Event \"Tuesday\"][FEN \"6k1/5pp1/5P1p/8/8/6Q1/8/4R1K1 w\"][Task \"mate 1\"] {<b>Look</b>} *\n\n\
    [Event \"Knight\"][FEN \"8/8/8/8/8/8/8/N7 w\"][Task \"moves a1\"] *";

/// The address that the wall shows.
pub fn address(window: &Window) -> String {
    window.says("127.0.0.1:").split('/').next().unwrap().into()
}

#[test]
fn the_room_answers_ask_in_private_and_the_wall_shows_the_tally() {
    let window = Window::open(&["--class", "127.0.0.1:0", "--code", "123456", "--ask"]);
    let address = address(&window);
    let mut browser = Browser::start(&window.desktop);
    let fox = browser.tablet(&format!("http://{address}/123456"), PHONE);
    browser.says(&fox, "Fox");
    let owl = browser.tablet(&format!("http://{address}"), PHONE_SIDEWAYS);
    browser.type_in(&owl, "111111").touch(&owl, &["Join"]).says(&owl, "That is not the code.");
    browser.type_in(&owl, "123456").touch(&owl, &["Join"]).says(&owl, "Owl");
    window.shows("2 pupils are here").press("Start").keys("n").click("a1").shows("0 of 2 have answered");

    browser.says(&fox, "Where can the white knight on a1 go?").touch(&fox, &["b3"]).touch(&fox, &["a1", "b2", "c2"]);
    browser.locate(&fox, "c2, empty, guessed");
    browser.reload(&fox).says(&fox, "Fox").locate(&fox, "b3, empty, guessed");
    browser.touch(&fox, &["Done"]).touch(&owl, &["b2"]).touch(&owl, &["Done"]);
    window.shows("2 of 2 have answered").shows("b3, empty").keys("Page_Down").shows("1 of 2 got it right.");
    window.shows("b2, empty, wrong, chosen by 1");
    assert!(!window.names().iter().any(|name| name.contains("Fox") || name.contains("Owl")));
    browser.says(&fox, "Well done!").says(&owl, "a knight jumps in an L shape");
    browser.finds(&fox, "performance.getEntriesByType('resource').every(it => it.name.startsWith(location.origin))");
    window.keys("ctrl+5").press("Close the class");
    browser.says(&fox, "The class is over.").pause().touch(&fox, &["Join again"]).says(&fox, "The class is not open.");
}

#[test]
fn a_visitor_works_at_their_own_pace_and_keeps_their_work_through_a_restart() {
    let desktop = crate::harness::Desktop::new(1280, 1024);
    std::fs::write(desktop.path("tuesday.pgn"), LESSON).unwrap();
    let mut window = Window::open_on(desktop, &["tuesday.pgn", "--mode", "lessons", "--class", "127.0.0.1:0"]);
    let address = address(&window);
    let mut browser = Browser::start(&window.desktop);
    let fox = browser.tablet(&format!("http://{}", window.says(&format!("{address}/"))), PHONE);
    window.shows("1 pupil is here").press("Start").press("Hand out the tasks").shows("0 of 1 have finished");
    browser.says(&fox, "<b>Look</b>").says(&fox, "Hint").touch(&fox, &["e1", "e5", "e8"]).says(&fox, "escapes to h7");
    window.keys("ctrl+shift+t").press("Fox, Page 1, working").says("One of you tried this.");
    window.press("Go back").press("About Fox").press("Rename the pupil").focus("Rename the pupil");
    window.fill("Name", "<i>Ada").keys("Return").wait_until_closed("Rename the pupil").says("The name is changed.");
    browser.touch(&fox, &["Try again"]).touch(&fox, &["g3, white queen"]).touch(&fox, &["g7"]).says(&fox, "Checkmate!");
    window.press("Results").press("Show names").press("Show them").shows("<i>Ada, Page 1, right with help");
    assert!(!window.names().iter().any(|name| name == "GtkLabel"));

    window.restart(&["tuesday.pgn", "--mode", "lessons", "--class", &address]);
    window.shows("1 pupil is here").press("Start").press("Hand out the tasks");
    browser.says(&fox, "Fox").says(&fox, "Where can the white knight").touch(&fox, &["b3"]).touch(&fox, &["c2"]);
    window.shows("1 of 1 have finished").keys("ctrl+5").press("About Fox").press("Free the tablet");
    browser.says(&fox, "taken this tablet out");
    assert!(!browser.heard().contains("Ada"));
}
