//! The window's frame, which outlasts its contents: they are built anew when the language changes.

use std::rc::Rc;

use gtk::prelude::*;

use super::dialogs::files;
use super::main_menu::MainMenu;
use super::sender::Sender;
use super::style::Style;
use super::{keys, widgets};
use crate::app::Event;
use crate::app::general::QUIT;
use crate::text::say;

#[derive(Clone)]
pub struct Shell {
    pub root: gtk::Window,
    pub style: Rc<Style>,
    pub menu: Rc<MainMenu>,
}

impl Shell {
    pub fn new(application: &gtk::Application, fullscreen: bool, sender: &Sender) -> Shell {
        let root = gtk::Window::builder().application(application).title(say!("program-name")).build();
        widgets::set_name(&root, &say!("program-name"));
        let display = WidgetExt::display(&root);
        let (width, height) = first_size(&display, fullscreen);
        root.set_default_size(width, height);
        root.set_fullscreened(fullscreen);
        let closer = sender.clone();
        root.connect_close_request(move |_| {
            closer.send(QUIT);
            glib::Propagation::Stop
        });
        let waker = sender.clone();
        root.connect_fullscreened_notify(move |_| {
            let waker = waker.clone();
            glib::idle_add_local_once(move || waker.send(Event::Wake));
        });
        keys::attach(&root, sender);
        files::accept_drops(&root, sender);
        Shell { root, style: Rc::new(Style::install(&display)), menu: Rc::new(MainMenu::new()) }
    }

    pub fn size(&self) -> (i32, i32) {
        self.root.child().map_or(self.root.default_size(), |stage| (stage.width().max(1), stage.height().max(1)))
    }

    /// Closes the dialogs and the teacher's windows, which belong to the contents.
    pub fn close_other_windows(&self) {
        let windows =
            gtk::Window::list_toplevels().into_iter().filter_map(|window| window.downcast::<gtk::Window>().ok());
        for window in windows.filter(|window| *window != self.root) {
            window.destroy();
        }
    }
}

/// The window's first size: 1024x768 where that fits. In full screen it is the whole monitor, which also serves
/// without a window manager.
fn first_size(display: &gtk::gdk::Display, fullscreen: bool) -> (i32, i32) {
    let monitor = display.monitors().item(0).and_downcast::<gtk::gdk::Monitor>().map(|monitor| monitor.geometry());
    match monitor.filter(|screen| screen.width() > 0 && screen.height() > 0) {
        Some(screen) if fullscreen => (screen.width(), screen.height()),
        Some(screen) => (1024.min(screen.width() * 19 / 20), 768.min(screen.height() * 7 / 8)),
        None => (1024, 768),
    }
}
