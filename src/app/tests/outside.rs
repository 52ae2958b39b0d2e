//! Stands in for the window: it runs the app's disk work on a real folder, and keeps the other effects to look at.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::fs;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use tempfile::TempDir;

use super::*;
use crate::app::class::ClassOptions;
use crate::app::{App, FileChoice, Launch};
use crate::engine::{EngineError, MoveRequest};
use crate::rules::Move;
use crate::school::School;
use crate::store::Store;
use crate::work::{Bell, Reply};

pub struct Class {
    pub app: App,
    pub now: Instant,
    pub effects: Vec<Effect>,
    /// What the computer has been asked, in order.
    pub requests: Vec<MoveRequest>,
    pub disk: Disk,
    replies: Vec<Option<Reply<Result<Move, EngineError>>>>,
    jobs: VecDeque<Effect>,
    has_rung: Arc<AtomicBool>,
    store: Store,
    pub school: Rc<RefCell<School>>,
    folder: Rc<TempDir>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Disk {
    Instant,
    /// Its work waits for [`Class::work`].
    Slow,
}

impl Class {
    pub fn opening(opening: impl Into<Event>) -> Class {
        Class::launch(Rc::new(TempDir::new().unwrap()), opening.into())
    }

    /// Another copy of the program, for the same user.
    pub fn another(&self) -> Class {
        Class::launch(self.folder.clone(), Event::Wake)
    }

    /// Ends the program with no warning, as `kill -9` does, and starts it again.
    pub fn restart(&mut self) -> &mut Class {
        // This frees the locks.
        self.store = Store::in_folders(&self.path("config"), &self.path("data"));
        self.school.replace(School::in_folder(&self.path("data")));
        *self = self.another();
        self
    }

    fn launch(folder: Rc<TempDir>, opening: Event) -> Class {
        let store = Store::in_folders(&folder.path().join("config"), &folder.path().join("data"));
        let now = Instant::now();
        let launch = Launch {
            opening,
            delay: None,
            ask: false,
            class: ClassOptions::default(),
            language: None,
            locale: crate::text::Language::ENGLISH,
        };
        let has_rung = Arc::new(AtomicBool::new(false));
        let ringer = has_rung.clone();
        let bell = Bell::new(move || ringer.store(true, Ordering::SeqCst));
        let app = App::new(launch, &store, StdRng::seed_from_u64(1), bell, now);
        let mut class = Class {
            app,
            now,
            effects: Vec::new(),
            requests: Vec::new(),
            disk: Disk::Instant,
            replies: Vec::new(),
            jobs: VecDeque::new(),
            has_rung,
            school: Rc::new(RefCell::new(School::in_folder(&store.data_folder))),
            store,
            folder,
        };
        class.send(Event::Wake);
        class
    }

    pub fn send(&mut self, event: impl Into<Event>) -> &mut Class {
        for effect in self.app.handle(event.into(), self.now) {
            match effect {
                Effect::Store(_) | Effect::School(_) | Effect::Search(_) | Effect::FileWork(_) => {
                    self.jobs.push_back(effect);
                }
                Effect::Think(request, reply) => {
                    self.requests.push(*request);
                    self.replies.push(Some(reply));
                }
                other => self.effects.push(other),
            }
        }
        if self.disk == Disk::Instant { self.work() } else { self }
    }

    pub fn with_disk(&mut self, disk: Disk) -> &mut Class {
        self.disk = disk;
        self.send(Event::Wake)
    }

    /// Does all the work that waits, and all that follows from it.
    pub fn work(&mut self) -> &mut Class {
        while self.work_once() {}
        self
    }

    /// How many jobs wait for the disk.
    pub fn disk_jobs(&self) -> usize {
        self.jobs.iter().filter(|job| matches!(job, Effect::Store(_))).count()
    }

    /// Does one piece of work, and says whether there was any.
    pub fn work_once(&mut self) -> bool {
        match self.jobs.pop_front() {
            Some(Effect::Store(job)) => job(&mut self.store),
            Some(Effect::School(job)) => {
                job(&mut self.school.borrow_mut());
                self.school.borrow_mut().commit();
            }
            Some(Effect::Search(work) | Effect::FileWork(work)) => work.run(),
            _ => return false,
        }
        self.answer_the_bell();
        true
    }

    /// Tells the app of its replies, if the bell has rung.
    pub fn answer_the_bell(&mut self) -> &mut Class {
        if self.has_rung.swap(false, Ordering::SeqCst) { self.send(Event::Replied) } else { self }
    }

    /// Answers one of the requests to the computer, counted from 0, unless that has been done.
    pub fn think(&mut self, index: usize, answer: Result<Move, EngineError>) -> &mut Class {
        if let Some(reply) = self.replies[index].take() {
            reply.send(answer);
        }
        self.answer_the_bell()
    }

    pub fn chooser(&self) -> Option<&FileChoice> {
        self.effects
            .iter()
            .find_map(|effect| if let Effect::ChooseFile(choice, _) = effect { Some(choice) } else { None })
    }

    /// Answers the file chooser with a name in the class's folder, or cancels it.
    #[track_caller]
    pub fn choose(&mut self, name: Option<&str>) -> &mut Class {
        let is_chooser = |effect: &mut Effect| matches!(effect, Effect::ChooseFile(..));
        let Some(Effect::ChooseFile(_, reply)) = self.effects.extract_if(.., is_chooser).next() else {
            panic!("no chooser")
        };
        reply.send(name.map(|name| self.path(name)));
        self.answer_the_bell()
    }

    pub fn save_as(&mut self, name: &str) -> &mut Class {
        self.command(SAVE_AS).choose(Some(name))
    }

    /// The last thing that was asked of the game's panel.
    pub fn form(&mut self) -> Option<GameRequest> {
        let last = self.effects.iter().rposition(|effect| matches!(effect, Effect::GamePanel(_)))?;
        if let Effect::GamePanel(request) = self.effects.remove(last) { Some(request) } else { None }
    }

    pub fn has_quit(&self) -> bool {
        self.effects.iter().any(|effect| matches!(effect, Effect::Quit))
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    #[track_caller]
    pub fn file(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn write(&mut self, name: &str, text: impl AsRef<[u8]>) -> &mut Class {
        fs::write(self.path(name), text).unwrap();
        self
    }

    pub fn open(&mut self, name: &str, text: impl AsRef<[u8]>) -> &mut Class {
        self.write(name, text).reopen(name)
    }

    pub fn reopen(&mut self, name: &str) -> &mut Class {
        self.send(Event::Open(self.path(name)))
    }

    /// Demoboard honours this even where the tests run as root.
    pub fn protect(&mut self, name: &str, is_read_only: bool) -> &mut Class {
        let mut permissions = fs::metadata(self.path(name)).unwrap().permissions();
        permissions.set_readonly(is_read_only);
        fs::set_permissions(self.path(name), permissions).unwrap();
        self
    }

    /// The text of the saved games and the recovery copies.
    pub fn kept(&self) -> String {
        let files = fs::read_dir(self.path("data")).into_iter().flatten();
        files
            .map(|file| file.unwrap().path())
            .filter(|path| path.is_file())
            .map(|path| fs::read_to_string(path).unwrap())
            .collect()
    }
}
