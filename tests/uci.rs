//! `demoboard uci`, driven as a chess program drives it.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

const MATE_IN_ONE: &str = "position fen 7k/8/6K1/8/8/8/8/1R6 w - - 0 1";

fn start(args: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_demoboard"));
    command.arg("uci").args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap()
}

/// All that the engine says to this input, after which it must exit cleanly.
fn talk(args: &[&str], input: impl AsRef<[u8]>) -> String {
    let mut engine = start(args);
    engine.stdin.take().unwrap().write_all(input.as_ref()).unwrap();
    let output = engine.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

fn best_move(args: &[&str], input: &str) -> String {
    talk(args, input).lines().last().unwrap().strip_prefix("bestmove ").unwrap().to_owned()
}

#[test]
fn it_introduces_itself_at_full_strength() {
    let output = talk(&[], "uci\nisready\nquit\n");
    assert!(output.starts_with("id name Demoboard") && output.ends_with("uciok\nreadyok\n"), "{output}");
    assert!(output.contains("option name Player type combo default level5"), "{output}");
}

/// The last value that the search reports under this name, for Black after 1. e4.
fn reached(limit: &str, name: &str) -> u64 {
    let output = talk(&[], format!("position startpos moves e2e4\ngo {limit}\n"));
    assert!(output.lines().last().is_some_and(|line| line.starts_with("bestmove ")), "{output}");
    let report = output.lines().rfind(|line| line.starts_with("info depth")).unwrap();
    report.split(' ').skip_while(|&word| word != name).nth(1).unwrap().parse().unwrap()
}

#[test]
fn a_depth_or_a_count_of_nodes_ends_the_search_there() {
    assert_eq!(reached("depth 3", "depth"), 3);
    assert!(reached("nodes 500", "nodes") <= 500);
}

#[test]
fn a_time_limit_ends_a_search_that_no_other_would() {
    for limit in ["movetime 20", "wtime 99999999 btime 200 winc 0 binc 9 movestogo 5"] {
        assert!(reached(&format!("depth 200 {limit}"), "depth") < 200);
    }
}

#[test]
fn a_mate_is_announced() {
    let output = talk(&[], format!("{MATE_IN_ONE}\ngo depth 4\n"));
    assert!(output.contains("score mate 1 ") && output.ends_with("bestmove b1b8\n"), "{output}");
}

#[test]
fn an_infinite_search_stays_ready_and_answers_only_on_stop() {
    for position in ["position startpos", MATE_IN_ONE] {
        let mut engine = start(&[]);
        let mut input = engine.stdin.take().unwrap();
        let output = BufReader::new(engine.stdout.take().unwrap()).lines().map(Result::unwrap);
        let mut answers = output.filter(|line| !line.starts_with("info"));
        writeln!(input, "{position}\ngo infinite\nisready").unwrap();
        assert_eq!(answers.next().unwrap(), "readyok");
        writeln!(input, "stop").unwrap();
        assert!(answers.next().unwrap().starts_with("bestmove "));
        writeln!(input, "quit").unwrap();
        assert!(engine.wait().unwrap().success());
    }
}

#[test]
fn options_and_arguments_choose_the_same_player() {
    for (player, seed) in [("random", "1"), ("level1", "2"), ("level3", "3")] {
        let options = format!("setoption name Player value {player}\nsetoption name Seed value {seed}\ngo\n");
        assert_eq!(best_move(&[], &options), best_move(&["--player", player, "--seed", seed], "go\n"));
    }
}

#[test]
fn an_unknown_player_is_wrong_usage() {
    assert_eq!(start(&["--player", "level9"]).wait().unwrap().code(), Some(2));
}

#[test]
fn a_refused_or_finished_position_gets_the_null_move() {
    for position in ["fen nonsense", "startpos moves e2e5", "startpos moves f2f3 e7e5 g2g4 d8h4"] {
        assert_eq!(best_move(&[], &format!("position {position}\ngo depth 1\n")), "0000");
    }
}

#[test]
fn nonsense_does_no_harm() {
    let mut input = b"\xff\xfe\0\n\nstop\nsetoption\nsetoption value name\nposition\nposition moves\n".to_vec();
    input.extend("position startpos moves é♞é♞é♞é♞é♞é♞é♞\nucinewgame\ngo depth\ngo depth 999 nodes -1\n".bytes());
    input.extend(b"go wtime 99999999999999999999999 winc 18446744073709551615 movestogo 0\ngo infinite\n");
    input.extend(b"x".repeat(300_000));
    input.extend(b"\nwell isready\n");
    assert!(talk(&[], input).contains("readyok\n"));
}
