use std::collections::BTreeMap;

use super::*;
use crate::rules::{Color, Role, SquareSet};

/// The moves of a lone piece by plain arithmetic, as a check that shares nothing with the rules engine.
fn may_go(key: char, from: Square, to: Square) -> bool {
    let files = from.file().abs_diff(to.file());
    let ranks = from.rank().abs_diff(to.rank());
    let straight = (files == 0) != (ranks == 0);
    let diagonal = files == ranks && files > 0;
    let pawn = |forward: bool, home| forward && files == 0 && (ranks == 1 || ranks == 2 && from.rank() == home);
    match key {
        'p' => pawn(to.rank() > from.rank(), 1),
        'P' => pawn(to.rank() < from.rank(), 6),
        'n' | 'N' => files * ranks == 2,
        'b' | 'B' => diagonal,
        'r' | 'R' => straight,
        'q' | 'Q' => straight || diagonal,
        _ => files.max(ranks) == 1,
    }
}

#[test]
fn all_twelve_pieces_are_marked_and_move_from_all_64_squares() {
    for key in "pnbrqkPNBRQK".chars() {
        for from in Square::all() {
            let mut class = Class::new();
            class.key(key).send(Touch::Click(from));
            let standing = match (key, from.rank()) {
                ('p', 0) | ('P', 7) => {
                    assert_eq!(class.says("cannot stand").pieces(), "");
                    continue;
                }
                ('p', 7) => 'q',
                ('P', 0) => 'Q',
                _ => key,
            };
            let wanted: SquareSet = Square::all().filter(|&to| may_go(standing, from, to)).collect();
            let board = class.view().scene;
            assert_eq!(board.position.piece_at(from).map(Tool::key), Some(standing));
            assert_eq!(board.marks, wanted, "{key} on {from}");
            let occupied = class.wait(5.0).view().scene.position.occupied();
            assert_eq!((occupied.len(), occupied - wanted), (1, SquareSet::EMPTY), "{key} on {from}");
        }
    }
}

#[test]
fn small_letters_are_white_and_capitals_are_black() {
    assert_eq!(Class::new().key('n').click("d4").name("d4"), "d4, white knight");
    assert_eq!(Class::new().key('N').click("d4").name("d4"), "d4, black knight");
}

#[test]
fn every_marked_square_is_chosen_about_equally_often() {
    let mut class = Class::new();
    let mut landings = BTreeMap::new();
    class.key('q');
    for _ in 0..27 * 200 {
        *landings.entry(class.click("d4").wait(5.0).pieces()).or_insert(0) += 1;
    }
    assert_eq!(landings.len(), 27);
    assert!(landings.values().all(|times| (150..250).contains(times)), "{landings:?}");
}

#[test]
fn one_placement_gives_one_move_after_exactly_five_seconds() {
    let mut class = Class::new();
    assert_eq!(class.key('n').click("d4").wait(4.999).send(Event::Wake).pieces(), "d4");
    let landed = class.wait(0.001).pieces();
    assert_eq!(class.view().scene.last_move.map(|mv| mv.to_string()), Some(format!("d4{landed}")));
    assert!(matches!(class.effects[..], [Effect::Slide(_)]));
    assert_eq!((class.marks(), class.app.wake_at()), (String::new(), None));
    assert_eq!(class.wait(60.0).send(Event::Wake).pieces(), landed);
}

#[test]
fn a_new_placement_clears_the_board_and_restarts_the_countdown() {
    let mut class = Class::new();
    assert_eq!(class.key('n').click("d4").wait(4.0).click("a1").wait(4.9).pieces(), "a1");
    assert_ne!(class.wait(0.1).pieces(), "a1");
}

#[test]
fn choosing_another_piece_or_a_wrong_key_does_not_disturb_the_countdown() {
    let mut class = Class::new();
    class.key('n').click("a1").wait(3.0).key('R').key('x').says("“x” is not a piece");
    assert!(matches!(&class.effects[..], [Effect::Report(line)] if line.contains('x')));
    assert_eq!(class.view().palette.chosen(), Some(Tool::Piece(Role::Rook.of(Color::Black))));
    class.wait(2.0).says("The white knight moved from a1");
}

#[test]
fn a_refused_pawn_leaves_the_board_and_its_countdown_alone() {
    let mut class = Class::new();
    class.key('n').click("a1").wait(3.0).key('p').click("e1").says("White pawns start on rank 2");
    assert_eq!(class.marks(), "b3 c2");
    assert_ne!(class.wait(2.0).pieces(), "a1");
}

#[test]
fn a_pawn_that_reaches_the_far_rank_becomes_a_queen() {
    assert_eq!(Class::new().key('P').click("c2").wait(5.0).says("became a queen").name("c1"), "c1, black queen");
}

#[test]
fn a_pause_keeps_the_time_that_was_left() {
    let mut class = Class::new();
    class.key('n').click("d4").wait(2.0).command(PAUSE);
    assert_eq!(class.app.wake_at(), None);
    assert_eq!(class.wait(100.0).command(PAUSE).wait(2.9).pieces(), "d4");
    assert_ne!(class.wait(0.1).pieces(), "d4");
}

#[test]
fn move_now_moves_once_even_when_paused_and_step_back_returns() {
    let mut class = Class::new();
    let landed = class.key('n').click("a1").command(PAUSE).command(NEXT).pieces();
    assert_ne!(landed, "a1");
    assert_eq!(class.command(NEXT).wait(20.0).pieces(), landed);
    assert_eq!(class.command(BACK).wait(20.0).marks(), "b3 c2");
}

#[test]
fn keep_moving_marks_and_moves_again_until_it_is_switched_off() {
    let mut class = Class::new();
    class.command(KEEP_MOVING).key('k').click("d4").wait(20.0);
    assert_eq!(class.effects.len(), 4);
    assert_ne!(class.marks(), "");
    class.command(KEEP_MOVING).wait(60.0);
    assert_eq!(class.effects.len(), 5);
}

#[test]
fn a_click_with_nothing_chosen_says_what_to_press() {
    assert_eq!(Class::new().click("d4").says("press p, n, b, r, q or k").pieces(), "");
}

#[test]
fn caps_lock_is_mentioned_and_the_typed_case_counts() {
    Class::new().send(Event::Key(Typed { character: 'N', caps_lock: true })).says("black knight").says("Caps Lock");
}

#[test]
fn a_hidden_tab_keeps_its_board_and_its_countdown_waits() {
    let mut class = Class::new();
    class.key('n').click("d4").wait(4.0).command(MANY_PIECES);
    assert_eq!(class.wait(60.0).pieces(), "");
    assert_eq!(class.command(ONE_PIECE).wait(0.9).pieces(), "d4");
    assert_ne!(class.wait(0.1).pieces(), "d4");
}
