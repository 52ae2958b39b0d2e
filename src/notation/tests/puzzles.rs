//! The lichess puzzle file.

use std::io::{self, Cursor, Read};

use proptest::prelude::*;

use super::*;
use crate::notation::{Choice, PuzzleFile, Reading, Sniffed, sniff};
use crate::testing::{input, seeded};

const FORK: &str = "2r1k3/8/8/8/4N3/8/6PP/7K b - - 0 30,c8c4 e4d6 e8d7 d6c4";

fn sample() -> String {
    String::from_utf8(input("puzzles-lichess.csv")).unwrap()
}

fn open(source: impl Read + 'static) -> Option<PuzzleFile> {
    if let Sniffed::Puzzles(file) = sniff(source, || 0.0).unwrap() { Some(*file) } else { None }
}

/// Each puzzle as PGN, or what is wrong.
fn told(source: impl Read + 'static, choice: &Choice) -> Vec<String> {
    let rows = open(source).expect("a puzzle file").chosen(choice, |_| ControlFlow::Continue(()));
    let tell = |row: Result<_, crate::notation::Fault>| {
        row.map_or_else(|fault| fault.to_string(), |reading: Reading| write_pgn(&reading.record))
    };
    rows.map(|row| row.map_or_else(|error| error.to_string(), tell)).collect()
}

fn all(bytes: impl Into<Vec<u8>>) -> Vec<String> {
    told(Cursor::new(bytes.into()), &Choice::default())
}

fn choice(themes: &[&str], ratings: Option<&str>, take: Option<usize>) -> Choice {
    let themes = themes.iter().map(|&theme| theme.into()).collect();
    Choice { themes, ratings: ratings.map(|text| text.parse().unwrap()), take }
}

#[test]
fn the_first_move_is_made_and_the_rest_is_the_main_line() {
    let [mate, fork] = <[String; 2]>::try_from(all(sample())).unwrap().map(game);
    assert_eq!(mate.start().to_string(), "6k1/5ppp/8/8/8/8/r4PPP/4R1K1 w - - 1 21");
    assert_eq!([moves(&mate), moves(&fork)], ["21. Re8# *", "31. Nd6+ Kd7 32. Nxc4 *"]);
    assert!(write_pgn(&fork).contains("[PuzzleId \"aaaa2\"]\n[Rating \"900\"]\n[Themes \"fork short\"]"));
}

#[test]
fn it_reads_the_same_as_downloaded_and_as_a_spreadsheet_saves_it() {
    let clean = sample();
    let bare = clean.split_once('\n').unwrap().1;
    let by_cells = |change: fn(Vec<&str>) -> String| -> String {
        clean.lines().map(|line| change(line.split(',').collect()) + "\r\n").collect()
    };
    let packed = |text: &str| zstd::encode_all(text.as_bytes(), 1).unwrap();
    let unicode = format!("\u{feff}{}", clean.replace(',', "\t"));
    let variants: Vec<Vec<u8>> = vec![
        bare.into(),
        format!("\u{feff}{bare}").into(),
        packed(&clean),
        [b"\x50\x2a\x4d\x18\x04\0\0\0\0\0\0\0".to_vec(), packed(&bare[..30]), packed(&bare[30..])].concat(),
        unicode.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        format!("sep=;\n{}", clean.replace(',', ";")).into(),
        format!("Class 3,,week 2\n\n{clean},,,,,,,,,\nTotal,,,1500\n").into(),
        clean.replace('\n', "\r").into(),
        clean.replace(",,\n", "\n").replace(",600,", ",600.0,").replace(",900,", ",\"900,00\",").into(),
        by_cells(|cells| format!("\"{}\"", cells.join("\",\""))).into(),
        by_cells(|cells| cells.join(" , ")).into(),
        by_cells(|cells| cells.into_iter().rev().collect::<Vec<_>>().join(",")).into(),
        [b"Pozn\xe1mky\n", clean.replace("PuzzleId", "puzzle id").as_bytes()].concat(),
    ];
    for (number, variant) in variants.into_iter().enumerate() {
        assert_eq!(all(variant), all(clean.clone()), "variant {number}");
    }
}

#[test]
fn a_rating_may_have_its_thousands_apart() {
    let row = |rating: &str| all(format!("FEN,Moves,Rating\n{FORK},\"{rating}\"\n")).remove(0);
    for rating in ["1500", "1,500", "1.500", "1\u{a0}500", "1,500.00", "1.50E+03"] {
        assert!(row(rating).contains("[Rating \"1500\"]"), "{rating}");
    }
    for rating in ["1.5", "15,00,0", "hard", "-3", "99999"] {
        assert!(row(rating).contains("not a rating"), "{rating}");
    }
}

#[test]
fn a_text_that_is_no_table_of_puzzles_is_left_to_the_other_readers() {
    for text in [format!("FEN,Remark\n{FORK}\n"), "1. e4 {FEN, Moves, Rating} *".into(), String::new()] {
        assert!(open(Cursor::new(text)).is_none());
    }
    assert_eq!(try_load(zstd::encode_all(&b"1. e4 *"[..], 1).unwrap()).unwrap_err(), FileError::Packed);
}

#[test]
fn a_teachers_table_is_read_in_her_language_and_her_encoding() {
    let table = "Titel;Stellung;Lösung\r\nSpringergabel für Anfänger;2r1k3/8/8/8/4N3/8/8/7K w;1. Sd6+ Kd7 2. Sxc8\r\n";
    let record = game(all(encoding_rs::WINDOWS_1252.encode(table).0).remove(0));
    assert_eq!(record.tag("Event"), Some("Springergabel für Anfänger"));
    assert_eq!(moves(&record), "1. Nd6+ Kd7 2. Nxc8 *");
}

#[test]
fn a_first_move_that_wins_is_not_made_for_the_solver() {
    let row = "PuzzleId,FEN,Moves\na,2q3k1/8/8/3N4/8/8/8/6K1 w - - 0 1,d5e7 g8f7 e7c8 f7e6\n";
    assert_eq!(moves(&game(all(row).remove(0))), "1. Ne7+ Kf7 2. Nxc8 Ke6 *");
}

#[test]
fn puzzles_are_chosen_by_theme_and_rating() {
    let chosen = |themes, ratings| told(Cursor::new(sample()), &choice(themes, ratings, None));
    let [mate, fork] = <[String; 2]>::try_from(all(sample())).unwrap().map(|one| vec![one]);
    assert_eq!(
        [chosen(&["Fork"], None), chosen(&[], Some("900-")), chosen(&[], Some("601–900"))],
        [&fork; 3].map(Vec::clone)
    );
    assert_eq!([chosen(&["mate in 1", "oneMove"], None), chosen(&[], Some("-600"))], [&mate; 2].map(Vec::clone));
    assert!(chosen(&["fork", "mate"], None)[0].starts_with("No puzzle in the file fits"));
    assert!(chosen(&["for"], None)[0].contains("theme “for”. Its themes are backRankMate, fork, mate,"));
}

#[test]
fn reading_stops_at_the_last_puzzle_wanted_or_at_cancel() {
    let rows = |count| Cursor::new(format!("a,{FORK},700,1,1,1,fork,,\n").repeat(count));
    let never_reached = io::repeat(b'x');
    assert_eq!(told(rows(5000).chain(never_reached), &choice(&["fork"], None, Some(20))).len(), 20);
    let cancelled = open(rows(5000)).unwrap().select(&choice(&["pin"], None, Some(1)), |_| ControlFlow::Break(()));
    assert_eq!(cancelled.err(), Some(FileError::Cancelled));
}

#[test]
fn a_damaged_row_is_named_and_the_others_are_read() {
    let damaged = [
        (format!("a,{}", FORK.replace("e8d7 d6c4", "")), "cut short"),
        (format!("a,{},1,1,1,1,x", FORK.replace("e4d6", "e4e5")), "“e4e5”"),
        (format!("a,{},1,1,1,1,x", FORK.replace("c8c4 e4d6 e8d7 d6c4", "")), "its solution"),
        (format!("a,{},1,1,1,1,x", FORK.replace("/8/8/8", "")), "8 ranks"),
    ];
    for (row, cause) in damaged {
        let told = all(sample().replace("aaaa2", &format!("{row}\naaaa2")));
        assert!(told.len() == 3 && told[1].starts_with("line 3: ") && told[1].contains(cause), "{told:?}");
    }
    assert!(all(sample().replacen("oneMove,,", "oneMove,,\"", 1))[0].contains("never closed"));
}

#[test]
fn an_endless_row_and_a_broken_download_are_refused() {
    let endless = told(Cursor::new(sample()).chain(io::repeat(b'x')), &Choice::default());
    assert!(endless.last().unwrap().starts_with("Line 4 is longer than 64 KB"), "{endless:?}");
    let rows: String = (0..20_000).map(|id| format!("{id},{FORK},700,1,1,1,fork,,\n")).collect();
    let packed = zstd::encode_all(rows.as_bytes(), 1).unwrap();
    let half = told(Cursor::new(packed[..packed.len() / 2].to_vec()), &choice(&["pin"], None, None));
    assert!(half.last().unwrap().contains("get it again"), "{half:?}");
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn whatever_a_damaged_file_gives_is_a_game_that_reads_back(edits in prop::collection::vec((85..270_usize, any::<u8>()), 1..4)) {
        let mut bytes = input("puzzles-lichess.csv");
        for (at, byte) in edits {
            bytes[at] = byte;
        }
        let selection = open(Cursor::new(bytes)).map(|file| file.select(&Choice::default(), |_| ControlFlow::Continue(())));
        if let Some(Ok(selection)) = selection {
            prop_assert!((0..selection.library.len()).all(|index| selection.library.is_readable(index)));
        }
    }
}
