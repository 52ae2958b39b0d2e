//! The course as teaching: what each lesson has, and what no task may do.

use super::*;
use crate::course::terms;
use crate::teach::exchange::gain_of;
use crate::teach::judge::{Finding, material};
use crate::teach::lesson::{MoveNaming, Query, forcing_mistakes};
use crate::teach::practice::Practice;
use crate::teach::puzzle::checks;
use crate::text::Reason;

fn is_a_guess(leaf: &CoursePage) -> bool {
    page::title(&leaf.record).unwrap() == "Guess the move"
}

fn closing_game(lesson: &Lesson) -> (Task, Position) {
    let record = lesson.records().last().unwrap().unwrap();
    (Page::of(&record).task, *record.start())
}

#[test]
fn each_lesson_recalls_the_last_and_has_something_to_do_on_foot_or_on_real_boards() {
    for lesson in lessons() {
        let records = Vec::from_iter(lesson.records().flatten());
        assert_eq!(page::title(&records[1]).unwrap() == "Last time", lesson.number > 1, "{}", lesson.name());
        assert_eq!(records.iter().filter_map(page::minutes_away).count(), 1);
    }
}

#[test]
fn each_term_ends_with_revision_and_its_test() {
    for (term, lessons) in terms() {
        let parts = Vec::from_iter(lessons.last().unwrap().part.iter().map(|part| part.words.as_str()));
        assert!(parts.ends_with(&["course-part-revision", "course-part-end-of-term"]), "{term}");
        assert_eq!(crate::course::syllabus::test(term).len(), 12);
    }
}

#[test]
fn the_passed_pawns_are_those_that_no_pawn_can_stop() {
    let asked = tasks().into_iter().filter(|leaf| page::query(&leaf.record) == Some(Query::Passed));
    let answers = Vec::from_iter(asked.map(|leaf| Query::Passed.answer(leaf.record.start()).names().join(" ")));
    assert_eq!(answers, ["c4", "d5", "c4 d5"]);
}

#[test]
fn no_closing_game_comes_twice_but_chess_which_ends_half_of_the_lessons_from_checkmate_on() {
    let chess = (Task::Play(Practice::Chess), Position::start());
    let games = Vec::from_iter(lessons().iter().map(closing_game));
    let others = Vec::from_iter(games.iter().filter(|&game| *game != chess));
    assert_eq!(HashSet::<_>::from_iter(&others).len(), others.len());
    for year in [&games[13..30], &games[30..]] {
        assert!(2 * year.iter().filter(|&game| *game == chess).count() >= year.len());
    }
    assert_eq!(HashSet::<_>::from_iter(lessons().iter().map(|lesson| lesson.said(".lookout"))).len(), lessons().len());
}

fn asks_to_judge_or_defend(leaf: &CoursePage) -> bool {
    use Skill::{Interpose, MoveAway, Protect, StalemateTrick, StopMate, TakeAttacker};
    let position = leaf.record.start();
    let has_enemies = position.side(!position.turn()).any();
    let is_a_defence = |skill| [MoveAway, Protect, Interpose, TakeAttacker, StopMate, StalemateTrick].contains(skill);
    leaf.part.judges
        || match leaf.task {
            Task::Moves(from) => position.role_at(from) == Some(Role::King) && has_enemies,
            Task::Stars(_) => has_enemies,
            Task::Line => position.is_check() || skills_of(&leaf.exercise()).iter().any(is_a_defence),
            _ => matches!(
                page::query(&leaf.record),
                Some(
                    Query::Safe(_)
                        | Query::Over
                        | Query::Threat(_)
                        | Query::Attacked(_)
                        | Query::Undefended(_)
                        | Query::InDanger(_)
                        | Query::Pinned(_)
                )
            ),
        }
}

#[test]
fn a_quarter_of_each_lessons_tasks_ask_the_child_to_judge_or_defend() {
    let all = tasks();
    none_of(all.chunk_by(|one, next| one.lesson.number == next.lesson.number).filter_map(|own| {
        let count = own.iter().filter(|leaf| asks_to_judge_or_defend(leaf)).count();
        (4 * count < own.len()).then(|| format!("{}: {count} of {}", own[0].lesson.number, own.len()))
    }));
}

/// The first lesson's board is empty, and one that begins with an opening has all of its pieces from the start.
#[test]
fn the_last_third_of_a_lessons_tasks_has_fuller_boards_than_the_first() {
    let pieces = |tasks: &[CoursePage]| tasks.iter().map(|leaf| leaf.record.start().occupied().len()).sum::<usize>();
    let all = Vec::from_iter(tasks().into_iter().filter(|leaf| !leaf.part.words.is_empty()));
    let climbs = Vec::from_iter(
        all.chunk_by(|one, next| one.lesson.number == next.lesson.number)
            .filter(|own| (1..24).contains(&pieces(&own[..1]))),
    );
    assert!(climbs.len() >= 50);
    none_of(climbs.into_iter().filter_map(|own| {
        let third = own.len() / 3;
        let (first, last) = (pieces(&own[..third]), pieces(&own[own.len() - third..]));
        (last <= first).then(|| format!("{}: {first}, then {last}", own[0].lesson.number))
    }));
}

#[test]
fn no_task_is_solved_by_every_legal_move() {
    let is_free = |it: &CoursePage| it.attempt().is_some_and(|it| it.right.len() == it.position.legal_moves().len());
    none_of(tasks().into_iter().filter(is_free).map(|leaf| leaf.name));
}

#[test]
fn in_three_of_four_mates_in_one_some_check_is_no_mate() {
    let mates = Vec::from_iter(tasks().iter().filter(|it| it.task == Task::Mate(1)).filter_map(CoursePage::attempt));
    let tempting = mates.iter().filter(|it| checks(&it.position).len() > it.right.len()).count();
    assert!(4 * tempting >= 3 * mates.len(), "{tempting} of {}", mates.len());
}

/// A line may give something away for more, for mate or for a draw, or to let a pawn through. A classic game goes on.
fn drops_a_piece(leaf: &CoursePage) -> bool {
    let position = leaf.record.start();
    let loses = |mv| gain_of(position, mv) < 0;
    match (&leaf.task, page::query(&leaf.record)) {
        (_, Some(query @ Query::Aims { from, .. })) => {
            query.answer(position).iter().any(|to| loses(position.queening(from, to)))
        }
        (Task::Capture | Task::Check, _) => leaf.attempt().unwrap().right.into_iter().any(loses),
        (Task::Line, _) if !is_a_guess(leaf) => {
            let end = leaf.record.position(leaf.record.main_line_end());
            let lost = material(position, position.turn()) - material(end, position.turn());
            let has_a_runner =
                end.pieces(position.turn(), Role::Pawn).iter().any(|it| position.turn().rank(it.rank()) > 4);
            lost >= 3 && end.outcome().is_none() && !has_a_runner
        }
        _ => false,
    }
}

#[test]
fn no_right_answer_drops_a_piece_for_nothing() {
    none_of(tasks().into_iter().filter(drops_a_piece).map(|leaf| leaf.name));
}

/// A piece is no secret if its side has no other kind to move, the king aside.
fn secrets(attempt: &Attempt) -> BTreeSet<String> {
    let position = &attempt.position;
    let role = |square| position.role_at(square).unwrap();
    let mut secrets = BTreeSet::new();
    for mv in &attempt.right {
        secrets.extend([mv.from.to_string(), mv.to.to_string()]);
        if position.legal_moves().iter().any(|other| ![role(mv.from), Role::King].contains(&role(other.from))) {
            secrets.extend([role(mv.from).to_string(), format!("{}s", role(mv.from))]);
        }
    }
    secrets
}

#[test]
fn no_title_or_words_name_the_piece_or_the_square_of_the_answer() {
    none_of(tasks().iter().filter_map(|leaf| {
        let secrets = secrets(&leaf.attempt()?);
        let text = format!("{} {}", page::title(&leaf.record)?, page::words(&leaf.record, NodeId::ROOT)).to_lowercase();
        let told = text.split(|letter: char| !letter.is_alphanumeric()).find(|word| secrets.contains(*word))?;
        Some(format!("{}: {told}", leaf.name))
    }));
}

/// The benchmark of the verdicts tries quiet moves too. In a classic game, another move need not be wrong.
#[test]
fn every_wrong_check_and_capture_gets_a_proved_claim_in_words_that_have_been_taught() {
    none_of(tasks().iter().filter(|leaf| !is_a_guess(leaf)).filter_map(|leaf| {
        let attempt = leaf.attempt()?;
        forcing_mistakes(&attempt).into_iter().find_map(|mv| {
            let verdict = attempt.try_move(mv).unwrap().verdict;
            let is_sound =
                verdict.finding != Finding::Unexplained && ideas_in(&verdict.say()).is_subset(&taught_by(leaf.lesson));
            (!is_sound).then(|| format!("{}: {mv} {}", leaf.name, verdict.say()))
        })
    }));
}

#[test]
fn moves_are_named_by_their_squares_until_the_class_can_read_them() {
    for lesson in lessons() {
        let pages = lesson.pages();
        let naming = if lesson.number < 19 { MoveNaming::Squares } else { MoveNaming::Notation };
        assert!((0..pages.len()).all(|index| page::move_naming(&pages.leaf(index).read().unwrap()) == naming));
    }
}
