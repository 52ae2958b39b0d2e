//! Skills, homework, tests and the coach in the app. All the names are made up.

use super::class::Schoolroom;
use super::*;
use crate::app::WindowRequest;
use crate::app::activities::lessons::commands::{HOMEWORK, NEW_LESSON, ONWARD};
use crate::app::class::commands::*;
use crate::course;
use crate::rules::ByColor;
use crate::school::Standing;
use crate::teach::skills::{Skill, TaskLevel};

fn open_lesson(wall: &mut Class, number: usize) -> &mut Class {
    wall.send(LessonsInput::Course(&course::lessons()[number - 1], None))
}

fn homework(wall: &mut Class, medium: HomeworkMedium, name: &str) {
    let is_form = |effect: &mut Effect| matches!(effect, Effect::Window(WindowRequest::HomeworkForm(_)));
    let Some(Effect::Window(WindowRequest::HomeworkForm(order))) =
        wall.command(HOMEWORK).effects.extract_if(.., is_form).next()
    else {
        panic!("no form is shown")
    };
    wall.send(FilesInput::Homework(HomeworkOrder { medium, ..*order })).choose(Some(name));
}

fn pages_of(wall: &Class, name: &str) -> usize {
    let pdf = String::from_utf8_lossy(&std::fs::read(wall.path(name)).unwrap()).into_owned();
    pdf.split("/Count ").nth(1).unwrap().split_whitespace().next().unwrap().parse().unwrap()
}

fn skills_table(wall: &mut Class) -> StandingsTable {
    let RegisterBody::Table(table) = wall.command(CLASS).command(SKILLS_PAGE).wait(1.0).register().body else {
        panic!("no table")
    };
    table
}

/// A group whose homework on the rook is ticked: Ada did it well, and Ben found it hard.
fn after_homework() -> Class {
    let mut wall = Class::new();
    homework(open_lesson(wall.make_group("3A", "Ada Quill\nBen Oak\nCy Elm"), 3), HomeworkMedium::Sheets, "rook.pdf");
    let cards = wall.says("tick them").command(CLASS).command(RESULTS_PAGE).cards();
    for place in [0, 1, 1, 1] {
        wall.send(ClassInput::Tap(cards[place].tag.id)).wait(1.0);
    }
    wall
}

#[test]
fn ticked_homework_shows_who_can_do_what_and_sets_each_childs_next_level() {
    let mut wall = after_homework();
    assert_eq!(pages_of(&wall, "rook.pdf"), 3 + 1);
    let table = skills_table(&mut wall);
    assert_eq!(table.columns[2].name, "How the rook moves");
    assert_eq!(
        Vec::from_iter(table.rows.iter().map(|row| row.standings[2])),
        [Standing::AtOnce, Standing::Stuck, Standing::NotBegun]
    );
    assert!(!wall.shows_a_name());
    homework(open_lesson(&mut wall, 3), HomeworkMedium::Sheets, "again.pdf");
    assert_eq!(pages_of(&wall, "again.pdf"), 3 + 3);
}

#[test]
fn tick_a_sheet_leads_to_the_homework_that_waits_and_a_child_who_found_it_hard_needs_help() {
    let mut wall = Class::new();
    homework(open_lesson(wall.make_group("3A", "Ada Quill\nBen Oak"), 3), HomeworkMedium::Sheets, "rook.pdf");
    let mut school = Schoolroom::around(wall, 1);
    school.room().claim(0, 0);
    school.wall().wait(1.0).command(OWN_TASKS);
    for _ in 0..3 {
        school.room().solve_own_task(0).press(0, "next");
    }
    let wall = school.wall().command(COLLECT).command(CLASS).command(RESULTS_PAGE).wait(1.0);
    let ada = wall.command(TICK_SHEET).wait(1.0).cards()[0].tag.id;
    for _ in 0..3 {
        wall.send(ClassInput::Tap(ada)).wait(1.0);
    }
    assert_eq!(wall.register().needs_help.len(), 1);
}

#[test]
fn the_teacher_is_told_what_to_teach_again_and_the_tasks_are_ready() {
    let mut wall = after_homework();
    skills_table(&mut wall);
    assert_eq!(
        wall.register().mistake.unwrap(),
        "Teach again: How the rook moves. 1 of the 2 who tried it finds it hard."
    );
    let lesson = wall.command(TEACH_AGAIN).wall();
    assert!(lesson.pages == 6 && lesson.prompt.contains("rook"), "{lesson:?}");
}

#[test]
fn a_groups_lesson_opens_with_three_tasks_on_what_it_found_hard() {
    let mut wall = after_homework();
    let first = open_lesson(&mut wall, 6).command(ONWARD).wall();
    assert!(first.title == "Do you remember? 1 of 3" && first.prompt.contains("rook") && first.index == 0, "{first:?}");
    assert_eq!(wall.command(ONWARD).command(ONWARD).wall().title, "Do you remember? 3 of 3");
    assert_eq!(wall.command(ONWARD).wall().index, 1);
    assert_eq!(open_lesson(&mut Class::new(), 6).command(ONWARD).wall().index, 1);
}

#[test]
fn each_child_has_a_certificate_and_a_page_for_parents_and_the_page_to_send_home_holds_no_name() {
    let mut wall = after_homework();
    wall.command(PRINT_CERTIFICATES).choose(Some("a.pdf")).command(PRINT_REPORTS).choose(Some("b.pdf"));
    assert_eq!([pages_of(&wall, "a.pdf"), pages_of(&wall, "b.pdf")], [3, 3]);
    homework(open_lesson(&mut wall, 3), HomeworkMedium::WebPage, "rook.html");
    let page = wall.file("rook.html");
    assert!(
        page.contains("Homework: ")
            && !["Quill", "Ben Oak", "\"3A", "src=\"/", "href=\"/"].iter().any(|it| page.contains(it))
    );
    homework(&mut wall, HomeworkMedium::WebPage, "rook.pdf");
    wall.says("must end in .html");
}

#[test]
fn a_teachers_own_lesson_gives_homework_on_its_skills_or_says_that_it_has_none() {
    let mut wall = super::presenting::presenting(super::class::LESSON);
    homework(&mut wall, HomeworkMedium::Sheets, "own.pdf");
    assert_eq!(pages_of(&wall, "own.pdf"), 2);
    let mut wall = super::presenting::presenting("[Task \"show\"] 1. e4 *");
    homework(&mut wall, HomeworkMedium::Sheets, "own.pdf");
    wall.says("No skill was found");
}

#[test]
fn own_tasks_fill_the_record_and_the_stars_are_there_a_week_later() {
    let mut wall = Class::new();
    open_lesson(wall.make_group("3A", "Ada Quill\nBen Oak"), 3);
    let mut school = Schoolroom::around(wall, 1);
    school.room().claim(0, 0);
    school.wall().command(OWN_TASKS).says("their own level");
    for _ in 0..3 {
        school.room().solve_own_task(0).press(0, "next");
    }
    assert_eq!(skills_table(school.wall()).rows[0].standings, [Standing::AtOnce]);
    assert!(matches!(school.wall().command(YEAR_PAGE).register().body, RegisterBody::Table(_)));
    school.wall().command(COLLECT).a_week_later().command(OWN_TASKS);
    school.room().shows(0, "You have 1 star.");
}

#[test]
fn neighbours_get_different_tests_on_paper_and_on_tablets() {
    let mut school = super::groups::with_a_group(Class::new());
    school.wall().send(FilesInput::Test(1)).choose(Some("test.pdf"));
    assert_eq!(pages_of(&school.wall, "test.pdf"), 3 * 2 + 2 * 2);
    school.wall().send(ClassInput::Test(2)).says("The test is on the tablets.");
    let room = school.room();
    assert!(
        room.state(0)["squares"] != room.state(1)["squares"] && room.state(0)["dots"].as_array().unwrap().len() == 12
    );
    assert!(!room.state(0)["buttons"].to_string().contains("hint"));
}

#[test]
fn six_tasks_fill_a_new_lesson_and_undo_takes_them_out() {
    let mut wall = Class::new();
    wall.command(LESSONS).command(NEW_LESSON).send(LessonsInput::AddTasks(Skill::MateInOne, Some(TaskLevel::Busy)));
    assert_eq!(wall.says("Six tasks are added: Mate in one.").maker().pages, 6);
    assert_eq!(wall.command(UNDO).maker().pages, 1);
}

fn against_the_computer(fen: &str) -> Class {
    let players = ByColor::new(Player::Human, "level1".parse().unwrap());
    Class::opening(Event::Game(GameInput::Start(GameSetup { players, ..GameSetup::default() }, board(fen))))
}

#[test]
fn the_coach_holds_the_computer_back_and_offers_to_take_back_a_piece_or_a_mate_that_is_given_away() {
    const FEN: &str = "r5k1/5ppp/2p5/8/8/2N5/5PPP/3R2K1 w - - 0 1";
    let mut game = against_the_computer(FEN);
    game.command(COACH).click("c3 d5").wait(3.0).asks("takes your knight");
    assert!(!game.view().scene.drawings.is_empty());
    assert_eq!(game.answer("Take it back").fen(), FEN);
    assert!(game.click("c3 b5").asks("Take that move back?").requests.is_empty());
    assert!(!game.answer("Play on").requests.is_empty());
    against_the_computer("r5k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1").command(COACH).click("d1 d7").asks("mate");

    assert_eq!(against_the_computer(FEN).command(COACH).click("h2 h3").view().question, None);
    assert_eq!(against_the_computer(FEN).click("c3 d5").view().question, None);
    against_the_computer("6k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1")
        .command(COACH)
        .click("h2 h3")
        .asks("could have given checkmate");
}
