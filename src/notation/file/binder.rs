//! Pages that can be added, moved and removed, while those that are not touched keep their text.

use std::sync::Arc;

use super::{Contents, FileKind, Library};
use crate::game::Record;
use crate::notation::Fault;
use crate::notation::pgn::{Reading, tag_line, write_pgn};

#[derive(Clone, Debug)]
pub(crate) enum Leaf {
    /// The entry of this index, whether it can be read or not.
    Filed(Library, usize),
    Made(Arc<Record>),
}

/// A value: each change gives a new one. It is never empty.
#[derive(Clone, Debug)]
pub(crate) enum Binder {
    /// A file as it is, which costs nothing however long it is.
    Whole(Library),
    Arranged(Arc<[Leaf]>),
}

impl Leaf {
    pub fn read(&self) -> Result<Arc<Record>, Fault> {
        match self {
            Leaf::Filed(library, index) => library.read(*index).map(|Reading { record, .. }| Arc::new(record)),
            Leaf::Made(record) => Ok(record.clone()),
        }
    }

    /// As PGN, with the remarks above it.
    fn text(&self) -> (String, String) {
        let Leaf::Filed(Library { contents, .. }, index) = self else {
            return (String::new(), self.read().map(|record| write_pgn(&record)).unwrap_or_default());
        };
        let game = match contents.kind() {
            FileKind::Pgn => contents.passed_through(*index),
            _ => self.read().map_or_else(|_| contents.passed_through(*index), |record| write_pgn(&record)),
        };
        // A game without tags would run on from one without a result.
        let heading = if game.starts_with('[') { String::new() } else { tag_line("Event", "?") + "\n" };
        (contents.remarks_above(*index), heading + &game)
    }
}

impl From<Record> for Leaf {
    fn from(record: Record) -> Leaf {
        Leaf::Made(Arc::new(record))
    }
}

impl Binder {
    pub fn of(leaves: impl IntoIterator<Item = Leaf>) -> Binder {
        Binder::Arranged(leaves.into_iter().collect())
    }

    pub fn len(&self) -> usize {
        match self {
            Binder::Whole(library) => library.len(),
            Binder::Arranged(leaves) => leaves.len(),
        }
    }

    /// An index past the end gives the last.
    pub fn leaf(&self, index: usize) -> Leaf {
        let index = index.min(self.len() - 1);
        match self {
            Binder::Whole(library) => Leaf::Filed(library.clone(), index),
            Binder::Arranged(leaves) => leaves[index].clone(),
        }
    }

    pub fn leaves(&self) -> impl Iterator<Item = Leaf> {
        (0..self.len()).map(|index| self.leaf(index))
    }

    pub fn with(&self, change: impl FnOnce(&mut Vec<Leaf>)) -> Binder {
        let mut leaves = self.leaves().collect();
        change(&mut leaves);
        Binder::of(leaves)
    }

    /// As one PGN file, which ends with the remarks that end `earlier`.
    pub fn bound(&self, earlier: &Library) -> Library {
        let ending = earlier.contents.remarks_above(earlier.len());
        Library::of(Contents::of_games(self.leaves().map(|leaf| leaf.text()), &ending))
    }

    pub fn to_pgn(&self) -> String {
        Contents::of_games(self.leaves().map(|leaf| leaf.text()), "").text().into()
    }
}
