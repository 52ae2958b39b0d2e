//! Tries the wrong moves that a child would, and checks each claim against its own proof and against Stockfish.
//!
//! Run it with `cargo bench --bench verdicts -- [--half odd|even] [--under RATING] [course | FILE]...`.

#[path = "../common/mod.rs"]
#[expect(dead_code, reason = "the other benchmarks use the rest")]
mod common;
mod doubts;
#[path = "../../tests/common/proof.rs"]
mod proof;

use std::collections::BTreeMap;
use std::error::Error;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use common::stockfish::Stockfish;
use proof::Mistake;

/// The quiet moves that are tried on each page, besides every check and capture.
const OTHERS: &str = "3";
/// So few of the verdicts are timed, each in a program that starts afresh.
const TIMED_ONE_IN: usize = 8;
const LEAST_ALLOWANCE: Duration = Duration::from_millis(300);

type Failure = Box<dyn Error>;

#[derive(Default)]
struct Counts {
    tried: usize,
    claims: BTreeMap<String, usize>,
    doubted: usize,
    /// True sentences that name nothing that the reply does.
    empty: usize,
    /// Sentences that say that the move threatens nothing.
    idle: usize,
    ours: Vec<Duration>,
    stockfishs: Vec<Duration>,
}

/// Which rows of a lichess file are taken.
#[derive(Default)]
struct Rows {
    remainder: Option<usize>,
    under: Option<u32>,
}

fn demoboard(arguments: &[&str]) -> Result<String, Failure> {
    Ok(String::from_utf8(Command::new(env!("CARGO_BIN_EXE_demoboard")).args(arguments).output()?.stdout)?)
}

fn main() -> Result<(), Failure> {
    let folder = tempfile::tempdir()?;
    let mut stockfish = Stockfish::start()?;
    let mut rows = Rows::default();
    let mut arguments = std::env::args().skip(1).filter(|argument| argument != "--bench");
    while let Some(argument) = arguments.next() {
        let mut counts = Counts::default();
        match argument.as_str() {
            "--half" => rows.remainder = arguments.next().map(|half| usize::from(half == "odd")),
            "--under" => rows.under = arguments.next().map(|rating| rating.parse()).transpose()?,
            "course" => {
                for number in 1..=demoboard(&["course"])?.lines().count() {
                    let file = folder.path().join(format!("lesson-{number}.pgn"));
                    fs::write(&file, demoboard(&["course", &number.to_string()])?)?;
                    measure(&file, &mut stockfish, &mut counts)?;
                }
            }
            name if name.ends_with(".csv") => {
                let file = folder.path().join("rows.csv");
                fs::write(&file, rows.of(&fs::read_to_string(name)?))?;
                measure(&file, &mut stockfish, &mut counts)?;
            }
            name => measure(Path::new(name), &mut stockfish, &mut counts)?,
        }
        if counts.tried > 0 {
            report(&argument, counts);
        }
    }
    Ok(())
}

impl Rows {
    /// The header, and the chosen rows. Rows are counted from 1.
    fn of(&self, table: &str) -> String {
        let is_chosen = |&(number, row): &(usize, &str)| {
            let rating = row.split(',').nth(3).and_then(|rating| rating.parse::<u32>().ok());
            let is_easy = self.under.is_none_or(|under| rating.is_none_or(|rating| rating < under));
            number == 0 || is_easy && self.remainder.is_none_or(|remainder| number % 2 == remainder)
        };
        table.lines().enumerate().filter(is_chosen).map(|(_, row)| format!("{row}\n")).collect()
    }
}

fn measure(file: &Path, stockfish: &mut Stockfish, counts: &mut Counts) -> Result<(), Failure> {
    let name = file.to_str().ok_or("the file's name is not text")?;
    for line in demoboard(&["mistakes", "--json", "--others", OTHERS, name])?.lines() {
        let mistake: Mistake = serde_json::from_str(line)?;
        counts.tried += 1;
        *counts.claims.entry(mistake.claim.clone()).or_default() += 1;
        let doubt = match mistake.flaw() {
            Some(flaw) => Some(flaw.to_owned()),
            None => doubts::doubt(&mistake, stockfish)?,
        };
        let stem = file.file_stem().unwrap_or_default().display();
        if let Some(doubt) = doubt {
            counts.doubted += 1;
            println!("doubted, {doubt}: {stem} {line}");
        } else if mistake.claim == "unexplained" || mistake.text.starts_with("After that move") {
            counts.empty += 1;
            println!("empty: {stem} {line}");
        } else if mistake.text.starts_with("That threatens no") {
            counts.idle += 1;
        }
        if counts.tried.is_multiple_of(TIMED_ONE_IN) && mistake.position().is_some() {
            let started = Instant::now();
            demoboard(&["try", "--lesson", name, "--page", &mistake.page.to_string(), &mistake.tried])?;
            counts.ours.push(started.elapsed());
            counts.stockfishs.push(time_for_depth_12(&mistake)?);
        }
    }
    Ok(())
}

/// Stockfish's time for the position after the move, once it has started.
fn time_for_depth_12(mistake: &Mistake) -> Result<Duration, Failure> {
    let mut fresh = Stockfish::start()?;
    fresh.score(&mistake.fen, &[], "depth 1")?;
    let started = Instant::now();
    fresh.score(&mistake.fen, std::slice::from_ref(&mistake.tried), "depth 12")?;
    Ok(started.elapsed())
}

fn report(name: &str, mut counts: Counts) {
    let Counts { tried, doubted, empty, idle, .. } = counts;
    let share = |count: usize| format!("{count} ({:.1}%)", 100.0 * count as f64 / tried as f64);
    println!("{name}: {tried} wrong moves, {:?}", counts.claims);
    println!(
        "  doubted {}, true but empty {}, specific {}",
        share(doubted),
        share(empty),
        share(tried - doubted - empty)
    );
    println!("  of the specific ones, {} say only that the move threatens nothing", share(idle));
    let allowed =
        counts.ours.iter().zip(&counts.stockfishs).filter(|&(&ours, &theirs)| ours <= theirs.max(LEAST_ALLOWANCE));
    println!("  in time: {} of {}", allowed.count(), counts.ours.len());
    for (who, times) in [("ours", &mut counts.ours), ("Stockfish", &mut counts.stockfishs)] {
        times.sort();
        let at = |percent: usize| times.get(times.len() * percent / 100).copied().unwrap_or_default();
        println!("  {who}: half within {:.0?}, 95% within {:.0?}", at(50), at(95));
    }
}
