//! The pupils of a group, and their animals.

use super::*;

fn name(room: &Room, tablet: usize) -> &str {
    room.state(tablet)["name"].as_str().unwrap()
}

fn tickets(room: &mut Room) -> Vec<Ticket> {
    room.report().waiting.iter().map(|newcomer| newcomer.ticket).collect()
}

#[test]
fn a_child_taps_their_animal_and_confirms_it() {
    let mut room = Room::new(group_of(3));
    room.order(wall(KNIGHT, 1, false)).join(0).shows(0, "Tap your animal.").shows(0, "Bear");
    room.act(0, json!({ "act": "choose", "animal": 2 })).shows(0, "Bear: is that you?").press(0, "no");
    assert_eq!(room.shows(0, "Tap your animal.").report().seats, []);
    assert_eq!(name(room.claim(0, 1).shows(0, "a1, white knight"), 0), "Owl");
    assert_eq!(room.join(1).state(1)["animals"][1]["taken"], true);
}

#[test]
fn twelve_tabs_are_one_answer_and_one_question_to_the_teacher() {
    let mut room = Room::new(group_of(3));
    room.order(wall(KNIGHT, 1, false));
    for tab in 0..12 {
        room.join(tab).claim(tab, 0).tap(tab, "b3 c2");
    }
    let report = room.report();
    assert_eq!((report.tally.unwrap().begun, report.seats.len(), report.waiting.len()), (1, 1, 1));
    assert!(report.waiting[0].is_in_already);
    room.order(Order::LetIn(vec![report.waiting[0].ticket]))
        .shows(0, "Tap your animal.")
        .shows(11, "b3, empty, guessed");
}

#[test]
fn hundreds_of_tabs_lock_no_latecomer_out() {
    let mut room = Room::new(group_of(3));
    for tab in 0..400 {
        room.join_with(tab, &format!("tab-{tab:016}"), [192, 0, 2, 9].into());
    }
    assert_eq!(name(room.join(400).claim(400, 2), 400), "Bear");
}

#[test]
fn after_the_start_a_newcomer_waits_for_the_teachers_nod_and_a_sleeper_does_not() {
    let mut room = Room::new(group_of(3));
    room.join(0).claim(0, 0).order(Order::Entry(Entrance::ByNod)).leave(0).join(0);
    room.join(1).claim(1, 1).join(2).claim(2, 2).shows(1, "Wait until your teacher");
    let [owl, bear] = tickets(&mut room)[..] else { panic!("two wait") };
    room.order(Order::LetIn(vec![owl])).order(Order::TurnAway(vec![bear])).shows(2, "Your teacher said no.");
    assert_eq!([name(&room, 0), name(&room, 1)], ["Fox", "Owl"]);
    // The nod was for that wish, and not for the next one of the same tablet.
    room.claim(2, 2).order(Order::LetIn(vec![bear])).shows(2, "Wait until your teacher");
    assert_eq!(name(room.order(Order::Entry(Entrance::Free)), 2), "Bear");
}

#[test]
fn only_those_who_are_in_at_the_start_or_later_are_marked_present() {
    let mut room = Room::new(group_of(3));
    room.join(0).claim(0, 2).press(0, "switch").shows(0, "I am not Bear").press(0, "not-me").claim(0, 0);
    room.order(Order::Entry(Entrance::ByNod));
    let present =
        room.entries.iter().filter_map(|it| if let Entry::Present(pupil, _) = it { Some(*pupil) } else { None });
    assert_eq!(Vec::from_iter(present), [PupilId(0)]);
}

#[test]
fn two_children_take_turns_on_one_tablet_and_each_keeps_their_own_work() {
    let mut room = Room::new(group_of(4));
    room.join(0).claim(0, 0).press(0, "switch").claim(0, 1).order(Order::Entry(Entrance::ByNod));
    room.order(handout(&[LADDER])).tap(0, "b1 b7").press(0, "switch").claim(0, 0).shows(0, "b1, white rook");
    room.press(0, "hint").press(0, "switch").claim(0, 1).shows(0, "b7, white rook").tap(0, "a2 a8");
    assert_eq!([0, 1].map(|pupil| room.standings(pupil, 1)[0]), [Standing::Working, Standing::AtOnce]);
    assert!(room.report().seats.iter().all(|seat| seat.is_shared));
    room.order(Order::Entry(Entrance::Free)).press(0, "switch").claim(0, 2).press(0, "switch").claim(0, 3);
    room.shows(0, "Three of you share this tablet");
}

#[test]
fn a_wrong_claim_is_corrected_in_one_step_with_its_work() {
    let mut room = Room::new(group_of(3));
    room.join(0).claim(0, 0).order(wall(KNIGHT, 1, false)).tap(0, "b3 c2").press(0, "done");
    room.order(handout(&[LADDER])).tap(0, "b1 b7").order(Order::Mistaken(PupilId(0), Really::Pupil(PupilId(2))));
    assert_eq!(name(room.shows(0, "b7, white rook"), 0), "Bear");
    assert_eq!(room.tally().answered, [PupilId(2)]);
    room.join(1).claim(1, 0).shows(1, "b1, white rook");
}

#[test]
fn two_who_have_each_others_animals_are_swapped() {
    let mut room = Room::of(2);
    room.order(handout(&[LADDER])).tap(0, "b1 b7").tap(1, "a2 a7");
    room.order(Order::Mistaken(PupilId(0), Really::SwappedWith(PupilId(1))));
    room.shows(0, "b7, white rook").shows(1, "a7, white rook");
    assert_eq!([name(&room, 0), name(&room, 1)], ["Owl", "Fox"]);
}

#[test]
fn a_pupil_who_leaves_the_group_loses_the_tablet_and_no_longer_counts() {
    let mut room = Room::of(2);
    room.order(wall(BACK_RANK, 1, false)).tap(1, "e1 e8").order(Order::Roster(group_of(1).pupils));
    assert_eq!(room.shows(1, "Tap your animal.").tally().begun, 0);
}

#[test]
fn the_next_group_on_the_same_tablets_finds_nothing_of_the_last() {
    let mut room = Room::of(1);
    room.order(handout(&[KNIGHT])).tap(0, "b3 c2").press(0, "switch");
    let stale = room.state(0)["turn"].clone();
    room.order(Order::Gather(Box::new(Gathering {
        group: GroupId(8),
        pupils: vec![(PupilId(9), Animal(0))],
        ..group_of(0)
    })));
    room.send(0, json!({ "seq": 50, "turn": stale, "act": "choose", "animal": 0 })).shows(0, "Tap your animal.");
    room.tablets.get_mut(&0).unwrap().seq = 50;
    assert_eq!(room.claim(0, 0).state(0)["dots"], json!([]));
}

#[test]
fn a_second_tab_of_one_browser_takes_the_seat_over() {
    let mut room = Room::of(1);
    room.join_with(1, &format!("seat-{:016}", 0), [192, 0, 2, 1].into()).leave(0);
    assert_eq!((room.tablets[&0].farewell, name(&room, 1)), (Some(Farewell::Elsewhere), "Fox"));
    assert!(room.report().seats[0].is_connected && !room.state(1).to_string().contains("seat-"));
}
