//! `check` and `convert`, run as a script would run them.

use std::process::Command;

struct Run {
    status: i32,
    out: String,
    errors: String,
}

fn run_on(text: impl AsRef<[u8]>, arguments: &[&str]) -> Run {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_demoboard"));
    let output = command.env_clear().args(arguments).arg(file.path()).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code().unwrap(), out: text(output.stdout), errors: text(output.stderr) }
}

const AFTER_E4: &str = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1";
const ONE_BAD_GAME: &str = "1. e4 *\n\n[Event \"Bad\"]\n1. Ra4 {kept} *\n\n1. d4 *\n";
const REASON: &str = "“Ra4”: The rook cannot jump over the pawn on a2.";

#[test]
fn check_gives_one_line_for_each_game_and_exits_1_on_an_error() {
    let run = run_on(ONE_BAD_GAME, &["check", "--json"]);
    let lines: Vec<_> = run.out.lines().collect();
    assert_eq!((run.status, lines.len()), (1, 3));
    assert_eq!(lines[0], format!(r#"{{"game":1,"plies":1,"fen":"{AFTER_E4}"}}"#));
    assert_eq!(lines[1], format!(r#"{{"game":2,"error":"line 4: {REASON}"}}"#));
    assert_eq!(run_on("e4", &["check"]).out, format!("game 1: 1 ply, {AFTER_E4}\n"));
}

#[test]
fn a_fault_in_a_variation_is_only_a_warning() {
    let run = run_on("1. e4 (1. Ra4) *", &["check", "--json"]);
    let expected = format!(r#"{{"game":1,"plies":1,"fen":"{AFTER_E4}","warnings":["line 1: {REASON}"]}}"#);
    assert_eq!((run.status, run.out.trim_end()), (0, expected.as_str()));
}

#[test]
fn convert_passes_an_unreadable_game_through_and_says_so() {
    let run = run_on(ONE_BAD_GAME, &["convert"]);
    assert_eq!(run.status, 1);
    assert!(run.out.contains("1. e4 *\n\n[Event \"Bad\"]\n1. Ra4 {kept} *\n\n[Event \"?\"]"), "{}", run.out);
    assert!(run.errors.contains(&format!("game 2: line 4: {REASON}")), "{}", run.errors);
}

#[test]
fn converting_twice_changes_nothing_more() {
    for text in ["Lesson\n1.e4 e5!? (1…c5 {sharp}) 2.♘f3 1–0", "7k/8/8/8/8/8/8/KR6 w - - bm Rb7; id \"One\";"] {
        let once = run_on(text, &["convert"]);
        assert_eq!((once.status, run_on(&once.out, &["convert"]).out), (0, once.out));
    }
}

#[test]
fn a_refused_file_is_explained_on_standard_error() {
    let run = run_on("", &["check"]);
    assert_eq!((run.status, run.out.as_str()), (1, ""));
    assert!(run.errors.ends_with("The file is empty.\n"), "{}", run.errors);
}

const PUZZLES: &str = include_str!("inputs/puzzles-lichess.csv");

#[test]
fn twenty_easy_forks_are_taken_from_a_packed_puzzle_file() {
    let packed = zstd::encode_all(PUZZLES.repeat(30).as_bytes(), 1).unwrap();
    let run = run_on(&packed, &["convert", "--theme", "fork", "--rating", "600-900", "--take", "20"]);
    assert_eq!((run.status, run.errors.as_str()), (0, ""));
    assert_eq!((run.out.matches("[Event").count(), run.out.matches("Nd6+").count()), (20, 20));
    assert_eq!(run_on(&packed, &["check"]).out.lines().count(), 60);
}

#[test]
fn a_choice_that_cannot_be_met_says_why() {
    for (text, arguments, status, cause) in [
        (PUZZLES, ["--take", "5"], 0, "Only 2 puzzles"),
        (PUZZLES, ["--theme", "forks"], 1, "Its themes are"),
        (PUZZLES, ["--rating", "-100"], 1, "No puzzle in the file fits"),
        (PUZZLES, ["--rating", "900-600"], 2, "such as 600-900"),
        (&PUZZLES.replace("e1e8", "e1h8"), ["--take", "1"], 1, "The row is left out"),
        ("1. e4 *", ["--take", "1"], 1, "this is not one"),
    ] {
        let run = run_on(text, &[&["convert"], &arguments[..]].concat());
        assert!(run.status == status && run.errors.contains(cause), "{arguments:?}: {}", run.errors);
    }
}

#[test]
fn an_older_encoding_is_named_once() {
    for subcommand in ["check", "convert"] {
        let run = run_on(include_bytes!("inputs/russian-1251.pgn"), &[subcommand]);
        assert_eq!((run.status, run.errors.matches("read as windows-1251").count()), (0, 1));
    }
}

#[test]
fn a_mistyped_subcommand_is_given_its_right_name() {
    let run = run_on("1. e4 *", &["chek"]);
    assert!(run.status == 2 && run.errors.contains("similar subcommand exists: 'check'"), "{}", run.errors);
}

#[test]
fn check_names_a_move_that_was_left_out() {
    let run = run_on(include_bytes!("inputs/left-out-move.pgn"), &["check"]);
    assert!(run.status == 1 && run.out.ends_with("is missing: Black's move 2.\n"), "{}", run.out);
}

#[test]
fn convert_tells_of_a_wrong_sign_and_keeps_the_percent_lines_inside_a_game() {
    let run = run_on("1. e4+\n% Ask why.\ne5 *", &["convert"]);
    assert!(run.status == 0 && run.out.contains("1. e4\n% Ask why.\n1... e5 *"), "{}", run.out);
    assert!(run.errors.ends_with("game 1: line 1: “e4+”: This move is written as a check, but it gives none.\n"));
}

#[test]
fn a_lesson_of_the_course_is_printed_with_its_answers() {
    let output = Command::new(env!("CARGO_BIN_EXE_demoboard")).env_clear().args(["course", "14"]).output().unwrap();
    let lesson = String::from_utf8(output.stdout).unwrap();
    let mates: Vec<&str> = lesson.split("[Event ").filter(|page| page.contains("[Task \"mate 1\"]")).collect();
    assert!(!mates.is_empty());
    for page in mates {
        let (_, moves) = page.split_once("\n\n").unwrap();
        assert!(page.contains("[ChapterMode \"gamebook\"]") && moves.contains('#'), "{page}");
    }
}
