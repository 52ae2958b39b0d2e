//! The FIDE Laws of 2023, by article.

use super::*;
use crate::rules::Position;

const BACK_AND_FORTH: &str = "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1";

#[test]
fn resigning_against_a_side_that_could_never_mate_is_a_draw_5_1_2() {
    let resign = |fen| {
        let mut class = Class::playing("human human", None, board(fen));
        class.command(RESIGN).send(Event::Answer(Answer::Yes)).save_as("game.pgn").file("game.pgn")
    };
    assert!(resign("7k/8/8/8/8/8/8/KQ6 w").contains("[Result \"1/2-1/2\"]"));
    assert!(resign("7k/8/8/8/8/8/8/KQ6 b").contains("[Result \"1-0\"]"));
}

#[test]
fn a_draw_is_agreed_only_once_both_have_moved_and_is_offered_by_the_one_who_moved_5_2_3_and_9_1_2() {
    let mut class = Class::two_people();
    assert!(!class.view().allows(OFFER_DRAW) && !class.moves("e4").view().allows(OFFER_DRAW));
    class.moves("e5").command(OFFER_DRAW).asks("Black offers a draw");
}

#[test]
fn a_draw_that_the_intended_move_completes_is_claimed_with_that_move_9_2_and_9_3() {
    let mut class = Class::two_people();
    class.moves(BACK_AND_FORTH).says("Ng8 would").command(CLAIM_DRAW).says("It is a draw");
    assert_eq!(class.sheet(), format!("{BACK_AND_FORTH} Ng8"));
    let mut class = Class::playing("human level1", None, board("7k/8/8/8/8/8/8/KR6 w - - 99 99"));
    class.command(CLAIM_DRAW).says("It is a draw: fifty moves");
}

#[test]
fn the_computers_reply_does_not_take_a_claim_away() {
    let mut class = Class::playing("level1 human", None, Position::start());
    for (request, (reply, own)) in [("Nf3", "Nf6"), ("Ng1", "Ng8")].repeat(2).into_iter().enumerate() {
        class.reply(request, reply).wait(2.0).moves(own);
    }
    class.reply(4, "e4").wait(2.0).says("may still be claimed").command(CLAIM_DRAW).says("It is a draw");
    assert_eq!(class.sheet(), format!("{BACK_AND_FORTH} Ng8"));
}

#[test]
fn a_touched_piece_is_still_bound_after_a_look_at_earlier_moves_4_3() {
    let mut class = Class::two_people();
    class.command(TOUCH_MOVE).moves("e4 e5").click("g1").command(BACK).command(NEXT);
    class.click("b1 c3").says("Touch-move");
    assert_eq!(class.moves("d4").says("Touch-move").moves("Nf3").sheet(), "e4 e5 Nf3");
}

#[test]
fn a_typed_move_with_another_countrys_letter_is_not_played() {
    let mut class = Class::two_people();
    class.moves("Pf3").says("Dutch").moves("d4 e5");
    for typed in ["Dxe5", "DXE5", "Dd5", "Cc3", "Sf3"] {
        assert_eq!(class.moves(typed).says("must be English").sheet(), "d4 e5", "{typed}");
    }
    assert_eq!(class.moves("dxe5 D6").sheet(), "d4 e5 dxe5 d6");
}

#[test]
fn a_played_game_is_saved_with_its_date_and_how_it_ended() {
    let saved = |class: &mut Class| class.save_as("game.pgn").file("game.pgn");
    let mated = saved(Class::two_people().moves("f3 e5 g4 Qh4"));
    assert!(mated.contains("[Termination \"normal\"]") && mated.contains("[Date \"2"), "{mated}");
    assert!(saved(Class::two_people().moves("e4")).contains("[Termination \"unterminated\"]"));
    let mut timed = Class::playing("human human", Some("1+0"), Position::start());
    assert!(saved(timed.moves("e4").wait(61.0)).contains("[Termination \"time forfeit\"]"));
}

#[test]
fn a_move_that_locks_the_pawns_for_good_draws_before_any_flag_can_fall_5_2_2_and_6_9() {
    let mut class = Class::playing("human human", Some("1+0"), board("8/8/k7/p1p1p1p1/P1P1P3/6P1/K7/8 w"));
    class.moves("g4").says("It is a draw: the pawns are locked").wait(99.0).says("It is a draw");
}
