//! The game in progress, saved after each move.
//!
//! Games are kept in numbered slots. A running copy holds a lock on its slot, so two copies never share one.

use std::cmp::Reverse;
use std::io;
use std::path::PathBuf;
use std::time::Duration;

use super::damage::{Complaint, Kept, Unusable};
use super::disk::{self, DiskFault, Slot};
use super::saved_game::{NetworkSeat, SavedGame};

/// With this many unfinished games left behind, the oldest makes room.
const SLOTS: u32 = 32;
/// After this long, the same `--host` or `--join` means a new game.
const ONE_LESSON: Duration = Duration::from_secs(3600);
const LARGEST: u64 = 64 << 20;

pub struct Autosave {
    folder: PathBuf,
    own: Option<Slot>,
    /// The slot of the game that is offered for resuming.
    offered: Option<Slot>,
}

#[derive(Debug, Default)]
pub struct Found {
    /// The latest unfinished game, or else the latest game.
    pub game: Option<Box<SavedGame>>,
    pub complaints: Vec<Complaint>,
}

/// Which saved game to look for.
#[derive(Clone, Debug)]
pub enum Wanted {
    Latest,
    /// An unfinished network game that was interrupted a short while ago.
    Interrupted {
        is_host: bool,
        address: String,
        code: Option<String>,
    },
}

impl Wanted {
    fn matches(&self, game: &SavedGame, slot: &Slot) -> bool {
        let Wanted::Interrupted { is_host, address, code } = self else { return true };
        let age = slot.path.metadata().and_then(|file| file.modified()).ok().and_then(|saved| saved.elapsed().ok());
        let port = |address: &str| address.rsplit(':').next().map(str::to_owned);
        let is_same = |seat: &NetworkSeat| {
            let is_same_place = if *is_host { port(&seat.address) == port(address) } else { seat.address == *address };
            seat.is_host == *is_host && is_same_place && code.as_ref().is_none_or(|code| *code == seat.code)
        };
        game.is_unfinished() && game.network.as_ref().is_some_and(is_same) && age.is_none_or(|age| age < ONE_LESSON)
    }
}

impl Autosave {
    pub fn new(folder: PathBuf) -> Autosave {
        Autosave { folder, own: None, offered: None }
    }

    pub fn find(&mut self, wanted: &Wanted) -> Found {
        self.offered = None;
        let mut found = Found::default();
        let mut games = Vec::new();
        for slot in self.paths().filter(|path| path.exists()).filter_map(Slot::lock) {
            match read(&slot) {
                Ok(game) => games.extend(wanted.matches(&game, &slot).then_some((game, slot))),
                Err(unusable) => found.complaints.push(unusable.deal_with(&slot.path, Kept::Game)),
            }
        }
        if let Some((game, slot)) = games.into_iter().min_by_key(|(game, _)| !game.is_unfinished()) {
            (found.game, self.offered) = (Some(Box::new(game)), Some(slot));
        }
        found
    }

    /// The person has resumed the game that was found, or chosen a new one in its place.
    pub fn take_over(&mut self) {
        self.own = self.offered.take().or(self.own.take());
    }

    pub fn save(&mut self, game: &SavedGame) -> Result<(), DiskFault> {
        disk::make_folder(&self.folder)?;
        self.own = self.own.take().or_else(|| self.spare_slot());
        let slot = self.own.as_ref().ok_or(DiskFault::NoFreeSlot)?;
        disk::write_privately(&slot.path, &game.encode().map_err(io::Error::other)?)
    }

    /// The person has discarded the game that was last saved.
    pub fn forget(&mut self) -> Result<(), DiskFault> {
        Ok(self.own.as_ref().map_or(Ok(()), |slot| disk::remove(&slot.path))?)
    }

    /// A slot with nothing to lose, or else the oldest game's. Never one that cannot be read, or has notes.
    fn spare_slot(&self) -> Option<Slot> {
        let is_spare = |slot: &Slot| !slot.path.exists() || read(slot).is_ok_and(|game| !game.is_unfinished());
        let free_slots = || self.paths().filter_map(Slot::lock);
        free_slots()
            .find(is_spare)
            .or_else(|| free_slots().rfind(|slot| read(slot).is_ok_and(|saved| !saved.game.record.has_notes())))
    }

    /// Every slot's file, latest game first.
    fn paths(&self) -> std::vec::IntoIter<PathBuf> {
        let mut paths: Vec<_> = (1..=SLOTS).map(|number| self.folder.join(format!("game-{number}.json"))).collect();
        paths.sort_by_cached_key(|path| Reverse(path.metadata().and_then(|file| file.modified()).ok()));
        paths.into_iter()
    }
}

fn read(slot: &Slot) -> Result<SavedGame, Unusable> {
    SavedGame::decode(&disk::read_up_to(&slot.path, LARGEST)?)
}
