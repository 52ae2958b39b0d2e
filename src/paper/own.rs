//! Exercises from a teacher's own file.

use std::iter::successors;

use super::PrintError;
use super::exercise::{Answer, Exercise, listed};
use crate::game::{NodeId, Record};
use crate::notation::{Library, NULL_MOVE, san, visible_comment};
use crate::rules::{Color, Outcome, Position};
use crate::teach::puzzle::mates;
use crate::text::{game_title, say};

/// More than the answer's box holds.
const MOST_PLIES: usize = 200;

pub fn page(library: &Library, index: usize) -> Result<Exercise, PrintError> {
    let reading = library.read(index).map_err(|fault| PrintError::Unreadable { number: index + 1, fault })?;
    let mut exercise = exercise(&reading.record);
    if library.title(index).name.is_some() {
        exercise.heading = format!("{} · {}", exercise.heading, game_title(library, index));
    }
    Ok(exercise)
}

fn exercise(record: &Record) -> Exercise {
    let start = *record.start();
    match record.next(NodeId::ROOT) {
        Some(first) if start != Position::start() => {
            let arrows = record.mv(first).into_iter().collect();
            Exercise::to_move(start, Answer { arrows, words: main_line(record), ..Answer::default() })
        }
        Some(_) => {
            // A whole game is shown where it ends, or one move earlier if that leaves a mate to find.
            let end = record.main_line_end();
            by_the_rules(*if record.position(end).is_checkmate() {
                record.position_before(end)
            } else {
                record.position(end)
            })
        }
        None => {
            // The teacher's remark, such as EPD's best move, comes before what the rules can say.
            let mut exercise = by_the_rules(start);
            let remark = visible_comment(&record.notes(NodeId::ROOT).comment);
            if !remark.is_empty() {
                exercise.answer.words = format!("{remark} · {}", exercise.answer.words);
            }
            exercise
        }
    }
}

fn main_line(record: &Record) -> String {
    let nodes = successors(record.next(NodeId::ROOT), |&node| record.next(node)).take(MOST_PLIES);
    let plies = nodes.enumerate().map(|(index, node)| {
        let before = record.position_before(node);
        let mv = record.mv(node).map_or(NULL_MOVE.into(), |mv| san(before, mv));
        match before.turn() {
            Color::White => format!("{}.{mv}", before.move_number()),
            Color::Black if index == 0 => format!("{}...{mv}", before.move_number()),
            Color::Black => mv,
        }
    });
    plies.collect::<Vec<_>>().join(" ")
}

/// The most pointed question that the rules can answer about a position.
fn by_the_rules(position: Position) -> Exercise {
    let told = |words: String| Exercise::to_move(position, Answer { words, ..Answer::default() });
    let moves = position.legal_moves();
    // A lone piece is the subject whoever's turn it is.
    let movers = if position.occupied().has_several() { position.side(position.turn()) } else { position.occupied() };
    let only_mover = movers.first().filter(|_| !movers.has_several()).and_then(|square| position.placed_at(square));
    if position.is_checkmate() {
        told(say!("key-checkmate"))
    } else if !mates(&position).is_empty() {
        Exercise::mate(position)
    } else if position.is_check() {
        Exercise::escape(position)
    } else if position.outcome() == Some(Outcome::Stalemate) && position.occupied().has_several() {
        told(say!("key-stalemate"))
    } else if let Some(mover) = only_mover {
        Exercise::moves(position, mover)
    } else if moves.is_empty() {
        told(say!("key-no-move"))
    } else {
        told(say!("key-legal-moves", moves = moves.len(), list = listed(&position, &moves)))
    }
}
