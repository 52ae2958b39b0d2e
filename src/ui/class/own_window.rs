//! The register in a window for the teacher's own screen, with real names.

use gtk::prelude::*;

use super::register::RegisterPages;
use crate::app::event::{ClassInput, NamesPlace};
use crate::app::view::OwnRegister;
use crate::app::{Placement, View};
use crate::text::say;
use crate::ui::question::QuestionCard;
use crate::ui::screens::OneScreenWarning;
use crate::ui::sender::Sender;
use crate::ui::{keys, widgets};

pub struct OwnWindow {
    pub window: gtk::Window,
    warning: OneScreenWarning,
    pages: RegisterPages,
    question: QuestionCard,
}

impl OwnWindow {
    pub fn new(sender: &Sender) -> OwnWindow {
        let title = say!("own-window-title");
        let warning = OneScreenWarning::new();
        let pages = RegisterPages::new(NamesPlace::OwnWindow, sender);
        let question = QuestionCard::new(Placement::OverBoard, sender);
        let page = widgets::column();
        page.add_css_class("page");
        page.append(&warning.root);
        page.append(&pages.root);
        pages.root.set_vexpand(true);
        let layers = widgets::overlay(&page);
        layers.add_overlay(&question.root);
        layers.set_css_classes(&["stage", "own-register"]);
        let window =
            gtk::Window::builder().title(&title).default_width(1000).default_height(680).child(&layers).build();
        widgets::set_name(&window, &title);
        // The remote works whichever window has the keyboard.
        keys::attach(&window, sender);
        let closer = sender.clone();
        window.connect_close_request(move |_| {
            closer.send(ClassInput::HideNames(NamesPlace::OwnWindow));
            glib::Propagation::Stop
        });
        OwnWindow { window, warning, pages, question }
    }

    pub fn render(&self, own: &OwnRegister, view: &View) {
        self.warning.render();
        self.pages.render(&own.register, view);
        self.question.render(own.question.as_ref());
        self.window.set_visible(true);
    }
}
