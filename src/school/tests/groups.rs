use std::collections::HashSet;

use super::*;

fn animal_of(office: &mut Office, group: GroupId, pupil: PupilId) -> Animal {
    office.year(group, pupil).pupil.animal
}

fn numbered(count: usize) -> Vec<Name> {
    (0..count).map(|number| name(&format!("Sample {number}"))).collect()
}

#[test]
fn a_group_of_thirty_six_has_no_two_animals_alike() {
    let mut office = Office::new();
    let group = office.school.make_group(&name("3A"), &numbered(36)).unwrap().group.id;
    let kinds: HashSet<Animal> = office.school.pupils(group).unwrap().iter().map(|it| it.animal.kind()).collect();
    assert_eq!(kinds.len(), 36);
}

#[test]
fn a_list_taken_again_adds_only_the_new_names_and_two_children_may_share_one() {
    let mut office = Office::new();
    let mut take = |list| office.school.take_list(&name("3A"), &names(list)).unwrap().added;
    assert_eq!(take("Zoë Ash, Ben Oak, Ben Oak"), 3);
    // The same letters with a combining accent, and in capitals.
    assert_eq!(take("Zoe\u{308} Ash, BEN OAK, Ben Oak"), 0);
    assert_eq!(take("Ben Oak, Ben Oak, Ben Oak, Cy Elm"), 2);
    assert_eq!(office.school.groups().unwrap().len(), 1);
}

#[test]
fn groups_are_listed_as_a_school_counts_and_no_two_share_a_name() {
    let mut office = Office::new();
    let [first, ..] = ["10A", "2b", "2A"].map(|title| office.group(title, "Ada").0);
    let listed: Vec<String> =
        office.school.groups().unwrap().iter().map(|it| it.name.as_ref().unwrap().to_string()).collect();
    assert_eq!(listed, ["2A", "2b", "10A"]);
    assert!(matches!(office.school.make_group(&name("2a"), &[]), Err(SchoolFault::NameTaken(_))));
    assert!(matches!(office.school.rename_group(first, &name("2B")), Err(SchoolFault::NameTaken(_))));
    office.school.rename_group(first, &name("10a")).unwrap();
}

#[test]
fn a_pupil_who_moves_takes_their_work_along_and_keeps_it_when_the_old_group_is_erased() {
    let mut office = Office::new();
    let (old, pupils) = office.group("3A", "Ada, Ben");
    let (new, _) = office.group("4A", "Cy");
    let set = office.set(old, SetKind::Handout, &[BACK_RANK]);
    for &pupil in &pupils {
        office.did(pupil, set, [Fact::new(0, FactKind::Solved)]);
    }
    let [_, ben] = office.school.change_pupil(pupils[1], &PupilChange::Move(new)).unwrap();
    let [_, ada] = office.school.change_pupil(pupils[0], &PupilChange::Move(new)).unwrap();
    assert_eq!((ben.animal, ada.animal), (Animal(1), Animal(2)), "Cy has the fox");
    office.school.erase(Erasure::Group(old)).unwrap();
    assert_eq!(office.year(new, ada.id).total.at_once, 1);
    assert_eq!(office.school.results(new, set).unwrap().tasks.len(), 1);
}

#[test]
fn an_archived_pupil_cannot_join_and_comes_back_with_the_same_animal() {
    let mut office = Office::new();
    let (group, pupils) = office.group("3A", "Ada, Ben");
    office.school.change_pupil(pupils[0], &PupilChange::Archive).unwrap();
    office.school.add_pupils(group, &names("Cy")).unwrap();
    assert!(office.school.gather(group).unwrap().pupils.iter().all(|&(pupil, _)| pupil != pupils[0]));
    office.school.change_pupil(pupils[0], &PupilChange::BringBack).unwrap();
    assert_eq!(animal_of(&mut office, group, pupils[0]), Animal(0));
}

#[test]
fn a_list_past_the_limit_adds_nobody() {
    let mut office = Office::new();
    let group = office.school.make_group(&name("All"), &numbered(MOST_PUPILS - 1)).unwrap().group.id;
    assert!(matches!(office.school.add_pupils(group, &names("Ada, Ben")), Err(SchoolFault::TooManyPupils)));
    assert_eq!(office.school.pupils(group).unwrap().len(), MOST_PUPILS - 1);
    assert_eq!(Name::new(&"x".repeat(LONGEST_NAME + 1)), Err(NameFault::TooLong));
}

#[test]
fn each_group_has_its_own_place_in_the_course() {
    let mut office = Office::new();
    let [one, other] = ["3A", "3B"].map(|title| office.group(title, "Ada").0);
    office.school.note([Entry::Place(one, PlaceChange::Taught("pawn".into()))]);
    let mut taught = |group| office.school.course_place(group).unwrap().1.taught;
    assert_eq!((taught(one), taught(other)), (vec!["pawn".to_owned()], vec![]));
}

#[test]
fn a_tasks_id_comes_from_what_it_asks() {
    let id = |pgn: &str| TaskId::of(&exercise(pgn));
    let retitled = format!("[Event \"Matt in einem Zug\"]{}", BACK_RANK.replace(" w\"", " w - - 4 31\""));
    assert_eq!(id(BACK_RANK), id(&retitled));
    assert_ne!(id(BACK_RANK), id(&BACK_RANK.replace("mate 1", "check")));
    assert_ne!(id("[Task \"line\"] 1. e4 e5 2. Nf3 *"), id("[Task \"line\"] 1. e4 e5 2. Bc4 *"));
}
