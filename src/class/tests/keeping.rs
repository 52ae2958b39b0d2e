//! A tablet is told of its answer only once that is on the disk.

use super::*;

fn stalled(pupils: usize, order: Order) -> Room {
    let mut room = Room::of(pupils);
    room.order(order).records = Records::Stalled;
    room
}

#[test]
fn an_answer_is_confirmed_only_after_its_batch_is_kept_and_holds_up_no_other_tablet() {
    for (order, words) in [(wall(BACK_RANK, 1, false), "Your answer is in"), (handout(&[BACK_RANK]), "Checkmate!")] {
        let mut room = stalled(2, order);
        room.tap(0, "g3 g7").tap(1, "e1");
        assert_eq!(room.state(1)["ack"], room.tablets[&1].seq);
        assert!(!room.state(0).to_string().contains(words));
        assert_eq!(room.standings(0, 1), [Standing::AtOnce]);
        room.hear(Input::Kept(u64::MAX)).shows(0, words);
    }
}

#[test]
fn the_teacher_can_let_the_tablets_go_on_while_the_disk_fails() {
    let mut room = stalled(1, handout(&[KNIGHT]));
    room.tap(0, "b3").order(Order::GoOnUnsaved).shows(0, "b3, empty, right").tap(0, "c2").shows(0, "c2, empty, right");
}

#[test]
fn endless_slips_at_one_task_are_not_all_stored_but_the_answer_is() {
    let mut room = Room::of(1);
    room.order(handout(&[KNIGHT]));
    for _ in 0..300 {
        room.tap(0, "h8");
    }
    assert_eq!((room.tap(0, "b3 c2").facts(0).len(), room.standings(0, 1)), (202, vec![Standing::WithHelp]));
}
