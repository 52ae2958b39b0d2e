//! The pool of work in the real window: a whole class on one hard page, and quick edits in the maker.

use std::fs;
use std::thread::{scope, sleep};
use std::time::{Duration, Instant};

use crate::class::Pupil;
use crate::harness::Window;
use crate::screen::Screen;
use crate::{centre, percentile, resident_megabytes, status_field, users_desktop};

const STARS: &str = "b3 c6 d2 e7 f4 g8 h5 a6 c1 e3 g2 h7";
const ROOKS_MOVES: [&str; 14] = ["a2", "a3", "a4", "a5", "a6", "a7", "a8", "b1", "c1", "d1", "e1", "f1", "g1", "h1"];
const ROUNDS: usize = 5;

pub fn run() {
    let mut alone = Vec::new();
    let mut together = Vec::new();
    for _ in 0..ROUNDS {
        alone.push(time_to_verdicts(1));
        together.push(time_to_verdicts(30));
    }
    let one = percentile(&alone, 0.5);
    let thirty = percentile(&together, 0.5);
    println!("one rook and 12 stars: one pupil {one:.0} ms, thirty {thirty:.0} ms ({:.2}x)", thirty / one);
    edit_quickly();
}

/// The milliseconds from turning to the page until every pupil has a verdict, in a program that has just started.
fn time_to_verdicts(pupils: usize) -> f64 {
    let desktop = users_desktop(1280, 1024);
    let lesson = format!("[Event \"Welcome\"] *\n\n[FEN \"8/8/8/8/8/8/8/R7 w\"][Task \"stars {STARS}\"] *");
    fs::write(desktop.path("stars.pgn"), lesson).unwrap();
    let window = Window::open_on(desktop, &["stars.pgn", "--mode=lessons", "--class=127.0.0.1:0", "--code=123456"]);
    let address = window.says("127.0.0.1:").split('/').next().unwrap().to_owned();
    window.press("Start");
    let screen = Screen::of(&window.desktop);
    let mut class: Vec<Pupil> = (0..pupils as u64).map(|number| Pupil::join(address.clone(), number)).collect();
    window.says(" here");
    let asked = screen.page_down();
    scope(|scope| {
        for (pupil, &to) in class.iter_mut().zip(ROOKS_MOVES.iter().cycle()) {
            scope.spawn(move || pupil.choose_move("a1", to).unwrap());
        }
    });
    // The wall hears of the answers with the next report, and only then holds the answer back for their tally.
    let answered = asked.elapsed();
    window.says(&format!("{pupils} of {pupils} ha"));
    let revealed = screen.page_down();
    for pupil in &mut class {
        pupil.wait_to_read("shortest way").unwrap();
    }
    (answered + revealed.elapsed()).as_secs_f64() * 1000.0
}

/// Three pieces and twelve stars are too many to search, so each edit starts the longest search that there is.
fn edit_quickly() {
    let desktop = users_desktop(1280, 1024);
    fs::write(desktop.path("stars.pgn"), "[FEN \"8/8/8/8/8/8/8/RN3B2 w\"][Task \"stars a2\"] *").unwrap();
    let window = Window::open_on(desktop, &["stars.pgn", "--mode=lessons"]);
    window.press("Edit").press("Answer");
    sleep(Duration::from_secs(2));
    let screen = Screen::of(&window.desktop);
    let squares: Vec<_> = STARS.split(' ').skip(1).map(|square| centre(&window, square)).collect();
    let at_rest = resident_megabytes(window.process_id());
    let threads = || status_field(&format!("/proc/{}/status", window.process_id()), "Threads:");
    let threads_at_rest = threads();
    let mut most = at_rest;
    let mut most_threads = threads_at_rest;
    let mut watch_for = |time: Duration| {
        let start = Instant::now();
        while start.elapsed() < time {
            most = most.max(resident_megabytes(window.process_id()));
            most_threads = most_threads.max(threads());
            sleep(Duration::from_millis(10));
        }
    };
    for &square in squares.iter().cycle().take(100) {
        screen.point_at(square);
        screen.click();
        watch_for(Duration::from_millis(80));
    }
    watch_for(Duration::from_secs(3));
    // Nine rounds have put every star down, and one more click has taken the first away again.
    assert_eq!(window.squares_with("star").len(), squares.len());
    println!(
        "100 edits: {at_rest:.0} MB at rest, {most:.0} MB at most; {threads_at_rest} threads, {most_threads} at most"
    );
}
