use std::collections::HashSet;
use std::ops::ControlFlow;
use std::sync::Arc;

use shakmaty::fen::Fen;
use shakmaty::{CastlingMode, Chess};

use super::difficulty::difficulty;
use super::*;
use crate::notation::write_pgn;
use crate::rules::Role;
use crate::teach::lesson::{Exercise, Page};
use crate::testing::record;
use crate::text::skill::{Wording, ability, nudge, page_of, title};
use crate::text::{Language, in_language};

fn exercise(pgn: &str) -> Exercise {
    let record = Arc::new(record(pgn));
    let page = Page::of(&record);
    Exercise::of(&record, &page.task, page.start).unwrap().unwrap()
}

fn line(fen: &str, moves: &str) -> Exercise {
    exercise(&format!("[FEN \"{fen}\"][Task \"line\"] {moves} *"))
}

#[test]
fn each_skill_comes_after_what_it_needs_and_has_words_of_its_own_in_every_language() {
    assert!(Skill::ALL.len() >= 40);
    assert!(
        Skill::ALL
            .iter()
            .all(|skill| skill.needs().iter().all(|need| need < skill) && Skill::named(skill.id()) == Some(*skill))
    );
    for language in Language::all() {
        for words in [|skill| title(skill).say(), ability, nudge] {
            let all: HashSet<String> = in_language(Some(language), || Skill::ALL.iter().copied().map(words).collect());
            assert_eq!(all.len(), Skill::ALL.len(), "{}", language.code());
        }
    }
}

fn check_fresh_tasks(level: TaskLevel, skills: impl Iterator<Item = Skill>) {
    for skill in skills {
        let fresh = compose(Commission { skill, level }, 29);
        let position = fresh.position;
        let name = format!("{} {position}", skill.id());
        assert!(position.placed().all(|placed| skill.knows(placed.piece.role)), "{name}");
        if position.by_role(Role::King).any() {
            let fen: Fen = position.to_string().parse().unwrap();
            assert!(fen.into_position::<Chess>(CastlingMode::Standard).is_ok(), "{name}");
        }
        let pgn = write_pgn(&page_of(&fresh, Wording::Guided));
        let saved = exercise(&pgn);
        assert_eq!(TaskProfile::of_page(&record(&pgn), &saved).commission(), Some(fresh.commission), "{name}");
        if let Exercise::Move(mut attempt) = saved {
            while let Some(&mv) = attempt.right.first() {
                attempt = attempt.try_move(mv).unwrap().then.unwrap_or_else(|| panic!("{name}: {mv} is refused"));
            }
        }
    }
}

#[test]
fn a_bare_task_of_every_skill_is_legal_is_solved_by_its_line_and_shows_its_skill() {
    check_fresh_tasks(TaskLevel::Bare, Skill::ALL.iter().copied());
}

/// The benchmark tries every skill at every level.
#[test]
fn so_is_a_fuller_task() {
    check_fresh_tasks(TaskLevel::Busy, Skill::ALL.iter().copied().step_by(2));
    check_fresh_tasks(TaskLevel::GameLike, Skill::ALL.iter().copied().skip(1).step_by(2));
}

#[test]
fn a_seed_gives_the_same_tasks_and_no_two_alike() {
    let series = |count, seed| {
        let commissions = Commission::series(Skill::MateInOne, Some(TaskLevel::Bare), count);
        compose_all(&commissions, seed, |_| ControlFlow::Continue(())).unwrap()
    };
    assert_eq!(series(200, 1)[..3], series(3, 1));
    assert_ne!(series(3, 1), series(3, 2));
    assert_eq!(series(200, 1).iter().map(|fresh| fresh.position).collect::<HashSet<_>>().len(), 200);
    assert_eq!(compose_all(&Commission::series(Skill::Fork, None, 9), 1, |_| ControlFlow::Break(())), None);
}

#[test]
fn the_detector_names_the_idea_of_a_line_and_no_other() {
    let cases: [(&str, &str, &[Skill]); 5] = [
        ("r3k3/6pp/8/3N4/8/8/6PP/6K1 w", "1. Nc7+ Kd7 2. Nxa8", &[Skill::KnightFork, Skill::Fork]),
        ("6k1/5ppp/8/8/8/8/8/R5K1 w", "1. Ra8#", &[Skill::BackRankMate, Skill::MateInOne]),
        ("4q3/7p/8/4k3/8/8/7P/R5K1 w", "1. Re1+ Kd5 2. Rxe8", &[Skill::Skewer]),
        ("6k1/6pp/8/3n4/8/8/6PP/3R2K1 w", "1. Rxd5", &[Skill::FreeCapture]),
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq", "1. e4", &[]),
    ];
    for (fen, moves, skills) in cases {
        assert_eq!(
            HashSet::<Skill>::from_iter(skills_of(&line(fen, moves))),
            skills.iter().copied().collect(),
            "{moves}"
        );
    }
}

#[test]
fn difficulty_grows_with_the_task_and_ignores_what_a_file_claims() {
    let mate = "[FEN \"6k1/5ppp/8/8/8/8/8/R5K1 w\"][Task \"line\"] 1. Ra8# *";
    let easy = difficulty(&exercise(mate)).unwrap();
    assert!(easy < difficulty(&line("r3k3/6pp/8/3N4/8/8/6PP/6K1 w", "1. Nc7+ Kd7 2. Nxa8")).unwrap());
    assert_eq!(difficulty(&exercise(&format!("[Rating \"2900\"][Themes \"fork\"]{mate}"))), Some(easy));
    assert_eq!(difficulty(&exercise("[FEN \"8/8/8/8/8/8/8/N7 w\"][Task \"moves a1\"] *")), None);
}
