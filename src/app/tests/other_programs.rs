//! Files from elsewhere, as the teacher sees them.

use super::*;
use crate::app::WindowRequest;
use crate::notation::Choice;
use crate::paper::{Paper, PerPage};
use crate::rules::Color;
use crate::testing::input;

impl Class {
    fn with_input(name: &str) -> Class {
        let mut class = Class::new();
        class.open(name, input(name));
        class
    }

    fn asks_for_puzzles(&self) -> bool {
        self.effects.iter().any(|effect| matches!(effect, Effect::Window(WindowRequest::PuzzleForm(_))))
    }

    fn make_worksheet(&mut self, from: &str, to: &str) -> &mut Class {
        let order = WorksheetOrder { kind: None, level: None, paper: Paper::A4, per_page: PerPage::Six, pages: 1 };
        self.send(FilesInput::Worksheet(order)).choose(Some(from)).choose(Some(to))
    }
}

fn many_puzzles() -> Vec<u8> {
    input("puzzles-lichess.csv").repeat(15)
}

fn forks(take: usize) -> Event {
    FilesInput::Puzzles(Choice { themes: vec!["fork".into()], ratings: "600-900".parse().ok(), take: Some(take) })
        .into()
}

#[test]
fn a_lesson_for_black_has_black_at_the_bottom() {
    let mut class = Class::with_input("lesson-from-lichess.pgn");
    assert_eq!(class.says("Look at the white king. Where can it go?").view().scene.bottom, Color::Black);
    assert_eq!(class.send(GameInput::PickGame(1)).view().scene.bottom, Color::White);
}

#[test]
fn a_score_sheet_opens_at_its_mistake_which_is_drawn_and_can_be_put_right() {
    let mut class = Class::with_input("one-bad-move.pgn");
    class.says("White's move 4 is written “Nf6”");
    assert_eq!((class.sheet().as_str(), class.marks().as_str()), ("e4 e5 Nf3 Nc6 Bc4 Bc5", "a3 c3 d4 e5 g1 g5 h4"));
    assert!(class.view().caption.blame.is_some());
    let saved = class.command(BACK).comment("Good").command(SAVE).file("one-bad-move.pgn").replace('\n', " ");
    assert!(saved.contains("{4. Nf6 d6 5. d3}"), "{saved}");
    class.command(NEXT).moves("Nc3").says("2 more moves are read");
    assert_eq!(class.sheet(), "e4 e5 Nf3 Nc6 Bc4 Bc5 Nc3 d6 d3");
    let saved = class.command(SAVE).file("one-bad-move.pgn").replace('\n', " ");
    assert!(saved.contains("“Nf6”") && !saved.contains("Nf6 d6"), "{saved}");
}

#[test]
fn a_sheet_is_read_on_from_mistake_to_mistake_and_the_best_try_is_the_main_line() {
    let mut class = Class::new();
    class
        .open("sheet.pgn", "1. e4 2. Nf3 Nc6 3. Bb6 {pin} (3. d4) a6 4. Bxc6 dxc6 1-0")
        .says("Black's move 1 is missing");
    class.moves("e5").command(NEXT).command(NEXT).says("White's move 3 is written “Bb6”");
    class.moves("Be2").command(NEXT).says("White's move 4 is written “Bxc6”");
    class.command(UNDO).command(UNDO).moves("Bb5").says("3 more moves");
    let saved = class.command(SAVE).file("sheet.pgn").replace('\n', " ");
    assert!(
        saved.contains("3. Bb5 {") && saved.contains("(3. d4)") && saved.ends_with("a6 4. Bxc6 dxc6 1-0 "),
        "{saved}"
    );
}

#[test]
fn a_few_puzzles_open_at_once_and_save_never_replaces_their_file() {
    let mut class = Class::with_input("puzzles-lichess.csv");
    assert_eq!((class.sheet().as_str(), class.asks_for_puzzles()), ("", false), "the answer is not shown");
    assert_eq!(class.command(NEXT).sheet(), "Re8#");
    assert!(class.comment("Look").command(SAVE).choose(Some("mine.pgn")).file("mine.pgn").contains("Nxc4"));
    assert_eq!(class.file("puzzles-lichess.csv").into_bytes(), input("puzzles-lichess.csv"));
}

#[test]
fn from_many_puzzles_the_teacher_chooses_whether_opened_or_pasted() {
    let mut opened = Class::new();
    let mut pasted = Class::new();
    opened.open("all.csv", many_puzzles());
    pasted.send(Event::Paste(String::from_utf8(many_puzzles()).unwrap()));
    for class in [&mut opened, &mut pasted] {
        assert_eq!((class.tab(), class.asks_for_puzzles()), (ONE_PIECE, true));
        let saved = class.send(forks(3)).save_as("forks.pgn").file("forks.pgn");
        assert_eq!((saved.matches("[Event").count(), saved.matches("Nd6+").count()), (3, 3));
    }
    opened.reopen("all.csv").send(forks(20)).says("Only 15 puzzles");
}

#[test]
fn a_choice_that_fits_nothing_is_asked_for_again() {
    let mut class = Class::new();
    class.open("all.csv", many_puzzles()).effects.clear();
    class.send(FilesInput::Puzzles(Choice { ratings: "0-100".parse().ok(), take: Some(5), ..Choice::default() }));
    assert!(class.says("No puzzle in the file fits").asks_for_puzzles());
    assert_eq!(class.send(forks(1)).command(NEXT).sheet(), "Nd6+ Kd7 Nxc4");
}

#[test]
fn a_worksheet_names_a_bad_game_and_goes_on_but_is_never_called_a_picture() {
    let mut class = Class::new();
    class.write("club.pgn", [input("one-bad-move.pgn"), input("mate-in-two-no-moves.pgn")].concat());
    class.make_worksheet("club.pgn", "sheet.pdf").says("Saved as sheet.pdf").says("Game 1 is left out");
    class.make_worksheet("club.pgn", "sheet.png").says("must end in .pdf");
    assert!(class.path("sheet.pdf").exists() && !class.path("sheet.png").exists());
}
