use super::*;
use crate::app::activities::lessons::commands::{
    COPY_LESSON, MARK_TAUGHT, MORE_LIKE_THIS, NEXT_PAGE, PLACEMENT_TEST, PLAY, SHELF, START_THERE,
};
use crate::app::effect::GameRequest;
use crate::course::lessons;
use crate::rules::Color;
use crate::text::Language;

fn teaching(number: usize) -> Class {
    Class::opening(LessonsInput::Course(&lessons()[number - 1], None))
}

fn standing(class: &mut Class) -> CourseStanding {
    class.command(SHELF).shelf().course
}

#[test]
fn page_down_alone_carries_every_lesson_to_its_end_and_the_shelf_shows_it_taught() {
    let mut class = Class::new();
    for (index, lesson) in lessons().iter().enumerate() {
        class.send(LessonsInput::Course(lesson, None));
        for _ in 0..250 {
            assert!(!class.command(NEXT).caption().contains("only be shown"), "{}", lesson.name());
        }
        let end = class.wall();
        assert_eq!(end.index, end.pages, "{}", lesson.name());
        let CourseStanding { progress, up_next } = standing(&mut class);
        assert_eq!((progress[index], up_next), (LessonProgress::Taught, (index + 1) % 60));
    }
}

#[test]
fn a_lesson_goes_on_where_it_stopped_and_can_be_ticked_by_hand() {
    let mut class = teaching(3);
    let CourseStanding { progress, up_next } = standing(class.command(NEXT_PAGE).command(NEXT_PAGE));
    assert!(matches!((progress[2], up_next), (LessonProgress::Stopped { page: 3, .. }, 2)));
    assert_eq!(class.send(LessonsInput::Course(&lessons()[2], None)).says("stopped last time").wall().index, 2);
    assert_eq!(standing(class.command(MARK_TAUGHT)).progress[2], LessonProgress::Taught);
}

#[test]
fn a_changed_lesson_is_the_teachers_own_and_the_course_stays() {
    let mut class = teaching(14);
    class.command(COPY_LESSON).says("lesson of your own").send(LessonsInput::Write(Field::Title, "Mine".into()));
    class.send(LessonsInput::Course(&lessons()[13], None)).asks("not saved").answer("Discard");
    assert_eq!(class.wall().title, "14. Checkmate");
}

#[test]
fn more_like_this_asks_a_fresh_task_and_leaves_the_lesson_as_it_is() {
    let mut class = teaching(25);
    assert!(!class.view().allows(MORE_LIKE_THIS));
    let own = class.send(LessonsInput::TurnTo(5)).fen();
    assert_ne!(class.command(MORE_LIKE_THIS).fen(), own);
    let wall = class.command(NEXT).wall();
    assert!(wall.words.starts_with("A fork!") && wall.index == 5, "{wall:?}");
    assert!(class.command(NEXT_PAGE).wall().dots.iter().all(|dot| dot.1.is_none()));
}

#[test]
fn a_wrong_square_and_a_spoilt_pawn_ending_get_their_reasons() {
    teaching(10).send(LessonsInput::TurnTo(5)).click("h1").says("the rook does not defend the knight on e4");
    teaching(3).send(LessonsInput::TurnTo(6)).click("a4").says("cannot jump over the pawn on a3");
    teaching(56).send(LessonsInput::TurnTo(4)).click("e5").says("yet to get past the pawn on f7");
    teaching(30).send(LessonsInput::TurnTo(9)).click("b3 b4").says("the pawn cannot get through. It is only a draw.");
}

#[test]
fn the_placement_test_opens_from_the_shelf_and_says_where_to_start() {
    let mut class = Class::new();
    class.command(LESSONS).command(PLACEMENT_TEST).send(LessonsInput::TurnTo(6));
    assert!(class.wall().words.contains("“9. Attacking”"), "{}", class.wall().words);
    assert_eq!(class.says("Hands up").command(START_THERE).wall().title, "9. Attacking");
    assert!(!class.view().allows(START_THERE));
    assert_eq!(standing(&mut class).up_next, 8);
}

#[test]
fn the_open_placement_test_follows_a_change_of_language() {
    let mut class = Class::new();
    class.command(LESSONS).command(PLACEMENT_TEST).send(Event::Language(Language::named("de").unwrap()));
    assert_eq!(class.wall().title, "Einstufungstest");
}

#[test]
fn a_games_moves_are_listed_by_their_squares_until_the_class_can_read_them() {
    for (number, listed) in [(14, "g1–f3"), (19, "Nf3")] {
        let rows = teaching(number).command(GAME).click("g1 f3").game().rows;
        assert_eq!(rows[0].moves[Color::White].as_ref().unwrap().text, listed);
    }
}

#[test]
fn a_lesson_ends_in_a_game_of_chess_from_the_start_or_from_its_own_board() {
    for (number, is_from_the_start) in [(14, true), (16, false)] {
        let mut class = teaching(number);
        let last = class.wall().pages - 1;
        let asks = |effect: &Effect| match effect {
            Effect::GamePanel(GameRequest::NewGame(_)) => is_from_the_start,
            Effect::GamePanel(GameRequest::PlayFromHere(..)) => !is_from_the_start,
            _ => false,
        };
        assert!(class.send(LessonsInput::TurnTo(last)).command(PLAY).effects.iter().any(asks), "{number}");
    }
}

#[test]
fn the_referees_question_has_a_reason_for_each_wrong_square() {
    let page = "[Task \"squares h7\"][Asks \"over\"][FEN \"1R4k1/5pp1/7p/8/8/8/8/6K1 b\"] *";
    let mut class = super::presenting::presenting(page);
    class.click("g8").says("Black still has a move").wait(5.0).click("h8").says("rook").wait(5.0);
    class.click("a1").says("No move to a1 is allowed.").wait(5.0).click("h7").says("the king on g8 can go to h7");
    let page = "[Task \"squares b3\"][Asks \"safe b2\"][FEN \"8/8/8/2p5/8/8/1P6/8 w\"] *";
    super::presenting::presenting(page).click("b4").says("On b4, the pawn on c5 could take the pawn.");
}

#[test]
fn a_square_where_a_pawn_could_be_taken_in_passing_is_not_safe() {
    let safe = crate::teach::lesson::Query::Safe("b2".parse().unwrap()).answer(&board("8/8/8/8/2p5/8/1P6/8 w"));
    assert!(safe.is_empty());
}
