//! Other people's puzzles on the wall.

use super::presenting::presenting;
use super::*;
use crate::app::activities::lessons::commands::*;
use crate::rules::Color;
use crate::testing::input;

fn sample(name: &str) -> String {
    String::from_utf8(input(name)).unwrap()
}

fn last_move(class: &Class) -> String {
    class.view().scene.last_move.unwrap().to_string()
}

#[test]
fn lessons_asks_once_for_a_file_and_remembers() {
    let text = sample("tactic-with-solution.pgn");
    let mut class = presenting(&text);
    assert!(!class.asks("Shall the class solve them").view().allows(NEXT));
    assert_eq!(class.answer("Solve them").wall().prompt, "White to play. Find the best move.");
    class.restart().command(LESSONS).reopen("lesson.pgn");
    assert!(class.view().question.is_none() && class.view().allows(HINT));
    assert!(!class.command(SOLVE_POSITIONS).view().allows(HINT));
    class.restart().command(LESSONS).reopen("lesson.pgn");
    assert!(class.view().question.is_none() && !class.view().allows(HINT));
    assert!(!class.view().has_unsaved_work);
    assert_eq!(class.file("lesson.pgn"), text);
}

#[test]
fn a_question_that_was_put_off_comes_again() {
    let mut class = presenting(&sample("tactic-with-solution.pgn"));
    assert!(class.command(ESCAPE).view().question.is_none());
    class.restart().command(LESSONS).reopen("lesson.pgn").asks("Shall the class solve them");
}

#[test]
fn a_page_deep_in_a_file_raises_the_question_when_it_is_reached() {
    let mut class = presenting(&("[Event \"Game\"]\n\n1. e4 *\n\n".repeat(70) + &sample("tactic-with-solution.pgn")));
    assert!(class.view().question.is_none());
    class.send(LessonsInput::TurnTo(70)).asks("Shall the class solve them");
}

#[test]
fn a_file_that_settles_it_is_not_asked_about() {
    for name in ["opponent-first.pgn", "trainings.fns", "fen-solution-header.csv", "french-king-letter.pgn"] {
        let view = presenting(&sample(name)).view();
        assert!(view.question.is_none() && view.allows(HINT) && !view.allows(OTHER_SIDE), "{name}");
    }
}

#[test]
fn a_puzzle_that_begins_with_the_opponents_move_has_more_like_it() {
    let mut class = presenting(&sample("opponent-first.pgn"));
    let own = class.fen();
    assert_ne!(class.command(MORE_LIKE_THIS).fen(), own);
    assert!(class.fen().contains(" w ") && class.wall().prompt.contains("checkmate"), "{:?}", class.wall());
}

#[test]
fn a_puzzle_that_is_edited_stays_a_puzzle_and_the_others_keep_their_text() {
    let text = sample("tactic-with-solution.pgn");
    let mut class = presenting(&format!("{text}\n{text}"));
    class.answer("Solve them").command(EDIT).send(LessonsInput::Write(Field::Title, "Mine".into())).command(SAVE);
    let saved = class.file("lesson.pgn");
    assert!(saved.matches("[Task \"line\"]").count() == 1 && saved.trim_end().ends_with(text.trim_end()), "{saved}");
}

#[test]
fn a_long_table_without_ratings_opens_whole() {
    let class = presenting(&format!("FEN,Solution\n{}", "6k1/5ppp/8/8/8/8/8/1R4K1 w,Rb8#\n".repeat(30)));
    assert_eq!(class.wall().pages, 30);
}

#[test]
fn the_wall_offers_the_other_side_where_only_the_last_move_decides() {
    let mut class = presenting("[ChapterMode \"gamebook\"] [FEN \"8/8/4k3/8/8/4K3/4P3/8 w\"] 1. Ke4 Kd6 *");
    assert!(class.says("does not say who solves").wall().prompt.starts_with("Black to play"));
    assert_eq!(class.wall().turn, Some(Color::Black));
    assert!(class.command(OTHER_SIDE).wall().prompt.starts_with("White to play"));
    assert_eq!(class.wall().turn, Some(Color::White));
    assert!(class.command(AGAIN).wall().prompt.starts_with("White to play"));
    assert!(class.command(OTHER_SIDE).wall().prompt.starts_with("Black to play"));
    assert!(!class.view().has_unsaved_work);
}

#[test]
fn the_double_step_that_allows_en_passant_is_drawn_and_stays_after_a_wrong_move() {
    let mut class = presenting(&sample("en-passant.pgn"));
    assert_eq!(last_move(&class), "d7d5");
    assert_eq!(last_move(class.click("a1 a2").wait(60.0).says("Try again")), "d7d5");
}

#[test]
fn the_authors_hint_is_the_first() {
    let mut class = presenting(&sample("authors-hint.pgn"));
    assert_eq!(class.wall().words, "Win the queen.");
    class.command(HINT).says("Which knight move gives check safely?").command(HINT).says("Look at your knight");
}

#[test]
fn other_piece_letters_are_named_on_the_wall_and_in_a_game() {
    presenting(&sample("french-king-letter.pgn")).says("R is the king");
    Class::opening(GAME).open("game.pgn", sample("french-king-letter.pgn")).says("R is the king");
}

#[test]
fn a_comment_that_is_too_long_for_its_dialog_is_left_as_it_is() {
    let mut class = Class::opening(GAME);
    class
        .open("game.pgn", format!("{{{}}} 1. e4 *", "a".repeat(10_001)))
        .command(COMMENT)
        .says("cannot be changed here");
    assert!(!class.effects.iter().any(|effect| matches!(effect, Effect::GamePanel(GameRequest::Comment(_)))));
}
