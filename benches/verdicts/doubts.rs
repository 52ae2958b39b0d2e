//! Stockfish's opinion of a claim. A doubt from a short search is put to a long one before it counts.

use std::io;

use shakmaty::Position;

use crate::common::stockfish::Stockfish;
use crate::proof::{Mistake, material, played};

const LOOKS: [&str; 2] = ["depth 12", "depth 20 nodes 1500000"];
/// Scores are in hundredths of a pawn, for the pupil.
const PAWN: i32 = 100;
const MATING: i32 = Stockfish::MATE - 100;
/// How far Stockfish's own line is followed, in plies, to see how the material comes out.
const PLIES: usize = 8;

/// What Stockfish makes of the position after some moves.
struct Opinion {
    score: i32,
    /// The pupil's points, each time that Stockfish's line is between exchanges.
    points: Vec<i32>,
}

fn opinion(mistake: &Mistake, moves: &[String], limits: &str, stockfish: &mut Stockfish) -> io::Result<Opinion> {
    let start = mistake.position().ok_or_else(|| io::Error::other("no chess position"))?;
    let (score, line) = stockfish.best_line(&mistake.fen, moves, limits)?;
    let all = [moves, &line[..]].concat();
    let count = |length: usize| {
        played(&start, &all[..length]).map_or(0, |it| material(&it, start.turn()) - material(&start, start.turn()))
    };
    let lengths = moves.len().max(2).min(all.len())..=all.len().min(moves.len().max(mistake.proof.len()) + PLIES);
    let points =
        lengths.filter(|&length| length == all.len() || count(length) == count(length + 1)).map(count).collect();
    Ok(Opinion { score: if moves.len().is_multiple_of(2) { score } else { -score }, points })
}

pub fn doubt(mistake: &Mistake, stockfish: &mut Stockfish) -> io::Result<Option<String>> {
    if mistake.position().is_none() || ["rule", "unexplained"].contains(&&*mistake.claim) || mistake.task == "capture" {
        return Ok(None);
    }
    let mut doubt = None;
    for limits in LOOKS {
        doubt = doubt_within(mistake, limits, stockfish)?;
        if doubt.is_none() {
            break;
        }
    }
    Ok(doubt)
}

fn doubt_within(mistake: &Mistake, limits: &str, stockfish: &mut Stockfish) -> io::Result<Option<String>> {
    let whole = [std::slice::from_ref(&mistake.tried), &mistake.proof].concat();
    let mut after = |moves: &[String]| opinion(mistake, moves, limits, stockfish);
    let tried = after(&whole[..1])?;
    let last = tried.points.last().copied().unwrap_or_default();
    let soon = tried.points.first().copied().unwrap_or_default();
    let is_mated = tried.score < -MATING;
    let is_mated_soon = tried.score <= 3 - Stockfish::MATE;
    let hides_worse = is_mated_soon || last <= -3 && soon <= -3;
    let gap =
        if mistake.task == "line" { after(mistake.answer.as_slice())?.score - tried.score } else { Stockfish::MATE };
    let is_named = ["loses", "gains-nothing", "gains-less"].contains(&&*mistake.claim) && whole.len() > 1;
    // A rook that is given to a bare king is lost for good, even if the second rook mates in the end.
    let is_gift = mistake.claim == "loses" && mistake.position().is_some_and(|start| start.them().count() == 1);
    let cause = match &*mistake.claim {
        "as-good" if gap > PAWN && tried.score < MATING => "it is worse than the answer",
        "as-good" => return Ok(None),
        _ if gap < PAWN / 2 => "it is no worse than the answer",
        "mated" if !is_mated => "there is no mate",
        "loses" | "gains-nothing" | "gains-less" if tried.score > MATING && !is_gift => "the pupil mates",
        "loses" if is_mated_soon => "mate is the worse thing",
        "loses" if !is_mated && last >= 0 && after(&whole)?.points.last() >= Some(&0) => "the material comes back",
        "loses" if !is_mated && tried.points.iter().all(|&points| points >= 0) => "the loss can be avoided",
        "loses" if soon <= mistake.points - 4 && last <= mistake.points - 4 => "more is lost",
        "gains-nothing" if last >= 2 => "it wins material",
        "gains-nothing" if is_mated_soon || last <= -2 => "it loses",
        "gains-less" if is_mated || last <= 0 && soon <= 0 => "it wins nothing",
        "defended" if mistake.text.contains("leads to mate too") && tried.score < MATING => "it leads to no mate",
        "defended" | "off-task" if hides_worse && !mistake.text.contains("can take your") && tried.score < MATING => {
            "it hides a loss"
        }
        "result" if mistake.text.contains("draw") && tried.score.abs() > PAWN => "it is no draw",
        "result" if !mistake.text.contains("draw") && tried.score > -2 * PAWN => "it is not lost",
        _ if is_named && !is_mated && is_blunder(after(&whole[..2])?.score, tried.score) => "the reply is a mistake",
        _ => return Ok(None),
    };
    Ok(Some(format!("{cause} (score {}, points {:?})", tried.score, tried.points)))
}

/// Whether a reply gives the pupil far more than the best one would. A reply that still wins easily does not.
fn is_blunder(after_reply: i32, after_best: i32) -> bool {
    after_reply > -3 * PAWN && after_reply - after_best > 2 * PAWN + after_best.abs() / 3
}
