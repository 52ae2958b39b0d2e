//! Move generation beside its peers: one thread, no hash table, leaves counted in bulk by all four.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use demoboard::rules::Position;

const ROUNDS: usize = 7;
const CASES: [(&str, &str, u8); 2] = [
    ("start", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 6),
    ("Kiwipete", "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 5),
];

type Runner = fn(&str, u8) -> (u64, Duration);

fn main() {
    let runners: [(&str, Runner); 4] =
        [("demoboard", demoboard), ("cozy-chess", cozy), ("shakmaty", shakmaty), ("Stockfish", stockfish)];
    for (name, fen, depth) in CASES {
        // In turns, and the best of each, so that a busy moment hurts nobody.
        let rounds: Vec<_> = (0..ROUNDS).map(|_| runners.map(|(_, run)| run(fen, depth))).collect();
        let nodes = rounds[0][0].0;
        assert!(rounds.iter().flatten().all(|run| run.0 == nodes), "the counts differ: {rounds:?}");
        let best = |index: usize| rounds.iter().map(|round| round[index].1).min().unwrap_or_default().as_secs_f64();
        println!("{name}, depth {depth}, {nodes} lines");
        for (index, (peer, _)) in runners.iter().enumerate() {
            let rate = nodes as f64 / best(index) / 1e6;
            println!("  {peer:<11} {rate:5.0} million a second; demoboard is {:.2}x as fast", best(index) / best(0));
        }
    }
}

fn timed(count: impl FnOnce() -> u64) -> (u64, Duration) {
    let started = Instant::now();
    (count(), started.elapsed())
}

fn demoboard(fen: &str, depth: u8) -> (u64, Duration) {
    let position: Position = fen.parse().unwrap();
    timed(|| position.perft(depth))
}

fn shakmaty(fen: &str, depth: u8) -> (u64, Duration) {
    let fen: shakmaty::fen::Fen = fen.parse().unwrap();
    let position: shakmaty::Chess = fen.into_position(shakmaty::CastlingMode::Standard).unwrap();
    timed(|| shakmaty::perft(&position, depth.into()))
}

fn cozy(fen: &str, depth: u8) -> (u64, Duration) {
    fn count(board: &cozy_chess::Board, depth: u8) -> u64 {
        let mut lines = 0;
        if depth == 1 {
            board.generate_moves(|moves| {
                lines += moves.len() as u64;
                false
            });
            return lines;
        }
        board.generate_moves(|moves| {
            for mv in moves {
                let mut next = board.clone();
                next.play_unchecked(mv);
                lines += count(&next, depth - 1);
            }
            false
        });
        lines
    }
    let board = fen.parse().unwrap();
    timed(|| count(&board, depth))
}

/// Times an engine from `go perft` to its answer, once it is ready.
fn stockfish(fen: &str, depth: u8) -> (u64, Duration) {
    let start = |program| Command::new(program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
    let mut child = start("stockfish").or_else(|_| start("/usr/games/stockfish")).expect("install stockfish");
    let mut input = child.stdin.take().unwrap();
    let output = child.stdout.take().unwrap();
    let mut lines = BufReader::new(output).lines().map_while(Result::ok);
    writeln!(input, "position fen {fen}\nisready").unwrap();
    lines.find(|line| line == "readyok").unwrap();
    let result = timed(|| {
        writeln!(input, "go perft {depth}").unwrap();
        lines.find_map(|line| line.strip_prefix("Nodes searched: ")?.parse().ok()).unwrap()
    });
    writeln!(input, "quit").unwrap();
    child.wait().unwrap();
    result
}
