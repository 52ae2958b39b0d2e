//! From text to rows of cells.

use super::ListFault;
use super::heading::find_header;
use super::row::{ListRow, MOST_COLUMNS, MOST_ROWS, mostly};

pub fn rows(text: &str) -> Result<Vec<ListRow>, ListFault> {
    let text = text.replace("\r\n", "\n").replace(['\r', '\u{b}', '\u{2028}', '\u{2029}'], "\n");
    let text = text.trim_start_matches('\u{feff}');
    let first_line = text.lines().next().unwrap_or_default();
    // Excel's way to name the separator. The line's end stays, so that the lines keep their numbers.
    let (text, separator) = match first_line.trim_start_matches('"').as_bytes() {
        [b's' | b'S', b'e' | b'E', b'p' | b'P', b'=', named, ..] if named.is_ascii() => {
            (&text[first_line.len()..], *named)
        }
        _ => (text, separator_of(text)),
    };
    let rows = split(text, separator)?;
    if separator == b',' { rejoin_typed_commas(rows) } else { Ok(rows) }
}

/// A comma comes last, since it is also found within names and dates.
fn separator_of(text: &str) -> u8 {
    let lines_with = |sign: u8| {
        let is_outside_quotes = |line: &&str| line.split('"').step_by(2).any(|part| part.contains(char::from(sign)));
        text.lines().filter(is_outside_quotes).count()
    };
    let commas = lines_with(b',');
    let (sign, lines) =
        b"|;\t".map(|sign| (sign, lines_with(sign))).into_iter().max_by_key(|it| it.1).unwrap_or_default();
    if 2 * lines > commas { sign } else { b',' }
}

fn split(text: &str, separator: u8) -> Result<Vec<ListRow>, ListFault> {
    let mut builder = csv::ReaderBuilder::new();
    let mut reader = builder.delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let mut record = csv::StringRecord::new();
    let mut rows = Vec::new();
    let mut start = 0;
    let mut next_line = 1;
    while reader.read_record(&mut record).map_err(|_| ListFault::OtherFormat)? {
        // The reader's own line number is that of the blank lines before a record.
        let end = reader.position().byte() as usize;
        let written = text.get(start..end).unwrap_or_default();
        let line = next_line + written.bytes().take_while(|&byte| byte == b'\n').count();
        next_line += written.matches('\n').count();
        start = end;

        let is_filled = |cell: &str| !cell.trim().is_empty();
        if written.trim().contains('\n') && written.matches('"').count() % 2 == 1 {
            return Err(ListFault::OpenQuote { line });
        }
        if record.iter().skip(MOST_COLUMNS).any(is_filled) {
            return Err(ListFault::TooWide { line, most: MOST_COLUMNS });
        }
        if record.iter().any(is_filled) {
            rows.push(ListRow { line, cells: record.iter().take(MOST_COLUMNS).map(String::from).collect() });
        }
        if rows.len() > MOST_ROWS {
            return Err(ListFault::TooManyNames);
        }
    }
    Ok(rows)
}

/// People put a space after a comma and programs do not, which tells "Quill, Ada" from two columns.
fn rejoin_typed_commas(mut rows: Vec<ListRow>) -> Result<Vec<ListRow>, ListFault> {
    let header = find_header(&rows);
    let body = header.map_or(0, |at| at + 1);
    if let Some(header) = header.map(|at| rows[at].clone()).filter(|header| header.cells.len() > 1) {
        for row in &mut rows[body..] {
            fit_under(&header, row)?;
        }
        return Ok(rows);
    }
    let with_commas = Vec::from_iter(rows[body..].iter().filter(|row| row.cells.len() > 1));
    let is_table = 2 * with_commas.len() >= rows.len() - body && !mostly(with_commas, is_spaced);
    if header.is_some() || !is_table {
        for row in &mut rows {
            row.cells = vec![row.cells.join(",")];
        }
    }
    Ok(rows)
}

fn is_spaced(row: &ListRow) -> bool {
    row.cells.iter().skip(1).all(|cell| cell.is_empty() || cell.starts_with(char::is_whitespace))
}

/// Mends a row that has too many cells because "Quill, Ada" was not put in quotes.
fn fit_under(header: &ListRow, row: &mut ListRow) -> Result<(), ListFault> {
    if row.cells.len() > header.cells.len() && !is_spaced(header) {
        let mut cells: Vec<String> = Vec::new();
        for cell in row.cells.drain(..) {
            match cells.last_mut() {
                Some(last) if cell.starts_with(' ') => *last += &format!(",{cell}"),
                _ => cells.push(cell),
            }
        }
        row.cells = cells;
    }
    if row.cells.iter().skip(header.cells.len()).any(|cell| !cell.trim().is_empty()) {
        return Err(ListFault::MoreCellsThanHeadings { line: row.line });
    }
    Ok(())
}
