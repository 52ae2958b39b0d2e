//! Work that must not run on the GTK thread: thinking, and the disk. Its results come back as events.

use std::cell::{OnceCell, RefCell};
use std::sync::mpsc;
use std::thread::{self, JoinHandle};

use super::driver::Sender;
use crate::app::{Event, Generation};
use crate::engine::{Request, Thinker};
use crate::store::{self, Autosave, SavedGame, Settings, SettingsFile};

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
}

type DiskJob = Box<dyn FnOnce(&mut Disk) + Send>;

pub struct Background {
    thinker: RefCell<Thinker>,
    /// One thread does all the writing, so that saves land in their order.
    disk: RefCell<Option<(mpsc::Sender<DiskJob>, JoinHandle<()>)>>,
}

impl Background {
    pub fn new(settings: SettingsFile) -> Background {
        let (jobs, queue) = mpsc::channel::<DiskJob>();
        let mut disk = Disk { settings, autosave: Autosave::new(store::games_folder()) };
        let thread = thread::spawn(move || queue.into_iter().for_each(|job| job(&mut disk)));
        Background { thinker: RefCell::default(), disk: RefCell::new(Some((jobs, thread))) }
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

    pub fn find_saved_game(&self) {
        self.on_disk(|disk| post(Event::FoundGame(disk.autosave.find())));
    }

    pub fn take_over_saved_game(&self) {
        self.on_disk(|disk| disk.autosave.take_over());
    }

    fn on_disk(&self, job: impl FnOnce(&mut Disk) + Send + 'static) {
        if let Some((jobs, _)) = &*self.disk.borrow() {
            let _ = jobs.send(Box::new(job));
        }
    }
}

fn report(written: std::io::Result<()>, place: &std::path::Path) {
    if let Err(error) = written {
        post(Event::StoreFailed(format!("It cannot write to {}: {error}", place.display())));
    }
}
