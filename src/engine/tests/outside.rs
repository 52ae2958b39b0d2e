//! Outside engines, played by small shell scripts.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{fs, thread};

use tempfile::TempDir;

use super::{request, think};
use crate::engine::budget::{Budget, StopSignal};
use crate::engine::outside::{Engines, position_command};
use crate::engine::thinker::answer;
use crate::engine::{Computer, EngineError, MoveRequest, Thinker};
use crate::rules::{Move, Position, Rules, Square};
use crate::testing::board;
use crate::text::Reason;

const E4: Move = Move::new(Square::E2, Square::E4);

struct Mock(TempDir);

impl Mock {
    /// An engine that notes its process number, shakes hands, and runs `on_go` when asked for a move.
    fn new(on_go: &str) -> Mock {
        let mock = Mock(TempDir::new().unwrap());
        let script = format!(
            "#!/bin/sh\necho $$ >> \"$0.pids\"\nwhile read -r word rest; do case $word in\n\
             uci) echo option name Skill Level type spin default 20 min 0 max 20; echo uciok;;\nisready) echo readyok;;\n\
             setoption|quit) echo \"$* $word $rest\" >> \"$0.heard\";;\n\
             position) game=$rest;;\ngo) {on_go};;\nesac; done\n"
        );
        // Written by another process: a file that we held open while another test forked could not be run.
        let source = mock.0.path().join("source");
        fs::write(&source, script).unwrap();
        assert!(Command::new("install").arg(source).arg(mock.program()).status().unwrap().success());
        mock
    }

    /// A shell would stumble over this name.
    fn program(&self) -> String {
        self.0.path().join("mock engine; $x").display().to_string()
    }

    fn request(&self, moves: &str) -> MoveRequest {
        request(Computer::Uci(self.program()), Position::start(), moves)
    }

    /// The folder in /proc of each run so far.
    fn runs(&self) -> Vec<PathBuf> {
        let pids = fs::read_to_string(self.program() + ".pids").unwrap_or_default();
        pids.lines().map(|pid| Path::new("/proc").join(pid)).collect()
    }

    /// Its arguments, with each option or `quit` that it was sent.
    fn heard(&self) -> String {
        fs::read_to_string(self.program() + ".heard").unwrap_or_default()
    }

    /// Whether it has run, and no run is left.
    fn has_ended(&self) -> bool {
        let runs = self.runs();
        !runs.is_empty() && runs.iter().all(|run| is_over(run))
    }

    /// The error that asking gives, by which time the engine must be gone.
    fn failure(&self, request: &MoveRequest, grace: Duration) -> EngineError {
        // They outlive the check, since dropping them would end the engine too.
        let mut engines = Engines::new(grace);
        let error = refusal(request, &mut engines);
        assert!(self.has_ended());
        error
    }
}

/// An orphan that has been killed lingers until the system's first process collects it.
fn is_over(run: &Path) -> bool {
    fs::read_to_string(run.join("stat")).ok().is_none_or(|stat| stat.contains(") Z "))
}

fn refusal(request: &MoveRequest, engines: &mut Engines) -> EngineError {
    answer(request, &Budget { time: Duration::ZERO, ..Budget::unlimited(StopSignal::default()) }, engines).unwrap_err()
}

const AMPLE: Duration = Duration::from_secs(60);

fn eventually(condition: impl Fn() -> bool) {
    for _ in 0..6_000 {
        if condition() {
            return;
        }
        thread::sleep(Duration::from_millis(10));
    }
    panic!("it never came true");
}

#[test]
fn an_engine_is_kept_between_moves_and_ended_when_dismissed() {
    let mock = Mock::new("echo info depth 1; echo bestmove e2e4 ponder e7e5");
    let thinker = Thinker::default();
    for _ in 0..2 {
        assert_eq!(think(&thinker, mock.request("")).recv().unwrap(), Ok(E4));
    }
    assert_eq!(mock.runs().len(), 1);
    thinker.dismiss();
    eventually(|| mock.has_ended());
}

#[test]
fn a_stopped_or_dropped_thinker_gives_no_reply_and_leaves_no_child() {
    for end in [|thinker: &mut Thinker| thinker.stop(), |thinker: &mut Thinker| *thinker = Thinker::default()] {
        let mock = Mock::new("exec sleep 600");
        let mut thinker = Thinker::default();
        let reply = think(&thinker, mock.request(""));
        eventually(|| !mock.runs().is_empty());
        end(&mut thinker);
        assert!(reply.recv().is_err());
        eventually(|| mock.has_ended());
    }
}

#[test]
fn only_the_latest_request_is_answered() {
    let mock = Mock::new("case $game in *d2d4) echo bestmove d7d5;; esac");
    let thinker = Thinker::default();
    let to_e4 = think(&thinker, mock.request("e2e4"));
    let to_d4 = think(&thinker, mock.request("d2d4"));
    assert_eq!(to_d4.recv().unwrap(), Ok(Move::new(Square::D7, Square::D5)));
    assert!(to_e4.recv().is_err());
}

#[test]
fn a_silent_engine_is_ended() {
    let mock = Mock::new(":");
    let error = mock.failure(&mock.request(""), Duration::from_secs(1));
    assert_eq!(error, EngineError::Silent { program: mock.program() });
}

#[test]
fn an_engine_that_exits_is_reported() {
    let mock = Mock::new("exit 3");
    assert_eq!(mock.failure(&mock.request(""), AMPLE), EngineError::Exited { program: mock.program() });
}

#[test]
fn an_engine_that_floods_is_ended() {
    for flood in ["exec yes info", "exec cat /dev/zero"] {
        let mock = Mock::new(flood);
        assert_eq!(mock.failure(&mock.request(""), AMPLE), EngineError::Flooded { program: mock.program() });
    }
}

#[test]
fn an_engine_that_answers_an_illegal_move_is_ended() {
    for answer in ["e2e5", "(none)", ""] {
        let mock = Mock::new(&format!("echo 'bestmove {answer}'"));
        let error = mock.failure(&mock.request(""), AMPLE);
        assert_eq!(error, EngineError::IllegalMove { program: mock.program(), answer: answer.into() });
    }
}

#[test]
fn a_missing_engine_is_named() {
    let thinker = Thinker::default();
    let reply = think(&thinker, request(Computer::Uci("no-such-engine".into()), Position::start(), ""));
    assert_eq!(reply.recv().unwrap(), Err(EngineError::NotFound { program: "no-such-engine".into() }));
}

#[test]
fn odd_boards_and_beginner_rules_are_never_sent() {
    let mock = Mock::new("echo bestmove e2e4");
    let refusal = |start| refusal(&MoveRequest { start, ..mock.request("") }, &mut Engines::new(AMPLE));
    for fen in ["8/8/8/8/8/8/4P3/4K3 w - - 0 1", "4k3/8/8/8/8/N7/PPPPPPPP/RNBQKBNR w - - 0 1"] {
        assert_eq!(refusal(board(fen)), EngineError::OddPosition { program: mock.program() });
    }
    let beginner = Position::start().with_rules(Rules::Beginner);
    assert_eq!(refusal(beginner), EngineError::BeginnerRules { program: mock.program() });
    assert!(mock.runs().is_empty());
}

#[test]
fn the_game_is_told_from_its_last_null_move_or_odd_position() {
    let told = |fen, moves| position_command(&request(Computer::Random, board(fen), moves));
    assert_eq!(
        told("4k3/8/8/8/8/8/8/R3K3 w - - 0 1", "a1a2 -- a2a3"),
        "position fen 4k3/8/8/8/8/8/R7/4K3 w - - 2 2 moves a2a3"
    );
    assert_eq!(
        told("4k3/8/8/8/1b6/P7/PPPPPPPP/4K3 b - - 0 1", "b4a3 b2a3"),
        "position fen 4k3/8/8/8/8/b7/PPPPPPPP/4K3 w - - 0 2 moves b2a3"
    );
}

#[test]
fn an_engine_gets_its_arguments_and_options_and_is_told_to_quit() {
    let mock = Mock::new("echo bestmove e2e4");
    let thinker = Thinker::default();
    let line = format!("'{}' --uci $HOME \"option.skill level=3\"", mock.program());
    assert_eq!(think(&thinker, request(Computer::Uci(line), Position::start(), "")).recv().unwrap(), Ok(E4));
    thinker.dismiss();
    eventually(|| mock.has_ended());
    assert_eq!(mock.heard(), "--uci $HOME setoption name Skill Level value 3\n--uci $HOME quit \n");
}

#[test]
fn a_mistyped_option_or_an_open_quote_is_named() {
    let mock = Mock::new("echo bestmove e2e4");
    let told = |line| refusal(&request(Computer::Uci(line), Position::start(), ""), &mut Engines::new(AMPLE)).say();
    assert!(
        told(format!("'{}' option.Skil=3", mock.program())).contains("no option “Skil”. The nearest are Skill Level.")
    );
    assert!(told(format!("'{}' option.Skill Level=99", mock.program())).contains("from 0 to 20"));
    assert!(told("true".into()).contains("does not answer as a UCI engine"));
    assert!(told("stockfish 'option.Hash".into()).contains("never closed"));
}

#[test]
fn a_scripts_child_does_not_outlive_the_program() {
    let mock = Mock::new("sleep 600 & echo $! >> \"$0.pids\"; echo bestmove e2e4");
    let thinker = Thinker::default();
    assert_eq!(think(&thinker, mock.request("")).recv().unwrap(), Ok(E4));
    assert_eq!(mock.runs().len(), 2);
    drop(thinker);
    eventually(|| mock.has_ended());
}
