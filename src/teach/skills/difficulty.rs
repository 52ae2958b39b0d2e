//! How hard a task is, on the scale of lichess's puzzle ratings: a base, and so many points for each trait of its
//! solution. It sees only the board and the moves. `benches/skills` fits the points, and measures them.

use super::Skill;
use super::detect::tactics;
use super::ply::Ply;
use crate::rules::{Move, Position, SquareSet, attacks};
use crate::teach::exchange::{balance_of, booty, gain_of};
use crate::teach::judge::material;
use crate::teach::lesson::{Exercise, Task};

const BASE: i32 = 465;
/// lichess has no puzzle outside these.
const SCALE: std::ops::RangeInclusive<i32> = 400..=3000;

/// A name, the points for each time that it holds, and how often it does.
type Trait = (&'static str, i32, fn(&Solution) -> usize);

const TRAITS: [Trait; 16] = [
    ("further-moves", 95, |it| it.moves.clamp(1, 4) - 1),
    ("no-mate", 105, |it| usize::from(!it.is_mate)),
    ("small-gain", 215, |it| usize::from(!it.is_mate && it.gain() < 4)),
    ("quiet-first-move", 120, |it| usize::from(is_quiet(&it.first))),
    ("quiet-later-moves", 120, |it| it.ours().skip(1).filter(|ply| is_quiet(ply)).count().min(2)),
    ("sacrifice", 70, |it| usize::from(it.ours().any(|ply| gain_of(&ply.before, ply.mv) < -1))),
    ("plain-capture-first", -60, |it| usize::from(balance_of(&it.first.before, it.first.mv) >= 3)),
    ("backward-move", 75, |it| usize::from(it.ours().any(is_backward))),
    ("pin", 175, |it| usize::from(tactics::of(&it.line, None).contains(&Skill::Pin))),
    ("changes-of-piece", 60, |it| {
        it.line.windows(3).step_by(2).filter(|it| it[2].mv.from != it[0].mv.to).count().min(2)
    }),
    ("other-checks", 75, |it| it.others(|board, mv| board.after(mv).is_check()).min(5)),
    ("other-captures", 40, |it| it.others(|board, mv| booty(board, mv) > 1).min(3)),
    ("eights-of-moves", 40, |it| it.first.before.legal_moves().len().min(64) / 8),
    ("replies", 45, |it| it.first.after.legal_moves().len().min(5)),
    ("mate-on-the-back-rank", -45, |it| usize::from(it.mate().is_some_and(is_on_the_back_rank))),
    ("helpers-in-the-mate", 55, |it| it.mate().map_or(0, helpers)),
];

fn is_quiet(ply: &Ply) -> bool {
    !ply.is_check() && ply.victim().is_none()
}

fn is_backward(ply: &Ply) -> bool {
    ply.side().rank(ply.mv.to.rank()) < ply.side().rank(ply.mv.from.rank())
}

fn is_on_the_back_rank(mate: &Ply) -> bool {
    let far = mate.side().rank(7);
    mate.mv.to.rank() == far && mate.after.king(!mate.side()).is_some_and(|king| king.rank() == far)
}

/// How many more pieces than one watch the king and the squares round him.
fn helpers(Ply { after: board, mover, .. }: &Ply) -> usize {
    let Some(king) = board.king(board.turn()) else { return 0 };
    let cage = (attacks::king(king) - board.side(board.turn())) | king;
    let watchers = cage.iter().flat_map(|square| board.attackers(square, mover.piece.color, board.occupied()).iter());
    watchers.collect::<SquareSet>().len().saturating_sub(1)
}

struct Solution {
    line: Vec<Ply>,
    first: Ply,
    /// How many moves must be found.
    moves: usize,
    is_mate: bool,
}

impl Solution {
    fn of(exercise: &Exercise) -> Option<Solution> {
        let Exercise::Move(attempt) = exercise else { return None };
        let line = Ply::of_attempt(attempt);
        let first = *line.first()?;
        let (moves, is_mate) = match attempt.task {
            Task::Mate(moves) => (moves, true),
            Task::Stars(stars) => (stars.len(), false),
            _ => (line.len().div_ceil(2), line.last()?.after.is_checkmate()),
        };
        Some(Solution { line, first, moves, is_mate })
    }

    fn ours(&self) -> impl Iterator<Item = &Ply> {
        self.line.iter().step_by(2)
    }

    fn mate(&self) -> Option<&Ply> {
        self.line.last().filter(|last| last.after.is_checkmate())
    }

    fn gain(&self) -> i32 {
        let lead = |board: &Position| material(board, self.first.side());
        self.line.last().map_or(0, |last| lead(&last.after) - lead(&self.first.before))
    }

    /// How many first moves besides the right one are of this sort.
    fn others(&self, is_one: fn(&Position, Move) -> bool) -> usize {
        let board = &self.first.before;
        board.legal_moves().into_iter().filter(|&mv| mv != self.first.mv && is_one(board, mv)).count()
    }
}

/// Each trait's name, and how often it holds. There are none for a task that is not solved by moving.
pub fn traits(exercise: &Exercise) -> Vec<(&'static str, usize)> {
    let Some(solution) = Solution::of(exercise) else { return Vec::new() };
    TRAITS.iter().map(|&(name, _, count)| (name, count(&solution))).collect()
}

/// `None` for a task that is not solved by moving.
pub fn difficulty(exercise: &Exercise) -> Option<u32> {
    let solution = Solution::of(exercise)?;
    let points: i32 = TRAITS.iter().map(|&(_, points, count)| points * count(&solution) as i32).sum();
    Some((BASE + points).clamp(*SCALE.start(), *SCALE.end()).unsigned_abs())
}
