use FactKind::*;

use super::*;
use crate::rules::{Drawing, Square};

fn standing(kinds: &[FactKind]) -> Standing {
    let facts: Vec<Fact> = kinds.iter().map(|&kind| Fact::new(0, kind)).collect();
    Effort::at_each(1, &facts)[0].standing()
}

#[test]
fn a_standing_follows_from_the_facts() {
    for (facts, wanted) in [
        (&[][..], Standing::NotBegun),
        (&[Opened, Slip, Hint], Standing::Working),
        (&[Opened, Slip, Slip, Hint], Standing::Stuck),
        (&[Opened, Skipped, Opened], Standing::Stuck),
        (&[Opened, Fine, Right, Solved, Slip], Standing::AtOnce),
        (&[Hint, Solved], Standing::WithHelp),
        (&[Slip, VotedRight], Standing::WithHelp),
        (&[VotedRight, VotedWrong], Standing::Wrong),
        (&[Voted], Standing::Working),
        (&[FoundHard, DidWell], Standing::AtOnce),
        (&[DidWell, DidWithHelp], Standing::WithHelp),
    ] {
        assert_eq!(standing(facts), wanted, "{facts:?}");
    }
}

#[test]
fn the_year_counts_days_tasks_and_sheets_and_names_the_commonest_slip() {
    let mut office = Office::new();
    let (group, pupils) = office.group("3A", "Ada, Ben");
    let set = office.set(group, SetKind::Handout, &[BACK_RANK; 3]);
    office.school.note(pupils.iter().map(|&pupil| Entry::Present(pupil, None)));
    // Many slips at one task are one, since a child who taps at random would otherwise decide it.
    office.did(pupils[0], set, vec![slip(0, "e1", "d2", SlipKind::Illegal); 9]);
    for place in 1..3 {
        office.did(pupils[0], set, [slip(place, "e1", "e8", SlipKind::NoMate), Fact::new(place, Solved)]);
    }
    office.a_week_later();
    let sheet = office.set(group, SetKind::Sheet, &[]);
    office.school.note([Entry::Present(pupils[0], None), Entry::Present(pupils[1], None), Entry::Absent(pupils[1])]);
    office.did(pupils[0], sheet, [Fact::new(0, FoundHard), Fact::new(0, DidWell)]);

    let overview = office.school.overview(group).unwrap();
    let [ada, ben] = [0, 1].map(|at| overview.year_of(pupils[at]).unwrap());
    assert_eq!((overview.days.len(), ada.present.len(), ben.present.len(), ada.sheets), (2, 2, 1, 1));
    assert_eq!(ada.total, TaskCounts { at_once: 0, with_help: 2, not_solved: 1, working: 0, unreached: 0 });
    assert_eq!(overview.commonest_slip(), Some((SlipKind::NoMate, 2)));
}

#[test]
fn who_needs_help_goes_by_their_last_day_of_work_or_by_the_task_they_are_stuck_at() {
    let mut office = Office::new();
    let (group, pupils) = office.group("3A", "Ada");
    let ada = pupils[0];
    let set = office.set(group, SetKind::Handout, &[BACK_RANK; 3]);
    office.did(ada, set, [Fact::new(0, Solved), Fact::new(1, Skipped), Fact::new(2, Solved)]);
    office.a_week_later();
    let set = office.set(group, SetKind::Handout, &[BACK_RANK; 5]);
    office.did(ada, set, [Fact::new(0, Opened)]);
    assert!(office.year(group, ada).needs_help);
    office.did(ada, set, (0..4).map(|place| Fact::new(place, Solved)));
    assert!(!office.year(group, ada).needs_help);
    office.did(ada, set, vec![Fact::new(4, Hint); 3]);
    assert!(office.year(group, ada).needs_help);
}

#[test]
fn the_commonest_mistake_is_the_one_of_the_most_pupils() {
    let mut office = Office::new();
    let (group, pupils) = office.group("3A", "Ada, Ben, Cy");
    let set = office.set(group, SetKind::Handout, &[BACK_RANK]);
    office.did(pupils[0], set, vec![slip(0, "e1", "e2", SlipKind::OffTask); 5]);
    for &pupil in &pupils[1..] {
        office.did(pupil, set, [slip(0, "e1", "e8", SlipKind::NoMate)]);
    }
    let results = office.school.results(group, set).unwrap();
    let mistake = results.mistake.as_ref().unwrap();
    assert_eq!((mistake.pupils, &*mistake.glimpse.answer), (2, "e1e8"));
    assert_eq!(results.board_of_mistake().unwrap().drawings, [Drawing::from_code("Re1e8").unwrap()]);
}

#[test]
fn a_square_that_many_missed_outweighs_one_that_few_picked() {
    let mut office = Office::new();
    let (group, pupils) = office.group("3A", "Ada, Ben, Cy");
    let set = office.set(group, SetKind::Polls, &[KNIGHT]);
    for (&pupil, squares) in
        pupils.iter().zip([&[Square::B3][..], &[Square::B3], &[Square::B3, Square::C2, Square::A5]])
    {
        let glimpse = Glimpse::of_squares(exercise(KNIGHT).position(), squares.iter().copied().collect());
        office.did(pupil, set, [Fact::new(0, VotedWrong).showing(glimpse)]);
    }
    let mistake = office.school.results(group, set).unwrap().mistake.unwrap();
    assert_eq!((mistake.kind, mistake.pupils, &*mistake.glimpse.answer), (MistakeKind::Missed, 2, "c2"));
}

#[test]
fn facts_keep_their_order_when_the_clock_is_put_back() {
    let mut office = Office::new();
    let (group, pupils) = office.group("3A", "Ada");
    let set = office.set(group, SetKind::Handout, &[BACK_RANK]);
    office.did(pupils[0], set, [Fact::new(0, Hint)]);
    office.days.store(-1, Ordering::SeqCst);
    office.did(pupils[0], set, [Fact::new(0, Solved)]);
    assert_eq!(office.year(group, pupils[0]).total.with_help, 1);
}

#[test]
fn one_task_of_many_earns_no_gold_for_the_whole_handout() {
    let mut office = Office::new();
    let (group, pupils) = office.group("3A", "Ada");
    let set = office.set(group, SetKind::Handout, &[BACK_RANK; 4]);
    let standings = [0, 1].map(|place| {
        office.did(pupils[0], set, [Fact::new(place, FactKind::Solved)]);
        office.year(group, pupils[0]).by_set[&set].on_the_whole()
    });
    assert_eq!(standings, [Standing::Working, Standing::AtOnce]);
}
