//! One table of cases, run through all three that wrap the solver: the wall, a tablet at its own pace, and a poll.

use super::class::Schoolroom;
use super::presenting::presenting;
use super::*;
use crate::app::activities::lessons::commands::HAND_OUT;
use crate::rules::Role;
use crate::school::Standing;

const BACK_RANK: &str = r#"[FEN "6k1/5pp1/5P1p/8/8/6Q1/8/4R1K1 w"][Task "mate 1"] *"#;
const LADDER: &str = r#"[FEN "7k/8/8/8/8/8/R7/1R4K1 w"][Task "mate 2"] *"#;
const KNIGHT_MATE: &str = r#"[FEN "6br/5Ppk/6pp/8/8/8/8/K7 w"][Task "mate 1"] *"#;
const ESCAPE_IT: &str = r#"[FEN "4r1k1/8/8/8/8/8/8/4K3 w"][Task "escape"] *"#;
const TAKE: &str = r#"[FEN "8/8/8/8/8/1p6/8/N7 w"][Task "capture"] *"#;
const STARS_TWO_WAYS: &str = r#"[FEN "8/8/8/8/8/8/8/R7 w"][Task "stars c3"] *"#;
const PAWN_STARS: &str = r#"[FEN "8/P7/8/8/8/8/8/8 w"][Task "stars a8 c6"] *"#;
const OPENING: &str = r#"[Task "line"] 1. e4 *"#;
const KNIGHT: &str = r#"[FEN "8/8/8/8/8/8/8/N7 w"][Task "moves a1"] *"#;
const SQUARES: &str = r#"[FEN "8/8/8/8/8/8/8/8 w"][Task "squares c6 f3"] *"#;

struct SolvingCase {
    page: &'static str,
    /// The first answer: squares to tap, and "=N" to promote to a knight.
    first: &'static str,
    /// Words that it is told.
    told: &'static str,
    tone: Tone,
    /// The taps that then finish the task.
    rest: &'static str,
    mark: Mark,
}

fn examples() -> Vec<SolvingCase> {
    use Mark::{AtOnce, WithHelp};
    use Tone::{Plain, Success, Warning};
    let table = [
        (BACK_RANK, "g3 g7", "Checkmate!", Success, "", AtOnce),
        (BACK_RANK, "g3 g3 g7", "Checkmate!", Success, "", AtOnce),
        (BACK_RANK, "e1 g3 g7", "Checkmate!", Success, "", AtOnce),
        (BACK_RANK, "c5 g8 g3 g7", "Checkmate!", Success, "", AtOnce),
        (BACK_RANK, "e1 e8", "the king escapes to h7", Warning, "g3 g7", WithHelp),
        (LADDER, "b1 b7", "you have mate in 1", Success, "a2 a8", AtOnce),
        (KNIGHT_MATE, "f7 f8 =N", "Checkmate!", Success, "", AtOnce),
        (ESCAPE_IT, "e1 e2", "rook", Warning, "e1 d2", WithHelp),
        (TAKE, "a1 b2", "an L shape", Warning, "a1 b3", WithHelp),
        (STARS_TWO_WAYS, "a1 c1", "a shortest way", Success, "c1 c3", AtOnce),
        (STARS_TWO_WAYS, "a1 b1", "not the shortest way", Warning, "a1 a3 a3 c3", WithHelp),
        (PAWN_STARS, "a7 a8", "a shortest way", Success, "a8 c6", AtOnce),
        (OPENING, "d2 d4", "good too", Plain, "e2 e4", AtOnce),
        (KNIGHT, "a1 b3 c2", "", Success, "", AtOnce),
        (KNIGHT, "b2", "an L shape", Warning, "b3 c2", WithHelp),
        (SQUARES, "c6 c5", "not c5", Warning, "f3", WithHelp),
    ];
    table
        .into_iter()
        .map(|(page, first, told, tone, rest, mark)| SolvingCase { page, first, told, tone, rest, mark })
        .collect()
}

fn on_the_wall(class: &mut Class, taps: &str) {
    for tap in taps.split_whitespace() {
        match tap {
            "=N" => class.send(Touch::Promote(Role::Knight)),
            square => class.click(square),
        };
    }
}

fn on_the_tablet(school: &mut Schoolroom, taps: &str) {
    for tap in taps.split_whitespace() {
        match tap {
            "=N" => school.room().press(0, "knight"),
            square => school.room().tap(0, square),
        };
    }
}

#[track_caller]
fn assert_tablet_tells(school: &mut Schoolroom, example: &SolvingCase) {
    let tone = match example.tone {
        Tone::Plain | Tone::Cue => "plain",
        Tone::Success => "right",
        Tone::Warning => "wrong",
    };
    let remark = &school.room().state(0)["remark"];
    let is_told = remark["text"].as_str().unwrap().contains(example.told) && remark["tone"] == tone;
    assert!(is_told, "{} {}: {remark}", example.page, example.first);
}

#[test]
fn the_wall_keeps_the_rules_of_solving() {
    for example in examples() {
        let mut class = presenting(example.page);
        on_the_wall(&mut class, example.first);
        assert_eq!(class.says(example.told).view().caption.tone, example.tone, "{}", example.first);
        on_the_wall(&mut class, example.rest);
        assert_eq!(class.wall().dots[0].1, Some(example.mark), "{} {}", example.page, example.first);
    }
}

#[test]
fn a_tablet_keeps_the_rules_of_solving() {
    for example in examples() {
        let mut school = Schoolroom::around(presenting(example.page), 1);
        school.wall().command(HAND_OUT);
        on_the_tablet(&mut school, example.first);
        assert_tablet_tells(&mut school, &example);
        on_the_tablet(&mut school, example.rest);
        let wanted = if example.mark == Mark::AtOnce { Standing::AtOnce } else { Standing::WithHelp };
        assert_eq!(school.room().state(0)["dots"][0]["standing"], wanted.key(), "{} {}", example.page, example.first);
    }
}

#[test]
fn a_poll_keeps_the_rules_of_solving() {
    for example in examples() {
        let mut school = Schoolroom::around(presenting(example.page), 1);
        on_the_tablet(&mut school, example.first);
        let tally = school.room().report().tally.unwrap();
        assert_eq!(tally.right, usize::from(example.tone != Tone::Warning), "{} {}", example.page, example.first);
        // A move that the rules refuse is no answer, so it is told at once.
        if tally.begun > 0 {
            school.wall().command(NEXT);
        }
        assert_tablet_tells(&mut school, &example);
    }
}
