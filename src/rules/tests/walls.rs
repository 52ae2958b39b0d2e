//! Locked pawn walls, held to a search of every position that play can reach.

use std::collections::HashSet;

use rand::prelude::*;

use super::board;
use crate::rules::{ByColor, Color, Outcome, Position, Role, Rules, Square, SquareSet};

/// Which sides are thought to have a win left: "wb", "w", "b" or "".
fn hopefuls(fen: &str) -> String {
    let hopefuls = Color::ALL.into_iter().filter(|&color| board(fen).could_ever_win(color));
    hopefuls.map(|color| color.pick('w', 'b')).collect()
}

/// Plays every series of legal moves, and says which sides give mate in any.
#[track_caller]
fn mates_by_search(start: Position) -> ByColor<bool> {
    let mut mates = ByColor::new(false, false);
    let mut seen = HashSet::new();
    let mut waiting = vec![start];
    while let Some(position) = waiting.pop() {
        let pawns = position.by_role(Role::Pawn);
        assert_eq!(pawns.len(), start.by_role(Role::Pawn).len(), "{start} opens up as {position}");
        let moves = position.legal_moves();
        if moves.is_empty() && position.is_check() {
            mates[!position.turn()] = true;
        }
        for mv in moves {
            let next = position.after(mv);
            let men =
                [next.side(Color::White), next.side(Color::Black), next.by_role(Role::King), next.by_role(Role::Pawn)];
            if seen.insert((men, next.turn(), next.en_passant_square())) {
                waiting.push(next);
            }
        }
    }
    mates
}

#[test]
fn a_wall_that_nothing_can_open_ends_the_game() {
    for (fen, why) in [
        ("8/8/k7/p1p1p1p1/P1P1P1P1/8/K7/8 w", "kings alone"),
        ("3b4/8/k7/p1p1p1p1/P1P1P1P1/8/K7/3B4 w", "each bishop is behind pawns of its own shade"),
        ("8/8/k7/p1p1p1p1/P1P1P1P1/8/K1P5/8 w", "a spare step changes nothing"),
        ("2B5/8/1k6/p1p1p1p1/P1P1P1P1/8/K7/8 w", "the bishop can check, but the king always has a dark square"),
        ("4k3/8/8/p1p1p1p1/PpPpPpPp/1P1P1P1P/8/4K3 b - -", "every pawn is in a chain"),
    ] {
        assert_eq!(board(fen).outcome(), Some(Outcome::LockedWall), "{why}");
        assert_eq!(hopefuls(fen), "", "{why}");
        assert_eq!(mates_by_search(board(fen)), ByColor::new(false, false), "{why}");
    }
}

#[test]
fn a_wall_with_any_way_through_plays_on() {
    for (fen, why) in [
        ("8/8/k7/p1p1p3/P1P1P3/8/K7/8 w", "the kings can walk round"),
        ("8/8/k7/p1p1p1p1/P1P1P1P1/8/K7/2B5 w", "the bishop can take a pawn"),
        ("8/8/k7/p1p1p1p1/P1P1P1P1/8/K7/2N5 w", "a knight can jump"),
        ("8/8/k7/p1p1p1p1/P1P1P1P1/8/K6P/8 w", "a pawn has a free file"),
        ("8/8/K7/p1p1p1p1/P1P1P1P1/8/k7/8 w", "the kings are behind the enemy's pawns"),
        ("4k3/8/8/p1p1p1p1/PpPpPpPp/1P1P1P1P/8/4K3 b - a3", "en passant opens it"),
    ] {
        assert_eq!(board(fen).outcome(), None, "{why}");
        assert_eq!(hopefuls(fen), "wb", "{why}");
    }
    assert_eq!(board("8/8/k7/p1p1p1p1/P1P1P1P1/8/K7/8 w").with_rules(Rules::Beginner).outcome(), None);
}

#[test]
fn a_bishop_behind_the_wall_can_mate_a_king_that_its_own_bishops_hem_in() {
    let fen = "1bB5/b7/1k6/p1p1p1p1/P1P1P1P1/8/K7/8 w";
    assert_eq!(mates_by_search(board(fen)), ByColor::new(true, false));
    assert_eq!(hopefuls(fen), "w");
    assert_eq!(board(fen).outcome(), None);
}

/// Pairs of pawns that block each other, often in a sound wall, with the kings at home and a few bishops and spare pawns.
fn random_wall(extra_men: usize, rng: &mut StdRng) -> Position {
    let mut position = Position::empty().with_turn(*Color::ALL.choose(rng).unwrap());
    let mut rank: u8 = rng.random_range(1..=5);
    let mut file: u8 = rng.random_range(0..=1);
    while file < 8 {
        position = position.with_piece(Square::at(file, rank), Role::Pawn.of(Color::White)).unwrap();
        position = position.with_piece(Square::at(file, rank + 1), Role::Pawn.of(Color::Black)).unwrap();
        file += [1, 1, 2, 2, 2, 3].choose(rng).unwrap();
        if file < 8 && position.occupied().contains(Square::at(file - 1, rank)) || rng.random_bool(0.1) {
            rank = if rng.random_bool(0.5) { rank + 1 } else { rank - 1 }.clamp(1, 5);
        }
    }
    for color in Color::ALL {
        let home = (!position.occupied()).iter().filter(|square| color.rank(square.rank()) < 3);
        position = position.with_piece(home.choose(rng).unwrap(), Role::King.of(color)).unwrap();
    }
    // Mates need a crowd around a king.
    let king = position.king(Color::Black).unwrap();
    let reach = if rng.random_bool(0.5) { 2 } else { 7 };
    for _ in 0..extra_men {
        let role = *[Role::Bishop, Role::Bishop, Role::Bishop, Role::Pawn].choose(rng).unwrap();
        let barred = if role == Role::Pawn { SquareSet::BACK_RANKS } else { SquareSet::EMPTY };
        let free = (!position.occupied() - barred).iter().filter(|square| square.distance(king) <= reach);
        if let Some(square) = free.choose(rng) {
            position = position.with_piece(square, role.of(*Color::ALL.choose(rng).unwrap())).unwrap();
        }
    }
    position
}

#[test]
fn a_search_finds_no_mate_for_a_side_that_is_said_to_have_no_win_left() {
    let mut rng = StdRng::seed_from_u64(522);
    let mut searched = 0;
    while searched < 100 {
        let position = random_wall(if searched % 20 == 0 { 2 } else { searched % 2 }, &mut rng);
        if Color::ALL.into_iter().all(|color| position.could_ever_win(color)) {
            continue;
        }
        let mates = mates_by_search(position);
        for color in Color::ALL {
            assert!(!mates[color] || position.could_ever_win(color), "{color} can mate from {position}");
        }
        searched += 1;
    }
}

/// Boards with many bishops are too large to search. But if no one move brings a win back, no series of moves does.
#[test]
fn no_move_gives_mate_or_brings_a_win_back_for_a_side_that_has_none_left() {
    let mut rng = StdRng::seed_from_u64(69);
    let mut mates_behind_a_wall = 0;
    for round in 0..600_000 {
        let position = random_wall(3 + round % 3, &mut rng);
        let hopeless: Vec<Color> = Color::ALL.into_iter().filter(|&color| !position.could_ever_win(color)).collect();
        if hopeless.is_empty() {
            continue;
        }
        for next in position.legal_moves().into_iter().map(|mv| position.after(mv)) {
            assert!(hopeless.iter().all(|&color| !next.could_ever_win(color)), "{position} leads to {next}");
            if next.is_checkmate() {
                assert!(!hopeless.contains(&position.turn()), "{position} leads to mate in {next}");
                mates_behind_a_wall += 1;
            }
        }
    }
    assert!(mates_behind_a_wall > 0, "the boards are too tame");
}
