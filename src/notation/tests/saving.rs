//! What is written, and what a save leaves alone.

use super::{all_moves, game, load, moves};
use crate::game::{NodeId, Record};
use crate::notation::{
    FileKind, Library, note_of, parse_move, visible_comment, with_note, with_words, words_of, write_pgn,
};
use crate::rules::{Position, Rules};
use crate::testing::board;

fn play(record: &mut Record, text: &str) {
    let end = record.main_line_end();
    record.add(end, Some(parse_move(record.position(end), text).unwrap()));
}

fn text(library: &Library) -> String {
    library.text().into()
}

#[test]
fn a_game_that_starts_with_black_is_saved_with_its_number_and_position() {
    let mut record = Record::new(board("4k3/8/8/8/8/8/8/R3K3 b - - 0 12"));
    play(&mut record, "Kd7");
    let expected = "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"?\"]\n[Black \"?\"]\n\
        [Result \"*\"]\n[SetUp \"1\"]\n[FEN \"4k3/8/8/8/8/8/8/R3K3 b - - 0 12\"]\n\n12... Kd7 *\n";
    assert_eq!(write_pgn(&record), expected);
}

#[test]
fn saving_one_game_of_three_leaves_the_others_as_they_were() {
    let before = "My games\n\n1.e4   Sf6 *\n\n";
    let after = "\n\nLast\n[Event \"c\"]\n1.c4 {x}\ne9\n";
    let library = load(format!("{before}[Mood \"calm\"] 1.d4 {{solid}} (1.f4 $2) d5 *{after}"));
    let mut record = library.read(1).unwrap().record;
    play(&mut record, "c4");
    let saved = library.with_game(1, &record);
    assert_eq!(text(&saved), format!("{before}{}{after}", write_pgn(&record).trim_end()));
    assert!(text(&saved).contains("[Mood \"calm\"]\n\n1. d4 {solid} (1. f4 $2) 1... d5 2. c4 *"));
    assert_eq!(saved.read(2).unwrap_err(), load(saved.text()).read(2).unwrap_err());
}

#[test]
fn saving_a_game_among_positions_keeps_every_line() {
    let library = load("Sheet 1\n7k/8/8/8/8/8/8/KR6 w\n8/8/8/8/8/oops\n7k/8/8/8/8/8/8/K7 b");
    let mut record = library.read(0).unwrap().record;
    play(&mut record, "Rb7");
    let saved = load(library.with_game(0, &record).text());
    assert_eq!((saved.kind(), [0, 1, 2].map(|index| saved.is_readable(index))), (FileKind::Pgn, [true, false, true]));
    assert!(["Sheet 1", "1. Rb7", "oops"].iter().all(|kept| text(&saved).contains(kept)));
}

#[test]
fn a_faulty_variation_warns_and_keeps_its_text() {
    let reading = load("1. e4 (1. d4 Sf6 {why} (1... d5) 2. c4) (1. Ke2) e5 *").read(0).unwrap();
    assert_eq!(reading.warnings.len(), 2);
    let again = game(write_pgn(&reading.record));
    let main = again.node(1).unwrap();
    let variation = again.node(2).unwrap();
    assert_eq!(again.notes(variation).comment, "Sf6 {why} (1... d5) 2. c4");
    assert_eq!(again.notes(main).comment, "(Ke2)");
    assert_eq!(again.line_to(again.main_line_end()).len(), 2);
}

#[test]
fn no_comment_or_tag_can_break_the_file() {
    let comment = "a } 1-0 { b\n\n[Event \"x\"]\n\n% c ; d";
    let mut record = Record::new(Position::start());
    record.tags.push(("Event".into(), "\"] 1. d4 \\\n[x".into()));
    record.notes_mut(NodeId::ROOT).comment = comment.into();
    play(&mut record, "e4");
    let again = game(Library::blank(FileKind::Pgn).with_game(0, &record).text());
    assert_eq!(again.notes(NodeId::ROOT).comment, comment);
    assert_eq!(again.tags[0].1, "\"] 1. d4 \\ [x");
}

#[test]
fn beginner_rules_come_back_from_a_file() {
    let mut record = Record::new(Position::start().with_rules(Rules::Beginner));
    for text in ["e4", "f5", "Qh5", "a6", "Qxe8"] {
        play(&mut record, text);
    }
    let again = game(write_pgn(&record));
    assert_eq!((again.start().rules(), moves(&again)), (Rules::Beginner, moves(&record)));
    assert_eq!(write_pgn(&again), write_pgn(&record));
}

#[test]
fn comments_keep_their_places() {
    let text = "{Start} 1. e4 {[%cal Ge2e4] After} ({Or} 1. d4 d5 (1... f5)) 1... e5 1-0";
    assert_eq!(all_moves(text), [text]);
}

#[test]
fn a_position_that_conversion_mends_becomes_readable() {
    let library = load("7k/8/8/8/8/8/8/K7 w\n7k/8/8/8/8/8/8/K7\u{1b}b");
    let saved = library.with_game(0, &library.read(0).unwrap().record);
    assert_eq!((library.is_readable(1), saved.is_readable(1), saved.read(1).is_ok()), (false, true, true));
}

#[test]
fn an_authors_line_breaks_are_kept_and_none_is_added() {
    let words = format!("Three rules:\n  Take the centre.\n\n\n{}", ["Castle early."; 20].join(" "));
    for line_end in ["\n", "\r\n", "\r"] {
        let record = game(format!("1. e4 {{{words}}} e5 *").replace('\n', line_end));
        assert!(write_pgn(&record).ends_with(&format!("\n\n1. e4 {{{words}}}\n1... e5 *\n")), "{}", write_pgn(&record));
    }
}

#[test]
fn comments_after_semicolons_keep_their_lines_and_a_drawing_leaves_no_empty_line() {
    for text in ["; One\n; Two\n1. e4 *", "{One\n[%cal Ge2e4]\nTwo} 1. e4 *"] {
        assert_eq!(game(text).notes(NodeId::ROOT).comment, "One\nTwo", "{text}");
    }
}

#[test]
fn percent_lines_stay_above_their_moves_when_a_game_is_saved() {
    let library = load("[Event \"a\"]\n% tags\n[Site \"b\"]\n\n1. e4\n% one\n% two\ne5\n% aside\n(1... c5)\n% last\n*");
    let mut record = library.read(0).unwrap().record;
    play(&mut record, "Nf3");
    let saved = library.with_game(0, &record);
    let expected = "\n\n% tags\n1. e4\n% one\n% two\n1... e5\n% aside\n(1... c5) 2. Nf3\n% last\n*\n";
    assert!(saved.text().ends_with(expected), "{}", saved.text());
    assert_eq!(saved.with_game(0, &record).text(), saved.text());
}

#[test]
fn a_percent_line_outlives_its_move_and_is_no_part_of_a_mistake() {
    let library = load("1. e4\n% one\ne5 2. Ke3\n% two\nNc6 *");
    let saved = library.with_game(0, &library.salvage(0).unwrap().record);
    assert!(saved.text().ends_with("1. e4\n% one\n1... e5 {2. Ke3\nNc6}\n% two\n*\n"), "{}", saved.text());
    let emptied = library.with_game(0, &Record::new(Position::start()));
    assert!(emptied.text().ends_with("\n\n% one\n% two\n*\n"), "{}", emptied.text());
}

#[test]
fn typed_words_that_look_like_marks_stay_words() {
    for typed in ["[#]", "Mate is [#] here", "[[#]#]", "[%cal Ga1a2]", "a\n[#]\n% b"] {
        let mut record = Record::new(Position::start());
        record.notes_mut(NodeId::ROOT).comment = with_note(&with_words("[#] Old", typed), typed);
        let comment = game(write_pgn(&record)).notes(NodeId::ROOT).comment.clone();
        assert_eq!([words_of(&comment), visible_comment(&comment), note_of(&comment)], [typed; 3]);
    }
}
