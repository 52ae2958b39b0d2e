use std::fs;
use std::io::{Seek, Write};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::*;
use crate::game::{Ending, NodeId, Notes};
use crate::notation::parse_move;
use crate::rules::{ByColor, Color, Drawing};
use crate::text::Reason;

const GAME_V1: &str = include_str!("../../tests/formats/game-v1.json");

fn sample_with(mv: &str) -> SavedGame {
    let mut saved = SavedGame::decode(GAME_V1.as_bytes()).unwrap();
    let mv = parse_move(saved.game.position(), mv).unwrap();
    saved.game.play(mv, Instant::now()).unwrap();
    saved
}

fn last_move(found: FoundGame) -> Option<String> {
    found.game.and_then(|saved| saved.game.record.mv(saved.game.tip())).map(|mv| mv.to_string())
}

/// A sample of a game as it is written back: all the same, but in the newest version.
fn in_version_3(sample: &str) -> String {
    let (_, rest) = sample.trim().split_once(',').unwrap();
    format!("{{\"version\":3,{rest}")
}

fn milliseconds(times: ByColor<Duration>) -> [u128; 2] {
    Color::ALL.map(|color| times[color].as_millis())
}

#[test]
fn version_1_of_a_game_opens_whole() {
    let saved = SavedGame::decode(GAME_V1.as_bytes()).unwrap();
    let game = &saved.game;
    let record = &game.record;
    let moves_after =
        |node| record.children(node).map(|child| record.mv(child).unwrap().to_string()).collect::<Vec<_>>();
    let [e4, d4] = record.children(NodeId::ROOT).collect::<Vec<_>>()[..] else { panic!("not two first moves") };
    assert_eq!(moves_after(NodeId::ROOT), ["e2e4", "d2d4"]);
    assert_eq!(moves_after(e4), ["e7e5"]);
    assert_eq!(record.len(), 4);
    assert_eq!(Some(game.tip()), record.next(e4));
    assert_eq!(game.position().to_string(), "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2");

    let drawings = ["Gg1f3", "Rd5"].map(|code| Drawing::from_code(code).unwrap()).into();
    assert_eq!(
        *record.notes(e4),
        Notes { preface: String::new(), comment: "The centre.".into(), glyphs: vec![1], drawings }
    );
    assert_eq!(*record.notes(d4), Notes { preface: "Or".into(), ..Notes::default() });
    assert_eq!(record.tag("Event"), Some("Club night"));
    assert_eq!(saved.players, ByColor::new("human".into(), "level3".into()));
    assert_eq!(game.ending(), None);

    assert!(game.clock.is_on());
    assert_eq!(game.clock.control().to_string(), "10+5");
    assert_eq!(milliseconds(game.clock.read(Instant::now())), [590_000, 601_500]);
    let readings = [NodeId::ROOT, e4, game.tip(), d4].map(|node| game.reading_at(node).map(milliseconds));
    assert_eq!(readings, [Some([600_000, 600_000]), Some([605_000, 600_000]), Some([605_000, 601_500]), None]);

    assert_eq!(String::from_utf8(saved.encode().unwrap()).unwrap(), in_version_3(GAME_V1));
}

#[test]
fn version_1_of_a_network_game_opens_whole() {
    let sample = include_str!("../../tests/formats/game-v1-network.json");
    let saved = SavedGame::decode(sample.as_bytes()).unwrap();
    assert_eq!(saved.network.as_ref().map(|seat| seat.code.as_str()), Some("012345"));
    assert_eq!(String::from_utf8(saved.encode().unwrap()).unwrap(), in_version_3(sample));
}

#[test]
fn version_1_of_the_settings_opens_whole() {
    for sample in [
        include_str!("../../tests/formats/settings-v1.toml"),
        include_str!("../../tests/formats/settings-v1-lessons.toml"),
        include_str!("../../tests/formats/settings-v1-file-uses.toml"),
        include_str!("../../tests/formats/settings-v1-group.toml"),
    ] {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("settings.toml");
        fs::write(&path, sample).unwrap();
        let file = SettingsFile { path: path.clone() };
        assert!(matches!(file.open(), (settings, None) if settings.white == "level2"));
        file.change(|_| {}).unwrap();
        // That line was no choice of the teacher's, and only saved a look at the disk.
        assert_eq!(fs::read_to_string(path).unwrap(), sample.replace("has-class-results = true\n", ""));
    }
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
        let mut autosave = GameSlots::new(folder.path().into());
        let found = autosave.find(&Wanted::Latest);
        assert!(found.game.is_none() && found.complaints[0].say().contains("damaged"));
        autosave.save(&sample_with("Nf3")).unwrap();
        assert_eq!(fs::read_to_string(folder.path().join("game-1.json.damaged-1")).unwrap(), text);
    }
}

#[test]
fn two_running_copies_keep_their_own_games() {
    let folder = TempDir::new().unwrap();
    let copy = || GameSlots::new(folder.path().into());
    let mut first = copy();
    let mut second = copy();
    first.save(&sample_with("Nf3")).unwrap();
    assert_eq!(last_move(second.find(&Wanted::Latest)), None, "the first copy is still playing it");
    drop(first);
    second.save(&sample_with("Nc3")).unwrap();
    drop(second);
    let mut first = copy();
    let mut second = copy();
    let mut resumed =
        [last_move(first.find(&Wanted::Latest)), last_move(second.find(&Wanted::Latest))].map(Option::unwrap);
    resumed.sort();
    assert_eq!(resumed, ["b1c3", "g1f3"]);
}

#[test]
fn a_write_takes_the_old_files_place_in_one_step() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("lesson.pgn");
    let second_name = folder.path().join("link");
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

/// The last move of each game in a folder, as copies that start one after another are offered them.
fn all_offered(folder: &Path) -> Vec<String> {
    let mut copies = Vec::new();
    let mut moves = Vec::new();
    loop {
        let mut copy = GameSlots::new(folder.into());
        let Some(mv) = last_move(copy.find(&Wanted::Latest)) else { break };
        moves.push(mv);
        copies.push(copy);
    }
    moves.sort();
    moves
}

#[test]
fn an_unfinished_game_never_makes_room_for_another() {
    let folder = TempDir::new().unwrap();
    let mut slots = GameSlots::new(folder.path().into());
    for _ in 0..40 {
        slots.save(&sample_with("Nf3")).unwrap();
    }
    drop(slots);
    GameSlots::new(folder.path().into()).save(&sample_with("Nf3")).unwrap();
    assert_eq!(all_offered(folder.path()), ["g1f3"; 41]);
}

#[test]
fn a_game_keeps_its_slot_when_it_is_brought_back_and_gives_it_up_when_it_ends() {
    let folder = TempDir::new().unwrap();
    let mut slots = GameSlots::new(folder.path().into());
    let mut first = sample_with("Nf3");
    slots.save(&first).unwrap();
    slots.save(&sample_with("Nc3")).unwrap();
    first.game.declare(Ending::Agreement, Instant::now());
    slots.save(&first).unwrap();
    slots.save(&sample_with("d4")).unwrap();
    drop(slots);
    assert_eq!(all_offered(folder.path()), ["b1c3", "d2d4"]);
}

#[test]
fn starting_afresh_or_discarding_drops_only_the_game_that_was_asked_about() {
    let folder = TempDir::new().unwrap();
    GameSlots::new(folder.path().into()).save(&sample_with("Nf3")).unwrap();
    let mut slots = GameSlots::new(folder.path().into());
    slots.find(&Wanted::Latest);
    slots.take_over();
    slots.save(&sample_with("Nc3")).unwrap();
    let discarded = sample_with("d4");
    slots.forget(discarded.game.record.revision()).unwrap();
    slots.save(&discarded).unwrap();
    slots.forget(discarded.game.record.revision()).unwrap();
    drop(slots);
    assert_eq!(all_offered(folder.path()), ["b1c3"]);
}

/// Runs `meanwhile` while a file can be neither read nor looked at, and checks that its bytes are still in their place.
fn while_unreadable(path: &Path, text: &str, meanwhile: impl FnOnce()) {
    // Permissions would not stop root, but a link that leads in a circle does.
    let target = path.with_file_name("target");
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::os::unix::fs::symlink(&target, path).unwrap();
    std::os::unix::fs::symlink(path, &target).unwrap();
    meanwhile();
    fs::remove_file(&target).unwrap();
    fs::write(&target, text).unwrap();
    assert_eq!(fs::read_to_string(path).unwrap(), text);
}

#[track_caller]
fn assert_left_alone(complaint: &Complaint) {
    assert!(complaint.say().contains("cannot be read just now, and is left alone"), "{}", complaint.say());
}

#[test]
fn settings_that_cannot_be_read_for_a_moment_lose_nothing() {
    let folder = TempDir::new().unwrap();
    let file = SettingsFile { path: folder.path().join("settings.toml") };
    while_unreadable(&file.path, include_str!("../../tests/formats/settings-v1-lessons.toml"), || {
        assert_left_alone(&file.open().1.unwrap());
        assert!(file.change(|settings| settings.clock_on = false).is_err());
    });
    file.change(|settings| settings.name_record = 3).unwrap();
    let (settings, _) = file.open();
    assert_eq!(settings.taught, ["course-board"]);
    assert_eq!(settings.name_record, 21);
}

#[test]
fn a_game_or_a_recovery_copy_that_cannot_be_read_for_a_moment_is_offered_the_next_time() {
    let folder = TempDir::new().unwrap();
    let start = || Store::in_folders(folder.path(), folder.path());
    while_unreadable(&folder.path().join("game-1.json"), GAME_V1, || {
        let mut store = start();
        assert_left_alone(&store.autosave.find(&Wanted::Latest).complaints[0]);
        store.autosave.save(&sample_with("Nf3")).unwrap();
    });
    assert_eq!(all_offered(folder.path()), ["e7e5", "g1f3"]);

    let folder = TempDir::new().unwrap();
    let find = || Recoveries::new(folder.path().into()).find();
    let sample = include_str!("../../tests/formats/recovery-v1.json");
    while_unreadable(&folder.path().join("recovery-01.json"), sample, || assert_left_alone(&find().1[0]));
    assert_eq!(find().0.len(), 1);
}

#[test]
fn a_roll_that_cannot_be_read_is_left_for_the_next_try() {
    let folder = TempDir::new().unwrap();
    let sample = include_str!("../../tests/formats/class-roll-v1.json");
    while_unreadable(&folder.path().join("roll.json"), sample, || {
        assert_left_alone(&read_class_files(folder.path()).1[0]);
    });
    assert_eq!(read_class_files(folder.path()).0.len(), 1);
}

#[test]
fn save_does_not_replace_a_file_whose_changes_it_cannot_check() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("lesson.pgn");
    while_unreadable(&path, "1. e4 *", || {
        assert!(save_file(&path, "1. d4 *", &Overwrite::IfStill(Stamp::of(b"1. c4 *"))).is_err());
    });
}

#[test]
fn a_lock_file_is_open_for_reading_and_writing_as_windows_needs() {
    let folder = TempDir::new().unwrap();
    let mut lock = disk::open_lock(&folder.path().join("game-1.json")).unwrap();
    lock.write_all(b"ab").unwrap();
    lock.rewind().unwrap();
    lock.write_all(b"c").unwrap();
    assert_eq!(std::io::read_to_string(lock).unwrap(), "b");
}

#[test]
fn settings_edited_in_notepad_still_open() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("settings.toml");
    fs::write(&path, "\u{feff}version = 1\r\nblack = \"level4\"\r\n").unwrap();
    assert!(matches!(SettingsFile { path }.open(), (settings, None) if settings.black == "level4"));
}

#[test]
fn an_exact_ending_of_version_1_becomes_the_ending_of_version_3() {
    let newest = include_str!("../../tests/formats/game-v3.json");
    for sample in [include_str!("../../tests/formats/game-v1-exact-ending.json"), newest] {
        let saved = SavedGame::decode(sample.as_bytes()).unwrap();
        assert_eq!(saved.game.ending(), Some(Ending::HarmlessResignation { resigner: Color::White }));
        assert_eq!(String::from_utf8(saved.encode().unwrap()).unwrap(), newest.trim());
    }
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
    assert_eq!(String::from_utf8(saved.encode().unwrap()).unwrap(), in_version_3(sample));
}

/// A network game that is under way, in which we sit on this seat.
fn hosted_on(seat: &str, mv: &str) -> SavedGame {
    let address = "0.0.0.0:26464".into();
    let seat = NetworkSeat { is_host: true, address, code: "012345".into(), seat: seat.into(), plays_white: true };
    SavedGame { network: Some(seat), ..sample_with(mv) }
}

#[test]
fn a_network_game_that_is_made_anew_keeps_its_slot_only_on_the_same_seat() {
    let folder = TempDir::new().unwrap();
    let mut slots = GameSlots::new(folder.path().into());
    for (seat, mv) in [("first", "Nf3"), ("first", "Nh3"), ("second", "Ne2")] {
        slots.save(&hosted_on(seat, mv)).unwrap();
    }
    drop(slots);
    assert_eq!(all_offered(folder.path()), ["g1e2", "g1h3"]);
}

#[test]
fn an_interrupted_game_is_found_only_by_its_own_side_port_and_code() {
    let folder = TempDir::new().unwrap();
    GameSlots::new(folder.path().into()).save(&hosted_on("first", "Nf3")).unwrap();
    for (is_host, address, code, is_found) in [
        (true, "127.0.0.1:26464", Some("012345"), true),
        (true, "0.0.0.0:26464", None, true),
        (true, "0.0.0.0:26465", None, false),
        (true, "0.0.0.0:26464", Some("999999"), false),
        (false, "0.0.0.0:26464", None, false),
    ] {
        let wanted = Wanted::Interrupted { is_host, address: address.into(), code: code.map(String::from) };
        assert_eq!(GameSlots::new(folder.path().into()).find(&wanted).game.is_some(), is_found, "{wanted:?}");
    }
}

#[test]
fn a_file_is_read_up_to_its_limit_whatever_length_it_claims() {
    let read = |claimed, bytes: &[u8]| disk::read_all(claimed, bytes, 4).ok().map(|bytes| bytes.len());
    assert_eq!([read(4, b"1234"), read(0, b"1234"), read(0, b"12345"), read(6, b"")], [Some(4), Some(4), None, None]);
}

#[cfg(unix)]
#[test]
fn a_teachers_file_keeps_its_permissions_and_one_of_our_own_is_the_owners_alone() {
    use std::os::unix::fs::PermissionsExt;

    let folder = TempDir::new().unwrap();
    let path = folder.path().join("lesson.pgn");
    fs::write(&path, "old").unwrap();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o664)).unwrap();
    let mode = || fs::metadata(&path).unwrap().permissions().mode() & 0o777;
    write_atomically(&path, b"new").unwrap();
    assert_eq!(mode(), 0o664);
    disk::write_privately(&path, b"secret").unwrap();
    assert_eq!(mode(), 0o600);
}
