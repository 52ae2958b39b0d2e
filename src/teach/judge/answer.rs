//! A try that is not the page's answer, measured against that answer.

use super::continuation::{AT_A_GLANCE, Continuation, FOR_THE_ANSWER};
use super::finding::{DrawKind, Finding};
use super::ledger::Gain;
use super::loss::{Loss, mating_line};
use super::margins::{MISTAKE, TASTE, WON};
use super::parry::{Parry, Plan};
use super::pawn_ending::{self, pawn_ending};
use super::plain_line::line_after;
use super::reply::NamedReply;
use super::verdict::Verdict;
use crate::engine::{Analyst, PositionHistory};
use crate::game::score;
use crate::rules::{Move, Outcome, Position, Role, SquareSet};

/// A longer mate is told only if no piece is lost on the way, since a child can follow that better.
const LONGEST_PLAIN_MATE: usize = 4;

/// What a page's answer achieves.
#[derive(Clone, Debug)]
pub struct Yardstick {
    pub answer: Move,
    /// The answer's score, as far as the search sees for itself.
    pub score: i32,
    /// The author's line, played on until it is quiet. It may go deeper than the search.
    pub line: Continuation,
}

impl Yardstick {
    /// The `line` has the answer, and perhaps the moves that the author has written after it.
    pub fn of(position: &Position, line: &[Move]) -> Option<Yardstick> {
        let answer = *line.first()?;
        let mut analyst = Analyst::default();
        let thoroughness = if line.len() > 1 { AT_A_GLANCE } else { FOR_THE_ANSWER };
        let played_on = Continuation::of(&mut analyst, position, line, None, thoroughness);
        let score = match line.len() {
            1 => played_on.score,
            _ => -analyst.look(&PositionHistory::new(position.after(answer)), FOR_THE_ANSWER.first).score,
        };
        Some(Yardstick { answer, score, line: played_on })
    }

    fn promise(&self) -> i32 {
        self.score.max(self.line.score)
    }

    fn plan(&self) -> Plan {
        Plan { mv: self.answer, targets: targets_of(&self.line) }
    }
}

/// The squares of the pieces that a line wins, or of the king that it mates.
fn targets_of(line: &Continuation) -> SquareSet {
    let them = !line.start.turn();
    if line.is_won() {
        return line.start.king(them).into_iter().collect();
    }
    line.ledger().net_losses_of(them).iter().take(1).map(|prize| prize.origin).collect()
}

/// Judges a legal move that is not the answer.
pub fn against_answer(yardstick: &Yardstick, mv: Move) -> Verdict {
    weighed(yardstick, mv).0
}

/// The same, with the score of the move as the judge's own search has it.
pub fn weighed(yardstick: &Yardstick, mv: Move) -> (Verdict, Option<i32>) {
    match known(yardstick, mv) {
        Some(verdict) => (verdict, None),
        None => {
            let (verdict, score) = by_search(yardstick, mv);
            (verdict, Some(score))
        }
    }
}

/// The verdict that takes no search.
fn known(yardstick: &Yardstick, mv: Move) -> Option<Verdict> {
    let position = &yardstick.line.start;
    let after = position.after(mv);
    if after.outcome() == Some(Outcome::Stalemate) && after.finish().is_none() && yardstick.promise() > TASTE {
        return Some(Finding::Stalemate.into());
    }
    pawn_ending::against_answer(&pawn_ending(position)?, yardstick.answer, mv)
}

fn by_search(yardstick: &Yardstick, mv: Move) -> (Verdict, i32) {
    let position = &yardstick.line.start;
    let mut analyst = Analyst::default();
    let line = line_after(&mut analyst, position, mv, None);
    let ledger = line.ledger();
    let answers_points = yardstick.line.ledger().points;
    let gap = yardstick.promise() - line.score;
    if line.is_won() || gap <= TASTE && (ledger.points >= answers_points || gap < -TASTE) && !line.is_lost() {
        return (Verdict::proved(Finding::AsGood, &line.settled()[1..]), line.score);
    }
    let proved = if gap < MISTAKE {
        None
    } else if let Some(verdict) = draw_by_giving_back(&line).filter(|_| yardstick.promise() >= WON) {
        Some(verdict)
    } else if let Some(verdict) = mate_or_loss(&line) {
        // A loss that the answer suffers too is no reason against this move.
        let is_news = line.is_lost() || ledger.points < answers_points || gap >= WON;
        is_news.then_some(verdict)
    } else if let Some(verdict) = draw(&line).filter(|_| yardstick.promise() >= WON) {
        Some(verdict)
    } else if swaps_into_a_bad_pawn_ending(&line) {
        None
    } else if let Some(gain) = ledger.gain() {
        let is_less =
            yardstick.line.is_won() || answers_points > ledger.points && yardstick.score - line.score >= MISTAKE;
        // A deeper search may yet save a pawn that falls only later.
        let gain = if ledger.points == 1 && line.points_after(1) == 0 { Gain::PawnAtMost } else { gain };
        (is_less && line.is_convincing()).then(|| Verdict::proved(Finding::GainsLess(gain), &line.settled()[1..]))
    } else if yardstick.line.is_won() && position.is_won_by_mate() {
        parried(&mut analyst, &line, None, yardstick.plan())
            .map(|(parry, proof)| Verdict::proved(Finding::MateParried(parry), &proof))
    } else if ledger.points == 0 && answers_points > 0 {
        gives_back(&line).or_else(|| {
            let (parry, proof) = parried(&mut analyst, &line, None, yardstick.plan())?;
            Some(Verdict::proved(Finding::GainsNothing(parry), &proof))
        })
    } else {
        None
    };
    (proved.unwrap_or_else(|| Verdict::proved(Finding::Unexplained, &line.settled()[1..])), line.score)
}

/// The verdict on an even line whose try is seen to take something, and whose reply takes nothing yet.
fn gives_back(line: &Continuation) -> Option<Verdict> {
    let [tried, reply, ..] = *line.settled() else { return None };
    let after = line.start.after(tried);
    if line.start.victim(tried).is_none() || after.victim(reply).is_some() {
        return None;
    }
    Some(Verdict::proved(Finding::GivesBack(NamedReply::of(&after, reply)?), &line.settled()[1..]))
}

/// Whether the last pieces come off, and leave the worse pawns. That may lose the game, so the count would mislead.
fn swaps_into_a_bad_pawn_ending(line: &Continuation) -> bool {
    let has_pieces =
        |position: &Position| position.placed().any(|it| !matches!(it.piece.role, Role::King | Role::Pawn));
    has_pieces(&line.start) && !has_pieces(&line.settled_end()) && line.score <= -MISTAKE
}

/// The worst that a line shows: a mate, or else a loss that the score bears out.
pub(super) fn mate_or_loss(line: &Continuation) -> Option<Verdict> {
    let [tried, reply, ..] = line.moves[..] else { return None };
    let after = line.start.after(tried);
    if line.is_lost() && !after.is_won_by_mate() {
        return Some(Verdict::proved(Finding::Defeat(NamedReply::of(&after, reply)?), &[reply]));
    }
    let ledger = line.ledger();
    let is_beyond_repair = score(&line.end(), !ledger.us).cast_signed() < -ledger.points && !line.is_won();
    let is_real = ledger.points < 0 && (line.bears_out_loss() || is_beyond_repair) && line.is_convincing();
    let loss = Loss::of(&line.start, line.settled(), &ledger).filter(|_| is_real);
    let loss = loss.map(|loss| Verdict::proved(Finding::Loses(loss), &line.settled()[1..]));
    let Some(proof) = mating_line(line) else { return loss };
    let moves = proof.len().div_ceil(2);
    let mated = Finding::Mated { reply: NamedReply::of(&after, proof[0])?, moves };
    loss.filter(|_| moves > LONGEST_PLAIN_MATE && ledger.points <= -3).or(Some(Verdict::proved(mated, &proof)))
}

/// The verdict on a line that ends in a draw by force.
fn draw(line: &Continuation) -> Option<Verdict> {
    let after = line.start.after(*line.moves.first()?);
    let proof = &line.moves[1..];
    let positions = proof.iter().scan(after, |position, &mv| {
        *position = position.after(mv);
        Some(*position)
    });
    let kind = match line.end().outcome() {
        _ if line.score != 0 => return None,
        Some(Outcome::DeadMaterial) => DrawKind::TooFewPieces,
        Some(Outcome::Stalemate) => DrawKind::Stalemate,
        None if line.repeats && positions.step_by(2).all(|position| position.is_check()) => DrawKind::EndlessChecks,
        _ => return None,
    };
    let Some(reply) = proof.first() else { return Some(Finding::NobodyCanMate.into()) };
    Some(Verdict::proved(Finding::Draws { reply: NamedReply::of(&after, *reply)?, kind }, proof))
}

/// The verdict on a line in which the pupil later gives up a piece for a draw. All draws score alike, so another might
/// keep the piece: the lost win is proved, and the lost piece is not.
fn draw_by_giving_back(line: &Continuation) -> Option<Verdict> {
    let [tried, reply, ..] = line.moves[..] else { return None };
    let is_drawn = line.score == 0 && line.end().outcome() == Some(Outcome::DeadMaterial);
    if !is_drawn || line.ledger().points >= 0 || line.points_after(2) < 0 {
        return None;
    }
    let reply = NamedReply::of(&line.start.after(tried), reply)?;
    Some(Verdict::proved(Finding::Draws { reply, kind: DrawKind::NoWayToWin }, &line.moves[1..]))
}

/// What the reply does, and the proof that begins with it. If the best reply has nothing to show for itself, one that is
/// as good and has takes its place. Only the `allowed` replies count, if those are given.
pub(super) fn parried(
    analyst: &mut Analyst,
    line: &Continuation,
    allowed: Option<&[Move]>,
    answers_plan: Plan,
) -> Option<(Parry, Vec<Move>)> {
    let [tried, reply, ..] = line.moves[..] else { return None };
    let after = line.start.after(tried);
    let threat = threat(analyst, &after, line.score);
    let plans: Vec<Plan> = threat.into_iter().chain([answers_plan]).collect();
    if let Some(parry) = Parry::of(&after, reply, &plans) {
        return Some((parry, line.settled()[1..].into()));
    }
    let mut telling = allowed.map_or_else(|| after.legal_moves(), Vec::from);
    telling.retain(|&other| Parry::of(&after, other, &plans).is_some());
    if !telling.is_empty() {
        let other = Continuation::of(analyst, &line.start, &[tried], Some(&telling), AT_A_GLANCE);
        if other.score <= line.score + TASTE && other.ledger().points == line.ledger().points {
            return Some((Parry::of(&after, *other.moves.get(1)?, &plans)?, other.settled()[1..].into()));
        }
    }
    let is_mate = |plan: Plan| after.king(after.turn()).is_some_and(|king| plan.targets.contains(king));
    let is_idle = threat.is_none_or(|threat| is_mate(answers_plan) && !is_mate(threat));
    Some((Parry::needless(&after, reply).filter(|_| is_idle)?, line.settled()[1..].into()))
}

/// What the pupil would win if the other side did nothing.
fn threat(analyst: &mut Analyst, after: &Position, score: i32) -> Option<Plan> {
    if after.is_check() {
        return None;
    }
    let unhindered = Continuation::of(analyst, &after.after_pass(), &[], None, AT_A_GLANCE);
    let wins = unhindered.is_won() || unhindered.ledger().points > 0 && unhindered.score - score >= MISTAKE;
    wins.then_some(Plan { mv: *unhindered.moves.first()?, targets: targets_of(&unhindered) })
}
