use rand::prelude::*;

use super::*;
use crate::notation::parse_move;
use crate::rules::attacks;
use crate::testing::board;
use crate::text::Reason;

fn standing(fen: &str) -> Tableau {
    Tableau { position: board(fen), arrival: None }
}

fn after(fen: &str, name: &str) -> Tableau {
    Tableau::after(board(fen), parse_move(&board(fen), name).unwrap())
}

fn told(insight: &Insight) -> Vec<String> {
    insight.steps.iter().map(|step| step.seen.say()).chain([insight.name.say()]).collect()
}

#[test]
fn a_mate_is_drawn_guard_by_guard_and_named_last() {
    let mate = after("6k1/5pp1/7p/8/8/3B4/8/1R4K1 w", "Rb8#").main_insight().unwrap();
    assert_eq!(
        told(&mate),
        [
            "The rook on b8 attacks the king.",
            "The rook on b8 guards f8, h8.",
            "The bishop on d3 guards h7.",
            "The king's own pieces stand on f7, g7.",
            "The king cannot run, and nothing can block or take: checkmate!"
        ]
    );
    let codes = |shown| Vec::from_iter(mate.drawings(shown).into_iter().map(Drawing::code)).join(" ");
    assert_eq!([0, 1, 3].map(codes), ["", "Rb8g8", "Rb8g8 Rf8 Rh8 Rh7 Bd3h7"]);
}

#[test]
fn a_fork_has_two_prongs_and_a_pin_one_line() {
    let fork = after("r3k3/6pp/8/3N4/8/8/6PP/6K1 w -", "Nc7+").main_insight().unwrap();
    assert_eq!(told(&fork)[..2], ["The knight on c7 attacks the king.", "The knight on c7 attacks the rook."]);
    let pin = &standing("4k3/8/8/4n3/8/8/8/4R1K1 w -").insights()[0];
    assert_eq!(Vec::from_iter(pin.drawings(3).into_iter().map(Drawing::code)), ["Ye5", "Re1e8"]);
    assert!(told(pin)[2].starts_with("A pin!"));
}

#[test]
fn a_pawn_in_front_of_a_defended_bishop_is_not_called_pinned_by_a_queen() {
    let scholars = after("r1bqkbnr/pppp1p1p/2n3p1/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR w KQkq -", "Qf3");
    let is_queens_pin = |it: &Insight| matches!(it.name, InsightName::Motif(motif) if motif.by.square == Square::F3);
    assert!(!scholars.insights().iter().any(is_queens_pin));
    let threat = ["Rf3f7", "Rc4f7"].map(|code| Drawing::from_code(code).unwrap());
    assert_eq!(scholars.meant_by(&threat).unwrap().name.say(), "Attackers: 2. Defenders: 1.");
}

#[test]
fn a_rook_behind_a_rook_is_counted_and_a_pinned_defender_is_not() {
    let position = board("4k3/2p5/2np4/1B2p3/8/8/4R3/4R1K1 w -");
    let count = SquareCount { square: Square::E5, attackers: 2, defenders: 1 };
    assert_eq!(counting::of(&position)[0].name, InsightName::Count(count));
}

#[test]
fn the_authors_arrows_choose_the_idea() {
    let tableau = standing("6k1/6p1/4p3/3n4/8/8/6P1/3R2K1 w");
    let meant = |codes: &[&str]| {
        let drawings = Vec::from_iter(codes.iter().filter_map(|code| Drawing::from_code(code)));
        tableau.meant_by(&drawings).map(|insight| insight.steps.len())
    };
    assert_eq!([meant(&[]), meant(&["Rd1d5"]), meant(&["Rd1d5", "Ge6d5"])], [None, None, Some(2)]);
}

#[test]
fn in_random_games_each_square_round_a_checked_king_is_told_once_and_truly() {
    let mut rng = StdRng::seed_from_u64(28);
    let mut checks = 0;
    for _ in 0..40 {
        let mut position = Position::start();
        for _ in 0..200 {
            let Some(&mv) = position.legal_moves().choose(&mut rng) else { break };
            position = position.after(mv);
            let Some(cage) = cage::of(&position) else { continue };
            let king = position.king(position.turn()).unwrap();
            let mut squares = Vec::new();
            for step in &cage.steps {
                match step.seen {
                    Observation::Flight(free) => squares.extend(free.iter().map(|it| (it, true))),
                    Observation::Guards { squares: shut, .. } | Observation::OwnPieces(shut) => {
                        squares.extend(shut.iter().map(|it| (it, false)));
                    }
                    _ => {}
                }
            }
            assert_eq!(squares.len(), attacks::king(king).len(), "{position}");
            assert!(squares.iter().all(|&(to, is_free)| position.play(Move::new(king, to)).is_ok() == is_free));
            checks += 1;
        }
    }
    assert!(checks > 100);
}
