//! `demoboard pair` and `demoboard standings`, run as a script would run them. All the names are made up.

use std::process::Command;

const SAMPLE: &str = include_str!("inputs/swiss.trf");

/// The output, or else the errors of a run that was refused.
fn run(arguments: &[&str], trf: &str) -> Result<String, String> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, trf).unwrap();
    let output =
        Command::new(env!("CARGO_BIN_EXE_demoboard")).env_clear().args(arguments).arg(file.path()).output().unwrap();
    assert_eq!(std::fs::read_to_string(&file).unwrap(), trf);
    match output.status.code() {
        Some(0) => Ok(String::from_utf8(output.stdout).unwrap()),
        Some(1) => Err(String::from_utf8(output.stderr).unwrap()),
        other => panic!("{other:?}: {}", String::from_utf8_lossy(&output.stderr)),
    }
}

#[test]
fn the_next_round_is_given_by_starting_numbers_with_white_first() {
    assert_eq!(run(&["pair", "--json"], SAMPLE).unwrap(), "{\"round\":3,\"boards\":[[5,1],[2,3]],\"bye\":4}\n");
    assert!(!run(&["pair", "--json"], &format!("{SAMPLE}XXZ 4\n")).unwrap().contains("bye"));
    assert!(run(&["pair"], SAMPLE).unwrap().ends_with("Bye: Fir, Dee (4)\nThese pairings are not FIDE-approved.\n"));
}

#[test]
fn the_standings_have_a_line_for_each_player() {
    let lines = run(&["standings", "--json"], SAMPLE).unwrap();
    assert_eq!(lines.lines().count(), 5);
    assert!(
        lines.starts_with("{\"rank\":1,\"number\":1,\"name\":\"Quill, Ada\",\"points\":1.5,\"buchholz\":2.5}\n"),
        "{lines}"
    );
}

#[test]
fn what_hinders_a_round_is_named_and_a_repeat_is_offered() {
    let refusal = |trf: &str| run(&["pair"], trf).unwrap_err();
    let only_two = format!("{SAMPLE}XXZ 3 4 5\n");
    assert!(
        refusal(&only_two).contains("No legal pairing is left for round 3") && refusal(&only_two).contains("--repeat")
    );
    assert!(run(&["pair", "--json", "--repeat"], &only_two).unwrap().contains("[[1,2]]"));
    assert!(refusal(&SAMPLE.replace("XXR 5", "XXR 2")).contains("have been played"));
    assert!(refusal(&SAMPLE.replace("3 w 0", "3 w X")).contains("line 9"));
    assert!(refusal("1. e4 e5 *").contains("line 1"));
}
