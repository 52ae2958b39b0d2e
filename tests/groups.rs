//! `demoboard group`, run as a script would run it. All the names are made up.

use std::fs;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

/// A user with folders of their own.
struct User(TempDir);

impl User {
    fn new() -> User {
        User(TempDir::new().unwrap())
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), bytes).unwrap();
    }

    /// The output, or else the errors of a run that was refused.
    fn run(&self, arguments: &[&str]) -> Result<String, String> {
        let mut command = Command::new(env!("CARGO_BIN_EXE_demoboard"));
        let output =
            command.env_clear().env("HOME", self.0.path()).current_dir(self.0.path()).args(arguments).output().unwrap();
        match output.status.code() {
            Some(0) => Ok(String::from_utf8(output.stdout).unwrap()),
            Some(1) => Err(String::from_utf8(output.stderr).unwrap()),
            other => panic!("{other:?}: {}", String::from_utf8_lossy(&output.stderr)),
        }
    }

    fn import(&self, group: &str, bytes: impl AsRef<[u8]>) -> Result<String, String> {
        self.write("file", bytes);
        self.run(&["group", "import", group, "file"])
    }

    fn names(&self, group: &str) -> Vec<String> {
        let export: Value = serde_json::from_str(&self.run(&["group", "export", group]).unwrap()).unwrap();
        assert_eq!((&export["version"], &export["groups"][0]["name"]), (&1.into(), &group.into()));
        export["groups"][0]["pupils"].as_array().unwrap().iter().map(|it| it["name"].as_str().unwrap().into()).collect()
    }
}

#[test]
fn with_no_groups_nothing_is_listed_and_nothing_is_made() {
    let user = User::new();
    assert_eq!(user.run(&["group", "list"]).unwrap(), "");
    assert_eq!(user.run(&["group", "export"]).unwrap(), "{\"version\":1,\"groups\":[]}\n");
    assert!(user.run(&["--group", "3A"]).unwrap_err().contains("There is no group called 3A."));
    assert_eq!(fs::read_dir(user.0.path()).unwrap().count(), 0);
}

#[test]
fn a_list_makes_a_group_and_again_adds_only_the_new_names() {
    let user = User::new();
    assert_eq!(user.import("3A", "Quill, Ada\nOak, Ben\n").unwrap(), "3A: 2 added, 2 in all.\n");
    assert_eq!(user.import("3A", "Vorname;Name\nCy;Elm\nAda;Quill\n").unwrap(), "3A: 1 added, 3 in all.\n");
    assert_eq!(user.names("3A"), ["Ada Quill", "Ben Oak", "Cy Elm"]);
    assert!(user.import("3B", "").is_err());
    assert_eq!(user.run(&["group", "list"]).unwrap(), "3A\n");
}

#[test]
fn an_export_is_taken_back_even_as_a_windows_shell_saves_it() {
    let user = User::new();
    user.import("3A", "Zoë Ash\nBen Oak\nBen Oak\n").unwrap();
    let export = user.run(&["group", "export"]).unwrap();
    let wide: Vec<u8> = format!("\u{feff}{export}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [export.clone().into_bytes(), format!("\u{feff}{export}").into_bytes(), wide] {
        let other = User::new();
        other.import("3A", bytes).unwrap();
        assert_eq!(other.run(&["group", "export"]).unwrap(), export);
    }
    assert!(
        user.import("3A", &export[..export.len() / 2]).unwrap_err().contains("no group that Demoboard has exported")
    );
}

#[test]
fn forgetting_asks_which_of_two_namesakes_and_leaves_no_byte() {
    let user = User::new();
    user.import("3A", "Ada Quill\nBen Oak\nBen Oak\n").unwrap();
    assert!(user.run(&["group", "forget", "3A", "Ben Oak"]).unwrap_err().contains("Ben Oak (Owl), Ben Oak (Bear)"));
    assert!(user.run(&["group", "forget", "3A", "Cy"]).unwrap_err().contains("no pupil called Cy"));
    user.run(&["group", "forget", "3A", "Ben Oak (Bear)"]).unwrap();
    user.run(&["group", "forget", "3a", "ada quill"]).unwrap();
    assert_eq!(user.names("3A"), ["Ben Oak"]);
    let stored = || fs::read(user.0.path().join(".local/share/demoboard/school/school.sqlite")).unwrap();
    assert!(!stored().windows(5).any(|bytes| bytes == b"Quill"));
    user.run(&["group", "forget", "3A"]).unwrap();
    assert!(!stored().windows(3).any(|bytes| bytes == b"Oak") && user.run(&["group", "list"]).unwrap().is_empty());
}

#[test]
fn a_groups_year_and_its_cards_are_written_to_files() {
    let user = User::new();
    user.import("3A", "Ada Quill\nBen Oak\n").unwrap();
    user.run(&["group", "progress", "3A", "-o", "year.csv"]).unwrap();
    user.run(&["group", "cards", "3A", "-o", "cards.pdf"]).unwrap();
    assert!(fs::read_to_string(user.0.path().join("year.csv")).unwrap().contains("\nAda Quill,Fox,0,0,0,0,"));
    assert!(fs::read(user.0.path().join("cards.pdf")).unwrap().starts_with(b"%PDF"));
    assert!(user.run(&["group", "progress", "3A", "-o", "year.doc"]).unwrap_err().contains(".xlsx or .csv"));
}
