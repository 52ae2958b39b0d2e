//! Text as people type it.

use std::ops::ControlFlow;

use super::{all_moves, fault, game, load, moves, try_load};
use crate::game::NodeId;
use crate::notation::file::FileError;
use crate::notation::{FileKind, Library, visible_comment};
use crate::text::game_title;

#[test]
fn a_name_is_right_in_every_encoding() {
    let text = "[White \"Réti\"]\n1. e4 *";
    let utf_16 =
        |order: fn(u16) -> [u8; 2]| format!("\u{feff}{text}").encode_utf16().flat_map(order).collect::<Vec<_>>();
    let latin = b"[White \"R\xe9ti\"]\n1. e4 *".to_vec();
    for bytes in [format!("\u{feff}{text}").into(), latin, utf_16(u16::to_le_bytes), utf_16(u16::to_be_bytes)] {
        assert_eq!(game(bytes).tags, [("White".into(), "Réti".into())]);
    }
}

#[test]
fn a_quote_in_a_tag_may_be_escaped_or_bare() {
    for tag in [r#"[White "Al \"Rook\" Li"]"#, r#"[White "Al "Rook" Li"]"#, r#"[White “Al "Rook" Li”]"#] {
        assert_eq!(game(tag).tags[0].1, "Al \"Rook\" Li");
    }
    assert_eq!(game(r#"[Site "C:\"]"#).tags[0].1, r"C:\");
}

#[test]
fn a_pinned_knight_need_not_be_told_apart() {
    for last in ["Nf3", "Ngf3"] {
        let record = game(format!("1. d4 e6 2. Nd2 Bb4 3. {last}"));
        assert_eq!(record.mv(record.main_line_end()).unwrap().to_string(), "g1f3");
    }
}

#[test]
fn a_german_knight_move_is_never_a_pawn_move() {
    let expected = "line 2: “Sf3”: “S” is not a piece: piece letters must be English (K, Q, R, B or N).";
    for line_end in ["\n", "\r\n", "\r"] {
        assert_eq!(fault(&format!("1. d4 d5{line_end}2. Sf3 Nf6")), expected);
    }
    assert!(fault("Sf3 Nf6").contains("English"));
}

#[test]
fn moves_read_the_same_however_they_are_typed() {
    for text in [
        "1.e4 Nf6 2.e5 d5 3.exd6 e.p. e6 4.Nf3 Be7 5.dxc7 0-0 6.cxb8Q 1/2",
        "1. e2-e4 g8-f6 2. e4-e5 d7-d5 3. e5-d6X(e.p.) e7-e6 4. g1-f3 f8-e7 5. d6-c7X O-O 6. c7-b8X(Q) 1/2-1/2",
        "e2e4 g8f6 e4e5 d7d5 e5d6 e7e6 g1f3 f8e7 d6c7 e8g8 c7b8q 0.5-0.5",
        "1.\u{a0}e4 1…♞f6 2 e5 2. ... d5, 3. e×d6ep e6\n\n4. ♘f3 ♝e7 5. d:c7 O–O 6. cxb8=♕ ½ – ½",
    ] {
        assert_eq!(moves(&game(text)), "1. e4 Nf6 2. e5 d5 3. exd6 e6 4. Nf3 Be7 5. dxc7 O-O 6. cxb8=Q 1/2-1/2");
    }
}

#[test]
fn signs_become_glyphs_and_null_moves_pass() {
    assert_eq!(moves(&game("1. e4!? ± -- 2. d4+– Z0 3. c4\\$14")), "1. e4 $5 $16 -- 2. d4 $18 -- 3. c4 $14 *");
}

#[test]
fn games_are_told_apart_without_tags_results_or_lines_of_their_own() {
    for text in [
        "1. e4 e5 * 1. d4 d5 *",
        "1. e4 e5\n1. d4 d5",
        "Club night\n\n[Event \"a\"]\n\n[Site \"b\"]\n1. e4 e5\n\nGame 2\nA long one\n[Event \"b\"] 1. d4 d5",
        "1. Open games\n1. e4 e5 * (adjourned)\n-----\n2. Closed games\n1. d4 d5 *\nThe end",
    ] {
        assert_eq!(all_moves(text), ["1. e4 e5 *", "1. d4 d5 *"], "{text}");
    }
}

#[test]
fn no_token_among_the_moves_is_skipped() {
    for token in ["hello", "e9", "}", ")", "$256", "[Diagram]", "@", "-", "e5~"] {
        let message = fault(&format!("1. e4 {token} 2. d4"));
        assert!(message.starts_with(&format!("line 1: “{token}”: ")), "{message}");
    }
    assert!(fault("1. Xyz\n2. d4").contains("Xyz"));
    assert!(fault("e9 e5 Nf3\nd4").contains("e9"));
}

#[test]
fn a_fault_spoils_only_its_own_game() {
    let text = "[Event \"a\"]\n1. Ra4 *\n\n[Event \"b\"]\n1. e4 {oops\n\n[Event \"c\"]\n1. d4 {fine} *";
    let illegal = "line 2: “Ra4”: The rook cannot jump over the pawn on a2.";
    assert_eq!(all_moves(text), [illegal, "line 5: “{oops”: This comment has no } to end it.", "1. d4 {fine} *"]);
    assert_eq!([0, 1, 2, 3].map(|index| load(text).is_readable(index)), [false, false, true, false]);
}

#[test]
fn a_variant_is_refused_by_name_but_a_kingless_lesson_opens() {
    assert!(fault("[FEN \"9/9\"]\n[Variant \"Crazyhouse\"]\n*").starts_with("line 2: “Crazyhouse”: This is a chess"));
    assert_eq!(moves(&game("[Variant \"No king\"][FEN \"8/p7/8/8/8/8/7P/8 b\"] 1. a5 h4")), "1... a5 2. h4 *");
}

#[test]
fn drawings_leave_the_comment_and_other_commands_stay() {
    let record = game("1. e4 {Good [%cal Ge2e4, Rd1h5] [%clk 0:05:00]\nmove [%csl Yd5]}");
    let notes = record.notes(record.main_line_end());
    assert_eq!(notes.drawings.iter().map(|drawing| drawing.code()).collect::<Vec<_>>(), ["Ge2e4", "Rd1h5", "Yd5"]);
    assert_eq!(notes.comment, "Good [%clk 0:05:00]\nmove");
    assert_eq!(visible_comment(&notes.comment), "Good\nmove");
}

#[test]
fn positions_are_known_by_their_content() {
    let fen = load("Endings, 1/2/2024\nLucena: 8/8/8/8/8/8/8/K6k b - - 3 40\n8/8/8/8/8/8/K6k w");
    assert_eq!(
        (fen.kind(), fen.len(), game_title(&fen, 0), game_title(&fen, 1)),
        (FileKind::Fen, 2, "Lucena".into(), "Position 2".into())
    );
    assert_eq!(fen.read(0).unwrap().record.start().to_string(), "8/8/8/8/8/8/8/K6k b - - 3 40");
    assert!(fen.read(1).unwrap_err().to_string().starts_with("line 3: "));

    let epd = load("7k/8/8/8/8/8/8/KR6 w - - bm Rb7; id \"Cut; off\"; c0 \"Slowly\";");
    assert_eq!((epd.kind(), game_title(&epd, 0)), (FileKind::Epd, "Cut; off".into()));
    assert_eq!(epd.read(0).unwrap().record.notes(NodeId::ROOT).comment, "Best move: Rb7; Slowly");
}

#[test]
fn a_title_names_what_the_tags_know() {
    let library = load(
        "[Event \"Club\"][Date \"2020.??.??\"][White \"Ann\"][Black \"Bo\"][Result \"1-0\"] 1-0\n\
         [Event \"Forks: Knights\"][ChapterName \"Knights\"] *\n[Event \"?\"] *",
    );
    assert_eq!(
        [0, 1, 2].map(|index| game_title(&library, index)),
        ["Ann – Bo, Club, 2020, 1-0", "Knights, Forks", "Game 3"]
    );
}

#[test]
fn what_is_not_chess_text_is_refused_for_what_it_is() {
    for (bytes, error) in [
        (&b" \n"[..], FileError::Empty),
        (b"Dear parents,", FileError::NoChess),
        (b"{\\rtf1 1. e4}", FileError::Document),
        (b"%PDF-1.7", FileError::Document),
        (b"PK\x03\x04....[Content_Types].xml", FileError::Document),
        (b"PK\x03\x04....games.pgn", FileError::Packed),
        (b"\0\0\x2c\0\x2e\x01", FileError::Binary),
    ] {
        assert_eq!(try_load(bytes).unwrap_err(), error);
    }
}

#[test]
fn progress_rises_to_one_and_can_cancel() {
    let text = "1. e4 *\n".repeat(5000);
    let mut shares = Vec::new();
    let listen = |share| {
        shares.push(share);
        ControlFlow::Continue(())
    };
    Library::load(text.clone().into(), listen).unwrap();
    assert!(shares.is_sorted() && shares.len() < 1000 && shares.last() == Some(&1.0));
    assert_eq!(Library::load(text.into(), |_| ControlFlow::Break(())).unwrap_err(), FileError::Cancelled);
}

#[test]
fn long_games_and_many_variations_are_read_and_the_limits_are_named() {
    assert_eq!(game("Nf3 Nf6 Ng1 Ng8 ".repeat(5000)).main_line_end().number(), 20_000);
    assert_eq!(game(format!("e4 {}", "(d4)".repeat(200_000))).children(NodeId::ROOT).count(), 200_001);
    assert!(fault(&format!("e4 {}", "(d4 ".repeat(10_001))).contains("nested more than 10000"));
    assert!(fault(&format!("1. e4 {}", "a".repeat(256))).contains("longer than 255"));
}
