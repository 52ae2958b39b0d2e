//! Games on tablets. The fox has White and the owl Black.

use super::*;
use crate::game::{Ending, GameResult};
use crate::rules::{ByColor, Position};
use crate::school::club::*;
use crate::school::{RoundId, Timestamp, TournamentId};
use crate::teach::practice::Solo;
use crate::testing::board;

const FOX: Contender = Contender::Pupil(PupilId(0));
const OWL: Contender = Contender::Pupil(PupilId(1));

fn round_of(black: Contender, terms: Terms) -> Round {
    Round {
        id: RoundId(1),
        group: None,
        tournament: TournamentId(1),
        system: PairingSystem::Ladder,
        terms,
        odd_child: OddChild::SolvesTasks,
        began: Timestamp::default(),
        ends: Timestamp::default(),
        is_over: false,
        games: vec![ClubGame::new(1, GameKind::Paired, ByColor::new(FOX, black))],
    }
}

fn playing(terms: Terms) -> Room {
    let mut room = Room::of(2);
    room.wait(0).order(Order::Play(Some(Box::new(round_of(OWL, terms)))));
    room
}

impl Room {
    /// What was last to be stored of a game.
    fn kept_game(&self) -> (PlayedMoves, Option<GameResult>) {
        let moved = |entry: &Entry| {
            if let Entry::Club(ClubChange::Moved { played, result, .. }) = entry {
                Some((played.clone(), *result))
            } else {
                None
            }
        };
        self.entries.iter().rev().find_map(moved).unwrap()
    }
}

#[test]
fn each_child_moves_only_their_own_side_and_an_illegal_move_gets_its_reason() {
    let mut room = playing(Terms::chess());
    room.tap(1, "e2 e4").shows(1, "it is White's turn").shows(0, "Your move.");
    room.tap(0, "f1 c4").shows(0, "cannot jump over the pawn").tap(0, "f2 f3").shows(1, "f3, white pawn");
    assert_eq!(room.state(1)["squares"][0]["square"], "h1");
    room.tap(1, "e7 e5").tap(0, "g2 g4").tap(1, "d8 h4").shows(1, "You have won!").shows(0, "Owl has won.");
    let (played, result) = room.kept_game();
    assert_eq!((&*played.moves, result), ("f2f3 e7e5 g2g4 d8h4", Some(GameResult::Win(Color::Black))));
}

#[test]
fn one_tablet_between_two_children_plays_both_sides_and_asks_the_other_about_a_draw() {
    let mut room = Room::new(group_of(2));
    room.join(0).claim(0, 0).order(Order::Play(Some(Box::new(round_of(OWL, Terms::chess())))));
    room.tap(0, "e2 e4").shows(0, "Owl to move.").tap(0, "e7 e5").press(0, "offer-draw").shows(0, "Fox offers a draw");
    assert_eq!(room.press(0, "accept").shows(0, "It is a draw.").kept_game().1, Some(GameResult::Draw));
}

#[test]
fn resigning_is_asked_about_and_nobody_accepts_their_own_offer() {
    let mut room = playing(Terms::chess());
    room.tap(0, "e2 e4")
        .tap(1, "e7 e5")
        .press(0, "offer-draw")
        .press(0, "accept")
        .press(1, "decline")
        .shows(0, "The answer is no");
    room.press(0, "resign").press(1, "yes").press(0, "no").press(0, "yes");
    assert_eq!(room.kept_game().1, None);
    assert_eq!(room.press(0, "resign").press(0, "yes").kept_game().0.ending.unwrap(), "white-resigned");
}

#[test]
fn neither_child_is_shown_a_move_before_it_is_on_the_disk() {
    let mut room = playing(Terms::chess());
    room.records = Records::Stalled;
    room.tap(0, "e2 e4")
        .shows(0, "e4, empty")
        .shows(1, "e4, empty")
        .hear(Input::Kept(u64::MAX))
        .shows(1, "e4, white pawn");
}

#[test]
fn a_flag_falls_by_itself_but_not_while_the_tablet_sleeps() {
    let mut room = playing(Terms { clock: Some("1+0".parse().unwrap()), ..Terms::chess() });
    room.tap(0, "e2 e4").wait(20).leave(1).wait(600).join(1).wait(39);
    assert_eq!(room.report().boards[0].ending, None);
    assert_eq!(
        room.wait(2).shows(0, "You have won!").report().boards[0].ending,
        Some(Ending::FlagFall { loser: Color::Black })
    );
}

#[test]
fn a_pawn_becomes_what_the_child_chooses() {
    let mut room = playing(Terms { start: board("7k/P7/8/8/8/8/7P/K7 w"), clock: None });
    assert_eq!(room.tap(0, "a7 a8").press(0, "rook").shows(1, "a8, white rook").kept_game().0.moves, "a7a8r");
}

#[test]
fn the_computer_replies_after_a_moment() {
    let mut room = Room::of(1);
    room.wait(0)
        .order(Order::Play(Some(Box::new(round_of(Contender::Computer(crate::engine::Level::One), Terms::chess())))));
    room.tap(0, "e2 e4").shows(0, "Computer to move.").wait(1).shows(0, "Your move.");
    assert_eq!(room.report().boards[0].plies, 2);
}

#[test]
fn each_game_for_one_can_be_played_on_a_tablet() {
    let showing = |solo| {
        let scene = Scene::new(Position::empty(), Color::White);
        Order::Show(Box::new(Wall {
            scene,
            words: String::new(),
            question: None,
            game: Some(WallGame::ForOne(solo, None)),
        }))
    };
    let mut room = Room::of(2);
    room.order(showing(Solo::EightQueens))
        .tap(0, "a1 b2")
        .shows(0, "a1 and b2 attack each other")
        .shows(1, "a1, empty");
    room.order(showing(Solo::KnightsTour)).tap(0, "a1 b2").shows(0, "L shape").tap(0, "b3").shows(0, "62 squares");
    let prompt = room.order(showing(Solo::NameTheSquare)).state(0)["prompt"].as_str().unwrap().to_owned();
    room.tap(0, &prompt[5..7]).shows(0, "Right: 1");
}
