//! Work that must not run on the GTK thread: thinking, the disk and the network. Its results come back as events.

use std::cell::{OnceCell, RefCell};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::driver::Sender;
use crate::app::{Draft, Event, Generation, Overwrite, Source};
use crate::engine::{Request, Thinker};
use crate::net::{Order, Sockets};
use crate::notation::{LARGEST_FILE, Library};
use crate::store::{self, Autosave, SavedGame, Settings, SettingsFile, Stamps, Wanted};

thread_local! {
    /// Set on the GTK thread only.
    static RECIPIENT: OnceCell<Sender> = const { OnceCell::new() };
}

pub fn deliver_to(sender: Sender) {
    RECIPIENT.with(|recipient| drop(recipient.set(sender)));
}

/// Sends an event to the app from any thread.
pub fn post(event: Event) {
    let mut event = Some(event);
    glib::idle_add_full(glib::Priority::DEFAULT, move || {
        RECIPIENT.with(|recipient| recipient.get().zip(event.take()).map(|(sender, event)| sender.send(event)));
        glib::ControlFlow::Break
    });
}

struct Disk {
    settings: SettingsFile,
    autosave: Autosave,
    stamps: Stamps,
}

type DiskJob = Box<dyn FnOnce(&mut Disk) + Send>;

pub struct Background {
    thinker: RefCell<Thinker>,
    sockets: RefCell<Option<Sockets>>,
    load_is_cancelled: RefCell<Arc<AtomicBool>>,
    /// One thread does all the writing, so that saves land in their order.
    disk: RefCell<Option<(mpsc::Sender<DiskJob>, JoinHandle<()>)>>,
}

impl Background {
    pub fn new(settings: SettingsFile) -> Background {
        let (jobs, queue) = mpsc::channel::<DiskJob>();
        let mut disk = Disk { settings, autosave: Autosave::new(store::games_folder()), stamps: Stamps::default() };
        let thread = thread::spawn(move || queue.into_iter().for_each(|job| job(&mut disk)));
        Background {
            thinker: RefCell::default(),
            sockets: RefCell::default(),
            load_is_cancelled: RefCell::default(),
            disk: RefCell::new(Some((jobs, thread))),
        }
    }

    pub fn finish(&self) {
        drop(self.thinker.take());
        if let Some((jobs, thread)) = self.disk.take() {
            drop(jobs);
            let _ = thread.join();
        }
    }

    pub fn think(&self, generation: Generation, request: Request) {
        self.thinker.borrow().think(request, move |reply| post(Event::Thought(generation, reply)));
    }

    pub fn stop_thinking(&self) {
        self.thinker.borrow().stop();
    }

    pub fn dismiss_engines(&self) {
        self.thinker.borrow().dismiss();
    }

    pub fn save_settings(&self, settings: Box<Settings>) {
        self.on_disk(move |disk| report(disk.settings.save(&settings), &store::settings_path()));
    }

    pub fn save_game(&self, game: Box<SavedGame>) {
        self.on_disk(move |disk| report(disk.autosave.save(&game), &store::games_folder()));
    }

    pub fn open_sockets(&self, generation: Generation) {
        self.sockets.replace(Some(Sockets::new(move |report| post(Event::Network(generation, report)))));
    }

    pub fn order_sockets(&self, order: Order) {
        if let Some(sockets) = &*self.sockets.borrow() {
            sockets.obey(order);
        }
    }

    pub fn close_sockets(&self) {
        self.sockets.take();
    }

    pub fn find_saved_game(&self, wanted: Wanted) {
        self.on_disk(move |disk| post(Event::FoundGame(disk.autosave.find(&wanted))));
    }

    pub fn take_over_saved_game(&self) {
        self.on_disk(|disk| disk.autosave.take_over());
    }

    pub fn write(&self, path: PathBuf, draft: Box<Draft>, overwrite: Overwrite) {
        self.on_disk(move |disk| {
            let allowed = if overwrite == Overwrite::Confirmed { Ok(()) } else { disk.stamps.check(&path) };
            let written = allowed.and_then(|()| store::write_atomically(&path, &draft.into_bytes()));
            if written.is_ok() {
                disk.stamps.note(&path);
            }
            post(Event::Written(path, written.map_err(store::plain_cause)));
        });
    }

    /// On a thread of its own, since a file on a dead network share may never answer.
    pub fn load(&self, generation: Generation, source: Source) {
        self.cancel_load();
        let is_cancelled = self.load_is_cancelled.borrow().clone();
        thread::spawn(move || post(Event::Loaded(generation, read_library(generation, source, &is_cancelled))));
    }

    pub fn note_opened(&self, path: PathBuf) {
        self.on_disk(move |disk| disk.stamps.note(&path));
    }

    pub fn cancel_load(&self) {
        self.load_is_cancelled.take().store(true, Ordering::Relaxed);
    }

    fn on_disk(&self, job: impl FnOnce(&mut Disk) + Send + 'static) {
        if let Some((jobs, _)) = &*self.disk.borrow() {
            let _ = jobs.send(Box::new(job));
        }
    }
}

fn report(written: std::io::Result<()>, place: &Path) {
    if let Err(error) = written {
        post(Event::StoreFailed(format!("It cannot write to {}: {}", place.display(), store::plain_cause(error))));
    }
}

fn read_library(generation: Generation, source: Source, is_cancelled: &AtomicBool) -> Result<Library, String> {
    const BETWEEN_REPORTS: Duration = Duration::from_millis(100);
    let mut last_report = Instant::now();
    let bytes = match source {
        Source::File(path) => store::read_up_to(&path, LARGEST_FILE).map_err(store::plain_cause)?,
        Source::Text(text) => text.into_bytes(),
    };
    let progress = |done| {
        if last_report.elapsed() > BETWEEN_REPORTS {
            last_report = Instant::now();
            post(Event::Loading(generation, done));
        }
        if is_cancelled.load(Ordering::Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    Library::load(bytes, progress).map_err(|error| error.to_string())
}
