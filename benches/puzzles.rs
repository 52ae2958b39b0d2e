//! Choosing from a lichess puzzle file, against `awk` with the same choice. Run it with `cargo bench --bench puzzles`.

use std::error::Error;
use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::Command;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

const PUZZLES: [(&str, &str); 2] = [
    ("r5k1/5ppp/8/8/8/8/5PPP/4R1K1 b - - 0 20,a8a2 e1e8", "backRankMate endgame mate mateIn1 oneMove"),
    ("2r1k3/8/8/8/4N3/8/6PP/7K b - - 0 30,c8c4 e4d6 e8d7 d6c4", "crushing endgame fork short"),
];
const ROUNDS: usize = 5;

type Outcome<T> = Result<T, Box<dyn Error>>;

fn generate(rows: usize, out: impl Write) -> Outcome<()> {
    let mut out = BufWriter::new(out);
    let mut rng = StdRng::seed_from_u64(64);
    for id in 0..rows {
        let (puzzle, themes) = PUZZLES[usize::from(rng.random_ratio(1, 8))];
        let rating = rng.random_range(400..3000);
        let game = rng.random::<u32>();
        writeln!(out, "{id:05x},{puzzle},{rating},80,90,100,{themes},https://lichess.org/{game:08x}#40,")?;
    }
    Ok(out.flush()?)
}

/// The median CPU seconds, and the most memory in kilobytes, as GNU time tells them.
fn measure(command: &[&str], file: &Path) -> Outcome<(f64, f64)> {
    let mut seconds = Vec::new();
    let mut memory = 0.0_f64;
    for _ in 0..ROUNDS {
        let run = Command::new("/usr/bin/time").args(["-f", "%U %S %M"]).args(command).arg(file).output()?;
        let told = String::from_utf8(run.stderr)?;
        let figures: Result<Vec<f64>, _> = told.split_whitespace().map(str::parse).collect();
        let Ok(&[user, system, kilobytes]) = figures.as_deref() else { return Err(told.into()) };
        seconds.push(user + system);
        memory = memory.max(kilobytes);
    }
    seconds.sort_by(f64::total_cmp);
    Ok((seconds[ROUNDS / 2], memory))
}

fn main() -> Outcome<()> {
    let folder = tempfile::tempdir()?;
    let plain = folder.path().join("puzzles.csv");
    let packed = folder.path().join("puzzles.csv.zst");
    let all = [env!("CARGO_BIN_EXE_demoboard"), "convert", "--theme", "fork", "--rating", "600-900"];
    let twenty = [&all[..], &["--take", "20"]].concat();
    let awk = ["awk", "-F,", "$8 ~ /(^| )fork( |$)/ && $4 >= 600 && $4 <= 900"];
    for rows in [100_000, 1_000_000] {
        generate(rows, File::create(&plain)?)?;
        generate(rows, zstd::Encoder::new(File::create(&packed)?, 3)?.auto_finish())?;
        let (peer, _) = measure(&awk, &plain)?;
        println!("{rows} rows; awk takes {peer:.2} s to find the same rows in the plain file");
        for (name, command, file) in
            [("all, csv", &all[..], &plain), ("all, zst", &all, &packed), ("20, zst", &twenty, &packed)]
        {
            let (seconds, kilobytes) = measure(command, file)?;
            println!("  {name:9} {seconds:.2} s, {:.1} times awk's time, {:.1} MB", seconds / peer, kilobytes / 1024.0);
        }
    }
    Ok(())
}
