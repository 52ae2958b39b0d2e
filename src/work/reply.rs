//! The way back from another thread. Each kind of answer has an inbox of its own type, so it cannot reach the wrong
//! reader, and an answer that nobody waits for any more is dropped with its inbox.

use std::sync::{Arc, mpsc};

/// Wakes the thread that reads the inboxes.
#[derive(Clone)]
pub struct Bell(Arc<dyn Fn() + Send + Sync>);

impl Bell {
    pub fn new(ring: impl Fn() + Send + Sync + 'static) -> Bell {
        Bell(Arc::new(ring))
    }

    pub fn ring(&self) {
        (self.0)();
    }
}

/// Holds answers until they are taken, in the order in which they came.
#[derive(Debug)]
pub struct Inbox<T> {
    sender: mpsc::Sender<T>,
    receiver: mpsc::Receiver<T>,
}

impl<T> Default for Inbox<T> {
    fn default() -> Inbox<T> {
        let (sender, receiver) = mpsc::channel();
        Inbox { sender, receiver }
    }
}

impl<T: Send + 'static> Inbox<T> {
    /// The end that another thread, or a dialog, answers through.
    pub fn reply(&self, bell: &Bell) -> Reply<T> {
        let sender = self.sender.clone();
        let bell = bell.clone();
        Reply(Arc::new(move |answer| {
            if sender.send(answer).is_ok() {
                bell.ring();
            }
        }))
    }

    pub fn take(&self) -> Option<T> {
        self.receiver.try_recv().ok()
    }
}

/// Puts answers into an [`Inbox`], and rings its bell.
pub struct Reply<T>(Arc<dyn Fn(T) + Send + Sync>);

impl<T: 'static> Reply<T> {
    pub fn send(&self, answer: T) {
        (self.0)(answer);
    }

    /// A reply that takes a part of the answer, from which `complete` makes the whole.
    pub fn wrapping<Part>(self, complete: impl Fn(Part) -> T + Send + Sync + 'static) -> Reply<Part> {
        Reply(Arc::new(move |part| self.send(complete(part))))
    }
}
