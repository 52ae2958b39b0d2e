//! Stockfish, as a judge of positions. It is Debian's, unless the variable `STOCKFISH` names another program.

use std::io;

use super::uci::Engine;

pub struct Stockfish(Engine);

impl Stockfish {
    /// The score of a mate on the board. Each move until it takes one off.
    pub const MATE: i32 = 100_000;

    pub fn start() -> io::Result<Stockfish> {
        let program = std::env::var_os("STOCKFISH").unwrap_or_else(|| "/usr/games/stockfish".into());
        Engine::of(&mut std::process::Command::new(program)).map(Stockfish)
    }

    /// The score for the side to move after `moves` from `fen`, in hundredths of a pawn.
    pub fn score(&mut self, fen: &str, moves: &[String], limits: &str) -> io::Result<i32> {
        Ok(self.best_line(fen, moves, limits)?.0)
    }

    /// The same, with the moves that Stockfish expects.
    pub fn best_line(&mut self, fen: &str, moves: &[String], limits: &str) -> io::Result<(i32, Vec<String>)> {
        let read = |line: &String| {
            let mut words = line.split(' ').skip_while(|&word| word != "score").skip(1);
            let score = match (words.next()?, words.next()?.parse::<i32>().ok()?) {
                ("mate", moves @ 1..) => Stockfish::MATE - moves,
                ("mate", moves) => -Stockfish::MATE - moves,
                (_, score) => score,
            };
            Some((score, words.skip_while(|&word| word != "pv").skip(1).map(String::from).collect()))
        };
        self.0.search(fen, moves, limits).iter().rev().find_map(read).ok_or_else(|| io::Error::other("no score"))
    }
}
