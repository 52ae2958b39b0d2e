//! The judge as a script meets it: `try --lesson` and `mistakes`, with each claim checked by another library's rules.

#[path = "common/proof.rs"]
mod proof;

use std::collections::BTreeSet;
use std::process::Command;

use proof::Mistake;
use serde_json::Value;
use tempfile::NamedTempFile;

/// The exit status, and all that was printed.
fn run(arguments: &[&str]) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_demoboard"));
    let inputs = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/inputs");
    let output = command.env_clear().current_dir(inputs).args(arguments).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap().trim().into())
}

fn saved(text: &str) -> NamedTempFile {
    let file = NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    file
}

fn lesson(number: u8) -> NamedTempFile {
    saved(&run(&["course", &number.to_string()]).1)
}

fn tried(file: &NamedTempFile, page: u8, moves: &[&str]) -> (i32, String) {
    let start = ["try", "--json", "--lesson", file.path().to_str().unwrap(), "--page", &page.to_string()];
    run(&[&start, moves].concat())
}

#[test]
fn wrong_moves_are_told_the_worst_thing_that_is_true() {
    for (fen, rule, answer, mv, claim, words) in [
        ("8/5B2/8/8/7K/8/pk6/8 w", "", "Bxa2", "Bd5", "loses", "becomes a queen"),
        ("6k1/5p2/4p2p/6p1/7N/8/5PP1/6K1 w", "rescue h4", "Nf3", "f3", "loses", "Your knight is still in danger"),
        ("8/6pk/8/8/8/8/2p3PK/1R6 b", "", "cxb1=Q", "c1=Q", "loses", "for nothing"),
        ("q7/8/7p/3k4/8/8/P7/1K3Q2 w", "", "Qg2+ Ke5 Qxa8", "Qf7+", "gains-nothing", ""),
        ("r2qkbnr/pppb1ppp/2np4/1B2p3/4P3/3P1N2/PPP2PPP/RNBQK2R w", "castle", "O-O", "Ke2", "rule", "can never castle"),
        ("4k2r/6pp/8/8/8/8/4P1PP/5K2 b", "", "O-O+", "e8h8", "off-task", "two squares"),
    ] {
        let file = saved(&format!("[Task \"line\"][Rule \"{rule}\"][FEN \"{fen}\"] {answer} *"));
        let (status, json) = tried(&file, 1, &[mv]);
        let line: Value = serde_json::from_str(&json).unwrap();
        let is_told = line["text"].as_str().unwrap().contains(words);
        assert!(status == 1 && line["claim"] == claim && is_told, "{fen}: {json}");
    }
}

#[test]
fn the_replies_are_played_between_the_pupils_moves_and_the_last_is_judged() {
    let file = saved("[Task \"mate 2\"] [FEN \"7k/8/8/8/8/8/R7/1R4K1 w - - 0 1\"] *");
    assert_eq!(tried(&file, 1, &["Ra7", "Rb8#"]), (0, r#"{"right":true,"text":"Checkmate!"}"#.into()));
    for (page, moves, cause) in [
        (1, &["Ra7", "Ra8+"][..], r#""claim":"off-task""#),
        (1, &["Kf2", "Rb8"], "Kf2"),
        (1, &["Ra7", "Rb8#", "Kf2"], "solved"),
        (2, &["Ra7"], "page 2"),
    ] {
        let (status, words) = tried(&file, page, moves);
        assert!(status == 1 && words.contains(cause), "{moves:?}: {words}");
    }
}

#[test]
fn every_claim_about_the_moves_that_tempt_follows_from_its_own_proof() {
    let lessons = [lesson(11), lesson(19)];
    let files = lessons.iter().map(|file| file.path().to_str().unwrap());
    let mut claims = BTreeSet::new();
    for file in files.chain(["puzzles-lichess.csv", "author-says-wrong.pgn", "mate-in-two-no-moves.pgn"]) {
        let (status, lines) = run(&["mistakes", "--json", "--others", "2", "--seed", "7", file]);
        assert_eq!(status, 0, "{lines}");
        for line in lines.lines() {
            let mistake: Mistake = serde_json::from_str(line).unwrap();
            assert_eq!(mistake.flaw(), None, "{line}");
            claims.insert(mistake.claim);
        }
    }
    assert!(claims.len() >= 5, "too few kinds of claim were put to the test: {claims:?}");
}
