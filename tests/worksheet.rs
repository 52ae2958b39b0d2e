//! `demoboard worksheet`, run as a script would run it, with no display.

use std::fs;
use std::process::Command;

/// The PDF, or the exit status and the complaint. `input` is offered as `in.pgn`.
fn worksheet(arguments: &str, input: &str) -> Result<Vec<u8>, (i32, String)> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("in.pgn"), input).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_demoboard"));
    command.env_clear().current_dir(&folder).args(["worksheet", "-o", "out.pdf"]).args(arguments.split_whitespace());
    let output = command.output().unwrap();
    let pdf = fs::read(folder.path().join("out.pdf"));
    assert_eq!(pdf.is_ok(), output.status.success());
    pdf.map_err(|_| (output.status.code().unwrap(), String::from_utf8(output.stderr).unwrap()))
}

fn count(pdf: &[u8], text: &str) -> usize {
    String::from_utf8_lossy(pdf).matches(text).count()
}

fn pages(pdf: &[u8]) -> usize {
    count(pdf, "/MediaBox")
}

#[test]
fn each_kind_has_a_page_of_exercises_and_a_page_of_answers() {
    for kind in ["moves", "captures", "star-routes", "check", "mate-in-one"] {
        let pdf = worksheet(&format!("--kind {kind} --seed 1"), "").unwrap();
        assert_eq!(pages(&pdf), 2, "{kind}");
        assert_eq!(count(&pdf, "/Subtype /Image"), 0, "{kind} is all vectors");
    }
}

#[test]
fn the_same_seed_gives_the_same_bytes() {
    let [first, again, other] = [5, 5, 6].map(|seed| worksheet(&format!("--seed {seed}"), "").unwrap());
    assert!(first == again && first != other);
    assert_eq!(count(&first, "/CreationDate"), 0);
}

#[test]
fn the_paper_and_the_number_of_pages_can_be_chosen() {
    let pdf = worksheet("--seed 1 --paper letter --per-page 12 --pages 2", "").unwrap();
    assert_eq!(count(&pdf, "/MediaBox [ 0 0 612 792 ]"), 4);
}

#[test]
fn a_teachers_positions_take_as_many_pages_as_they_need_whatever_their_names() {
    let positions = "<b>Tom & Jerry</i> \u{202e}象棋: 8/8/8/8/3N4/8/8/8 w\n".repeat(7);
    assert_eq!(pages(&worksheet("--from in.pgn", &positions).unwrap()), 4);
}

#[test]
fn bad_input_is_refused_and_nothing_is_written() {
    let (status, complaint) = worksheet("--from in.pgn", "1. e4 e5 2. Ke3 *").unwrap_err();
    assert_eq!(status, 1);
    assert!(complaint.starts_with("demoboard: Game 1 cannot be read, at line 1"), "{complaint}");
    assert_eq!(worksheet("--from missing.pgn", "").unwrap_err().0, 1);
    for usage in ["--pages 0", "--pages 51", "--kind sudoku", "--per-page 7"] {
        assert_eq!(worksheet(usage, "").unwrap_err().0, 2, "{usage}");
    }
}

#[test]
fn what_would_surprise_is_said() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("in.pgn"), "1. e4 *\n\n1. e5 *").unwrap();
    for (arguments, status, words) in [
        ("-o no/x.pdf", 1, "There is no folder no."),
        ("-o x.png", 1, "must end in .pdf"),
        ("-o x.pdf --from in.pgn --kind mate", 0, "--kind has no effect with --from"),
        ("-o x.pdf --from in.pgn", 0, "Game 2 is left out"),
    ] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_demoboard"));
        let run =
            command.env_clear().current_dir(&folder).arg("worksheet").args(arguments.split(' ')).output().unwrap();
        let errors = String::from_utf8(run.stderr).unwrap();
        assert!(run.status.code() == Some(status) && errors.contains(words), "{arguments}: {errors}");
    }
    assert!(!folder.path().join("x.png").exists());
}
