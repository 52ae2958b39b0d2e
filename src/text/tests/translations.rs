//! Every language says what the English says.

use std::collections::BTreeSet;

use fluent_bundle::FluentArgs;

use super::{Outline, all_source, is_named_in};
use crate::notation::MoveError;
use crate::testing::board;
use crate::text::catalogue::Catalogue;
use crate::text::speech::pronounced;
use crate::text::{Language, PieceSigns, message, moves, say, speak, write_moves_with};

/// The messages that the code names. A language has helpers of its own besides.
fn spoken_ids(outline: &Outline) -> BTreeSet<&str> {
    let source = all_source();
    outline.ids().filter(|id| is_named_in(&source, id)).collect()
}

/// A message's words. There are none if a variable or a message that it refers to is missing.
fn words(language: Language, english: &Outline, id: &str) -> String {
    let arguments: FluentArgs = english.variables(id).into_iter().map(|name| (name, 7)).collect();
    Catalogue::of(language).format(id, &arguments).unwrap_or_else(|| panic!("{} {id}", language.code()))
}

/// These have every message. Any other language may be partly translated.
const WHOLE: [&str; 4] = ["en", "es", "de", "fr"];

fn whole_languages() -> [Language; 4] {
    WHOLE.map(|code| Language::named(code).unwrap())
}

#[test]
fn a_partly_translated_language_falls_back_to_english_message_by_message() {
    let files = ["hint = Подсказка\nseen-behind = Позади { missing-helper }."];
    let partial = Catalogue::of_files(Language::ENGLISH, &files);
    let king = crate::rules::Role::King.of(crate::rules::Color::Black).on(crate::rules::Square::E8);
    let messages = [message!("hint"), message!("onward"), message!("seen-behind", piece = king)];
    assert_eq!(messages.map(|it| it.words_in(&partial)), ["Подсказка", "Next", "Behind it stands the king on e8."]);
}

#[test]
fn a_piece_may_have_two_letters_of_which_the_first_is_another_pieces() {
    let russian = moves::LocalLetters::of("Кр Ф Л С К");
    let position = board("7k/P7/8/8/8/8/8/2N1K3 w");
    assert_eq!(russian.write("Ke2 Nxe2 a8=Q"), "Крe2 Кxe2 a8=Ф");
    let read = |text| moves::read_with(&russian, &position, text).unwrap().to_string();
    assert_eq!(["Крe2", "крe2", "Кe2", "a8=Ф", "a8к"].map(read), ["e1e2", "e1e2", "c1e2", "a7a8q", "a7a8n"]);
}

#[test]
fn squares_and_moves_are_spelled_out_for_a_voice() {
    assert_eq!(
        pronounced("A rook on a4, (Nxf3+) e8=Q# O-O or e2-e4. Be bad: 12 of 30, face-to-face."),
        "A rook on eh 4, (Knight takes F 3 check) E 8 , Queen checkmate castles or E 2 , E 4. Be bad: 12 of 30, face-to-face."
    );
    speak(Language::named("de").unwrap());
    assert_eq!(pronounced("Sf3, dann a4."), "Springer F 3, dann A 4.");
}

#[test]
fn every_language_has_the_same_messages_with_the_same_arguments() {
    let english = Outline::of(Language::ENGLISH);
    let ids = spoken_ids(&english);
    for language in Language::all() {
        let outline = Outline::of(language);
        let code = language.code();
        let own = spoken_ids(&outline);
        assert_eq!(Vec::from_iter(own.difference(&ids)), [&""; 0], "{code}");
        if WHOLE.contains(&code) {
            assert_eq!(Vec::from_iter(ids.difference(&own)), [&""; 0], "{code}");
        }
        for id in &own {
            assert_eq!(outline.arguments(id), english.arguments(id), "{code} {id}");
            assert!(!words(language, &english, id).is_empty(), "{code} {id}");
        }
    }
}

#[test]
fn every_language_names_the_same_squares_and_quotes_its_own_buttons() {
    let english = Outline::of(Language::ENGLISH);
    let ids = spoken_ids(&english);
    let originals: Vec<_> = ids.iter().map(|&id| (id, words(Language::ENGLISH, &english, id))).collect();
    let squares = |text: &str| -> BTreeSet<[u8; 2]> {
        text.as_bytes()
            .windows(2)
            .filter(|it| matches!(it, [b'a'..=b'h', b'1'..=b'8']))
            .map(|it| [it[0], it[1]])
            .collect()
    };
    let mut faults = Vec::new();
    for language in whole_languages() {
        for (id, original) in &originals {
            let translation = words(language, &english, id);
            let is_kept = |quoted: &str| {
                let is_label =
                    |(id, words): &&(&str, String)| words == quoted && quoted != "7" && !id.starts_with("spoken-");
                let labels = Vec::from_iter(originals.iter().filter(is_label));
                labels.is_empty() || labels.iter().any(|it| translation.contains(&words(language, &english, it.0)))
            };
            if squares(original) != squares(&translation) || !original.split(['“', '”']).skip(1).step_by(2).all(is_kept)
            {
                faults.push(format!("{} {id}: {translation}", language.code()));
            }
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn a_locale_finds_its_language() {
    let code = |locale| Language::named(locale).map(Language::code);
    assert_eq!(["de_AT.UTF-8", "es-419", "FR", "fr_CA@euro"].map(code), ["de", "es", "fr", "fr"].map(Some));
    assert_eq!(["C", "nl_NL", ""].map(code), [None; 3]);
}

#[test]
fn moves_are_written_and_typed_with_the_local_letters() {
    let position = board("7k/P7/8/8/8/8/3P4/RNBQK3 w");
    for (code, typed, meant) in [
        ("de", "Sc3", "b1c3"),
        ("de", "sc3", "b1c3"),
        ("de", "Nc3", "b1c3"),
        ("de", "Dh5", "d1h5"),
        ("de", "d4", "d2d4"),
        ("de", "D4", "d2d4"),
        ("de", "a8=D", "a7a8q"),
        ("es", "Re2", "e1e2"),
        ("es", "Ta2", "a1a2"),
        ("es", "Aa3", "c1a3"),
        ("es", "a8c", "a7a8n"),
        ("es", "b1c3", "b1c3"),
        ("fr", "Fb2", "c1b2"),
        ("fr", "cc3", "b1c3"),
        ("fr", "♘c3", "b1c3"),
    ] {
        speak(Language::named(code).unwrap());
        assert_eq!(moves::read(&position, typed).map(|mv| mv.to_string()), Ok(meant.into()), "{code} {typed}");
    }
    assert!(moves::read(&position, "Ra2").is_err(), "in French R is the king");
    assert_eq!(moves::read(&position, "Sc3"), Err(MoveError::NotAMove));
    speak(Language::named("de").unwrap());
    assert!(matches!(moves::read(&board("7k/8/8/8/8/8/4P3/2B1K3 w"), "Be3"), Err(MoveError::Ambiguous(..))));
    speak(Language::named("fr").unwrap());
    assert_eq!(moves::local("Nf3 Kxe2 a8=Q+ O-O"), "Cf3 Rxe2 a8=D+ O-O");
    write_moves_with(PieceSigns::Figurines);
    assert_eq!(moves::local("Nf3"), "♘f3");
}

#[test]
fn every_legal_move_reads_back_as_it_is_shown() {
    let position = board("r3k2r/pPppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -");
    for language in Language::all() {
        speak(language);
        assert_eq!(say!("piece-letters").split(' ').collect::<BTreeSet<_>>().len(), 5);
        for mv in position.legal_moves() {
            assert_eq!(moves::read(&position, &moves::san(&position, mv)), Ok(mv), "{}", language.code());
        }
    }
}
