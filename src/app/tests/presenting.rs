//! Presenting a lesson, and solving its tasks.

use super::*;
use crate::app::Tone;
use crate::app::activities::lessons::commands::*;
use crate::rules::{Blame, Color};

const TWO_ROOKS: &str = "7k/8/8/8/8/8/R7/1R4K1 w - - 0 1";

pub const EVERY_TASK: &str = r#"[ChapterName "Watch"] [Task "show"]
{ [%note Go slowly.] Two moves. } 1. e4 { The centre. } (1. d4 d5) e5 *

[Task "moves a1"] [FEN "8/8/8/8/8/8/8/N7 w - - 0 1"] *

[Task "squares c6 f3"] [FEN "8/8/8/8/8/8/8/8 w - - 0 1"] *

[Task "stars a4 d4"] [FEN "8/8/8/8/8/8/8/R7 w - - 0 1"] *

[Task "capture"] [FEN "8/8/8/p7/8/8/8/R7 w - - 0 1"] *

[Task "check"] [FEN "7k/8/8/8/8/8/8/R3K3 w - - 0 1"] *

[Task "escape"] [FEN "4r2k/8/8/8/8/8/8/4K3 w - - 0 1"] *

[ChapterName "Ladder"] [Task "mate 2"] [FEN "7k/8/8/8/8/8/R7/1R4K1 w - - 0 1"] 1. Ra7 Kg8 2. Rb8# *

[Task "line"] [FEN "r3k3/8/8/3N4/8/8/P7/4K3 w - - 0 1"] 1. Nc7+ (1. Nf6+ { Which piece is loose? }) Kd7 2. Nxa8 *
"#;

pub fn presenting(text: &str) -> Class {
    let mut class = Class::opening(LESSONS);
    class.open("lesson.pgn", text);
    class
}

fn task(task: &str, fen: &str) -> Class {
    presenting(&format!("[Task \"{task}\"]\n[FEN \"{fen}\"]\n\n*"))
}

fn at_page(number: usize) -> Class {
    let mut class = presenting(EVERY_TASK);
    class.send(LessonsInput::TurnTo(number - 1));
    class
}

impl Class {
    fn types(&mut self, text: &str) -> &mut Class {
        self.send(LessonsInput::Typed(text.into()))
    }

    fn mark(&self) -> Option<Mark> {
        self.wall().dots[self.wall().index].1
    }

    fn has_celebrated(&self) -> bool {
        self.effects.iter().any(|effect| matches!(effect, Effect::Celebrate(_)))
    }
}

#[test]
fn page_down_alone_carries_a_lesson_to_its_end_and_page_up_back() {
    let mut class = presenting(EVERY_TASK);
    assert_eq!((&*class.wall().title, &*class.wall().words), ("Watch", "Two moves."));
    assert_eq!(class.command(NEXT).wall().words, "The centre.");
    let presses = (1..100).find(|_| class.command(NEXT).wait(2.0).wall().index == 9);
    assert_eq!(presses, Some(28));
    assert_eq!(class.says("end of the lesson").wall().words, "• Watch\n• Ladder\n\nLooked at together: 8");
    assert!(!class.has_celebrated());
    for _ in 0..9 {
        class.command(BACK);
    }
    assert_eq!(class.wall().index, 0);
}

#[test]
fn every_task_is_solved_by_click_and_the_summary_counts_them() {
    let mut class = at_page(2);
    let answers = ["b3 c2", "f3 c6", "a1 a4 a4 d4", "a1 a5", "a1 a8", "e1 d1", "b1 b7 a2 a8", "d5 c7 c7 a8"];
    for answer in answers {
        assert_eq!(class.click(answer).mark(), Some(Mark::AtOnce), "{answer}: {}", class.caption());
        assert!(class.has_celebrated());
        class.command(NEXT).effects.clear();
    }
    assert_eq!(class.says("You solved 8 tasks").wall().words, "• Watch\n• Ladder\n\nRight at once: 8");
    assert_eq!(class.view().scene.stars.len(), 8);
    assert!(!class.view().has_unsaved_work);
    assert_eq!(class.file("lesson.pgn"), EVERY_TASK);
}

#[test]
fn tasks_are_solved_by_drag_and_by_typing() {
    let mut class = at_page(2);
    class.send(Touch::Lift(square("a1"))).send(Touch::Drop(Some(square("b3")))).says("1 square still to find");
    assert_eq!(class.types("C2").mark(), Some(Mark::AtOnce));
    assert_eq!(class.command(NEXT).types("f3, c6").mark(), Some(Mark::AtOnce));
    class.command(NEXT).send(Touch::Lift(square("a1"))).send(Touch::Drop(Some(square("a4"))));
    assert_eq!(class.types("rd4").mark(), Some(Mark::AtOnce));
}

#[test]
fn a_wrong_move_is_shown_answered_and_taken_back() {
    let mut class = presenting("[Task \"mate 1\"] [FEN \"6k1/5pp1/5P1p/8/8/6Q1/8/4R1K1 w - - 0 1\"] *");
    let start = class.fen();
    class.click("e1 e8").says("Check, but not mate: the king escapes to h7.");
    assert_eq!(class.view().scene.blame, Some(Blame::Attack { from: square("g8"), to: square("h7") }));
    assert_eq!(class.command(PAUSE).wait(60.0).name("g8"), "g8, black king, in check");
    assert_eq!(class.command(PAUSE).wait(2.0).name("h7"), "h7, black king");
    assert_eq!(class.wait(3.0).says("escapes to h7. Try again.").fen(), start);
    assert_eq!(class.click("g3 g7").says("Checkmate!").mark(), Some(Mark::WithHelp));
}

#[test]
fn the_wall_plays_a_whole_proof_and_rings_the_piece_that_is_lost() {
    let mut class = presenting("[Task \"line\"] [FEN \"r5k1/1p3ppp/8/8/3K3Q/8/8/8 w - - 0 1\"] 1. Qe7 *");
    let start = class.fen();
    let scene = class.click("d4 c4").says("lose your queen").view().scene;
    assert!(scene.drawings.iter().any(|drawing| drawing.is_ring() && drawing.to == square("h4")));
    assert_eq!(class.wait(1.9).name("a4"), "a4, black rook");
    assert_eq!(class.wait(1.5).wait(1.5).name("h4"), "h4, black rook");
    assert_eq!(class.wait(3.0).fen(), start);
}

#[test]
fn the_authors_comment_comes_before_the_judges_reason() {
    let caption = at_page(9).click("d5 f6").view().caption;
    assert_eq!((&*caption.headline, caption.tone), ("Which piece is loose?", Tone::Warning));
    assert_eq!(caption.detail, "That is not the move that we are looking for.");
}

#[test]
fn a_move_as_good_as_the_authors_costs_nothing() {
    let mut class = presenting("[Task \"line\"] 1. e4 *");
    assert_eq!(class.click("d2 d4").says("good too").view().caption.tone, Tone::Plain);
    assert_eq!(class.click("e2 e4").mark(), Some(Mark::AtOnce));
}

#[test]
fn hints_give_the_idea_then_the_piece_then_the_move() {
    let mut class = at_page(9);
    assert_eq!(class.command(HINT).says("two things at once").view().scene.hint, None);
    assert_eq!(class.command(HINT).says("your knight on d5").view().scene.hint.unwrap().to_string(), "d5d5");
    assert_eq!(class.command(HINT).says("to c7").view().scene.hint.unwrap().to_string(), "d5c7");
}

#[test]
fn the_note_and_the_answer_are_only_in_the_teachers_window() {
    let mut class = presenting(EVERY_TASK);
    assert!(!format!("{:?}{}", class.wall(), class.caption()).contains("slowly"));
    let teacher = class.command(TEACHERS_WINDOW).wall().teacher.unwrap();
    assert_eq!((&*teacher.note, &*teacher.answer, teacher.coming.unwrap().index), ("Go slowly.", "Next move: e4", 1));
    let LessonView { teacher, words, prompt, .. } = class.send(LessonsInput::TurnTo(7)).wall();
    assert_eq!(teacher.unwrap().answer, "Right now: Ra7, Rb7\nAll of it: 1.Ra7 Kg8 2.Rb8#");
    assert_eq!((&*words, &*prompt), ("", "White to play. Give checkmate in 2 moves."));
    assert!(class.view().scene.shapes().is_empty());
}

#[test]
fn a_move_off_the_page_asks_what_if_and_one_key_returns() {
    let mut class = presenting(EVERY_TASK);
    let start = class.fen();
    class.click("d2 d4").command(NEXT).command(NEXT).says("Back to where the lines part");
    class.click("h7 h5").key('Q').click("e4").wait(60.0);
    assert_eq!((&*class.name("e4"), &*class.name("h5")), ("e4, black queen", "h5, black pawn"));
    assert_eq!(class.command(ESCAPE).fen(), start);
    let mut class = task("mate 2", TWO_ROOKS);
    class.command(WHAT_IF).click("h8 g8").command(NEXT);
    assert_eq!((&*class.fen(), class.mark()), (TWO_ROOKS, None));
}

#[test]
fn a_game_can_be_guessed_move_by_move_for_the_side_at_the_bottom() {
    let mut class = Class::new();
    class.open("game.pgn", "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 *").command(AS_LESSON).command(FLIP).command(GUESS);
    assert_eq!(class.wall().prompt, "Black to play. Find the best move.");
    class.click("e7 e5").wait(1.0).says("knight moved from g1 to f3").click("d8 h4").says("takes your queen");
}

#[test]
fn a_gamebook_an_epd_suite_and_a_puzzle_file_are_lessons() {
    let mut class = presenting("[ChapterMode \"gamebook\"] [Orientation \"black\"] 1. e4 c5 *");
    assert_eq!((class.view().scene.bottom, &*class.name("e4")), (Color::Black, "e4, white pawn"));
    assert_eq!(class.click("c7 c5").mark(), Some(Mark::AtOnce));
    class.open("suite.epd", "r3k3/8/8/3N4/8/8/P7/4K3 w - - bm Nc7+; id \"Fork\";");
    assert_eq!((&*class.wall().words, class.click("d5 c7").mark()), ("", Some(Mark::AtOnce)));
    class.open("rows.csv", "PuzzleId,FEN,Moves\nabc,6k1/r4ppp/8/8/8/8/8/4R1K1 b - - 0 1,a7a6 e1e8\n");
    assert_eq!(class.click("e1 e8").mark(), Some(Mark::AtOnce));
}

#[test]
fn a_lesson_opens_where_it_stopped_and_afresh_once_it_is_taught() {
    let mut class = at_page(4);
    assert_eq!(class.restart().command(LESSONS).shelf().recent[0].page, 4);
    assert_eq!(class.command(ONE_PIECE).reopen("lesson.pgn").says("stopped last time").wall().index, 3);
    assert_eq!(class.send(LessonsInput::TurnTo(9)).restart().reopen("lesson.pgn").wall().index, 0);
    let path = class.path("lesson.pgn");
    assert_eq!(class.send(LessonsInput::Open(path, 40.try_into().ok())).says("no page 40").wall().index, 8);
}

#[test]
fn a_page_that_cannot_be_read_or_solved_says_why_and_the_rest_works() {
    let text = format!(
        "[Task \"show\"] *\n\n[Event \"Bad\"] 1. e5 *\n\n[Task \"dance\"] *\n\n[Task \"mate 1\"] *\n\n{EVERY_TASK}"
    );
    let mut class = presenting(&text);
    assert!(class.command(NEXT).says("cannot be read").wall().words.contains("e5"));
    class.command(NEXT).says("“dance” is not a task").command(NEXT).says("no right answer");
    assert_eq!(class.command(NEXT).wall().title, "Watch");
    class.command(EDIT).command(NEW_PAGE).command(SAVE);
    assert!(["[Event \"Bad\"] 1. e5 *", "[Task \"dance\"]"].iter().all(|kept| class.file("lesson.pgn").contains(kept)));
}

#[test]
fn what_is_done_while_the_judge_thinks_waits_its_turn() {
    let mut class = at_page(8);
    class.with_disk(Disk::Slow).click("a2 a7 b1 b8").wait(1.0).says("Let me think");
    assert_eq!(class.work().says("Checkmate!").mark(), Some(Mark::AtOnce));
}

#[test]
fn the_last_of_ten_thousand_pages_needs_no_more_work_than_the_first() {
    let mut class = presenting(&format!("[Task \"mate 2\"] [FEN \"{TWO_ROOKS}\"] *\n\n").repeat(10_000));
    class.with_disk(Disk::Slow).send(LessonsInput::TurnTo(9_999));
    // The page's own search, and the bookmark.
    assert_eq!(std::iter::from_fn(|| class.work_once().then_some(())).count(), 2);
    assert_eq!((class.wall().dots.len(), class.wall().pages), (16, 10_000));
}
