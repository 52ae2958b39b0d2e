use rand::prelude::*;

use super::*;
use crate::engine::moves_to_win;
use crate::game::{Ending, NodeId, Record};
use crate::notation::{Library, parse_move, write_pgn};
use crate::rules::{MiniGame, Refusal};
use crate::testing::board;
use crate::text::play;

fn game(code: &str, fen: &str) -> Position {
    board(fen).in_game(MiniGame::from_code(code).unwrap()).unwrap()
}

fn record(code: &str, fen: &str, moves: &str) -> Record {
    let mut record = Record::new(game(code, fen));
    let mut node = NodeId::ROOT;
    for name in moves.split_whitespace() {
        assert_eq!(Ending::automatic(&record, node), None, "before {name}");
        node = record.add(node, Some(parse_move(record.position(node), name).unwrap()));
    }
    record
}

#[test]
fn each_game_ends_as_its_rules_say_and_keeps_them_in_a_file() {
    for (code, fen, moves, words) in [
        ("pawn-war", "8/P6p/8/8/8/8/8/8", "a8=Q", "A white pawn has got through: White wins!"),
        ("pawn-war", "8/8/8/1p6/P7/8/8/8", "axb5", "White has taken every pawn"),
        ("pawn-war", "8/8/8/p7/8/P7/8/8", "a4", "Black has no move left, so White wins!"),
        ("pawn-war, no-move-draws", "8/8/8/p7/8/P7/8/8", "a4", "so it is a draw"),
        ("rook-v-pawns", "8/8/8/8/8/8/p7/7R b", "a1=Q", "A black pawn has got through"),
        ("rook-v-pawns, must-survive", "8/8/8/8/8/8/p7/7R b", "a1=Q Rxa1", "White has taken every pawn"),
        ("rook-v-pawns, must-survive", "8/8/8/8/8/8/p7/7R b", "a1=Q Rh2", "A black pawn has got through"),
        ("rook-v-pawns, must-survive", "8/8/8/8/7R/8/p7/8 b", "a1=Q", "A black pawn has got through"),
        ("queen-v-pawns", "8/p7/8/8/8/8/8/1Q6", "Qb6 axb6", "The queen has been taken: Black wins!"),
        ("knight-v-pawns", "n7/8/1P6/8/8/8/8/8 b", "Nxb6", "Black has taken every pawn"),
        ("kings-and-pawns", "1k6/7P/8/8/8/8/8/4K3", "h8=Q+", "A white pawn has got through"),
        (
            "kings-and-pawns, must-survive",
            "8/1k4P1/8/8/8/8/8/4K3",
            "Ke2 Kc7 Ke3 Kd7 Ke4 Ke7 Ke5 Kf7 g8=Q+ Kxg8",
            "draw",
        ),
        ("corner-the-queen", "8/8/8/8/8/3Q4/8/8", "Qb3 Qb2 Qa1", "White has brought the queen to the corner"),
        ("two-rooks", "8/8/8/4k3/8/8/R7/1R4K1", "Rb5+ Kd4 Rc5 Kxc5", "The king has taken the rook."),
        ("queen-mate", "7k/8/6K1/8/8/8/8/5Q2", "Qf7", "talemate"),
        ("rook-mate", "7k/8/6K1/8/8/8/8/R7 w - - 99 60", "Ra8#", "Checkmate"),
        ("rook-mate", "7k/8/6K1/8/8/8/8/R7 w - - 99 60", "Ra7", "Fifty moves"),
        ("king-and-pawn", "8/8/8/3k4/8/4P3/8/K7", "e4+ Kxe4", "The king has caught the pawn."),
        ("king-and-pawn", "8/k1P5/2K5/8/8/8/8/8", "c8=Q", "talemate"),
        ("king-and-pawn", "8/k1P5/2K5/8/8/8/8/8", "c8=R", "A white pawn has got through"),
    ] {
        let pgn = write_pgn(&record(code, fen, moves));
        let read = Library::load(pgn.into(), |_| std::ops::ControlFlow::Continue(())).unwrap().read(0).unwrap().record;
        let told = Ending::automatic(&read, read.main_line_end()).map(play::ending).unwrap_or_default();
        assert!(told.contains(words), "{code} {moves}: {told}");
    }
}

#[test]
fn the_cornered_queen_goes_only_left_and_down() {
    let position = game("corner-the-queen", "8/8/8/8/8/8/2Q5/8");
    assert_eq!(position.destinations(Square::C2).names(), ["a2", "b1", "b2", "c1"]);
    assert_eq!(position.refusal(Square::C2, Square::B3), Some(Refusal::AwayFromCorner { to: Square::B3 }));
}

#[test]
fn every_name_is_known_and_every_start_suits_its_game() {
    let mut rng = StdRng::seed_from_u64(1);
    assert_eq!(Practice::all().count(), 14);
    for practice in Practice::all() {
        assert_eq!(Practice::from_name(practice.name()), Some(practice));
        assert!(practice.suits(&practice.board()), "{practice:?}");
        let Practice::Contest(contest) = practice else { continue };
        assert!(!practice.suits(&Position::start()));
        for _ in 0..200 {
            let position = start(contest, &mut rng).in_game(contest.into()).unwrap();
            assert_eq!(
                (position.finish(), moves_to_win(&position).is_some()),
                (None, practice.is_drill()),
                "{position}"
            );
        }
    }
}

#[test]
fn hints_alone_solve_the_queens_from_any_try() {
    assert_eq!(queens::solutions().len(), 92);
    assert_eq!(
        queens::clashes(board("8/8/8/8/8/2Q5/8/Q6Q").occupied()),
        [(Square::A1, Square::H1), (Square::A1, Square::C3)]
    );
    let mut placed = SquareSet::rank(3);
    while let Some(queens::QueensHint::Add(square) | queens::QueensHint::Remove(square)) = queens::hint(placed) {
        placed ^= square;
    }
    assert_eq!((placed.len(), queens::clashes(placed)), (8, Vec::new()));
}

#[test]
fn hints_alone_finish_the_tour_from_every_square() {
    for first in Square::all() {
        let mut at = first;
        let mut left = SquareSet::ALL - first;
        while let Some(tour::TourHint::Tour(next)) = tour::hint(at, left) {
            assert!(tour::exits(at, left).contains(next));
            at = next;
            left -= next;
        }
        assert_eq!(left, SquareSet::EMPTY, "from {first}");
    }
    let cut_off = SquareSet::ALL - Square::B3 - Square::C2 - Square::D4;
    assert!(matches!(tour::hint(Square::D4, cut_off), Some(tour::TourHint::Tightest(_))));
}
