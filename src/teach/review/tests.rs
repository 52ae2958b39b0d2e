use std::sync::Arc;

use super::*;
use crate::notation::parse_move;
use crate::rules::{Role, Square};
use crate::teach::judge::{Continuation, Finding, Yardstick, against_answer};
use crate::teach::lesson::{Attempt, Page, page};
use crate::testing::{board, record};
use crate::text::Reason;
use crate::text::review::page_of;

const SCORE_SHEET: &str = include_str!("../../../tests/inputs/score-sheet.pgn");
const PAWN_ENDING: &str = include_str!("../../../tests/inputs/review-pawn-ending.pgn");
const REPETITION: &str = include_str!("../../../tests/inputs/review-repetition.pgn");

fn reviewed(pgn: &str) -> Review {
    review(&record(pgn), |_| ControlFlow::Continue(())).unwrap()
}

fn moments(pgn: &str) -> Vec<Moment> {
    reviewed(pgn).moments
}

const SLIPS: [(&str, &str); 12] = [
    (PAWN_ENDING, "White let the win go: the king goes to d7, and the pawn cannot get through."),
    (REPETITION, "White was winning, but let the same position come three times."),
    ("[FEN \"8/1P6/k7/8/8/5K2/P7/8 w\"] 1. b8=N+", "White made the pawn a knight, but a queen was far better."),
    ("1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7#", "Black allowed checkmate: the queen takes on f7."),
    ("1. f3 e5 2. g4 d6", "Black missed checkmate: the queen could go to h4."),
    ("1. e4 e5 2. Nf3 Qh4 3. Nxh4", "Black moved the queen to h4, where the knight on f3 takes it for nothing."),
    ("1. e4 e5 2. Nf3 Qh4 3. a3", "White missed a free capture: the knight could take the queen on h4."),
    ("[FEN \"7k/8/6K1/8/8/8/8/5Q2 w\"] 1. Qf7", "White was winning, but gave stalemate"),
    ("[FEN \"1r2k3/pp3ppp/8/1N6/8/8/PP3PPP/6K1 b\"] 1... Ra8 2. Nc7+", "Black allowed a fork: the knight goes to c7"),
    ("[FEN \"r3k3/pp3ppp/8/1N6/8/8/PP3PPP/6K1 w\"] 1. h3", "White missed a fork: the knight could go to c7"),
    (
        "[Variant \"Demoboard beginner\"] 1. e4 f5 2. Qh5 a6 3. Qxe8",
        "Black let White win: first the queen takes on e8.",
    ),
    ("[MiniGame \"corner-the-queen\"][FEN \"8/8/8/8/8/3Q4/8/8 w\"] 1. Qd1", "White missed a win"),
];

#[test]
fn each_kind_of_slip_is_found_and_told() {
    for (pgn, words) in SLIPS {
        let told: Vec<String> = moments(pgn).iter().map(Reason::say).collect();
        assert!(told.iter().any(|sentence| sentence.starts_with(words)), "{pgn}: {told:?}");
    }
}

#[test]
fn a_moments_page_takes_the_better_move_refuses_the_played_one_and_gives_nothing_away() {
    for moment in SLIPS.iter().flat_map(|(pgn, _)| moments(pgn)) {
        let saved = Arc::new(record(&crate::notation::write_pgn(&page_of(&moment))));
        let attempt = Attempt::start(saved.clone(), Page::of(&saved).task, NodeId::ROOT).unwrap();
        let is_right = |mv| attempt.try_move(mv).unwrap().verdict.is_right();
        assert_eq!([moment.better, moment.played].map(is_right), [true, false], "{moment:?}");
        assert!(!page::words(&saved, NodeId::ROOT).contains("missed"));
        assert_eq!(page::note(&saved, NodeId::ROOT), moment.say());
    }
}

#[test]
fn a_sound_game_has_no_moments_and_a_review_can_be_cancelled() {
    let pgn = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 dxc6 5. O-O f6 6. d4 exd4 7. Nxd4 c5 8. Nb3 Qxd1 9. Rxd1";
    let Review { moments, praise } = reviewed(pgn);
    assert!(moments.is_empty() && praise.is_empty(), "{moments:?} {praise:?}");
    assert!(review(&record(pgn), |_| ControlFlow::Break(())).is_none());
}

#[test]
fn a_sacrifice_is_followed_to_its_point() {
    let found = moments("[FEN \"r1b1k2r/ppp2ppp/3p4/8/1QB1n3/P6P/1P1P4/nNBKRq2 b kq\"] 1... Qg2");
    let point: Vec<String> = found[0].point().iter().map(ToString::to_string).collect();
    assert_eq!(found[0].better.to_string(), "f1e1");
    assert_eq!([&point[0], &point[1], &point[3]], ["d1e1", "a1c2", "c2b4"]);
    assert!(!found[0].say().contains("lose a queen"), "{}", found[0].say());
}

#[test]
fn a_win_is_thrown_away_at_the_move_that_does_it() {
    let plies = |pgn| Vec::from_iter(moments(pgn).iter().map(|moment| moment.ply));
    assert_eq!([plies(PAWN_ENDING), plies(REPETITION)], [[1], [9]]);
    let repeated = moments(REPETITION).remove(0);
    let page = page_of(&repeated);
    assert_eq!(page::words(&page, page.child(NodeId::ROOT, Some(repeated.played)).unwrap()), repeated.say());
}

#[test]
fn a_queen_that_a_pawn_can_take_is_told_so_and_only_taking_it_makes_the_point() {
    let found = moments(SCORE_SHEET);
    let at = |ply| found.iter().find(|moment| moment.ply == ply).unwrap();
    assert!(at(26).say().starts_with("Black moved the queen to g4, where the pawn on f3 takes it"), "{}", at(26).say());
    let missed = found.iter().find(|moment| moment.better.to_string() == "f3g4").unwrap();
    assert_eq!(missed.other_answers(), []);
}

/// What the page of a game's first moment says of each right answer.
fn words_of_answers(pgn: &str) -> Vec<(String, String)> {
    let page = page_of(&moments(pgn)[0]);
    let right = page.children(NodeId::ROOT).filter(|&node| !page::is_marked_wrong(&page, node));
    right.map(|node| (page.mv(node).unwrap().to_string(), page::words(&page, node))).collect()
}

#[test]
fn only_a_piece_that_was_attacked_is_said_to_be_saved() {
    let given_away = "1. e4 e5 2. Nf3 Qh4 3. Nxh4";
    let answers = words_of_answers(given_away);
    assert!(answers.len() > 3 && answers.iter().all(|it| it.1 == "That gives nothing away."), "{answers:?}");
    assert!(page::words(&page_of(&moments(given_away)[0]), NodeId::ROOT).ends_with("Many moves are better: find one."));
    let left_hanging = words_of_answers("1. e4 d5 2. exd5 Qxd5 3. Nc3 a6 4. Nxd5");
    assert!(left_hanging.contains(&("d5a5".into(), "Now the queen is not lost.".into())), "{left_hanging:?}");
}

#[test]
fn a_move_that_leaves_the_piece_attacked_is_told_why_it_still_works() {
    let position = board("2r3k1/n4p1p/6p1/1p6/2N5/7P/5PP1/3R1BK1 w");
    let read = |name| parse_move(&position, name).unwrap();
    let yardstick = Yardstick::of(&position, &[read("Ne3")]).unwrap();
    let Finding::Loses(loss) = against_answer(&yardstick, read("Kh2")).finding else { panic!("the knight is lost") };
    let remedy = |name| {
        let line = Continuation { moves: vec![read(name)], ..yardstick.line.clone() };
        Remedy::for_loss(loss, read("Kh2"), &line)
    };
    assert_eq!(remedy("Ne3"), Some(Remedy::Saves(Role::Knight)));
    assert_eq!(remedy("Rd8+"), Some(Remedy::ChecksFirst(Role::Knight)));
    assert_eq!(remedy("Rd7"), Some(Remedy::Counterattacks(Role::Knight, position.placed_at(Square::A7).unwrap())));
    assert_eq!(remedy("g3"), None);
}

#[test]
fn a_fork_that_a_page_names_is_drawn() {
    let arrows = |page: &Record, node| {
        Vec::from_iter(page.notes(node).drawings.iter().map(|it| format!("{}{}", it.from, it.to)))
    };
    let allowed = page_of(&moments("[FEN \"1r2k3/pp3ppp/8/1N6/8/8/PP3PPP/6K1 b\"] 1... Ra8 2. Nc7+")[0]);
    assert_eq!(arrows(&allowed, NodeId::ROOT), ["b8a8", "b5c7", "c7e8", "c7a8"]);
    let missed = page_of(&moments("[FEN \"r3k3/pp3ppp/8/1N6/8/8/PP3PPP/6K1 w\"] 1. h3")[0]);
    assert_eq!(arrows(&missed, NodeId::ROOT), ["h2h3"]);
    assert_eq!(arrows(&missed, missed.next(NodeId::ROOT).unwrap()), ["c7e8", "c7a8"]);
}

#[test]
fn a_move_is_praised_for_what_it_won_and_never_for_taking_back() {
    let praised = |pgn| Vec::from_iter(reviewed(pgn).praise.iter().map(Reason::say));
    let fork = "[FEN \"r3k3/pp3ppp/8/1N6/8/8/PP3PPP/6K1 w\"] 1. Nc7+ Kd7 2. Nxa8";
    assert_eq!(praised(fork), ["Well played, White! A fork: the knight attacks the king and the rook at once."]);
    assert_eq!(praised("1. f3 e5 2. g4 Qh4#"), ["Well played, Black! The queen gives checkmate on h4."]);
    // The capture wins a bishop, but walks into mate.
    assert!(praised("[FEN \"3r2k1/5ppp/8/b7/8/8/5PPP/R5K1 w\"] 1. Rxa5").is_empty());
    assert!(praised("1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 dxc6").is_empty());
}

#[test]
fn the_mate_that_ended_a_wild_game_is_one_of_its_moments() {
    let pgn = "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qf3 Nd4 5. Qc3 Bb4 6. Qxb4 Nxc2+ 7. Kd1 Nxa1 8. Nf3 Nxe4 9. Nxe5 Qh4 \
               10. a3 Qxf2 11. h3 d6 12. Nf3 Qxg2 13. Re1 Qxf3+ 14. Be2 Nf2#";
    assert!(moments(pgn).last().unwrap().say().starts_with("White allowed checkmate"));
}

#[test]
fn a_mate_that_was_coming_anyway_is_no_moment() {
    assert!(moments("[FEN \"Q7/8/4k3/2P5/2P2P2/2B1K2p/7P/8 b\"] 1... Kf5 2. Qe4+").is_empty());
    assert!(moments("[FEN \"rn2kb1r/ppp1p2p/5p2/8/1PP1p3/P1P1q1P1/7P/RN2K2n w\"] 1. Kf1 Qf2#").is_empty());
}
