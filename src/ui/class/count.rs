//! How many have come, or have answered. It is also the class's menu.

use gtk::prelude::*;

use crate::app::Section;
use crate::app::view::Count;
use crate::text::say;
use crate::ui::{menu, widgets};

pub struct CountCard {
    pub root: gtk::MenuButton,
    text: gtk::Label,
    address: gtk::Label,
    share: gtk::ProgressBar,
}

impl CountCard {
    pub fn new() -> CountCard {
        let root = menu::button(&say!("class-menu"), || menu::of(&[Section::Class]));
        let lines = gtk::Box::builder().orientation(gtk::Orientation::Vertical).valign(gtk::Align::Center).build();
        let text = gtk::Label::builder().css_classes(["count"]).wrap(true).width_chars(14).max_width_chars(14).build();
        text.set_justify(gtk::Justification::Center);
        let address = gtk::Label::builder().ellipsize(gtk::pango::EllipsizeMode::Middle).max_width_chars(1).build();
        let share = gtk::ProgressBar::new();
        widgets::set_name(&share, &say!("progress"));
        address.add_css_class("faint");
        lines.append(&text);
        lines.append(&address);
        lines.append(&share);
        root.set_child(Some(&lines));
        root.set_direction(gtk::ArrowType::Up);
        root.add_css_class("class-count");
        CountCard { root, text, address, share }
    }

    pub fn render(&self, count: Option<&Count>) {
        self.root.set_visible(count.is_some());
        let Some(Count { text, address, share }) = count else { return };
        widgets::set_text(&self.text, text);
        widgets::show_text(&self.address, share.is_none().then_some(address));
        widgets::show_progress(&self.share, *share);
    }
}
