use proptest::prelude::*;

use super::*;
use crate::school::transfer::Export;
use crate::testing::seeded;
use crate::text::Reason;

pub const SAMPLE: &str = include_str!("../../../tests/formats/group-export-v1.json");

fn added(office: &mut Office, json: &str) -> usize {
    office.school.import(&Export::read(json).unwrap()).unwrap().iter().map(|enrolment| enrolment.added).sum()
}

#[test]
fn version_1_of_an_export_comes_back_whole_however_often_it_is_taken_in() {
    let mut office = Office::new();
    assert!(added(&mut office, SAMPLE) > 0);
    assert_eq!(added(&mut office, SAMPLE), 0);
    assert_eq!(office.school.export(None).unwrap(), Export::read(SAMPLE).unwrap());
}

#[test]
fn work_that_was_done_on_two_computers_is_merged() {
    let mut home = Office::new();
    let mut school = Office::new();
    let (group, pupils) = home.group("3A", "Ada, Ben, Ben");
    assert_eq!(added(&mut school, &home.school.export(None).unwrap().to_json()), 3);
    for office in [&mut home, &mut school] {
        let set = office.set(group, SetKind::Handout, &[BACK_RANK]);
        office.did(pupils[2], set, [Fact::new(0, FactKind::Solved)]);
    }
    assert_eq!(added(&mut home, &school.school.export(Some(group)).unwrap().to_json()), 0);
    assert_eq!([1, 2].map(|at| home.year(group, pupils[at]).total.at_once), [0, 2]);
}

#[test]
fn the_same_list_typed_on_two_computers_is_the_same_children() {
    let mut home = Office::new();
    let mut school = Office::new();
    let (here, _) = home.group("3A", "Ada, Ben");
    let (there, pupils) = school.group("3a", "Ben, Cy");
    let set = school.set(there, SetKind::Handout, &[BACK_RANK]);
    school.did(pupils[0], set, [Fact::new(0, FactKind::Solved)]);
    assert_eq!(added(&mut home, &school.school.export(None).unwrap().to_json()), 1);
    let overview = home.school.overview(here).unwrap();
    let solved = Vec::from_iter(overview.pupils.iter().map(|year| (year.pupil.animal.0, year.total.at_once)));
    assert_eq!(solved, [(0, 0), (1, 1), (2, 0)]);
}

#[test]
fn a_copy_under_another_name_takes_nobody_from_the_first_group() {
    let mut office = Office::new();
    let (group, _) = office.group("3A", "Ada");
    let copy = office.school.export(None).unwrap().narrowed_to(&name("4A")).unwrap();
    let copied = office.school.import(&copy).unwrap().remove(0).group.id;
    assert_eq!([group, copied].map(|id| office.school.pupils(id).unwrap().len()), [1, 1]);
    let fault = office.school.export(None).unwrap().narrowed_to(&name("5A")).unwrap_err();
    assert!(fault.say().ends_with("3A, 4A."));
}

#[test]
fn a_script_need_give_only_the_names_and_anything_else_is_refused_with_its_cause() {
    let mut office = Office::new();
    assert_eq!(added(&mut office, r#"{"version":1,"groups":[{"name":"3A","pupils":[{"name":"Ada Quill"}]}]}"#), 1);
    for (json, cause) in [
        (r#"{"version":2,"classes":[]}"#, "newer Demoboard"),
        (r#"{"groups":[]}"#, "version"),
        (r#"{"version":1,"groups":[{"name":"3A","pupils":[{"nmae":"Ada"}]}]}"#, "`name`"),
        (r#"{"version":1,"groups":[{"name":" ","pupils":[]}]}"#, "1 to 80 letters"),
        (r#"{"version":1,"groups":[{"name":"A","pupils":[{"name":"B","present":["9 May"]}]}]}"#, "2026-03-09"),
        (r#"{"version":1,"groups":[{"name":"A","pupils":[{"name":"B","work":[{"set":1,"facts":[]}]}]}]}"#, "`sets`"),
    ] {
        let fault = Export::read(json).unwrap_err().say();
        assert!(fault.contains(cause), "{fault}");
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn an_export_with_any_number_changed_is_refused_or_can_be_shown(which in 0..200_usize, choice in 0..5_usize) {
        let is_number = |&(at, _): &(usize, &str)| SAMPLE[at + 1..].starts_with(|c: char| c.is_ascii_digit());
        let places: Vec<usize> = SAMPLE.match_indices(':').filter(is_number).map(|(at, _)| at + 1).collect();
        let start = places[which % places.len()];
        let end = start + SAMPLE[start..].find(|c: char| !c.is_ascii_digit()).unwrap();
        let number = ["0", "-1", "255", "4294967295", "9223372036854775807"][choice];
        if let Ok(export) = Export::read(&format!("{}{number}{}", &SAMPLE[..start], &SAMPLE[end..])) {
            let mut office = Office::new();
            for Enrolment { group, .. } in office.school.import(&export).unwrap() {
                let overview = office.school.overview(group.id).unwrap();
                for set in &overview.sets {
                    let results = office.school.results(group.id, set.id).unwrap();
                    prop_assert_eq!(results.mistake.is_some(), results.board_of_mistake().is_some());
                }
            }
        }
    }
}
