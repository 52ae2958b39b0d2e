//! Edits that were not saved when the program ended without asking.

use super::files::{THREE_GAMES, studying};
use super::*;
use crate::app::activities::lessons::commands::EDIT;

fn two_games_edited() -> Class {
    let mut class = studying();
    class.comment("First").send(GameInput::PickGame(2)).comment("Second");
    class
}

#[test]
fn edits_to_two_games_come_back_as_part_of_their_file() {
    let mut terminated = two_games_edited();
    assert!(terminated.send(Event::Terminate).has_quit());
    for mut class in [terminated, two_games_edited()] {
        assert_eq!(class.restart().notice().unwrap(), "Your changes to three.pgn were not saved.");
        assert_eq!((class.tab(), class.view().question), (ONE_PIECE, None), "the front door stays open");
        assert_eq!(class.answer("Bring back").game().comment, "Second");
        assert_eq!(class.file("three.pgn"), THREE_GAMES);
        let text = class.command(SAVE).file("three.pgn");
        assert!(["First", "Second", "odd   spacing"].iter().all(|words| text.contains(words)), "{text}");
        assert_eq!((class.restart().notice(), class.kept()), (None, String::new()));
    }
}

#[test]
fn an_offer_that_is_put_off_comes_again_when_the_file_is_opened_and_at_the_next_start() {
    let mut class = two_games_edited();
    assert_eq!(class.restart().answer("Not now").notice(), None);
    assert!(class.reopen("three.pgn").asks("Bring them back?").answer("Cancel").command(QUIT).has_quit());
    assert!(class.restart().notice().is_some());
    assert_eq!(class.reopen("three.pgn").answer("Bring back").game().comment, "Second");
    assert_eq!(class.restart().reopen("three.pgn").answer("Discard").game().comment, "");
    assert_eq!(class.restart().notice(), None);
}

#[test]
fn edits_to_a_file_that_has_changed_or_gone_since_stand_by_themselves() {
    for is_gone in [false, true] {
        let mut class = two_games_edited();
        class.write("three.pgn", "1. h3 *");
        if is_gone {
            std::fs::remove_file(class.path("three.pgn")).unwrap();
        }
        class.restart().answer("Bring back").says("changed or gone").restart().answer("Bring back");
        let text = class.command(SAVE).choose(Some("rescued.pgn")).file("rescued.pgn");
        assert!(text.contains("First") && text.contains("Second"), "{text}");
    }
}

#[test]
fn a_changed_position_comes_back_in_many_pieces() {
    let mut class = Class::new();
    class.open("a.fen", "Knight: 8/8/8/8/8/8/8/N7 w").click("a1 b3").restart().answer("Bring back");
    assert_eq!((class.tab(), class.pieces().as_str()), (MANY_PIECES, "b3"));
    assert_eq!(class.command(SAVE).answer("Replace").file("a.fen"), "Knight: 8/8/8/8/8/1N6/8/8 b - - 1 1\n");
}

#[test]
fn notes_on_a_finished_game_and_on_pasted_text_come_back() {
    let mut finished = Class::two_people();
    let mut pasted = Class::new();
    finished.moves("f3 e5 g4 Qh4").command(BACK).command(BACK).command(BACK).command(BACK);
    pasted.send(Event::Paste("1. e4 e5 *".into()));
    for class in [&mut finished, &mut pasted] {
        assert_eq!(class.comment("Mine").restart().answer("Bring back").game().comment, "Mine");
    }
}

#[test]
fn a_running_copys_edits_are_not_offered_to_another() {
    let class = two_games_edited();
    assert!(class.view().has_unsaved_work);
    assert_eq!(class.another().notice(), None);
}

#[test]
fn a_damaged_recovery_copy_is_set_aside_with_a_message() {
    let mut class = two_games_edited();
    class.write("data/recovery-0000000000000001.json", "{\"version\":1,").restart().says("damaged");
    assert_eq!(class.file("data/recovery-0000000000000001.json.damaged-1"), "{\"version\":1,");
    assert_eq!(class.answer("Bring back").game().comment, "Second");
}

fn type_comment<'a>(class: &'a mut Class, words: &str) -> &'a mut Class {
    class.send(GameInput::CommentTyped(words.into()))
}

#[test]
fn words_in_the_comment_dialog_come_back_with_or_without_a_file() {
    let mut played = Class::two_people();
    played.moves("e4").command(BACK);
    for mut class in [studying(), two_games_edited(), played] {
        type_comment(class.command(COMMENT), "Half a");
        type_comment(&mut class, "Half a thought");
        assert_eq!(class.restart().answer("Bring back").game().comment, "Half a thought");
    }
}

#[test]
fn a_cancelled_comment_leaves_nothing_behind_and_takes_no_other_edit_with_it() {
    let mut class = studying();
    type_comment(class.command(COMMENT), "Never mind").send(GameInput::CommentCancelled);
    assert_eq!(class.kept(), "");
    assert!(class.command(QUIT).has_quit());
    let mut class = two_games_edited();
    type_comment(class.command(COMMENT), "Never mind").send(GameInput::CommentCancelled);
    assert_eq!(class.restart().answer("Bring back").game().comment, "Second");
}

/// A lesson of 10,000 pages in the maker, whose recovery copy has been written once.
fn long_lesson() -> Class {
    let page = "[Event \"A page\"]\n[Task \"show\"]\n\n{Look at the centre.} 1. e4 *\n\n";
    let mut class = Class::opening(LESSONS);
    type_words(class.open("long.pgn", page.repeat(10_000)).command(EDIT), "first");
    assert!(class.kept().contains("first"));
    class
}

fn type_words<'a>(class: &'a mut Class, words: &str) -> &'a mut Class {
    class.send(LessonsInput::Write(Field::Words, words.into()))
}

#[test]
fn the_keys_typed_in_a_long_lesson_share_a_few_writes_and_none_is_lost() {
    let mut class = long_lesson();
    class.with_disk(Disk::Slow);
    let mut writes = 0;
    for key in 1..=120 {
        type_words(&mut class, &format!("key {key};")).wait(0.1);
        writes += class.disk_jobs();
        class.work();
    }
    assert_eq!(writes, 2, "one in five seconds");
    assert!(class.wait(1.0).work().kept().contains("key 120;"));
    assert_eq!(class.app.wake_at(), None);
    assert!(type_words(&mut class, "last").send(Event::Terminate).work().kept().contains("last"));
}

#[test]
fn save_waits_behind_one_recovery_copy_at_most_and_no_late_one_outlives_it() {
    let mut class = long_lesson();
    class.with_disk(Disk::Slow);
    for key in 1..=20 {
        type_words(&mut class, &format!("key {key};")).wait(2.0);
    }
    assert_eq!(class.command(SAVE).disk_jobs(), 2);
    assert!(class.work().file("long.pgn").contains("key 20;"));
    assert_eq!(class.wait(9.0).work().kept(), "");
}
