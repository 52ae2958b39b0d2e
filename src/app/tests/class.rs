//! The wall with a class that has no sockets.

use super::{Class, *};
use crate::app::activities::lessons::commands::HAND_OUT;
use crate::app::class::*;
use crate::class::News;
use crate::class::tests::Room;
use crate::store::Standing;

const LESSON: &str = "[Event \"Tuesday\"][FEN \"6k1/5pp1/5P1p/8/8/6Q1/8/4R1K1 w\"][Task \"mate 1\"] *\n\n\
    [Event \"Knight\"][FEN \"8/8/8/8/8/8/8/N7 w\"][Task \"moves a1\"] *";

pub struct School {
    wall: Class,
    room: Room,
    tell: crate::work::Reply<News>,
}

impl School {
    pub fn around(mut wall: Class, pupils: usize) -> School {
        let Some(Effect::OpenClass(opening, tell)) =
            wall.command(LET_IN).effects.extract_if(.., |it| matches!(it, Effect::OpenClass(..))).next()
        else {
            panic!("nothing listens")
        };
        tell.send(News::Listening(vec!["192.0.2.1:8064".parse().unwrap()]));
        wall.answer_the_bell();
        let mut school = School { wall, room: Room::new(opening.roll), tell };
        for tablet in 0..pupils {
            school.room.join(tablet);
        }
        school.wall();
        school
    }

    fn in_a_lesson(mut wall: Class, pupils: usize) -> School {
        wall.command(LESSONS).open("tuesday.pgn", LESSON);
        School::around(wall, pupils)
    }

    /// The room, once it has heard all that the wall has to say.
    pub fn room(&mut self) -> &mut Room {
        for effect in std::mem::take(&mut self.wall.effects) {
            if let Effect::Class(order) = effect {
                self.room.order(order);
            }
        }
        &mut self.room
    }

    pub fn wall(&mut self) -> &mut Class {
        let report = self.room().report();
        self.tell.send(News::Report(Box::new(report)));
        self.wall.answer_the_bell()
    }

    fn count(&mut self) -> String {
        self.wall().view().class.unwrap().count.unwrap().text
    }
}

fn register(wall: &Class) -> RegisterView {
    wall.view().class.unwrap().register.unwrap()
}

#[test]
fn nothing_listens_or_shows_until_the_class_is_let_in() {
    let mut wall = Class::new();
    wall.key('n').click("d4").wait(6.0);
    assert!(!wall.effects.iter().any(|it| matches!(it, Effect::OpenClass(..) | Effect::Class(_))));
    assert_eq!((wall.view().class, wall.app.wake_at()), (None, None));
}

#[test]
fn the_invitation_counts_who_has_come_and_says_why_nobody_does() {
    let mut school = School::around(Class::new(), 0);
    let invitation = |wall: &mut Class| wall.view().class.unwrap().invitation;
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
    let mut school = School::around(Class::new(), 1);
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
    let mut school = School::around(Class::new(), 3);
    school.wall().command(ASK).key('n').click("a1");
    school.room().tap(0, "b3 c2").press(0, "done").tap(1, "b2").press(1, "done");
    assert_eq!((school.count(), school.wall.name("b2")), ("2 of 3 have answered".into(), "b2, empty".into()));
    school.wall().command(NEXT).wait(60.0).says("1 of 2 got it right. 1 chose b2.");
    assert_eq!(school.wall.name("b2"), "b2, empty, wrong, chosen by 1");
    school.room().shows(0, "Well done!").shows(1, "a knight jumps in an L shape");
}

#[test]
fn page_down_shows_the_tally_then_the_answer_then_the_next_question() {
    let mut school = School::in_a_lesson(Class::new(), 2);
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
    let mut school = School::in_a_lesson(Class::new(), 2);
    school.room().tap(0, "g3 g7").hold_the_judge().tap(1, "e1 e8");
    assert_eq!(school.wall().command(NEXT).says("Let me think").view().scene.votes, []);
    school.room().let_the_judge_work();
    assert_eq!(school.wall().says("1 of 2 got it right").view().scene.votes.len(), 2);
}

#[test]
fn results_outlast_a_restart_are_exported_and_can_be_deleted() {
    let mut school = School::in_a_lesson(Class::new(), 2);
    school.wall().command(HAND_OUT).command(CLASS_WINDOW).send(Event::Class(ClassInput::Rename(0, "=Ada".into())));
    school.room().tap(0, "g3 g7").tap(1, "e1 e8");
    school.wall().send(Event::Class(ClassInput::Show { pupil: 1, task: 0 })).says("One of you tried this.");
    school.wall.restart();

    let mut school = School::in_a_lesson(school.wall, 2);
    school.wall().command(HAND_OUT);
    school.room().shows(0, "=Ada").shows(0, "a1, white knight").tap(0, "b3 c2");
    assert_eq!(school.count(), "1 of 2 have finished");
    let wall = school.wall.command(CLOSE_CLASS).restart().command(CLASS_WINDOW);
    assert_eq!(register(wall).rows[0].standings, [Standing::AtOnce; 2]);
    wall.command(EXPORT_RESULTS).choose(Some("out.csv"));
    assert!(wall.file("out.csv").contains("'=Ada,right at once,right at once,2,0,0\nOwl,working,not begun,0,0,0"));
    assert_eq!(register(wall.command(DELETE_RESULTS).command(CONFIRM_DELETE)).rows, []);
    assert_eq!(std::fs::read_dir(wall.path("data/class")).unwrap().count(), 0);
}

#[test]
fn the_tablets_change_their_language_with_the_wall_and_keep_their_place() {
    let speak = |code| Event::Language(crate::text::Language::named(code).unwrap());
    let mut school = School::around(Class::opening(LessonsInput::Course(&crate::course::lessons()[2], None)), 1);
    school.wall().send(LessonsInput::TurnTo(5));
    school.room().shows(0, "all four");
    school.wall().send(speak("de"));
    school.room().shows(0, "in alle vier Richtungen");
    school.wall().command(HAND_OUT);
    school.room().press(0, "skip").shows(0, "Fuchs");
    school.wall().send(speak("es"));
    school.room().shows(0, "Zorro").shows(0, "las cuatro direcciones").shows(0, "torre negra de h6");
}
