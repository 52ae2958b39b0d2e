//! What is left when the program ends without asking.

use std::fs;

use rustix::process::Signal;

use crate::harness::{Desktop, Window};

#[test]
fn edits_to_two_games_are_offered_back_after_sigterm_and_after_kill_9() {
    for signal in [Signal::TERM, Signal::KILL] {
        let desktop = Desktop::new(1280, 1024);
        fs::write(desktop.path("two.pgn"), "[Event \"A\"]\n\n1. e4 *\n\n[Event \"B\"]\n\n1. d4 *\n").unwrap();
        let mut window = Window::open_on(desktop, &["two.pgn"]);
        window.click("a2 a3").shows("Move a3").keys("ctrl+l").press("2. B").shows("Game 2 of 2");
        window.click("h2 h3").shows("Move h3");
        if signal == Signal::KILL {
            window.wait_until_kept("h3");
        }
        assert_eq!(window.end_by(signal).success(), signal == Signal::TERM);
        window.restart(&[]).says("Your changes to two.pgn were not saved.");
        window.keys("n").click("d4").shows("d4, white knight");
        window.press("Bring back").shows("Move h3").keys("ctrl+s").says("Saved as two.pgn");
        let saved = fs::read_to_string(window.desktop.path("two.pgn")).unwrap();
        assert!(saved.contains("1. e4 (1. a3)") && saved.contains("1. d4 (1. h3)"), "{saved}");
    }
}

#[test]
fn words_in_the_comment_dialog_are_offered_back_after_kill_9_unless_they_were_cancelled() {
    let desktop = Desktop::new(1280, 1024);
    fs::write(desktop.path("one.pgn"), "1. e4 *\n").unwrap();
    let mut window = Window::open_on(desktop, &["one.pgn"]);
    window.shows("Move e4").keys("ctrl+k").focus("Comment");
    window.xdotool(&["type", "Half a thought"]).wait_until_kept("Half a thought");
    window.restart(&[]).press("Bring back").says("Half a thought");
    window.keys("ctrl+k").focus("Comment");
    window.xdotool(&["type", "Never mind"]).wait_until_kept("Never mind");
    window.keys("Escape").wait_until_closed("Comment").wait_until_kept("{Half a thought}");
}
