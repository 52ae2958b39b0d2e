//! `demoboard answers` against Stockfish's `go mate`. Run it with `cargo bench --bench mates -- FILE...`.

use std::error::Error;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;

type Outcome<T> = Result<T, Box<dyn Error>>;

fn demoboard(arguments: &[&str]) -> Outcome<(String, Duration)> {
    let started = Instant::now();
    let output = Command::new(env!("CARGO_BIN_EXE_demoboard")).args(arguments).output()?;
    Ok((String::from_utf8(output.stdout)?, started.elapsed()))
}

fn main() -> Outcome<()> {
    let mut pages = Vec::new();
    for file in std::env::args().skip(1).filter(|argument| argument != "--bench") {
        for line in demoboard(&["answers", "--json", &file])?.0.lines() {
            pages.push(serde_json::from_str::<Value>(line)?);
        }
    }
    let mut stockfish = Command::new("/usr/games/stockfish").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let (Some(mut orders), Some(replies)) = (stockfish.stdin.take(), stockfish.stdout.take()) else {
        return Err("Stockfish has no pipes".into());
    };
    let mut replies = BufReader::new(replies).lines().map_while(Result::ok);
    let mut ask = |order: String, keyword: &str| -> Outcome<(String, Duration)> {
        let started = Instant::now();
        writeln!(orders, "{order}")?;
        let reply = replies.find(|line| line.starts_with(keyword)).ok_or("Stockfish has gone")?;
        Ok((reply.split(' ').nth(1).unwrap_or_default().into(), started.elapsed()))
    };
    println!(
        "{} pages, {} with an error",
        pages.len(),
        pages.iter().filter(|page| page.get("error").is_some()).count()
    );
    for moves in 1..=3 {
        let fens = pages.iter().filter(|page| page["task"] == format!("mate {moves}"));
        let mut text = String::new();
        let mut theirs = Duration::ZERO;
        let mut slowest = Duration::ZERO;
        let mut agreed = 0;
        let mut count = 0;
        for (fen, answers) in fens.filter_map(|page| page["fen"].as_str().zip(page["answers"].as_array())) {
            ask("ucinewgame\nisready".into(), "readyok")?;
            let (best, time) = ask(format!("position fen {fen}\ngo mate {moves} movetime 1000"), "bestmove")?;
            slowest = slowest.max(demoboard(&["try", "--fen", fen, "--task", &format!("mate {moves}"), &best])?.1);
            theirs += time;
            agreed += usize::from(answers.contains(&best.into()));
            count += 1;
            text += &format!("[FEN \"{fen}\"]\n[Task \"mate {moves}\"]\n\n*\n\n");
        }
        let file = tempfile::NamedTempFile::new()?;
        std::fs::write(&file, text)?;
        let ours = demoboard(&["answers", &file.path().to_string_lossy()])?.1;
        let ratio = ours.as_secs_f64() / theirs.as_secs_f64();
        println!("mate in {moves}: {count} pages in {ours:.0?}, Stockfish {theirs:.0?}, ratio {ratio:.2}");
        println!("  its move is among ours in {agreed}; the slowest `try` took {slowest:.0?}");
    }
    drop(orders);
    stockfish.wait()?;
    Ok(())
}
