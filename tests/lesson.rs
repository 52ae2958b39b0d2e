//! The subcommands and flags for lessons, run as a script would run them.

use std::process::Command;

/// The exit status, and all that was printed.
fn run(arguments: &[&str]) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_demoboard"));
    let inputs = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/inputs");
    let output = command.env_clear().current_dir(inputs).args(arguments).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap().trim().into())
}

#[test]
fn a_key_has_one_line_for_each_page() {
    let json = concat!(
        r#"{"page":1,"title":"Mate in 2","task":"mate 2","fen":"7k/8/8/8/8/8/R7/1R4K1 w - - 0 1","#,
        r#""answers":["a2a7","b1b7"],"skills":["ladder-mate","mate-in-two"],"difficulty":1070}"#
    );
    assert_eq!(run(&["answers", "--json", "mate-in-two-no-moves.pgn"]), (0, json.into()));
    let study = "page 1: Black to play (mate 1): Re1#\npage 2: Arrows (show)";
    assert_eq!(run(&["answers", "lesson-from-lichess.pgn"]), (0, study.into()));
    assert!(run(&["answers", "puzzles-lichess.csv"]).1.ends_with("(line): Nd6+"));
}

#[test]
fn a_page_that_cannot_be_read_says_why_and_the_others_are_answered() {
    let (status, key) = run(&["answers", "--json", "short-fen.fen"]);
    let lines: Vec<_> = key.lines().collect();
    assert!(status == 1 && lines.len() == 3 && lines[1].starts_with(r#"{"page":2,"error":"line 2"#), "{key}");
}

#[test]
fn a_try_exits_0_only_if_it_is_right() {
    let tried = |fen, task, mv| run(&["try", "--json", "--fen", fen, "--task", task, mv]);
    let wrong = concat!(
        r#"{"right":false,"reply":"g8h7","text":"Check, but not mate: the king escapes to h7.","#,
        r#""claim":"off-task","proof":["g8h7"],"points":0}"#
    );
    assert_eq!(tried("6k1/5pp1/7p/8/8/8/8/4R1K1 w", "mate 1", "e1e8"), (1, wrong.into()));
    assert_eq!(
        tried("6k1/5ppp/8/8/8/8/8/4R1K1 w", "mate 1", "Re8#"),
        (0, r#"{"right":true,"text":"Checkmate!"}"#.into())
    );
    for (task, cause) in [("mate 9", "is not a task"), ("line", "belongs to a lesson's page")] {
        let (status, words) = run(&["try", "--task", task, "e4"]);
        assert!(status == 1 && words.contains(cause), "{words}");
    }
}

#[test]
fn a_review_prints_each_moment_with_the_position_before_it() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0").unwrap();
    let (status, json) = run(&["review", "--json", file.path().to_str().unwrap()]);
    let start =
        r#"{"game":1,"ply":6,"fen":"r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3","move":"g8f6","#;
    assert!(status == 0 && json.starts_with(start) && json.lines().count() == 1, "{json}");
}

#[test]
fn a_review_goes_over_the_moves_before_an_illegal_one_and_praises_when_asked() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "1. e4 e5 2. Nf3 Qh4 3. Nxh4 Ke3 4. d4 *").unwrap();
    let (status, words) = run(&["review", "--praise", file.path().to_str().unwrap()]);
    let parts = ["Black moved the queen to h4", "Well played, White!", "Ke3"];
    assert!(status == 1 && parts.iter().all(|part| words.contains(part)), "{words}");
}

#[test]
fn a_mini_game_that_cannot_start_says_why_without_a_window() {
    let cases: [(&[&str], i32, &str); 3] = [
        (&["--play", "draughts"], 2, "pawn-war"),
        (&["--play", "pawn-war", "--fen", "8/8/8/8/8/8/8/Q7"], 1, "needs pawns of both colours"),
        (&["--play", "eight-queens", "--black", "level1"], 1, "eight-queens"),
    ];
    for (arguments, code, cause) in cases {
        let (status, words) = run(arguments);
        assert!(status == code && words.contains(cause), "{words}");
    }
}

#[test]
fn the_course_is_listed_and_each_lesson_prints_as_a_file_with_a_key() {
    let list = run(&["course"]).1;
    assert!(list.lines().count() == 60 && list.starts_with("1. The board: Find any square"), "{list}");
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, run(&["course", "14"]).1).unwrap();
    let (status, key) = run(&["answers", file.path().to_str().unwrap()]);
    assert!(status == 0 && key.matches("(mate 1)").count() == 10 && key.ends_with("(play chess)"), "{key}");
    for arguments in [["course", "61"], ["--course", "0"]] {
        let (status, words) = run(&arguments);
        assert!(status == 2 && words.contains("the course has the lessons 1 to 60"), "{words}");
    }
}
