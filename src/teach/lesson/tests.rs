use std::cmp::Reverse;
use std::collections::HashSet;
use std::mem::discriminant;
use std::ops::ControlFlow;

use rand::prelude::*;
use shakmaty::fen::Fen;
use shakmaty::uci::UciMove;
use shakmaty::{CastlingMode, Chess, Position as _};

use super::*;
use crate::engine::appraise;
use crate::notation::{Library, parse_move};
use crate::rules::{Move, Position, Role, Square};
use crate::teach::harm::{Harm, HarmKind};
use crate::teach::mate::Search;
use crate::teach::puzzle::mate_puzzle;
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
        ("1r4k1/5ppp/8/8/8/8/5PPP/4R1K1 w", "check", "Re7", "That is not check"),
        ("1r5k/8/8/8/8/8/6PP/R6K w", "mate 2", "Ra2", "Now the rook goes to b1, and you are checkmated."),
        (TWO_ROOKS, "mate 2", "Ra7", "Right: after the king goes to g8, you have mate in 1."),
        (TWO_ROOKS, "mate 2", "Kf2", "and there is no mate in time."),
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
        let told = judge(&board(fen), &task.parse().unwrap(), answer, parse_move).unwrap().finding.say();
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

fn oracle_of(position: &Position) -> Chess {
    position.to_string().parse::<Fen>().unwrap().into_position(CastlingMode::Standard).unwrap()
}

fn played(position: &Chess, mv: impl ToString) -> Chess {
    position.clone().play(mv.to_string().parse::<UciMove>().unwrap().to_move(position).unwrap()).unwrap()
}

fn followers(position: &Chess) -> impl Iterator<Item = Chess> {
    position.legal_moves().into_iter().map(|mv| position.clone().play(mv).unwrap())
}

/// Whether the side to move can force mate. This is the oracle: a plain search over another library's rules.
fn can_mate(position: &Chess, moves: usize) -> bool {
    if moves == 0 {
        return false;
    }
    let mut tries: Vec<Chess> = followers(position).collect();
    if moves > 1 {
        // A long mate is found in time only if the most forcing moves come first.
        tries.sort_by_cached_key(|next| next.legal_moves().len());
    }
    tries.iter().any(|next| is_lost(next, moves - 1))
}

fn is_lost(position: &Chess, moves: usize) -> bool {
    position.is_checkmate() || !position.is_stalemate() && followers(position).all(|next| can_mate(&next, moves))
}

#[test]
fn every_verdict_and_reply_on_seeded_positions_agrees_with_a_plain_search() {
    let mut rng = StdRng::seed_from_u64(64);
    let mut rights = [0; 4];
    for round in 0..90 {
        let position = mate_puzzle(Role::ALL[1 + round / 3 % 4], &mut rng);
        let moves = 1 + round % 3;
        let oracle = oracle_of(&position);
        let key = Search::default().forcing_moves(&position, moves).unwrap();
        for mv in position.legal_moves() {
            let verdict = judge(&position, &Task::Mate(moves), &mv.to_string(), parse_move).unwrap();
            let after = played(&oracle, mv);
            let is_right = is_lost(&after, moves - 1);
            assert_eq!((verdict.is_right(), key.contains(&mv)), (is_right, is_right), "{position} {mv}");
            rights[moves] += usize::from(is_right);
            assert_eq!(verdict.reply.is_none(), after.legal_moves().is_empty(), "{position} {mv}");
            let Some(next) = verdict.reply.map(|reply| played(&after, reply)) else { continue };
            assert_eq!(can_mate(&next, moves - 1), is_right, "{position} {mv}");
            let is_true = match verdict.finding {
                Finding::ForcesMate { moves, .. } => !can_mate(&next, moves - 1) && is_lost(&after, moves),
                Finding::SlowerMate { moves } => is_lost(&after, moves - 1),
                Finding::CheckAnswered { .. } => after.is_check(),
                Finding::Allows(Harm { kind: HarmKind::Mate(1), .. }) => next.is_checkmate(),
                Finding::Allows(Harm { kind: HarmKind::ForNothing(_), .. }) => {
                    next.capture_moves().is_empty() && next.us().count() < after.them().count()
                }
                _ => !after.is_check(),
            };
            assert!(is_true, "{position} {mv}: {verdict:?}");
        }
    }
    assert!(rights[1] == 30 && rights[2] > 30 && rights[3] > 30, "{rights:?}");
}

/// The finding on a move that is tried in place of the author's.
fn finding_on(position: &Position, authors: &str, tried: &str) -> Finding {
    let read = |name| parse_move(position, name).unwrap();
    assert_ne!(read(authors), read(tried));
    line::judge_other_move(position, read(authors), read(tried)).finding
}

#[test]
fn another_move_is_as_good_as_the_authors_only_if_it_gains_as_much() {
    let loose_rook = board("6k1/5ppp/8/3r4/8/2N2B2/5PPP/6K1 w");
    assert_eq!(finding_on(&loose_rook, "Nxd5", "Bxd5"), Finding::AsGood);
    assert!(matches!(finding_on(&loose_rook, "Nxd5", "h3"), Finding::WinsNothing { .. }));

    let back_rank = board("6k1/5ppp/8/8/8/8/8/R1R3K1 w");
    assert_eq!(finding_on(&back_rank, "Ra8#", "Rc8#"), Finding::AsGood);
    assert_ne!(finding_on(&board("6k1/5ppp/8/8/8/8/8/R5K1 w"), "Ra8#", "Kf2"), Finding::AsGood);
}

/// The points of the side to move, less those of the other side.
fn lead(position: &Chess) -> i32 {
    let points = |color| {
        let men = position.board().material_side(color);
        i32::from(men.pawn + 3 * (men.knight + men.bishop) + 5 * men.rook + 9 * men.queen)
    };
    points(position.turn()) - points(!position.turn())
}

/// Whether the side to move can get a lead of `wanted` points, in so many plies and the captures that follow them.
fn can_lead_by(position: &Chess, wanted: i32, plies: usize) -> bool {
    let mut moves = position.legal_moves();
    if moves.is_empty() {
        return !position.is_check() && wanted <= 0;
    }
    if plies == 0 && !position.is_check() {
        if lead(position) >= wanted {
            return true;
        }
        moves.retain(|mv| mv.is_capture() || mv.is_promotion());
    }
    moves.sort_by_key(|mv| (Reverse(mv.capture()), mv.role()));
    moves.into_iter().any(|mv| !can_lead_by(&position.clone().play(mv).unwrap(), 1 - wanted, plies.saturating_sub(1)))
}

/// Whether the oracle agrees that a move allows this harm.
fn is_true_harm(position: &Position, mv: Move, Harm { kind, by, reply }: Harm) -> bool {
    let after = position.after(mv);
    let before = oracle_of(position);
    let next = played(&played(&before, mv), reply);
    let loses = |points: u32| !can_lead_by(&next, lead(&before) - points.cast_signed() + 1, 4);
    let their_square = |square: Square| square.to_string().parse().unwrap();
    let is_attacked = |square| next.board().attacks_from(their_square(reply.to)).contains(their_square(square));
    let is_true = match kind {
        HarmKind::Mate(moves) => is_lost(&next, moves - 1),
        HarmKind::ForNothing(victim) => {
            after.victim(reply) == Some(victim) && position.victim(mv).is_none() && loses(1)
        }
        HarmKind::BadTrade(victim) => after.victim(reply) == Some(victim) && loses(1),
        HarmKind::Fork(first, second) => is_attacked(first.square) && is_attacked(second.square) && loses(2),
        HarmKind::LosesLater(role) => after.pieces(position.turn(), role).any() && loses(2),
        HarmKind::Defeat => false,
    };
    is_true && after.placed_at(reply.from) == Some(by)
}

#[test]
fn a_long_mate_is_counted_and_a_piece_that_is_lost_later_is_named() {
    for (fen, authors, tried, kind) in [
        // The smothered mate: Nf2+ Kg1 Nh3+ Kh1 Qg1+ Rxg1 Nf2.
        ("6k1/5ppp/1q6/8/6n1/8/P1Q3PP/R6K w", "Qc8+", "Qc3", HarmKind::Mate(4)),
        // A skewer of the queen, and a pin of the rook.
        ("r5k1/1p3ppp/8/8/3K3Q/8/8/8 w", "Qe7", "Kc4", HarmKind::LosesLater(Role::Queen)),
        ("6k1/5ppp/8/8/1b6/8/2R3PP/4K3 w", "Kf1", "Rd2", HarmKind::LosesLater(Role::Rook)),
    ] {
        let position = board(fen);
        let finding = finding_on(&position, authors, tried);
        let Finding::Allows(harm) = finding else { panic!("{fen} {tried}: {finding:?}") };
        assert_eq!(harm.kind, kind, "{fen} {tried}");
        let mv = parse_move(&position, tried).unwrap();
        assert!(is_true_harm(&position, mv, harm), "{fen} {tried}");
        assert!(!is_true_harm(&position, mv, Harm { kind: HarmKind::Mate(3), ..harm }), "{fen} {tried}");
    }
}

#[test]
fn the_harms_that_are_told_of_random_tries_are_proved_by_a_plain_search() {
    let mut rng = StdRng::seed_from_u64(64);
    let mut kinds = HashSet::new();
    let mut unproved = Vec::new();
    for plies in 20..60 {
        let mut position = Position::start();
        for _ in 0..plies {
            if let Some(&mv) = position.legal_moves().choose(&mut rng) {
                position = position.after(mv);
            }
        }
        let Some(best) = appraise(&position, 20_000).best else { continue };
        let Some(mv) = position.legal_moves().into_iter().filter(|&mv| mv != best).choose(&mut rng) else { continue };
        if let Finding::Allows(harm) = line::judge_other_move(&position, best, mv).finding {
            kinds.insert(discriminant(&harm.kind));
            if !is_true_harm(&position, mv, harm) {
                unproved.push(format!("{position} {mv} {:?}", harm.kind));
            }
        }
    }
    // The judge follows one line of play, and here that line gives up a rook which could be kept.
    assert_eq!(unproved, ["rnq3nr/pp3k1p/2ppb2b/P2PppB1/7Q/6PP/1PPNPP2/R3KBNR w KQ - 0 15 g5e3 LosesLater(Rook)"]);
    assert!(kinds.len() >= 4, "too few kinds of harm were put to the test");
}
