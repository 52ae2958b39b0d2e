//! Tells the pupils' rows from the title, the header and the remarks around them.

use super::entry::without_marker;
use super::heading::{find_header, is_other_heading};
use super::row::{ListRow, column_of, mostly};
use super::words::{
    CLASS, LABEL, PUPIL, REMARK, TITLE, has_digit, has_letter, is_adult, is_like_a_name, word_count, words_of,
};
use super::{ListFault, ListNote};
use crate::school::Name;

pub struct ListOutline<'a> {
    pub title: Option<Name>,
    pub header: Option<&'a ListRow>,
    pub pupils: Vec<&'a ListRow>,
    pub lines_left_out: Vec<usize>,
    pub notes: Vec<ListNote>,
}

impl<'a> ListOutline<'a> {
    pub fn of(rows: &'a [ListRow]) -> Result<ListOutline<'a>, ListFault> {
        let header = find_header(rows);
        let top =
            header.unwrap_or_else(|| (0..rows.len()).take_while(|&at| is_title(&rows[at], &rows[at + 1..])).count());
        let body = &rows[header.map_or(top, |at| at + 1)..];
        let mut outline = ListOutline {
            title: None,
            header: header.map(|at| &rows[at]),
            pupils: Vec::new(),
            lines_left_out: Vec::new(),
            notes: Vec::new(),
        };
        outline.take_title(&rows[..top]);
        outline.take_pupils(body)?;
        match (outline.header, &outline.pupils[..]) {
            (Some(header), _) => outline.notes.push(ListNote::Header { line: header.line }),
            (None, [first, rest @ ..]) if is_unknown_header(first, rest) => {
                return Err(ListFault::NoNameHeading { line: first.line });
            }
            (None, pupils) => {
                outline.notes.extend(rows_apart(pupils).iter().map(|row| ListNote::MayBeTitle { line: row.line }));
            }
        }
        Ok(outline)
    }

    /// Prefers the line that names a class to the one that names the school.
    fn take_title(&mut self, above: &[ListRow]) {
        let name_in = |row: &ListRow| Name::new(row.text().trim_matches([' ', ':', '#', ',', '*'])).ok();
        let titles = || above.iter().filter(|row| !is_remark(row.first()) && name_in(row).is_some());
        let chosen = titles().find(|row| CLASS.has_any(&words_of(&row.text()))).or(titles().next());
        for row in above {
            if chosen.is_some_and(|chosen| chosen.line == row.line) {
                self.title = name_in(row);
                self.notes.push(ListNote::Title { line: row.line });
            } else {
                self.lines_left_out.push(row.line);
            }
        }
    }

    fn take_pupils(&mut self, body: &'a [ListRow]) -> Result<(), ListFault> {
        let has_columns = self.header.is_some_and(|header| !header.is_one_cell());
        let is_table = has_columns || mostly(body, |row| !row.is_one_cell());
        let mut next_class = None;
        for row in body {
            let is_after_gap = self.pupils.last().is_some_and(|last| row.line > last.line + 1);
            let is_sentence = has_digit(row.first()) || word_count(row.first()) > 3;
            let is_footnote =
                is_table && row.is_one_cell() && is_sentence && (is_after_gap || row.first().contains(':'));
            let is_header_again =
                self.header.is_some_and(|header| header.filled().map(words_of).eq(row.filled().map(words_of)));
            // In a table, a lone class in a later column is a row that was never filled in.
            let is_at_margin = !is_table || !row.cell(0).is_empty();
            let is_class = row.is_one_cell() && is_at_margin && is_class_line(row.first());
            let is_title_again = self.title.as_ref().is_some_and(|title| title.as_str() == row.first());
            if is_class && !is_title_again && !self.pupils.is_empty() {
                next_class = Some(row.line);
            }
            if is_class || is_title_again || is_header_again || is_footnote || is_count(row) || is_remark(row.first()) {
                self.lines_left_out.push(row.line);
            } else if let Some(line) = next_class {
                return Err(ListFault::SeveralClasses { line });
            } else {
                self.pupils.push(row);
            }
        }
        Ok(())
    }
}

/// Whether a row at the top of a list without a header is something other than a name.
fn is_title(row: &ListRow, below: &[ListRow]) -> bool {
    let text = row.first();
    let is_marked = |text: &str| without_marker(text) != text;
    if is_remark(text) {
        return true;
    }
    if below.is_empty() || !row.is_one_cell() || has_names_after_colon(text) || is_marked(text) && !is_class_line(text)
    {
        return false;
    }
    let stands_apart = below[0].line > row.line + 1 || mostly(below, |row| !row.is_one_cell());
    let is_alone_with_digits = has_digit(text) && !below.iter().any(|row| has_digit(row.first()));
    text.ends_with(':')
        || TITLE.has_any(&words_of(text))
        || is_class_line(text)
        || below.len() > 1 && below.iter().all(|row| is_marked(row.first()) || is_remark(row.first()))
        || stands_apart && (is_alone_with_digits || word_count(text) > 3)
}

/// Whether it is like "Class 3b: Ada, Ben".
fn has_names_after_colon(text: &str) -> bool {
    text.split_once(':').is_some_and(|(_, rest)| rest.contains(',') && rest.split(',').any(is_like_a_name))
}

/// Whether it is like "Class 3b", "Grupo A", "3b" or "CM1".
fn is_class_line(text: &str) -> bool {
    let is_code = text.len() <= 5
        && has_digit(text)
        && has_letter(text)
        && text.chars().filter(char::is_ascii_lowercase).count() <= 1
        && text.chars().all(|sign| sign.is_alphanumeric() || sign == ':');
    match &words_of(text)[..] {
        _ if has_names_after_colon(text) => false,
        [first, second, ..] if CLASS.has(first) => has_digit(text) || text.contains(':') || second.len() == 1,
        _ => is_code,
    }
}

/// Whether it is like "Total: 24", "24 pupils", "Page 1", "Mrs Quill" or a rule of dashes.
fn is_remark(text: &str) -> bool {
    let is_label = |word: &str| LABEL.has(word) || PUPIL.has(word);
    match &words_of(text)[..] {
        // Our own export puts an apostrophe before a name.
        _ if text.starts_with('\'') => false,
        [] => text.len() > 2 && text.chars().all(|sign| matches!(sign, '-' | '_' | '=' | '*' | '`' | ' ')),
        [first, ..] if REMARK.has(first) => true,
        [first, second, ..] if has_digit(first) => PUPIL.has(second) && text.starts_with(&format!("{first} ")),
        [first, second, ..] if is_label(first) => {
            let has_value = text.split_once(':').is_some_and(|(_, value)| !value.contains(','));
            has_value || second.chars().all(char::is_numeric)
        }
        _ => is_adult(text),
    }
}

/// Whether it is like "Boys" in one cell and "12" in the next.
fn is_count(row: &ListRow) -> bool {
    matches!(Vec::from_iter(row.filled())[..], [_, number] if !has_letter(number) && is_remark(&row.text()))
}

/// The few rows at the top that the only gap, or the start of a table, sets apart from the rest.
fn rows_apart<'a>(rows: &'a [&'a ListRow]) -> &'a [&'a ListRow] {
    const MOST: usize = 3;
    let is_break =
        |&at: &usize| rows[at].line > rows[at - 1].line + 1 || rows[at].is_one_cell() != rows[at - 1].is_one_cell();
    match Vec::from_iter((1..rows.len()).filter(is_break))[..] {
        [at] if at <= MOST && 2 * at < rows.len() && rows[0].is_one_cell() => &rows[..at],
        _ => &[],
    }
}

/// Whether a first row has headings, though none of them is known to be for names.
fn is_unknown_header(first: &ListRow, rest: &[&ListRow]) -> bool {
    let is_word_over_numbers = |column: usize| {
        let cells = column_of(rest, column);
        is_like_a_name(first.cell(column)) && cells.len() > 1 && cells.into_iter().all(has_digit)
    };
    !first.is_one_cell() && (first.filled().any(is_other_heading) || (0..first.cells.len()).any(is_word_over_numbers))
}
