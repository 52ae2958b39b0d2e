//! Tactics that win material. A search confirms that the one move wins, and that no other comes near it.

use super::easel::{Easel, ranks};
use super::{Asked, Commission, Setting, Theme, pictures};
use crate::engine::{Analyst, PositionHistory};
use crate::rules::{Color, Move, Position, Role};
use crate::teach::exchange::{balance_of, best_capture, booty, easy_gain, gain_of, in_danger, richest_capture};
use crate::teach::lesson::{Motif, MotifKind};
use crate::teach::puzzle::mates;
use crate::teach::skills::detect::tactics::{forks, is_trapped, pinned_targets};
use crate::teach::skills::ply::{Ply, reach};
use crate::teach::skills::{Skill, TaskLevel, detect};

pub const SKILLS: [Skill; 18] = [
    Skill::FreeCapture,
    Skill::GoodSwap,
    Skill::Promotion,
    Skill::Fork,
    Skill::Pin,
    Skill::Skewer,
    Skill::Discovery,
    Skill::Counting,
    Skill::KnightFork,
    Skill::QueenFork,
    Skill::PawnFork,
    Skill::AttackPinned,
    Skill::RemoveDefender,
    Skill::LureAway,
    Skill::ChaseAway,
    Skill::LureIn,
    Skill::Trap,
    Skill::InBetween,
];
/// The fewest points that a tactic wins.
const LEAST_GAIN: i32 = 2;
/// How many positions the looks may visit. Most boards fail the first.
pub const LOOKS: [u64; 3] = [3_000, 15_000, 80_000];
/// The answer scores at least this, in hundredths of a pawn.
const WINNING: i32 = 170;
/// Every other move scores this much less, and no more than `LEVEL`.
const MARGIN: i32 = 190;
const LEVEL: i32 = 110;

pub struct TacticTheme {
    commission: Commission,
    key: Move,
    gain: i32,
}

/// Whether a move looks like the first of this tactic.
fn begins(skill: Skill, ply: &Ply) -> bool {
    let Ply { before, mv, after, mover } = ply;
    let has = |kind| Motif::of_kind(kind, before, *mv).is_some();
    let takes_little = booty(before, *mv) <= 1;
    match skill {
        Skill::FreeCapture | Skill::GoodSwap | Skill::Counting => gain_of(before, *mv) >= LEAST_GAIN,
        Skill::Promotion => mv.promotion == Some(Role::Queen),
        Skill::Pin => takes_little && has(MotifKind::Pin),
        Skill::Skewer => takes_little && has(MotifKind::Skewer),
        Skill::Discovery => takes_little && has(MotifKind::Discovery),
        Skill::AttackPinned => takes_little && mover.piece.role.points() <= 3 && pinned_targets(ply).any(),
        Skill::RemoveDefender | Skill::LureAway => ply.victim().is_some() && gain_of(before, *mv) <= 0,
        Skill::ChaseAway => {
            takes_little && !forks(ply) && ply.targets().any(|it| (reach(after, it) & after.side(after.turn())).any())
        }
        Skill::LureIn => ply.is_check() && gain_of(before, *mv) <= 0,
        Skill::Trap => takes_little && ply.targets().any(|prey| is_trapped(after, prey)),
        Skill::InBetween => ply.is_check() && takes_little && in_danger(before, ply.side()).contains(mv.from),
        _ => takes_little && forks(ply),
    }
}

/// What the move surely wins, if that is enough, and the line that shows it.
fn winnings(skill: Skill, ply: &Ply) -> Option<(i32, Vec<Ply>)> {
    let (gain, line) = match skill {
        Skill::FreeCapture | Skill::GoodSwap | Skill::Promotion => (balance_of(&ply.before, ply.mv), vec![*ply]),
        Skill::LureIn => lured_in(ply)?,
        _ if !ply.surely_gains(LEAST_GAIN) => return None,
        Skill::Counting => {
            let back = ply.after.legal_moves().into_iter().filter(|reply| reply.to == ply.mv.to);
            let reply = back.min_by_key(|reply| ply.after.role_at(reply.from).map(Role::points))?;
            let (again, _) = best_capture(&ply.after.after(reply), reply.to)?;
            (ply.sure_gain(), Ply::line(&ply.before, &[ply.mv, reply, again]))
        }
        _ => (ply.sure_gain(), ply.followed_up()?),
    };
    (gain >= LEAST_GAIN).then_some((gain, line))
}

/// The same for a check whose every answer but the king's capture loses at once, and that one to a fork.
fn lured_in(ply: &Ply) -> Option<(i32, Vec<Ply>)> {
    let mut main_line = None;
    for reply in ply.after.legal_moves() {
        let board = ply.after.after(reply);
        let so_far = booty(&ply.before, ply.mv) - booty(&ply.after, reply);
        if reply.to == ply.mv.to {
            let mut follow_ups = board.legal_moves().into_iter().filter_map(|mv| Ply::of(&board, mv));
            let fork = follow_ups.find(|next| next.is_check() && next.surely_gains(LEAST_GAIN - so_far))?;
            let line = [vec![*ply, Ply::of(&ply.after, reply)?], fork.followed_up()?].concat();
            main_line = Some((so_far + fork.sure_gain(), line));
        } else if so_far + easy_gain(&board) < LEAST_GAIN {
            return None;
        }
    }
    main_line
}

/// Whether a line shows the skill, and no rule or other tactic that comes later in the teaching.
fn shows(skill: Skill, line: &[Ply]) -> bool {
    let found = detect::of_line(line, None, None);
    let is_a_kind_of_it =
        |other: Skill| skill == Skill::Fork && other.needs() == [Skill::Fork] && other != Skill::Discovery;
    let has_early_check = skill < Skill::Check && line.iter().any(Ply::is_check);
    found.contains(&skill) && found.iter().all(|&other| other <= skill || is_a_kind_of_it(other)) && !has_early_check
}

impl TacticTheme {
    fn line(&self, position: &Position) -> Option<Vec<Ply>> {
        let skill = self.commission.skill;
        let ply = Ply::of(position, self.key).filter(|ply| position.play(self.key).is_ok() && begins(skill, ply))?;
        winnings(skill, &ply).filter(|(gain, line)| *gain == self.gain && shows(skill, line)).map(|(_, line)| line)
    }
}

impl Theme for TacticTheme {
    fn sketch(commission: Commission, easel: &mut Easel) -> Option<TacticTheme> {
        let skill = commission.skill;
        pictures::draw(skill, easel)?;
        easel.put_kings()?;
        let position = &easel.position;
        let plies = position.legal_moves().into_iter().filter_map(|mv| Ply::of(position, mv));
        let (key, gain) =
            plies.filter(|ply| begins(skill, ply)).find_map(|ply| Some((ply.mv, winnings(skill, &ply)?.0)))?;
        // Among many pieces, two points seldom decide a game.
        let decides = gain > LEAST_GAIN || commission.level == TaskLevel::Bare || skill == Skill::GoodSwap;
        decides.then_some(TacticTheme { commission, key, gain })
    }

    fn holds(&self, position: &Position) -> bool {
        let is_other = |mv: &Move| (mv.from, mv.to) != (self.key.from, self.key.to);
        let is_rival = |mv: Move| booty(position, mv) > 0 && balance_of(position, mv) > 0;
        // What a pawn so near the end can do may lie beyond the search.
        let runners = position.pieces(Color::Black, Role::Pawn) & ranks(Color::Black, 5, 6);
        runners.is_empty()
            && self.line(position).is_some()
            && !position.legal_moves().into_iter().filter(is_other).any(is_rival)
            && mates(position).is_empty()
            && mates(&position.after_pass()).is_empty()
    }

    /// White is not ahead before the tactic, and is a piece or so ahead after it.
    fn setting(&self) -> Setting {
        Setting::decisive(self.commission.level, (3 - self.gain).min(0)..=(5 - self.gain).min(0))
    }

    fn tempts(&self, position: &Position) -> bool {
        has_forcing_move_besides(position, &[self.key])
    }

    fn prove(&self, position: &Position, analyst: &mut Analyst) -> Option<Asked> {
        let line = self.line(position)?;
        let history = PositionHistory::new(*position);
        let mut others = position.legal_moves();
        others.retain(|mv| (mv.from, mv.to) != (self.key.from, self.key.to));
        let end = line.last()?.after;
        if is_uneasy(&end)
            || has_tactic(position, &others)
            || line.len() > 1 && easy_gain(&end) == 0 && has_tactic(&end, &end.legal_moves())
        {
            return None;
        }
        for nodes in LOOKS {
            let rival = analyst.look_among(&history, &others, nodes).score;
            if rival > LEVEL {
                return None;
            }
            let own = analyst.look_among(&history, &[self.key], nodes / 2);
            if own.score < WINNING.max(rival + MARGIN) || own.mates_in().is_some() {
                return None;
            }
        }
        line.iter()
            .step_by(2)
            .skip(1)
            .all(|ply| is_the_way_on(ply, analyst))
            .then(|| Asked::Line(line.iter().map(|ply| ply.mv).collect(), Vec::new()))
    }
}

/// Whether a later move of the line still wins, with no mate to be had and no capture that is as good.
fn is_the_way_on(ply: &Ply, analyst: &mut Analyst) -> bool {
    let history = PositionHistory::new(ply.before);
    let best = analyst.look(&history, 2 * LOOKS[0]);
    let is_as_rich = |mv: Move| {
        mv != ply.mv && booty(&ply.before, mv) > 0 && balance_of(&ply.before, mv) >= balance_of(&ply.before, ply.mv)
    };
    let is_plain = richest_capture(&ply.before).is_none() || !ply.before.legal_moves().into_iter().any(is_as_rich);
    is_plain
        && best.mates_in().is_none()
        && analyst.look_among(&history, &[ply.mv], LOOKS[1]).score >= WINNING.max(best.score - LEVEL)
}

/// Whether there is a check or a capture that is not among the right moves.
pub fn has_forcing_move_besides(position: &Position, right: &[Move]) -> bool {
    let is_forcing = |mv: Move| position.victim(mv).is_some() || position.after(mv).is_check();
    position.legal_moves().into_iter().any(|mv| !right.contains(&mv) && is_forcing(mv))
}

/// Whether one of these moves wins something by a plain threat.
pub fn has_tactic(position: &Position, moves: &[Move]) -> bool {
    moves
        .iter()
        .filter_map(|&mv| Ply::of(position, mv))
        .any(|ply| ply.surely_gains(LEAST_GAIN) && balance_of(position, ply.mv) >= 0)
}

/// Whether White has a piece that is pinned, or that Black can safely pin now. Its loss may lie beyond the search.
pub fn is_uneasy(board: &Position) -> bool {
    let has_pin = |board: &Position| {
        Motif::standing_pins(board)
            .any(|pin| pin.target.piece.color == Color::White && pin.target.piece.role != Role::Pawn)
    };
    let mut replies = board.legal_moves().into_iter().filter_map(|mv| Ply::of(board, mv));
    has_pin(board) || replies.any(|reply| has_pin(&reply.after) && gain_of(board, reply.mv) >= 0)
}
