//! Which side the class takes in a puzzle that does not name its task. All of this is quick enough for any thread.

use super::marks::{is_marked_wrong, is_praised};
use crate::game::{GameResult, NodeId, Record};
use crate::notation::ORIENTATION;
use crate::rules::{Color, Position, Role};
use crate::teach::exchange::taker_of;
use crate::teach::judge::material;
use crate::teach::mate::Search;

/// The tag that settles a side which would otherwise be guessed.
pub(super) const SOLVER: &str = "Solver";
/// The most positions that are searched for the mate that a sacrifice threatens.
const THREAT_GLANCE: u64 = 20_000;

/// The side that solves a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Casting {
    pub side: Color,
    /// The moves leave room for the other side, so that must be offered.
    pub is_open: bool,
}

/// What the main line does to the side that comes off worse.
enum LineUpshot {
    /// The side is mated, or is robbed or marked wrong beyond doubt.
    Lost(Color),
    /// The side is robbed, but has the last move or starts by giving only pawns, as it would in a sacrifice that is cut short.
    SeemsLost(Color),
    Sacrificed(Color),
    Level,
}

pub(super) fn side_in_tag(record: &Record, tag: &str) -> Option<Color> {
    let name = record.tag(tag)?;
    Color::ALL.into_iter().find(|color| name.eq_ignore_ascii_case(color.pick("white", "black")))
}

impl Casting {
    /// Never a side that the main line mates or robs; else the one at the bottom; else the one that moves last.
    /// A page that `names_a_mate` and stops short of it starts with the mating side's move.
    pub(super) fn of(record: &Record, names_a_mate: bool) -> Casting {
        let settled = |side| Casting { side, is_open: false };
        let open = |side| Casting { side: side_in_tag(record, SOLVER).unwrap_or(side), is_open: true };
        let first = record.start().turn();
        let end = record.main_line_end();
        let last = !record.position(end).turn();
        let bottom = side_in_tag(record, ORIENTATION);
        if record.parent(end).is_none_or(|before| before == NodeId::ROOT) {
            return settled(first);
        }
        // lichess has proved its puzzles with an engine, and some end before the material comes back.
        if record.tag("PuzzleId").is_some() && bottom == Some(first) && last == first {
            return settled(first);
        }
        match (upshot(record, end, names_a_mate), bottom) {
            (LineUpshot::Lost(loser), _) => settled(!loser),
            (LineUpshot::SeemsLost(loser), Some(bottom)) if bottom != loser && [first, last].contains(&bottom) => {
                settled(bottom)
            }
            (LineUpshot::SeemsLost(loser), _) => open(!loser),
            // Many files have White below on every page.
            (LineUpshot::Sacrificed(_) | LineUpshot::Level, Some(bottom)) if bottom != first && bottom != last => {
                open(bottom)
            }
            (LineUpshot::Sacrificed(_) | LineUpshot::Level, Some(bottom)) => settled(bottom),
            (LineUpshot::Sacrificed(side), None) => open(side),
            (LineUpshot::Level, None) => open(if names_a_mate { first } else { last }),
        }
    }

    /// Where the class begins: after the first move, if that is the other side's.
    pub(super) fn start(self, record: &Record) -> NodeId {
        record.next(NodeId::ROOT).filter(|_| self.side != record.start().turn()).unwrap_or(NodeId::ROOT)
    }
}

fn upshot(record: &Record, end: NodeId, names_a_mate: bool) -> LineUpshot {
    let first = record.start().turn();
    let position = record.position(end);
    if position.is_checkmate() {
        return LineUpshot::Lost(position.turn());
    }
    if record.next(NodeId::ROOT).is_some_and(|node| is_marked_wrong(record, node)) {
        return LineUpshot::Lost(first);
    }
    let Some(poorer) = Color::ALL.into_iter().find(|&side| has_lost_material(record, end, side)) else {
        return LineUpshot::Level;
    };
    let moves_last = position.turn() != poorer;
    if is_sacrifice(record, end, poorer) || poorer == first && names_a_mate {
        LineUpshot::Sacrificed(poorer)
    } else if moves_last || poorer == first && officers(position, poorer) >= officers(record.start(), poorer) {
        LineUpshot::SeemsLost(poorer)
    } else {
        LineUpshot::Lost(poorer)
    }
}

/// Whether a side ends the line with less, even once it has taken back where it can.
fn has_lost_material(record: &Record, end: NodeId, side: Color) -> bool {
    let position = record.position(end);
    let square =
        record.mv(end).map(|mv| mv.to).filter(|&to| position.turn() == side && taker_of(position, to).is_some());
    let taken_back = square.and_then(|square| position.role_at(square)).map_or(0, Role::points);
    material(position, side) + taken_back.cast_signed() < material(record.start(), side)
}

/// Whether the line shows that a side has given its material away on purpose.
fn is_sacrifice(record: &Record, end: NodeId, side: Color) -> bool {
    let position = record.position(end);
    let own_moves =
        || record.ancestry(end).filter(|&node| node != NodeId::ROOT && record.position(node).turn() != side);
    if own_moves().any(|node| is_marked_wrong(record, node)) {
        return false;
    }
    let moves_first = record.start().turn() == side;
    let moves_last = position.turn() != side;
    let is_capture = |node| record.mv(node).is_some_and(|mv| record.position_before(node).victim(mv).is_some());
    let is_praised = own_moves().last().is_some_and(|node| is_praised(record, node));
    let has_won = (moves_first || moves_last) && record.verdict() == Some(GameResult::Win(side));
    let is_stalemated = !moves_last && !position.has_legal_move() && position.king(side).is_some();
    // Otherwise these signs are as likely to be the last kick of a side that has been robbed.
    let may_be_the_solver = moves_first || moves_last && side_in_tag(record, ORIENTATION) == Some(side);
    let is_gambit = may_be_the_solver && moves_last && officers(position, side) >= officers(record.start(), side);
    let keeps_checking = may_be_the_solver
        && !is_capture(end)
        && (moves_last || own_moves().all(|node| record.position(node).is_check()))
        && own_moves().next().is_some_and(|node| record.position(node).is_check() && !is_capture(node));
    is_praised || has_won || is_stalemated || is_gambit || keeps_checking || threatens_mate(position, side)
}

/// A side's lead in material, without the pawns.
fn officers(position: &Position, side: Color) -> i32 {
    let pawns = |color| position.pieces(color, Role::Pawn).len() as i32;
    material(position, side) - pawns(side) + pawns(!side)
}

fn threatens_mate(position: &Position, side: Color) -> bool {
    let mut search = Search::within(THREAT_GLANCE);
    if position.turn() == side {
        search.attack(position, 2).is_ok_and(|mate| mate.is_some())
    } else {
        position.has_legal_move() && search.is_lost(position, 2) == Ok(true)
    }
}
