//! The real window under Xvfb: start-up and memory beside GNOME Chess, response, idling, the countdown, leaks,
//! a class of tablets, its games, and a school's records.
//!
//! `cargo bench --bench window [-- start click idle countdown leak class school games searching]`.

mod class;
mod click;
mod games;
#[path = "../../tests/window/harness/mod.rs"]
#[expect(dead_code, unused_imports, reason = "the tests use the rest")]
mod harness;
mod peers;
mod school;
mod screen;
mod searching;
mod stalls;

use std::fs;
use std::process::Stdio;
use std::thread::sleep;
use std::time::{Duration, Instant};

use harness::{Desktop, MARK_RED, Process, Window};
use screen::{Point, Screen};

fn main() {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    if wanted.first().is_some_and(|name| name == peers::TWO_BUTTONS) {
        peers::show_two_buttons();
        return;
    }
    let parts: [(&str, fn()); 9] = [
        ("start", start),
        ("click", click::run),
        ("idle", idle),
        ("countdown", countdown),
        ("leak", leak),
        ("class", class::run),
        ("school", school::run),
        ("games", games::run),
        ("searching", searching::run),
    ];
    for (_, run) in parts.into_iter().filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|part| part == name)) {
        run();
    }
}

/// A desktop with no renderer chosen, unless the benchmark itself is given one.
fn users_desktop(width: u32, height: u32) -> Desktop {
    let mut desktop = Desktop::new(width, height).with_no_renderer_chosen();
    if let Ok(renderer) = std::env::var("GSK_RENDERER") {
        desktop.set_variable("GSK_RENDERER", &renderer);
    }
    desktop
}

fn percentile(values: &[f64], share: f64) -> f64 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[((sorted.len() as f64 * share).ceil() as usize).max(1) - 1]
}

fn status_field(path: &str, name: &str) -> f64 {
    let status = fs::read_to_string(path).unwrap_or_default();
    status.lines().find_map(|line| line.strip_prefix(name)?.split_whitespace().next()?.parse().ok()).unwrap_or_default()
}

fn resident_megabytes(process: u32) -> f64 {
    status_field(&format!("/proc/{process}/status"), "VmRSS:") / 1024.0
}

fn centre(window: &Window, square: &str) -> Point {
    let (x, y, width, height) = window.extents(square).unwrap();
    ((x + width / 2) as i16, (y + height / 2) as i16)
}

fn start() {
    let desktop = users_desktop(1280, 1024);
    let screen = Screen::of(&desktop);
    let programs = [
        ("GNOME Chess", "/usr/games/gnome-chess", &[][..]),
        ("Demoboard", env!("CARGO_BIN_EXE_demoboard"), &[]),
        ("Demoboard in Game", env!("CARGO_BIN_EXE_demoboard"), &["--mode", "game"]),
    ];
    // The desktop is black, and none of the windows is black here.
    let probe = (12, 300);
    let once = |(name, program, arguments): (&str, &str, &[&str])| {
        screen.wait_for(probe, |pixel| pixel == 0);
        let started = Instant::now();
        let child = desktop.command(program).args(arguments).stderr(Stdio::null()).spawn();
        let process = Process(child.unwrap_or_else(|error| panic!("install {name}: {error}")));
        let shown = screen.wait_for(probe, |pixel| pixel != 0) - started;
        sleep(Duration::from_millis(500));
        [shown.as_secs_f64() * 1000.0, resident_megabytes(process.0.id())]
    };
    let rounds: Vec<_> = (0..21).map(|_| programs.map(once)).collect();
    let median = |program: usize, figure: usize| {
        percentile(&Vec::from_iter(rounds.iter().map(|round| round[program][figure])), 0.5)
    };
    for (index, (name, ..)) in programs.iter().enumerate() {
        let [time, memory] = [0, 1].map(|figure| median(index, figure));
        println!(
            "{name}: first frame at {time:.0} ms ({:.2}x), {memory:.1} MB ({:.2}x)",
            time / median(0, 0),
            memory / median(0, 1)
        );
    }
}

fn idle() {
    let window = Window::open_on(users_desktop(1280, 1024), &["--delay", "0.2"]);
    window.keys("n").click("d4").says("moved from");
    // glib retires its spare threads after 15 seconds.
    sleep(Duration::from_secs(20));
    let wake_ups = || {
        let threads = fs::read_dir(format!("/proc/{}/task", window.process_id())).unwrap().flatten();
        threads
            .map(|thread| status_field(&format!("{}/status", thread.path().display()), "voluntary_ctxt_switches:"))
            .sum::<f64>()
    };
    let before = wake_ups();
    sleep(Duration::from_secs(20));
    println!("idle: {} wake-ups of any thread in 20 s", wake_ups() - before);
}

fn countdown() {
    let window = Window::open_on(users_desktop(1280, 1024), &[]);
    let screen = Screen::of(&window.desktop);
    let square = centre(&window, "d4");
    let marked = centre(&window, "f5");
    window.keys("n");
    screen.point_at(square);
    let once = |_| {
        let pressed = screen.click();
        screen.wait_for(marked, |pixel| pixel == MARK_RED);
        (screen.wait_for(marked, |pixel| pixel != MARK_RED) - pressed).as_secs_f64()
    };
    let times: Vec<f64> = (0..8).map(once).collect();
    println!("countdown: {:.3} to {:.3} s", percentile(&times, 0.0), percentile(&times, 1.0));
}

fn leak() {
    let window = Window::open_on(users_desktop(1280, 1024), &["--delay", "0.004"]);
    let screen = Screen::of(&window.desktop);
    let squares = ["a1", "d4", "h5", "c7", "f2"].map(|square| centre(&window, square));
    window.press("Keep moving").keys("q");
    for (placed, &square) in (1..=10_000).zip(squares.iter().cycle()) {
        screen.point_at(square);
        screen.click();
        sleep(Duration::from_millis(10));
        if placed % 2000 == 0 {
            println!("after {placed} placements: {:.1} MB", resident_megabytes(window.process_id()));
        }
    }
}
