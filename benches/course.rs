//! Stockfish's opinion of each `line` of the course. Run it with `cargo bench --bench course`.

#[expect(dead_code, reason = "the other benchmarks use the rest")]
mod common;

use std::error::Error;
use std::process::Command;

use common::stockfish::Stockfish;
use shakmaty::fen::Fen;
use shakmaty::san::SanPlus;
use shakmaty::{CastlingMode, Chess, EnPassantMode, Position};

/// How far below Stockfish's own move one may be, and what is a win however it is done, in hundredths of a pawn.
const MARGIN: i32 = 100;
const WON: i32 = 400;
const LIMIT: &str = "nodes 200000";

/// The main line of one game, without its comments, its variations and its move numbers.
fn main_line(game: &str) -> Vec<SanPlus> {
    let moves = game.replace('\n', " ");
    let mut depth = 0;
    let outside = moves.chars().filter(|&c| {
        depth += i32::from("{(".contains(c)) - i32::from("})".contains(c));
        depth == 0 && !"})".contains(c)
    });
    outside.collect::<String>().split([' ', '.']).filter_map(|word| word.parse().ok()).collect()
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut stockfish = Stockfish::start()?;
    let mut lines = 0;
    let mut confirmed = 0;
    for lesson in 1..=60 {
        let pgn = Command::new(env!("CARGO_BIN_EXE_demoboard")).args(["course", &lesson.to_string()]).output()?.stdout;
        for game in String::from_utf8(pgn)?.split("[Event ").filter(|game| game.contains("[Task \"line\"]")) {
            let fen = game.lines().find_map(|line| line.strip_prefix("[FEN \"")?.strip_suffix("\"]"));
            let mut position: Chess =
                fen.map_or(Ok(Fen::default()), str::parse)?.into_position(CastlingMode::Standard)?;
            let line = main_line(game.split_once("\n\n").ok_or("no moves")?.1);
            let mut is_sound = !line.is_empty();
            for (ply, name) in line.iter().enumerate() {
                let mv = name.san.to_move(&position)?;
                let fen = Fen::from_position(&position, EnPassantMode::Legal).to_string();
                if ply % 2 == 0 {
                    let best = stockfish.score(&fen, &[], LIMIT)?;
                    let ours = -stockfish.score(&fen, &[mv.to_uci(CastlingMode::Standard).to_string()], LIMIT)?;
                    if ours < best.min(WON) - MARGIN {
                        println!("lesson {lesson}: {name} in {fen} gets {ours}, and the best move {best}");
                        is_sound = false;
                    }
                }
                position.play_unchecked(mv);
            }
            lines += 1;
            confirmed += usize::from(is_sound);
        }
    }
    println!("confirmed: {confirmed} of {lines} lines");
    Ok(())
}
