//! Lists of positions: FEN, EPD, Lucas Chess, and a title, a position and its solution on lines of their own.

use std::ops::Range;

use super::FileKind;
use crate::game::{NodeId, Record};
use crate::notation::fault::{Cause, Fault};
use crate::notation::pgn::{Reading, has_numbered_move, is_line_of_moves, read_solution, starts_like_tag, with_note};
use crate::notation::typography::{count_line_ends, filled_lines, is_dash, is_quote, is_space, one_line};
use crate::rules::{Position, Role};

// How EPD's `bm`, `am` and `dm` stand in a comment. Saved files hold these words, so they are never translated.
pub(crate) const BEST_MOVE: &str = "Best move: ";
pub(crate) const MOVE_TO_AVOID: &str = "Avoid: ";
pub(crate) const MATE_IN: &str = "Mate in ";

/// The most lines of words between a position and its solution.
const MOST_LINES_BETWEEN: usize = 2;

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
        let text = &line[field.clone()];
        let is_counter = text.starts_with(|c: char| c.is_ascii_digit() || is_dash(c));
        let is_move_number = number > 2 && text.contains(['.', '…']) && has_numbered_move(&line[field.start..]);
        if !line[end..field.start].chars().all(is_space) || number > 4 && !is_counter || is_move_number {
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
            None if kind == FileKind::Fen && solution_in(line).is_some() => kind = FileKind::Epd,
            _ => {}
        }
    }
    kind
}

fn starts_with_board(line: &str) -> bool {
    field_from(line, 0).is_some_and(|field| is_board(&line[field]))
}

/// The moves of a line that has no position, without a label such as "Solution:" or brackets round them.
fn solution_in(line: &str) -> Option<&str> {
    let is_label = |label: &str| label.chars().count() > 3 && label.chars().all(|c| c.is_alphabetic() || is_space(c));
    let moves = line.split_once(':').filter(|(label, _)| is_label(label)).map_or(line, |(_, moves)| moves).trim();
    let moves = moves.strip_prefix('[').and_then(|inside| inside.strip_suffix(']')).unwrap_or(moves);
    (!is_remark(line) && parts(line).is_none() && is_line_of_moves(moves)).then_some(moves)
}

/// Where the solution ends that stands below a position, if these lines, which follow it, start with one.
fn end_of_solution<'a>(below: impl Iterator<Item = (usize, &'a str)>) -> Option<usize> {
    let mut lines = below.take_while(|(_, line)| parts(line).is_none());
    let is_solution = |(_, line): &(usize, &str)| solution_in(line).is_some();
    let first = lines.by_ref().take(MOST_LINES_BETWEEN + 1).find(is_solution)?;
    let (at, last) = lines.take_while(is_solution).last().unwrap_or(first);
    Some(at + last.len())
}

/// Each position's line, with its title and its solution if it has one below. Moves that follow no position are an
/// entry too, since they must not be passed over in silence.
pub fn entries(text: &str) -> impl Iterator<Item = Range<usize>> {
    let lines_from = |start: usize| filled_lines(&text[start..]).map(move |(at, line)| (start + at, line));
    let mut done = 0;
    std::iter::from_fn(move || {
        let mut above: Option<Range<usize>> = None;
        for (at, line) in lines_from(done).filter(|(_, line)| !is_remark(line)) {
            let end = at + line.len();
            let entry = match parts(line) {
                Some(parts)
                    if !parts.operations.contains('|')
                        && let Some(end) = end_of_solution(lines_from(end)) =>
                {
                    // A line that is nearer to the entry before is a remark on that one.
                    let is_title = |line: &Range<usize>| {
                        done == 0 || count_line_ends(&text[done..line.start]) >= count_line_ends(&text[line.end..at])
                    };
                    above.filter(|line| parts.label.is_empty() && is_title(line)).map_or(at, |line| line.start)..end
                }
                Some(_) => at..end,
                None if has_numbered_move(line) => at..end,
                None => {
                    above = Some(at..end);
                    continue;
                }
            };
            done = entry.end;
            return Some(entry);
        }
        None
    })
}

/// The line of an entry that holds its position: where it ends, and its parts.
fn position_line(entry: &str) -> Option<(usize, LineParts<'_>)> {
    filled_lines(entry).find_map(|(at, line)| Some((at + line.len(), parts(line)?)))
}

/// An entry with its position replaced, and all its other text as it was.
pub fn with_position(entry: &str, position: &Position) -> String {
    let Some((end, LineParts { fen, operations, .. })) = position_line(entry) else { return position.to_string() };
    let after = end - operations.len();
    format!("{}{position}{}", &entry[..after - fen.len()], &entry[after..])
}

pub fn read_entry(entry: &str, first_line: usize) -> Result<Reading, Fault> {
    let (end, parts) = position_line(entry).ok_or_else(|| Fault::new(first_line, entry, Cause::MovesAmongPositions))?;
    let number = first_line + count_line_ends(&entry[..end]);
    let position: Position = parts.fen.parse().map_err(|error| Fault::new(number, parts.fen, Cause::Fen(error)))?;
    if let Some(fields) = parts.operations.trim_start_matches(is_space).strip_prefix('|') {
        return read_training(&position, fields, number);
    }
    if end < entry.len() {
        return read_below(&read_operations(position, &parts), entry, first_line);
    }
    read_beside(&position, &parts, number).unwrap_or_else(|| Ok(read_operations(position, &parts).into()))
}

/// Reads an entry of several lines, whose position's line has given this record.
fn read_below(head: &Record, entry: &str, first_line: usize) -> Result<Reading, Fault> {
    let mut prose = Vec::new();
    let mut moves = String::new();
    let mut written = 0;
    for (at, line) in filled_lines(entry).filter(|(_, line)| !is_remark(line) && parts(line).is_none()) {
        match solution_in(line) {
            Some(solution) => {
                // Each keeps its line, so that a fault names the right one.
                moves += &"\n".repeat(count_line_ends(&entry[written..at]));
                moves += solution;
                written = at;
            }
            None => prose.push(one_line(line)),
        }
    }
    let mut reading = read_solution(head.start(), &moves, first_line)?;
    let mut prose = prose.into_iter();
    reading.record.set_tag("Event", head.tag("Event").map(String::from).or_else(|| prose.next()));
    let comment = &mut reading.record.notes_mut(NodeId::ROOT).comment;
    *comment = one_line(&format!("{} {} {comment}", head.notes(NodeId::ROOT).comment, Vec::from_iter(prose).join(" ")));
    Ok(reading)
}

/// Reads a solution on the position's own line, as in a table without a header. `None` if there is none.
fn read_beside(position: &Position, parts: &LineParts, number: usize) -> Option<Result<Reading, Fault>> {
    let is_epd = |operation: &str| {
        let (code, operand) = operation.split_once(is_space).unwrap_or_default();
        matches!(code, "bm" | "am" | "dm" | "id") || operand.starts_with(is_quote)
    };
    if operations(parts.operations).any(is_epd) {
        return None;
    }
    let rest = parts.operations.trim_matches(is_gap);
    let cells: Vec<&str> = rest.split([',', ';', '\t']).map(|cell| cell.trim_matches(is_gap)).collect();
    let first = cells.iter().position(|cell| solution_in(cell).is_some())?;
    let length = cells[first..].iter().take_while(|cell| solution_in(cell).is_some()).count();
    let moves = Vec::from_iter(cells[first..].iter().map_while(|cell| solution_in(cell))).join(" ");
    let mut reading = match read_solution(position, &moves, number) {
        // A remark may well start with a square's name.
        Err(_) if !has_numbered_move(&moves) && !moves.contains(['+', '#', 'x']) => return None,
        Err(fault) => return Some(Err(fault)),
        Ok(reading) => reading,
    };
    let label = label_of(parts).into_iter();
    let mut others =
        label.chain(cells[..first].iter().chain(&cells[first + length..]).copied()).filter(|it| !it.is_empty());
    reading.record.set_tag("Event", others.next().map(one_line));
    // The other cells may give the answer away, so only the teacher sees them.
    let note = Vec::from_iter(others).join(", ");
    if !note.is_empty() {
        let comment = &mut reading.record.notes_mut(NodeId::ROOT).comment;
        *comment = with_note(comment, &note);
    }
    Some(Ok(reading))
}

fn label_of<'a>(parts: &LineParts<'a>) -> Option<&'a str> {
    Some(parts.label.trim_end_matches(':')).filter(|label| !label.is_empty() && !label.eq_ignore_ascii_case("FEN"))
}

/// Reads a position with its label and its EPD operations.
fn read_operations(mut position: Position, parts: &LineParts) -> Record {
    let mut name = None;
    let mut remarks = Vec::new();
    let label = label_of(parts);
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
    record
}

/// Reads what follows the position in Lucas Chess's `FEN|title|moves`. Any further field, often the whole game, is the teacher's note.
fn read_training(position: &Position, fields: &str, number: usize) -> Result<Reading, Fault> {
    let mut fields = fields.splitn(3, '|');
    let [title, moves, more] = std::array::from_fn(|_| fields.next().unwrap_or_default());
    let mut reading = read_solution(position, moves, number)?;
    let record = &mut reading.record;
    let title = one_line(&title.replace("<br>", " "));
    if !title.is_empty() {
        record.tags.push(("Event".into(), title));
    }
    if !more.trim().is_empty() {
        let comment = &mut record.notes_mut(NodeId::ROOT).comment;
        *comment = with_note(comment, &one_line(more));
    }
    Ok(reading)
}

/// Splits a text at the semicolons that are not in quotes.
fn operations(text: &str) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    let parts = text.trim_start_matches(is_gap).split(move |c| {
        is_quoted ^= is_quote(c);
        c == ';' && !is_quoted
    });
    parts.map(|part| part.trim_matches(is_space)).filter(|part| !part.is_empty())
}
