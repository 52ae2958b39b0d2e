//! The one glib timeout, which wakes the app when it asks to be woken.

use std::cell::Cell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use super::sender::Sender;
use crate::app::Event;

pub struct Timer {
    source: Rc<Cell<Option<glib::SourceId>>>,
    sender: Sender,
}

impl Timer {
    pub fn new(sender: Sender) -> Timer {
        Timer { source: Rc::default(), sender }
    }

    /// Replaces the pending timeout.
    pub fn wake_at(&self, deadline: Option<Instant>) {
        if let Some(pending) = self.source.take() {
            pending.remove();
        }
        let Some(deadline) = deadline else { return };
        // glib drops fractions of a millisecond, which would wake the app too early.
        let wait = deadline.saturating_duration_since(Instant::now()) + Duration::from_millis(1);
        let source = self.source.clone();
        let sender = self.sender.clone();
        self.source.set(Some(glib::timeout_add_local_once(wait, move || {
            // Removing a source that has fired aborts the process, so forget it first.
            source.take();
            sender.send(Event::Wake);
        })));
    }
}
