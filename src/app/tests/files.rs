use super::*;
use crate::app::{FileChoice, Printed};
use crate::paper::{Paper, PerPage, SheetKind};

pub const THREE_GAMES: &str = "[White \"Ann\"]\n\n1. f3 {Weak. [%cal Re1h4]} e5 (1... d5 $1) 2. g4 Qh4# 0-1\n\n\
    [White \"Ben\"]\n\n1. Jf3   {odd   spacing} *\n\n[White \"Cy\"]\n\n1. d4 d5 1-0\n";

pub fn studying() -> Class {
    let mut class = Class::new();
    class.open("three.pgn", THREE_GAMES);
    class
}

pub fn worksheet(kind: Option<SheetKind>) -> Event {
    FilesInput::Worksheet(WorksheetOrder { kind, level: None, paper: Paper::A4, per_page: PerPage::Six, pages: 1 })
        .into()
}

#[test]
fn stepping_shows_comments_and_enters_variations() {
    let mut class = studying();
    assert!(class.view().is_on(GAME_LIST));
    assert_eq!(class.command(NEXT).game().comment, "Weak.");
    assert_eq!(class.command(NEXT).command(OTHER_VARIATION).name("d5"), "d5, black pawn");
    assert!(class.command(QUIT).has_quit(), "looking changes nothing");
}

#[test]
fn an_unreadable_game_says_why_and_the_others_still_open() {
    let mut class = studying();
    class.says("1 game in this file cannot be read").send(GameInput::PickGame(1)).says("line 7").says("English");
    assert_eq!(class.send(GameInput::PickGame(2)).sheet(), "d4 d5");
}

#[test]
fn saving_two_games_of_three_keeps_the_other_and_every_note() {
    let mut class = studying();
    class.moves("e4").comment("Better {really}").send(GameInput::PickGame(2)).moves("d4 d5 c4");
    let text = class.command(SAVE).says("Saved as three.pgn").file("three.pgn");
    assert_eq!(
        text.replace('\n', " ")
            .split("[Event")
            .map(|game| game.split_once("]  ").map_or("", |it| it.1.trim()))
            .collect::<Vec<_>>(),
        [
            "",
            "1. f3 {[%cal Re1h4] Weak.} (1. e4 {Better ｛really｝}) 1... e5 (1... d5 $1) 2. g4 Qh4# 0-1  \
             [White \"Ben\"]  1. Jf3   {odd   spacing} *",
            "1. d4 d5 2. c4 1-0"
        ]
    );
    assert_eq!(Class::new().open("again.pgn", &text).sheet(), "f3 (e4) e5 (d5!) g4 Qh4#");
    assert!(class.command(QUIT).has_quit());
}

#[test]
fn undo_in_a_loaded_finished_game_makes_it_playable() {
    let mut class = studying();
    class.moves("f3 e5 g4 Qh4").says("Checkmate").command(UNDO).moves("Nc6").says("White to move");
}

#[test]
fn a_mated_or_checked_position_opens_as_such() {
    let mate = "R5k1/5ppp/8/8/8/8/8/6K1 b - - 0 1";
    for text in [mate.into(), format!("{mate}\n{mate}"), format!("[FEN \"{mate}\"]\n\n*")] {
        assert!(!Class::new().open("mate.txt", text).says("Checkmate! White wins.").caption().contains("to move"));
    }
    Class::new().open("a.pgn", "[FEN \"R5k1/8/8/8/8/8/8/6K1 b\"]\n\n*").says("The black king is in check");
}

#[test]
fn unsaved_work_is_dropped_only_when_the_person_says_so() {
    let mut class = studying();
    assert!(!class.moves("e4").command(QUIT).answer("Cancel").has_quit());
    assert!(!class.protect("three.pgn", true).command(QUIT).answer("Save").says("read-only").has_quit());
    assert!(class.answer("Save as…").choose(Some("copy.pgn")).has_quit());
    assert!(class.file("copy.pgn").contains("1. e4"));

    let mut class = Class::two_people();
    assert_eq!(class.moves("c4").open("other.pgn", "1. b3 *").sheet(), "c4");
    assert_eq!(class.answer("Save").choose(None).sheet(), "c4");
    assert_eq!(class.reopen("other.pgn").answer("Discard").sheet(), "b3");
}

#[test]
fn quitting_asks_about_each_document_and_a_late_cancel_discards_none() {
    let mut class = studying();
    class.comment("Mine").open("knight.fen", "8/8/8/8/8/8/8/N7 w").click("a1 b3");
    class.command(QUIT).asks("This position").answer("Discard").asks("This game").answer("Cancel");
    assert!(class.kept().contains("Mine") && class.kept().contains("1N6"));
    assert!(class.command(QUIT).answer("Discard").answer("Save").has_quit());
    assert_eq!((class.kept(), class.file("three.pgn").contains("Mine")), (String::new(), true));
}

#[test]
fn what_is_typed_during_a_slow_save_is_still_unsaved_and_the_next_save_waits_its_turn() {
    let mut class = studying();
    class.with_disk(Disk::Slow).comment("First").command(SAVE).moves("e4").comment("Second").work();
    class.command(QUIT).work().asks("not saved").answer("Cancel");
    class.command(SAVE).moves("e5").comment("Third").command(SAVE).work().says("Saved as");
    assert!(["First", "Second", "Third"].iter().all(|words| class.file("three.pgn").contains(words)));
}

#[test]
fn discard_does_not_cover_what_is_typed_while_quitting_waits_for_the_disk() {
    let mut class = studying();
    class.moves("e4").command(QUIT).with_disk(Disk::Slow).moves("e5").answer("Discard").comment("Later");
    assert!(!class.work().asks("not saved").has_quit());
}

#[test]
fn a_fen_file_opens_in_many_pieces_and_saves_as_fen() {
    let mut class = Class::new();
    class.open("knight.txt", "8/8/8/8/8/8/8/N7 w - - 0 1\n").click("a1 b3").command(SAVE).answer("Replace");
    assert_eq!(class.file("knight.txt"), "8/8/8/8/8/1N6/8/8 b - - 1 1\n");
    assert_eq!(class.view().recent_files, [class.path("knight.txt").to_str().unwrap()]);
}

#[test]
fn a_position_that_is_put_back_as_in_its_file_is_not_asked_about() {
    assert!(
        Class::new().open("knight.fen", "8/8/8/8/8/8/8/N7 w").click("a1 b3").command(UNDO).command(QUIT).has_quit()
    );
    assert!(Class::exploring("8/8/8/8/8/8/8/N7 w").click("a1 b3").command(QUIT).has_quit(), "nor one without a file");
}

#[test]
fn a_game_saved_as_fen_gives_its_position_and_stays_unsaved() {
    let mut class = studying();
    let fen = class.moves("e4").save_as("now.fen").fen();
    assert_eq!(class.file("now.fen"), fen + "\n");
    class.command(QUIT).asks("not saved");
}

#[test]
fn a_list_of_positions_is_saved_whole_as_pgn_under_a_new_name() {
    let mut class = Class::new();
    let list = "One: 8/8/8/8/8/8/8/N7 w\nTwo: 8/8/8/8/8/8/8/R7 w\n";
    class.open("list.fen", list).command(SAVE);
    assert!(
        matches!(class.chooser(), Some(FileChoice::Save { suggestion, .. }) if *suggestion == class.path("list.pgn"))
    );
    let text = class.choose(Some("list.pgn")).file("list.pgn");
    assert!(text.contains("[Event \"One\"]") && text.contains("[Event \"Two\"]") && class.file("list.fen") == list);
}

#[test]
fn a_kingless_board_under_beginner_rules_saves_and_opens_again() {
    let mut class = Class::exploring("8/8/8/8/8/8/8/N6r w");
    let text = class.command(BEGINNER_RULES).save_as("lesson.pgn").file("lesson.pgn");
    assert_eq!(Class::new().open("lesson.pgn", &text).view().scene.position, class.view().scene.position);
    assert!(class.command(QUIT).has_quit());
}

#[test]
fn a_load_that_another_has_replaced_shows_nothing() {
    let mut class = Class::new();
    assert_eq!(class.with_disk(Disk::Slow).open("a.pgn", "1. a3 *").open("b.pgn", "1. b3 *").work().sheet(), "b3");
}

#[test]
fn a_comment_stays_with_its_move_while_play_goes_on() {
    let mut class = Class::two_people();
    class.moves("e4").command(COMMENT).moves("e5").send(GameInput::Comment("Mine".into()));
    assert!(class.save_as("a.pgn").file("a.pgn").contains("e4 {Mine}"));
}

#[test]
fn notes_on_a_played_game_are_not_dropped_unasked() {
    let mut class = Class::two_people();
    assert!(!class.moves("f3 e5 g4 Qh4").comment("Oops").command(QUIT).asks("not saved").has_quit());
    assert_eq!(class.command(ONE_PIECE).view().question, None, "the question is about the game");
}

#[test]
fn save_asks_for_a_name_once_the_board_is_no_longer_the_fen_files() {
    for change in [draw("Ga1b3").into(), show_rule(0), Event::Paste("8/8/8/8/8/8/8/7R".into())] {
        let mut class = Class::new();
        assert!(class.open("knight.fen", "8/8/8/8/8/8/8/N7 w").send(change).command(SAVE).chooser().is_some());
    }
}

#[test]
fn a_file_with_no_readable_game_is_refused_with_the_first_fault() {
    let mut class = Class::new();
    class.open("bad.pgn", "[FEN \"8/8\"]\n\n*\n").says("cannot open bad.pgn").says("Game 1, line 1");
    assert_eq!(class.tab(), ONE_PIECE);
}

#[test]
fn a_picture_needs_an_ending_that_names_its_format() {
    let mut class = Class::new();
    class.command(EXPORT).choose(Some("board.jpg")).says("must end in .png");
    assert!(class.command(EXPORT).choose(Some("board.svg")).says("Saved as").file("board.svg").contains("<svg"));
}

#[test]
fn a_worksheet_is_made_from_the_teachers_own_file() {
    let mut class = Class::new();
    class.write("own.fen", "8/8/8/8/8/8/8/N7 w").send(worksheet(None)).choose(Some("own.fen")).choose(Some("own.pdf"));
    assert!(std::fs::read(class.says("Saved as own.pdf").path("own.pdf")).unwrap().starts_with(b"%PDF"));
}

#[test]
fn a_print_that_fails_calls_off_the_quit_that_waited_for_it() {
    let mut class = Class::new();
    let Some(Effect::Print(_, reply)) = class.command(PRINT).effects.pop() else { panic!("nothing is printed") };
    class.command(QUIT).asks("as soon as");
    reply.send(Printed::Failed("No paper.".into()));
    class.answer_the_bell().says("No paper.");
    assert_eq!((class.has_quit(), class.view().question), (false, None));
}
