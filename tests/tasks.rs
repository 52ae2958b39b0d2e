//! `skills`, `tasks`, `homework` and `test`, run as a script would run them.

use std::path::Path;
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

fn run(folder: &Path, words: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_demoboard"));
    command.current_dir(folder).env("XDG_DATA_HOME", folder).env("XDG_CONFIG_HOME", folder);
    command.args(words.split(' ')).output().unwrap()
}

fn printed(folder: &Path, words: &str) -> String {
    let output = run(folder, words);
    assert!(output.status.success(), "{words}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn the_skills_are_listed_with_their_ids_first() {
    let list = printed(Path::new("."), "skills");
    let ids = Vec::from_iter(list.lines().filter_map(|line| line.split_whitespace().next()));
    for id in ["mate-in-one", "mate-in-two", "free-capture", "fork", "pin", "skewer", "discovered-attack"] {
        assert!(ids.contains(&id), "{id}");
    }
}

#[test]
fn fresh_tasks_are_a_lesson_whose_answers_have_their_skill_and_a_difficulty() {
    let folder = TempDir::new().unwrap();
    let words = "tasks --skill fork --level 2 --count 3 --seed 5";
    let lesson = printed(folder.path(), words);
    assert_eq!(lesson, printed(folder.path(), words));
    std::fs::write(folder.path().join("forks.pgn"), lesson).unwrap();
    let answers = printed(folder.path(), "answers --json forks.pgn");
    assert_eq!(answers.lines().count(), 3);
    for line in answers.lines() {
        let key: Value = serde_json::from_str(line).unwrap();
        assert!(key["skills"].as_array().unwrap().contains(&"fork".into()), "{key}");
        assert!((400..3000).contains(&key["difficulty"].as_u64().unwrap()), "{key}");
        printed(
            folder.path(),
            &format!("try --lesson forks.pgn --page {} {}", key["page"], key["answers"][0].as_str().unwrap()),
        );
    }
}

#[test]
fn what_cannot_be_made_is_refused_with_its_cause() {
    let folder = TempDir::new().unwrap();
    for (words, cause) in [
        ("tasks --skill spork", "no such skill"),
        ("tasks --skill fork --level 4", "1, 2 or 3"),
        ("tasks --skill fork --count 1001", "1 to 1000"),
        ("tasks --skill fork --count 0", "1 to 1000"),
        ("homework --course 3 -o a.png", ".pdf or .html"),
        ("homework --course 3 --group 9Z -o a.pdf", "9Z"),
        ("test --term 9 -o a.pdf", "A term is"),
    ] {
        let output = run(folder.path(), words);
        assert!(
            !output.status.success() && String::from_utf8_lossy(&output.stderr).contains(cause),
            "{words}: {output:?}"
        );
    }
}

#[test]
fn a_seed_gives_the_same_homework_and_a_groups_sheets_wait_in_its_records() {
    let folder = TempDir::new().unwrap();
    let file = |name: &str| std::fs::read(folder.path().join(name)).unwrap();
    for name in ["a.pdf", "b.pdf", "a.html", "b.html"] {
        printed(folder.path(), &format!("homework --course 8 --seed 2 -o {name}"));
    }
    assert!(file("a.pdf").starts_with(b"%PDF") && file("a.pdf") == file("b.pdf") && file("a.html") == file("b.html"));
    assert!(!folder.path().join("demoboard/school/school.sqlite").exists());

    std::fs::write(folder.path().join("sample.txt"), "Ada Sample\nBen Sample\n").unwrap();
    printed(folder.path(), "group import 3A sample.txt");
    printed(folder.path(), "homework --course 8 --group 3A -o c.pdf");
    let export: Value = serde_json::from_str(&printed(folder.path(), "group export 3A")).unwrap();
    assert_eq!(export["groups"][0]["pupils"][1]["work"][0]["tasks"].as_array().unwrap().len(), 6);
}
