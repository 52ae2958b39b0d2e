//! Making a lesson.

use super::presenting::{EVERY_TASK, presenting};
use super::*;
use crate::app::activities::lessons::commands::*;
use crate::app::parts::demo::NO_COUNTDOWN;
use crate::app::{Tone, WindowRequest};
use crate::rules::SquareSet;
use crate::teach::lesson::Task;
use crate::testing::input;

fn new_lesson() -> Class {
    let mut class = Class::opening(LESSONS);
    class.command(NEW_LESSON);
    class
}

fn page_of(fen: &str) -> Class {
    let mut class = new_lesson();
    class.send(Event::Paste(fen.into()));
    class
}

fn editing(text: &str) -> Class {
    let mut class = presenting(text);
    class.command(EDIT);
    class
}

fn club_notes() -> String {
    String::from_utf8(input("remarks-between-pages.pgn")).unwrap()
}

impl Class {
    pub fn fill(&mut self, field: Field, text: &str) -> &mut Class {
        self.send(LessonsInput::Write(field, text.into()))
    }

    /// What a field shows.
    pub fn text_in(&self, field: Field) -> String {
        self.maker().texts.into_iter().find(|text| text.0 == field).unwrap_or((field, String::new())).1
    }

    fn titles(&self) -> String {
        Vec::from_iter(self.maker().thumbnails.into_iter().map(|page| page.title)).join(" ")
    }

    fn warning(&self) -> String {
        self.maker().advice.filter(|advice| advice.tone == Tone::Warning).unwrap_or_default().headline
    }
}

#[test]
fn setting_up_is_peaceful_and_the_task_is_suggested() {
    let mut class = new_lesson();
    class.key('r').click("e1").key('k').click("g1").key('K').click("a8").key('P').click("f7 g7 h7 a4 a4");
    class.send(Touch::Lift(square("a8"))).send(Touch::Drop(Some(square("g8")))).wait(60.0);
    assert_eq!(class.fen(), "6k1/5ppp/8/8/8/8/8/4R1K1 w - - 0 1");
    assert_eq!(class.maker().suggestion.unwrap(), "This is mate in 1.");
    assert_eq!(class.command(USE_SUGGESTION).maker().advice.unwrap().headline, "There is one solution: Re8#.");
}

#[test]
fn the_maker_is_warned_of_a_second_solution_of_none_and_of_an_impossible_position() {
    let mut class = page_of("6k1/5ppp/8/8/8/8/8/R3R1K1 w - - 0 1");
    assert!(class.send(LessonsInput::Task(Task::Mate(1))).warning().contains("2 solutions: Ra8#, Re8#"));
    assert!(class.click("e1 e7").warning().contains("Re7 does not solve it"));
    assert!(class.command(BLACK_MOVES).says("Undo brings them back").warning().contains("Black has no mate"));
    assert!(class.command(WHITE_MOVES).key('q').click("c8").warning().contains("impossible"));
}

#[test]
fn a_saved_puzzle_is_a_lichess_gamebook_with_its_answer() {
    let mut class = page_of("4r1k1/8/8/8/8/8/5PPP/6K1 b - - 0 1");
    class.fill(Field::Title, "A \"back\" rank").fill(Field::Words, "One {line}.\nAnother [%cal Ga1a2].");
    class.fill(Field::Note, "Psst [sic]").command(USE_SUGGESTION).command(SAVE).choose(Some("own.pgn"));
    let file = class.file("own.pgn");
    for part in ["[ChapterMode \"gamebook\"]", "[Orientation \"black\"]", "[Task \"mate 1\"]", "1... Re1#"] {
        assert!(file.contains(part), "{part} in {file}");
    }
    let wall = class.restart().reopen("own.pgn").command(TEACHERS_WINDOW).wall();
    assert_eq!((&*wall.title, &*wall.words), ("A \"back\" rank", "One {line}.\nAnother [%cal Ga1a2]."));
    assert_eq!(wall.teacher.unwrap().note, "Psst [sic]");
}

#[test]
fn pages_are_copied_moved_and_deleted_and_undo_brings_each_step_back() {
    let mut class = new_lesson();
    class.fill(Field::Title, "A").command(NEW_PAGE).fill(Field::Title, "Bee").fill(Field::Title, "B");
    let mut steps = vec![class.titles()];
    for (command, titles) in [(COPY_PAGE, "A B B"), (EARLIER, "A B B"), (EARLIER, "B A B"), (DELETE_PAGE, "A B")] {
        steps.push(class.command(command).titles());
        assert_eq!(class.titles(), titles);
    }
    class.command(PRESENT).command(EDIT);
    for titles in steps.iter().rev().skip(1) {
        assert_eq!(class.command(UNDO).titles(), *titles);
    }
    assert_eq!(class.command(UNDO).titles(), "A Page 2");
    assert_eq!(class.command(REDO).titles(), "A B");
}

#[test]
fn squares_stars_and_a_line_with_its_wrong_tries_are_made_on_the_board() {
    let mut class = page_of("8/8/8/8/8/8/8/R7 w - - 0 1");
    assert!(class.send(LessonsInput::Task(Task::Stars(SquareSet::EMPTY))).warning().contains("click on the board"));
    class.click("a4 d4 h8 h8").send(Event::Paste("r3k3/8/8/3N4/8/8/P7/4K3 w - - 0 1".into()));
    class.send(LessonsInput::Task(Task::Line)).click("d5 c7").command(MOVE_BACK).click("d5 b6").command(ALSO_RIGHT);
    class.command(MOVE_BACK).click("a2 a3").fill(Field::MoveWords, "Too slow.").command(MOVE_BACK).click("a2 a4");
    class.command(DELETE_MOVE).save_as("own.pgn");
    let file = class.file("own.pgn");
    assert!(file.contains("stars a4 d4") && file.contains("Too slow.") && !file.contains("1. a4"), "{file}");
    class.command(PRESENT).command(NEXT_PAGE).click("a2 a3").says("Too slow.").click("d5 b6").says("Right");
}

#[test]
fn add_to_lesson_takes_the_board_as_shown_from_any_tab_and_stays_there() {
    let mut class = Class::new();
    class.key('n').click("d4").command(ADD_TO_LESSON).says("as page 1");
    class.command(GAME).click("e2 e4").send(draw("Ge7e5")).command(FLIP).command(ADD_TO_LESSON);
    class.command(STAR_ROUTES).command(ADD_TO_LESSON).says("as page 3");
    class.command(LESSONS).save_as("own.pgn");
    for part in ["moves d4", "4P3/8/PPPP1PPP/RNBQKBNR b", "[%cal Ge7e5]", "[Orientation \"black\"]", "[Task \"stars "] {
        assert!(class.file("own.pgn").contains(part), "{part}");
    }
}

#[test]
fn an_unsaved_lesson_is_asked_about_and_survives_a_crash() {
    let mut class = presenting(EVERY_TASK);
    class.command(EDIT).command(LATER).fill(Field::Title, "Mine").command(SHELF).command(NEW_LESSON);
    class.asks("This lesson has changes").answer("Cancel").restart().answer("Bring back");
    assert_eq!(class.titles(), "Page 1 Mine Page 3 Page 4 Page 5");
    assert!(class.command(SAVE).file("lesson.pgn").starts_with("[Task \"moves a1\"]"));
}

#[test]
fn the_worksheet_of_a_lesson_is_a_pdf() {
    let mut class = presenting(EVERY_TASK);
    let Some(Effect::Window(WindowRequest::LessonSheetForm(sheet))) = class.command(LESSON_SHEET).effects.pop() else {
        panic!("no form")
    };
    assert_eq!((&*sheet.title, sheet.worksheet().unwrap().0.preview(9, 200).unwrap().sheets), ("lesson", 4));
    class.send(FilesInput::LessonSheet(*sheet)).choose(Some("sheet.pdf")).says("Saved as sheet.pdf");
    assert!(std::fs::read(class.path("sheet.pdf")).unwrap().starts_with(b"%PDF"));
}

#[test]
fn many_pieces_can_do_without_the_countdown_and_ask_about_any_piece() {
    let mut class = Class::opening(MANY_PIECES);
    class.command(NO_COUNTDOWN).key('n').click("a1").key('r').click("h8").wait(60.0);
    assert_eq!(class.pieces(), "a1 h8");
    class.command(ESCAPE).command(ASK).click("a1").says("Where can the white knight on a1 go?");
    assert_eq!(class.click("b3").command(NEXT).wait(60.0).name("b3"), "b3, empty, marked, right");
}

#[test]
fn the_length_of_the_countdown_is_remembered() {
    let mut class = Class::new();
    class.send(Event::CountdownLength(20)).restart();
    assert_eq!(class.app.cx.settings.countdown_seconds, Some(20));
    assert_eq!(class.send(Event::CountdownLength(2)).key('k').click("a1").wait(1.9).pieces(), "a1");
    assert_ne!(class.wait(0.2).pieces(), "a1");
}

#[test]
fn a_ring_on_each_page_leaves_every_other_line_of_the_file() {
    let text = club_notes().replace("1. d4 d5", "1. d4\n% Ask Ann.\nd5");
    let file = editing(&text).send(draw("Gd4")).command(NEXT_PAGE).send(draw("Rd5")).command(SAVE).file("lesson.pgn");
    for kept in [
        "Club notes, autumn term\n\n[Event \"Forks: one\"]\n",
        "[ChapterName \"One\"]\n[ChapterMode \"conceal\"]\n",
        "\n{[%csl Gd4] Three rules:\nTake the centre.\nCastle early.} 1. e4 e5 *\n",
        "*\n\n% Bring the spare boards.\nHomework for the second group\n\n[Event \"Two\"]\n",
        "\n{[%csl Rd5]} 1. d4\n% Ask Ann.\n1... d5 *\n",
    ] {
        assert!(file.contains(kept), "{kept} in {file}");
    }
}

#[test]
fn a_new_title_leaves_the_authors_event_even_if_it_passes_through_it() {
    let mut class = editing(&club_notes());
    class.fill(Field::Title, "Forks: one").command(NEXT_PAGE).fill(Field::Title, "Two").fill(Field::Title, "Two rooks");
    let file = class.command(PREVIOUS_PAGE).fill(Field::Title, "First").command(SAVE).file("lesson.pgn");
    for tag in ["Event \"Forks: one", "ChapterName \"First", "ChapterMode \"conceal", "Event \"Two", "Name \"Two rooks"]
    {
        assert!(file.contains(&format!("{tag}\"]")), "{tag} in {file}");
    }
    assert_eq!(class.fill(Field::Title, "").titles(), "Page 1 Two rooks");
}

#[test]
fn an_event_that_repeats_the_title_changes_with_it() {
    let mut class = editing("[Event \"Old\"]\n[ChapterName \"Old\"]\n\n1. e4 *");
    let file = class.fill(Field::Title, "New").command(SAVE).file("lesson.pgn");
    assert_eq!((file.matches("\"New\"").count(), file.contains("Old")), (2, false));
}

#[test]
fn a_game_that_is_presented_with_unsaved_edits_keeps_its_files_remarks() {
    let mut class = Class::new();
    class.open("club.pgn", club_notes() + "The end").comment("Mine").command(AS_LESSON);
    let file = class.save_as("lesson.pgn").file("lesson.pgn");
    for kept in ["Club notes", "Mine", "Homework", "The end"] {
        assert!(file.contains(kept), "{kept} in {file}");
    }
}

#[test]
fn add_to_lesson_replaces_no_page_on_which_anything_was_done() {
    let mut class = new_lesson();
    class.send(LessonsInput::Task(Task::Squares(SquareSet::EMPTY))).click("a3 c6");
    class.command(GAME).command(ADD_TO_LESSON).says("as page 2");
    assert!(class.command(LESSONS).save_as("own.pgn").file("own.pgn").contains("[Task \"squares a3 c6\"]"));
    new_lesson().command(GAME).command(ADD_TO_LESSON).says("as page 1");
}

#[test]
fn a_page_that_comes_back_after_a_crash_is_saved_as_it_would_have_been() {
    let make = || {
        let mut class = page_of("4r1k1/8/8/8/8/8/5PPP/6K1 b - - 0 1");
        class.command(USE_SUGGESTION).send(Event::Paste("6k1/5ppp/8/8/8/8/8/4R1K1 w - - bm Re8#;".into()));
        class
    };
    let direct = make().save_as("own.pgn").file("own.pgn");
    assert!(direct.contains("1... Re1#") && direct.contains("1. Re8#"), "{direct}");
    assert_eq!(make().restart().answer("Bring back").save_as("own.pgn").file("own.pgn"), direct);
}

#[test]
fn a_mate_that_lacks_a_king_is_warned_of_before_and_after_it_is_the_task() {
    let mut class = page_of("6k1/5ppp/8/8/8/8/8/4R3 w - - 0 1");
    assert!(class.warning().contains("White has no king"), "{}", class.warning());
    assert!(class.command(USE_SUGGESTION).warning().contains("White has no king"));
    assert!(class.click("e1 e8").send(LessonsInput::Task(Task::Line)).warning().contains("White has no king"));
    assert_eq!(class.key('k').click("g1").warning(), "");
    assert_eq!(page_of("8/8/8/3K4/8/8/p7/8 w - - 0 1").warning(), "", "a king may be taught alone");
}

#[test]
fn what_is_typed_stays_though_it_looks_like_a_mark() {
    for words in ["Mate is [#] here.", "Avoid: traps", "One\n\n\nTwo\n% Three"] {
        let mut class = editing("1. e4 *");
        class.fill(Field::Title, "?").fill(Field::Words, words).command(SAVE);
        let wall = class.restart().command(LESSONS).reopen("lesson.pgn").wall();
        assert_eq!((&*wall.title, &*wall.words), ("?", words));
        assert_eq!([Field::Title, Field::Words].map(|field| class.command(EDIT).text_in(field)), ["?", words]);
    }
}

#[test]
fn also_right_leaves_a_glyph_about_the_position() {
    let mut class = editing("[Task \"line\"] 1. e4 (1. d4 $2 $14) *");
    class.command(ANSWER).click("d2 d4");
    assert!(class.command(ALSO_RIGHT).command(SAVE).file("lesson.pgn").contains("(1. d4 $1 $14)"));
    assert!(class.command(ALSO_RIGHT).command(SAVE).file("lesson.pgn").contains("(1. d4 $14)"));
}

#[test]
fn a_text_beyond_the_limit_is_shown_up_to_it_and_saved_whole() {
    let [title, note, words] = ["t", "n", "é"].map(|letter| letter.repeat(100_000));
    let mut class = presenting(&format!("[ChapterName \"{title}\"] {{[%note {note}] {words}}} 1. e4 *"));
    assert_eq!((class.wall().title.chars().count(), class.wall().words.chars().count()), (200, 10_000));
    assert_eq!(class.command(EDIT).maker().too_long[..3], [Field::Title, Field::Words, Field::Note]);
    for (field, limit) in [(Field::Title, 200), (Field::Words, 10_000), (Field::Note, 10_000)] {
        let shown = class.text_in(field);
        assert_eq!(shown.chars().count(), limit);
        class.fill(field, &shown);
    }
    let file = class.send(draw("Gd4")).command(SAVE).file("lesson.pgn");
    assert!([&title, &note, &words, "Gd4"].iter().all(|kept| file.contains(kept)));
}

#[test]
fn a_text_at_the_limit_can_be_changed() {
    let mut class = editing(&format!("{{{}}} 1. e4 *", "é".repeat(10_000)));
    assert_eq!(class.text_in(Field::Words), "é".repeat(10_000));
    assert_eq!(class.fill(Field::Words, "Shorter").text_in(Field::Words), "Shorter");
}
