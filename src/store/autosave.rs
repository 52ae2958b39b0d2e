//! The game in progress, saved after each move.
//!
//! Games are kept in numbered slots. A running copy holds a lock on its slot, so two copies never share one.
//! There are as many slots as are needed: an unfinished game never makes room for another.

use std::cmp::Reverse;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::damage::{Complaint, Kept, Unusable};
use super::disk::{self, DiskFault, LockedFile};
use super::saved_game::{NetworkSeat, SavedGame};
use crate::game::Revision;

/// After this long, the same `--host` or `--join` means a new game.
const ONE_LESSON: Duration = Duration::from_secs(3600);
const LARGEST: u64 = 64 << 20;

pub struct GameSlots {
    folder: PathBuf,
    /// The slot that was last saved to.
    own: Option<OwnSlot>,
    /// The slot of the unfinished game before that one, which Undo may bring back.
    left: Option<OwnSlot>,
    /// The slot of the game that is offered for resuming.
    offered: Option<LockedFile>,
}

/// A slot that this running copy holds.
struct OwnSlot {
    file: LockedFile,
    /// The unfinished game in it. Without one, any game may have the slot.
    tenant: Option<Tenant>,
}

/// What tells one game from another as it goes on.
struct Tenant {
    record: Revision,
    /// The secret of a network seat. A guest's record is made anew when it finds the host again.
    seat: Option<String>,
}

impl Tenant {
    fn of(saved: &SavedGame) -> Tenant {
        Tenant {
            record: saved.game.record.revision(),
            seat: saved.network.as_ref().map(|network| network.seat.clone()),
        }
    }

    fn is(&self, other: &Tenant) -> bool {
        self.record.is_same_record(other.record) || self.seat.is_some() && self.seat == other.seat
    }
}

#[derive(Debug, Default)]
pub struct FoundGame {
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
    fn matches(&self, game: &SavedGame, slot: &LockedFile) -> bool {
        let Wanted::Interrupted { is_host, address, code } = self else { return true };
        let age = disk::modified(&slot.path).and_then(|saved| saved.elapsed().ok());
        let port = |address: &str| address.rsplit(':').next().map(str::to_owned);
        let is_same = |seat: &NetworkSeat| {
            let is_same_place = if *is_host { port(&seat.address) == port(address) } else { seat.address == *address };
            seat.is_host == *is_host && is_same_place && code.as_ref().is_none_or(|code| *code == seat.code)
        };
        game.is_unfinished() && game.network.as_ref().is_some_and(is_same) && age.is_none_or(|age| age < ONE_LESSON)
    }
}

impl GameSlots {
    pub fn new(folder: PathBuf) -> GameSlots {
        GameSlots { folder, own: None, left: None, offered: None }
    }

    pub fn find(&mut self, wanted: &Wanted) -> FoundGame {
        self.offered = None;
        self.left = None;
        let mut found = FoundGame::default();
        let paths = self.paths().unwrap_or_else(|fault| {
            found.complaints.push(Unusable::from(fault).deal_with(&self.folder, Kept::Game));
            Vec::new()
        });
        for slot in paths.into_iter().filter_map(LockedFile::lock) {
            match read(&slot) {
                Ok(game) => {
                    let is_better =
                        found.game.as_ref().is_none_or(|best| !best.is_unfinished() && game.is_unfinished());
                    if is_better && wanted.matches(&game, &slot) {
                        found.game = Some(Box::new(game));
                        self.offered = Some(slot);
                    }
                }
                Err(unusable) => found.complaints.push(unusable.deal_with(&slot.path, Kept::Game)),
            }
        }
        found
    }

    /// Gives the slot of the game that was found to the next one saved: the person has resumed it, or started afresh.
    pub fn take_over(&mut self) {
        if let Some(file) = self.offered.take() {
            self.left = self.own.replace(OwnSlot { file, tenant: None }).filter(|slot| slot.tenant.is_some());
        }
    }

    pub fn save(&mut self, game: &SavedGame) -> Result<(), DiskFault> {
        disk::make_folder(&self.folder)?;
        let tenant = Tenant::of(game);
        let slot = self.slot_for(&tenant)?;
        let slot = self.own.insert(slot);
        disk::write_privately(&slot.file.path, &game.encode().map_err(io::Error::other)?)?;
        slot.tenant = game.is_unfinished().then_some(tenant);
        Ok(())
    }

    /// Removes the game that was last saved, which the person has discarded.
    pub fn forget(&mut self, record: Revision) -> Result<(), DiskFault> {
        // After a save that failed, the slot may still hold the game before.
        if let Some(slot) = &mut self.own
            && slot.tenant.as_ref().is_none_or(|tenant| tenant.record.is_same_record(record))
        {
            disk::remove(&slot.file.path)?;
            slot.tenant = None;
        }
        Ok(())
    }

    /// Takes the slot that a game has been in, or else one with nothing to lose.
    fn slot_for(&mut self, game: &Tenant) -> Result<OwnSlot, DiskFault> {
        if let Some(slot) = self.left.take_if(|slot| slot.tenant.as_ref().is_some_and(|tenant| tenant.is(game))) {
            self.left = self.own.take().filter(|slot| slot.tenant.is_some());
            return Ok(slot);
        }
        if let Some(slot) = self.own.take_if(|slot| slot.tenant.as_ref().is_none_or(|tenant| tenant.is(game))) {
            return Ok(slot);
        }
        let file = self.spare_slot()?;
        if self.own.is_some() {
            self.left = self.own.take();
        }
        Ok(OwnSlot { file, tenant: None })
    }

    /// The slot of a finished game, or else a new one. Never one that cannot be read.
    fn spare_slot(&self) -> Result<LockedFile, DiskFault> {
        let paths = self.paths()?;
        // Each other running copy holds a few locks at most.
        let numbers = 1..=paths.len() + 100;
        let unused = numbers.map(|number| self.folder.join(format!("game-{number}.json")));
        let is_spare =
            |slot: &LockedFile| disk::is_missing(&slot.path) || read(slot).is_ok_and(|game| !game.is_unfinished());
        let candidates = paths.into_iter().chain(unused.filter(|path| disk::is_missing(path)));
        candidates.filter_map(LockedFile::lock).find(is_spare).ok_or(DiskFault::InUse)
    }

    /// The file of every saved game, the latest first.
    fn paths(&self) -> Result<Vec<PathBuf>, DiskFault> {
        let mut paths = disk::list(&self.folder)?;
        paths.retain(|path| slot_number(path).is_some());
        paths.sort_by_cached_key(|path| Reverse((disk::modified(path), slot_number(path))));
        Ok(paths)
    }
}

fn slot_number(path: &Path) -> Option<u64> {
    path.file_name()?.to_str()?.strip_prefix("game-")?.strip_suffix(".json")?.parse().ok()
}

fn read(slot: &LockedFile) -> Result<SavedGame, Unusable> {
    SavedGame::decode(&disk::read_up_to(&slot.path, LARGEST)?)
}
