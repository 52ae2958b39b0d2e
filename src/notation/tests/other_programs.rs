//! Files as other programs, and people in other countries, write them.

use encoding_rs::{WINDOWS_1250, WINDOWS_1251, WINDOWS_1253, WINDOWS_1254};

use super::*;
use crate::game::NodeId;
use crate::notation::{MOST_WARNINGS, glyph_sign, parse_move, visible_comment, with_words, words_of};
use crate::rules::{Drawing, Position};
use crate::testing::{board, input};

fn record(library: &Library, index: usize) -> Record {
    library.read(index).unwrap().record
}

fn text(name: &str) -> String {
    String::from_utf8(input(name)).unwrap()
}

#[test]
fn each_windows_alphabet_reads_as_written_and_is_named() {
    let lessons = [
        (WINDOWS_1250, "Dvořák, Jiří", "Bílý obsadí střed a útočí na černého krále."),
        (WINDOWS_1251, "Иванов, Пётр", "Белые занимают центр и нападают на короля."),
        (WINDOWS_1253, "Παπαδάκης, Νίκος", "Τα λευκά παίρνουν το κέντρο και απειλούν τον βασιλιά."),
        (WINDOWS_1254, "Yılmaz, Çağrı", "Beyaz merkezi alır ve siyah şaha doğru saldırır."),
    ];
    for (encoding, name, words) in lessons {
        let written = format!("[White \"{name}\"]\r\n\r\n1. e4 {{{words}}} *\r\n");
        let library = load(encoding.encode(&written).0);
        assert_eq!((library.older_encoding(), library.text()), (Some(encoding.name()), written.as_str()));
    }
    for (name, encoding) in [("russian-1251.pgn", WINDOWS_1251), ("czech-1250.pgn", WINDOWS_1250)] {
        assert_eq!(load(input(name)).text(), encoding.decode(&input(name)).0);
    }
}

#[test]
fn another_countrys_piece_letter_is_never_a_pawn_move() {
    assert!(fault(&text("dutch-letters.pgn")).contains("“P” is a knight in Dutch"));
    // A pawn could make each of these moves, on the file that the letter names.
    let position = board("4k3/8/8/1p1ppp2/2PPPPPP/8/8/4K3 w");
    for written in ["Dxe5", "Cxb5", "Cxd5", "Fxe5", "Gxf5", "Dd5", "Cc5", "Gg5", "Hh5", "Sh5", "Th5", "Лh5"] {
        assert!(parse_move(&position, written).is_err(), "{written}");
    }
    assert_eq!(parse_move(&Position::start(), "Pe4").unwrap().to_string(), "e2e4");
}

#[test]
fn a_small_b_is_the_bishop_only_where_no_pawn_could_be_meant() {
    assert_eq!(moves(&game(input("lower-case.pgn"))), "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O *");
    let both = board("4k3/8/8/8/2p5/1P6/4B3/4K3 w");
    assert!(parse_move(&both, "bc4").unwrap_err().to_string().contains("capitals"));
    assert_eq!(["bxc4", "Bxc4"].map(|text| parse_move(&both, text).unwrap().to_string()), ["b3c4", "e2c4"]);
}

#[test]
fn lucas_chess_trainings_have_their_titles_and_moves() {
    assert_eq!(all_moves(&text("trainings.fns")), ["1. Re8# *", "1. Nd6+ Kd7 2. Nxc4 *"]);
    let library = load(input("trainings.fns"));
    assert_eq!([0, 1].map(|index| library.title(index).name.unwrap()), ["The back rank", "Two at once"]);
}

#[test]
fn a_lichess_study_has_a_sign_for_each_glyph_and_keeps_its_tags() {
    let library = load(input("lesson-from-lichess.pgn"));
    let arrows = record(&library, 1);
    let glyphs = arrows.ancestry(arrows.main_line_end()).flat_map(|node| arrows.notes(node).glyphs.clone());
    assert_eq!(glyphs.map(|glyph| glyph_sign(glyph).unwrap()).collect::<Vec<_>>(), [" N", "⨁", "=∞", "⟳", "=", "□"]);
    let saved = write_pgn(&record(&library, 0));
    assert!(saved.contains("[Orientation \"black\"]\n[ChapterMode \"gamebook\"]"), "{saved}");
}

#[test]
fn a_position_has_one_command_for_its_rings_and_one_for_its_arrows() {
    let mut record = Record::new(Position::start());
    record.notes_mut(NodeId::ROOT).drawings =
        ["Ge2e4", "Rd5", "Bg1f3"].map(|code| Drawing::from_code(code).unwrap()).into();
    assert_eq!(moves(&record).replace("] [", "]["), "{[%csl Rd5][%cal Ge2e4,Bg1f3]} *");
}

#[test]
fn chessbase_marks_are_kept_but_never_shown() {
    let library = load(input("chessbase-marks.pgn"));
    let mate = record(&library, 0);
    let comment = &mate.notes(NodeId::ROOT).comment;
    assert_eq!(visible_comment(comment), "White to play. Find the mate.");
    assert_eq!(words_of(comment), "White to play.");
    for kept in [moves(&mate), with_words(comment, "Your turn.")] {
        assert!(kept.contains("[#]") && kept.contains(r#"[%tqu "En","Find the mate.","","","e1e8","Well done.",10]"#));
    }
    assert_eq!(moves(&record(&library, 1)), "1. e4 -- 2. d4 *");
}

#[test]
fn chess_com_marks_are_drawn_and_survive_a_save() {
    let read = game(input("chesscom-marks.pgn"));
    for record in [game(write_pgn(&read)), read] {
        let notes = record.notes(record.next(NodeId::ROOT).unwrap());
        let mut squares: Vec<_> = notes.drawings.iter().map(|drawing| drawing.code()[1..].to_string()).collect();
        squares.sort();
        assert_eq!((squares, visible_comment(&notes.comment)), (vec!["d5".into(), "g1f3".into()], String::new()));
    }
}

#[test]
fn a_forfeit_or_half_a_point_is_a_result_and_no_move() {
    assert_eq!(all_moves(&text("odd-results.pgn")), ["1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 *", "1. d4 d5 *"]);
    assert!(write_pgn(&record(&load(input("odd-results.pgn")), 1)).contains("[OriginalResult \"1/2-0\"]"));
    assert!(moves(&game("1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. 0-0")).contains("4. O-O"));
}

#[test]
fn a_cut_line_is_an_error_that_keeps_its_number() {
    let told = all_moves(&text("short-fen.fen"));
    assert!(told.len() == 3 && told[1].starts_with("line 2: ") && told[1].contains("8 ranks"), "{told:?}");
}

#[test]
fn a_score_sheet_is_read_up_to_its_mistake_and_the_rest_is_kept() {
    let library = load(input("one-bad-move.pgn"));
    let reading = library.salvage(0).unwrap();
    assert_eq!(reading.mistake.map(|mistake| mistake.fault), library.read(0).err());
    let kept = moves(&reading.record);
    assert!(kept.starts_with("1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 {") && kept.contains("Nf6 d6 5. d3"), "{kept}");
}

#[test]
fn too_many_warnings_name_their_limit() {
    let told = fault(&format!("1. e4 {}", "(1. e5) ".repeat(MOST_WARNINGS + 1)));
    assert!(told.replace(',', "").contains("more than 10000 faults"), "{told}");
}

#[test]
fn a_game_that_reads_wholly_in_another_language_is_read_in_it_and_says_so() {
    for (written, read, language) in [
        (text("french-king-letter.pgn"), "1. Kg6 Kg8 2. Rf1 Kh8 3. Rf8# 1-0", "French or Spanish"),
        ("1. e4 e5 2. Sf3 Sc6 3. Lb5 Df6 4. O-O".into(), "1. e4 e5 2. Nf3 Nc6 3. Bb5 Qf6 4. O-O *", "German"),
        ("1. e4 e5 2. Ac4 Cf6 3. Re2".into(), "1. e4 e5 2. Bc4 Nf6 3. Ke2 *", "with Spanish"),
        ("1. e4 (1. Cf3) e5 (1... e6 2. Fc4)".into(), "1. e4 (1. Nf3) 1... e5 (1... e6 2. Bc4) *", "with French"),
        ("[FEN \"7k/P7/8/8/8/8/8/K7 w\"] 1. a8=D+".into(), "1. a8=Q+ *", "D is the queen"),
        ("[FEN \"7k/8/8/8/8/8/8/K7 w\"] 1. Rb2".into(), "1. Kb2 *", "R is the king"),
        ("1. e4 e5 2. Re2 Re7".into(), "1. e4 e5 2. Ke2 Ke7 *", "R is the king"),
        ("[FEN \"7k/8/5K2/8/8/8/8/B5R1 w\"] 1. Rg6+".into(), "1. Kg6+ *", "R is the king"),
    ] {
        let library = load(written);
        let reading = library.read(0).unwrap();
        assert_eq!(moves(&reading.record), read);
        assert!(reading.other_letters().unwrap().to_string().contains(language), "{:?}", reading.warnings);
        assert!(library.salvage(0).unwrap().mistake.is_none());
    }
}

#[test]
fn a_wrong_rook_move_is_no_french_kings_and_languages_are_not_mixed() {
    assert!(fault("1. e4 e5 2. Re2").contains("rook"));
    assert!(fault("1. Sf3 Cf6").contains("must be English"));
}

#[test]
fn a_solution_may_stand_below_its_position_or_beside_it() {
    let fen = "2r3k1/5ppp/8/8/8/8/4RPPP/4R1K1 w - -";
    for entry in [
        format!("Back rank\n{fen} 0 1\n1. Re8+ Rxe8\n2. Rxe8#"),
        format!("Back rank\r\n\r\n{fen}\r\n\r\nRe8+ Rxe8 Rxe8#"),
        format!("{fen}\nBack rank\nSolution: 1. Re8+ Rxe8 2. Rxe8#"),
        format!("Back rank: {fen}\n[ Re8+ Rxe8 Rxe8# ]"),
        format!("Back rank: {fen} 1. Re8+ Rxe8 2. Rxe8#"),
        format!("Back rank,{fen} 0 1,e2e8 c8e8 e1e8,easy"),
        format!("{fen};Back rank;\"Re8+, Rxe8, Rxe8#\""),
    ] {
        let library = load(format!("{entry}\n\n\n{entry}\n"));
        assert_eq!(library.len(), 2, "{entry}");
        let puzzle = record(&library, 1);
        assert_eq!([puzzle.tag("Event"), puzzle.tag("ChapterMode")], [Some("Back rank"), Some("gamebook")], "{entry}");
        assert!(moves(&puzzle).ends_with("1. Re8+ Rxe8 2. Rxe8# *"), "{entry}");
        assert_eq!(visible_comment(&puzzle.notes(NodeId::ROOT).comment), "");
    }
    assert!(fault(&format!("Title\n{fen}\n1. Re8+ Rxe8\n2. Ra7")).starts_with("line 4: “Ra7”"));
}
