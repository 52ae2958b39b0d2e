//! `demoboard plan`, run as a script would run it, with no display.

use std::fs;
use std::process::Command;

const PAGE: &str = "[Task \"check\"][FEN \"7k/8/8/8/8/8/8/R3K3 w\"] { <b>Words</b> } *\n\n";

/// How many sides the PDF has, or the complaint. `input` is offered as `in.pgn`.
fn sides(arguments: &str, input: &str) -> Result<usize, String> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("in.pgn"), input).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_demoboard"));
    command.env_clear().current_dir(&folder).args(["plan", "-o", "out.pdf"]).args(arguments.split_whitespace());
    let output = command.output().unwrap();
    let pdf = fs::read(folder.path().join("out.pdf"));
    assert_eq!(pdf.is_ok(), output.status.success());
    let count = |pdf: Vec<u8>| String::from_utf8_lossy(&pdf).matches("/MediaBox").count();
    pdf.map(count).map_err(|_| String::from_utf8(output.stderr).unwrap())
}

#[test]
fn a_lesson_of_the_course_or_of_ones_own_has_two_sides() {
    assert_eq!(sides("--course 25 --lang de --paper letter", ""), Ok(2));
    let long_note = format!("[Task \"show\"] {{ [%note {}] }} 1. e4 Ke3 *", "word ".repeat(3000));
    assert_eq!(sides("--from in.pgn", &(PAGE.repeat(34) + &long_note)), Ok(2));
}

#[test]
fn what_is_no_lesson_is_refused_with_its_cause() {
    assert!(sides("--from in.pgn", &PAGE.repeat(201)).unwrap_err().contains("200 pages"));
    assert!(sides("--from in.pgn", "").unwrap_err().contains("in.pgn"));
    assert!(sides("--course 61", "").unwrap_err().contains("60"));
    assert!(sides("", "").unwrap_err().contains("--course"));
}
