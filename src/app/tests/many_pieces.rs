use super::*;
use crate::rules::{Blame, Role};

fn blank() -> Class {
    Class::opening(MANY_PIECES)
}

#[test]
fn a_placed_piece_joins_the_others_and_its_timed_move_may_capture() {
    let mut class = blank();
    class.key('p').click("b3").key('R').click("c2").key('n').click("a1");
    assert_eq!((class.pieces().as_str(), class.name("c2").as_str()), ("a1 b3 c2", "c2, black rook, marked"));
    assert_eq!(class.wait(5.0).says("captured the rook on c2").name("c2"), "c2, white knight");
}

#[test]
fn a_piece_with_no_move_says_why_and_stays() {
    let mut class = Class::exploring("7r/8/8/8/8/8/8/7K");
    class.key('n').click("h4").says("cannot move").says("shields its king from the rook on h8");
    assert_eq!(class.app.wake_at(), None);
    assert_eq!(class.view().scene.blame, Some(Blame::Attack { from: Square::H8, to: Square::H1 }));
}

#[test]
fn escape_stops_the_countdown_and_then_a_click_selects() {
    let mut class = blank();
    assert_eq!(class.key('n').click("a1").command(ESCAPE).wait(9.0).marks(), "");
    assert_eq!(class.click("a1").wait(9.0).marks(), "b3 c2");
    assert_eq!(class.click("c2").pieces(), "c2");
}

#[test]
fn a_refused_click_gives_the_reason_and_rings_the_blocker() {
    let mut class = Class::exploring("r7/8/8/8/8/P7/8/R6n");
    for target in ["a5", "a8"] {
        class.command(ESCAPE).click("a1").click(target).says("cannot jump over the pawn on a3");
        assert_eq!(class.view().scene.blame, Some(Blame::Square(Square::A3)));
    }
}

#[test]
fn a_click_on_any_other_piece_selects_it() {
    let mut class = Class::exploring("7n/8/8/8/8/P7/8/R7");
    assert_eq!(class.click("a1 a3").marks(), "a4");
    assert_eq!(class.click("h8").marks(), "f7 g6");
}

#[test]
fn a_whole_game_can_be_played_to_mate() {
    let mut class = blank();
    class.command(STARTING_POSITION).click("f2 f3 e7 e5 g2 g4 d8 h4").says("Checkmate! Black wins.");
    assert_eq!(class.name("e1"), "e1, white king, in check");
}

#[test]
fn check_and_stalemate_are_announced() {
    Class::exploring("7k/8/8/8/8/8/8/K5Q1").click("g1 g6").says("Stalemate");
    Class::exploring("7k/8/8/8/8/8/8/K7").key('r').click("h1").says("The black king is in check");
}

#[test]
fn a_move_by_hand_asks_what_to_promote_to_and_can_be_called_off() {
    let mut class = Class::exploring("8/P7/8/8/8/8/8/8");
    for cancel in [Event::Command(ESCAPE), Touch::Click(Square::D4).into()] {
        assert!(class.click("a7 a8").view().grip.promoting.is_some());
        assert_eq!(class.send(cancel).send(Touch::Promote(Role::Rook)).pieces(), "a7");
    }
    assert_eq!(class.click("a7 a8").send(Touch::Promote(Role::Knight)).name("a8"), "a8, white knight");
}

#[test]
fn a_press_selects_at_once_only_where_a_click_would_do_nothing_else() {
    let mut class = Class::exploring("7n/8/8/r7/8/8/8/R6N");
    let selectable = |class: &Class| Vec::from_iter(class.view().grip.selectable.iter());
    assert_eq!(selectable(&class), [Square::A1, Square::H1, Square::A5, Square::H8]);
    // A click would put the rook down, or capture with it.
    assert_eq!(selectable(class.click("a1")), [Square::H1, Square::H8]);
    assert_eq!(selectable(class.key('q')), []);
    assert_eq!(selectable(class.send(Event::Choose(Tool::Eraser))), []);
}

#[test]
fn a_piece_leaves_by_delete_by_the_eraser_or_by_a_drag_off_the_board() {
    let mut class = Class::exploring("8/8/8/8/8/8/8/RNBQ4");
    class.click("a1").command(REMOVE);
    class.send(Touch::Lift(Square::B1)).send(Touch::Drop(None));
    assert_eq!(class.send(Event::Choose(Tool::Eraser)).click("c1").pieces(), "d1");
}

#[test]
fn every_change_can_be_undone_and_redone() {
    let mut class = blank();
    let mut boards = vec![class.fen()];
    boards.push(class.command(STARTING_POSITION).fen());
    boards.push(class.click("e2 e4").fen());
    boards.push(class.key('Q').click("d4").fen());
    boards.push(class.wait(5.0).fen());
    boards.push(class.command(REMOVE).fen());
    boards.push(class.command(CLEAR).fen());
    for wanted in boards.iter().rev().skip(1) {
        assert_eq!(&class.command(UNDO).fen(), wanted);
    }
    for wanted in &boards[1..] {
        assert_eq!(&class.command(REDO).fen(), wanted);
    }
}

#[test]
fn a_position_is_copied_and_pasted_as_fen() {
    let fen = "4k3/8/8/8/8/8/8/4K2R w K - 0 1";
    let mut class = Class::new();
    class.send(Event::Paste(fen.into())).command(COPY_POSITION);
    assert_eq!(class.tab(), MANY_PIECES);
    assert!(matches!(class.effects.last(), Some(Effect::Copy(copied)) if copied == fen));
    assert_eq!(class.send(Event::Paste("8/8/8/8/8/8/8/7 w".into())).says("rank 1 has 7 squares").fen(), fen);
}

#[test]
fn with_keep_moving_the_colours_take_turns_until_one_has_no_move() {
    let mut class = Class::exploring("8/8/p7/8/8/P7/8/8 w");
    class.command(KEEP_MOVING);
    assert_eq!(class.wait(5.0).pieces(), "a4 a6");
    assert_eq!(class.wait(5.0).says("White has no move").pieces(), "a4 a5");
    assert_eq!(class.app.wake_at(), None);
}

#[test]
fn beginner_rules_let_the_king_be_taken() {
    let mut class = Class::exploring("k7/8/8/8/8/8/8/R3K3");
    class.click("a1 a8").says("Kings are never captured");
    class.command(BEGINNER_RULES).click("a1 a8").says("White wins");
}
