//! Games as children write them down.

use super::*;
use crate::notation::MOST_WARNINGS;
use crate::testing::input;

fn warnings(text: &str) -> Vec<String> {
    load(text).read(0).unwrap().warnings.iter().map(ToString::to_string).collect()
}

#[test]
fn a_move_that_was_left_out_is_named_though_the_next_would_fit_in_its_place() {
    let library = load(input("left-out-move.pgn"));
    let told = library.read(0).unwrap_err().to_string();
    assert_eq!(told, "line 3: “d5”: The move before this one is missing: Black's move 2.");
    assert_eq!(moves(&library.salvage(0).unwrap().record), "1. e4 e5 2. Nf3 {3. d5 Nxe5} *");
}

#[test]
fn a_move_that_was_left_out_is_told_from_an_impossible_one_by_the_numbers() {
    for (text, missing) in [
        ("1. e4 e5 2. Nf3 3. Bc4", "Black's move 2."),
        ("1.e4 e5 2.Nf3 3.Bc4!", "Black's move 2."),
        ("1 e4 e5 2 Nf3 3 d5", "Black's move 2."),
        ("1. e4 e5 2. Nf3 3. exd5", "Black's move 2."),
        ("1. e4 e5 2… Nc6", "White's move 2."),
        ("1. e4 e5 2. ... Nc6", "White's move 2."),
        ("1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4... O-O", "White's move 4."),
    ] {
        assert!(fault(text).ends_with(missing), "{text}: {}", fault(text));
    }
    for text in ["1. e4 e5 2. Nf3 Bc4", "1. e4 e5 2. Nc6", "1. e4 e5 2. Nf3 3. Bh3", "1. e4 e5 2. Nf3 2. Bc4"] {
        assert!(!fault(text).contains("missing"), "{text}");
    }
}

#[test]
fn other_ways_of_numbering_leave_nothing_out() {
    for text in
        ["1. e4 1. e5 2. Nf3 2. Nc6", "1. e4 2. e5 3. Nf3 4. Nc6", "7. e4 e5 8. Nf3 Nc6", "1. e4 ... e5 Nf3 Nc6"]
    {
        assert_eq!(moves(&game(text)), "1. e4 e5 2. Nf3 Nc6 *", "{text}");
    }
}

#[test]
fn a_number_that_is_skipped_gets_one_warning() {
    let expected = "line 1: “Nf3”: This is move 2, but it has a higher number: moves may be missing before it.";
    assert_eq!(warnings("1. e4 e5 3. Nf3 Nc6 4. Bc4"), [expected]);
}

#[test]
fn a_sign_that_the_board_denies_gets_a_warning_and_the_move_is_played() {
    for (written, reason) in [
        ("Bxc4", "This move is written as a capture, but it takes nothing."),
        ("f1-c4X", "This move is written as a capture, but it takes nothing."),
        ("Bc4+", "This move is written as a check, but it gives none."),
        ("Bc4+!", "This move is written as a check, but it gives none."),
        ("Bc4#", "This move is written as a check, but it gives none."),
        ("Bb5#", "This move is written as mate, but it is only check."),
    ] {
        let text = format!("1. e4 d5\n2. {written} c6");
        assert_eq!(warnings(&text), [format!("line 2: “{written}”: {reason}")]);
        assert_eq!(load(text).read(0).unwrap().record.len(), 5);
    }
}

#[test]
fn a_sign_that_is_true_or_left_out_or_a_glyph_gets_no_warning() {
    for last in ["exd5", "ed5", "Bb5", "Bb5+", "Bc4+-", "Bc4+=", "Bc4=+", "Bc4+/-", "e5 f5 3. exf6"] {
        assert_eq!(warnings(&format!("1. e4 d5 2. {last}")), [""; 0], "{last}");
    }
    for mate in ["Qh4", "Qh4+", "Qh4++", "Qh4#", "Qh4x"] {
        assert_eq!(warnings(&format!("1. f3 e5 2. g4 {mate} 0-1")), [""; 0], "{mate}");
    }
}

#[test]
fn a_result_against_the_board_gets_a_warning_and_is_kept() {
    for score in ["1-0", "1/2-1/2"] {
        let expected = [format!("line 1: “{score}”: The result is wrong: Black has given mate.")];
        assert_eq!(warnings(&format!("1. f3 e5 2. g4 Qh4# {score}")), expected);
        assert_eq!(warnings(&format!("[Result \"{score}\"] 1. f3 e5 2. g4 Qh4#")), expected);
        assert!(all_moves(&format!("1. f3 e5 2. g4 Qh4# {score}"))[0].ends_with(score));
    }
    let stalemate = |score| warnings(&format!("[FEN \"7k/8/8/6Q1/8/8/8/K7 w\"] 1. Qg6 {score}"));
    assert!(stalemate("1-0")[0].ends_with("stalemate, which is a draw."));
    assert_eq!([stalemate("1/2-1/2"), stalemate("*")], [[""; 0]; 2]);
}

#[test]
fn no_number_of_slips_refuses_a_game_or_hides_a_fault() {
    let told = warnings(&format!("{} e4 (Ke3)", "Nf3+ Nf6+ Ng1+ Ng8+ ".repeat(MOST_WARNINGS)));
    assert_eq!(told.len(), MOST_WARNINGS + 1);
    assert!(told[0].contains("Ke3"), "{}", told[0]);
}
