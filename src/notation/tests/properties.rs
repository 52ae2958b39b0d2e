//! What holds for any record and any bytes.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::{game, try_load};
use crate::game::{GameResult, NodeId, Record, Step};
use crate::notation::{Binder, write_pgn};
use crate::rules::{Drawing, Position, Rules};
use crate::testing::{board, seeded};
use crate::text::game_title;

const WORDS: [&str; 17] = [
    "fork",
    "{",
    "}",
    "%",
    ";",
    "(",
    ")",
    "\"",
    "\\",
    "[Event \"x\"]",
    "1-0",
    "é♘",
    "[%clk 0:01:00]",
    "a\n\n[b",
    "a\n%b",
    "a\n  b",
    "a\n [Event \"x\"]",
];

fn words() -> impl Strategy<Value = String> {
    prop_oneof![Just(String::new()), vec(select(&WORDS[..]), 0..30).prop_map(|words| words.join(" "))]
}

fn start() -> impl Strategy<Value = Position> {
    let promotions = board("r3k2r/1P4P1/8/8/3pP3/8/1p4p1/R3K2R b KQkq e3 0 12");
    let kingless = board("8/pp6/8/2N1N3/8/2N1N3/6PP/8 w");
    select(vec![Position::start(), Position::start().with_rules(Rules::Beginner), promotions, kingless])
}

fn record() -> impl Strategy<Value = Record> {
    let drawings = vec(select(&["Ge2e4", "Rd5", "Ba1h8", "Yh1"][..]), 0..3);
    let step = (any::<Option<Index>>(), any::<Index>(), words(), words(), vec(any::<u8>(), 0..2), drawings);
    (start(), vec(step, 0..40), words(), select(&["1-0", "0-1", "1/2-1/2", "*"][..])).prop_map(
        |(start, steps, text, score)| {
            let mut record = Record::new(start);
            let mut nodes = vec![NodeId::ROOT];
            record.tags.push(("Event".into(), text.replace('\n', " ")));
            record.notes_mut(NodeId::ROOT).comment = text;
            for (fork, choice, preface, comment, glyphs, drawings) in steps {
                let parent = fork.map_or(nodes[nodes.len() - 1], |fork| *fork.get(&nodes));
                let moves: Vec<_> = record.position(parent).legal_moves().into_iter().map(Some).chain([None]).collect();
                let starts_variation = record.next(parent).is_some();
                let node = record.add(parent, *choice.get(&moves));
                let notes = record.notes_mut(node);
                notes.preface = if starts_variation { preface } else { String::new() };
                notes.drawings = drawings.into_iter().filter_map(Drawing::from_code).collect();
                // Rings are written first.
                notes.drawings.sort_by_key(|drawing| !drawing.is_ring());
                notes.comment = comment;
                notes.glyphs = glyphs;
                nodes.push(node);
            }
            if record.position(record.main_line_end()).has_legal_move() {
                record.set_verdict(GameResult::from_score(score));
            }
            record
        },
    )
}

/// The whole tree, without the numbers of its nodes.
fn outline(record: &Record) -> Vec<String> {
    let told = |step| match step {
        Step::Move(node) => format!("{:?} {} {:?}", record.mv(node), record.position(node), record.notes(node)),
        bracket => format!("{bracket:?}"),
    };
    std::iter::once(Step::Move(NodeId::ROOT)).chain(record.walk()).map(told).collect()
}

fn open_and_save(bytes: Vec<u8>) {
    let Ok(library) = try_load(bytes) else { return };
    for index in 0..library.len() {
        assert!(!game_title(&library, index).is_empty());
        if let Ok(reading) = library.read(index) {
            assert!(library.with_game(index, &reading.record).read(index).is_ok());
        }
    }
    let backwards = Binder::Whole(library.clone()).with(|leaves| leaves.reverse());
    assert_eq!(backwards.bound().len(), library.len());
}

const SCRAPS: [&str; 24] = [
    "e4",
    "e5",
    "Nf3",
    "1.",
    "2…",
    "(",
    ")",
    "{",
    "}",
    "[",
    "]",
    "\"",
    "[Event \"",
    " ",
    " ",
    "\n",
    "\r",
    "*",
    "½",
    "--",
    "$1",
    ";",
    "%",
    "8/8/8/8/8/8/8/K6k",
];

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn writing_then_reading_keeps_the_tree(record in record()) {
        let again = game(write_pgn(&record));
        prop_assert_eq!(outline(&again), outline(&record));
        prop_assert_eq!((again.verdict(), &again.tags[0]), (record.verdict(), &record.tags[0]));
    }

    #[test]
    fn arbitrary_bytes_never_panic(bytes in vec(any::<u8>(), 0..200)) {
        open_and_save(bytes);
    }

    #[test]
    fn scraps_of_chess_text_never_panic(scraps in vec(select(&SCRAPS[..]), 0..40)) {
        open_and_save(scraps.concat().into());
    }
}
