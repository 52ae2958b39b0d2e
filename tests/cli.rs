//! The subcommands, run as a script would run them, with no display.

use std::process::Command;

struct Run {
    status: i32,
    out: String,
    errors: String,
}

fn demoboard(arguments: &[&str]) -> Run {
    let output = Command::new(env!("CARGO_BIN_EXE_demoboard")).env_clear().args(arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code().unwrap(), out: text(output.stdout), errors: text(output.stderr) }
}

#[test]
fn moves_lists_sorted_destinations_for_either_colour() {
    assert_eq!(demoboard(&["moves", "g8"]).out, "f6 h6\n");
    assert_eq!(demoboard(&["moves", "--fen", "8/8/8/8/3N4/8/8/8 b", "d4"]).out, "b3 b5 c2 c6 e2 e6 f3 f5\n");
    let stuck = demoboard(&["moves", "a1"]);
    assert_eq!((stuck.status, stuck.out.as_str()), (0, "\n"));
}

#[test]
fn why_gives_one_sentence_and_exits_0_only_for_a_legal_move() {
    let legal = demoboard(&["why", "e7", "e5"]);
    assert_eq!((legal.status, legal.out.as_str()), (0, "The black pawn on e7 may move to e5.\n"));
    let illegal = demoboard(&["why", "a1", "a4"]);
    assert_eq!((illegal.status, illegal.out.as_str()), (1, "The rook cannot jump over the pawn on a2.\n"));
}

#[test]
fn perft_ends_with_the_count_alone() {
    assert_eq!(demoboard(&["perft", "3"]).out.lines().last(), Some("8902"));
    assert_eq!(demoboard(&["perft", "0"]).out, "1\n");
}

#[test]
fn refused_input_exits_1_with_its_cause() {
    for (arguments, cause) in [
        (&["moves", "--fen", "8/8/8/8/8/8/8/8 x", "a1"][..], "side to move"),
        (&["--fen", "8/8"], "piece placement"),
        (&["moves", "e4"], "no piece on e4"),
        (&["why", "e2", "e9"], "\"e9\" is not a square"),
    ] {
        let run = demoboard(arguments);
        assert_eq!((run.status, run.out.as_str()), (1, ""));
        assert!(run.errors.contains(cause), "{}", run.errors);
    }
}

#[test]
fn wrong_usage_exits_2() {
    for arguments in [&["--mode", "both"][..], &["--delay", "nan"], &["--delay", "0"], &["perft", "99"], &["why", "e2"]]
    {
        assert_eq!(demoboard(arguments).status, 2, "{arguments:?}");
    }
}

#[test]
fn without_a_display_the_program_says_so_in_one_line() {
    let run = demoboard(&[]);
    assert_eq!((run.status, run.errors.lines().count()), (1, 1), "{}", run.errors);
    assert!(run.errors.contains("no display"));
}

#[test]
fn a_subcommand_speaks_another_language_only_when_asked() {
    let mut in_germany = Command::new(env!("CARGO_BIN_EXE_demoboard"));
    in_germany.env_clear().env("LANGUAGE", "de").env("LANG", "de_DE.UTF-8").args(["why", "a1", "a4"]);
    assert_eq!(in_germany.output().unwrap().stdout, b"The rook cannot jump over the pawn on a2.\n");
    assert!(demoboard(&["why", "a1", "a4", "--lang", "de"]).out.contains("den Bauern auf a2"));
    assert!(demoboard(&["--lang", "es", "why", "a1", "a4"]).out.starts_with("La torre"));
    assert!(demoboard(&["course", "25", "--lang=de"]).out.contains("1. N"), "files keep English letters");
    let unknown = demoboard(&["why", "a1", "a4", "--lang", "xx"]);
    assert!(unknown.status == 2 && unknown.errors.contains("es"), "{}", unknown.errors);
}
