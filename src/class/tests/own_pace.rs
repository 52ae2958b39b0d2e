use std::ops::ControlFlow;

use proptest::prelude::*;

use super::*;
use crate::rules::Square;
use crate::teach::lesson::page;
use crate::testing::seeded;

#[test]
fn each_pupil_works_through_the_tasks_with_the_walls_reasons_and_hints() {
    let mut room = Room::of(2);
    room.order(handout(&[KNIGHT, BACK_RANK, LADDER])).tap(0, "b3 c2").press(0, "next");
    room.tap(0, "e1 e8").shows(0, "the king escapes to h7").shows(0, "e8, white rook").press(0, "again");
    room.press(0, "hint").shows(0, "Look for a check").tap(0, "g3 g7").shows(0, "Checkmate!").press(0, "next");
    room.tap(0, "b1 b7").shows(0, "g8, black king").tap(0, "a2 a8").press(0, "next").shows(0, "You solved 3 tasks");
    room.tap(1, "b2 c3 d4").shows(1, "a knight jumps in an L shape").press(1, "skip");
    assert_eq!(room.standings(0, 3), [Standing::AtOnce, Standing::WithHelp, Standing::AtOnce]);
    assert_eq!(room.standings(1, 3), [Standing::Stuck, Standing::Working, Standing::NotBegun]);
    assert_eq!(room.facts(1)[3].glimpse.as_ref().unwrap().answer, "d4");
    assert_eq!(room.report().finished, [PupilId(0)]);
}

#[test]
fn a_skipped_task_comes_round_again() {
    let mut room = Room::of(1);
    room.order(handout(&[BACK_RANK, KNIGHT])).press(0, "skip").tap(0, "b3 c2").press(0, "next");
    room.shows(0, "Give checkmate.");
}

#[test]
fn a_pupil_who_comes_back_is_in_the_middle_of_their_task() {
    let mut room = Room::of(2);
    room.order(handout(&[LADDER])).tap(0, "b1 b7").leave(0).order(wall(KNIGHT, 1, false)).join(0);
    room.shows(0, "b7, white rook")
        .join(1)
        .shows(1, "b1, white rook")
        .order(Order::Collect)
        .shows(0, "a1, white knight");
}

#[test]
fn every_lesson_of_the_course_is_handed_out_whole() {
    for lesson in crate::course::lessons() {
        let pages = lesson.pages();
        let has_task =
            |number: &usize| page::stated_task(&pages.leaf(number - 1).read().unwrap()).unwrap().has_answer();
        let wanted: Vec<usize> = (1..=pages.len()).filter(has_task).collect();
        let handed_out = assignments(&pages, 0, |_| ControlFlow::Continue(()));
        assert_eq!(Vec::from_iter(handed_out.iter().map(|task| task.page)), wanted, "{}", lesson.name());
        assert!(wanted.len() >= 12, "{}", lesson.name());
    }
}

#[test]
fn skipping_the_last_open_task_is_an_end_from_which_it_can_be_tried_again() {
    let mut room = Room::of(1);
    room.order(handout(&[KNIGHT, BACK_RANK])).tap(0, "b3 c2").press(0, "next").press(0, "skip");
    assert_eq!(room.shows(0, "1 task is not solved yet.").report().finished, [PupilId(0)]);
    room.press(0, "again").shows(0, "Give checkmate.");
}

#[test]
fn tasks_that_are_skipped_do_not_come_round_for_ever() {
    let mut room = Room::of(1);
    room.order(handout(&[KNIGHT, BACK_RANK]));
    for _ in 0..4 {
        room.press(0, "skip");
    }
    room.shows(0, "2 tasks are not solved yet.");
}

#[test]
fn handing_the_same_tasks_out_again_leaves_each_pupil_where_they_were() {
    let tasks = || handout(&[BACK_RANK, LADDER, KNIGHT]);
    let mut room = Room::of(2);
    room.order(tasks()).press(0, "skip").tap(0, "b1 b7").press(1, "skip").press(1, "skip").tap(1, "b3");
    room.order(tasks()).shows(0, "b7, white rook").shows(1, "b3, empty, right");
    room.order(Order::Collect).order(tasks()).tap(0, "a2 a8").tap(1, "c2").shows(0, "Checkmate!");
    assert_eq!([room.standings(0, 3)[1], room.standings(1, 3)[2]], [Standing::AtOnce; 2]);
}

#[test]
fn refused_moves_before_the_right_one_are_no_right_at_once() {
    let mut room = Room::of(1);
    room.order(handout(&["[FEN \"8/8/8/8/8/1p6/8/N7 w\"][Task \"capture\"] *"])).tap(0, "a1 a2 a3 b2 b1 c3 d4 b3");
    assert_eq!(room.standings(0, 1), [Standing::WithHelp]);
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn whatever_one_tablet_does_leaves_the_other_as_it_was(acts in prop::collection::vec((0..75_usize, 0..64_usize), 0..150)) {
        const BUTTONS: [&str; 9] = ["done", "hint", "again", "skip", "next", "queen", "rook", "bishop", "knight"];
        let stars = "[FEN \"8/P7/8/8/8/8/8/8 w\"][Task \"stars a8 c6\"] *";
        let mut room = Room::of(2);
        let before = room.order(handout(&[stars, LADDER, KNIGHT])).state(1).clone();
        for (kind, index) in acts {
            let to = Square::all().nth(index).unwrap().to_string();
            let from = room.state(0)["movable"].get(kind % 3).cloned().unwrap_or(json!("a7"));
            match kind {
                0..9 => room.press(0, BUTTONS[kind]),
                9 => room.leave(0).join(0),
                10..30 => room.tap(0, &to),
                _ => room.act(0, json!({ "act": "drag", "from": from, "to": to })),
            };
        }
        prop_assert_eq!(room.state(1), &before);
        prop_assert_eq!(room.facts(1).len(), 1);
    }
}
