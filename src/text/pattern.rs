//! The words of questions and motifs.

use super::{Message, Reason, message, say, sentences};
use crate::game::{NodeId, Record};
use crate::notation::{with_words, words_of};
use crate::rules::{Drawing, Ink, Placed, Position};
use crate::teach::Solver;
use crate::teach::judge::Objection;
use crate::teach::lesson::{Exercise, Motif, MotifKind, Query, SquareQuestion, writing};
use crate::text::moves::san;

pub fn question(query: Query, position: &Position) -> Option<String> {
    let on = |square| position.placed_at(square);
    let color = position.turn();
    Some(match query {
        Query::Named(square) => say!("query-named", square = square),
        Query::Prey(square) => say!("query-prey", piece = on(square)?),
        Query::Attackers(square) => say!("query-attackers", piece = on(square)?),
        Query::Defenders(square) => say!("query-defenders", piece = on(square)?),
        Query::Attacked(color) => say!("query-attacked", color = color),
        Query::Undefended(color) => say!("query-undefended", color = color),
        Query::InDanger(color) => say!("query-in-danger", color = color),
        Query::Pinned(color) => say!("query-pinned", color = color),
        Query::Passed => say!("query-passed"),
        Query::Aims { from, target } => say!("query-aims", piece = on(from)?, other = on(target)?),
        Query::Movable => say!("query-movable", color = color),
        Query::Written(mv) => say!("query-written", color = color, name = san(position, mv)),
        Query::Safe(square) => say!("query-safe", piece = on(square)?),
        Query::Over if position.is_check() => say!("query-is-it-mate", color = color),
        Query::Over => say!("query-is-it-stalemate", color = color),
        Query::Threat(mv) if position.with_turn(!color).after(mv).is_checkmate() => {
            say!("query-mate-threat", color = !color)
        }
        Query::Threat(_) => say!("query-threat", color = !color),
    })
}

/// What the answer means, where its squares do not say so.
pub fn upshot(question: &SquareQuestion) -> Option<String> {
    let position = &question.position;
    let Some(mv) = question.meant_move() else {
        let ending = || if position.is_check() { say!("upshot-mate") } else { say!("upshot-stalemate") };
        return (question.query == Some(Query::Over)).then(ending);
    };
    let piece = position.placed_at(mv.from)?;
    if question.query == Some(Query::Over) {
        return Some(say!("upshot-a-move-is-left", piece = piece, square = mv.to));
    }
    Some(say!("upshot-threat", piece = piece, square = mv.to))
}

/// The same, once all of the squares are known.
pub fn solved_upshot(solver: &Solver) -> Option<String> {
    match solver.exercise() {
        Exercise::Pick(question) if solver.is_solved() => upshot(question),
        _ => None,
    }
}

/// What is said after a right square.
pub fn squares_left(solver: &Solver) -> String {
    solved_upshot(solver).unwrap_or_else(|| say!("squares-left", squares = solver.squares_left()))
}

impl Reason for Objection {
    fn message(&self) -> Message {
        match *self {
            Objection::DoesNotDefend { piece, friend } => {
                message!("objection-no-defence", piece = piece, other = friend)
            }
            Objection::NotAttacked(piece) => message!("objection-safe", piece = piece),
            Objection::NotPinned(piece) => message!("objection-not-pinned", piece = piece),
            Objection::NotPassed(square) => message!("objection-not-passed", square = square),
            Objection::DoesNotAim { piece, target } => message!("objection-no-aim", piece = piece, other = target),
            Objection::CannotMove(piece) => message!("objection-stuck", piece = piece),
            Objection::CouldBeTaken { piece, taker } => message!("objection-unsafe", piece = piece, other = taker),
            Objection::NotOver(color) => message!("objection-not-over", color = color),
            Objection::NoMoveTo(square) => message!("objection-no-move", square = square),
        }
    }
}

impl Reason for Motif {
    fn message(&self) -> Message {
        let piece = self.by;
        let other = self.target;
        let second = self.second.unwrap_or(self.target);
        let points = |placed: Placed| placed.piece.role.points();
        match self.kind {
            MotifKind::FreeCapture => message!("motif-free-capture", other = other),
            MotifKind::GoodSwap => message!("motif-good-swap", gain = points(other), cost = points(piece)),
            MotifKind::Fork if other.piece == second.piece => {
                message!("motif-fork-of-twins", piece = piece, other = other, square = second.square)
            }
            MotifKind::Fork => message!("motif-fork", piece = piece, other = other, second = second),
            MotifKind::Pin => message!("motif-pin", other = other, second = second),
            MotifKind::Skewer => message!("motif-skewer", other = other, second = second),
            MotifKind::Discovery => message!("motif-discovery", piece = piece, other = other),
        }
    }
}

/// Sets the task, and puts its question after the page's words.
pub fn ask(record: &mut Record, query: Query) {
    writing::set_query(record, query);
    let question = question(query, record.start()).unwrap_or_default();
    let comment = &mut record.notes_mut(NodeId::ROOT).comment;
    *comment = with_words(comment, &sentences([words_of(comment), question]));
}

/// Says and draws why the move that leads to `node` works.
pub fn explain(record: &mut Record, node: NodeId, motif: Motif) {
    let targets = match (motif.kind, motif.second) {
        (MotifKind::FreeCapture | MotifKind::GoodSwap, _) => Vec::new(),
        (MotifKind::Pin | MotifKind::Skewer, Some(behind)) => vec![behind],
        (_, Some(second)) => vec![motif.target, second],
        (_, None) => vec![motif.target],
    };
    let notes = record.notes_mut(node);
    notes.comment = motif.say();
    notes.drawings = targets.iter().map(|it| Drawing { from: motif.by.square, to: it.square, ink: Ink::Red }).collect();
}
