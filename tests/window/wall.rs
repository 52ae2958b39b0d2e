//! The calm wall, and reading aloud on it and on the pupils' page.

use crate::class::address;
use crate::harness::{Browser, Desktop, Window};

const GROUND: u32 = 0xfff7e6;
const CHOSEN_TAB: u32 = 0x1c64b8;

#[test]
fn a_calm_wall_puts_its_controls_away_though_the_focus_was_among_them() {
    let window = Window::open_on(Desktop::new(1024, 768).with_window_manager(), &["--course=14", "--fullscreen"]);
    window.keys("ctrl+5").shows("New group").keys("Tab ctrl+4").point_at("d4", 0.5, 0.5).says("Point here");
    window.wait("the tabs to go", || (window.color_at("Lessons", 0.1) != CHOSEN_TAB).then_some(()));
}

#[test]
fn enter_after_a_dialog_does_not_leave_the_class_tab() {
    let window = Window::open_on(Desktop::new(1280, 1024).with_window_manager(), &[]);
    window.keys("ctrl+5").press("New group").focus("New group");
    window.keys("Escape").wait_until_closed("New group").keys("Return").press("New group").focus("New group");
}

#[test]
fn in_full_screen_the_board_has_the_height_and_the_other_controls_come_only_when_they_are_wanted() {
    let window =
        Window::open_on(Desktop::new(1024, 768).with_window_manager(), &["--course=14", "--page=7", "--fullscreen"]);
    window.shows("Black to move").says("Say: “Which checks");
    window.wait("a board of all the height", || window.extents("Board").filter(|board| board.3 >= 720));
    let is_tab_in_sight = || window.color_at("Lessons", 0.1) == CHOSEN_TAB;
    let waits_for =
        |is_wanted: bool| window.wait(("the tabs", is_wanted), || (is_tab_in_sight() == is_wanted).then_some(()));
    window.click("d6 d2").says("not check");
    waits_for(false);
    window.point_at("Game", 0.4, 0.5).point_at("Game", 0.5, 0.5);
    waits_for(true);
    window.point_at("d4", 0.5, 0.5);
    waits_for(false);

    window.keys("Q d 1 Return").says("Checkmate!");
    waits_for(false);
    window.activate("All lessons").shows("Up next").keys("F11");
    window.wait("the top bar", || (window.color_at("Lessons", 0.1) != GROUND).then_some(()));
}

#[test]
fn speech_dispatcher_is_given_the_task_and_the_verdict_and_a_language_without_a_voice_is_told_of() {
    let mut window = Window::open_on(Desktop::new(1280, 1024).with_a_voice(), &["--course=14", "--page=6"]);
    let has_said = |window: &Window, words: &str| {
        window.wait(words, || {
            std::fs::read_to_string(window.desktop.path("spoken")).ok().filter(|it| it.contains(words))
        });
    };
    window.says("Give checkmate.");
    has_said(window.press("Read aloud"), "en White to play. Give checkmate. The king is shut in");
    window.click("c2 a2").says("not check");
    has_said(window.keys("F7"), "from eh 2, the rook");
    window.restart(&["--course=14", "--lang=de"]).keys("F7").says("keine Stimme");
}

/// Headless Chromium has no voices, so the page is given these, and what it asks of them is noted.
const VOICES: &str =
    "window.said = []; window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    window.voices = [{ lang: 'en-GB', localService: false, default: true }];
    speechSynthesis.getVoices = () => voices;
    speechSynthesis.speak = (it) => said.push(`${it.voice.localService} ${it.text}`); true";

#[test]
fn the_page_reads_aloud_with_a_local_voice_or_not_at_all() {
    let window = Window::open(&["--course=14", "--class=127.0.0.1:0", "--code=123456"]);
    let mut browser = Browser::start(&window.desktop);
    let tablet = browser.tablet(&format!("http://{}/123456", address(&window)), (360, 560));
    window.shows("1 pupil is here").press("Start").press("Hand out the tasks");
    browser.says(&tablet, "last time").touch(&tablet, &["Skip"]).pause();
    browser.says(&tablet, "Give checkmate.").finds(&tablet, VOICES);
    browser.finds(&tablet, "[...document.querySelectorAll('.button')].every(button => button.querySelector('svg'))");
    browser.touch(&tablet, &["Read aloud"]).says(&tablet, "no voice of its own").finds(&tablet, "said.length === 0");

    browser.finds(&tablet, "voices.push({ lang: 'en_US', localService: true }) > 0");
    browser.touch(&tablet, &["Always read aloud"]).finds(&tablet, "said.join().startsWith('true White to play.')");
    browser.touch(&tablet, &["c2", "b2", "a2"]).finds(&tablet, "said.join().includes('from eh 2, the rook')");
}
