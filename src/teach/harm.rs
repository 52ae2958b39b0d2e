//! What a move allows, as a fact that a child can see on the board.

use super::fork::forked;
use super::judge::material;
use crate::engine::appraise;
use crate::rules::{Color, Move, Piece, Placed, Position, Role};

/// How many positions one look ahead may visit: about a hundredth of a second.
pub const LOOK: u64 = 20_000;
/// Play is followed this far, and then until the taking ends.
const PLIES: usize = 4;
const MOST_PLIES: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Harm {
    pub kind: HarmKind,
    /// The other side's piece that makes the reply.
    pub by: Placed,
    pub reply: Move,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HarmKind {
    /// The other side mates in this many moves, the reply included.
    Mate(usize),
    /// In a game that is not won by mate, the reply wins or leads to a win.
    Defeat,
    /// The reply takes this piece, and nothing is won in return.
    ForNothing(Placed),
    /// The reply takes this piece, and less is won in return.
    BadTrade(Placed),
    /// The reply attacks both pieces, and one is lost.
    Fork(Placed, Placed),
    /// A piece of this kind is lost a few moves on.
    LosesLater(Role),
}

/// The best moves of both sides, each with the position that it is made in, and the position at the end.
pub fn play_out(mut position: Position, first: Move) -> (Vec<(Position, Move)>, Position) {
    let mut line = Vec::new();
    let mut next = Some(first);
    while let Some(mv) = next
        && line.len() < MOST_PLIES
    {
        if line.len() >= PLIES && position.victim(mv).is_none() && !position.is_check() {
            break;
        }
        line.push((position, mv));
        position = position.after(mv);
        next = appraise(&position, LOOK / 4).best;
    }
    (line, position)
}

/// The dearest piece that a side loses in a line, once the even swaps are left out.
pub fn dearest_loss(line: &[(Position, Move)], color: Color) -> Option<Role> {
    let victims = line.iter().filter_map(|(before, mv)| Some(before.victim(*mv)?.piece));
    let (mut lost, won): (Vec<Piece>, Vec<Piece>) = victims.partition(|piece| piece.color == color);
    for prize in won {
        if let Some(at) = lost.iter().position(|piece| piece.role.points() == prize.role.points()) {
            lost.remove(at);
        }
    }
    lost.into_iter().map(|piece| piece.role).max_by_key(|role| role.points())
}

/// The mate or the loss that follows a move, if the other side plays well.
pub fn harm(position: &Position, mv: Move) -> Option<Harm> {
    let us = position.turn();
    let after = position.after(mv);
    let answer = appraise(&after, LOOK);
    let reply = answer.best?;
    let harm = |kind| Some(Harm { kind, by: after.placed_at(reply.from)?, reply });
    if let Some(moves) = answer.mates_in() {
        return harm(if after.is_won_by_mate() { HarmKind::Mate(moves) } else { HarmKind::Defeat });
    }
    let (line, end) = play_out(after, reply);
    let loss = material(position, us) - material(&end, us);
    let victims = |color| {
        line.iter().filter_map(|(before, mv)| before.victim(*mv)).filter(move |victim| victim.piece.color == color)
    };
    if loss <= 0 {
        return None;
    }
    let dearest = victims(us).max_by_key(|victim| victim.piece.role.points())?;
    let has_gained = position.victim(mv).is_some() || mv.promotion.is_some() || victims(!us).next().is_some();
    match (after.victim(reply), forked(&after, reply)) {
        (Some(victim), _) if victim.piece.role.points() == dearest.piece.role.points() => {
            harm(if has_gained { HarmKind::BadTrade(victim) } else { HarmKind::ForNothing(victim) })
        }
        // A pawn that goes a few moves later is no more than the search's guess.
        _ if loss < 2 => None,
        (_, Some((first, second))) => harm(HarmKind::Fork(first, second)),
        _ => harm(HarmKind::LosesLater(dearest_loss(&[&[(*position, mv)], &line[..]].concat(), us)?)),
    }
}

/// For a move that gives a piece away, the moves that follow until more has been won back.
pub fn point_of(position: &Position, mv: Move) -> Vec<Move> {
    let line = play_out(*position, mv).0;
    let us = position.turn();
    let balance = |plies: usize| {
        line.get(plies - 1).map(|(before, mv)| material(&before.after(*mv), us) - material(position, us))
    };
    let is_sacrifice = balance(2).is_some_and(|balance| balance < 0);
    if !is_sacrifice {
        return Vec::new();
    }
    let repaid = (3..=line.len()).step_by(2).find(|&plies| balance(plies) >= Some(0));
    line.iter().take(repaid.unwrap_or(0)).skip(1).map(|&(_, mv)| mv).collect()
}
