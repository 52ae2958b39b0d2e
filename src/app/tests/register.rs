//! The pages of the Class tab. All the names are made up.

use calamine::{Data, Reader, Xlsx};

use super::class::Schoolroom;
use super::groups::with_a_group;
use super::*;
use crate::app::activities::lessons::commands::HAND_OUT;
use crate::app::class::commands::*;
use crate::school::{Name, PupilId, Standing};

impl Class {
    #[track_caller]
    pub(super) fn cards(&self) -> Vec<PupilCard> {
        let RegisterBody::Cards(cards) = self.register().body else { panic!("another page is shown") };
        cards
    }

    #[track_caller]
    fn table(&self) -> StandingsTable {
        let RegisterBody::Table(table) = self.register().body else { panic!("another page is shown") };
        table
    }

    fn pupil(&mut self, place: usize) -> PupilId {
        self.command(CLASS).command(PUPILS_PAGE).cards()[place].tag.id
    }

    fn states(&self) -> Vec<CardState> {
        self.cards().iter().map(|card| card.state.clone()).collect()
    }

    pub(super) fn shows_a_name(&self) -> bool {
        let view = self.view();
        format!("{:?}", (view.class.on_the_wall, view.caption, view.question, view.notice)).contains("Quill")
    }
}

#[test]
fn real_names_stay_off_the_wall_until_they_are_asked_for_and_one_screen_gets_a_warning() {
    let mut school = with_a_group(Class::new());
    school.room().tap(0, "e1 e8");
    let wall = school.wall();
    let ada = wall.pupil(0);
    for page in [PUPILS_PAGE, RESULTS_PAGE, YEAR_PAGE] {
        assert!(!wall.command(page).shows_a_name());
    }
    assert!(!wall.send(ClassInput::OpenPupil(ada)).command(ERASE_PUPIL).asks("Erase Fox").shows_a_name());
    wall.answer("Cancel").send(ClassInput::ShowNames(NamesPlace::Wall, Screens::One)).asks("only one screen");
    assert!(!wall.shows_a_name() && wall.answer("Show them").shows_a_name());
    assert!(!wall.command(LESSONS).command(CLASS).shows_a_name());

    wall.send(ClassInput::ShowNames(NamesPlace::OwnWindow, Screens::Several));
    assert!(format!("{:?}", wall.view().class.own_window).contains("Ada Quill") && !wall.shows_a_name());
    assert!(!school.room().state(0).to_string().contains("Ada"));
}

#[test]
fn the_register_takes_one_tap_each_and_outlasts_a_restart() {
    let mut wall = Class::new();
    let ben = wall.make_group("3A", "Ada Quill\nBen Oak").pupil(1);
    assert_eq!(wall.send(ClassInput::Tap(ben)).register().summary, "1 of 2 here today");
    assert_eq!(wall.restart().command(CLASS).states(), [CardState::Away, CardState::Here]);
    assert_eq!(
        wall.command(ALL_HERE).send(ClassInput::Tap(ben)).wait(1.0).states(),
        [CardState::Here, CardState::Away]
    );
}

#[test]
fn without_tablets_a_sheet_is_ticked_and_counts_in_the_year() {
    let mut wall = Class::new();
    let ada = wall.make_group("3A", "Ada Quill\nBen Oak").pupil(0);
    let group = wall.group_id("3A");
    wall.send(ClassInput::Named(NameOf::NewSheet(group), Name::new("Forks").unwrap()));
    for standing in [Standing::AtOnce, Standing::WithHelp, Standing::Stuck, Standing::NotBegun, Standing::AtOnce] {
        assert_eq!(wall.send(ClassInput::Tap(ada)).wait(1.0).states()[0], CardState::Ticked(standing));
    }
    wall.send(ClassInput::Tap(ada)).send(ClassInput::Tap(ada)).restart().command(CLASS).command(YEAR_PAGE);
    assert_eq!((wall.table().rows[0].standings[0], &*wall.register().needs_help[0].label), (Standing::Stuck, "Fox"));
}

#[test]
fn the_results_follow_the_class_and_name_its_commonest_mistake() {
    let mut school = with_a_group(Class::new());
    school.wall().command(HAND_OUT).command(CLASS_WINDOW);
    school.room().tap(0, "e1 e8").tap(1, "e1 e8").press(1, "again").tap(1, "g3 g7");
    let wall = school.wall().wait(1.0);
    assert_eq!(
        Vec::from_iter(wall.table().rows.iter().map(|row| row.standings[0])),
        [Standing::Working, Standing::WithHelp, Standing::NotBegun]
    );
    assert!(
        wall.register().mistake.unwrap().starts_with("Commonest mistake (Page 1): 2 chose e1–e8. Check, but not mate")
    );
    assert_eq!(wall.command(SHOW_MISTAKE).view().scene.drawings, [Drawing::from_code("Re1e8").unwrap()]);
    assert_eq!(wall.command(NEXT).table().rows.len(), 3);
}

#[test]
fn a_pupils_position_goes_on_the_wall_as_they_saw_it_even_after_a_skip() {
    let stars =
        "[FEN \"8/8/8/8/8/8/8/R7 w\"][Task \"stars a3 c3\"] *\n\n[FEN \"8/8/8/8/8/8/8/N7 w\"][Task \"moves a1\"] *";
    let mut school = Schoolroom::around(super::presenting::presenting(stars), 1);
    school.wall().command(HAND_OUT);
    school.room().tap(0, "a1 a3").press(0, "skip").press(0, "skip").shows(0, "a3, white rook");
    let fox = school.wall().pupil(0);
    let scene = school.wall.send(ClassInput::Spotlight(fox, 0)).says("One of you got this far.").view().scene;
    assert_eq!((school.wall.pieces(), scene.stars), ("a3".into(), square("c3").into()));
}

#[test]
fn a_wrong_claims_work_goes_to_the_right_child_in_the_records_too() {
    let mut school = with_a_group(Class::new());
    school.wall().command(HAND_OUT);
    school.room().tap(0, "g3 g7");
    let [ada, ben, cy] = [0, 1, 2].map(|place| school.wall().pupil(place));
    school
        .wall()
        .send(ClassInput::OpenPupil(ada))
        .command(WRONG_PUPIL)
        .send(ClassInput::Tap(cy))
        .says("from Fox to Bear");
    assert_eq!(school.wall().wait(1.0).states(), [CardState::Away, CardState::OnTablet, CardState::OnTablet]);
    school.wall().send(ClassInput::OpenPupil(cy)).command(WRONG_PUPIL).send(ClassInput::Tap(ben)).answer("Swapped");
    let wall = school.wall().restart().command(CLASS);
    assert_eq!(wall.states(), [CardState::Away, CardState::Here, CardState::Here]);
    let first_task = Vec::from_iter(wall.command(RESULTS_PAGE).table().rows.iter().map(|row| row.standings[0]));
    assert_eq!(first_task, [Standing::NotBegun, Standing::AtOnce, Standing::Working]);
}

#[test]
fn a_pupil_who_is_erased_in_the_lesson_loses_the_tablet_and_leaves_no_byte() {
    let mut school = with_a_group(Class::new());
    let ada = school.wall().pupil(0);
    school
        .wall()
        .send(ClassInput::OpenPupil(ada))
        .command(ERASE_PUPIL)
        .answer("Erase for good")
        .says("Erased for good.");
    school.room().shows(0, "Tap your animal.");
    let holds = |wall: &Class, text: &[u8]| {
        std::fs::read(wall.path("data/school/school.sqlite")).unwrap().windows(text.len()).any(|bytes| bytes == text)
    };
    assert!(!holds(&school.wall, b"Quill") && holds(&school.wall, b"Oak"));
    school.wall().command(ERASE_GROUP).answer("Erase for good");
    assert!(!holds(&school.wall, b"Oak") && !school.wall.file("config/settings.toml").contains("3A"));
    assert_eq!(school.wall.view().class.count, None);
}

#[test]
fn results_are_exported_with_each_name_as_text_and_can_be_deleted() {
    let mut school = Schoolroom::in_a_lesson(Class::new(), 5);
    school.wall().command(HAND_OUT);
    school.room().tap(0, "g3 g7").press(0, "next").tap(0, "b3 c2");
    let names = ["=1+1", "007", "Zoë, \"Z\"", "A;@B"];
    for (place, name) in names.into_iter().enumerate() {
        let pupil = school.wall().pupil(place);
        school.wall().send(ClassInput::Named(NameOf::Pupil(pupil), Name::new(name).unwrap()));
    }
    let wall = school.wall().command(CLOSE_CLASS).restart().command(CLASS_WINDOW).command(RESULTS_PAGE);
    let table = wall.command(EXPORT_RESULTS).choose(Some("out.csv")).file("out.csv");
    let start =
        "\u{feff}Pupil,Page 1,Page 2,right at once,right with help,stuck\n'=1+1,right at once,right at once,2,0,0\n";
    assert!(table.starts_with(start), "{table}");
    let read: Vec<String> =
        csv::Reader::from_reader(table.as_bytes()).records().map(|row| row.unwrap()[0].into()).collect();
    assert_eq!(read, ["'=1+1", "'007", "Zoë, \"Z\"", "A;'@B", "Cat"]);

    wall.command(YEAR_PAGE).command(EXPORT_WORKBOOK).choose(Some("out.xlsx"));
    let mut workbook: Xlsx<_> = calamine::open_workbook(wall.path("out.xlsx")).unwrap();
    let year = workbook.worksheet_range("The year").unwrap();
    assert_eq!(
        Vec::from_iter(year.rows().skip(1).take(4).map(|row| row[0].clone())),
        names.map(|it| Data::String(it.into()))
    );
    assert_eq!(year[(1, 3)], Data::Float(2.0));

    wall.command(RESULTS_PAGE).command(DELETE_RESULTS).answer("Delete for good");
    assert!(matches!(wall.register().body, RegisterBody::Words(_)));
    assert!(!std::fs::read(wall.path("data/school/school.sqlite")).unwrap().windows(4).any(|bytes| bytes == b"=1+1"));
}
