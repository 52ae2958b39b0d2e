//! FEN, EPD and Lucas Chess files: one position on each line.

use std::ops::Range;

use super::FileKind;
use crate::game::{NodeId, Record};
use crate::notation::fault::{Cause, Fault};
use crate::notation::pgn::{OnFault, has_numbered_move, read_game, starts_like_tag, tag_line};
use crate::notation::typography::{filled_lines, is_dash, is_quote, is_space, one_line};
use crate::rules::{Position, Role};

// How EPD's `bm`, `am` and `dm` stand in a comment. Saved files hold these words, so they are never translated.
pub(crate) const BEST_MOVE: &str = "Best move: ";
pub(crate) const MOVE_TO_AVOID: &str = "Avoid: ";
pub(crate) const MATE_IN: &str = "Mate in ";

/// A line in its three parts.
struct LineParts<'a> {
    /// What stands before the position, such as "Puzzle 3:".
    label: &'a str,
    fen: &'a str,
    /// What follows the position, such as EPD's `bm Qg6; id "WAC.001";`.
    operations: &'a str,
}

fn is_gap(c: char) -> bool {
    is_space(c) || is_quote(c) || matches!(c, ';' | ',' | '|')
}

/// The first field of a text from an offset on.
fn field_from(text: &str, from: usize) -> Option<Range<usize>> {
    let start = from + text[from..].find(|c| !is_gap(c))?;
    Some(start..text[start..].find(is_gap).map_or(text.len(), |length| start + length))
}

/// Whether a field is a board. A damaged one must count too, so that it is reported and not taken for a title.
fn is_board(field: &str) -> bool {
    let slashes = field.matches('/').count();
    !field.contains("://")
        && field.contains(char::is_alphanumeric)
        && (slashes >= 5 || slashes >= 3 && !field.contains('.') || slashes >= 1 && is_start_of_board(field))
}

/// "6k1/5ppp" and "8/8/8" are what is left of a line that was cut. "8/12" and "8/8" may be a date or a score.
fn is_start_of_board(field: &str) -> bool {
    let width = |c: char| c.to_digit(9).filter(|&gap| gap > 0).or(Role::from_letter(c).map(|_| 1));
    let ranks: Option<Vec<u32>> = field.split('/').map(|rank| rank.chars().map(width).sum()).collect();
    let has_pieces = field.contains(char::is_alphabetic);
    ranks.is_some_and(|ranks| ranks[0] == 8 && (has_pieces || ranks.len() > 2 && ranks[1] == 8))
}

fn is_remark(line: &str) -> bool {
    line.starts_with(['#', '%', ';']) || line.starts_with("//")
}

fn parts(line: &str) -> Option<LineParts<'_>> {
    let mut fields = std::iter::successors(field_from(line, 0), |field| field_from(line, field.end));
    let board = fields.find(|field| is_board(&line[field.clone()])).filter(|_| !is_remark(line))?;
    let mut end = board.end;
    for (number, field) in (2..=6).zip(fields) {
        let is_counter = line[field.clone()].starts_with(|c: char| c.is_ascii_digit() || is_dash(c));
        if !line[end..field.start].chars().all(is_space) || number > 4 && !is_counter {
            break;
        }
        end = field.end;
    }
    Some(LineParts {
        label: line[..board.start].trim_matches(is_gap),
        fen: &line[board.start..end],
        operations: &line[end..],
    })
}

pub fn kind_of(text: &str) -> FileKind {
    let mut kind = FileKind::Pgn;
    for (_, line) in filled_lines(text).filter(|(_, line)| !is_remark(line)) {
        if starts_like_tag(line)
            || kind == FileKind::Pgn && (line.contains('{') || line.contains("[FEN")) && !starts_with_board(line)
        {
            return FileKind::Pgn;
        }
        match parts(line) {
            Some(parts) if parts.operations.contains(|c| !is_gap(c)) => kind = FileKind::Epd,
            Some(_) if kind == FileKind::Pgn => kind = FileKind::Fen,
            None if kind == FileKind::Pgn && has_numbered_move(line) => return FileKind::Pgn,
            _ => {}
        }
    }
    kind
}

fn starts_with_board(line: &str) -> bool {
    field_from(line, 0).is_some_and(|field| is_board(&line[field]))
}

/// The lines that hold a position, and those with moves, which must not be passed over in silence.
pub fn entries(text: &str) -> impl Iterator<Item = Range<usize>> {
    let is_entry = |line| parts(line).is_some() || !is_remark(line) && has_numbered_move(line);
    filled_lines(text).filter(move |&(_, line)| is_entry(line)).map(|(at, line)| at..at + line.len())
}

/// A line with its position replaced, and all its other text as it was.
pub fn with_position(line: &str, position: &Position) -> String {
    let Some(LineParts { fen, operations, .. }) = parts(line) else { return position.to_string() };
    format!("{}{position}{operations}", &line[..line.len() - operations.len() - fen.len()])
}

pub fn read_position(line: &str, number: usize) -> Result<Record, Fault> {
    let parts = parts(line).ok_or_else(|| Fault::new(number, line, Cause::MovesAmongPositions))?;
    let mut position: Position = parts.fen.parse().map_err(|error| Fault::new(number, parts.fen, Cause::Fen(error)))?;
    if let Some(fields) = parts.operations.trim_start_matches(is_space).strip_prefix('|') {
        return read_training(position, fields, number);
    }
    let mut name = None;
    let mut remarks = Vec::new();
    let label = parts.label.trim_end_matches(':');
    let label = Some(label).filter(|label| !label.is_empty() && !label.eq_ignore_ascii_case("FEN"));
    for operation in operations(parts.operations) {
        let (code, operand) = operation.split_once(is_space).unwrap_or((operation, ""));
        let operand = operand.trim_matches(|c| is_space(c) || is_quote(c));
        match (code, operand.parse()) {
            ("id", _) if name.is_none() => name = Some(operand),
            ("hmvc", Ok(plies)) => position = position.with_counters(plies, position.move_number()),
            ("fmvn", Ok(number)) => position = position.with_counters(position.quiet_plies(), number),
            ("bm", _) => remarks.push(format!("{BEST_MOVE}{operand}")),
            ("am", _) => remarks.push(format!("{MOVE_TO_AVOID}{operand}")),
            ("dm", _) => remarks.push(format!("{MATE_IN}{operand}")),
            _ if matches!(code.as_bytes(), [b'c', b'0'..=b'9']) => remarks.push(operand.into()),
            _ => remarks.push(operation.into()),
        }
    }
    let mut record = Record::new(position);
    record.set_tag("Event", name.or(label).map(String::from));
    if let Some(label) = label
        && name.is_some()
    {
        remarks.push(label.into());
    }
    if !remarks.is_empty() {
        record.notes_mut(NodeId::ROOT).comment = one_line(&remarks.join("; "));
    }
    Ok(record)
}

/// Reads what follows the position in Lucas Chess's `FEN|title|moves`. Any further field is kept as a remark.
fn read_training(position: Position, fields: &str, number: usize) -> Result<Record, Fault> {
    let mut fields = fields.splitn(3, '|');
    let [title, moves, more] = std::array::from_fn(|_| fields.next().unwrap_or_default());
    let game = format!("{} {moves}", tag_line("FEN", &position.to_string()).trim_end());
    let mut record = read_game(&game, number, OnFault::Refuse)?.record;
    let title = one_line(&title.replace("<br>", " "));
    if !title.is_empty() {
        record.tags.push(("Event".into(), title));
    }
    if !more.trim().is_empty() {
        let comment = &mut record.notes_mut(NodeId::ROOT).comment;
        *comment = one_line(&format!("{comment} {more}"));
    }
    Ok(record)
}

/// LineParts a text at the semicolons that are not in quotes.
fn operations(text: &str) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    let parts = text.trim_start_matches(is_gap).split(move |c| {
        is_quoted ^= is_quote(c);
        c == ';' && !is_quoted
    });
    parts.map(|part| part.trim_matches(is_space)).filter(|part| !part.is_empty())
}
