//! A try at a task that asks for check, or for mate in so many moves.

use super::answer::{mate_or_loss, parried};
use super::continuation::Continuation;
use super::finding::Finding;
use super::parry::{Parry, ParryKind, Plan};
use super::plain_line::line_after;
use super::reply::NamedReply;
use super::verdict::Verdict;
use crate::engine::Analyst;
use crate::rules::{Move, Position, Role, SquareSet, attacks};
use crate::teach::mate::{LONGEST, Search, TooHard};

/// A smaller loss is less news than that the move does not do what was asked.
const WORTH_TELLING: i32 = 2;

/// Judges a move that neither mates nor stalemates, in a mate of so many moves.
pub fn in_mate_task(position: &Position, mv: Move, moves: usize) -> Result<Verdict, TooHard> {
    let after = position.after(mv);
    let mut search = Search::default();
    let mut defences = Vec::new();
    for reply in after.legal_moves() {
        if search.attack(&after.after(reply), moves - 1)?.is_none() {
            defences.push(reply);
        }
    }
    if defences.is_empty() {
        let longest = search.best_defence(&after, moves - 1)?;
        let forced = longest.and_then(|(moves, reply)| {
            Some(Verdict::proved(Finding::ForcesMate { reply: NamedReply::of(&after, reply)?, moves }, &[reply]))
        });
        return Ok(forced.unwrap_or_else(|| no_check(position, mv).into()));
    }
    // A pupil who has found a longer mate must hear so, but at a mate in one what matters is why this is none.
    if (2..LONGEST).contains(&moves) && search.is_lost(&after, moves)? {
        return Ok(Verdict::proved(Finding::SlowerMate { moves: Some(moves + 1) }, &defences[..1]));
    }
    let mut analyst = Analyst::default();
    let line = line_after(&mut analyst, position, mv, Some(&defences));
    let proof = &line.settled()[1..];
    let answer_to_check = proof.first().and_then(|&reply| Parry::of(&after, reply, &[])).filter(|_| after.is_check());
    let takes_the_checker = answer_to_check.is_some_and(|parry| matches!(parry.kind, ParryKind::Takes(_)));
    if let Some(verdict) =
        worst(&line).filter(|it| !(takes_the_checker && moves == 1 && matches!(it.finding, Finding::Loses(_))))
    {
        return Ok(verdict);
    }
    if moves == 1 {
        return Ok(Verdict::proved(
            answer_to_check.map_or_else(|| no_check(position, mv), Finding::CheckAnswered),
            proof,
        ));
    }
    if line.is_won() {
        return Ok(Verdict::proved(Finding::SlowerMate { moves: None }, &line.moves[1..2]));
    }
    let targets: SquareSet = after.king(after.turn()).into_iter().collect();
    let key = search.attack(position, moves)?;
    if let Some((parry, proof)) = key.and_then(|mv| parried(&mut analyst, &line, Some(&defences), Plan { mv, targets }))
    {
        return Ok(Verdict::proved(Finding::MateParried(parry), &proof[..1]));
    }
    let is_too_slow = !after.is_check() && search.attack(&after.after_pass(), moves - 1)?.is_none();
    Ok(match proof.first().and_then(|&reply| NamedReply::of(&after, reply)) {
        Some(reply) if is_too_slow => Verdict::proved(Finding::TooSlow { reply, moves: moves - 1 }, &proof[..1]),
        _ => Verdict::proved(Finding::NoMateInTime, proof),
    })
}

/// Judges a move that was to give check, and gives none.
pub fn without_check(position: &Position, mv: Move) -> Verdict {
    let line = line_after(&mut Analyst::default(), position, mv, None);
    worst(&line).unwrap_or_else(|| Verdict::proved(no_check(position, mv), &line.settled()[1..]))
}

/// A mate or a loss that matters more than the task.
fn worst(line: &Continuation) -> Option<Verdict> {
    mate_or_loss(line).filter(|it| !matches!(it.finding, Finding::Loses(_)) || line.ledger().points <= -WORTH_TELLING)
}

/// Why the piece that has moved does not attack the king.
fn no_check(position: &Position, mv: Move) -> Finding {
    let after = position.after(mv);
    let (Some(mover), Some(king)) = (after.placed_at(mv.to), after.king(after.turn())) else { return Finding::NoCheck };
    let in_the_way = attacks::between(mv.to, king) & after.occupied();
    match after.nearest(mv.to, in_the_way) {
        _ if mover.piece.role == Role::King => Finding::NoCheck,
        Some(blocker) if attacks::of(mover.piece, mv.to, SquareSet::EMPTY).contains(king) => {
            Finding::CheckBlocked { mover, blocker }
        }
        _ => Finding::OutOfReach(mover),
    }
}
