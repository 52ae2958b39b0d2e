//! From a press of the button to the painted marks, in turns with a window that only changes a colour.

use std::thread::sleep;
use std::time::Duration;

use rand::prelude::*;

use crate::harness::{Desktop, MARK_RED, Process, Window};
use crate::screen::{Point, Screen};
use crate::{centre, peers, percentile, users_desktop};

pub fn run() {
    let desktop = users_desktop(1920, 1080);
    let this = std::env::current_exe().unwrap().display().to_string();
    let _peer = Process(desktop.command(&this).arg(peers::TWO_BUTTONS).spawn().unwrap());
    Screen::of(&desktop).wait_for(peers::BUTTONS[0], |pixel| pixel != 0);
    compare("placing a queen", place, &desktop);
    compare("selecting a queen while the computer thinks", select, &desktop);
}

fn compare(what: &str, lesson: fn(&mut Clicker) -> Clicker, peers_desktop: &Desktop) {
    let mut peer = Clicker::new(peers_desktop, peers::BUTTONS.map(|button| (button, button)));
    lesson(&mut peer).report(what, &peer);
}

fn place(peer: &mut Clicker) -> Clicker {
    let demo = Window::open_on(users_desktop(1920, 1080), &["--fullscreen"]);
    demo.keys("q");
    let mut clicker = Clicker::on_board(&demo, [("d4", "a7"), ("e4", "h7")]);
    for index in 0..90 {
        // As in a lesson, some clicks come after the piece has moved and its marks have gone.
        if index % 3 == 2 {
            demo.keys("Page_Down");
            sleep(Duration::from_millis(500));
        }
        // Some pauses outlast a second of the countdown, so that a click may meet the dial's own frame.
        clicker.click_within(if index % 5 == 0 { 1200 } else { 200 });
        peer.click_within(100);
    }
    clicker
}

fn select(peer: &mut Clicker) -> Clicker {
    // A hint is a second of full thought, during which the board may still be clicked.
    let fen = "rqbq1rk1/ppp2ppp/2n2n2/8/3Q4/5Q2/PP4PP/RN2K2R w - - 0 1";
    let game = Window::open_on(users_desktop(1920, 1080), &["--fullscreen", "--mode", "game", "--fen", fen]);
    let mut clicker = Clicker::on_board(&game, [("d4", "b6"), ("f3", "h5")]);
    for _ in 0..30 {
        game.keys("ctrl+h");
        for _ in 0..3 {
            clicker.click_within(200);
        }
        for _ in 0..3 {
            peer.click_within(100);
        }
        // It comes last only if the computer was thinking through all three clicks on the board.
        game.says("Hint: try");
    }
    clicker
}

struct Clicker {
    screen: Screen,
    /// What is clicked in turn: a place, and one that only that click turns red.
    targets: [(Point, Point); 2],
    rng: StdRng,
    milliseconds: Vec<f64>,
}

impl Clicker {
    fn new(desktop: &Desktop, targets: [(Point, Point); 2]) -> Clicker {
        Clicker { screen: Screen::of(desktop), targets, rng: StdRng::seed_from_u64(1), milliseconds: Vec::new() }
    }

    fn on_board(window: &Window, squares: [(&str, &str); 2]) -> Clicker {
        Clicker::new(&window.desktop, squares.map(|(square, marked)| (centre(window, square), centre(window, marked))))
    }

    /// Clicks after a random pause, and so at no fixed phase of the frame clock.
    fn click_within(&mut self, milliseconds: u64) {
        let (square, marked) = self.targets[self.milliseconds.len() % 2];
        self.screen.point_at(square);
        sleep(Duration::from_micros(self.rng.random_range(60_000..milliseconds * 1000)));
        let pressed = self.screen.click();
        let painted = self.screen.wait_for(marked, |pixel| pixel == MARK_RED);
        self.milliseconds.push((painted - pressed).as_secs_f64() * 1000.0);
    }

    fn report(&self, what: &str, peer: &Clicker) {
        let [ours, theirs] = [self, peer].map(|clicker| percentile(&clicker.milliseconds, 0.5));
        println!("{what}: median {ours:.1} ms; two bare buttons {theirs:.1} ms ({:.2}x)", ours / theirs);
    }
}
