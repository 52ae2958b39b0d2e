//! Groups in the app: making them, their place in the course, and their tablets. All the names are made up.

use super::class::Schoolroom;
use super::*;
use crate::app::activities::lessons::commands::{HAND_OUT, NEXT_PAGE};
use crate::app::class::commands::*;
use crate::school::{GroupId, NameOrder, Timestamp};

impl Class {
    pub(super) fn enrol(&mut self, input: EnrolInput) -> &mut Class {
        self.send(ClassInput::Enrol(input))
    }

    pub(super) fn make_group(&mut self, name: &str, list: &str) -> &mut Class {
        self.command(CLASS)
            .command(NEW_GROUP)
            .enrol(EnrolInput::Typed(list.into()))
            .enrol(EnrolInput::Save(name.into()))
    }

    pub(super) fn group_id(&mut self, name: &str) -> GroupId {
        let entries = self.send(ClassInput::ListGroups).view().class.group.unwrap().entries;
        entries.into_iter().find(|entry| entry.label == name).unwrap().id.unwrap()
    }

    pub(super) fn teach(&mut self, name: &str) -> &mut Class {
        let group = self.group_id(name);
        self.send(ClassInput::Choose(Some(group)))
    }

    fn form_of_list(&self) -> EnrolView {
        self.view().class.enrolling.unwrap()
    }

    fn chosen_group(&self) -> String {
        self.view().class.group.unwrap().chosen
    }

    pub(super) fn a_week_later(&mut self) -> &mut Class {
        self.school.borrow_mut().clock = Box::new(|| Timestamp::now().plus_milliseconds(7 * 86_400_000));
        self
    }
}

/// The group 3A in a lesson, with the fox and the owl on the first two tablets.
pub fn with_a_group(mut wall: Class) -> Schoolroom {
    wall.make_group("3A", "Ada Quill\nBen Oak\nCy Elm");
    let mut school = Schoolroom::in_a_lesson(wall, 2);
    school.room().claim(0, 0).claim(1, 1);
    school.wall().command(BEGIN);
    school
}

#[test]
fn a_list_shows_what_was_understood_before_it_is_saved_and_keeps_only_the_names() {
    let mut wall = Class::new();
    wall.write(
        "list.csv",
        "Sample class 3A\n\nSurname;First name;Date of birth\nQuill;Ada;2018-04-01\nOak;Ben;2018-05-02\n",
    );
    wall.command(CLASS).command(OPEN_LIST).choose(Some("list.csv"));
    let form = wall.form_of_list();
    assert_eq!(form.names, ["Ada Quill", "Ben Oak"]);
    assert!(form.notes.concat().contains("Date of birth") && !wall.path("data/school/school.sqlite").exists());
    assert!(
        wall.enrol(EnrolInput::Save(" ".into())).form_of_list().complaint.unwrap().contains("Give the group a name.")
    );
    wall.enrol(EnrolInput::Save("3A".into())).says("2 pupils were added.");
    assert_eq!((wall.chosen_group(), wall.view().class.enrolling), ("3A".into(), None));
    let stored = std::fs::read(wall.path("data/school/school.sqlite")).unwrap();
    assert!(!stored.windows(7).any(|bytes| bytes == b"2018-04"));
}

#[test]
fn a_list_that_cannot_be_saved_stays_in_its_form() {
    let mut wall = Class::new();
    let form = wall
        .make_group("3A", "Ada")
        .make_group("3a", "Oak Ben")
        .enrol(EnrolInput::Order(NameOrder::Swapped))
        .form_of_list();
    assert_eq!(form.names, ["Ben Oak"]);
    let form = wall.enrol(EnrolInput::Save("3a".into())).form_of_list();
    assert_eq!((form.complaint.as_deref(), form.is_busy), (Some("There is a group called 3a already."), false));
}

#[test]
fn a_name_that_is_in_the_group_already_is_added_only_on_request() {
    let mut wall = Class::new();
    wall.make_group("3A", "Ada Quill").command(ADD_PUPILS).enrol(EnrolInput::Typed("Ada Quill\nBen Oak".into()));
    assert_eq!((wall.form_of_list().names, wall.form_of_list().namesakes), (vec!["Ben Oak".to_owned()], 1));
    wall.enrol(EnrolInput::Namesakes(Namesakes::Added))
        .enrol(EnrolInput::Save(String::new()))
        .says("2 pupils were added.");
}

#[test]
fn a_start_shows_the_chosen_group_without_opening_the_records() {
    let mut wall = Class::new();
    wall.make_group("3A", "Ada").write("data/school/school.sqlite", "no database ".repeat(20)).restart();
    assert_eq!((wall.chosen_group(), wall.view().caption.tone, wall.app.wake_at()), ("3A".into(), Tone::Plain, None));
    wall.command(LESSONS).says("are damaged, and are left alone");
    assert!(matches!(wall.command(CLASS).register().body, RegisterBody::Words(words) if words.contains("damaged")));
}

#[test]
fn each_group_has_its_own_place_in_the_course_and_a_change_of_group_carries_no_page_over() {
    let lesson = || LessonsInput::Course(&crate::course::lessons()[2], None);
    let mut wall = Class::new();
    wall.make_group("3B", "Cy").make_group("3A", "Ada").send(lesson()).command(NEXT_PAGE).command(NEXT_PAGE);
    assert_eq!(wall.teach("3B").wall().index, 0);
    assert_eq!(wall.restart().command(LESSONS).shelf().course.up_next, 0);
    assert_eq!(wall.teach("3A").shelf().course.up_next, 2);
    assert_eq!(wall.restart().send(lesson()).wall().index, 2);
    assert_eq!(wall.restart().send(ClassInput::Choose(None)).command(LESSONS).shelf().course.up_next, 0);
}

#[test]
fn after_a_crash_a_group_is_back_in_the_middle_of_its_tasks_by_itself() {
    let mut wall = Class::new();
    wall.make_group("3A", "Ada Quill").command(LESSONS);
    wall.open("ladder.pgn", "[FEN \"7k/8/8/8/8/8/R7/1R4K1 w\"][Task \"mate 2\"] {Climb.} *");
    let mut school = Schoolroom::around(wall, 1);
    school.room().claim(0, 0);
    school.wall().command(HAND_OUT);
    school.room().tap(0, "b1 b7");
    school.wall.restart();
    let mut school = Schoolroom::around(school.wall, 1);
    school.room().shows(0, "Fox").shows(0, "Climb.").shows(0, "b7, white rook").tap(0, "a2 a8").shows(0, "at-once");
}

#[test]
fn a_week_later_the_group_is_asked_whether_it_goes_on() {
    let mut school = with_a_group(Class::new());
    school.wall().command(HAND_OUT);
    school.room().tap(0, "g3 g7");
    school.wall().command(QUIT).restart().a_week_later();
    let mut school = Schoolroom::in_a_lesson(school.wall, 2);
    // Today the fox has the other tablet.
    school.room().shows(0, "Tap your animal.").claim(1, 0);
    school.wall().command(HAND_OUT).asks("This group began these tasks on").answer("Go on");
    school.room().shows(1, "a1, white knight");
}

#[test]
fn a_newcomer_is_announced_beside_the_caption_by_their_animal() {
    let mut school = with_a_group(Class::new());
    school.room().join(2).claim(2, 2);
    assert_eq!(school.wall().notice().unwrap(), "Bear would like to join.");
    assert_eq!(school.wall().answer("Let in").notice(), None);
    school.room().shows(2, "Give checkmate.");
}

#[test]
fn changing_the_group_under_a_class_at_work_is_asked_about() {
    let mut wall = Class::new();
    wall.make_group("3B", "Dee Fir");
    let mut school = with_a_group(wall);
    school.wall().teach("3B").asks("Another class is at work").answer("Only look");
    assert_eq!((school.wall.chosen_group(), school.wall.register().summary), ("3A".into(), "0 of 1 here today".into()));
    school.wall().teach("3B").answer("Change");
    assert_eq!(school.room().state(0)["animals"].as_array().unwrap().len(), 1);
    assert_eq!(school.wall().view().class.invitation.unwrap().group.unwrap(), "3B");
}

#[test]
fn while_the_disk_fails_the_teacher_is_told_and_asked_and_afterwards_nothing_is_missing() {
    let mut school = with_a_group(Class::new());
    school.wall().command(HAND_OUT);
    school.wall().protect("data/school/school.sqlite", true);
    assert!(!school.room().tap(0, "g3 g7").state(0).to_string().contains("Checkmate!"));
    assert_eq!(school.wall().notice().unwrap(), "Answers cannot be saved, so the tablets wait.");
    school.wall().answer("Go on unsaved");
    school.room().shows(0, "Checkmate!").tap(1, "g3 g7");
    school.wall().wait(5.0).command(QUIT).asks("2 answers and ticks are not saved").answer("Cancel");

    school.wall.protect("data/school/school.sqlite", false).wait(5.0).says("Everything is saved again.");
    assert!(school.wall.command(QUIT).has_quit());
    assert!(school.wall.restart().command(CLASS).command(YEAR_PAGE).register().summary.contains("Solved: 2"));
}

#[test]
fn a_group_is_exported_and_opened_on_another_computer() {
    let mut school = with_a_group(Class::new());
    school.room().tap(0, "g3 g7");
    school.wall().command(CLASS).command(EXPORT_GROUP).choose(Some("3A.json"));
    let mut other = Class::new();
    other.write("3A.json", school.wall.file("3A.json")).command(CLASS).command(OPEN_LIST).choose(Some("3A.json"));
    assert!(other.says("3 pupils were added.").command(YEAR_PAGE).register().summary.contains("Solved: 1"));
}
