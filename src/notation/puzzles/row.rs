//! One puzzle.

use std::borrow::Cow;

use csv::ByteRecord;

use super::columns::{Columns, TableLayout, has_board, is_same_name};
use crate::game::{NodeId, Record, score};
use crate::notation::pgn::read_solution;
use crate::notation::typography::{is_space, one_line};
use crate::notation::{Cause, Fault, GAMEBOOK, MODE, ORIENTATION, Reading, parse_move};
use crate::rules::{Move, Position};

pub struct PuzzleRow<'a> {
    pub cells: &'a ByteRecord,
    pub columns: &'a Columns,
    pub line: usize,
}

impl PuzzleRow<'_> {
    fn cell(&self, column: impl Into<Option<usize>>) -> &[u8] {
        column.into().and_then(|column| self.cells.get(column)).unwrap_or_default().trim_ascii()
    }

    fn text(&self, column: impl Into<Option<usize>>) -> Cow<'_, str> {
        String::from_utf8_lossy(self.cell(column))
    }

    fn fault(&self, token: &str, cause: impl Into<Cause>) -> Fault {
        Fault::new(self.line, token, cause)
    }

    /// Whether the row is meant as a puzzle. Titles, totals and the header are not, but a damaged puzzle is.
    pub fn is_puzzle(&self) -> bool {
        let fen = self.cell(self.columns.fen);
        let has_moves = !self.cell(self.columns.moves).is_empty() && !is_same_name(fen, b"FEN");
        self.line > self.columns.header && (fen.contains(&b'/') || has_moves || self.cells.iter().any(has_board))
    }

    /// Refuses a row that is cut, and may have lost moves, and one whose open quote takes in the rows below.
    pub fn check_whole(&self) -> Result<(), Fault> {
        let Columns { fen, moves, rating, themes, .. } = *self.columns;
        let last = [Some(fen), Some(moves), rating, themes].into_iter().flatten().max().unwrap_or(0);
        let holds_rows =
            |cell: &[u8]| cell.iter().position(|c| b"\r\n".contains(c)).is_some_and(|at| has_board(&cell[at..]));
        if self.cells.iter().any(holds_rows) {
            Err(self.fault(&self.text(0), Cause::UnclosedQuote))
        } else if self.cells.len() <= last {
            Err(self.fault(&self.text(0), Cause::CutRow))
        } else {
            Ok(())
        }
    }

    pub fn themes(&self) -> impl Iterator<Item = &[u8]> {
        self.cell(self.columns.themes).split(|c| b" ,;".contains(c)).filter(|theme| !theme.is_empty())
    }

    /// Reads the rating. A spreadsheet may have written 1,500 or 1 500 or 600.0 or 9.00E+02.
    pub fn rating(&self) -> Result<Option<u16>, Fault> {
        let text = self.text(self.columns.rating);
        let whole = text.rsplit_once(['.', ',']).filter(|(_, decimals)| matches!(*decimals, "0" | "00"));
        let whole = whole.map_or(&*text, |(whole, _)| whole);
        let mut groups = whole.split(|c| is_space(c) || matches!(c, '.' | ',' | '\'' | '’'));
        let rating = match (groups.next().map(str::parse::<u16>), groups.next(), groups.next()) {
            _ if text.is_empty() => return Ok(None),
            _ if text.contains("E+") => {
                text.replace(',', ".").parse::<f64>().ok().and_then(|n| n.to_string().parse().ok())
            }
            (Some(Ok(rating)), None, _) => Some(rating),
            (Some(Ok(thousands @ 1..=9)), Some(rest), None) if rest.len() == 3 => {
                rest.parse().ok().map(|rest: u16| thousands * 1000 + rest)
            }
            _ => None,
        };
        rating.map(Some).ok_or_else(|| self.fault(&text, Cause::BadRating))
    }

    /// Reads the puzzle, with the row's other cells as its tags.
    pub fn read(&self) -> Result<Reading, Fault> {
        let fen = self.text(self.columns.fen);
        let position: Position = fen.parse().map_err(|error| self.fault(&fen, Cause::Fen(error)))?;
        let mut reading = self.solution(&position)?;
        let record = &mut reading.record;
        if !record.has_moves() {
            return Err(self.fault(&fen, Cause::NoSolution));
        }
        let cell = |column| one_line(&self.text(column));
        let id = cell(self.columns.id);
        let rating = match self.rating() {
            // In a teacher's own table it may be any word.
            Err(_) if self.columns.layout == TableLayout::Other => None,
            rating => rating?.map(|rating| rating.to_string()),
        };
        let mut name = cell(self.columns.title);
        if name.is_empty() {
            name = format!("Puzzle {id}").trim().to_owned();
            if let Some(rating) = &rating {
                name += &format!(" ({rating})");
            }
        }
        // An id alone says that it is a puzzle.
        record.set_tag(MODE, id.is_empty().then(|| GAMEBOOK.into()));
        let side = if self.starts_with_the_solver(record) { record.start().turn().pick("white", "black") } else { "" };
        let tags = [
            ("Event", name),
            ("Site", cell(self.columns.game)),
            ("PuzzleId", id),
            ("Rating", rating.unwrap_or_default()),
            ("Themes", cell(self.columns.themes)),
            ("Opening", cell(self.columns.opening)),
            (ORIENTATION, side.into()),
        ];
        record.tags.extend(tags.into_iter().filter(|tag| !tag.1.is_empty()).map(|(name, value)| (name.into(), value)));
        Ok(reading)
    }

    /// Reads the moves. Where lichess's layout makes the first the opponent's, the puzzle starts after it.
    fn solution(&self, position: &Position) -> Result<Reading, Fault> {
        let text = self.text(self.columns.moves);
        let plain = if self.columns.layout == TableLayout::Other { None } else { plain_moves(position, &text) };
        let Some(moves) = plain else {
            // A spreadsheet or a script may have made a list of them.
            let text = text.trim_matches(['[', ']']).replace(['\'', '"'], " ");
            return read_solution(position, &text, self.line);
        };
        if let [first, solution @ ..] = &moves[..] {
            let record = record_of(position.after(*first), solution);
            if self.starts_with_the_solver(&record) {
                return Ok(record.into());
            }
        }
        Ok(record_of(*position, &moves).into())
    }

    /// Whether the side to move has the last move too. Only lichess is trusted that a side which ends poorer has won.
    fn starts_with_the_solver(&self, record: &Record) -> bool {
        let side = record.start().turn();
        let end = record.position(record.main_line_end());
        let lead = |position| score(position, side).cast_signed() - score(position, !side).cast_signed();
        let is_no_loss = end.is_checkmate() || lead(end) >= lead(record.start());
        end.turn() != side && (is_no_loss || self.columns.layout == TableLayout::Lichess)
    }
}

/// The moves of a cell that holds nothing else, as each of lichess's millions does.
fn plain_moves(start: &Position, text: &str) -> Option<Vec<Move>> {
    let mut position = *start;
    let mut moves = Vec::new();
    for word in text.split(is_space).filter(|word| !word.is_empty()) {
        let mv = parse_move(&position, word).ok()?;
        position = position.after(mv);
        moves.push(mv);
    }
    Some(moves)
}

fn record_of(start: Position, moves: &[Move]) -> Record {
    let mut record = Record::new(start);
    let mut node = NodeId::ROOT;
    for &mv in moves {
        node = record.add(node, Some(mv));
    }
    record
}
