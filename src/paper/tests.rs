use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::path::Path;

use shakmaty::{CastlingMode, Chess, Position as _, fen::Fen};

use super::exercise::SheetExercise;
use super::*;
use crate::board::Scene;
use crate::rules::{Color, Position, Square, SquareSet};
use crate::store::OpenedInput;
use crate::testing::input;

fn sheet(source: SheetSource) -> Worksheet {
    Worksheet { source, paper: Paper::A4, per_page: PerPage::Twelve, pages: 3, seed: 7 }
}

fn generated(kind: SheetKind) -> Vec<SheetExercise> {
    sheet(SheetSource::Generated(kind, None)).exercises(|| Ok(())).unwrap()
}

fn positions(text: &str) -> Result<OwnPositions, PrintError> {
    OwnPositions::read(OpenedInput::of_text(text).unwrap(), PerPage::Twelve, |_| ControlFlow::Continue(()))
}

fn own(text: &str) -> Worksheet {
    sheet(SheetSource::Own(positions(text).unwrap()))
}

fn own_answer(text: &str) -> String {
    own(text).exercises(|| Ok(())).unwrap().remove(0).answer.words
}

/// The same position under the oracle's rules, which refuse an illegal one.
fn oracle(exercise: &SheetExercise) -> Chess {
    exercise.board.position.to_string().parse::<Fen>().unwrap().into_position(CastlingMode::Standard).unwrap()
}

fn arrows(exercise: &SheetExercise) -> BTreeSet<String> {
    exercise.answer.arrows.iter().map(ToString::to_string).collect()
}

fn named(moves: impl IntoIterator<Item = shakmaty::Move>) -> BTreeSet<String> {
    moves.into_iter().map(|mv| mv.to_uci(CastlingMode::Standard).to_string()).collect()
}

/// The squares that the rules do not refuse to the piece in the box.
fn allowed(board: &Scene) -> SquareSet {
    Square::all().filter(|&to| board.position.refusal(board.selected.unwrap(), to).is_none()).collect()
}

#[test]
fn no_exercise_repeats_or_gives_its_answer_away() {
    for kind in SheetKind::ALL {
        let all = generated(kind);
        assert_eq!(all.len(), 36);
        for (index, exercise) in all.iter().enumerate() {
            assert!(exercise.board.marks.is_empty());
            assert!(all[..index].iter().all(|earlier| earlier.board != exercise.board));
        }
    }
}

#[test]
fn the_key_shows_exactly_the_moves_and_captures_that_the_rules_allow() {
    for SheetExercise { board, answer, .. } in generated(SheetKind::Moves) {
        assert!(answer.marks.any());
        assert_eq!(answer.marks, allowed(&board));
    }
    for SheetExercise { board, answer, .. } in generated(SheetKind::Captures) {
        let enemies = board.position.side(Color::Black);
        assert!(answer.rings.any() && answer.rings != enemies);
        assert_eq!(answer.rings, allowed(&board) & enemies);
    }
}

#[test]
fn the_key_lists_every_way_out_of_a_legal_check() {
    for exercise in generated(SheetKind::Escape) {
        let position = oracle(&exercise);
        assert!(position.is_check() && !position.is_checkmate());
        assert_eq!(arrows(&exercise), named(position.legal_moves()));
    }
}

#[test]
fn a_mate_in_one_is_legal_and_has_one_answer() {
    for exercise in generated(SheetKind::Mate) {
        let position = oracle(&exercise);
        let mates = position.legal_moves().into_iter().filter(|&mv| position.clone().play(mv).unwrap().is_checkmate());
        assert_eq!(arrows(&exercise), named(mates));
        assert_eq!(exercise.answer.arrows.len(), 1);
    }
}

#[test]
fn a_set_up_game_has_its_main_line_as_the_key() {
    let game = "[FEN \"4k3/8/8/8/8/8/8/R3K3 b - - 0 9\"]\n\n9... Kd7 (9... Kf7) 10. Ra7+ Kc6 *";
    assert_eq!(own_answer(game), "9...Kd7 10.Ra7+ Kc6");
}

fn first_exercise(name: &str) -> SheetExercise {
    own(&String::from_utf8(input(name)).unwrap()).exercises(|| Ok(())).unwrap().remove(0)
}

#[test]
fn a_puzzles_title_is_only_in_the_key() {
    let exercise = first_exercise("title-on-the-sheet.pgn");
    assert!(!exercise.heading.contains("fork"), "{}", exercise.heading);
    assert!(exercise.title.unwrap().contains("Knight fork on e7"));
}

#[test]
fn the_move_that_led_to_a_puzzle_is_drawn() {
    for (name, last) in [("en-passant.pgn", "d7d5"), ("opponent-first.pgn", "d8d2")] {
        let exercise = first_exercise(name);
        assert_eq!(exercise.board.last_move.unwrap().to_string(), last);
        assert!(exercise.heading.contains("the last move"));
    }
}

#[test]
fn without_a_line_the_key_is_what_the_rules_can_say() {
    assert_eq!(own_answer("8/8/8/8/8/8/8/N7 b"), "2 squares: b3 c2");
    assert_eq!(own_answer("7k/8/8/8/8/8/8/K6r w"), "2 ways. Move away:\u{a0}Ka2, Kb2.");
    assert_eq!(own_answer("7k/5Q2/8/8/8/8/8/K7 b"), "It is stalemate.");
    assert_eq!(own_answer("8/8/8/8/8/8/8/8 w"), "There is no legal move.");
    assert_eq!(own_answer("1. f3 e5 2. g4 Qh4#"), "Qh4#: the queen on d8 goes to h4.");
    assert_eq!(own_answer("7k/8/8/8/8/8/8/KR6 w - - bm Rb7;"), "1.Rb7");
}

#[test]
fn what_cannot_be_printed_in_full_is_refused() {
    assert!(matches!(positions("1. e5 *"), Err(PrintError::Unreadable { number: 1, .. })));
    let long = positions(&"8/8/8/8/8/8/8/N7 w\n".repeat(601));
    assert_eq!(long.err(), Some(PrintError::TooManyPositions { count: 601, most: 600 }));
    for pages in [0, MOST_SHEET_PAGES + 1] {
        assert!(
            Worksheet { pages, ..sheet(SheetSource::Generated(SheetKind::Moves, None)) }
                .to_pdf(|_| ControlFlow::Continue(()))
                .is_err()
        );
    }
}

#[test]
fn a_board_is_exported_in_the_format_that_the_name_asks_for_with_its_marks() {
    let plain = Scene::new(Position::start(), Color::White);
    let mut marked = plain.clone();
    marked.marks = Square::E4.into();
    for (name, start) in [("a.PNG", &b"\x89PNG"[..]), ("a.svg", b"<?xml"), ("a.pdf", b"%PDF")] {
        let format = Format::of(Path::new(name)).unwrap();
        let bytes = export(&marked, format).unwrap();
        assert!(bytes.starts_with(start));
        assert!(bytes.len() > export(&plain, format).unwrap().len());
    }
    assert_eq!(Format::of(Path::new("a.jpg")), None);
}

#[test]
fn a_forced_mate_is_found_for_a_position_that_comes_with_no_moves() {
    let key = own_answer(str::from_utf8(&input("mate-in-two-no-moves.pgn")).unwrap());
    assert_eq!(key, "Rb7 or Ra7 forces mate in 2, as in 1.Rb7 Kg8 2.Ra8#");
}

#[test]
fn a_bad_game_is_named_and_the_others_are_printed() {
    let file = positions("1. e4 *\n\n1. e5 *\n\n1. d4 *").unwrap();
    assert!(matches!(&file.left_out[..], [only] if only.starts_with("Game 2 is left out")), "{:?}", file.left_out);
    assert_eq!(file.exercises().count(), 2);
}

#[test]
fn a_puzzle_file_is_printed_if_it_is_short_enough() {
    let puzzles = String::from_utf8(input("puzzles-lichess.csv")).unwrap();
    assert_eq!(own_answer(&puzzles), "Re8#: the rook on e1 goes to e8.");
    assert_eq!(positions(&puzzles.repeat(301)).err(), Some(PrintError::TooManyPuzzles { most: 600 }));
}

#[test]
fn a_move_to_read_stands_alone_and_its_key_has_the_squares_in_order() {
    let page = own("[FEN \"6n1/8/8/8/8/8/8/8 b\"][Task \"squares f6 g8\"][Asks \"written g8f6\"] {Read it.} *");
    let SheetExercise { heading, answer, .. } = page.exercises(|| Ok(())).unwrap().remove(0);
    assert_eq!(heading, "Black writes Nf6. Find where that move starts, and where it ends.");
    assert_eq!(answer.words, "g8 → f6");
}

#[test]
fn the_key_explains_the_capture_that_tempts_most() {
    let page = "[Task \"line\"] [FEN \"6k1/2p3p1/3n3p/8/b2R4/8/6P1/6K1 w - - 0 1\"] 1. Rxa4 *";
    let answer = own(page).exercises(|| Ok(())).unwrap().remove(0).answer;
    let trap = super::trap::Trap::of(&answer.attempt.unwrap()).unwrap();
    assert_eq!(
        crate::text::say!("key-trap", name = &trap.name, reason = &trap.reason),
        "Not Rxd6 (grey). Now the pawn takes your rook, and you get only a knight for it."
    );
    assert_eq!(Vec::from_iter(trap.moves.iter().map(ToString::to_string)), ["d4d6", "c7d6"]);
}
