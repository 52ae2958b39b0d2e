//! The record as rows of a score sheet, with variations indented.

use std::rc::Rc;

use crate::app::view::{MoveEntry, MoveRow};
use crate::game::{Record, Revision, Step};
use crate::notation::{NULL_MOVE, glyph_sign, long_form};
use crate::rules::{ByColor, Color, Move, Position};
use crate::text::moves;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spelling {
    San,
    LongForm,
    /// From where to where, for a class that cannot read notation yet.
    Squares,
}

impl Spelling {
    fn write(self, before: &Position, mv: Move) -> String {
        match self {
            Spelling::San => moves::san(before, mv),
            Spelling::LongForm => moves::local(&long_form(before, mv)),
            Spelling::Squares => moves::by_squares(mv),
        }
    }
}

/// The rows are wanted after every event, but change only with the record.
#[derive(Default)]
pub struct Cache {
    made_for: Option<(Revision, Spelling, String)>,
    rows: Rc<[MoveRow]>,
}

impl Cache {
    pub fn rows(&mut self, record: &Record, spelling: Spelling) -> Rc<[MoveRow]> {
        let wanted = Some((record.revision(), spelling, moves::signs()));
        if self.made_for != wanted {
            self.made_for = wanted;
            self.rows = rows(record, spelling).into();
        }
        self.rows.clone()
    }
}

fn rows(record: &Record, spelling: Spelling) -> Vec<MoveRow> {
    let mut rows: Vec<MoveRow> = Vec::new();
    let mut depth = 0;
    let mut previous = None;
    for step in record.walk() {
        match step {
            Step::OpenVariation => depth += 1,
            Step::CloseVariation => depth -= 1,
            Step::Move(node) => {
                let before = record.position_before(node);
                if before.turn() == Color::White || !matches!(previous, Some(Step::Move(_))) {
                    rows.push(MoveRow { depth, number: before.move_number(), moves: ByColor::default() });
                }
                let mut text = record.mv(node).map_or(NULL_MOVE.into(), |mv| spelling.write(before, mv));
                text.extend(record.notes(node).glyphs.iter().filter_map(|&glyph| glyph_sign(glyph)));
                if let Some(row) = rows.last_mut() {
                    row.moves[before.turn()] = Some(MoveEntry { node: node.number(), text });
                }
            }
        }
        previous = Some(step);
    }
    rows
}
