//! What the package tells the desktop.

use std::fs;
use std::process::Command;

const ENTRY: &str = include_str!("../scripts/packaging/org.demoboard.Demoboard.desktop");

fn values(key: &str) -> Vec<&'static str> {
    ENTRY.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix('=')).unwrap().split(';').collect()
}

#[test]
fn the_menu_entry_is_under_education() {
    assert_eq!(values("Categories")[0], "Education");
}

#[test]
fn files_of_positions_get_a_type_that_demoboard_opens() {
    let folder = tempfile::tempdir().unwrap();
    let packages = folder.path().join("packages");
    fs::create_dir(&packages).unwrap();
    fs::write(packages.join("ours.xml"), include_str!("../scripts/packaging/org.demoboard.Demoboard.xml")).unwrap();
    assert!(Command::new("update-mime-database").arg(folder.path()).output().unwrap().status.success());
    let globs = fs::read_to_string(folder.path().join("globs")).unwrap();
    for pattern in [":*.fen", ":*.epd", ":*.fns"] {
        let kind = globs.lines().find_map(|line| line.strip_suffix(pattern)).unwrap();
        assert!(values("MimeType").contains(&kind), "{kind}");
    }
}
