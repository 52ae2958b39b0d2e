use std::collections::BTreeMap;

use super::*;
use crate::school::tutor::Syllabus;
use crate::school::{SetTask, Timestamp};
use crate::teach::skills::Skill;

fn tutor(start: TuitionStart) -> Order {
    let syllabus = Syllabus { today: vec![Skill::KnightMoves], ..Syllabus::default() };
    Order::Tutor(Box::new(Tuition { syllabus, learners: BTreeMap::new(), now: Timestamp::default(), start }))
}

impl Room {
    /// The task that was last given to anybody.
    fn last_task(&self) -> SetTask {
        let task = |entry: &Entry| if let Entry::Task(_, _, task) = entry { Some(task.clone()) } else { None };
        self.entries.iter().rev().find_map(task).unwrap()
    }

    /// Solves that task, which must be one of squares.
    pub fn solve_own_task(&mut self, tablet: usize) -> &mut Room {
        self.tap(tablet, &self.last_task().answer).shows(tablet, "Well done!")
    }
}

#[test]
fn whoever_finishes_a_handout_goes_on_with_tasks_of_their_own_and_sees_only_their_own_stars() {
    let mut room = Room::of(2);
    room.order(handout(&[KNIGHT])).order(tutor(TuitionStart::AfterTheHandout));
    room.tap(0, "b3 c2").press(0, "next").shows(0, "just for you").press(0, "next").shows(0, "Two steps straight");
    room.solve_own_task(0)
        .press(0, "next")
        .solve_own_task(0)
        .press(0, "next")
        .shows(0, "A new star: How the knight moves!");
    assert_eq!((&room.state(0)["collection"][0]["stars"], &room.state(1)["collection"]), (&json!("★"), &json!([])));
    assert_eq!(room.last_task().profile.level.number(), 2);
    assert_eq!(room.report().finished, [PupilId(0)]);
    room.press(0, "next").press(0, "skip");
    assert_eq!(room.last_task().profile.level.number(), 1);
    room.order(Order::Collect).shows(0, "Look at the wall.");
}

#[test]
fn own_tasks_can_begin_at_once_and_in_the_pupils_language() {
    let mut room = Room::of(1);
    room.order(Order::Languages([(PupilId(0), "de".into())].into())).order(tutor(TuitionStart::AtOnce));
    room.shows(0, "Zwei Schritte gerade");
    assert!(room.entries.iter().any(|entry| matches!(entry, Entry::Set { kind: SetKind::Tutor, .. })));
}

#[test]
fn a_test_has_no_hints() {
    let Order::HandOut(mut test) = handout(&[BACK_RANK]) else { unreachable!() };
    test.kind = SetKind::Test;
    let mut room = Room::of(1);
    room.order(Order::HandOut(test)).press(0, "hint").tap(0, "g3 g7");
    assert_eq!(room.standings(0, 1), [Standing::AtOnce]);
}
