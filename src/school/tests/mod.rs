//! The records on a real disk, with a clock that the test moves. All the names are made up.

mod games;
mod groups;
mod progress;
mod safety;
mod transfer;
mod version_1;

use std::fs;
use std::path::PathBuf;
use std::sync::atomic::{AtomicI64, Ordering};
use std::sync::{Arc, Mutex};

use tempfile::TempDir;

use super::*;
use crate::rules::{Color, Move, SquareSet};
use crate::teach::lesson::{Exercise, Page};
use crate::testing::record;

const BACK_RANK: &str = "[FEN \"6k1/5pp1/5P1p/8/8/6Q1/8/4R1K1 w\"][Task \"mate 1\"] *";
const KNIGHT: &str = "[FEN \"8/8/8/8/8/8/8/N7 w\"][Task \"moves a1\"] *";
const MILLISECONDS_A_DAY: i64 = 86_400_000;

/// A teacher's computer.
struct Office {
    school: School,
    news: Arc<Mutex<Vec<SchoolNews>>>,
    days: Arc<AtomicI64>,
    folder: TempDir,
}

fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}

fn names(list: &str) -> Vec<Name> {
    list.split(", ").map(name).collect()
}

fn exercise(pgn: &str) -> Exercise {
    let record = Arc::new(record(pgn));
    let page = Page::of(&record);
    Exercise::of(&record, &page.task, page.start).unwrap().unwrap()
}

fn slip(place: u8, from: &str, to: &str, kind: SlipKind) -> Fact {
    let mv = Move::new(from.parse().unwrap(), to.parse().unwrap());
    let glimpse =
        Glimpse::of_move(exercise(BACK_RANK).position(), SquareSet::EMPTY, mv).because("The king escapes.".into());
    Fact { slip: Some(kind), ..Fact::new(place, FactKind::Slip) }.showing(glimpse)
}

impl Office {
    fn new() -> Office {
        let folder = TempDir::new().unwrap();
        let mut office =
            Office { school: School::in_folder(folder.path()), news: Arc::default(), days: Arc::default(), folder };
        office.restart();
        office
    }

    fn restart(&mut self) {
        self.school = School::in_folder(self.folder.path());
        let news = self.news.clone();
        let days = self.days.clone();
        let start = Timestamp::of_local("2026-09-07 12:00").unwrap();
        self.school.tell = Box::new(move |it| news.lock().unwrap().push(it));
        self.school.clock = Box::new(move || start.plus_milliseconds(days.load(Ordering::SeqCst) * MILLISECONDS_A_DAY));
    }

    fn a_week_later(&mut self) {
        self.days.fetch_add(7, Ordering::SeqCst);
    }

    fn file(&self) -> PathBuf {
        self.school.database.path.clone()
    }

    /// Makes a group, and gives its pupils in the order of the list.
    fn group(&mut self, title: &str, list: &str) -> (GroupId, Vec<PupilId>) {
        let group = self.school.make_group(&name(title), &names(list)).unwrap().group.id;
        let mut pupils = self.school.pupils(group).unwrap();
        pupils.sort_by_key(|pupil| pupil.animal);
        (group, pupils.iter().map(|pupil| pupil.id).collect())
    }

    fn set(&mut self, group: GroupId, kind: SetKind, pages: &[&str]) -> SetId {
        let id = SetId::random();
        self.school.note([Entry::Set { group, id, kind, title: "Mate".into() }]);
        for (place, pgn) in (0..).zip(pages) {
            let task = SetTask::of(&exercise(pgn), Some(usize::from(place) + 1), Color::White);
            self.school.note([Entry::Task(id, place, task)]);
        }
        id
    }

    fn did(&mut self, pupil: PupilId, set: SetId, facts: impl IntoIterator<Item = Fact>) {
        self.school.note(facts.into_iter().map(|fact| Entry::Did(pupil, set, ClaimedFact { claim: None, fact })));
        self.school.commit();
    }

    fn year(&mut self, group: GroupId, pupil: PupilId) -> PupilYear {
        self.school.overview(group).unwrap().year_of(pupil).unwrap().clone()
    }

    /// Whether these bytes are in any file of the data folder.
    fn holds(&self, text: &str) -> bool {
        fn search(path: PathBuf, text: &[u8]) -> bool {
            if path.is_dir() {
                return fs::read_dir(path).unwrap().any(|entry| search(entry.unwrap().path(), text));
            }
            fs::read(path).unwrap().windows(text.len()).any(|bytes| bytes == text)
        }
        search(self.folder.path().into(), text.as_bytes())
    }

    fn protect(&self, is_read_only: bool) {
        let mut permissions = self.file().metadata().unwrap().permissions();
        permissions.set_readonly(is_read_only);
        fs::set_permissions(self.file(), permissions).unwrap();
    }
}
