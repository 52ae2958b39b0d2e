//! In the pseudo-language every letter of the catalogue has an accent, so a plain word has come from the code.

use std::collections::BTreeSet;
use std::fs;

use crate::harness::{Desktop, Window};

/// Names, moves, and the words that GTK translates itself.
const NOT_OURS: &str = "Demoboard stockfish pgn Ke Nf Qh Sf bxa Ctrl Shift Space Page Down Up Escape Delete None \
    English Deutsch Espa ol Fran ais";

fn accented(english: &str) -> String {
    let accents = "àƀçđéƒĝĥîĵķłɱñöþɋŕšţüʋŵẋýžÀƁÇĐÉƑĜĤÎĴĶŁṀÑÖÞɊŔŠŢÜƲŴẊÝŽ";
    let twins = || ('a'..='z').chain('A'..='Z').zip(accents.chars());
    english.chars().map(|letter| twins().find(|twin| twin.0 == letter).map_or(letter, |twin| twin.1)).collect()
}

fn open(arguments: &[&str]) -> Window {
    let mut desktop = Desktop::new(1600, 1200);
    desktop.set_variable("DEMOBOARD_PSEUDO_LANGUAGE", "1");
    fs::write(desktop.path("3.pgn"), "1. f3 {1} e5 (1... d5) 2. g4 Qh4# 0-1\n\n1. Sf4 *\n\n1. d4 1-0\n").unwrap();
    Window::open_on(desktop, arguments)
}

impl Window {
    /// Waits for these words in the pseudo-language, and then reads the whole desktop.
    #[track_caller]
    fn speaks(&self, english: &str) -> &Window {
        let names = self.wait(english, || {
            Some(self.names()).filter(|names| names.iter().any(|name| name.contains(&accented(english))))
        });
        let words = names.iter().flat_map(|name| name.split(|c: char| !c.is_ascii_alphabetic()));
        // GTK names a widget that has no name of its own after its type.
        let plain: BTreeSet<_> = words
            .filter(|word| {
                word.len() > 1 && !word.starts_with("Gtk") && !NOT_OURS.split(' ').any(|known| known == *word)
            })
            .collect();
        assert_eq!(plain, BTreeSet::new(), "beside {english:?}");
        assert!(!names.iter().any(|name| name == "GtkLabel"), "an empty label beside {english:?}: {names:?}");
        self
    }

    fn push(&self, english: &str) -> &Window {
        self.press(&accented(english))
    }

    fn order(&self, items: &[&str]) -> &Window {
        items.iter().fold(self.push("Menu"), |window, item| window.speaks(item).activate(&accented(item)))
    }

    #[track_caller]
    fn dialog(&self, title: &str, words: &str) -> &Window {
        self.focus(&accented(title));
        self.speaks(words).keys("Escape").wait_until_closed(&accented(title))
    }
}

#[test]
fn no_english_is_left_on_the_teaching_boards() {
    let window = open(&["--delay", "3600"]);
    window.speaks("Press a letter").keys("n").click("d4").speaks("can move to").keys("Page_Down").speaks("moved from");
    window.keys("x").speaks("is not a piece").push("Ask").click("a1 b3 b2").speaks("guessed");
    window.keys("Page_Down").speaks("guess was wrong").push("Ask").keys("ctrl+d").speaks("Drag to draw");
    window.keys("Escape ctrl+2").push("Starting position").click("a1 a4").speaks("cannot jump");
    window.order(&["Teach", "Show what White attacks"]).speaks("attacked by white");
    window.push("Play from here").dialog("Play from here", "First to move");
    window.keys("ctrl+r").speaks("Collect every star").keys("ctrl+b").push("Show me").speaks("Its Xs show");
    window.keys("F1").dialog("Keys", "Pause or resume");
    window.order(&["Teach", "Worksheet…"]).dialog("Worksheet", "Make the PDF");
    window.order(&["File", "Copy the position"]).speaks("is copied");
}

#[test]
fn no_english_is_left_in_a_game() {
    let window = open(&["--fen", "r3k3/1P6/8/8/8/8/8/4K3 w", "--clock", "9+0"]);
    window.click("b7 a8").speaks("Promotion").push("Rook").speaks("Captured: rook");
    window.push("Options").speaks("Touch-move").keys("Escape");
    window
        .click("e8 e7")
        .order(&["Offer a draw"])
        .speaks("Decline")
        .order(&["Resign"])
        .speaks("give up")
        .push("Play on");
    window.keys("ctrl+k").dialog("Comment", "On this move").keys("ctrl+n").dialog("New game", "Minutes each");
    window.order(&["Host a game…"]).dialog("Host a game", "I play");
    window.order(&["Join a game…"]).focus(&accented("Join a game"));
    window.keys("Return").dialog("Join a game", "Type the address");
}

#[test]
fn no_english_is_left_around_files_and_the_network() {
    let mut window = open(&["3.pgn"]);
    window.speaks("cannot be read").press(&accented("2. Game 2 (cannot be read)")).speaks("is not a piece");
    window.keys("Page_Down").click("a7 a6").keys("ctrl+q").speaks("Discard");
    window.wait_until_kept("a6");
    window.restart(&["0.pgn"]).speaks("Bring back").speaks("no such file");
    window.restart(&["--host", "127.0.0.1:0"]).speaks("Waiting for the other").push("Cancel").speaks("no longer");
}

#[test]
fn no_english_is_left_in_lessons_and_practice() {
    let mut window = open(&["--mode", "lessons"]);
    window.speaks("Endgame drills").activate(&accented("Pawn war")).dialog("Pawn war", "A side with no move");
    window.push("New lesson").speaks("Words on the wall").keys("n").click("a1").speaks("Make it the task");
    window.push("Make it the task").keys("F5 ctrl+t").speaks("This page has no note").keys("ctrl+t");
    window.speaks("Where can").click("b3 c2").keys("Page_Down").speaks("You solved");
    window.restart(&["--play", "knights-tour"]).click("a1").push("Hint").speaks("visit them all");
    window.restart(&["--play", "rook-mate"]).speaks("So far");
}

#[test]
fn the_window_follows_the_locale_until_the_menu_chooses_another_language() {
    let mut desktop = Desktop::new(1280, 1024);
    desktop.set_variable("LANGUAGE", "de_AT");
    let mut window = Window::open_on(desktop, &["--black", "human"]);
    window.shows("g1, weißer Springer").keys("S f 3 Return").shows("Sf3");
    window.press("Menü").activate("Sprache").activate("Español");
    window.shows("f3, caballo blanco").shows("Cf3").keys("C f 6 Return").shows("f6, caballo negro");
    assert!(!window.names().iter().any(|name| name == "GtkLabel"));
    window.wait_until_kept("g8f6");
    window.restart(&["--resume"]).shows("f6, caballo negro");
    window.restart(&["--resume", "--lang", "fr"]).shows("f6, cavalier noir");
}

/// The memory that the program has taken for itself, in kilobytes.
fn own_memory(window: &Window) -> u64 {
    let status = fs::read_to_string(format!("/proc/{}/status", window.process_id())).unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix("RssAnon:")).unwrap();
    line.trim().trim_end_matches(" kB").parse().unwrap()
}

#[test]
fn changing_the_language_again_and_again_takes_no_more_memory() {
    let window = Window::open(&[]);
    let mut growth = Vec::new();
    for _ in 0..9 {
        let before = own_memory(&window);
        window.press("Menu").activate("Language").activate("Deutsch").shows("a1, leer");
        window.press("Menü").activate("Sprache").activate("English").shows("a1, empty");
        growth.push(own_memory(&window).saturating_sub(before));
    }
    // The first round loads a catalogue, and the allocator takes a step now and then. A leak grows in every round.
    growth.sort();
    assert!(growth[growth.len() / 2] < 80, "kilobytes more in each round: {growth:?}");
}
