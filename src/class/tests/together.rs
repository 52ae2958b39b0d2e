use proptest::prelude::*;

use super::*;
use crate::rules::{Square, SquareSet};
use crate::teach::judge::Worth;
use crate::testing::seeded;

fn votes(tally: &Tally) -> Vec<(String, usize, Worth)> {
    tally.votes.iter().map(|vote| (format!("{}{}", vote.from, vote.to), vote.count, vote.worth)).collect()
}

#[test]
fn the_tally_counts_each_move_and_gives_the_commonest_mistake_its_reason() {
    let mut room = Room::of(5);
    room.order(wall(BACK_RANK, 1, false)).tap(0, "e1 e8").tap(1, "e1 e8").tap(2, "e1 e2").tap(3, "e1 e3 g3 g7");
    let tally = room.tally();
    assert_eq!((&tally.answered[..], tally.right), (&[0, 1, 2, 3].map(PupilId)[..], 1));
    let wanted = [("e1e8", 2, Worth::Wrong), ("g3g7", 1, Worth::Right), ("e1e2", 1, Worth::Wrong)];
    assert_eq!(votes(&tally), wanted.map(|(mv, count, worth)| (mv.into(), count, worth)));
    assert_eq!(tally.mistake, "2 chose e1–e8. Check, but not mate: the king escapes to h7.");
    room.order(wall(BACK_RANK, 1, true)).shows(0, "the king escapes to h7").shows(3, "Checkmate!");
    assert_eq!(room.tap(0, "g3 g7").tap(4, "g3 g7").tally(), tally);
}

#[test]
fn before_the_reveal_a_right_answer_looks_just_like_a_wrong_one() {
    let escape = "[FEN \"4r1k1/8/8/8/8/8/8/4K3 w\"][Task \"escape\"] *";
    for (page, right, wrong) in [(BACK_RANK, "g3 g7", "e1 e2"), (escape, "e1 d2", "e1 e2")] {
        let mut room = Room::of(2);
        room.order(wall(page, 1, false)).tap(0, right).tap(1, wrong);
        for key in ["remark", "prompt", "buttons", "squares", "movable"] {
            assert_eq!(room.state(0)[key], room.state(1)[key], "{key}");
        }
        assert_eq!(room.state(0)["shapes"][0]["color"], room.state(1)["shapes"][0]["color"]);
        assert_eq!(room.tally().right, 1);
    }
}

#[test]
fn squares_are_guessed_in_private_and_judged_at_the_reveal() {
    let mut room = Room::of(2);
    room.order(wall(KNIGHT, 1, false)).tap(0, "b3 c2").press(0, "done").tap(1, "b3 b2").shows(1, "b2, empty, guessed");
    assert!(!["marked", ", right", ", wrong"].iter().any(|word| room.state(1).to_string().contains(word)));
    let tally = room.tally();
    assert_eq!((tally.answered, tally.begun, tally.right), (vec![PupilId(0)], 2, 1));
    assert!(tally.mistake.starts_with("1 chose b2. The knight on a1 cannot go to b2"), "{}", tally.mistake);
    room.order(wall(KNIGHT, 1, true)).shows(0, "Well done!").shows(1, "c2, empty, marked, missed");
}

#[test]
fn an_answer_to_an_earlier_question_is_not_taken_for_this_one() {
    let mut room = Room::of(1);
    room.order(wall(KNIGHT, 1, false)).tap(0, "b3").order(wall(KNIGHT, 2, false));
    room.send(0, json!({ "seq": 9, "turn": 1, "act": "tap", "square": "c2" }));
    assert_eq!((room.tally().begun, &room.state(0)["ack"]), (0, &json!(9)));
    room.shows(0, "came too late");
}

#[test]
fn a_promotion_asks_for_its_piece() {
    let mut room = Room::of(1);
    room.order(wall("[FEN \"6br/5Ppk/6pp/8/8/8/8/K7 w\"][Task \"mate 1\"] *", 1, false)).tap(0, "f7 f8");
    assert_eq!(room.shows(0, "What shall the pawn become?").tally().begun, 0);
    assert_eq!(room.press(0, "knight").tally().right, 1);
}

proptest! {
    #![proptest_config(seeded(40))]

    /// A tap toggles its square, so one that was lost or done twice would show.
    #[test]
    fn no_tap_is_lost_or_done_twice_through_reconnects(taps in prop::collection::vec((1..64_usize, 0..4_usize), 1..30)) {
        let (mut room, mut wanted, mut sent) = (Room::of(1), SquareSet::EMPTY, Vec::new());
        room.order(wall(KNIGHT, 1, false));
        for (seq, (index, mishap)) in (10..).zip(taps) {
            let square = Square::all().nth(index).unwrap();
            wanted ^= square;
            sent.push(json!({ "seq": seq, "turn": 1, "act": "tap", "square": square.to_string() }));
            if mishap != 0 {
                room.send(0, sent[sent.len() - 1].clone());
            }
            if mishap < 2 {
                room.leave(0).join(0);
                for request in sent.iter().rev().take(3).rev() {
                    room.send(0, request.clone());
                }
            }
        }
        let chosen: SquareSet = room.tally().votes.iter().filter(|vote| vote.count > 0).map(|vote| vote.to).collect();
        prop_assert_eq!(chosen, wanted);
    }
}

#[test]
fn a_tablet_asks_for_the_first_move_and_a_stray_tap_keeps_its_answer() {
    let mut room = Room::of(1);
    room.order(wall(LADDER, 1, false)).shows(0, "Choose the first move.").tap(0, "b1 b7 c5");
    room.shows(0, "There is no piece on c5. Your answer is in.");
}

#[test]
fn a_square_that_most_missed_is_the_commonest_mistake() {
    let mut room = Room::of(4);
    room.order(wall(KNIGHT, 1, false)).tap(0, "b3").tap(1, "b3").tap(2, "b3").tap(3, "b3 c2 a5");
    assert_eq!(room.tally().mistake, "3 missed c2.");
}

#[test]
fn an_equally_good_move_counts_as_right_and_one_after_refused_tries_is_not_right_at_once() {
    let mut room = Room::of(2);
    room.order(wall("[Task \"line\"] 1. Nf3 *", 1, false)).tap(0, "d2 d4").tap(1, "g1 g3 g4 g5 f3");
    assert_eq!((room.tally().right, room.tally().mistake), (2, String::new()));
    assert_eq!([0, 1].map(|pupil| room.standings(pupil, 1)[0]), [Standing::AtOnce, Standing::WithHelp]);
}

#[test]
fn a_tablet_that_gave_no_answer_or_a_late_one_says_so_and_shows_no_ticks() {
    for (page, late) in [(KNIGHT, "b3"), (BACK_RANK, "g3 g7")] {
        let mut room = Room::of(2);
        room.order(wall(page, 1, false)).order(wall(page, 1, true)).tap(1, late);
        room.shows(0, "You gave no answer").shows(1, "came too late").shows(1, "Look at the wall.");
        assert!((0..2).all(|tablet| !room.state(tablet).to_string().contains(", right")));
        assert_eq!((room.tally().begun, room.facts(1).len()), (0, 0));
    }
}

#[test]
fn where_one_square_is_asked_for_the_last_tap_is_the_answer() {
    let mut room = Room::of(2);
    room.order(wall("[FEN \"8/8/8/8/8/8/8/8 w\"][Task \"squares a3\"] *", 1, false)).tap(0, "b3 a3").tap(1, "a3 a3");
    assert_eq!((room.tally().right, room.tally().answered.len()), (2, 2));
}

#[test]
fn each_piece_that_a_pawn_is_to_become_is_named() {
    let mut room = Room::of(3);
    room.order(wall("[FEN \"6br/5Ppk/6pp/8/8/8/8/K7 w\"][Task \"mate 1\"] *", 1, false));
    for (tablet, piece) in ["queen", "rook", "knight"].into_iter().enumerate() {
        room.tap(tablet, "f7 f8").press(tablet, piece);
    }
    let tally = room.tally();
    assert!(tally.mistake.starts_with("Knight: 1, Queen: 1, Rook: 1."), "{}", tally.mistake);
    assert_eq!(tally.votes.iter().filter_map(|vote| vote.becomes).count(), 3);
}
