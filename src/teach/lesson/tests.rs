use std::ops::ControlFlow;

use rand::prelude::*;

use super::*;
use crate::notation::{Library, parse_move};
use crate::rules::{Position, Role};
use crate::teach::mate::Search;
use crate::teach::{Route, RouteLevel};
use crate::testing::board;
use crate::text::Reason;

const TWO_ROOKS: &str = "7k/8/8/8/8/8/R7/1R4K1 w";

/// The task and its answers, as in "mate 2: a2a7 b1b7".
fn key(text: &str) -> String {
    let record = Library::load(text.into(), |_| ControlFlow::Continue(())).unwrap().read(0).unwrap().record;
    let page = Page::of(&record);
    let answers = match page.answers() {
        Ok(Answers::None) => Vec::new(),
        Ok(Answers::Squares(squares)) => squares.names(),
        Ok(Answers::Moves(moves)) => moves.iter().map(ToString::to_string).collect(),
        Err(fault) => vec![format!("{fault:?}")],
    };
    format!("{}: {}", page.task, answers.join(" ")).trim().into()
}

fn page(fen: &str, tags: &str, moves: &str) -> String {
    key(&format!("[FEN \"{fen}\"]\n{tags}\n\n{moves} *"))
}

#[test]
fn every_task_has_all_its_right_answers() {
    for (fen, task, answers) in [
        ("8/8/8/8/8/8/8/n7 w", "moves a1", "a1b3 a1c2"),
        (TWO_ROOKS, "squares c6 f3", "c6 f3"),
        ("8/8/8/8/8/8/8/R7 w", "stars c3", "a1a3 a1c1"),
        ("8/8/8/8/8/8/8/r6n b", "stars a5 g3", "a1a5 h1g3"),
        ("8/8/8/3pP3/8/8/8/8 w - d6", "capture", "e5d6"),
        (TWO_ROOKS, "check", "a2a8 a2h2 b1b8"),
        ("7k/8/8/8/8/8/1R6/K6r w", "escape", "a1a2 b2b1"),
        (TWO_ROOKS, "mate 2", "a2a7 b1b7"),
        (TWO_ROOKS, "play two-rooks", ""),
        (TWO_ROOKS, "mate 1", "NoRightAnswer"),
        (TWO_ROOKS, "escape", "NoRightAnswer"),
        ("8/8/8/8/8/8/8/B7 w", "stars a2", "NoRightAnswer"),
    ] {
        assert_eq!(page(fen, &format!("[Task \"{task}\"]"), ""), format!("{task}: {answers}").trim());
    }
}

#[test]
fn a_task_may_be_typed_loosely_and_an_unknown_one_makes_a_plain_page() {
    assert_eq!(
        [" Mate  in TWO", "Stars c3, A1"].map(|text| text.parse::<Task>().unwrap().to_string()),
        ["mate 2", "stars a1 c3"]
    );
    for text in ["mate 4", "mate 0", "moves", "squares", "stars z9", "fork"] {
        assert_eq!(text.parse::<Task>(), Err(UnknownTask(text.into())));
        assert_eq!(page(TWO_ROOKS, &format!("[Event \"Mate in 2\"][Task \"{text}\"]"), ""), "show:");
    }
}

#[test]
fn a_page_that_is_plainly_a_puzzle_gets_its_task() {
    let mate = "mate 2: a2a7 b1b7";
    assert_eq!(page(TWO_ROOKS, "", "1. Ra7 Kg8 2. Rb8#"), mate);
    assert_eq!(page(TWO_ROOKS, "[ChapterName \"4. Mate in two!\"]", ""), mate);
    assert_eq!(["dm 2;", "bm #2;"].map(|operation| key(&format!("{TWO_ROOKS} - - {operation}"))), [mate; 2]);
    assert_eq!(key(&format!("{TWO_ROOKS} - - bm Ra3 Rb3; id \"x\";")), "line: a2a3 b1b3");
    assert_eq!(page(TWO_ROOKS, "[ChapterMode \"gamebook\"]", "1. Ra3 (1. Ra4!) (1. Ra5 {No})"), "line: a2a3 a2a4");
    assert_eq!(page("6k1/5ppp/8/8/8/8/8/R3K3 w", "[PuzzleId \"x\"]", "1. Ra2"), "line: a1a2 a1a8");
}

#[test]
fn a_whole_game_and_a_mate_that_comes_of_a_blunder_are_shown() {
    assert_eq!(key("[Event \"Mate in 2\"]\n\n1. f3 e5 2. g4 Qh4#"), "show:");
    assert_eq!(page("6k1/1r3ppp/8/8/8/8/8/R3K3 b", "", "1... Rb2 2. Ra8+ Rb8 3. Rxb8#"), "show:");
    assert_eq!(page("1r4k1/5ppp/8/8/8/8/8/R3K3 w", "", "1. Kd2 Ra8 2. Rxa8#"), "show:");
}

#[test]
fn a_try_is_told_the_fact_that_decides_it() {
    for (fen, task, answer, words) in [
        ("6k1/5pp1/7p/8/8/8/8/4R1K1 w", "mate 1", "Re8", "Check, but not mate: the king escapes to h7."),
        ("r5k1/5ppp/8/8/8/8/8/4Q1K1 w", "mate 1", "Qe8", "Check, but not mate: the rook can take your queen."),
        ("6k1/5ppp/3b4/8/8/8/8/R5K1 w", "mate 1", "Ra8", "Check, but not mate: the bishop can block on"),
        ("7k/8/6K1/8/8/8/8/5Q2 w", "mate 1", "Qf7", "That is stalemate"),
        ("6k1/5ppp/8/3n4/8/8/8/4R1K1 w", "mate 1", "Re3", "Now the knight takes your rook for nothing."),
        ("1r4k1/5ppp/8/8/8/8/5PPP/4R1K1 w", "check", "h3", "That is not check"),
        ("1r5k/8/8/8/8/8/6PP/R6K w", "mate 2", "Ra2", "Now the rook goes to b1, and you are checkmated."),
        (TWO_ROOKS, "mate 2", "Ra7", "Right: after the king goes to g8, you have mate in 1."),
        (TWO_ROOKS, "mate 2", "Kf2", "it takes too long"),
        ("7k/R7/8/8/8/8/8/1R4K1 w", "mate 2", "Rb8", "Checkmate!"),
        ("7k/8/6K1/8/8/8/8/R7 w", "mate 1", "Ra2", "That is not check"),
        ("7k/8/8/5K2/8/8/8/R7 w", "mate 2", "Kf6", "That leads to mate too, but in 3 moves"),
        (TWO_ROOKS, "capture", "Ra7", "there is no piece on a7"),
        (TWO_ROOKS, "check", "a2b3", "rook"),
        (TWO_ROOKS, "moves a2", "Rb7", "the question is about the rook on a2"),
        (TWO_ROOKS, "moves h8", "g8", "Right: the king may go to g8."),
        (TWO_ROOKS, "squares c6", "C6", "c6 is right"),
        ("8/8/8/8/8/8/8/R7 w", "stars c3", "Rb1", "the shortest way, which takes 2 moves"),
        ("7k/8/8/8/8/8/1R6/K6r w", "escape", "Rb1", "that blocks the check"),
    ] {
        let told = judge(&board(fen), &task.parse().unwrap(), answer, parse_move).unwrap().0.say();
        assert!(told.contains(words), "{fen} {answer}: {told}");
    }
}

#[test]
fn a_search_ends_at_its_limit() {
    assert_eq!(Search::within(1000).forcing_moves(&Position::start(), 3), Err(TooHard));
    assert_eq!(
        page("8/8/8/8/8/8/8/QQQQ4 w", "[Task \"stars a8 b6 c4 d7 e2 f5 g3 h8\"]", "").rsplit(' ').next(),
        Some("TooHard")
    );
}

#[test]
fn a_generated_routes_par_is_the_judges_too() {
    let mut rng = StdRng::seed_from_u64(1);
    for role in Role::ALL {
        let route = Route::generate(role, RouteLevel::Open, &mut rng);
        let found = stars::shortest(&route.position, route.stars).unwrap();
        assert_eq!((found.moves, found.firsts.contains(&route.best[0])), (route.best.len(), true));
    }
}

/// The side that solves a gamebook, with a question mark if the other is offered.
fn solver(fen: &str, tags: &str, moves: &str) -> String {
    let record = crate::testing::record(&format!("[FEN \"{fen}\"] [ChapterMode \"gamebook\"] {tags} {moves}"));
    let casting = page::casting(&record).unwrap();
    assert_eq!(Page::of(&record).position().turn(), casting.side);
    format!("{}{}", casting.side.pick("white", "black"), if casting.is_open { "?" } else { "" })
}

#[test]
fn the_class_never_gets_a_side_that_is_mated_or_robbed() {
    let rooks = "3r2k1/5ppp/8/8/8/8/5PPP/4R1K1 b";
    for (moves, side) in [
        ("1... Rd2 2. Re8#", "white"),
        ("1... Rd1 2. Rxd1", "white"),
        ("1... Rd1? 2. Rxd1 h6", "white"),
        ("1... Rd1 2. Rxd1 h6", "white?"),
        ("1... h6 2. Re8+ Rxe8 3. h3", "black"),
    ] {
        assert_eq!(solver(rooks, "[Orientation \"black\"]", moves), side, "{moves}");
    }
    assert_eq!(solver("r1q3k1/8/8/3N4/8/8/8/6K1 b", "", "1... Ra2 2. Ne7+ Kf7 3. Nxc8 Ra1+ 4. Kg2"), "white");
    assert_eq!(solver("2q3k1/8/8/3N4/8/8/8/6K1 w", "", "1. Ne7+ Kf7 2. Nxc8 Ke6"), "white?");
}

#[test]
fn a_level_line_goes_to_the_side_at_the_bottom_or_else_to_the_one_that_moves_last() {
    assert_eq!(solver(TWO_ROOKS, "[Orientation \"black\"]", "1. Ra3 Kg8 2. Ra4"), "black?");
    assert_eq!(solver(TWO_ROOKS, "[Orientation \"White\"]", "1. Ra3 Kg8"), "white");
    assert_eq!(solver(TWO_ROOKS, "", "1. Ra3 Kg8"), "black?");
    assert_eq!(solver(TWO_ROOKS, "", "1. Ra3 Kg8 2. Ra4"), "white?");
    assert_eq!(solver(TWO_ROOKS, "[Orientation \"black\"]", "1. Ra3"), "white");
    assert_eq!(solver(TWO_ROOKS, "[Event \"Mate in 2\"]", "1. Ra7 Kg8"), "white?");
}

#[test]
fn a_sacrifice_is_no_robbery() {
    for (fen, moves) in [
        ("7k/ppp5/8/PPP5/8/8/8/7K w", "1. b6 axb6 2. c6 bxc6 3. a6"),
        ("7k/8/8/8/8/8/R4q2/7K w", "1. Ra8+ Kg7 2. Rg8+ Kxg8"),
        ("6k1/5ppp/8/7Q/8/R7/8/6K1 w", "1. Qxh7+ Kxh7 2. Rh3+"),
        ("6k1/5ppp/8/7Q/8/R7/8/6K1 w", "1. Qxh7+! Kxh7"),
        ("6k1/5ppp/8/7Q/8/R7/8/6K1 w", "1. Qxh7+ Kxh7 1-0"),
    ] {
        assert_eq!(solver(fen, "", moves), "white?", "{moves}");
        assert_eq!(solver(fen, "[Orientation \"white\"]", moves), "white", "{moves}");
    }
}

#[test]
fn a_mate_is_named_in_any_language_by_the_title_or_the_words() {
    for phrase in ["Mate in two", "Matt in 2", "Weiß setzt matt in zwei Zügen", "Mate en dos", "Mat en 2 coups"] {
        assert_eq!(page(TWO_ROOKS, &format!("[Event \"{phrase}\"]"), ""), "mate 2: a2a7 b1b7");
        assert_eq!(page(TWO_ROOKS, "", &format!("{{{phrase}.}}")), "mate 2: a2a7 b1b7");
        assert_eq!(page(TWO_ROOKS, &format!("[White \"{phrase}\"]"), "1. Ra7"), "mate 2: a2a7 b1b7");
    }
    assert_eq!(page(TWO_ROOKS, "[Event \"Stop the mate in one\"]", ""), "show:");
    assert_eq!(page(TWO_ROOKS, "[Event \"Mate in one\"]", ""), "mate 1: NoRightAnswer");
}
