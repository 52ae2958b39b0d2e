//! A year of a school's records: how soon a group's progress opens, and 200 pupils at work with their results on the wall.

use std::fs;
use std::thread::{scope, sleep};
use std::time::{Duration, Instant};

use rusqlite::Connection;

use crate::class::{Pupil, milliseconds};
use crate::harness::{Desktop, Window};
use crate::screen::{Point, Screen};
use crate::stalls::StallWatch;
use crate::{centre, percentile, users_desktop};

const RECORDS: &str = "data_home/demoboard/school/school.sqlite";
const GOLD: u32 = 0xffd234;
const GREEN: u32 = 0x15781b;
const ROUNDS: usize = 10;

/// Forty weeks of forty tasks for each of thirty pupils. Each task is opened, has a right step, and is solved. In the
/// groups with odd numbers it has a slip as well, which tells their tables from the others' by colour.
const A_YEAR: &str = "
    CREATE TEMP TABLE counting AS WITH RECURSIVE c(n) AS (SELECT 0 UNION SELECT n + 1 FROM c WHERE n < 99) SELECT n FROM c;
    INSERT INTO groups (id, name, since) SELECT n + 1, 'G' || n, 0 FROM counting WHERE n < :groups;
    INSERT INTO pupils SELECT id * 7919 + n * 1000000007, id, 'Sample ' || n, n, 0, NULL FROM groups, counting
        WHERE n < 30 AND id <= :groups;
    INSERT INTO task_sets SELECT id * 1000000007 + n, id, 0, 'Week', 1756720000000 + n * 604800000 FROM groups, counting
        WHERE n < 40 AND id <= :groups;
    INSERT INTO set_tasks SELECT id, n, n, n + 1, '8/8/8/8/8/8/8/N7 w - - 0 1', 'moves a1', 'b3 c2', 0, 'knight-moves', 1
        FROM task_sets, counting WHERE n < 40;
    INSERT INTO glimpses SELECT n, '8/8/8/8/8/8/8/N7 w - - 0 1', '', 'b2', 'A knight jumps in an L shape.' FROM counting;
    INSERT INTO presence SELECT pupils.id, date(began / 1000, 'unixepoch'), 1, 0 FROM pupils JOIN task_sets USING (group_id);
    INSERT INTO facts SELECT pupils.id, task_sets.id, began + task.n * 9000 + step.n, task.n,
            CASE step.n WHEN 0 THEN 0 WHEN 1 THEN 4 WHEN 2 THEN 2 ELSE 1 END, 1, iif(step.n = 1, 0, NULL),
            iif(step.n > 0, task.n, NULL), 1234567890
        FROM pupils CROSS JOIN task_sets USING (group_id) CROSS JOIN counting task CROSS JOIN counting step
        WHERE task.n < 40 AND step.n < 4 AND (step.n != 1 OR group_id % 2 = 0);";

pub fn run() {
    for groups in [10, 100] {
        open_progress(groups);
    }
    work_at_own_pace();
}

/// A desktop with a group of 200 who have done nothing yet, and so many groups that have a year behind them.
pub fn school_of(groups: usize) -> Desktop {
    let desktop = users_desktop(1280, 1024);
    let letter = |number: u8| char::from(b'a' + number);
    let list: Vec<String> = (0..200).map(|it| format!("Sample Child{}{}", letter(it / 26), letter(it % 26))).collect();
    fs::write(desktop.path("list.txt"), list.join("\n")).unwrap();
    desktop.run(env!("CARGO_BIN_EXE_demoboard"), &["group", "import", "Hall", "list.txt"]);
    let records = Connection::open(desktop.path(RECORDS)).unwrap();
    let filling = A_YEAR.replace(":groups", &groups.to_string());
    records.execute_batch(&format!("PRAGMA foreign_keys = OFF; PRAGMA journal_mode = OFF; {filling}")).unwrap();
    desktop
}

/// The peer: SQLite alone hands over one group's facts, and nothing is worked out.
fn read_bare(desktop: &Desktop, group: usize) -> (f64, usize) {
    let started = Instant::now();
    let records = Connection::open(desktop.path(RECORDS)).unwrap();
    let query = "SELECT kind FROM pupils CROSS JOIN facts ON pupil = id WHERE group_id = ?";
    let facts = records.prepare(query).unwrap().query_map([group as i64], |row| row.get::<_, u8>(0)).unwrap().count();
    (milliseconds(started.elapsed()), facts)
}

/// A place in a cell of the year's table that its sign does not cover.
fn in_cell(window: &Window, animal: &str) -> Point {
    let name =
        window.wait(animal, || window.names().into_iter().find(|name| name.starts_with(&format!("{animal}, 20"))));
    let (x, y, width, _) = window.extents(&name).unwrap();
    ((x + width / 2) as i16, y as i16 + 2)
}

fn open_progress(groups: usize) {
    let window = Window::open_on(school_of(groups), &["--group=G0"]);
    window.keys("ctrl+5").press("The year");
    // The first row, and the last that fits.
    let cells = ["Fox", "Elephant"].map(|animal| in_cell(&window, animal));
    let buttons = [("G1", GREEN), ("G0", GOLD)].map(|(group, color)| (centre(&window, group), color));
    let screen = Screen::of(&window.desktop);
    let watch = StallWatch::start(&window);
    let mut times = [Vec::new(), Vec::new()];
    let mut bare = Vec::new();
    for (button, color) in buttons.into_iter().cycle().take(ROUNDS) {
        screen.point_at(button);
        sleep(Duration::from_millis(600));
        let clicked = screen.click();
        for (cell, times) in cells.into_iter().zip(&mut times) {
            times.push(milliseconds(screen.wait_for(cell, |pixel| pixel == color) - clicked));
        }
        bare.push(read_bare(&window.desktop, 1 + bare.len() % 2));
    }
    let [first, all] = times.map(|times| percentile(&times, 0.5));
    let facts = bare.iter().map(|(_, facts)| facts).sum::<usize>() / ROUNDS;
    let peer = percentile(&Vec::from_iter(bare.iter().map(|(time, _)| *time)), 0.5);
    let megabytes = fs::metadata(window.desktop.path(RECORDS)).unwrap().len() >> 20;
    println!(
        "{groups} groups, {megabytes} MB, {facts} facts in each: a year's first row in {first:.0} ms ({:.1}x bare SQLite's {peer:.0} ms), all rows in {all:.0} ms",
        first / peer
    );
    println!("  {}", watch.finish());
}

fn work_at_own_pace() {
    const PUPILS: u64 = 200;
    const TASKS: u64 = 40;
    let desktop = school_of(10);
    fs::write(desktop.path("long.pgn"), "[FEN \"8/8/8/8/8/8/8/N7 w\"][Task \"moves a1\"] *\n\n".repeat(TASKS as usize))
        .unwrap();
    let window = Window::open_on(
        desktop,
        &["long.pgn", "--mode=lessons", "--group=Hall", "--class=127.0.0.1:0", "--code=123456"],
    );
    let address = window.says("127.0.0.1:").split('/').next().unwrap().to_owned();
    let mut class: Vec<Pupil> = (0..PUPILS).map(|number| Pupil::join(address.clone(), number)).collect();
    for pupil in &mut class {
        pupil.claim().unwrap();
    }
    window.shows("200 pupils are here").press("Start");
    let (waits, stalls) = scope(|scope| {
        let workers = Vec::from_iter(
            class.iter_mut().map(|pupil| scope.spawn(|| pupil.work_through(TASKS, Duration::from_millis(600)))),
        );
        window.press("Hand out the tasks").shows("0 of 200 have finished");
        let watch = StallWatch::start(&window);
        window.keys("ctrl+5");
        let waits: Vec<f64> = workers.into_iter().flat_map(|worker| worker.join().unwrap().unwrap()).collect();
        (waits, watch.finish())
    });
    window.shows("200 of 200 have finished");
    let solved: u32 = Connection::open(window.desktop.path(RECORDS))
        .and_then(|records| {
            records.query_row("SELECT count(*) FROM facts WHERE kind = 1 AND claim != 1234567890", [], |row| row.get(0))
        })
        .unwrap();
    assert_eq!(u64::from(solved), PUPILS * TASKS);
    let [median, most] = [0.5, 0.95].map(|share| percentile(&waits, share));
    println!(
        "200 pupils at 40 tasks: half of {} taps stored and confirmed within {median:.0} ms, 95% within {most:.0} ms",
        waits.len()
    );
    println!("  {stalls}");
}
