//! What widgets hold to reach the app. It knows neither the app nor the window.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use crate::app::Event;

type Receiver = Box<dyn FnMut(Event)>;

#[derive(Clone, Default)]
pub struct Sender {
    /// The events that wait for their turn, since drawing a view can raise signals.
    queue: Rc<RefCell<VecDeque<Event>>>,
    receiver: Rc<RefCell<Option<Receiver>>>,
}

impl Sender {
    /// Sends an event. It has been handled and drawn on return, unless another is being handled.
    pub fn send(&self, event: impl Into<Event>) {
        self.queue.borrow_mut().push_back(event.into());
        let Ok(mut receiver) = self.receiver.try_borrow_mut() else { return };
        while let Some(receiver) = &mut *receiver
            && let Some(event) = self.next()
        {
            receiver(event);
        }
    }

    pub fn deliver_to(&self, receiver: impl FnMut(Event) + 'static) {
        self.receiver.replace(Some(Box::new(receiver)));
    }

    pub fn close(&self) {
        self.receiver.take();
    }

    fn next(&self) -> Option<Event> {
        self.queue.borrow_mut().pop_front()
    }
}
