//! The one way in to the records. One thread uses it, so that everything lands in its order.

use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::thread::{self, JoinHandle};

use rusqlite::Connection;

use super::club::{Club, stored, trf_import};
use super::course_place::CoursePlace;
use super::database::Database;
use super::entry::Entry;
use super::erasing::Erasure;
use super::fault::SchoolFault;
use super::gathering::{self, CutOff, Gathering};
use super::groups::{self, Enrolment, Group, Pupil, PupilChange};
use super::ids::{GroupId, PupilId, SetId, TaskId};
use super::name::Name;
use super::overview::Overview;
use super::results::SetResults;
use super::time::Timestamp;
use super::transfer::Export;
use super::trf::Trf;
use super::tutor::GroupSkills;
use super::version_1;
use crate::store::{self, Complaint, LockedFile};

/// More running copies than this share the last slot.
const SLOTS: u32 = 16;

pub type SchoolJob = Box<dyn FnOnce(&mut School) + Send>;
/// It is called once some entries are safe on the disk.
type Receipt = Box<dyn FnOnce() + Send>;

/// What the teacher must be told, whoever has asked for the work.
#[derive(Debug)]
pub enum SchoolNews {
    /// Entries could not be written, and so many of them are somebody's work. They wait for [`School::try_again`].
    Behind {
        work: usize,
        fault: SchoolFault,
    },
    CaughtUp,
    /// A version 1 file could not be taken in.
    LeftOut(Complaint),
}

pub struct School {
    pub(super) database: Database,
    /// Where version 1 kept its roll and results. It is `None` once they have been taken in.
    earlier_files: Option<PathBuf>,
    pub clock: Box<dyn Fn() -> Timestamp + Send>,
    pub tell: Box<dyn Fn(SchoolNews) + Send>,
    waiting: Vec<(Timestamp, Entry)>,
    receipts: Vec<Receipt>,
    is_behind: bool,
    /// This running copy's place among the gatherings, with the lock that keeps others from it.
    slot: Option<(u32, Option<LockedFile>)>,
}

impl School {
    /// The records in a data folder. Nothing is opened yet.
    pub fn in_folder(data: &Path) -> School {
        School {
            database: Database::in_folder(&data.join("school")),
            earlier_files: Some(data.join("class")),
            clock: Box::new(Timestamp::now),
            tell: Box::new(|_| {}),
            waiting: Vec::new(),
            receipts: Vec::new(),
            is_behind: false,
            slot: None,
        }
    }

    /// Runs jobs in their order, and commits whenever none is waiting. The thread ends after the last sender has gone.
    pub fn work_on_a_thread(mut self) -> (mpsc::Sender<SchoolJob>, JoinHandle<()>) {
        let (jobs, queue) = mpsc::channel::<SchoolJob>();
        let thread = thread::spawn(move || {
            for first in &queue {
                for job in std::iter::once(first).chain(queue.try_iter()) {
                    job(&mut self);
                }
                self.commit();
            }
            self.try_again();
        });
        (jobs, thread)
    }

    /// Takes entries, which [`School::commit`] writes.
    pub fn note(&mut self, entries: impl IntoIterator<Item = Entry>) {
        let now = (self.clock)();
        self.waiting.extend(entries.into_iter().map(|entry| (now, entry)));
    }

    /// Asks to be told once all that has been noted so far is on the disk.
    pub fn when_written(&mut self, receipt: impl FnOnce() + Send + 'static) {
        self.receipts.push(Box::new(receipt));
    }

    /// Writes all that waits in one transaction, so that a whole class shares one wait for the disk.
    pub fn commit(&mut self) {
        if !self.is_behind {
            self.try_again();
        }
    }

    /// Writes all that waits, even if the last try has failed.
    pub fn try_again(&mut self) {
        let waiting = std::mem::take(&mut self.waiting);
        if !waiting.is_empty()
            && let Err(fault) = self.write_entries(&waiting)
        {
            let work = waiting.iter().filter(|(_, entry)| entry.is_work()).count();
            self.waiting = waiting;
            self.is_behind = true;
            (self.tell)(SchoolNews::Behind { work, fault });
            return;
        }
        if std::mem::take(&mut self.is_behind) {
            (self.tell)(SchoolNews::CaughtUp);
        }
        for receipt in self.receipts.drain(..) {
            receipt();
        }
    }

    fn write_entries(&mut self, entries: &[(Timestamp, Entry)]) -> Result<(), SchoolFault> {
        self.take_in_version_1()?;
        let slot = self.slot()?;
        self.database.write(|connection| entries.iter().try_for_each(|(at, entry)| entry.write(connection, slot, *at)))
    }

    fn slot(&mut self) -> Result<u32, SchoolFault> {
        if let Some((slot, _)) = self.slot {
            return Ok(slot);
        }
        self.database.make_folder()?;
        let lock = |slot: u32| LockedFile::lock(self.database.path.with_file_name(format!("class-{slot}")));
        let free = (0..SLOTS).find_map(|slot| Some((slot, Some(lock(slot)?))));
        Ok(self.slot.insert(free.unwrap_or((SLOTS, None))).0)
    }

    fn take_in_version_1(&mut self) -> Result<(), SchoolFault> {
        if let Some(folder) = &self.earlier_files {
            let (files, complaints) = store::read_class_files(folder);
            for complaint in complaints {
                (self.tell)(SchoolNews::LeftOut(complaint));
            }
            version_1::take_in(&files, &mut self.database)?;
            self.earlier_files = None;
        }
        Ok(())
    }

    fn read<T>(&mut self, read: impl FnOnce(&Connection) -> Result<T, SchoolFault>) -> Result<T, SchoolFault> {
        self.commit();
        self.take_in_version_1()?;
        self.database.read(read)
    }

    fn write<T>(&mut self, change: impl FnOnce(&Connection) -> Result<T, SchoolFault>) -> Result<T, SchoolFault> {
        self.try_again();
        self.take_in_version_1()?;
        self.database.write(change)
    }

    /// The groups by their names, and then the classes of visitors, the latest first.
    pub fn groups(&mut self) -> Result<Vec<Group>, SchoolFault> {
        self.read(Group::all)
    }

    pub fn pupils(&mut self, group: GroupId) -> Result<Vec<Pupil>, SchoolFault> {
        self.read(|connection| Pupil::of_group(connection, group))
    }

    /// Makes a group, whose name must be new.
    pub fn make_group(&mut self, name: &Name, names: &[Name]) -> Result<Enrolment, SchoolFault> {
        let now = (self.clock)();
        self.write(|connection| groups::add(connection, Group::make(connection, name, None, now)?, names))
    }

    /// Adds every one of these pupils, even one whose name another has.
    pub fn add_pupils(&mut self, group: GroupId, names: &[Name]) -> Result<Enrolment, SchoolFault> {
        self.write(|connection| groups::add(connection, Group::with_id(connection, group)?, names))
    }

    /// Takes a whole class list. It makes the group if there is none of that name, and adds only the new names.
    pub fn take_list(&mut self, name: &Name, names: &[Name]) -> Result<Enrolment, SchoolFault> {
        let now = (self.clock)();
        self.write(|connection| {
            let group = Group::named_or_new(connection, name, None, now)?;
            let new = groups::new_names(&Pupil::of_group(connection, group.id)?, names);
            groups::add(connection, group, &new)
        })
    }

    pub fn rename_group(&mut self, group: GroupId, name: &Name) -> Result<(), SchoolFault> {
        self.write(|connection| Group::rename(connection, group, name))
    }

    /// Changes a pupil, and gives them as they were and as they are.
    pub fn change_pupil(&mut self, pupil: PupilId, change: &PupilChange) -> Result<[Pupil; 2], SchoolFault> {
        self.write(|connection| change.make(connection, pupil))
    }

    /// Erases for good, from the file's bytes and from the backups.
    pub fn erase(&mut self, erasure: Erasure) -> Result<(), SchoolFault> {
        self.try_again();
        self.take_in_version_1()?;
        erasure.carry_out(&mut self.database)
    }

    /// A group and its place in the course.
    pub fn course_place(&mut self, group: GroupId) -> Result<(Group, CoursePlace), SchoolFault> {
        let (group, mut place) = self.read(|connection| {
            Ok((Group::with_id(connection, group)?, CoursePlace::of_group(connection, group)?.unwrap_or_default()))
        })?;
        for (_, entry) in &self.waiting {
            if let Entry::Place(changed, change) = entry
                && *changed == group.id
            {
                place.change(change);
            }
        }
        Ok((group, place))
    }

    pub fn overview(&mut self, group: GroupId) -> Result<Overview, SchoolFault> {
        let now = (self.clock)();
        self.read(|connection| Overview::of(connection, group, now))
    }

    /// What a group's pupils can do. The work in one set can be `left_out`, for a room that counts it by itself.
    pub fn skills(&mut self, group: GroupId, left_out: Option<SetId>) -> Result<GroupSkills, SchoolFault> {
        let now = (self.clock)();
        self.read(|connection| GroupSkills::of(connection, group, left_out, now))
    }

    /// A group's games, with all that is still waiting to be written.
    pub fn club(&mut self, group: GroupId) -> Result<Club, SchoolFault> {
        let now = (self.clock)();
        let mut club = self.read(|connection| stored::read_club(connection, group, now))?;
        for (_, entry) in &self.waiting {
            match entry {
                Entry::Club(change) => club.change(change),
                Entry::Present(pupil, _) => _ = club.present.insert(*pupil),
                Entry::Absent(pupil) => _ = club.present.remove(pupil),
                _ => {}
            }
        }
        Ok(club)
    }

    /// Takes a tournament file in whole, or not at all.
    pub fn take_tournament(&mut self, group: GroupId, trf: &Trf) -> Result<(), SchoolFault> {
        let now = (self.clock)();
        self.write(|connection| trf_import::take_in(connection, group, trf, now))
    }

    pub fn results(&mut self, group: GroupId, set: SetId) -> Result<SetResults, SchoolFault> {
        self.read(|connection| SetResults::of(connection, group, set))
    }

    /// The results of the last time that the group was handed exactly these tasks.
    pub fn last_handout(&mut self, group: GroupId, tasks: &[TaskId]) -> Result<Option<SetResults>, SchoolFault> {
        self.read(|connection| SetResults::of_last_handout(connection, group, tasks))
    }

    /// A group as the room needs it, with no tablet claimed.
    pub fn gather(&mut self, group: GroupId) -> Result<Gathering, SchoolFault> {
        self.read(|connection| Gathering::of_group(connection, group))
    }

    /// The class that was in when the program crashed a moment ago. Another running copy's is never given.
    pub fn cut_off(&mut self) -> Result<Option<CutOff>, SchoolFault> {
        let now = (self.clock)();
        let slot = self.slot()?;
        self.read(|connection| gathering::cut_off(connection, slot, now))
    }

    /// All that is stored of one group, or of everyone.
    pub fn export(&mut self, only: Option<GroupId>) -> Result<Export, SchoolFault> {
        self.read(|connection| Export::of(connection, only))
    }

    /// Takes in every group of an export. What is here already is not added again.
    pub fn import(&mut self, export: &Export) -> Result<Vec<Enrolment>, SchoolFault> {
        let now = (self.clock)();
        self.write(|connection| export.take_in(connection, now))
    }
}
