//! Ways in which a teacher's work could be lost, and is not.

use std::fs;

use super::files::{studying, worksheet};
use super::*;
use crate::app::activities::star_routes::LEAVE;
use crate::paper::SheetKind;
use crate::rules::{Position, Rules};

#[test]
fn a_move_after_the_end_of_a_files_game_keeps_its_result() {
    let mut class = Class::new();
    let text = class.open("a.pgn", "1. d4 d5 1-0").moves("d4 d5 c4").command(SAVE).file("a.pgn");
    assert!(text.contains("[Result \"1-0\"]") && text.ends_with("1. d4 d5 2. c4 1-0\n"), "{text}");
    assert!(
        class.open("b.pgn", "1. f3 e5 2. g4 *").moves("f3 e5 g4 Qh4").command(SAVE).file("b.pgn").ends_with("0-1\n")
    );
}

#[test]
fn opening_the_open_file_again_and_saving_keeps_both_edits() {
    let mut class = studying();
    class.comment("First").reopen("three.pgn").answer("Save");
    assert_eq!(class.game().comment, "First");
    let text = class.send(GameInput::PickGame(2)).comment("Second").command(SAVE).file("three.pgn");
    assert!(text.contains("First") && text.contains("Second"), "{text}");
}

#[test]
fn a_file_of_one_fen_keeps_its_label_and_remarks() {
    let mut class = Class::new();
    let text = "# For Tuesday\r\nKnight: 8/8/8/8/8/8/8/N7 w\r\nAsk Ann first.\r\n";
    assert_eq!(class.open("a.fen", text).command(SAVE).says("Saved").file("a.fen"), text);
    class.click("a1 b3").command(SAVE).answer("Replace");
    assert_eq!(class.file("a.fen"), text.replace("8/8/N7 w", "1N6/8/8 b - - 1 1"));
    let as_pgn = class.send(draw("Gb3")).command(SAVE).choose(Some("a.pgn")).file("a.pgn");
    assert!(
        ["For Tuesday", "[Event \"Knight\"]", "Ask Ann first.", "Gb3"].iter().all(|kept| as_pgn.contains(kept)),
        "{as_pgn}"
    );
}

#[test]
fn a_file_in_an_older_encoding_reads_as_before_once_saved_and_its_original_is_kept() {
    let original = include_bytes!("../../../tests/inputs/russian-1251.pgn");
    let as_written = encoding_rs::WINDOWS_1251.decode(original).0;
    let mut class = Class::new();
    class.open("ru.pgn", original).says("windows-1251").moves("a3").command(SAVE).says("ru.pgn.original-1");
    let saved = class.command(SAVE).file("ru.pgn");
    let words: Vec<_> = as_written.split(|c: char| c.is_ascii()).filter(|word| !word.is_empty()).collect();
    assert!(words.len() > 5 && words.iter().all(|word| saved.contains(word)) && saved.contains("a3"), "{saved}");
    assert_eq!(fs::read(class.path("ru.pgn.original-1")).unwrap(), original);
    assert!(!class.path("ru.pgn.original-2").exists());
}

#[test]
fn a_second_position_does_not_overwrite_the_first_unasked() {
    for name in ["a.fen", "a.pgn"] {
        let mut class = Class::exploring("8/8/8/8/8/8/8/N7 w");
        let first = class.save_as(name).file(name);
        assert_eq!(
            class.command(STARTING_POSITION).command(SAVE).asks("another position").answer("Cancel").file(name),
            first
        );
        class.command(SAVE).answer("Keep both").command(SAVE).says("Saved").reopen(name);
        assert_eq!(class.pieces(), "a1");
        assert_eq!(class.send(GameInput::PickGame(1)).fen(), Position::start().to_string());
    }
}

#[test]
fn a_comment_before_the_first_move_comes_back_and_is_asked_about() {
    let mut class = Class::two_people();
    assert!(class.comment("Before we start").command(QUIT).has_quit());
    assert_eq!(
        class.restart().command(GAME).asks("drops its comments").answer("Resume").game().comment,
        "Before we start"
    );
    class.send(GameInput::NewGame(GameSetup::default(), StartFrom::Beginning)).asks("not saved");
}

#[test]
fn resuming_asks_about_a_comment_that_was_typed_while_it_was_offered() {
    let mut class = Class::two_people();
    class.moves("e4").restart().command(GAME).comment("Meanwhile").answer("Resume").asks("not saved");
}

#[test]
fn another_programs_change_is_noticed_even_after_a_cancelled_opening() {
    let mut class = studying();
    class.comment("Mine").open("three.pgn", "1. b3 {Theirs} *").answer("Cancel").command(SAVE).says("Another program");
    assert_eq!(class.file("three.pgn"), "1. b3 {Theirs} *");
    assert!(class.save_as("mine.pgn").file("mine.pgn").contains("Mine"));
}

#[test]
fn an_unwritable_folder_gives_one_warning_that_stays_and_quitting_asks() {
    let mut class = Class::playing("human level1", None, Position::start());
    class.write("data", "a file where the folder should be").moves("e4").reply(0, "e5").wait(9.0);
    assert!(class.notice().unwrap().contains("play goes on"));
    assert_eq!(class.answer("OK").moves("d4").notice(), None);
    assert!(class.command(QUIT).answer("Save").choose(Some("ours.pgn")).has_quit());
    assert!(class.file("ours.pgn").contains("2. d4"));
}

#[test]
fn quitting_waits_to_see_whether_the_game_could_be_kept() {
    let mut class = Class::two_people();
    assert!(
        !class.write("data", "").with_disk(Disk::Slow).moves("e4").command(QUIT).work().asks("not saved").has_quit()
    );
}

#[test]
fn a_discarded_game_is_not_offered_again() {
    let mut played = Class::two_people();
    played.moves("e4").open("other.pgn", "1. b3 *").answer("Discard");
    let mut studied = studying();
    studied.moves("e4").command(QUIT).answer("Discard");
    for class in [&mut played, &mut studied] {
        assert_eq!((class.restart().notice(), class.command(GAME).view().question), (None, None));
    }
}

#[test]
fn quitting_waits_for_a_worksheet_unless_told_not_to() {
    for (answer, is_made) in [(None, true), (Some("Quit now"), false)] {
        let mut class = Class::new();
        class.with_disk(Disk::Slow).send(worksheet(Some(SheetKind::Moves))).choose(Some("a.pdf"));
        assert!(!class.command(QUIT).asks("as soon as").has_quit());
        if let Some(label) = answer {
            class.answer(label);
        }
        assert_eq!((class.work().has_quit(), class.path("a.pdf").exists()), (true, is_made));
    }
}

#[test]
fn a_star_route_is_kept_while_another_tab_is_looked_at() {
    let mut class = Class::new();
    let step = class.command(STAR_ROUTES).view().scene.marks.first().unwrap();
    let walked = class.send(Touch::Click(step)).view().scene;
    for way_back in [STARS, STAR_ROUTES] {
        assert_eq!(class.command(MANY_PIECES).command(way_back).view().scene, walked);
    }
    assert_eq!(class.route().moves, 1);
}

#[test]
fn leaving_the_stars_leads_back_to_where_the_teacher_was() {
    for tab in [ONE_PIECE, MANY_PIECES, GAME] {
        let mut class = Class::new();
        assert_eq!(class.command(tab).command(STAR_ROUTES).command(LEAVE).tab(), tab);
        assert_eq!(class.view().tabs, [ONE_PIECE, MANY_PIECES, GAME, LESSONS, CLASS]);
    }
}

#[test]
fn a_rule_shown_from_two_tabs_in_turn_leaves_both_as_they_were() {
    let mut class = Class::exploring("8/8/8/8/3N4/8/8/8");
    class.command(BEGINNER_RULES).send(show_rule(2)).command(GAME).moves("e4");
    assert_eq!((class.send(show_rule(3)).command(UNDO).tab(), class.sheet().as_str()), (GAME, "e4"));
    assert_eq!(
        class.command(MANY_PIECES).view().scene.position,
        board("8/8/8/8/3N4/8/8/8").with_rules(Rules::Beginner)
    );
}

#[test]
fn a_position_that_is_built_on_an_example_comes_back_after_the_next_and_is_guarded_once_saved() {
    let mut class = Class::opening(show_rule(2));
    let built = class.key('q').click("h1").command(ESCAPE).fen();
    assert_eq!(class.send(show_rule(3)).command(UNDO).fen(), built);
    class.save_as("mine.fen").key('r').click("a1").command(ESCAPE).send(show_rule(3)).asks("not saved");
    assert_eq!(class.restart().answer("Bring back").name("a1"), "a1, white rook");
}

#[test]
fn two_copies_each_change_a_setting_and_both_hold() {
    let mut first = Class::two_people();
    let mut second = first.another();
    first.command(TOUCH_MOVE).open("a.pgn", "1. a3 *");
    second.command(GAME).command(LONG_FORM).open("b.pgn", "1. b3 *");
    let view = first.another().command(GAME).view();
    assert_eq!((view.is_on(TOUCH_MOVE), view.is_on(LONG_FORM), view.recent_files.len()), (true, true, 2));
}
