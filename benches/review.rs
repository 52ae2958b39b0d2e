//! `demoboard review` on weak games, with Stockfish as the judge. Run it with `cargo bench --bench review -- [GAMES]`.

mod common;

use std::error::Error;
use std::process::Command;
use std::time::Instant;

use common::stockfish::Stockfish;
use common::uci::Engine;
use serde_json::Value;
use shakmaty::san::San;
use shakmaty::uci::UciMove;
use shakmaty::{Chess, Position};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const LONGEST_GAME: usize = 120;
/// The smallest loss that counts as a mistake, in hundredths of a pawn.
const REAL_MISTAKE: i32 = 150;
const PAIRS: [[&str; 2]; 4] = [["level2", "level2"], ["level2", "level3"], ["level3", "level2"], ["level1", "level2"]];

/// The moves for UCI, and as PGN.
fn weak_game(seed: usize) -> Result<(Vec<String>, String), Box<dyn Error>> {
    let mut players = PAIRS[seed % PAIRS.len()].map(|player| Engine::start(player, seed as u64));
    let mut position = Chess::default();
    let mut moves = Vec::new();
    let mut pgn = String::from("[Event \"?\"]\n\n");
    while !position.is_game_over() && moves.len() < LONGEST_GAME {
        let name = players[moves.len() % 2].best_move(START, &moves, "nodes 30000");
        let mv = name.parse::<UciMove>()?.to_move(&position)?;
        pgn += &format!("{} ", San::from_move(&position, mv));
        position.play_unchecked(mv);
        moves.push(name);
    }
    Ok((moves, pgn + "*\n\n"))
}

/// The chance of winning, on the curve that lichess uses.
fn chance(score: i32) -> f64 {
    1.0 / (1.0 + (-0.00368 * f64::from(score)).exp())
}

fn main() -> Result<(), Box<dyn Error>> {
    let count = std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(20);
    let games: Vec<_> = (0..count).map(weak_game).collect::<Result<_, _>>()?;
    let file = tempfile::NamedTempFile::new()?;
    std::fs::write(&file, games.iter().map(|game| &*game.1).collect::<String>())?;
    let started = Instant::now();
    let output = Command::new(env!("CARGO_BIN_EXE_demoboard")).args(["review", "--json"]).arg(file.path()).output()?;
    let ours = started.elapsed();
    let moments: Vec<Value> =
        String::from_utf8(output.stdout)?.lines().map(serde_json::from_str).collect::<Result<_, _>>()?;

    let mut stockfish = Stockfish::start()?;
    let started = Instant::now();
    let mut confirmed = 0;
    let mut largest = 0;
    let mut three_largest = 0;
    let mut swings = 0;
    for (number, (moves, _)) in (1..).zip(&games) {
        let scores = (0..=moves.len()).map(|ply| stockfish.score(START, &moves[..ply], "nodes 100000"));
        let scores: Vec<i32> = scores.collect::<Result<_, _>>()?;
        let found = || moments.iter().filter(|moment| moment["game"] == number);
        for moment in found() {
            let fen = moment["fen"].as_str().unwrap_or_default();
            let mut after =
                |key: &str| stockfish.score(fen, &[moment[key].as_str().unwrap_or_default().into()], "nodes 500000");
            let played = -after("move")?;
            let better = -after("better")?;
            // A slower mate is a missed mate too.
            if better - played >= REAL_MISTAKE || better > Stockfish::MATE / 2 && better > played {
                confirmed += 1;
            } else {
                println!("not confirmed, {better} against {played}: {moment}");
            }
        }
        let mut drops: Vec<(f64, usize)> =
            scores.windows(2).map(|pair| chance(pair[0]) - chance(-pair[1])).zip(1..).collect();
        drops.sort_by(|a, b| b.0.total_cmp(&a.0));
        let is_found = |drop: &&(f64, usize)| found().any(|moment| moment["ply"] == drop.1);
        largest += drops.iter().take(1).filter(is_found).count();
        three_largest += drops.iter().take(3).filter(is_found).count();
        swings += drops.len().min(3);
    }
    println!(
        "{count} games, {:.2?} each; Stockfish's pass took {:.2?} each",
        ours / count as u32,
        started.elapsed() / count as u32
    );
    println!("confirmed: {confirmed} of {}", moments.len());
    println!(
        "found: {largest} of {count} largest swings, and {three_largest} of {swings} among each game's three largest"
    );
    Ok(())
}
