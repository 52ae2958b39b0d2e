//! The built program, driven over UCI as any chess program would drive it.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

pub struct Engine {
    child: Child,
    output: Lines<BufReader<ChildStdout>>,
}

impl Engine {
    pub fn start(player: &str, seed: u64) -> Engine {
        let mut command = Command::new(env!("CARGO_BIN_EXE_demoboard"));
        Engine::of(command.args(["uci", "--player", player, "--seed", &seed.to_string()])).expect("the program starts")
    }

    pub fn of(command: &mut Command) -> std::io::Result<Engine> {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let output = BufReader::new(child.stdout.take().expect("the output is piped")).lines();
        Ok(Engine { child, output })
    }

    /// The answer to `go` with these limits, after `moves` from `fen`.
    pub fn best_move(&mut self, fen: &str, moves: &[String], limits: &str) -> String {
        let answer = self.search(fen, moves, limits).pop();
        answer.and_then(|line| line.split(' ').nth(1).map(str::to_owned)).expect("the engine answers")
    }

    /// All that the engine says, up to its move.
    pub fn search(&mut self, fen: &str, moves: &[String], limits: &str) -> Vec<String> {
        let commands = format!("position fen {fen} moves {}\ngo {limits}\n", moves.join(" "));
        let input = self.child.stdin.as_mut().expect("the input is piped");
        input.write_all(commands.as_bytes()).expect("the engine listens");
        let mut lines: Vec<String> = Vec::new();
        while lines.last().is_none_or(|line| !line.starts_with("bestmove ")) {
            lines.push(self.output.next().and_then(Result::ok).expect("the engine answers"));
        }
        lines
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
