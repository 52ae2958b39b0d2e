use proptest::prelude::*;

use super::{board, played};
use crate::rules::{CastlingFault, Color, Position, Refusal, Role, Rules, Square, SquareSet};
use crate::testing::seeded;

#[test]
fn each_refusal_has_its_sentence() {
    for line in include_str!("reasons.txt").lines().filter(|line| !line.starts_with('#')) {
        let [fen, mv, sentence] = line.split(" | ").collect::<Vec<_>>()[..] else { panic!("bad row: {line}") };
        let refusal = board(fen).refusal(mv[..2].parse().unwrap(), mv[2..].parse().unwrap());
        assert_eq!(refusal.map(|refusal| refusal.to_string()).as_deref(), Some(sentence));
    }
}

#[test]
fn castling_says_which_piece_has_moved() {
    let home = board("8/8/8/8/8/8/8/4K2R w K");
    let fault = |position: Position| match position.with_turn(Color::White).refusal(Square::E1, Square::G1) {
        Some(Refusal::Castling(fault)) => fault,
        other => panic!("{other:?}"),
    };
    assert_eq!(fault(played(home, "e1e2 e2e1")), CastlingFault::KingHasMoved { king: Square::E1 });
    assert_eq!(fault(played(home, "h1h2 h2h1")), CastlingFault::RookHasMoved { rook: Square::H1 });
    assert_eq!(fault(home.with_rules(Rules::Beginner)), CastlingFault::BeginnerRules);
}

#[test]
fn a_castling_fault_is_shown_as_the_same_sentence_as_its_refusal() {
    let fault = CastlingFault::NoRook { square: Square::H1 };
    assert_eq!(fault.to_string(), "The king cannot castle: it has no rook on h1.");
    assert_eq!(fault.to_string(), Refusal::Castling(fault).to_string());
}

/// Any pieces anywhere, often on top of a castling set-up, and after a double step where there is one.
fn teaching_board() -> impl Strategy<Value = Position> {
    let pieces = prop::collection::vec((0..64_usize, 0..8_usize, any::<bool>()), 0..30);
    (pieces, any::<[bool; 3]>(), 0..5).prop_map(|(pieces, [at_home, white_moves, steps_twice], rules)| {
        let color = |is_white| if is_white { Color::White } else { Color::Black };
        let mut position = if at_home { board("r3k2r/2p5/8/3P4/3p4/8/4P3/R3K2R") } else { Position::empty() };
        for (square, role, is_white) in pieces {
            let piece = Role::ALL.get(role).unwrap_or(&Role::Pawn).of(color(is_white));
            position = position.with_piece(Square::from_index(square), piece).unwrap_or(position);
        }
        position = position.with_turn(color(white_moves));
        position = position.with_rules(if rules == 0 { Rules::Beginner } else { Rules::Fide });
        let double_step = position
            .legal_moves()
            .into_iter()
            .find(|mv| position.role_at(mv.from) == Some(Role::Pawn) && mv.from.rank().abs_diff(mv.to.rank()) == 2);
        double_step.filter(|_| steps_twice).map_or(position, |mv| position.after(mv))
    })
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_move_has_a_reason_exactly_when_it_is_not_generated(position in teaching_board()) {
        let moves = position.legal_moves();
        prop_assert_eq!(position.perft(1), moves.len() as u64);
        for from in Square::all() {
            let generated: SquareSet = moves.iter().filter(|mv| mv.from == from).map(|mv| mv.to).collect();
            let allowed: SquareSet = Square::all().filter(|&to| position.refusal(from, to).is_none()).collect();
            prop_assert_eq!(generated, allowed, "from {} in {}", from, position);
        }
    }

    #[test]
    fn any_board_survives_fen(position in teaching_board()) {
        prop_assert_eq!(board(&position.to_string()).with_rules(position.rules()), position);
    }
}
