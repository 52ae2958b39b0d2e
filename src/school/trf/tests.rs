//! All the names are made up.

use proptest::prelude::*;

use super::Trf;
use crate::school::pairing::{GameScore, Outing, Points, Repeats, swiss};
use crate::testing::seeded;
use crate::text::Reason;

pub const SAMPLE: &str = include_str!("../../../tests/inputs/swiss.trf");

fn read(text: &str) -> Trf {
    Trf::read(text.into()).unwrap_or_else(|fault| panic!("{}", fault.say()))
}

#[test]
fn what_is_written_reads_the_same() {
    let trf = read(SAMPLE);
    assert_eq!((trf.table.rounds(), &*trf.table.entrants[2].name), (2, "Ash, Zoë"));
    assert_eq!(trf.table.points(), [15, 10, 15, 5, 10].map(Points));
    assert_eq!(read(&trf.to_text()).table, trf.table);
}

#[test]
fn other_programs_ways_of_saving_it_give_the_same_tournament() {
    let clean = read(SAMPLE).table;
    let in_windows_1252 = encoding_rs::WINDOWS_1252.encode(SAMPLE).0.into_owned();
    assert_eq!(Trf::read(in_windows_1252).unwrap().table, clean);
    for variant in [
        SAMPLE.replace('\n', "\r"),
        format!("\u{feff}{}\u{1a}", SAMPLE.replace('\n', "  \r\n\r\n")),
        // The name is filled up to 33 bytes.
        SAMPLE.replace("Zoë ", "Zoë"),
        SAMPLE.replace(" w ", " W ").replace("- U", "- u").replace("1.5", "1,5"),
        SAMPLE.replace("0000 - U", "       U"),
        SAMPLE.replace("0000 - U", "0000 - +"),
        SAMPLE.replace("XXR 5", "142 5\n### a remark\nDDD SSSS sTTT NNNN\n         1         2\n1234567890123"),
        SAMPLE.lines().rev().collect::<Vec<_>>().join("\n"),
    ] {
        assert_eq!(read(&variant).table, clean, "{variant}");
    }
}

#[test]
fn whoever_is_excused_from_the_next_round_is_not_paired_and_has_no_points_for_it_yet() {
    let booked = SAMPLE.replace("0000 - U     2 b 0", "0000 - U     2 b 0  0000 - H");
    for text in [
        booked.clone(),
        booked.replace(" 1.0    4  0000", " 1.5    4  0000"),
        format!("{SAMPLE}XXZ 5\n"),
        format!("{SAMPLE}240 H 003 0005\n"),
    ] {
        let table = read(&text).table;
        assert_eq!((table.in_next_round(), table.points()[4]), (vec![0, 1, 2, 3], Points(10)), "{text}");
    }
}

#[test]
fn a_forfeit_is_no_meeting_and_three_points_for_a_win_are_understood() {
    let table = read(&SAMPLE.replace("5 w 1", "5 w +").replace("2 b 0\n", "2 b -\n")).table;
    assert_eq!((table.meetings(1, 4), table.entrants[1].free_points()), (0, 1));
    assert!(matches!(table.entrants[4].outings[1], Outing::Forfeit { score: GameScore::Loss, .. }));
    let tripled =
        SAMPLE.replace(" 1.5 ", "     ").replace(" 1.0 ", "     ").replace(" 0.5 ", "     ") + "XXS W=3 D=1\n";
    assert_eq!(read(&tripled).table.points()[0], Points(40));
}

#[test]
fn a_bad_line_is_named_with_its_cause() {
    for (from, to, words) in [
        ("3 w 0", "3 w X", "line 9: In round 1, “3 w X”"),
        ("2 b 0\n", "9 b 0\n", "line 10: No player has the number 9."),
        ("2 b 0\n", "2 b 1\n", "line 7: In round 2, the line of player 5"),
        ("2 b 0\n", "2 w 0\n", "line 7: In round 2, the line of player 5"),
        ("001    5", "001    4", "line 10: Another player has the number 4"),
        ("001    5", "OO1    5", "line 10: It begins with no known code."),
        ("001    5", "001\t5", "line 10: Its fields are not in their columns."),
        (" 0.5 ", " 2.0 ", "line 9: Its points are 2, but its results make ½."),
        ("062 5", "062 6", "line 3: It names 6 players"),
        ("XXR 5", "XXR five", "line 4: “five” stands where a number should."),
        ("001", "Player", "line 6:"),
    ] {
        assert!(SAMPLE.contains(from), "{from}");
        let fault = Trf::read(SAMPLE.replace(from, to).into()).unwrap_err().say();
        assert!(fault.starts_with(words), "{fault}");
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_file_with_any_letter_changed_is_refused_or_can_be_paired(place in 0..SAMPLE.chars().count(), new in "[0-9 =+\\-wbUHé\n]{0,2}") {
        let text: String = SAMPLE.chars().take(place).chain(new.chars()).chain(SAMPLE.chars().skip(place + 1)).collect();
        if let Ok(Trf { table, .. }) = Trf::read(text.into()) {
            prop_assert!(swiss(&table, &table.in_next_round(), None, Repeats::IfNeedBe).is_some());
            prop_assert_eq!(table.standings().len(), table.entrants.len());
        }
    }
}
