use super::TrialOutcome::{Helped, Right, Slipped};
use super::*;
use crate::school::Standing;
use crate::teach::skills::{Commission, TaskLevel};

fn day(number: i64) -> Timestamp {
    Timestamp::default().plus_minutes(number * 24 * 60)
}

fn only(skill: Skill) -> Syllabus {
    Syllabus { taught: BTreeSet::new(), today: vec![skill] }
}

/// Gives the pupil their next tasks, and says which those were.
fn work(learner: &mut Learner, syllabus: &Syllabus, at: Timestamp, outcomes: &[TrialOutcome]) -> Vec<Commission> {
    let mut tasks = Vec::new();
    for &outcome in outcomes {
        let task = learner.next(syllabus, at).unwrap();
        learner.take(&Trial { at, profile: TaskProfile { skills: vec![task.skill], level: task.level }, outcome });
        tasks.push(task);
    }
    tasks
}

#[test]
fn a_run_makes_it_harder_and_wins_a_star_and_a_slip_makes_it_easier_and_takes_none() {
    let mut learner = Learner::default();
    let tasks = work(&mut learner, &only(Skill::Fork), day(0), &[Right, Right, Right, Slipped, Right]);
    assert_eq!(Vec::from_iter(tasks.iter().map(|task| task.level.number())), [1, 1, 1, 2, 1]);
    assert_eq!(learner.collection(), [(Skill::Fork, 1)]);
}

#[test]
fn a_hint_wins_no_star_and_is_no_slip() {
    let mut learner = Learner::default();
    work(&mut learner, &only(Skill::Fork), day(0), &[Right, Right, Helped, Helped, Right]);
    assert_eq!(learner.standing(Skill::Fork), Standing::WithHelp);
    work(&mut learner, &only(Skill::Fork), day(0), &[Slipped, Slipped, Slipped]);
    assert_eq!(learner.standing(Skill::Fork), Standing::Stuck);
    work(&mut learner, &only(Skill::Fork), day(0), &[Right, Right, Right]);
    assert_eq!(learner.standing(Skill::Fork), Standing::AtOnce);
}

#[test]
fn a_slip_at_the_lowest_level_is_followed_by_what_the_skill_needs_and_never_by_what_is_not_taught() {
    let syllabus = Syllabus { taught: [Skill::Check].into(), today: vec![Skill::Fork] };
    let tasks = work(&mut Learner::default(), &syllabus, day(0), &[Slipped; 30]);
    assert_eq!(tasks[1], Commission { skill: Skill::Check, level: TaskLevel::Bare });
    assert!(tasks.iter().all(|task| [Skill::Check, Skill::Fork].contains(&task.skill)));
    assert_eq!(Learner::default().next(&Syllabus::default(), day(0)), None);
}

#[test]
fn an_older_skill_comes_back_at_growing_gaps() {
    let mut learner = Learner::default();
    work(&mut learner, &only(Skill::Check), day(0), &[Right; 9]);
    let comes_back = |&week: &i64| {
        let is_due = learner.is_due(Skill::Check, day(7 * week));
        if is_due {
            let tasks = work(&mut learner, &only(Skill::Fork), day(7 * week), &[Right; 2]);
            assert!(tasks.iter().any(|task| task.skill == Skill::Check), "{week}");
        }
        is_due
    };
    assert_eq!(Vec::from_iter((1..=30).filter(comes_back)), [1, 3, 7, 15]);
}
