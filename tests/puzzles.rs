//! Other people's puzzles, as a script gets them.

use std::process::Command;

use serde_json::Value;

/// What was printed, and what was said on standard error.
fn run(arguments: &[&str]) -> [String; 2] {
    let mut command = Command::new(env!("CARGO_BIN_EXE_demoboard"));
    let inputs = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/inputs");
    let output = command.env_clear().current_dir(inputs).args(arguments).output().unwrap();
    [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap().trim().into())
}

fn key(file: &str) -> Vec<String> {
    run(&["answers", file])[0].lines().map(|line| line.split_once(": ").unwrap().1.into()).collect()
}

#[test]
fn the_opponents_blunder_is_played_and_not_asked_for() {
    assert_eq!(key("opponent-first.pgn"), ["Punish the slip (mate 1): Re8#"]);
}

#[test]
fn the_winning_side_solves_whichever_is_at_the_bottom() {
    assert_eq!(key("black-to-move-white-below.pgn"), ["Black forks (line): Ne2+"]);
}

#[test]
fn a_tactic_that_names_no_task_is_shown_with_a_word_unless_it_is_taken_as_a_puzzle() {
    let file = "tactic-with-solution.pgn";
    let [plain, remark] = run(&["answers", file]);
    assert_eq!(plain, "page 1: Forks 1 (show)");
    assert!(remark.contains("--as puzzles"), "{remark}");
    assert_eq!(run(&["answers", "--as", "show", file]), [plain, String::new()]);
    assert_eq!(run(&["answers", "--as", "puzzles", file]), ["page 1: Forks 1 (line): Ne7+", ""]);
    assert!(run(&["try", "--json", "--as", "puzzles", "--lesson", file, "Ne7"])[0].starts_with(r#"{"right":true"#));
    assert!(run(&["mistakes", "--as", "puzzles", file])[0].starts_with("page 1: Nf6+"));
    assert_eq!(run(&["mistakes", file])[0], "");
}

#[test]
fn a_worksheet_leaves_out_what_is_to_be_shown() {
    let folder = tempfile::tempdir().unwrap();
    let pdf = folder.path().join("sheet.pdf");
    let print = |taken_as| {
        run(&["worksheet", "--as", taken_as, "--from", "tactic-with-solution.pgn", "-o", pdf.to_str().unwrap()])
    };
    assert!(print("show")[1].contains("no page is left to solve") && !pdf.exists());
    assert!(print("puzzles")[1].is_empty() && pdf.exists());
}

#[test]
fn a_side_that_is_guessed_is_said_to_be() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "8/8/4k3/8/8/4K3/4P3/8 b|Opposition|1... Kf6 2. Kf4").unwrap();
    let [line, remark] = run(&["answers", "--json", file.path().to_str().unwrap()]);
    let line: Value = serde_json::from_str(&line).unwrap();
    assert_eq!(line["answers"][0], "e3f4");
    assert_eq!(line["side_guessed"], true);
    assert!(remark.contains("does not say who solves"), "{remark}");
}

#[test]
fn each_entry_of_a_list_or_a_table_is_a_task_with_its_title() {
    assert_eq!(
        key("label-fen-moves.txt"),
        ["Club night, board 1 (mate 2): Re8+", "Club night, board 2 (mate 1): Rb1#"]
    );
    assert_eq!(key("fen-solution-header.csv"), ["Back rank (mate 1): Rb8#", "Fork (line): Ne7+"]);
    assert_eq!(key("trainings.fns")[1], "Two at once (line): Nd6+");
}

#[test]
fn an_odd_number_of_moves_starts_with_the_solver() {
    assert_eq!(
        key("solver-first.csv"),
        ["Puzzle a1 (600) (mate 2): Re8+", "Puzzle a2 (700) (line): Ne7+", "Puzzle a3 (400) (mate 1): Rb8#"]
    );
}

#[test]
fn a_pages_moves_outrank_its_title() {
    assert_eq!(key("title-names-a-threat.pgn"), ["Defend against mate in one (line): Qe7, g6"]);
}

#[test]
fn a_german_title_names_a_mate() {
    assert!(key("mate-title-de.pgn")[0].starts_with("Matt in 2 (mate 2): "));
}

#[test]
fn french_letters_are_read_and_named() {
    let [line, remark] = run(&["answers", "french-king-letter.pgn"]);
    assert!(line.contains("Kg6") && remark.contains("French"), "{line} {remark}");
}

#[test]
fn a_position_needs_no_castling_field() {
    assert_eq!(key("no-castling-field.fns"), ["Back rank (mate 1): Rb8#"]);
}
