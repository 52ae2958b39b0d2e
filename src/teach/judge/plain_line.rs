//! The line that a coach would show after a try. The search cares only for the score, so where two lines score alike,
//! its choice may show a loss that is not forced, or hide a plain one.

use super::continuation::{AT_A_GLANCE, Continuation, FOR_THE_TRY};
use super::loss::{Loss, LossKind};
use super::margins::{MISTAKE, WON};
use crate::engine::Analyst;
use crate::rules::{Move, Position, Square};
use crate::teach::exchange::{best_capture, taker_of};

/// A defence that keeps the material counts, even if it scores this much less, in hundredths of a pawn.
const STUBBORN: i32 = 150;

/// How play goes on after a legal move. The reply is one of `replies`, if those are given.
pub(super) fn line_after(
    analyst: &mut Analyst,
    start: &Position,
    tried: Move,
    replies: Option<&[Move]>,
) -> Continuation {
    let replies = replies.map_or_else(|| start.after(tried).legal_moves(), Vec::from);
    let line = Continuation::of(analyst, start, &[tried], Some(&replies), FOR_THE_TRY);
    if line.is_won() || line.is_lost() {
        return line;
    }
    let line = without_stray_pawn(line, &replies, analyst);
    let line = without_detour(line, &replies, analyst);
    let line = with_stubborn_defence(line, analyst);
    with_last_recapture(without_flourish(line))
}

/// The search may give a pawn up for play. That is no gain of the try's if another reply, about as good, keeps it.
fn without_stray_pawn(line: Continuation, replies: &[Move], analyst: &mut Analyst) -> Continuation {
    let [tried, reply, ..] = line.moves[..] else { return line };
    let mut others = replies.to_vec();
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
fn without_detour(line: Continuation, replies: &[Move], analyst: &mut Analyst) -> Continuation {
    let ledger = line.ledger();
    let loss = Loss::of(&line.start, line.settled(), &ledger).filter(|_| ledger.points < 0 && !line.is_lost());
    let Some(Loss { kind: LossKind::Later(piece) | LossKind::Fork(_, piece), .. }) = loss else { return line };
    let tried = line.moves[0];
    let after = line.start.after(tried);
    let captures: Vec<Move> = replies.iter().copied().filter(|mv| mv.to == piece.square).collect();
    if captures.is_empty() || taker_of(&after, piece.square).is_none() {
        return line;
    }
    let direct = Continuation::of(analyst, &line.start, &[tried], Some(&captures), AT_A_GLANCE);
    let wins_most_of_it = 2 * direct.ledger().points <= ledger.points && direct.score <= line.score + 2 * WON;
    if wins_most_of_it { Continuation { score: line.score, ..direct } } else { line }
}

/// A piece that goes only after the pupil's next move is not lost if another move keeps it.
fn with_stubborn_defence(line: Continuation, analyst: &mut Analyst) -> Continuation {
    let [tried, reply, defence, ..] = *line.settled() else { return line };
    let mut others = line.start.after(tried).after(reply).legal_moves();
    others.retain(|&other| other != defence);
    if line.ledger().points >= 0 || line.points_after(2) < 0 || others.is_empty() {
        return line;
    }
    let other = Continuation::of(analyst, &line.start, &[tried, reply], Some(&others), AT_A_GLANCE);
    if other.score >= line.score - STUBBORN && other.ledger().points >= 0 {
        Continuation { score: line.score.max(other.score), ..other }
    } else {
        line
    }
}

/// Once it has won a piece, the search may give some of it back for an attack. A coach stops at the capture.
fn without_flourish(line: Continuation) -> Continuation {
    let [tried, reply, ..] = line.moves[..] else { return line };
    if line.is_convincing() || line.ledger().points >= 0 {
        return line;
    }
    let plain = after_the_taking(&line, &[tried, reply], reply.to);
    if plain.ledger().points <= -3 && plain.bears_out_loss() { plain } else { line }
}

/// The search may have better things to do than to take back. What the pupil gets for a loss must not look larger for it.
fn with_last_recapture(line: Continuation) -> Continuation {
    let moves = line.settled();
    let ledger = line.ledger();
    let grab = ledger.taken.last().filter(|taken| taken.ply + 1 == moves.len() && taken.piece.piece.color != ledger.us);
    match grab {
        Some(taken) if ledger.points < 0 => after_the_taking(&line, moves, taken.piece.square),
        _ => line,
    }
}

/// The first moves of a line, and then the captures that pay on one square.
fn after_the_taking(line: &Continuation, first_moves: &[Move], square: Square) -> Continuation {
    let mut plain = Continuation { moves: first_moves.into(), repeats: false, ..*line };
    while let Some((capture, _)) = best_capture(&plain.end(), square) {
        plain.moves.push(capture);
    }
    plain
}
