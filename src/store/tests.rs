use std::fs;
use std::time::Instant;

use tempfile::TempDir;

use super::*;
use crate::game::Branching;
use crate::notation::parse_move;

const GAME_V1: &str = include_str!("../../tests/formats/game-v1.json");

fn sample_with(mv: &str) -> SavedGame {
    let mut saved = SavedGame::decode(GAME_V1.as_bytes()).unwrap();
    let mv = parse_move(saved.game.position(), mv).unwrap();
    saved.game.play(mv, Branching::NewMainLine, Instant::now()).unwrap();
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
    let sample = include_str!("../../tests/formats/settings-v1.toml");
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("settings.toml");
    fs::write(&path, sample).unwrap();
    let (file, settings, complaint) = SettingsFile::open(path.clone());
    assert_eq!((settings.white.as_str(), complaint), ("level2", None));
    file.save(&settings).unwrap();
    assert_eq!(fs::read_to_string(path).unwrap(), sample);
}

#[test]
fn damaged_and_newer_settings_are_never_overwritten() {
    for (text, kept_as) in [("version = [", "settings.toml.damaged-1"), ("version = 2", "settings.toml")] {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("settings.toml"), text).unwrap();
        let (file, settings, complaint) = SettingsFile::open(folder.path().join("settings.toml"));
        file.save(&settings).unwrap();
        assert!(complaint.unwrap().contains(kept_as));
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
        assert!(found.game.is_none() && found.complaints[0].contains("damaged"));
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
fn a_failed_write_leaves_the_old_bytes() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("lesson.pgn");
    fs::write(&path, "old").unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert!(disk::write_atomically(&path, b"new").is_err());
    assert!(disk::write_atomically(&path.join("inside"), b"new").is_err());
    assert_eq!((fs::read_to_string(&path).unwrap().as_str(), fs::read_dir(&folder).unwrap().count()), ("old", 1));
}

#[test]
fn another_programs_change_to_an_open_file_is_noticed() {
    let folder = TempDir::new().unwrap();
    let (path, mut stamps) = (folder.path().join("lesson.pgn"), Stamps::default());
    fs::write(&path, "1. e4 *").unwrap();
    stamps.note(&path);
    assert!(stamps.check(&path).is_ok());
    fs::write(&path, "1. e4 e5 *").unwrap();
    assert!(stamps.check(&path).is_err());
}

#[test]
fn settings_edited_in_notepad_still_open() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("settings.toml");
    fs::write(&path, "\u{feff}version = 1\r\nblack = \"level4\"\r\n").unwrap();
    let (_, settings, complaint) = SettingsFile::open(path);
    assert_eq!((settings.black.as_str(), complaint), ("level4", None));
}

const PICTURES_V1: &[u8] = include_bytes!("../../tests/formats/pictures-v1");

#[test]
fn version_1_of_the_picture_cache_opens_and_is_written_back_the_same() {
    let (folder, sample) = (TempDir::new().unwrap(), concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats/pictures-v1"));
    let cache = PictureCache::open(sample.as_ref());
    assert!(cache.get("4e6840dcd32891085fe9668cfb4477c0cdff25ec 60").is_some_and(|png| png.starts_with(b"\x89PNG")));
    cache.save(&folder.path().join("new/pictures")).unwrap();
    assert_eq!(fs::read(folder.path().join("new/pictures")).unwrap(), PICTURES_V1);
}

#[test]
fn a_full_picture_cache_drops_its_oldest_and_still_opens() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("pictures");
    for (bytes, kept) in [(10, MOST_PICTURES), (1 << 20, 3)] {
        let mut cache = PictureCache::default();
        (0..200).for_each(|number| cache.insert(number.to_string(), vec![0; bytes]));
        cache.save(&path).unwrap();
        let cache = PictureCache::open(&path);
        let found: Vec<_> = (0..200).filter(|number| cache.get(&number.to_string()).is_some()).collect();
        assert_eq!(found, Vec::from_iter(200 - kept..200));
    }
}

#[test]
fn a_picture_cache_that_is_cut_short_or_changed_anywhere_is_empty() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("pictures");
    for place in (0..PICTURES_V1.len()).step_by(7) {
        let mut changed = PICTURES_V1.to_vec();
        changed[place] ^= 0x10;
        for damaged in [&changed, &PICTURES_V1[..place]] {
            fs::write(&path, damaged).unwrap();
            assert_eq!(PictureCache::open(&path), PictureCache::default(), "at byte {place}");
        }
    }
}
