//! From rows of cells to a class list.

use super::columns::NameColumns;
use super::entry::ListEntry;
use super::heading::{NameHeading, is_class_heading};
use super::order::{ListedName, NameForm, WrittenName, put_in_order};
use super::outline::ListOutline;
use super::row::{ListRow, column_of, width_of};
use super::words::{is_like_a_name, word_count};
use super::{ClassList, ListFault, ListNote};
use crate::school::{MOST_PUPILS, Name};

pub fn read(rows: &[ListRow]) -> Result<ClassList, ListFault> {
    let outline = ListOutline::of(rows)?;
    if outline.pupils.is_empty() {
        return Err(ListFault::NoNames);
    }
    let mut reader = ListReader { outline, written: Vec::new(), trimmed: Vec::new(), heading: None };
    if reader.has_several_on_a_line() {
        reader.read_across()?;
    } else {
        reader.read_down()?;
    }
    reader.finish()
}

struct ListReader<'a> {
    outline: ListOutline<'a>,
    written: Vec<WrittenName>,
    /// The lines on which something beside the name was dropped.
    trimmed: Vec<usize>,
    /// The heading of the names, if they are in one column that has one.
    heading: Option<NameHeading>,
}

impl ListReader<'_> {
    fn has_several_on_a_line(&self) -> bool {
        let rows = &self.outline.pupils;
        let lone_header = self.outline.header.map(ListRow::is_one_cell);
        match (&rows[..], lone_header) {
            (_, Some(false)) => false,
            ([row], None) if !row.is_one_cell() => row.filled().all(is_like_a_name),
            _ if !rows.iter().all(|row| row.is_one_cell()) => false,
            ([row], None) => {
                let entry = ListEntry::of(row.first());
                row.first().contains(',') && !entry.is_one_record()
            }
            // Wrapped text has lines of different lengths. Those of one length may be columns.
            _ => {
                let lengths = Vec::from_iter(rows.iter().map(|row| ListEntry::of(row.first()).pieces.len()));
                let is_wrapped = lengths.iter().any(|&length| length != lengths[0]) || rows[0].first().ends_with(',');
                lengths[0] > 2
                    && lengths[..rows.len() - 1].iter().all(|&length| length > 2)
                    && (is_wrapped || rows.len() == 1)
            }
        }
    }

    /// Reads lines such as "Ada, Ben and Cleo".
    fn read_across(&mut self) -> Result<(), ListFault> {
        self.outline.notes.push(ListNote::SeveralOnALine);
        for row in self.outline.pupils.clone() {
            if !row.is_one_cell() {
                for cell in row.filled() {
                    self.take_whole(cell, row.line)?;
                }
                continue;
            }
            let mut text = row.first();
            if let Some((title, rest)) = text.split_once(':').filter(|(title, _)| !title.contains(',')) {
                if self.written.is_empty() {
                    self.outline.title = Name::new(title).ok();
                    text = rest;
                } else {
                    return Err(ListFault::SeveralClasses { line: row.line });
                }
            }
            for child in self.entry(text, row.line)?.into_children() {
                self.add(NameForm::Words(child), row.line);
            }
        }
        Ok(())
    }

    /// Reads one pupil from each row.
    fn read_down(&mut self) -> Result<(), ListFault> {
        let rows = self.outline.pupils.clone();
        let header = self.outline.header;
        let columns = match header {
            Some(header) => NameColumns::under(header, &rows)?,
            None => NameColumns::guess(&rows)?,
        };
        // In a plain list, a name is a name however far it is indented.
        let is_plain = header.is_none_or(ListRow::is_one_cell) && rows.iter().all(|row| row.is_one_cell());
        for row in &rows {
            match columns {
                NameColumns::Whole(column, heading) => {
                    self.heading = header.and(Some(heading));
                    self.take_whole(if is_plain { row.first() } else { row.cell(column) }, row.line)?;
                }
                NameColumns::Parts(ref parts) => {
                    let parts: Result<Vec<String>, ListFault> = parts.iter().map(|&at| self.part(row, at)).collect();
                    self.add(NameForm::Settled(parts?.join(" ")), row.line);
                }
                NameColumns::Pair(left, right) => {
                    let form = NameForm::Pair(self.part(row, left)?, self.part(row, right)?);
                    self.add(form, row.line);
                }
            }
        }
        if matches!(columns, NameColumns::Pair(..)) {
            self.outline.notes.push(ListNote::TwoColumnsJoined);
        }
        if !is_plain {
            self.note_other_columns(&columns.all());
        }
        self.refuse_two_people_on_a_line()
    }

    fn entry(&mut self, cell: &str, line: usize) -> Result<ListEntry, ListFault> {
        if cell.contains('\n') {
            return Err(ListFault::SeveralLinesInCell { line });
        }
        let entry = ListEntry::of(cell);
        if entry.is_trimmed && !entry.pieces.is_empty() && self.trimmed.last() != Some(&line) {
            self.trimmed.push(line);
        }
        Ok(entry)
    }

    fn part(&mut self, row: &ListRow, column: usize) -> Result<String, ListFault> {
        // A dash stands for a second surname that a child does not have.
        let cell = row.cell(column).trim_matches(['-', '–', '—']);
        Ok(self.entry(cell, row.line)?.pieces.join(" "))
    }

    fn take_whole(&mut self, cell: &str, line: usize) -> Result<(), ListFault> {
        let form = match &self.entry(cell, line)?.pieces[..] {
            [] => NameForm::Words(String::new()),
            [name] => NameForm::Words(name.clone()),
            [before, after] => NameForm::Comma(before.clone(), after.clone()),
            _ => return Err(ListFault::UnclearCommas { line }),
        };
        self.add(form, line);
        Ok(())
    }

    fn add(&mut self, form: NameForm, line: usize) {
        let is_blank =
            |text: &str| text.chars().all(|sign| sign.is_whitespace() || sign.is_control() || "-–—•*.?".contains(sign));
        let is_nobody = match &form {
            NameForm::Settled(name) | NameForm::Words(name) => is_blank(name),
            NameForm::Comma(left, right) | NameForm::Pair(left, right) => is_blank(left) && is_blank(right),
        };
        if is_nobody {
            self.outline.lines_left_out.push(line);
        } else {
            self.written.push(WrittenName { line, form });
        }
    }

    /// One line may be "Río Sol, Ana María". If all are like that, they are more likely "Ada Quill, Ben Reed".
    fn refuse_two_people_on_a_line(&self) -> Result<(), ListFault> {
        let mut lines = Vec::new();
        for name in &self.written {
            match &name.form {
                NameForm::Comma(before, after) if word_count(before) > 1 && word_count(after) > 1 => {
                    lines.push(name.line);
                }
                NameForm::Comma(..) => return Ok(()),
                _ => {}
            }
        }
        match lines.first() {
            Some(&line) if self.outline.header.is_none() => Err(ListFault::UnclearCommas { line }),
            _ => Ok(()),
        }
    }

    fn note_other_columns(&mut self, used: &[usize]) {
        let rows = &self.outline.pupils;
        let mut left_out = Vec::new();
        for column in (0..width_of(rows)).filter(|column| !used.contains(column)) {
            let heading = self.outline.header.map_or("", |header| header.cell(column));
            let mut cells = column_of(rows, column);
            if !cells.is_empty() {
                left_out.push(if heading.is_empty() { (column + 1).to_string() } else { heading.into() });
            }
            if is_class_heading(heading) {
                cells.sort_unstable();
                cells.dedup();
                if cells.len() > 1 {
                    self.outline.notes.push(ListNote::MixedClasses(cells.into_iter().map(String::from).collect()));
                }
            }
        }
        if !left_out.is_empty() {
            self.outline.notes.push(ListNote::ColumnsLeftOut(left_out));
        }
    }

    fn finish(self) -> Result<ClassList, ListFault> {
        let ListOutline { title, mut lines_left_out, mut notes, .. } = self.outline;
        if self.written.is_empty() {
            return Err(ListFault::NoNames);
        }
        if self.written.len() > MOST_PUPILS {
            return Err(ListFault::TooManyNames);
        }
        if !lines_left_out.is_empty() {
            lines_left_out.sort_unstable();
            notes.push(ListNote::LinesLeftOut(lines_left_out));
        }
        if !self.trimmed.is_empty() {
            notes.push(ListNote::Trimmed(self.trimmed));
        }
        let names = put_in_order(&self.written, self.heading, &mut notes)?;
        let shared = shared_names(&names);
        if !shared.is_empty() {
            notes.push(ListNote::SharedNames(shared));
        }
        Ok(ClassList { names, title, notes })
    }
}

/// Each name that stands more than once.
fn shared_names(names: &[ListedName]) -> Vec<Name> {
    let mut shared = Vec::new();
    for (index, name) in names.iter().enumerate() {
        if names[..index].iter().filter(|earlier| earlier.as_written == name.as_written).count() == 1 {
            shared.push(name.as_written.clone());
        }
    }
    shared
}
