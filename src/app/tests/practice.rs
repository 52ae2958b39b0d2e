//! Mini-games, drills, and going over a game.

use super::presenting::presenting;
use super::*;
use crate::app::activities::lessons::commands::{ADD_TO_LESSON, PLAY, PRESENT, SHOW_ME};
use crate::app::activities::lessons::{self};
use crate::app::activities::solo::{FIND_IT, LEAVE_SOLO, START_AGAIN};
use crate::rules::{ByColor, MiniGame, Move};
use crate::teach::lesson::Task;
use crate::teach::practice::Practice;

fn play(name: &str) -> Event {
    Event::Play(Play { practice: Practice::from_name(name).unwrap(), start: None })
}

fn playing(code: &str, fen: Option<&str>) -> Class {
    let game = MiniGame::from_code(code).unwrap();
    let players = ByColor::new(None, None);
    Class::opening(GameInput::MiniGame(MiniSetup { game, players, board: fen.map(board) }))
}

impl Class {
    fn replies(&mut self, from: &str, to: &str) -> &mut Class {
        self.think(self.requests.len() - 1, Ok(Move::new(square(from), square(to)))).wait(1.0)
    }
}

#[test]
fn a_mini_game_says_its_goal_and_is_resumed_with_its_rules() {
    let mut class = playing("pawn-war, no-move-draws", Some("8/p7/8/8/8/8/P7/8"));
    assert!(class.game().goal.unwrap().ends_with("other side's pawns. Having no move is a draw."));
    class.click("a2 a4").restart().command(GAME).answer("Resume");
    class.click("a7 a5").says("White has no move left, so it is a draw.").command(PLAY_AGAIN);
    assert_eq!(class.pieces(), "a2 a7");
}

#[test]
fn a_board_that_leaves_a_mini_game_is_ordinary_chess() {
    let mut class = playing("corner-the-queen", Some("8/8/8/8/8/8/2Q5/8"));
    assert_eq!(class.click("c2").marks(), "a2 b1 b2 c1");
    assert_eq!(class.command(EXPLORE).view().scene.position.legal_moves().len(), 23);
}

#[test]
fn a_drill_tells_its_par_and_why_a_try_failed() {
    let mut class = playing("queen-mate", Some("7k/8/6K1/8/8/8/8/5Q2"));
    assert_eq!(class.game().standing.unwrap(), "Par: 1 move. So far: 0.");
    class.click("f1 f7").says("Always leave the king one square").command(UNDO);
    class.click("f1 f6").replies("h8", "g8").click("f6 f8").replies("g8", "f8").says("The king has taken the queen.");
    class.command(UNDO).click("f6 g7").says("That took 2 moves. Par is 1");
    assert_ne!(class.command(NEW_START).pieces(), "f1 g6 h8");

    let mut class = playing("king-and-pawn", Some("8/4k3/8/4K3/8/4P3/8/8"));
    class.click("e5 d4").replies("e7", "d6").says("The win has slipped away");
}

#[test]
fn a_page_plays_its_game_from_its_own_position_or_says_why_it_cannot() {
    let page = |fen| presenting(&format!("[Task \"play rook-mate\"][FEN \"{fen}\"] *"));
    let mut class = page("r7/8/8/8/8/6k1/8/7K b");
    assert_eq!(class.command(PLAY).tab(), GAME);
    class.click("a8 a1").says("nobody could do it faster");
    assert!(!page("q7/8/8/8/8/6k1/8/6K1 b").says("needs a king and a rook").view().allows(PLAY));
    assert!(matches!(presenting("[Task \"play pawn-war\"] *").command(PLAY).form(), Some(GameRequest::MiniGame(_))));
}

#[test]
fn a_mini_game_becomes_a_play_page_and_a_play_page_gets_its_board() {
    let mut class = playing("rook-v-pawns", None);
    class.command(ADD_TO_LESSON).command(LESSONS);
    let task = &lessons::task_choices()[class.maker().task.unwrap()];
    assert_eq!(task.to_string(), "play rook-v-pawns");
    class.send(LessonsInput::Task("play knights-tour".parse::<Task>().unwrap()));
    assert_eq!(class.command(PRESENT).command(PLAY).solo().tally, "1 of 64");
}

#[test]
fn eight_queens_shows_the_clash_and_goes_on_after_a_restart() {
    let mut class = Class::opening(play("eight-queens"));
    class.click("a1 c3").says("The queens on a1 and c3 attack each other.");
    assert_eq!(class.view().scene.drawings.len(), 2);
    class.send(Touch::Lift(square("c3"))).send(Touch::Drop(Some(square("e2")))).restart().send(play("eight-queens"));
    class.click("h3 f4 c5 g6 b7 d8").says("Well done!").click("h8").says("eight queens already");
    assert_eq!(class.command(LEAVE_SOLO).send(play("eight-queens")).pieces(), "");
}

#[test]
fn the_touring_knight_visits_no_square_twice() {
    let mut class = Class::opening(play("knights-tour"));
    class
        .click("a1 b3 a1")
        .says("has been on a1 already")
        .click("b4")
        .says("knight")
        .command(HINT)
        .says("visit them all");
    assert_eq!(class.command(START_AGAIN).command(UNDO).marks(), "a5 c1 c5 d2 d4");
    class.restart().send(play("knights-tour")).says("62 squares still to visit");
}

#[test]
fn the_race_counts_right_answers_for_a_minute_and_keeps_the_record() {
    let mut class = Class::opening(play("name-the-square"));
    let ringed = class.command(NEXT).view().scene.selected.unwrap().to_string();
    ringed.chars().fold(&mut class, Class::key).says(&format!("Yes, that was {ringed}.")).command(NEXT);
    class.command(GAME).wait(100.0).command(SOLO).says("paused").command(PAUSE);
    class.wait(61.0).says("Time is up: 2 squares right! That is a new record!").command(NEXT).says("Time is up");
    assert_eq!(class.restart().send(play("name-the-square")).solo().standing, "Record: 2");
    let wanted = class.command(FIND_IT).command(NEXT).solo().tally;
    class.click(if wanted == "a1" { "a2" } else { "a1" }).says("That is a").click(&wanted).says("Yes");
}

#[test]
fn going_over_a_game_makes_a_lesson_and_can_be_cancelled() {
    let mut class = Class::new();
    class.open("game.pgn", "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0").with_disk(Disk::Slow);
    assert_eq!(class.command(REVIEW).answer("Cancel").with_disk(Disk::Instant).tab(), GAME);
    assert_eq!(class.command(REVIEW).wall().title, "Black's move 3");
    class.click("g8 f6").says("you are checkmated").wait(10.0).click("d8 e7").says("Right").command(SHOW_ME);
    assert!(class.save_as("mistakes.pgn").file("mistakes.pgn").contains("Nf6 $2"));
}
