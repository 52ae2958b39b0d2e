//! Pages that can be added, moved and removed, while all the text that is not touched stays.

use std::fmt::Debug;
use std::sync::Arc;

use super::joiner::{Joiner, line_end_of};
use super::remarks::Remarks;
use super::{Contents, FileKind, Library};
use crate::game::Record;
use crate::notation::Fault;
use crate::notation::pgn::write_pgn;

/// One page of a binder.
#[derive(Clone, Debug)]
pub(crate) enum Leaf {
    /// A file's entry of this index, whether it can be read or not.
    Filed(Library, usize),
    /// A record that stands in the place of a file's entry.
    Edited(Library, usize, Arc<Record>),
    Made(Arc<Record>),
}

/// The pages of a lesson. It is a value, so each change gives a new one, and it is never empty.
#[derive(Clone, Debug)]
pub(crate) enum Binder {
    /// A file as it is, which costs nothing however long it is.
    Whole(Library),
    /// Pages in any order, and the file that they began as, whose remarks stay even if all its pages go.
    Arranged(Arc<[Leaf]>, Option<Library>),
    /// Other pages, each changed as it is read. These are for showing and printing, and are never saved.
    Adapted(Arc<Binder>, Arc<dyn Adapter>),
}

/// What changes the pages of a [`Binder::Adapted`].
pub(crate) trait Adapter: Debug + Send + Sync {
    fn adapt(&self, index: usize, leaf: Leaf) -> Leaf;
}

impl Leaf {
    pub fn read(&self) -> Result<Arc<Record>, Fault> {
        match self {
            Leaf::Filed(library, index) => library.read(*index).map(|reading| Arc::new(reading.record)),
            Leaf::Edited(_, _, record) | Leaf::Made(record) => Ok(record.clone()),
        }
    }

    /// The file and the entry that the page comes from.
    pub fn source(&self) -> Option<(&Library, usize)> {
        match self {
            Leaf::Filed(library, index) | Leaf::Edited(library, index, _) => Some((library, *index)),
            Leaf::Made(_) => None,
        }
    }

    /// The warning that the page's file has it in another language's piece letters.
    pub fn other_letters(&self) -> Option<Fault> {
        let (library, index) = self.source()?;
        library.read(index).ok()?.other_letters().cloned()
    }

    /// The same page after an edit.
    pub fn edited(&self, record: impl Into<Arc<Record>>) -> Leaf {
        match self.source() {
            Some((library, index)) => Leaf::Edited(library.clone(), index, record.into()),
            None => Leaf::Made(record.into()),
        }
    }

    /// Whether the page is written as the very text that it was read from.
    pub fn keeps_its_text(&self) -> bool {
        matches!(self, Leaf::Filed(library, _) if library.kind() == FileKind::Pgn)
    }

    fn to_pgn(&self) -> String {
        match self {
            Leaf::Filed(library, index) => library.contents.as_pgn(*index),
            Leaf::Edited(library, index, record) => library.contents.rewritten(*index, record),
            Leaf::Made(record) => write_pgn(record),
        }
    }
}

impl From<Record> for Leaf {
    fn from(record: Record) -> Leaf {
        Leaf::Made(Arc::new(record))
    }
}

impl Binder {
    pub fn of(leaves: impl IntoIterator<Item = Leaf>) -> Binder {
        Binder::Arranged(leaves.into_iter().collect(), None)
    }

    /// The pages of a text that [`Binder::to_pgn`] gave, with those at its [`Binder::edited_pages`] edited again.
    pub fn restored(library: Library, edited_pages: &[usize]) -> Binder {
        Binder::Whole(library).with(|leaves| {
            for &index in edited_pages {
                if let Some(leaf) = leaves.get_mut(index)
                    && let Ok(record) = leaf.read()
                {
                    *leaf = leaf.edited(record);
                }
            }
        })
    }

    pub fn len(&self) -> usize {
        match self {
            Binder::Whole(library) => library.len(),
            Binder::Arranged(leaves, _) => leaves.len(),
            Binder::Adapted(pages, _) => pages.len(),
        }
    }

    /// The page at an index. An index past the end gives the last.
    pub fn leaf(&self, index: usize) -> Leaf {
        let index = index.min(self.len() - 1);
        match self {
            Binder::Whole(library) => Leaf::Filed(library.clone(), index),
            Binder::Arranged(leaves, _) => leaves[index].clone(),
            Binder::Adapted(pages, adapter) => adapter.adapt(index, pages.leaf(index)),
        }
    }

    pub fn leaves(&self) -> impl Iterator<Item = Leaf> {
        (0..self.len()).map(|index| self.leaf(index))
    }

    /// The indices of the pages that are written from their records.
    pub fn edited_pages(&self) -> Vec<usize> {
        (0..self.len()).filter(|&index| !self.leaf(index).keeps_its_text()).collect()
    }

    pub fn with(&self, change: impl FnOnce(&mut Vec<Leaf>)) -> Binder {
        let mut leaves = self.leaves().collect();
        change(&mut leaves);
        Binder::Arranged(leaves.into(), self.file().cloned())
    }

    /// The pages as one PGN file.
    pub fn bound(&self) -> Library {
        match self.file() {
            Some(file) if self.is_just(file) => file.clone(),
            _ => Library::of(self.contents()),
        }
    }

    /// The text of the pages as they stand.
    pub fn to_pgn(&self) -> String {
        match self.file() {
            Some(file) if self.is_just(file) => file.text().into(),
            _ => self.contents().text().into(),
        }
    }

    fn file(&self) -> Option<&Library> {
        match self {
            Binder::Whole(library) => Some(library),
            Binder::Arranged(_, library) => library.as_ref(),
            Binder::Adapted(pages, _) => pages.file(),
        }
    }

    /// Whether the pages are those of a PGN file, untouched and in its order.
    fn is_just(&self, file: &Library) -> bool {
        let is_in_place = |(place, leaf): (usize, Leaf)| {
            leaf.keeps_its_text()
                && leaf.source().is_some_and(|(library, index)| library.id() == file.id() && index == place)
        };
        self.len() == file.len() && self.leaves().enumerate().all(is_in_place)
    }

    fn contents(&self) -> Contents {
        let leaves: Vec<Leaf> = self.leaves().collect();
        let mut remarks = Remarks::of(self.file(), leaves.iter().filter_map(Leaf::source));
        let mut joiner = Joiner::new(line_end_of(self.file().map_or("", Library::text)));
        for leaf in &leaves {
            let above = leaf.source().map(|(library, index)| remarks.take_above(library, index));
            joiner.add(&above.unwrap_or_default(), &leaf.to_pgn());
        }
        Contents::joined(joiner, &remarks.into_ending())
    }
}
