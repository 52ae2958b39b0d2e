use std::sync::atomic::AtomicBool;

use super::*;
use crate::text::Reason;

/// The schema as a later version might have it.
const TWO_VERSIONS: &[&str] = &[include_str!("../schema-1.sql"), "ALTER TABLE pupils ADD COLUMN motto TEXT;"];

#[test]
fn looking_at_no_records_makes_no_file() {
    let mut office = Office::new();
    assert_eq!(office.school.groups().unwrap(), []);
    assert_eq!(fs::read_dir(office.folder.path()).unwrap().count(), 0);
}

#[cfg(unix)]
#[test]
fn the_file_and_its_folder_are_the_owners_alone() {
    use std::os::unix::fs::PermissionsExt;

    let mut office = Office::new();
    office.group("3A", "Ada");
    let mode = |path: &std::path::Path| path.metadata().unwrap().permissions().mode() & 0o777;
    assert_eq!((mode(&office.file()), mode(office.file().parent().unwrap())), (0o600, 0o700));
}

#[test]
fn what_the_disk_refuses_waits_and_nobody_is_told_that_it_is_safe_before_it_is() {
    let mut office = Office::new();
    let (group, pupils) = office.group("3A", "Ada");
    let is_told = Arc::new(AtomicBool::new(false));
    let receipt = is_told.clone();
    office.protect(true);
    let set = office.set(group, SetKind::Handout, &[BACK_RANK]);
    office.school.when_written(move || receipt.store(true, Ordering::SeqCst));
    office.did(pupils[0], set, [Fact::new(0, FactKind::Solved)]);
    assert!(matches!(office.news.lock().unwrap()[..], [SchoolNews::Behind { work: 1, .. }]));
    assert!(!is_told.load(Ordering::SeqCst));

    office.protect(false);
    office.a_week_later();
    office.school.try_again();
    assert!(matches!(office.news.lock().unwrap()[1], SchoolNews::CaughtUp) && is_told.load(Ordering::SeqCst));
    let overview = office.school.overview(group).unwrap();
    assert_eq!((overview.total().at_once, overview.sets[0].began.day().as_str()), (1, "2026-09-07"));
}

#[test]
fn a_full_disk_is_called_so() {
    let connection = rusqlite::Connection::open_in_memory().unwrap();
    let filling = "PRAGMA max_page_count = 2; CREATE TABLE t (x); INSERT INTO t VALUES (zeroblob(99999))";
    assert_eq!(SchoolFault::from(connection.execute_batch(filling).unwrap_err()).say(), "The disk is full.");
}

#[test]
fn two_running_copies_write_side_by_side_and_neither_takes_the_others_class_over() {
    let mut office = Office::new();
    let (group, pupils) = office.group("3A", "Ada, Ben");
    let set = office.set(group, SetKind::Handout, &[BACK_RANK]);
    office.school.clock = Box::new(Timestamp::now);
    office.school.note([Entry::Gathered(group, "123456".into())]);
    office.school.commit();
    assert_eq!(School::in_folder(office.folder.path()).cut_off().unwrap(), None);
    std::thread::scope(|scope| {
        for _ in 0..2 {
            let mut copy = School::in_folder(office.folder.path());
            let hint = Entry::Did(pupils[0], set, ClaimedFact { claim: None, fact: Fact::new(0, FactKind::Hint) });
            scope.spawn(move || {
                for _ in 0..10 {
                    copy.note([hint.clone()]);
                    copy.commit();
                }
            });
        }
    });
    assert_eq!(office.school.results(group, set).unwrap().efforts(pupils[0])[0].hints, 20);
    office.restart();
    office.school.clock = Box::new(Timestamp::now);
    assert_eq!(office.school.cut_off().unwrap().unwrap().code, "123456");
}

#[test]
fn work_of_a_pupil_who_was_erased_meanwhile_holds_up_nobody_elses() {
    let mut office = Office::new();
    let (group, pupils) = office.group("3A", "Ada, Ben");
    let set = office.set(group, SetKind::Handout, &[BACK_RANK]);
    School::in_folder(office.folder.path()).erase(Erasure::Pupil(pupils[0])).unwrap();
    for pupil in pupils {
        office.did(pupil, set, [Fact::new(0, FactKind::Solved)]);
    }
    assert_eq!((office.school.overview(group).unwrap().total().at_once, office.news.lock().unwrap().len()), (1, 0));
}

#[test]
fn a_newer_a_foreign_or_a_damaged_file_is_left_alone() {
    let mut office = Office::new();
    office.group("3A", "Ada");
    let sound = fs::read(office.file()).unwrap();
    let changed = |range: std::ops::Range<usize>, byte: u8| {
        let mut bytes = sound.clone();
        bytes[range].fill(byte);
        bytes
    };
    let last_page = sound.len() - 4096..sound.len();
    for (bytes, words) in [
        (changed(63..64, 99), "newer Demoboard"),
        (changed(68..72, 7), "damaged"),
        (b"Ada, Ben and Cy are in this class. ".repeat(9), "damaged"),
        (sound[..sound.len() / 2].to_vec(), "damaged"),
        (changed(last_page, 0xab), "damaged"),
    ] {
        fs::write(office.file(), &bytes).unwrap();
        office.restart();
        let fault = office.school.make_group(&name("3B"), &names("Ben")).unwrap_err().say();
        assert!(fault.contains(words) && fault.contains("school.sqlite"), "{fault}");
        office.school.note([Entry::Visitors(GroupId::random())]);
        office.school.commit();
        assert!(fs::read(office.file()).unwrap() == bytes, "{fault}");
    }
}

#[test]
fn a_migration_is_backed_up_first_and_erasing_reaches_the_bytes_of_the_file_and_of_the_backup() {
    let mut office = Office::new();
    let list: Vec<String> = (0..150).map(|number| format!("Samplechild Number{number}x")).collect();
    let (group, pupils) = office.group("Sampleclub", &list.join(", "));
    let set = office.set(group, SetKind::Handout, &[BACK_RANK]);
    office.did(pupils[7], set, [slip(0, "e1", "e8", SlipKind::NoMate)]);
    office.school.database.versions = TWO_VERSIONS;
    office.school.change_pupil(pupils[7], &PupilChange::Rename(name("Renamed Sample"))).unwrap();
    let backups: Vec<PathBuf> = crate::store::list(&office.school.database.backups).unwrap();
    let backup = backups[0].file_name().unwrap().to_string_lossy().into_owned();
    assert!(backup.starts_with(Timestamp::now().day().as_str()) && backup.ends_with("school-v1.sqlite"), "{backup}");

    let traces = ["Number7x", "Renamed Sample", "The king escapes."];
    assert!(traces.iter().all(|trace| office.holds(trace)));
    office.school.erase(Erasure::Pupil(pupils[7])).unwrap();
    assert!(!traces.iter().any(|trace| office.holds(trace)) && office.holds("Number8x"));
    office.school.erase(Erasure::Group(group)).unwrap();
    assert!(!office.holds("Sample") && backups[0].exists());
}

#[test]
fn a_backup_that_cannot_be_cleaned_is_named_and_nothing_is_called_erased() {
    let mut office = Office::new();
    let (group, _) = office.group("3A", "Ada");
    fs::create_dir(&office.school.database.backups).unwrap();
    fs::write(office.school.database.backups.join("old.sqlite"), "Ada ".repeat(99)).unwrap();
    assert!(office.school.erase(Erasure::Group(group)).unwrap_err().say().contains("old.sqlite"));
    assert_eq!(office.school.groups().unwrap().len(), 1);
}

#[test]
fn version_1_of_the_file_opens_whole() {
    let mut office = Office::new();
    office.school.database.make_folder().unwrap();
    fs::write(office.file(), include_bytes!("../../../tests/formats/school-v1.sqlite")).unwrap();
    let stored: serde_json::Value = serde_json::from_str(&office.school.export(None).unwrap().to_json()).unwrap();
    let wanted: serde_json::Value = serde_json::from_str(super::transfer::SAMPLE).unwrap();
    assert_eq!(stored, wanted);
}
