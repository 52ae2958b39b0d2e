//! Agreement with published counts, and with shakmaty.

use rand::prelude::*;
use shakmaty::{CastlingMode, EnPassantMode, Position as _, fen::Fen};

use super::board;
use crate::rules::{Color, Outcome, Position};

#[test]
fn perft_gives_the_published_counts() {
    for (fen, depth, count) in [
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -", 5, 4_865_609),
        ("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -", 4, 4_085_603),
        ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", 5, 674_624),
        ("r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -", 4, 422_333),
        ("rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ -", 4, 2_103_487),
        ("3k4/3p4/8/K1P4r/8/8/8/8 b - -", 6, 1_134_888),
        ("8/8/1k6/2b5/2pP4/8/5K2/8 b - d3", 6, 1_440_467),
        ("5k2/8/8/8/8/8/8/4K2R w K -", 6, 661_072),
        ("r3k2r/8/3Q4/8/8/5q2/8/R3K2R b KQkq -", 4, 1_720_476),
        ("8/P1k5/K7/8/8/8/8/8 w - -", 6, 92_683),
    ] {
        assert_eq!(board(fen).perft(depth), count, "{fen}");
    }
}

#[test]
fn random_games_agree_with_shakmaty() {
    let mut rng = StdRng::seed_from_u64(1);
    for _ in 0..150 {
        let mut ours = Position::start();
        let mut theirs = shakmaty::Chess::default();
        for _ in 0..400 {
            let mut our_moves = ours.legal_moves();
            let mut their_moves = theirs.legal_moves();
            let name = |mv: &shakmaty::Move| mv.to_uci(CastlingMode::Standard).to_string();
            our_moves.sort_by_cached_key(ToString::to_string);
            their_moves.sort_by_cached_key(name);
            let our_names: Vec<_> = our_moves.iter().map(ToString::to_string).collect();
            assert_eq!(our_names, their_moves.iter().map(name).collect::<Vec<_>>(), "{ours}");
            assert_eq!(ours.to_string(), Fen::from_position(&theirs, EnPassantMode::Legal).to_string());
            assert_eq!(ours.is_checkmate(), theirs.is_checkmate(), "{ours}");
            assert_eq!(ours.outcome() == Some(Outcome::Stalemate), theirs.is_stalemate(), "{ours}");
            assert_eq!(ours.can_win(Color::White), !theirs.has_insufficient_material(shakmaty::Color::White), "{ours}");
            assert_eq!(ours.setup_faults(), [], "{ours}");
            if our_moves.is_empty() {
                break;
            }
            let choice = rng.random_range(..our_moves.len());
            ours = ours.play(our_moves[choice]).unwrap();
            theirs.play_unchecked(their_moves[choice]);
        }
    }
}
