//! The wall with a class that has no sockets.

use super::{Class, *};
use crate::app::activities::lessons::commands::{HAND_OUT, NEXT_PAGE, ONWARD};
use crate::app::class::commands::*;
use crate::class::News;
use crate::class::tests::Room;

pub const LESSON: &str = "[Event \"Tuesday\"][FEN \"6k1/5pp1/5P1p/8/8/6Q1/8/4R1K1 w\"][Task \"mate 1\"] *\n\n\
    [Event \"Knight\"][FEN \"8/8/8/8/8/8/8/N7 w\"][Task \"moves a1\"] *";

pub struct Schoolroom {
    pub wall: Class,
    room: Room,
    tell: crate::work::Reply<News>,
}

impl Schoolroom {
    pub fn around(mut wall: Class, pupils: usize) -> Schoolroom {
        let Some(Effect::OpenClass(opening, tell)) =
            wall.command(LET_IN).effects.extract_if(.., |it| matches!(it, Effect::OpenClass(..))).next()
        else {
            panic!("nothing listens")
        };
        tell.send(News::Listening(vec!["192.0.2.1:8064".parse().unwrap()]));
        wall.answer_the_bell();
        let room = Room::opened(*opening, wall.school.clone());
        let mut school = Schoolroom { wall, room, tell };
        for tablet in 0..pupils {
            school.room.join(tablet);
        }
        school.wall();
        school
    }

    pub fn in_a_lesson(mut wall: Class, pupils: usize) -> Schoolroom {
        wall.command(LESSONS).open("tuesday.pgn", LESSON);
        Schoolroom::around(wall, pupils)
    }

    /// The room, once it has heard all that the wall has to say.
    pub fn room(&mut self) -> &mut Room {
        for effect in self.wall.effects.extract_if(.., |effect| matches!(effect, Effect::Class(_))) {
            if let Effect::Class(order) = effect {
                self.room.order(order);
            }
        }
        self.room.take_receipts()
    }

    pub fn wall(&mut self) -> &mut Class {
        let report = self.room().report();
        self.tell.send(News::Report(Box::new(report)));
        self.wall.answer_the_bell()
    }

    pub fn count(&mut self) -> String {
        self.wall().view().class.count.unwrap().text
    }
}

#[test]
fn nothing_listens_or_shows_until_the_class_is_let_in() {
    let mut wall = Class::new();
    wall.key('n').click("d4").wait(6.0);
    assert!(!wall.effects.iter().any(|it| matches!(it, Effect::OpenClass(..) | Effect::Class(_))));
    assert!(!wall.path("data/school").exists());
    assert_eq!((wall.view().class, wall.app.wake_at()), (ClassView::default(), None));
}

#[test]
fn the_invitation_counts_who_has_come_and_says_why_nobody_does() {
    let mut school = Schoolroom::around(Class::new(), 0);
    let invitation = |wall: &mut Class| wall.view().class.invitation;
    assert_eq!(invitation(school.wall()).unwrap().trouble, None);
    assert!(invitation(school.wall().wait(31.0)).unwrap().trouble.unwrap().contains("firewall"));
    school.room().join(0);
    let Invitation { link, code, arrivals, trouble, .. } = invitation(school.wall()).unwrap();
    assert_eq!((link, &*arrivals, trouble), (format!("http://192.0.2.1:8064/{code}"), "1 pupil is here", None));
    assert!(invitation(school.wall().command(FULL_SCREEN)).is_some());
    assert_eq!(invitation(school.wall().command(NEXT)), None);
}

#[test]
fn the_tablets_follow_the_wall_in_every_tab() {
    let mut school = Schoolroom::around(Class::new(), 1);
    school.room().shows(0, "Look at the wall.");
    school.wall().key('n').click("d4");
    school.room().shows(0, "d4, white knight").shows(0, "f5, empty, marked");
    school.wall().command(GAME).click("e2 e4");
    school.room().shows(0, "e4, white pawn");
    school.wall().command(LESSONS).open("tuesday.pgn", "{Pawns never go back.} 1. e4 *");
    school.room().shows(0, "Pawns never go back.").shows(0, "Look at the wall.");
}

#[test]
fn ask_is_answered_by_the_room_and_its_tally_stays_on_the_wall() {
    let mut school = Schoolroom::around(Class::new(), 3);
    school.wall().command(ASK).key('n').click("a1");
    school.room().tap(0, "b3 c2").press(0, "done").tap(1, "b2").press(1, "done");
    assert_eq!((school.count(), school.wall.name("b2")), ("2 of 3 have answered".into(), "b2, empty".into()));
    school.wall().command(NEXT).wait(60.0).says("1 of 2 got it right. 1 chose b2.");
    assert_eq!(school.wall.name("b2"), "b2, empty, wrong, chosen by 1");
    school.room().shows(0, "Well done!").shows(1, "a knight jumps in an L shape");
}

#[test]
fn page_down_shows_the_tally_then_the_answer_then_the_next_question() {
    let mut school = Schoolroom::in_a_lesson(Class::new(), 2);
    school.room().tap(0, "e1 e8").tap(1, "g3 g7");
    school.wall().command(NEXT).says("1 chose e1–e8. Check, but not mate");
    assert_eq!((school.wall.view().scene.votes.len(), school.wall.pieces().contains("g3")), (2, true));
    assert_eq!(school.wall().command(NEXT).wait(3.0).name("g7"), "g7, white queen");
    school.wall().command(NEXT);
    assert_eq!(school.count(), "0 of 2 have answered");
    school.room().shows(0, "a1, white knight");
}

#[test]
fn no_tally_is_shown_before_every_answer_is_judged() {
    let mut school = Schoolroom::in_a_lesson(Class::new(), 2);
    school.room().tap(0, "g3 g7").hold_the_judge().tap(1, "e1 e8");
    assert_eq!(school.wall().command(NEXT).says("Let me think").view().scene.votes, []);
    school.room().let_the_judge_work();
    assert_eq!(school.wall().says("1 of 2 got it right").view().scene.votes.len(), 2);
}

#[test]
fn every_way_off_a_question_shows_its_tally_first() {
    let ways: [fn(&mut Class) -> &mut Class; 5] = [
        |wall| wall.command(ONWARD),
        |wall| wall.command(NEXT_PAGE),
        |wall| wall.command(BACK),
        |wall| wall.send(LessonsInput::TurnTo(1)),
        |wall| wall.click("g3 g7"),
    ];
    for way in ways {
        let mut school = Schoolroom::in_a_lesson(Class::new(), 2);
        school.room().tap(0, "e1 e8").tap(1, "g3 g7");
        way(school.wall()).says("1 of 2 got it right.");
        assert_eq!((school.wall.view().scene.votes.len(), school.wall.name("g3")), (2, "g3, white queen".into()));
    }
    let mut school = Schoolroom::around(Class::new(), 1);
    school.wall().command(ASK).key('n').click("a1");
    school.room().tap(0, "b3 c2");
    school.wall().key('q').says("1 of 1 got it right.");
}

#[test]
fn the_room_answers_each_move_of_a_longer_task_and_each_tablet_says_what_is_true_now() {
    let ladder =
        super::presenting::presenting("[FEN \"7k/8/8/8/8/8/R7/1R4K1 w\"][Task \"mate 2\"] 1. Rb7 Kg8 2. Ra8# *");
    let mut school = Schoolroom::around(ladder, 1);
    school.room().shows(0, "Choose the first move.").tap(0, "b1 b2");
    school.wall().command(NEXT).says("0 of 1 got it right.");
    school.room().shows(0, "You chose b1–b2.");
    school.wall().command(NEXT);
    assert_eq!(school.room().state(0)["remark"]["text"], "Look at the wall.");
    school.wall().wait(3.0);
    school.room().shows(0, "Choose the next move.").tap(0, "a2 a8");
    school.wall().command(NEXT).says("1 of 1 got it right.");
    let RegisterBody::Table(table) = school.wall().command(CLASS).command(RESULTS_PAGE).register().body else {
        panic!()
    };
    assert_eq!(Vec::from_iter(table.columns.iter().map(|column| &*column.label)), ["1a", "1b"]);
}

#[test]
fn no_caption_goes_to_a_tablet_and_a_new_class_is_not_told_that_it_is_closed() {
    let mut school = Schoolroom::around(Class::new(), 0);
    school.wall().command(CLOSE_CLASS).says("The class is closed.");
    let mut school = Schoolroom::around(school.wall, 1);
    school.wall().says("The class can come in.").key('x').says("not a piece");
    assert_eq!(school.room().state(0)["remark"]["text"], "Look at the wall.");
}

#[test]
fn the_invitation_follows_the_network_and_its_address_can_be_chosen() {
    let mut school = Schoolroom::around(Class::new(), 0);
    let address = |wall: &mut Class| wall.view().class.invitation.unwrap().address;
    school.tell.send(News::Listening(["192.0.2.1:8064", "198.51.100.7:8064"].map(|it| it.parse().unwrap()).into()));
    assert_eq!(address(school.wall()), "198.51.100.7:8064");
    assert_eq!(address(school.wall().command(OTHER_ADDRESS)), "192.0.2.1:8064");
}

#[test]
fn visitors_go_on_after_a_crash_but_the_next_class_after_quitting_sees_nothing_of_them() {
    let mut school = Schoolroom::in_a_lesson(Class::new(), 2);
    school.wall().command(HAND_OUT);
    school.room().tap(1, "g3 g7");
    school.wall.restart();
    let mut school = Schoolroom::in_a_lesson(school.wall, 2);
    assert!(school.wall().view().allows(OTHER_VISITORS));
    school.wall().command(HAND_OUT);
    school.room().shows(1, "Owl").shows(1, "a1, white knight");

    school.wall().command(QUIT).restart();
    let mut school = Schoolroom::in_a_lesson(school.wall, 2);
    school.wall().command(HAND_OUT);
    assert!(!school.room().shows(1, "Give checkmate.").state(1).to_string().contains("at-once"));
    assert_eq!(school.wall().command(CLASS).register().earlier_visitors.len(), 1);
}

#[test]
fn another_task_on_the_same_board_is_asked_and_a_lesson_can_be_done_a_second_time() {
    let mut school = Schoolroom::around(
        super::presenting::presenting(
            LESSON
                .split(
                    "

",
                )
                .next()
                .unwrap(),
        ),
        1,
    );
    school.wall().command(HAND_OUT);
    school.room().tap(0, "g3 g7");
    school.wall().command(COLLECT).command(HAND_OUT).asks("Everyone has come to the end").answer("Start afresh");
    school.room().shows(0, "Give checkmate.").tap(0, "g3 g7");
    school.wall().open("check.pgn", LESSON.replace("mate 1", "check")).command(HAND_OUT);
    school.room().shows(0, "Give check.");
}

#[test]
fn the_tablets_change_their_language_with_the_wall_and_keep_their_place() {
    let speak = |code| Event::Language(crate::text::Language::named(code).unwrap());
    let mut school = Schoolroom::around(Class::opening(LessonsInput::Course(&crate::course::lessons()[2], None)), 1);
    school.wall().send(LessonsInput::TurnTo(6));
    school.room().shows(0, "all four");
    school.wall().send(speak("de"));
    school.room().shows(0, "in alle vier Richtungen");
    school.wall().command(HAND_OUT);
    school.room().press(0, "skip").press(0, "skip").shows(0, "Fuchs");
    school.wall().send(speak("es"));
    school.room().shows(0, "Zorro").shows(0, "las cuatro direcciones").shows(0, "torre blanca de c3");
}
