use super::{board, played};
use crate::rules::{Color, Outcome, Position, Rules};

#[test]
fn the_fools_mate_is_checkmate() {
    let position = played(Position::start(), "f2f3 e7e5 g2g4 d8h4");
    assert_eq!(position.outcome(), Some(Outcome::Checkmate { winner: Color::Black }));
}

#[test]
fn no_move_and_no_check_is_stalemate() {
    assert_eq!(board("7k/5Q2/8/8/8/8/8/K7 b").outcome(), Some(Outcome::Stalemate));
}

#[test]
fn two_knights_may_still_mate_but_bishops_of_one_shade_cannot() {
    assert_eq!(board("4k1n1/8/8/8/8/8/8/1N2K3 w").outcome(), None);
    assert_eq!(board("4kb2/8/8/8/8/8/8/2B1K3 w").outcome(), Some(Outcome::DeadMaterial));
    assert_eq!(board("4k3/8/8/8/8/8/8/1N2K3 w").outcome(), Some(Outcome::DeadMaterial));
}

#[test]
fn taking_the_king_wins_under_beginner_rules() {
    let position = played(board("k7/8/8/8/8/8/8/R3K3 w").with_rules(Rules::Beginner), "a1a8");
    assert_eq!(position.outcome(), Some(Outcome::KingCaptured { winner: Color::White }));
}

#[test]
fn bishops_of_opposite_shades_play_on_since_one_can_mate() {
    assert_eq!(board("2b1k3/8/8/8/8/8/8/2B1K3 w").outcome(), None);
    assert_eq!(board("6bk/8/7K/8/8/8/1B6/8 b").outcome(), Some(Outcome::Checkmate { winner: Color::White }));
}
