//! A threat that can be met in only a few ways, all of one kind. A search confirms that every other move loses.

use super::easel::{Easel, MINOR, OFFICERS, SLIDERS, beyond, ranks, rim};
use super::pictures::safe_squares;
use super::tactics::{LOOKS, has_forcing_move_besides, has_tactic, is_uneasy};
use super::{Asked, Commission, Setting, Theme, mates, with_colors_swapped};
use crate::engine::{Analyst, PositionHistory};
use crate::rules::Color::{Black, White};
use crate::rules::Role::{Bishop, King, Knight, Pawn, Queen, Rook};
use crate::rules::{Move, Position, attacks};
use crate::teach::exchange::{balance_of, booty, easy_gain, gain_of};
use crate::teach::puzzle::{checks, mates};
use crate::teach::skills::TaskLevel;
use crate::teach::skills::ply::Ply;
use crate::teach::skills::{Skill, detect};

pub const SKILLS: [Skill; 5] =
    [Skill::MoveAway, Skill::Protect, Skill::Interpose, Skill::TakeAttacker, Skill::StopMate];
const MOST_ANSWERS: usize = 3;
/// A right move scores at least this, in hundredths of a pawn, and every other move `MARGIN` less than it.
const HOLDING: i32 = 20;
const MARGIN: i32 = 150;

pub struct DefenceTheme {
    commission: Commission,
}

impl DefenceTheme {
    /// The moves that lose nothing at a glance, if they are few and all of the wanted kind.
    fn answers(&self, position: &Position) -> Option<Vec<Move>> {
        let skill = self.commission.skill;
        let passed = position.after_pass();
        let is_threatened = if skill == Skill::StopMate { !mates(&passed).is_empty() } else { easy_gain(&passed) >= 2 };
        if !is_threatened || easy_gain(position) > 0 {
            return None;
        }
        let mut answers = Vec::new();
        for ply in position.legal_moves().into_iter().filter_map(|mv| Ply::of(position, mv)) {
            let balance = balance_of(position, ply.mv);
            if ply.is_check() && gain_of(position, ply.mv) >= 0 {
                // A safe check only puts the question off.
                return None;
            }
            if ply.is_check() || balance < -1 || skill == Skill::StopMate && !mates(&ply.after).is_empty() {
                continue;
            }
            let takes = booty(position, ply.mv) > 0;
            if balance != 0
                || answers.len() == MOST_ANSWERS
                || detect::defences::of(&ply) != Some(skill)
                || takes && skill != Skill::TakeAttacker
            {
                return None;
            }
            answers.push(ply.mv);
        }
        Some(answers).filter(|answers| !answers.is_empty())
    }
}

impl Theme for DefenceTheme {
    fn sketch(commission: Commission, easel: &mut Easel) -> Option<DefenceTheme> {
        match commission.skill {
            Skill::StopMate => mating_threat(easel),
            Skill::MoveAway => cramped_piece(easel),
            Skill::Protect => pinned_piece(easel),
            Skill::Interpose => two_in_a_line(easel),
            _ => forked_pieces(easel),
        }?;
        easel.put_kings()?;
        Some(DefenceTheme { commission })
    }

    fn holds(&self, position: &Position) -> bool {
        self.answers(position).is_some()
    }

    fn setting(&self) -> Setting {
        Setting::decisive(self.commission.level, 1..=1)
    }

    fn tempts(&self, position: &Position) -> bool {
        self.answers(position).is_some_and(|right| has_forcing_move_besides(position, &right))
    }

    fn prove(&self, position: &Position, analyst: &mut Analyst) -> Option<Asked> {
        let mut right = self.answers(position)?;
        if right
            .iter()
            .map(|&mv| position.after(mv))
            .any(|board| easy_gain(&board) == 0 && has_tactic(&board, &board.legal_moves()))
        {
            return None;
        }
        let is_about_a_pin = matches!(self.commission.skill, Skill::Protect | Skill::Interpose);
        if !is_about_a_pin && right.iter().map(|&mv| position.after(mv)).any(|it| is_uneasy(&it) || has_safe_check(&it))
        {
            return None;
        }
        let history = PositionHistory::new(*position);
        let mut others = position.legal_moves();
        others.retain(|mv| !right.contains(mv));
        for nodes in LOOKS {
            let least = HOLDING.max(analyst.look_among(&history, &others, nodes).score + MARGIN);
            if right.iter().any(|&mv| analyst.look_among(&history, &[mv], nodes / 2).score < least) {
                return None;
            }
        }
        let first = right.remove(0);
        Some(Asked::Line(vec![first], right))
    }
}

/// With a check in hand, an attack goes on further than the search can follow.
fn has_safe_check(board: &Position) -> bool {
    checks(board).into_iter().any(|check| gain_of(board, check) >= 0)
}

fn mating_threat(easel: &mut Easel) -> Option<()> {
    let pattern = easel.one_of(&[Skill::SupportedMate, Skill::SupportedMate, Skill::BackRankMate, Skill::MateInOne]);
    mates::mate_in_one(easel, pattern)?;
    easel.position = with_colors_swapped(&easel.position).with_turn(White);
    let is_at_home = easel.position.king(White).is_some_and(|king| ranks(White, 0, 1).contains(king));
    // On a full board, the other king has not come over to help.
    let is_likely = easel.level == TaskLevel::Bare
        || easel.position.king(Black).is_none_or(|king| ranks(Black, 0, 2).contains(king));
    easel.put_one(White, OFFICERS, ranks(White, 0, 3)).filter(|_| is_at_home && is_likely).map(|_| ())
}

fn cramped_piece(easel: &mut Easel) -> Option<()> {
    let ward = easel.put_one(White, &[Knight, Knight, Bishop, Bishop, Rook], ranks(White, 0, 4))?;
    easel.aim(Black, if ward.piece.role == Rook { MINOR } else { &[Pawn] }, ward.square)?;
    easel.hem_in(White, MOST_ANSWERS, |position| safe_squares(position, ward.square))
}

/// A piece that cannot run, since it is pinned or has nowhere to go.
fn pinned_piece(easel: &mut Easel) -> Option<()> {
    let king = easel.put_king(White)?;
    if easel.happens(0.5) {
        let pinner = easel.aim(Black, SLIDERS, king.square)?;
        easel.put_one(White, MINOR, attacks::between(pinner.square, king.square) - attacks::king(king.square))?;
    } else {
        let ward = easel.put_one(White, MINOR, rim() & ranks(White, 0, 4))?;
        easel.aim(Black, OFFICERS, ward.square)?;
        easel.hem_in(White, 0, |position| safe_squares(position, ward.square))?;
    }
    easel.put_one(White, &[Pawn, Rook, Bishop, Knight], ranks(White, 0, 3)).map(|_| ())
}

/// A dear piece with another behind it, and something small that can step in between.
fn two_in_a_line(easel: &mut Easel) -> Option<()> {
    let ward = easel.put_one(White, &[Rook, Queen], ranks(White, 0, 3))?;
    let attacker = easel.aim(Black, &[Bishop, Bishop, Rook], ward.square)?;
    easel.aim(Black, &[Pawn, Pawn, Rook, Knight], attacker.square)?;
    easel.put_one(White, &[King, Rook], beyond(attacker.square, ward.square) & ranks(White, 0, 1))?;
    let shield = easel.put_one(White, &[Pawn, Pawn, Knight, Bishop], attacks::between(attacker.square, ward.square))?;
    easel.step_back(shield).map(|_| ())
}

fn forked_pieces(easel: &mut Easel) -> Option<()> {
    let attacker = easel.put_one(Black, &[Knight, Knight, Bishop, Pawn], ranks(White, 1, 4))?;
    for _ in 0..2 {
        easel.put_one(
            White,
            if attacker.piece.role == Pawn { OFFICERS } else { &[Rook, Rook, Queen] },
            easel.reach(attacker),
        )?;
    }
    easel.aim(Black, &[Pawn, Pawn, Bishop, Rook], attacker.square)?;
    easel.aim(White, if attacker.piece.role == Pawn { &[Pawn] } else { MINOR }, attacker.square).map(|_| ())
}
