use super::*;
use crate::rules::Drawing;

const ROLL: &str = include_str!("../../../tests/formats/class-roll-v1.json");
const RESULTS: &str = include_str!("../../../tests/formats/class-results-v1.json");

fn upgraded() -> (Office, Overview) {
    let mut office = Office::new();
    let folder = office.folder.path().join("class");
    fs::create_dir(&folder).unwrap();
    let files =
        [("roll.json", ROLL), ("results-0000002a.json", RESULTS), ("results-00000001.json", r#"{"version":2}"#)];
    for (name, text) in files {
        fs::write(folder.join(name), text).unwrap();
    }
    let [group] = &office.school.groups().unwrap()[..] else { panic!("they are one class") };
    let overview = office.school.overview(group.id).unwrap();
    (office, overview)
}

#[test]
fn a_roll_and_its_results_become_one_class_of_visitors_with_all_that_they_held() {
    let (mut office, overview) = upgraded();
    let set = &overview.sets[0];
    assert_eq!(
        (&overview.group.name, &*set.title, &*set.began.written("%F %R")),
        (&None, "Checkmate", "2026-03-09 14:05")
    );
    let [zoe, owl] = [0, 1].map(|at| &overview.pupils[at].pupil);
    assert_eq!((&zoe.name, zoe.animal, owl.animal), (&Some(name("Zoë")), Animal(0), Animal(1)));

    let results = office.school.results(overview.group.id, set.id).unwrap();
    assert_eq!(Vec::from_iter(results.tasks.iter().map(|task| task.page)), [Some(4), Some(5)]);
    let effort = |end, slips, hints, skips| Effort { end, slips, hints, skips };
    assert_eq!(results.efforts(zoe.id), [effort(TaskEnd::Solved, 0, 0, 0), effort(TaskEnd::Skipped, 1, 2, 1)]);
    assert_eq!(results.efforts(owl.id), [effort(TaskEnd::Open, 1, 0, 0), Effort::default()]);
    let board = results.board_of(owl.id, 0).unwrap();
    assert_eq!(board.position.to_string(), "6k1/1R6/8/8/8/8/R7/6K1 w - - 2 2");
    assert_eq!(board.drawings, [Drawing::from_code("Ra2a7").unwrap()]);
    assert_eq!(results.board_of(zoe.id, 1).unwrap().drawings, [Drawing::from_code("Rb2").unwrap()]);
}

#[test]
fn the_files_become_dated_backups_and_a_newer_one_is_left_alone_with_a_message() {
    let (office, _) = upgraded();
    let backups = crate::store::list(&office.school.database.backups).unwrap();
    let mut texts: Vec<String> = backups.iter().map(|path| fs::read_to_string(path).unwrap()).collect();
    texts.sort();
    assert_eq!(texts, [ROLL, RESULTS]);
    assert_eq!(fs::read_dir(office.folder.path().join("class")).unwrap().count(), 1);
    assert!(matches!(office.news.lock().unwrap()[..], [SchoolNews::LeftOut(_)]));
}

#[test]
fn files_that_a_crash_left_behind_are_not_taken_in_twice() {
    let (mut office, overview) = upgraded();
    let before = office.school.export(None).unwrap();
    fs::write(office.folder.path().join("class/results-0000002a.json"), RESULTS).unwrap();
    office.restart();
    assert_eq!((office.school.export(None).unwrap(), overview.pupils.len()), (before, 2));
}

#[test]
fn erasing_a_visitor_reaches_the_backups_of_version_1() {
    let (mut office, overview) = upgraded();
    office.school.erase(Erasure::Pupil(overview.pupils[0].pupil.id)).unwrap();
    assert!(!office.holds("Zoë") && office.holds("Owl"));
}
