use std::sync::Arc;

use rand::prelude::*;
use shakmaty::Position as _;

use super::oracle::{can_lead_by, can_mate, is_lost, lead, oracle_of, played};
use super::*;
use crate::engine::appraise;
use crate::notation::parse_move;
use crate::rules::{Ink, Position, Role};
use crate::teach::lesson::{Attempt, Page, Task, judge};
use crate::teach::mate::Search;
use crate::teach::puzzle::mate_puzzle;
use crate::testing::{board, record};
use crate::text::Reason;

/// The verdict on a move that is tried in place of the answer.
fn verdict_on(fen: &str, answer: &str, tried: &str) -> Verdict {
    let position = board(fen);
    let read = |name| parse_move(&position, name).unwrap();
    against_answer(&Yardstick::of(&position, &[read(answer)]).unwrap(), read(tried))
}

fn verdict_on_page(pgn: &str, tried: &str) -> Verdict {
    let record = Arc::new(record(pgn));
    let Page { task, start, .. } = Page::of(&record);
    let attempt = Attempt::start(record, task, start).unwrap();
    attempt.try_move(parse_move(&attempt.position, tried).unwrap()).unwrap().verdict
}

#[test]
fn each_claim_is_made_with_the_fact_that_decides_it() {
    use ClaimKind::*;
    let loose_rook = "6k1/5ppp/8/3r4/8/2N2B2/5PPP/6K1 w";
    let fork = "r3k3/pp3ppp/8/3N4/8/8/PP3PPP/6K1 w";
    for (fen, answer, tried, claim, words) in [
        (loose_rook, "Nxd5", "Bxd5", AsGood, "good too"),
        (loose_rook, "Nxd5", "h3", GainsNothing, "You have won nothing"),
        ("6k1/5ppp/8/8/8/8/8/R1R3K1 w", "Ra8#", "Rc8#", AsGood, "good too"),
        ("6k1/5ppp/8/8/8/8/8/R5K1 w", "Ra8#", "Kf2", Defended, "mate"),
        (fork, "Nc7+", "Nf6+", Loses, "the pawn takes your knight for nothing"),
        ("6k1/5pp1/7p/1p1q4/8/2N5/5PPP/R5K1 w", "Nxd5", "Nxb5", Loses, "takes your"),
        ("6k1/5pp1/7p/1b1r4/8/2N4P/5PP1/R5K1 w", "Nxd5", "Ra8+", AsGood, "good too"),
        // The smothered mate: Nf2+ Kg1 Nh3+ Kh1 Qg1+ Rxg1 Nf2.
        ("6k1/5ppp/1q6/8/6n1/8/P1Q3PP/R6K w", "Qc8+", "Qc3", Mated, "you cannot stop checkmate"),
        ("r5k1/1p3ppp/8/8/3K3Q/8/8/8 w", "Qe7", "Kc4", Loses, "lose your queen"),
        ("6k1/5ppp/8/8/1b6/8/2R3PP/4K3 w", "Kf1", "Rd2", Loses, "takes your rook, and you get only a bishop"),
        ("4k3/8/8/4K3/4P3/8/8/8 w", "Ke6", "Kd4", Result, "only a draw"),
        ("7k/8/6K1/8/8/8/8/5Q2 w", "Qf8#", "Qf7", OffTask, "stalemate"),
    ] {
        let verdict = verdict_on(fen, answer, tried);
        let told = verdict.say();
        assert!(verdict.claim() == Some(claim) && told.contains(words), "{fen} {tried}: {told} {verdict:?}");
    }
}

#[test]
fn an_authors_question_mark_is_wrong_whatever_the_search_thinks() {
    let pgn = "[ChapterMode \"gamebook\"] 1. e4 (1. d4?) (1. Nf3??) *";
    for tried in ["d4", "Nf3"] {
        assert_eq!(verdict_on_page(pgn, tried).claim(), Some(ClaimKind::Rule), "{tried}");
    }
    assert_eq!(verdict_on_page(pgn, "e3").claim(), Some(ClaimKind::AsGood));
}

#[test]
fn a_pages_own_rule_is_told_unless_something_worse_happens() {
    let fen = "r1bqk2r/pppp1ppp/2n2n2/2b1p3/2B1P3/3P1N2/PPP2PPP/RNBQK2R w KQkq - 0 5";
    let pgn = format!("[FEN \"{fen}\"] [Task \"line\"] [Rule \"castle\"] 5. O-O *");
    for (tried, words) in [("Ke2", "can never castle"), ("Nc3", "Castle!"), ("Bh6", "takes your bishop")] {
        let told = verdict_on_page(&pgn, tried).say();
        assert!(told.contains(words), "{tried}: {told}");
    }
}

#[test]
fn the_marks_follow_what_the_sentence_names() {
    let marks = |fen, task: &str, tried, played| {
        let position = board(fen);
        let (verdict, _) = judge(&position, &task.parse().unwrap(), tried, parse_move).unwrap();
        let after = position.after(parse_move(&position, tried).unwrap());
        let drawings = verdict.drawings(&after, played);
        Vec::from_iter(drawings.iter().map(|it| (format!("{}{}", it.from, it.to), it.ink)))
    };
    let flight = marks("6k1/5pp1/7p/8/8/8/8/4R1K1 w", "mate 1", "Re8", 0);
    assert_eq!(flight, [("h7h7".into(), Ink::Blue)]);
    let lost_rook = marks("6k1/5ppp/8/3n4/8/8/8/4R1K1 w", "mate 1", "Re3", 1);
    assert_eq!(lost_rook, [("e3e3".into(), Ink::Red)]);
    let mate = marks("1r5k/8/8/8/8/8/6PP/R6K w", "mate 2", "Ra2", 1);
    assert_eq!(mate, [("b1h1".into(), Ink::Red)]);
}

#[test]
fn every_verdict_in_a_mate_task_agrees_with_a_plain_search() {
    let mut rng = StdRng::seed_from_u64(64);
    let mut rights = [0; 4];
    for round in 0..36 {
        let position = mate_puzzle(Role::ALL[1 + round / 3 % 4], &mut rng);
        let moves = 1 + round % 3;
        let oracle = oracle_of(&position);
        let key = Search::default().forcing_moves(&position, moves).unwrap();
        let legal = position.legal_moves();
        for &mv in &legal {
            assert_eq!(key.contains(&mv), is_lost(&played(&oracle, mv), moves - 1), "{position} {mv}");
        }
        for &mv in key.iter().take(2).chain(legal.sample(&mut rng, 2)) {
            let (verdict, points) = judge(&position, &Task::Mate(moves), &mv.to_string(), parse_move).unwrap();
            let after = played(&oracle, mv);
            assert_eq!(verdict.is_right(), key.contains(&mv), "{position} {mv}");
            rights[moves] += usize::from(verdict.is_right());
            let Some(next) = verdict.reply().map(|reply| played(&after, reply)) else { continue };
            assert_eq!(can_mate(&next, moves - 1), verdict.is_right(), "{position} {mv}");
            let end = verdict.proof.iter().fold(after.clone(), |position, mv| played(&position, mv));
            let is_true = match verdict.finding {
                Finding::ForcesMate { moves, .. } => !can_mate(&next, moves - 1) && is_lost(&after, moves),
                Finding::SlowerMate { moves: Some(moves) } => is_lost(&after, moves - 1),
                Finding::CheckAnswered(_) => after.is_check(),
                Finding::Mated { .. } => end.is_checkmate() && end.turn() == oracle.turn(),
                Finding::Loses(_) => points < 0,
                _ => !after.is_checkmate(),
            };
            assert!(is_true, "{position} {mv}: {verdict:?}");
        }
    }
    assert!(rights[1..].iter().all(|&count| count >= 12), "{rights:?}");
}

#[test]
fn a_loss_that_is_told_of_a_random_try_cannot_be_avoided() {
    let mut rng = StdRng::seed_from_u64(64);
    let mut losses = 0;
    for plies in 20..50 {
        let mut position = Position::start();
        for _ in 0..plies {
            if let Some(&mv) = position.legal_moves().choose(&mut rng) {
                position = position.after(mv);
            }
        }
        let Some(best) = appraise(&position, 20_000).best else { continue };
        let Some(mv) = position.legal_moves().into_iter().filter(|&mv| mv != best).choose(&mut rng) else { continue };
        let verdict = against_answer(&Yardstick::of(&position, &[best]).unwrap(), mv);
        if let Finding::Loses(_) = verdict.finding {
            losses += 1;
            let before = oracle_of(&position);
            let next = played(&played(&before, mv), verdict.proof[0]);
            assert!(!can_lead_by(&next, lead(&before), 4), "{position} {mv}: {}", verdict.say());
        }
    }
    assert!(losses >= 8, "only {losses} losses were put to the test");
}
