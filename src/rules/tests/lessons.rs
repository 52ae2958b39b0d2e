//! One rule a test.

use super::{board, marks, played};
use crate::rules::{Color, Move, Position, Refusal, Role, Rules, SetupFault, Square};

#[test]
fn a_rook_stops_before_a_friend_and_on_an_enemy() {
    assert_eq!(marks("8/8/8/8/p7/8/8/R1N5 w", "a1"), "a2 a3 a4 b1");
}

#[test]
fn a_pinned_knight_has_no_moves() {
    assert_eq!(marks("7r/8/8/8/7N/8/8/7K w", "h4"), "");
}

#[test]
fn a_pinned_rook_keeps_to_its_line() {
    assert_eq!(marks("8/8/8/7r/8/7R/8/7K w", "h3"), "h2 h4 h5");
}

#[test]
fn a_king_is_never_marked_for_capture() {
    assert_eq!(marks("8/8/8/8/8/1k6/8/N7 w", "a1"), "c2");
}

#[test]
fn both_kings_may_be_in_check_and_each_must_answer() {
    let fen = "R3k3/8/8/8/8/8/8/r3K3 w - -";
    assert_eq!((marks(fen, "a8"), marks(fen, "a1")), ("a1".into(), "a8".into()));
}

#[test]
fn the_number_of_moves_has_no_cap() {
    let queens = board("QQQQQQQQ/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/QQQQQQQQ w");
    // Each of the 36 inner squares is reached along all eight lines.
    assert_eq!(queens.legal_moves().len(), 36 * 8);
}

#[test]
fn en_passant_may_not_open_the_rank_to_the_king() {
    let position = played(board("7k/5p2/8/K5Pr/8/8/8/8 b - - 0 1"), "f7f5");
    assert_eq!(position.destinations(Square::G5).names(), ["g6"]);
    assert!(matches!(position.refusal(Square::G5, Square::F6), Some(Refusal::EnPassantOpensLine { .. })));
    assert_eq!(position, played(position, "a5a4 h8g8 a4a5 g8h8"), "an illegal en passant is no difference");
}

#[test]
fn a_pawn_becomes_any_of_four_pieces_and_must_say_which() {
    let position = board("8/P7/8/8/8/8/8/8 w");
    let mv = Move::new(Square::A7, Square::A8);
    assert_eq!(position.legal_moves(), Role::PROMOTIONS.map(|role| mv.promoting(role)));
    assert!(matches!(position.play(mv), Err(Refusal::MustPromote { chosen: None, .. })));
    assert!(position.play(mv.promoting(Role::King)).is_err());
    assert!(Position::start().play(Move::new(Square::E2, Square::E4).promoting(Role::Queen)).is_err());
}

#[test]
fn a_king_and_rook_placed_at_home_may_castle_until_one_moves() {
    let place = |position: Position, square, role: Role| position.with_piece(square, role.of(Color::White)).unwrap();
    let fresh = place(place(Position::empty(), Square::H1, Role::Rook), Square::E1, Role::King);
    assert_eq!(played(fresh, "e1g1").to_string(), "8/8/8/8/8/8/8/5RK1 b - - 1 1");
    for trip in ["h1h2 h2h1", "e1e2 e2e1"] {
        assert!(!played(fresh, trip).destinations(Square::E1).contains(Square::G1));
    }
    let new_rook = place(played(fresh, "h1h2"), Square::H1, Role::Rook);
    assert!(new_rook.destinations(Square::E1).contains(Square::G1));
}

#[test]
fn placing_a_second_king_moves_the_first() {
    let position = board("8/8/8/8/8/8/8/K7 w").with_piece(Square::D4, Role::King.of(Color::White));
    assert_eq!(position, Ok(board("8/8/8/8/3K4/8/8/8 w")));
}

#[test]
fn beginner_rules_have_no_check_castling_or_en_passant_and_only_queens() {
    let position = board("4r1k1/P7/8/3pP3/8/1B6/8/4K2R w K d6").with_rules(Rules::Beginner);
    assert_eq!(position.destinations(Square::E5).names(), ["e6"]);
    assert_eq!(position.destinations(Square::E1).names(), ["d1", "d2", "e2", "f1", "f2"]);
    assert_eq!(position.legal_moves().iter().filter(|mv| mv.from == Square::A7).count(), 1);
    assert!(played(position, "b3d5").destinations(Square::D5).contains(Square::G8));
}

#[test]
fn every_reason_why_a_game_cannot_start_is_listed() {
    use SetupFault::*;
    let white = Color::White;
    let black = Color::Black;
    assert_eq!(Position::start().setup_faults(), []);
    assert_eq!(board("4k3/8/8/8/8/8/8/K3Q3 w").setup_faults(), [WaitingSideInCheck(black)]);
    assert_eq!(
        board("8/8/8/8/8/P7/PPPPPPPP/RNBQKBNR w").setup_faults(),
        [TooManyPieces(white), TooManyPawns(white), NoKing(black)]
    );
    assert_eq!(board("k7/8/8/8/8/8/PPPPPPPP/3QQK2 w").setup_faults(), [TooManyPromotions(white)]);
    assert_eq!(board("k7/8/8/8/r3K2r/8/8/8 w").setup_faults(), [ImpossibleCheck(white)]);
}
