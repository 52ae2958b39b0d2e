//! A file's pages, rearranged and bound again.

use super::*;
use crate::notation::{Binder, Leaf};
use crate::rules::Position;

const THREE: &str = "Above a\n\n[Event \"a\"] 1. a3 *\n\n% Above b\n[Event \"b\"] 1. b3 *\n\nAbove c\n[Event \"c\"] 1. c3 *\n\nThe end\n";

fn bound(text: &str, change: impl FnOnce(&mut Vec<Leaf>)) -> String {
    Binder::Whole(load(text)).with(change).bound().text().into()
}

/// The lines that are neither blank nor a game's.
fn remarks(text: &str) -> Vec<&str> {
    text.lines().filter(|line| !line.is_empty() && !line.starts_with(['[', '*'])).collect()
}

#[test]
fn a_file_whose_pages_are_untouched_is_written_as_it_was() {
    let text = "\n\n1. e4 * 1. d4 *\n\n\n\nDone";
    assert_eq!(bound(text, |_| {}), text);
}

#[test]
fn a_remark_moves_with_the_page_below_it() {
    let expected = "Above c\n[Event \"c\"] 1. c3 *\n\n% Above b\n[Event \"b\"] 1. b3 *\n\nAbove a\n\n[Event \"a\"] 1. a3 *\n\nThe end\n";
    assert_eq!(bound(THREE, |leaves| leaves.reverse()), expected);
    assert_eq!(bound(&THREE.replace('\n', "\r\n"), |leaves| leaves.reverse()), expected.replace('\n', "\r\n"));
}

#[test]
fn a_remark_is_neither_deleted_nor_copied_with_a_page() {
    let changes: [fn(&mut Vec<Leaf>); 4] = [
        |leaves| leaves.truncate(1),
        |leaves| leaves.retain(|leaf| leaf.source().unwrap().1 == 2),
        |leaves| leaves.push(leaves[1].clone()),
        |leaves| *leaves = vec![Record::new(Position::start()).into()],
    ];
    for change in changes {
        assert_eq!(remarks(&bound(THREE, change)), remarks(THREE));
    }
}

#[test]
fn a_remark_beside_a_result_stays_there() {
    let text = bound("1. e4 1-0 Black resigns\n\n1. d4 *\n", |leaves| leaves.push(leaves[1].clone()));
    assert_eq!(text, "1. e4 1-0 Black resigns\n\n1. d4 *\n\n1. d4 *\n");
}

#[test]
fn no_page_runs_into_its_new_neighbour() {
    for last in ["1. d4", "[Task \"show\"]", "1. d4 *\n\n{Goodbye}", "{Above}\n[Event \"Named\"]\n1. d4 d5"] {
        for first in ["e4 e5 *", "Title\n[Site \"x\"]\n1. e4 *", "{Words} 1. e4 *"] {
            let text = format!("{first}\n\n{last}");
            let mut expected = all_moves(&text);
            expected.reverse();
            let backwards = bound(&text, |leaves| leaves.reverse());
            assert_eq!((all_moves(&backwards), expected.len()), (expected, 2), "{backwards}");
        }
    }
}
