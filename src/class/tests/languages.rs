//! Pupils who have a language of their own, or cannot read.

use super::*;
use crate::class::assignments;
use crate::course::lessons;

fn with_a_german_pupil() -> Room {
    let Order::HandOut(mut lesson) = handout(&[]) else { unreachable!() };
    lesson.tasks = assignments(&lessons()[13].pages(), 0, |_| std::ops::ControlFlow::Continue(())).split_off(1).into();
    let mut room = Room::of(2);
    room.order(Order::HandOut(lesson)).order(Order::Languages([(PupilId(1), "de".into())].into()));
    room
}

#[test]
fn the_task_its_words_and_the_verdict_are_in_the_pupils_language_and_the_record_is_in_the_teachers() {
    let mut room = with_a_german_pupil();
    room.shows(0, "shut in by his own pawns").shows(1, "Weiß").shows(1, "eigenen Bauern").shows(1, "Vorlesen");
    room.tap(1, "c2 c3").shows(1, "kein Schach").tap(0, "c2 c3").shows(0, "not check");
    assert!(format!("{:?}", room.facts(1)).contains("That is not check"));
}

#[test]
fn every_button_has_a_picture_and_a_voice_is_given_squares_as_squares() {
    let mut room = with_a_german_pupil();
    let state = room.tap(0, "c2 a2").state(0);
    assert!(state["spoken"]["remark"].as_str().unwrap().contains("from eh 2,"));
    let buttons = state["buttons"].as_array().unwrap();
    assert!(buttons.len() == 2 && buttons.iter().all(|button| button["picture"].is_u64()));
}
