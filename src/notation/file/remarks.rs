//! Shares out the text between a file's games once its pages have been moved, copied or deleted.
//!
//! A remark goes with the page below it. If that page is gone, it goes with the next one of its file, or to the end.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

use super::{FileKind, Library, LibraryId};
use crate::notation::typography::{LINE_ENDS, is_space};

pub struct Remarks {
    above: HashMap<(LibraryId, usize), String>,
    ending: String,
}

impl Remarks {
    /// Gathers the remarks of a lesson's own file, and of every file that one of its pages comes from.
    pub fn of<'a>(file: Option<&'a Library>, pages: impl Iterator<Item = (&'a Library, usize)>) -> Remarks {
        let pages: Vec<_> = pages.collect();
        let kept: HashSet<_> = pages.iter().map(|(library, index)| (library.id(), *index)).collect();
        let mut remarks = Remarks { above: HashMap::new(), ending: String::new() };
        let mut seen = HashSet::new();
        for library in file.into_iter().chain(pages.iter().map(|page| page.0)) {
            if !seen.insert(library.id()) {
                continue;
            }
            let mut first = 0;
            for index in (0..library.len()).filter(|&index| kept.contains(&(library.id(), index))) {
                let mut text = String::new();
                append_remarks(&mut text, library, first..=index);
                remarks.above.insert((library.id(), index), text);
                first = index + 1;
            }
            append_remarks(&mut remarks.ending, library, first..=library.len());
        }
        remarks
    }

    /// Gives the remarks above a page once, so that a copy of the page has none.
    pub fn take_above(&mut self, library: &Library, index: usize) -> String {
        self.above.remove(&(library.id(), index)).unwrap_or_default()
    }

    pub fn into_ending(self) -> String {
        self.ending
    }
}

fn append_remarks(text: &mut String, library: &Library, entries: RangeInclusive<usize>) {
    for index in entries {
        let above = match library.kind() {
            FileKind::Pgn => library.contents.text_above(index).to_owned(),
            FileKind::Fen | FileKind::Epd => library.contents.remarks_above(index),
        };
        if above.chars().all(is_space) {
            continue;
        }
        if text.is_empty() {
            *text = above;
            continue;
        }
        if !text.ends_with(LINE_ENDS) {
            text.push('\n');
        }
        *text += above.trim_start_matches(is_space);
    }
}
