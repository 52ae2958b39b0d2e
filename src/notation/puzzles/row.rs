//! One puzzle.

use std::borrow::Cow;

use csv::ByteRecord;

use super::columns::{Columns, has_board, is_same_name};
use crate::game::{NodeId, Record};
use crate::notation::typography::{is_space, one_line};
use crate::notation::{Cause, Fault, parse_move};
use crate::rules::Position;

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

    /// Reads the puzzle. The row's first move is the opponent's, and the puzzle starts after it.
    pub fn record(&self) -> Result<Record, Fault> {
        let fen = self.text(self.columns.fen);
        let moves = self.text(self.columns.moves);
        let before: Position = fen.parse().map_err(|error| self.fault(&fen, Cause::Fen(error)))?;
        let read =
            |position: &Position, word: &str| parse_move(position, word).map_err(|error| self.fault(word, error));
        let words: Vec<&str> = moves.split(is_space).filter(|word| !word.is_empty()).collect();
        let [first, solution @ ..] = &words[..] else { return Err(self.fault(&fen, Cause::NoSolution)) };
        let mut record = Record::new(before.after(read(&before, first)?));
        let mut node = NodeId::ROOT;
        for word in solution {
            node = record.add(node, Some(read(record.position(node), word)?));
        }
        if !record.has_moves() {
            return Err(self.fault(first, Cause::NoSolution));
        }
        let cell = |column| one_line(&self.text(column));
        let id = cell(self.columns.id);
        let rating = self.rating()?.map(|rating| rating.to_string());
        let mut name = format!("Puzzle {id}").trim().to_owned();
        if let Some(rating) = &rating {
            name += &format!(" ({rating})");
        }
        let tags = [
            ("Event", name),
            ("Site", cell(self.columns.game)),
            ("PuzzleId", id),
            ("Rating", rating.unwrap_or_default()),
            ("Themes", cell(self.columns.themes)),
            ("Opening", cell(self.columns.opening)),
            ("Orientation", record.start().turn().pick("white", "black").into()),
        ];
        record.tags.extend(tags.into_iter().filter(|tag| !tag.1.is_empty()).map(|(name, value)| (name.into(), value)));
        Ok(record)
    }
}
