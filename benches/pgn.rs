//! `demoboard check` against `pgn-extract -s -r` on one generated file. Run it with `cargo bench --bench pgn`.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::process::Command;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use shakmaty::san::SanPlus;
use shakmaty::{Chess, Position};

const BYTES: usize = 20_000_000;
const ROUNDS: usize = 5;

type Outcome<T> = Result<T, Box<dyn Error>>;

/// Random legal games with the tags and the length of tournament games. Another library writes the moves.
fn games() -> Outcome<(String, usize)> {
    let mut text = String::new();
    let mut count = 0;
    let mut rng = StdRng::seed_from_u64(64);
    while text.len() < BYTES {
        count += 1;
        writeln!(text, "[Event \"Open {count}\"]\n[Site \"Town\"]\n[Date \"2024.05.06\"]\n[Round \"1\"]")?;
        writeln!(text, "[White \"Smith, Ann\"]\n[Black \"Jones, Bo\"]\n[Result \"*\"]\n")?;
        let mut position = Chess::default();
        for ply in 0..rng.random_range(40..=120) {
            let Some(&mv) = position.legal_moves().choose(&mut rng) else { break };
            if ply % 2 == 0 {
                write!(text, "{}. ", ply / 2 + 1)?;
            }
            let gap = if ply % 10 == 9 { '\n' } else { ' ' };
            write!(text, "{}{gap}", SanPlus::from_move_and_play_unchecked(&mut position, mv))?;
        }
        text += "*\n\n";
    }
    Ok((text, count))
}

/// User and system time, which other work on the machine disturbs less than it does the clock.
fn cpu_seconds(command: &[&str], file: &Path) -> Outcome<f64> {
    let script = "TIMEFORMAT='%3U %3S'; time \"$@\" >/dev/null 2>&1";
    let run = Command::new("bash").env("LC_ALL", "C").args(["-c", script, "bash"]).args(command).arg(file).output()?;
    if !run.status.success() {
        return Err(format!("{} failed, or is not installed ({})", command[0], run.status).into());
    }
    Ok(String::from_utf8(run.stderr)?.split_whitespace().map(str::parse::<f64>).sum::<Result<_, _>>()?)
}

fn main() -> Outcome<()> {
    let (text, count) = games()?;
    let file = tempfile::NamedTempFile::new()?;
    std::fs::write(&file, &text)?;
    // Debian installs it outside the usual search path.
    let rival = Some("/usr/games/pgn-extract").filter(|path| Path::new(path).exists()).unwrap_or("pgn-extract");
    let mut ours = Vec::new();
    let mut theirs = Vec::new();
    for _ in 0..ROUNDS {
        ours.push(cpu_seconds(&[env!("CARGO_BIN_EXE_demoboard"), "check"], file.path())?);
        theirs.push(cpu_seconds(&[rival, "-s", "-r"], file.path())?);
    }
    let [ours, theirs] = [ours, theirs].map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[ROUNDS / 2]
    });
    println!("{} bytes, {count} games; median CPU time of {ROUNDS} runs each, taken in turns", text.len());
    println!("demoboard check    {ours:.2} s\npgn-extract -s -r  {theirs:.2} s\n{:.1} times as fast", theirs / ours);
    Ok(())
}
