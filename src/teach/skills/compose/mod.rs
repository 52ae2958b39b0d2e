//! The generator: a skill, a level and a seed give a proved task.
//!
//! A [`Theme`] sketches the few pieces that carry the idea, always for White. The [`scenery`] is added piece by piece,
//! each only if the idea still holds at a glance. Only then is the task proved, by the rules or by a search.

mod defences;
mod easel;
mod endings;
mod mates;
mod pictures;
mod plausible;
mod questions;
mod scenery;
mod simple_wins;
mod tactics;

use std::collections::HashSet;
use std::ops::{ControlFlow, RangeInclusive};

use easel::Easel;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::{Skill, TaskLevel};
use crate::engine::Analyst;
use crate::rules::{Color, Move, Position, Square, SquareSet};
use crate::teach::lesson::{Query, Task};
use crate::work::stop_if_dropped;

/// The most tasks that are made at one go.
pub const MOST_FRESH_TASKS: usize = 1000;
/// A task that has come before is made anew so many times. Then the board has few others.
const MOST_REPEATS: usize = 20;
/// So many tasks before one may be on its sheet, where the same moves would give it away.
const NEIGHBOURS: usize = 5;

/// What is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Commission {
    pub skill: Skill,
    pub level: TaskLevel,
}

impl Commission {
    /// So many tasks of one skill. With no level given, they climb through all three.
    pub fn series(skill: Skill, level: Option<TaskLevel>, count: usize) -> Vec<Commission> {
        let climbing = |place: usize| TaskLevel::ALL[place * TaskLevel::ALL.len() / count];
        (0..count).map(|place| Commission { skill, level: level.unwrap_or_else(|| climbing(place)) }).collect()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fresh {
    pub commission: Commission,
    pub position: Position,
    pub asked: Asked,
}

/// What a fresh task asks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Asked {
    Query(Query),
    /// A task that the rules answer, with one way to its end.
    Task(Task, Vec<Move>),
    /// A line, and the other first moves that are right.
    Line(Vec<Move>, Vec<Move>),
}

/// One idea, as it is being put on the board.
trait Theme: Sized {
    /// Puts down the pieces that carry the idea. Most sketches come to nothing, so it must be quick.
    fn sketch(commission: Commission, easel: &mut Easel) -> Option<Self>;

    /// Whether the idea is on this board, and alone, at a glance.
    fn holds(&self, position: &Position) -> bool;

    /// What stands round it.
    fn setting(&self) -> Setting;

    /// Whether a wrong answer tempts.
    fn tempts(&self, position: &Position) -> bool;

    fn prove(&self, position: &Position, analyst: &mut Analyst) -> Option<Asked>;
}

/// What the scenery must bring a sketch to.
#[derive(Clone, Debug)]
struct Setting {
    /// The fewest pawns of each side.
    pawns: usize,
    /// The fewest other pieces of both sides together, without the kings.
    officers: usize,
    /// How many points White is ahead.
    lead: RangeInclusive<i32>,
}

impl Setting {
    const NONE: Setting = Setting { pawns: 0, officers: 0, lead: i32::MIN..=i32::MAX };

    /// For a task that is the same whoever is ahead.
    fn usual(level: TaskLevel) -> Setting {
        match level {
            TaskLevel::Bare => Setting::NONE,
            TaskLevel::Busy => Setting { pawns: 3, officers: 3, lead: -5..=5 },
            TaskLevel::GameLike => Setting { pawns: 5, officers: 7, lead: -3..=3 },
        }
    }

    /// For a task in which the idea must decide the game. Without pawns, a piece more is often no win.
    fn decisive(level: TaskLevel, lead: RangeInclusive<i32>) -> Setting {
        Setting { pawns: level.pick([2, 4, 5]), officers: level.pick([0, 4, 7]), lead }
    }
}

/// The same three things always give the same task. At the first level White solves, and later either side.
pub fn compose(commission: Commission, seed: u64) -> Fresh {
    let mut rng = StdRng::seed_from_u64(seed);
    let side = if commission.level > TaskLevel::Bare && rng.random_bool(0.4) { Color::Black } else { Color::White };
    let (position, asked) = match commission.skill {
        skill if mates::SKILLS.contains(&skill) => work_out::<mates::MateTheme>(commission, rng),
        skill if tactics::SKILLS.contains(&skill) => work_out::<tactics::TacticTheme>(commission, rng),
        skill if defences::SKILLS.contains(&skill) => work_out::<defences::DefenceTheme>(commission, rng),
        Skill::PawnSquare | Skill::Opposition => work_out::<endings::PawnEndingTheme>(commission, rng),
        Skill::SwapAndRun | Skill::RookAgainstPawn => work_out::<simple_wins::SimpleWinTheme>(commission, rng),
        Skill::StalemateTrick => work_out::<endings::StalemateTheme>(commission, rng),
        _ => work_out::<questions::QuestionTheme>(commission, rng),
    };
    Fresh { commission, position, asked }.solved_by(side)
}

/// One task for each commission, and no two alike while the board has others. A longer list of the same seed starts
/// with the tasks of a shorter one. It is `None` if `progress` cancels.
pub fn compose_all(
    commissions: &[Commission],
    seed: u64,
    mut progress: impl FnMut(f32) -> ControlFlow<()>,
) -> Option<Vec<Fresh>> {
    let mut seeds = StdRng::seed_from_u64(seed);
    let mut seen = HashSet::new();
    let mut tasks = Vec::new();
    for &commission in commissions {
        progress(tasks.len() as f32 / commissions.len() as f32).continue_value()?;
        let mut fresh = compose(commission, seeds.random());
        for _ in 0..MOST_REPEATS {
            let is_an_echo = tasks.iter().rev().take(NEIGHBOURS).any(|earlier| fresh.has_the_line_of(earlier));
            if !is_an_echo && seen.insert(fresh.likeness()) {
                break;
            }
            fresh = compose(commission, seeds.random());
        }
        tasks.push(fresh);
    }
    Some(tasks)
}

/// Every theme succeeds often, which the tests and the benchmark hold it to.
fn work_out<T: Theme>(commission: Commission, rng: StdRng) -> (Position, Asked) {
    let Commission { skill, level } = commission;
    let mut analyst = Analyst::default();
    let mut easel = Easel::new(skill, level, rng);
    loop {
        stop_if_dropped();
        easel.position = Position::empty();
        if let Some(theme) = T::sketch(commission, &mut easel)
            && plausible::is_sound(&easel.position, skill)
            && theme.holds(&easel.position)
            && scenery::furnish(&mut easel, &theme.setting(), |position| theme.holds(position)).is_some()
            && (level < TaskLevel::GameLike || theme.tempts(&easel.position))
            && plausible::could_arise(&easel.position)
            && let Some(asked) = theme.prove(&easel.position, &mut analyst)
        {
            return (easel.position, asked);
        }
    }
}

fn flipped(square: Square) -> Square {
    Square::at(square.file(), 7 - square.rank())
}

/// The board with its colours swapped, and turned so that each side keeps its end.
fn with_colors_swapped(position: &Position) -> Position {
    let mut board = Position::empty().with_turn(!position.turn());
    for placed in position.placed() {
        board = board.with_piece(flipped(placed.square), placed.piece.role.of(!placed.piece.color)).unwrap_or(board);
    }
    position.en_passant_square().map_or(board, |square| board.with_passed_square(flipped(square)))
}

impl Fresh {
    /// The same task for this side.
    pub fn solved_by(self, side: Color) -> Fresh {
        if self.position.turn() == side {
            return self;
        }
        let mv = |mv: Move| Move { from: flipped(mv.from), to: flipped(mv.to), ..mv };
        let moves = |moves: Vec<Move>| moves.into_iter().map(mv).collect();
        let asked = match self.asked {
            Asked::Query(query) => Asked::Query(query.mapped(flipped, |color| !color)),
            Asked::Task(Task::Moves(from), line) => Asked::Task(Task::Moves(flipped(from)), line),
            Asked::Task(Task::Stars(stars), line) => {
                Asked::Task(Task::Stars(stars.iter().map(flipped).collect()), line)
            }
            Asked::Task(task, line) => Asked::Task(task, moves(line)),
            Asked::Line(line, others) => Asked::Line(moves(line), moves(others)),
        };
        Fresh { position: with_colors_swapped(&self.position), asked, ..self }
    }

    fn has_the_line_of(&self, other: &Fresh) -> bool {
        matches!((&self.asked, &other.asked), (Asked::Line(ours, _), Asked::Line(theirs, _)) if ours.first() == theirs.first())
    }

    /// What two tasks share if one is the other with the colours swapped.
    fn likeness(&self) -> (Position, SquareSet) {
        let Fresh { position, asked, .. } = self.clone().solved_by(Color::White);
        match asked {
            Asked::Query(query) => (position, query.answer(&position)),
            Asked::Task(task, _) => (position, task.stars()),
            Asked::Line(..) => (position, SquareSet::EMPTY),
        }
    }
}
