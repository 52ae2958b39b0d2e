use std::sync::Arc;

use rand::prelude::*;
use shakmaty::Position as _;

use super::oracle::{can_lead_by, can_mate, is_lost, lead, oracle_of, played};
use super::*;
use crate::engine::appraise;
use crate::notation::parse_move;
use crate::rules::{Blame, Ink, Position, Square};
use crate::teach::lesson::{Attempt, Page, Task, judge};
use crate::teach::mate::Search;
use crate::teach::skills::{Commission, Skill, TaskLevel, compose};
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
        ("8/1p3k1p/1P1p4/2P5/8/7P/6K1/8 w", "c6", "cxd6", GainsNothing, "you lose as much as you took"),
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

/// Each line has a board, the answer, a try, the points of its proof, and what is said of it.
const SENTENCES: &str = "\
6k1/3q2p1/8/8/3R3n/7P/6P1/6K1 w | Rxd7 | Rxh4 | 3 | That wins a knight, but another move wins more.
1k6/1p6/p7/3n1r2/4P3/8/1P6/1KR5 w | exf5 | exd5 | 2 | That wins a knight for a pawn, but another move wins more.
6k1/p5p1/1n6/4b3/3B4/8/1P6/1K5R w | Bxe5 | Bxb6 | 0 | Now the pawn takes your bishop. When the taking is over, you have won nothing.
8/P7/8/3k4/8/6K1/8/7q w | a8=Q+ | Kf4 | 0 | Now the queen has time to get away to e4 with check.
8/6k1/7p/6q1/8/1P5P/R7/7K w | Rg2 | Re2 | 0 | Now the queen has time to get away to d5 with check. You have won nothing.
6k1/6pp/8/3n4/8/8/5PPP/3R2K1 w | Rxd5 | Rd2 | 0 | Now the knight steps away to f6. You have won nothing.
8/6k1/1b5p/5p2/8/P3R2P/5KP1/8 b | f4 | Kg8 | 2 | That is not the move that we are looking for.
8/6k1/1b5p/5p2/8/P3R2P/5KP1/8 b | f4 | Kg6 | 2 | That is not the move that we are looking for.
r2q3k/1p4pn/5b1p/pNB1n3/P2Q2b1/1B6/1PP2PPP/R4RK1 b | Nf3+ | Qg8 | -9 | Now the bishop takes your queen for nothing.
8/4qpk1/6p1/8/1R6/P5P1/4NPK1/8 b | Qxe2 | Qc7 | 0 | Now the rook goes to e4, and defends the knight on e2.
6k1/3r2pp/5n2/b7/8/8/3Q2PP/6K1 w | Qxa5 | Qa2+ | 0 | That is check, but the rook blocks it on d5.
8/4k2r/8/8/8/8/6KP/R7 w | Ra7+ | Re1+ | 0 | That is check, but the king escapes to d6.
6k1/2p3p1/3n3p/8/b2R4/8/6P1/6K1 w | Rxa4 | Rxd6 | -2 | Now the pawn takes your rook, and you get only a knight for it.
2r5/6pk/5n2/8/8/2Q5/1P4P1/6K1 b | Rxc3 | Ng8 | -5 | Your rook is still in danger: the queen takes it for nothing.
r2r2k1/6p1/7p/8/8/8/6BP/5RK1 w | Bxa8 | Rf8+ | -3 | Now the king takes your rook, and you get less back.
6r1/8/4k3/p7/8/6P1/5PK1/3B4 w | Bb3+ | Bg4+ | -3 | Now the rook takes your bishop for nothing.
8/8/8/8/4K3/3R4/7p/7k w | Kf3 | Rb3 | -4 | Now the king goes to g2, and you can no longer win. It is only a draw.
8/8/8/8/8/5K1R/6p1/6k1 w | Rg3 | Ke3 | -4 | Now the king goes to f1, and you can no longer win. It is only a draw.
5rk1/pp4rp/3Q1pp1/8/6n1/P7/KP1PP3/5R2 w | Qe6+ | Qd5+ | 1 | That wins a pawn at most, and another move wins more.
8/5B2/8/8/7K/8/pk6/8 w | Bxa2 | Kg4 | -8 | Now the pawn goes to a1, and becomes a queen.
8/6KP/5n2/8/8/8/1k6/8 b | Nxh7 | Nh5+ | -8 | Now the king goes to f7. A pawn gets through, and becomes a queen.
1r6/6pk/8/8/5K2/7P/8/5B2 b | Rf8+ | Rb1 | -5 | Now the bishop goes to d3 with check, and attacks your king and your rook at once.
4r2k/6pp/8/8/2Q5/8/5q2/7K w | Qg8+ | Qc7 | 0 | Now the rook goes to e1, and you are checkmated.";

#[test]
fn each_sentence_says_what_the_proof_shows() {
    for line in SENTENCES.lines() {
        let [fen, answer, tried, points, words] = Vec::from_iter(line.split(" | "))[..] else { panic!("{line}") };
        let verdict = verdict_on(fen, answer, tried);
        let counted = verdict.points(&board(fen), parse_move(&board(fen), tried).unwrap());
        assert!(
            verdict.say().starts_with(words) && counted.to_string() == points,
            "{line}: {counted}, {}",
            verdict.say()
        );
    }
}

#[test]
fn a_move_that_takes_a_knight_is_not_said_to_win_a_pawn() {
    let game = record("[FEN \"6k1/8/8/2p5/3n4/4B3/8/3R2K1 w\"] 1. Bxd4 cxd4 2. Rxd4");
    let line = Vec::from_iter(game.line_to(game.main_line_end()).into_iter().flatten());
    assert_eq!(ledger::Ledger::of(game.start(), &line).gain(), Some(Gain::Points(1)));
}

#[test]
fn a_rook_that_is_given_to_a_bare_king_is_lost_though_the_game_is_still_won() {
    let (verdict, points) = judge(&board("8/6k1/R7/8/8/1R6/8/3K4 w"), &Task::Mate(2), "Rg6+", parse_move).unwrap();
    assert_eq!((&*verdict.say(), points), ("Now the king takes your rook for nothing.", -5));
}

/// Each line has a board, a task, a try, and what is said of it.
const IN_MATE_TASKS: &str = "\
r1bqkbnr/pppp1ppp/8/4p3/2BnP3/5Q2/PPPP1PPP/RNB1K1NR w | mate 1 | Bxf7+ | Check, but not mate: the king escapes to e7.
5r1k/4Nppp/8/8/8/4R3/2Q5/6K1 w | mate 2 | Ng6+ | Now the pawn takes your knight for nothing.
4r1k1/5ppp/8/6NQ/8/8/6P1/6K1 w | mate 2 | g3 | That threatens no mate in 1, so the rook has time to go to a8.
7r/2pR1pkr/1p2p1p1/4P3/1P3PPq/P1P4Q/3R2PB/6K1 b | mate 1 | Qxg4 | Now the queen takes your queen, and you get only a pawn for it.
8/6k1/1q6/8/8/8/8/3RKR2 b | mate 1 | Qf2+ | Now the rook takes on f2, and you cannot stop checkmate.";

#[test]
fn a_try_at_a_mate_hears_of_a_loss_only_if_that_is_forced_and_else_of_the_reply() {
    for line in IN_MATE_TASKS.lines() {
        let [fen, task, tried, words] = Vec::from_iter(line.split(" | "))[..] else { panic!("{line}") };
        let (verdict, _) = judge(&board(fen), &task.parse().unwrap(), tried, parse_move).unwrap();
        assert_eq!(verdict.say(), words);
    }
}

#[test]
fn a_reply_has_an_arrow_only_if_the_sentence_names_it() {
    let fen = "4B3/6pk/2q4p/8/8/2N3P1/1P5K/8 b";
    let verdict = verdict_on(fen, "Qxe8", "Qd6");
    let after = board(fen).after(parse_move(&board(fen), "Qd6").unwrap());
    assert_eq!(verdict.claim(), Some(ClaimKind::GainsLess));
    assert!(verdict.told_proof().len() > 1 && verdict.blame(&after).is_none());
}

#[test]
fn a_king_that_should_have_castled_is_marked() {
    let position = board("4k3/8/8/8/8/8/4P3/4K2R w K");
    for (tried, king) in [("e4", Square::E1), ("Kf2", Square::F2)] {
        let mv = parse_move(&position, tried).unwrap();
        let verdict = Verdict::from(Finding::BreaksRule(PageRule::Castle.breach(&position, mv).unwrap()));
        assert_eq!(verdict.blame(&position.after(mv)), Some(Blame::Square(king)));
    }
}

#[test]
fn each_rule_of_a_page_is_kept_by_some_moves_and_names_how_others_break_it() {
    let start = Position::start();
    let knight_attacked = board("6k1/8/4p3/6p1/7N/8/5PP1/6K1 w");
    let one_knight_out = board("6k1/8/8/8/8/5N2/8/1N4K1 w");
    let fenced = board("6k1/5p2/4p2p/6p1/7N/8/5PP1/6K1 w");
    for (position, rule, kept, broken, words) in [
        (start, "centre", "d4", "d3", "no pawn on one of the four squares"),
        (start, "center", "e4", "Nf3", "no pawn on one of the four squares"),
        (start, "develop knight", "Nc3", "e4", "does not bring out a new knight"),
        (one_knight_out, "develop knight", "Nc3", "Ng5", "does not bring out a new knight"),
        (start, "develop knight", "Nf3", "Nh3", "On h3, the knight is at the edge"),
        (knight_attacked, "attack g5", "Nf3", "Ng6", "From g6, the knight does not attack the pawn"),
        (fenced, "rescue h4", "Nf3", "f3", "The knight on h4 is still attacked"),
        (fenced, "Rescue H4", "Nf3", "Nf5", "not safe there: the pawn can take it"),
    ] {
        let breach = |name| rule.parse::<PageRule>().unwrap().breach(&position, parse_move(&position, name).unwrap());
        assert_eq!(breach(kept), None, "{rule}");
        assert!(breach(broken).unwrap().say().contains(words), "{rule}: {broken}");
    }
    assert_eq!(["develop", "attack z9", "win"].map(str::parse::<PageRule>), [Err(()); 3]);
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
        let position = compose(Commission { skill: Skill::MateInOne, level: TaskLevel::Bare }, round as u64).position;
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
