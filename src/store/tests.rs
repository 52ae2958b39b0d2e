use std::fs;
use std::time::Instant;

use tempfile::TempDir;

use super::*;
use crate::game::Ending;
use crate::notation::parse_move;
use crate::rules::Color;
use crate::text::Reason;

const GAME_V1: &str = include_str!("../../tests/formats/game-v1.json");

fn sample_with(mv: &str) -> SavedGame {
    let mut saved = SavedGame::decode(GAME_V1.as_bytes()).unwrap();
    let mv = parse_move(saved.game.position(), mv).unwrap();
    saved.game.play(mv, Instant::now()).unwrap();
    saved
}

fn last_move(found: Found) -> Option<String> {
    found.game.and_then(|saved| saved.game.record.mv(saved.game.tip())).map(|mv| mv.to_string())
}

#[test]
fn version_1_of_a_game_opens_whole() {
    let saved = SavedGame::decode(GAME_V1.as_bytes()).unwrap();
    assert_eq!(saved.game.position().to_string(), "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2");
    assert_eq!(String::from_utf8(saved.encode().unwrap()).unwrap(), GAME_V1.trim());
}

#[test]
fn version_1_of_a_network_game_opens_whole() {
    let sample = include_str!("../../tests/formats/game-v1-network.json");
    let saved = SavedGame::decode(sample.as_bytes()).unwrap();
    assert_eq!(saved.network.as_ref().map(|seat| seat.code.as_str()), Some("012345"));
    assert_eq!(String::from_utf8(saved.encode().unwrap()).unwrap(), sample.trim());
}

#[test]
fn version_1_of_the_settings_opens_whole() {
    for sample in [
        include_str!("../../tests/formats/settings-v1.toml"),
        include_str!("../../tests/formats/settings-v1-lessons.toml"),
    ] {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("settings.toml");
        fs::write(&path, sample).unwrap();
        let file = SettingsFile { path: path.clone() };
        assert!(matches!(file.open(), (settings, None) if settings.white == "level2"));
        file.change(|_| {}).unwrap();
        assert_eq!(fs::read_to_string(path).unwrap(), sample);
    }
}

#[test]
fn version_1_of_a_class_opens_whole_and_a_newer_one_is_left_alone() {
    let folder = TempDir::new().unwrap();
    let (files, path) = (class::ClassFiles { folder: folder.path().into() }, |name| folder.path().join(name));
    let samples = [
        ("roll.json", include_str!("../../tests/formats/class-roll-v1.json").trim()),
        ("results-0000002a.json", include_str!("../../tests/formats/class-results-v1.json").trim()),
        ("results-00000001.json", r#"{"version":2}"#),
    ];
    samples.iter().for_each(|(name, text)| fs::write(path(name), text).unwrap());
    let (roll, (results, complaints)) = (files.recent_roll().unwrap().unwrap(), files.all_results());
    assert_eq!((results[0].rows[0].count(Standing::Stuck), roll.pupils.len(), complaints.len()), (1, 2, 1));
    files.keep_roll(&roll).and_then(|()| files.keep_results(&results[0])).unwrap();
    samples.iter().for_each(|(name, text)| assert_eq!(fs::read_to_string(path(name)).unwrap(), *text));
}

#[test]
fn damaged_and_newer_settings_are_never_overwritten() {
    for (text, kept_as) in [("version = [", "settings.toml.damaged-1"), ("version = 2", "settings.toml")] {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("settings.toml"), text).unwrap();
        let file = SettingsFile { path: folder.path().join("settings.toml") };
        let (_, complaint) = file.open();
        file.change(|settings| settings.clock_on = true).unwrap();
        assert!(complaint.unwrap().say().contains(kept_as));
        assert_eq!(fs::read_to_string(folder.path().join(kept_as)).unwrap(), text);
    }
}

#[test]
fn a_damaged_game_is_set_aside_with_a_message() {
    let bad_parent = GAME_V1.replace("\"parent\":1", "\"parent\":9");
    for text in [&GAME_V1.replace("e7e5", "e7e4"), &GAME_V1[..200], &bad_parent, ""] {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("game-1.json"), text).unwrap();
        let mut autosave = Autosave::new(folder.path().into());
        let found = autosave.find(&Wanted::Latest);
        assert!(found.game.is_none() && found.complaints[0].say().contains("damaged"));
        autosave.save(&sample_with("Nf3")).unwrap();
        assert_eq!(fs::read_to_string(folder.path().join("game-1.json.damaged-1")).unwrap(), text);
    }
}

#[test]
fn two_running_copies_keep_their_own_games() {
    let folder = TempDir::new().unwrap();
    let copy = || Autosave::new(folder.path().into());
    let (mut first, mut second) = (copy(), copy());
    first.save(&sample_with("Nf3")).unwrap();
    assert_eq!(last_move(second.find(&Wanted::Latest)), None, "the first copy is still playing it");
    drop(first);
    second.save(&sample_with("Nc3")).unwrap();
    drop(second);
    let (mut first, mut second) = (copy(), copy());
    let mut resumed =
        [last_move(first.find(&Wanted::Latest)), last_move(second.find(&Wanted::Latest))].map(Option::unwrap);
    resumed.sort();
    assert_eq!(resumed, ["b1c3", "g1f3"]);
}

#[test]
fn a_write_takes_the_old_files_place_in_one_step() {
    let folder = TempDir::new().unwrap();
    let (path, second_name) = (folder.path().join("lesson.pgn"), folder.path().join("link"));
    fs::write(&path, "old").unwrap();
    fs::hard_link(&path, &second_name).unwrap();
    write_atomically(&path, b"new").unwrap();
    // The old bytes were never touched, so a crash at any moment would have left them whole.
    assert_eq!([&path, &second_name].map(|path| fs::read_to_string(path).unwrap()), ["new", "old"]);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
fn a_read_only_file_is_refused_and_left_alone() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("lesson.pgn");
    fs::write(&path, b"\xe9 old").unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert!(matches!(save_file(&path, "new", &Overwrite::Confirmed), Err(DiskFault::ReadOnly)));
    assert_eq!((fs::read(&path).unwrap(), fs::read_dir(&folder).unwrap().count()), (b"\xe9 old".into(), 1));
}

#[test]
fn another_programs_change_to_an_open_file_is_noticed_even_at_the_same_length() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("lesson.pgn");
    fs::write(&path, "1. e4 *").unwrap();
    let stamp = Stamp::of(&std::fs::read(&path).unwrap());
    let (stamp, _) = save_file(&path, "1. d4 *", &Overwrite::IfStill(stamp)).unwrap();
    fs::write(&path, "1. c4 *").unwrap();
    assert!(matches!(save_file(&path, "1. b4 *", &Overwrite::IfStill(stamp)), Err(DiskFault::Changed)));
}

#[test]
fn version_1_of_a_recovery_copy_opens_whole() {
    let sample = include_str!("../../tests/formats/recovery-v1.json");
    let recovery = Recovery::decode(DocumentId::fresh(), sample.as_bytes()).unwrap();
    assert_eq!(recovery.file.as_ref().unwrap().0, Path::new("/lessons/forks é.pgn"));
    assert_eq!(recovery.pages[0].1.notes(recovery.pages[0].1.main_line_end()).comment, "A fork!");
    assert_eq!(String::from_utf8(recovery.encode().unwrap()).unwrap(), sample.trim());
}

#[test]
fn a_game_with_notes_never_makes_room_for_another() {
    let folder = TempDir::new().unwrap();
    let mut noted = sample_with("Nf3");
    noted.game.record.notes_mut(noted.game.tip()).comment = "Mine".into();
    let outcomes: Vec<_> = (0..33).map(|_| Autosave::new(folder.path().into()).save(&noted).is_ok()).collect();
    assert_eq!(outcomes, [&[true; 32][..], &[false]].concat());
}

#[test]
fn settings_edited_in_notepad_still_open() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("settings.toml");
    fs::write(&path, "\u{feff}version = 1\r\nblack = \"level4\"\r\n").unwrap();
    assert!(matches!(SettingsFile { path }.open(), (settings, None) if settings.black == "level4"));
}

#[test]
fn a_later_ending_is_stored_beside_one_with_the_same_result() {
    let sample = include_str!("../../tests/formats/game-v1-exact-ending.json");
    let saved = SavedGame::decode(sample.as_bytes()).unwrap();
    assert_eq!(saved.game.ending(), Some(Ending::HarmlessResignation { resigner: Color::White }));
    assert_eq!(String::from_utf8(saved.encode().unwrap()).unwrap(), sample.trim());
    let later_still = SavedGame::decode(sample.replace("white-resigned-draw", "unheard-of").as_bytes()).unwrap();
    assert_eq!(later_still.game.ending(), Some(Ending::Agreement));
}

#[test]
fn version_1_of_a_lessons_recovery_copy_opens_whole() {
    let sample = include_str!("../../tests/formats/recovery-v1-lesson.json");
    let recovery = Recovery::decode(DocumentId::fresh(), sample.as_bytes()).unwrap();
    assert_eq!(recovery.lesson.as_ref().unwrap().leaf(recovery.shown).read().unwrap().tag("Task"), Some("moves a1"));
    assert_eq!(String::from_utf8(recovery.encode().unwrap()).unwrap(), sample.trim());
}

#[test]
fn a_lessons_recovery_copy_knows_which_pages_were_edited() {
    let sample = include_str!("../../tests/formats/recovery-v1-edited.json");
    let recovery = Recovery::decode(DocumentId::fresh(), sample.as_bytes()).unwrap();
    let lesson = recovery.lesson.unwrap();
    assert_eq!((lesson.len(), lesson.edited_pages()), (2, vec![1]));
    assert_eq!(lesson.leaf(1).read().unwrap().tag("Task"), Some("mate 1"));
}

#[test]
fn version_2_of_a_game_opens_whole() {
    let sample = include_str!("../../tests/formats/game-v2.json");
    let saved = SavedGame::decode(sample.as_bytes()).unwrap();
    assert_eq!(saved.game.position().mini_game().unwrap().stuck, crate::rules::Stuck::Draws);
    assert_eq!(String::from_utf8(saved.encode().unwrap()).unwrap(), sample.trim());
}
