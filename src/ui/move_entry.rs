//! The field in which a move is typed.

use gtk::prelude::*;

use super::sender::Sender;
use super::widgets;
use crate::app::Event;
use crate::app::steps::ESCAPE;

/// Enter sends what `event` makes of the text.
pub fn new(name: &str, longest: i32, sender: &Sender, event: fn(String) -> Event) -> gtk::Entry {
    let entry = gtk::Entry::builder().placeholder_text(name).max_length(longest).width_chars(4).hexpand(true).build();
    widgets::set_name(&entry, name);
    entry.add_css_class(widgets::STANDBY_ENTRY_CLASS);
    let player = sender.clone();
    let leaver = sender.clone();
    entry.connect_activate(move |entry| {
        let text = entry.text();
        entry.set_text("");
        if !text.trim().is_empty() {
            player.send(event(text.into()));
        }
    });
    let escape = gtk::EventControllerKey::new();
    escape.connect_key_pressed(move |controller, key, _, _| {
        if key != gtk::gdk::Key::Escape {
            return glib::Propagation::Proceed;
        }
        if let Some(entry) = controller.widget().and_downcast::<gtk::Entry>() {
            entry.set_text("");
            widgets::focus_board(&entry);
        }
        leaver.send(ESCAPE);
        glib::Propagation::Stop
    });
    entry.add_controller(escape);
    entry
}

pub fn start_typing(entry: &gtk::Entry, character: char) {
    entry.set_text(&character.to_string());
    entry.grab_focus_without_selecting();
    entry.set_position(-1);
}
