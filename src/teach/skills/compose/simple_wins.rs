//! Endings that one move wins: the swap after which a pawn runs, and a rook against a pawn. A search proves them.

use super::easel::{Easel, MINOR, ranks};
use super::tactics::has_forcing_move_besides;
use super::{Asked, Commission, Setting, Theme};
use crate::engine::{Analyst, PositionHistory};
use crate::rules::Color::{Black, White};
use crate::rules::Role::{King, Pawn, Rook};
use crate::rules::{Move, Position, SquareSet};
use crate::teach::chance::around;
use crate::teach::exchange::gain_of;
use crate::teach::puzzle::mates;
use crate::teach::skills::detect::endings;
use crate::teach::skills::ply::Ply;
use crate::teach::skills::{Skill, TaskLevel};

/// In hundredths of a pawn. It is more than a rook against a pawn that still stands.
const WON: i32 = 620;
/// How many positions the looks may visit. With so few pieces, these go deep.
const LOOKS: [u64; 3] = [500, 5_000, 40_000];

pub struct SimpleWinTheme {
    skill: Skill,
}

/// A passed pawn on one wing, and both kings with two like pieces on the other.
fn swap_and_run(easel: &mut Easel) -> Option<()> {
    let [near, far] = easel.one_of(&[[[0, 1], [5, 7]], [[6, 7], [0, 2]]]);
    let files = |[first, last]: [u8; 2]| (first..=last).fold(SquareSet::EMPTY, |all, file| all | SquareSet::file(file));
    easel.put(Pawn.of(White), files(near) & ranks(White, 3, 4))?;
    let king = easel.put(King.of(Black), files(far) & ranks(Black, 0, 3))?;
    easel.put(King.of(White), files(far) & ranks(White, 0, 2))?;
    for _ in 1..easel.level.number() {
        easel.put(Pawn.of(White), files(far) & ranks(White, 1, 2))?;
        easel.put(Pawn.of(Black), files(far) & ranks(Black, 1, 2))?;
    }
    let kinds = easel.one_of(&[MINOR, &[Rook]]);
    let theirs = easel.put_one(Black, kinds, around(king.square, 1))?;
    easel.aim(White, kinds, theirs.square).map(|_| ())
}

fn rook_against_pawn(easel: &mut Easel) -> Option<()> {
    let pawn = easel.put(Pawn.of(Black), ranks(Black, 6, 6))?;
    let (theirs, ours) = if easel.level == TaskLevel::Bare { (5, 6) } else { (2, 3) };
    easel.put(King.of(Black), around(pawn.square, theirs))?;
    easel.put(King.of(White), around(pawn.square, ours))?;
    easel.put(Rook.of(White), SquareSet::ALL).map(|_| ())
}

impl SimpleWinTheme {
    /// The line that starts with this move, if it shows the skill.
    fn line(&self, position: &Position, first: Move) -> Option<Vec<Move>> {
        let mut line = vec![first];
        if self.skill == Skill::SwapAndRun {
            line.push(position.after(first).legal_moves().into_iter().find(|reply| reply.to == first.to)?);
        }
        (endings::of(&Ply::line(position, &line)) == Some(self.skill)).then_some(line)
    }
}

impl Theme for SimpleWinTheme {
    fn sketch(Commission { skill, .. }: Commission, easel: &mut Easel) -> Option<SimpleWinTheme> {
        if skill == Skill::SwapAndRun { swap_and_run(easel) } else { rook_against_pawn(easel) }?;
        Some(SimpleWinTheme { skill })
    }

    fn holds(&self, position: &Position) -> bool {
        let has_a_gift = position.legal_moves().into_iter().any(|mv| gain_of(position, mv) > 0);
        !position.is_check() && !has_a_gift && mates(position).is_empty()
    }

    fn setting(&self) -> Setting {
        Setting::NONE
    }

    fn tempts(&self, position: &Position) -> bool {
        has_forcing_move_besides(position, &[])
    }

    fn prove(&self, position: &Position, analyst: &mut Analyst) -> Option<Asked> {
        // With a pawn more and pieces left, the search still likes White.
        let most_for_a_rival = if self.skill == Skill::SwapAndRun { 170 } else { 60 };
        let history = PositionHistory::new(*position);
        let mut others = position.legal_moves();
        let fitting = Vec::from_iter(others.iter().copied().filter(|&mv| self.line(position, mv).is_some()));
        fitting.first()?;
        let key = analyst.look_among(&history, &fitting, LOOKS[0]).best?;
        others.retain(|&mv| mv != key);
        // Only the last look sees far enough to tell that the other moves fail.
        let is_the_only_win = |(nodes, most)| {
            analyst.look_among(&history, &others, nodes).score <= most
                && (nodes == LOOKS[0] || analyst.look_among(&history, &[key], nodes).score >= WON)
        };
        let line = self.line(position, key)?;
        LOOKS
            .into_iter()
            .zip([WON, WON, most_for_a_rival])
            .all(is_the_only_win)
            .then_some(Asked::Line(line, Vec::new()))
    }
}
