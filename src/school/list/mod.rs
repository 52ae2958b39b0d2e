//! A class list as a school saves it or a teacher types it. `docs/developers/class-lists.md` has the rules.
//!
//! Text or a workbook becomes rows of cells. Then the rows that are no pupil's are set aside, the columns with the
//! names are found, and each name is put in order.

mod columns;
mod entry;
mod fault;
mod heading;
mod note;
mod order;
mod outline;
mod reading;
mod row;
#[cfg(test)]
mod tests;
mod text;
mod words;
mod workbook;

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

pub use fault::ListFault;
pub use note::ListNote;

use super::Name;
use crate::notation::{FileError, decode};
use order::ListedName;

/// The most bytes of a file.
pub const LARGEST_LIST: u64 = 5_000_000;
/// The most bytes of typed or pasted text, which is read again at every keystroke.
const LONGEST_TEXT: usize = 200_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameOrder {
    /// As the list itself suggests: "Quill, Ada" is Ada Quill.
    AsWritten,
    /// The other way round, for each name whose order the list does not settle.
    Swapped,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClassList {
    names: Vec<ListedName>,
    title: Option<Name>,
    notes: Vec<ListNote>,
}

impl ClassList {
    pub fn of_text(text: &str) -> Result<ClassList, ListFault> {
        if text.len() > LONGEST_TEXT {
            return Err(ListFault::TextTooLong);
        }
        reading::read(&text::rows(text)?)
    }

    /// Reads text, CSV or an .xlsx workbook, whichever the bytes hold.
    pub fn of_file(bytes: &[u8]) -> Result<ClassList, ListFault> {
        if bytes.len() as u64 > LARGEST_LIST {
            return Err(ListFault::TooLarge { megabytes: LARGEST_LIST / 1_000_000 });
        }
        if bytes.starts_with(b"PK\x03\x04") {
            return ClassList::of_workbook(bytes);
        }
        let (text, encoding) = decode(bytes.to_vec()).map_err(|error| match error {
            FileError::Empty => ListFault::NoNames,
            _ => ListFault::OtherFormat,
        })?;
        if text.trim_start().starts_with(['<', '{']) && text.trim_end().ends_with(['>', '}']) {
            return Err(ListFault::OtherFormat);
        }
        let mut list = reading::read(&text::rows(&text)?)?;
        let is_guessed = ![UTF_8, UTF_16LE, UTF_16BE].contains(&encoding);
        if is_guessed && list.names.iter().any(|name| !name.as_written.as_str().is_ascii()) {
            list.notes.push(ListNote::GuessedEncoding(encoding.name()));
        }
        Ok(list)
    }

    /// Reads the one sheet that has a header, or else the one sheet that has anything.
    fn of_workbook(bytes: &[u8]) -> Result<ClassList, ListFault> {
        let sheets = workbook::sheets(bytes)?;
        let mut lists = Vec::from_iter(sheets.iter().filter(|sheet| heading::find_header(&sheet.rows).is_some()));
        if lists.is_empty() {
            lists.extend(&sheets);
        }
        match lists[..] {
            [] => Err(ListFault::NoNames),
            [sheet] => {
                let mut list = reading::read(&sheet.rows)?;
                if sheets.len() > 1 {
                    list.notes.insert(0, ListNote::OnlySheet(sheet.name.clone()));
                }
                Ok(list)
            }
            _ => Err(ListFault::SeveralSheets(lists.iter().map(|sheet| sheet.name.clone()).collect())),
        }
    }

    /// The names, first name first, in the list's order. Two children may share one.
    pub fn names(&self, order: NameOrder) -> Vec<Name> {
        let pick = |name: &ListedName| match order {
            NameOrder::AsWritten => name.as_written.clone(),
            NameOrder::Swapped => name.swapped.clone(),
        };
        self.names.iter().map(pick).collect()
    }

    /// Whether the list leaves open which part of a name is the surname.
    pub fn can_swap(&self) -> bool {
        self.names.iter().any(|name| name.as_written != name.swapped)
    }

    /// The title above the names, to suggest as the group's name.
    pub fn title(&self) -> Option<Name> {
        self.title.clone()
    }

    /// What was understood and what was left out.
    pub fn notes(&self) -> &[ListNote] {
        &self.notes
    }
}
