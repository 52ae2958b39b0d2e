//! A class with no group.

use std::collections::HashSet;

use super::*;
use crate::school::MOST_PUPILS;

fn visitors(count: usize) -> Room {
    let mut room = Room::new(Gathering::of_visitors());
    for tablet in 0..count {
        room.join(tablet);
    }
    room
}

fn open_tabs(room: &mut Room, tabs: std::ops::Range<usize>) {
    for tab in tabs {
        room.join_with(tab, &format!("tab-{tab:016}"), [198, 51, 100, 1].into());
    }
}

#[test]
fn two_hundred_visitors_get_different_names_and_the_next_is_told_that_the_class_is_full() {
    let mut room = visitors(MOST_PUPILS + 1);
    let names: HashSet<_> = (0..MOST_PUPILS).map(|tablet| room.state(tablet)["name"].to_string()).collect();
    assert_eq!((names.len(), room.tablets[&MOST_PUPILS].farewell), (MOST_PUPILS, Some(Farewell::Full)));
    room.order(wall(KNIGHT, 1, false)).tap(0, "b3").leave(0).leave(1).join(MOST_PUPILS);
    assert_eq!(room.tablets[&MOST_PUPILS].farewell, None);
    room.join(0).shows(0, "b3, empty, guessed");
}

#[test]
fn a_latecomer_comes_straight_in_and_more_tabs_on_one_device_wait() {
    let mut room = visitors(1);
    room.order(Order::Entry(Entrance::ByNod)).order(wall(KNIGHT, 1, false)).join(1).shows(1, "Owl");
    open_tabs(&mut room, 2..14);
    for tab in 2..14 {
        room.tap(tab, "b3 c2");
    }
    assert_eq!((room.tally().begun, room.report().waiting.len()), (1, 11));
}

#[test]
fn one_device_that_has_filled_the_class_makes_room_for_another() {
    let mut room = visitors(0);
    open_tabs(&mut room, 0..MOST_PUPILS);
    assert_eq!(room.join(MOST_PUPILS).tablets[&MOST_PUPILS].farewell, None);
}

#[test]
fn a_visitor_who_is_sent_away_no_longer_counts() {
    let mut room = visitors(2);
    let fox = room.report().seats[0].pupil;
    room.order(wall(BACK_RANK, 1, false)).tap(0, "e1 e8").order(Order::Free(fox)).tap(0, "e1 e8");
    assert_eq!((room.tablets[&0].farewell, room.tally().begun), (Some(Farewell::Removed), 0));
}
