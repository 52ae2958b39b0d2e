use super::*;
use crate::notation::parse_move;
use crate::rules::Outcome;
use crate::testing::board;

fn game(fen: &str, moves: &str) -> Game {
    let mut game = Game::new(Record::new(board(fen)), Clock::new(TimeControl::default(), true));
    play(&mut game, moves);
    game
}

fn play(game: &mut Game, moves: &str) {
    for text in moves.split_whitespace() {
        assert_eq!(game.ending(), None, "before {text}");
        game.play(parse_move(game.position(), text).unwrap(), Instant::now()).unwrap();
    }
}

fn claim_on_the_board(game: &Game) -> Option<Ending> {
    game.claim().filter(|claim| claim.intended.is_none()).map(|claim| claim.ending)
}

#[test]
fn an_illegal_en_passant_makes_no_difference_to_repetition() {
    let mut game = game("7k/5p2/8/K5Pr/8/8/8/8 b - - 0 1", "f5 Ka4 Kg8 Ka5 Kh8 Ka4 Kg8 Ka5");
    assert_eq!(claim_on_the_board(&game), None);
    play(&mut game, "Kh8");
    assert_eq!((claim_on_the_board(&game), game.ending()), (Some(Ending::Threefold), None));
    play(&mut game, &"Ka4 Kg8 Ka5 Kh8 ".repeat(2));
    assert_eq!(game.ending(), Some(Ending::Fivefold));
}

#[test]
fn fifty_moves_may_be_claimed_and_seventy_five_end_the_game() {
    let claim = |count: u32| game(&format!("7k/8/6K1/8/8/8/8/R7 w - - {count} 90"), "Ra2").claim();
    let told = |count| claim(count).map(|claim| (claim.ending, claim.intended.map(|mv| mv.to_string())));
    assert_eq!(told(97), None);
    assert_eq!(told(98), Some((Ending::FiftyMoves, Some("h8g8".into()))));
    assert_eq!(told(99), Some((Ending::FiftyMoves, None)));
    assert_eq!(game("7k/8/6K1/8/8/8/8/R7 w - - 149 90", "Ra2").ending(), Some(Ending::SeventyFiveMoves));
}

#[test]
fn mate_beats_the_move_counts() {
    for count in [99, 149] {
        let game = game(&format!("7k/8/6K1/8/8/8/8/R7 w - - {count} 90"), "Ra8");
        assert_eq!(game.ending(), Some(Ending::OnBoard(Outcome::Checkmate { winner: Color::White })));
        assert_eq!((game.claim(), game.record.verdict()), (None, Some(GameResult::Win(Color::White))));
    }
}

#[test]
fn a_flag_fall_is_a_draw_only_if_the_other_side_could_never_mate() {
    let verdict = |fen| Ending::of_flag_fall(&board(fen), Color::Black).verdict();
    assert_eq!(verdict("4k3/8/8/8/8/8/q7/4K3 b"), GameResult::Draw);
    assert_eq!(verdict("4k3/4p3/8/8/8/8/8/1N2K3 b"), GameResult::Win(Color::White));
}

#[test]
fn the_score_falls_with_a_capture_and_rises_with_a_promotion() {
    assert_eq!(Color::ALL.map(|color| score(&Position::start(), color)), [39, 39]);
    let game = game("1r2k3/P6p/8/8/8/8/8/4K3 w", "axb8=Q");
    assert_eq!(Color::ALL.map(|color| score(game.position(), color)), [9, 1]);
}

#[test]
fn a_line_that_is_taken_back_stays_as_a_variation() {
    let mut game = game(&Position::start().to_string(), "e4 e5");
    game.go_to(NodeId::ROOT, Instant::now());
    play(&mut game, "d4 d5");
    let steps = game.record.walk().map(|step| match step {
        Step::Move(node) => game.record.mv(node).unwrap().to_string(),
        Step::OpenVariation => "(".into(),
        Step::CloseVariation => ")".into(),
    });
    assert_eq!(steps.collect::<Vec<_>>().join(" "), "d2d4 ( e2e4 e7e5 ) d7d5");
}

#[test]
fn a_locked_pawn_wall_is_a_draw_whoever_runs_out_of_time_or_resigns() {
    let fen = "8/8/k7/p1p1p1p1/P1P1P1P1/8/K7/8 w";
    assert_eq!(game(fen, "").ending(), Some(Ending::OnBoard(Outcome::LockedWall)));
    for color in Color::ALL {
        assert_eq!(Ending::of_flag_fall(&board(fen), color).verdict(), GameResult::Draw);
        assert_eq!(Ending::of_resignation(&board(fen), color).verdict(), GameResult::Draw);
    }
}
