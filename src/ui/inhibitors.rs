//! Asking the desktop not to log out over unsaved work, nor to blank a lesson's screen.

use std::cell::Cell;

use gtk::ApplicationInhibitFlags;
use gtk::prelude::*;

use crate::text::say;

pub struct Inhibitors {
    logout: Inhibitor,
}

struct Inhibitor {
    application: gtk::Application,
    window: gtk::Window,
    flags: ApplicationInhibitFlags,
    reason: String,
    cookie: Cell<Option<u32>>,
}

impl Inhibitors {
    pub fn new(application: &gtk::Application, window: &gtk::Window) -> Inhibitors {
        let inhibitor = |flags, reason| Inhibitor {
            application: application.clone(),
            window: window.clone(),
            flags,
            reason,
            cookie: Cell::new(None),
        };
        let idle = inhibitor(ApplicationInhibitFlags::IDLE, say!("screen-kept-awake"));
        window.connect_fullscreened_notify(move |window| idle.hold(window.is_fullscreen()));
        Inhibitors { logout: inhibitor(ApplicationInhibitFlags::LOGOUT, say!("logout-held")) }
    }

    pub fn hold_logout(&self, is_wanted: bool) {
        self.logout.hold(is_wanted);
    }
}

impl Inhibitor {
    fn hold(&self, is_wanted: bool) {
        match (self.cookie.get(), is_wanted) {
            (None, true) => {
                self.cookie.set(Some(self.application.inhibit(Some(&self.window), self.flags, Some(&self.reason))));
            }
            (Some(cookie), false) => {
                self.cookie.set(None);
                // A desktop that takes no such wishes gives the cookie 0.
                if cookie != 0 {
                    self.application.uninhibit(cookie);
                }
            }
            (None, false) | (Some(_), true) => {}
        }
    }
}
