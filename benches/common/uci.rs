//! The built program, driven over UCI as any chess program would drive it.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

pub struct Engine {
    child: Child,
    output: Lines<BufReader<ChildStdout>>,
}

impl Engine {
    pub fn start(player: &str, seed: u64) -> Engine {
        let mut child = Command::new(env!("CARGO_BIN_EXE_demoboard"))
            .args(["uci", "--player", player, "--seed", &seed.to_string()])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .expect("the program starts");
        let output = BufReader::new(child.stdout.take().expect("the output is piped")).lines();
        Engine { child, output }
    }

    /// The answer to `go` with these limits, after `moves` from `fen`.
    pub fn best_move(&mut self, fen: &str, moves: &[String], limits: &str) -> String {
        let commands = format!("position fen {fen} moves {}\ngo {limits}\n", moves.join(" "));
        let input = self.child.stdin.as_mut().expect("the input is piped");
        input.write_all(commands.as_bytes()).expect("the engine listens");
        let mut lines = self.output.by_ref().map_while(Result::ok);
        lines.find_map(|line| line.strip_prefix("bestmove ").map(str::to_owned)).expect("the engine answers")
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
