//! A try that is not the page's answer, measured against that answer.

use super::continuation::{Continuation, Thoroughness};
use super::finding::{DrawKind, Finding};
use super::ledger::{material, taker_of};
use super::loss::{Loss, LossKind, mating_line};
use super::parry::{Parry, Plan};
use super::pawn_ending::{self, pawn_ending};
use super::verdict::Verdict;
use crate::engine::{Analyst, PositionHistory};
use crate::game::score;
use crate::rules::{Move, Outcome, Position, SquareSet};

pub(super) const FOR_THE_TRY: Thoroughness = Thoroughness { first: 160_000, later: 12_000 };
const FOR_THE_ANSWER: Thoroughness = Thoroughness { first: 100_000, later: 6_000 };
const AT_A_GLANCE: Thoroughness = Thoroughness { first: 30_000, later: 6_000 };

/// Scores are in hundredths of a pawn. Two moves that differ by no more than this are a matter of taste.
const TASTE: i32 = 45;
/// A move that is worse by this much is a mistake.
const MISTAKE: i32 = 70;
/// From here on a game is won.
const WON: i32 = 250;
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
    known(yardstick, mv).unwrap_or_else(|| by_search(yardstick, mv).0)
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
    let line = Continuation::of(&mut analyst, position, &[mv], None, FOR_THE_TRY);
    let line = without_stray_pawn(line, &mut analyst);
    let line = without_detour(line, &mut analyst);
    let ledger = line.ledger();
    let answers_points = yardstick.line.ledger().points;
    let gap = yardstick.promise() - line.score;
    if line.is_won() || gap <= TASTE && (ledger.points >= answers_points || gap < -TASTE) && !line.is_lost() {
        return (Verdict::proved(Finding::AsGood, &line.settled()[1..]), line.score);
    }
    let proved = if gap < MISTAKE {
        None
    } else if let Some(verdict) = mate_or_loss(&line) {
        // A loss that the answer suffers too is no reason against this move.
        let is_news = line.is_lost() || ledger.points < answers_points || gap >= WON;
        is_news.then_some(verdict)
    } else if let Some(verdict) = draw(&line).filter(|_| yardstick.promise() >= WON) {
        Some(verdict)
    } else if let Some(gain) = ledger.gain() {
        let is_less =
            yardstick.line.is_won() || answers_points > ledger.points && yardstick.score - line.score >= MISTAKE;
        (is_less && line.is_convincing()).then(|| Verdict::proved(Finding::GainsLess(gain), &line.settled()[1..]))
    } else if yardstick.line.is_won() && position.is_won_by_mate() {
        parried(&mut analyst, &line, None, yardstick.plan())
            .map(|(parry, proof)| Verdict::proved(Finding::MateParried(parry), &proof))
    } else if ledger.points == 0 && answers_points > 0 {
        parried(&mut analyst, &line, None, yardstick.plan())
            .map(|(parry, proof)| Verdict::proved(Finding::GainsNothing(parry), &proof))
    } else {
        None
    };
    (proved.unwrap_or_else(|| Verdict::proved(Finding::Unexplained, &line.settled()[1..])), line.score)
}

/// The search may give a pawn up for play. That is no gain of the try's if another reply, about as good, keeps it.
fn without_stray_pawn(line: Continuation, analyst: &mut Analyst) -> Continuation {
    let [tried, reply, ..] = line.moves[..] else { return line };
    let mut others = line.start.after(tried).legal_moves();
    others.retain(|&other| other != reply);
    if line.ledger().points != 1 || others.is_empty() {
        return line;
    }
    let other = Continuation::of(analyst, &line.start, &[tried], Some(&others), AT_A_GLANCE);
    if other.score <= line.score + MISTAKE && other.ledger().points == 0 {
        Continuation { score: line.score, ..other }
    } else {
        line
    }
}

/// The search likes to give a check before it takes what is left to be taken. A coach points at the capture.
fn without_detour(line: Continuation, analyst: &mut Analyst) -> Continuation {
    let ledger = line.ledger();
    let loss = Loss::of(&line.start, line.settled(), &ledger).filter(|_| ledger.points < 0 && !line.is_lost());
    let Some(Loss { kind: LossKind::Later(piece) | LossKind::Fork(_, piece), .. }) = loss else { return line };
    let tried = line.moves[0];
    let after = line.start.after(tried);
    if taker_of(&after, piece.square).is_none() {
        return line;
    }
    let captures: Vec<Move> = after.legal_moves().into_iter().filter(|mv| mv.to == piece.square).collect();
    let direct = Continuation::of(analyst, &line.start, &[tried], Some(&captures), AT_A_GLANCE);
    let wins_most_of_it = 2 * direct.ledger().points <= ledger.points && direct.score <= line.score + 2 * WON;
    if wins_most_of_it { Continuation { score: line.score, ..direct } } else { line }
}

/// The worst that a line shows: a mate, or else a loss that the score bears out.
pub(super) fn mate_or_loss(line: &Continuation) -> Option<Verdict> {
    let [tried, reply, ..] = line.moves[..] else { return None };
    let after = line.start.after(tried);
    if line.is_lost() && !after.is_won_by_mate() {
        return Some(Verdict::proved(Finding::Defeat { by: after.placed_at(reply.from)?, to: reply.to }, &[reply]));
    }
    let ledger = line.ledger();
    // A sacrifice whose point lies beyond the line still has a good score.
    let is_borne_out = line.score < 100 * (material(&line.start, ledger.us) + ledger.points) + WON;
    let is_beyond_repair = score(&line.end(), !ledger.us).cast_signed() < -ledger.points && !line.is_won();
    let is_real = ledger.points < 0 && (is_borne_out || is_beyond_repair) && line.is_convincing();
    let loss = Loss::of(&line.start, line.settled(), &ledger).filter(|_| is_real);
    let loss = loss.map(|loss| Verdict::proved(Finding::Loses(loss), &line.settled()[1..]));
    let Some(proof) = mating_line(line) else { return loss };
    let moves = proof.len().div_ceil(2);
    let mated = Finding::Mated { by: after.placed_at(proof[0].from)?, to: proof[0].to, moves };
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
    Some(Verdict::proved(Finding::Draws { by: after.placed_at(reply.from)?, to: reply.to, kind }, proof))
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
