use std::collections::HashSet;

use super::*;

#[test]
fn two_hundred_pupils_get_different_names_and_the_next_is_told_that_the_class_is_full() {
    let mut room = Room::of(MOST_PUPILS + 1);
    let names: HashSet<_> = (0..MOST_PUPILS).map(|tablet| room.state(tablet)["name"].to_string()).collect();
    assert_eq!((names.len(), room.tablets[&MOST_PUPILS].farewell), (MOST_PUPILS, Some(Farewell::Full)));
    room.order(Order::Rename(0, "Ada".into())).leave(0).leave(1).join(MOST_PUPILS);
    assert_eq!(room.tablets[&MOST_PUPILS].farewell, None);
    room.join(0).shows(0, "Ada");
}

#[test]
fn a_second_tab_takes_the_seat_over() {
    let mut room = Room::new(roll());
    room.join_with(0, "one and the same").join_with(1, "one and the same").leave(0);
    assert_eq!((room.tablets[&0].farewell, room.report().here), (Some(Farewell::Elsewhere), vec![0]));
}

#[test]
fn a_name_is_one_short_line_and_an_empty_one_is_the_animals_again() {
    let mut room = Room::of(1);
    room.order(Order::Rename(0, format!(" Ada\nL{}", "é".repeat(99))));
    assert_eq!(room.state(0)["name"], format!("Ada L{}", "é".repeat(LONGEST_NAME - 5)));
    assert_eq!(room.order(Order::Rename(0, "  ".into())).state(0)["name"], "Fox");
}

#[test]
fn a_pupil_who_is_removed_no_longer_counts() {
    let mut room = Room::of(2);
    room.order(wall(BACK_RANK, 1, false)).tap(0, "e1 e8").order(Order::Remove(0)).tap(0, "e1 e8");
    assert_eq!((room.tablets[&0].farewell, room.tally().begun), (Some(Farewell::Removed), 0));
}

#[test]
fn no_tablet_is_sent_anothers_name_or_any_secret() {
    let mut room = Room::of(2);
    room.order(Order::Rename(0, "Ada".into())).order(handout(&[KNIGHT]));
    assert!(!["Ada", "seat-"].iter().any(|word| room.state(1).to_string().contains(word)));
}
