//! The list of keys, and About.

use gtk::gdk::ModifierType;
use gtk::prelude::*;

use crate::app::general::{ABOUT, KEYS};
use crate::app::{self, Command};
use crate::board::Image;
use crate::text::{listed, say};
use crate::ui::sprite::Sprite;
use crate::ui::widgets;

/// The margin for the scroll bar, which GTK lays over the longest line without widening the dialog.
const ROOM_FOR_SCROLL_BAR: i32 = 24;

/// Each line's keys and what they do: first what is no command, and then the table's shortcuts.
fn lines() -> Vec<(String, String)> {
    let mut lines = vec![
        ("p n b r q k".into(), say!("keys-white")),
        ("P N B R Q K".into(), say!("keys-black")),
        (say!("keys-cursor-keys"), say!("keys-cursor")),
        (say!("keys-drawing-keys"), say!("keys-drawing")),
        (crate::text::moves::local("Nf3, g1f3, g1 f3"), say!("keys-typing")),
    ];
    for command in app::commands() {
        let Some(keys) = shortcut(command) else { continue };
        let meaning = command.help_line();
        match lines.iter_mut().find(|line| line.1 == meaning) {
            Some(line) => line.0 = listed([std::mem::take(&mut line.0), keys]),
            None => lines.push((keys, meaning)),
        }
    }
    lines
}

/// A command's first shortcut in words. GTK would use the locale's language, which need not be the window's.
fn shortcut(command: Command) -> Option<String> {
    let (key, modifiers) = gtk::accelerator_parse(*command.keys.first()?)?;
    let held = [(ModifierType::SHIFT_MASK, "Shift"), (ModifierType::CONTROL_MASK, "Ctrl")];
    let held = held.into_iter().filter(|&(mask, _)| modifiers.contains(mask)).map(|(_, name)| name.to_owned());
    let names = held.chain([key.to_upper().name()?.to_string()]).map(|name| say!("keys-name", key = name));
    Some(names.collect::<Vec<_>>().join("+"))
}

pub fn show_keys(parent: &gtk::Window) {
    let table = gtk::Grid::builder().css_classes(["form", "keys"]).build();
    for (row, (keys, meaning)) in (0..).zip(lines()) {
        table.attach(&gtk::Label::builder().label(keys).xalign(1.0).css_classes(["key-name"]).build(), 0, row, 1, 1);
        table.attach(
            &gtk::Label::builder().label(meaning).xalign(0.0).wrap(true).width_chars(56).max_width_chars(56).build(),
            1,
            row,
            1,
            1,
        );
    }
    let list = widgets::scroller(&say!("list-of-keys"), &table);
    list.set_propagate_natural_height(true);
    list.set_max_content_height(parent.height() * 4 / 5);
    // A bar that stays in sight shows that there is more.
    list.set_overlay_scrolling(false);
    table.set_margin_end(ROOM_FOR_SCROLL_BAR);
    show(parent, &KEYS.label(), &list);
}

fn show(parent: &gtk::Window, title: &str, content: &impl IsA<gtk::Widget>) {
    let page = widgets::column();
    let close = widgets::close_button(&say!("close"));
    close.set_halign(gtk::Align::End);
    page.append(content);
    page.append(&close);
    let dialog = widgets::dialog(parent, title, &page);
    dialog.set_default_widget(Some(&close));
    dialog.present();
}

pub fn show_about(parent: &gtk::Window) {
    let lines = widgets::column();
    let logo = Sprite::new(Some(Image::Icon));
    logo.add_css_class("logo");
    lines.append(&logo);
    let texts = [
        (say!("program-name"), "lesson-title"),
        (say!("program-motto"), "large"),
        (say!("about-version", version = env!("CARGO_PKG_VERSION")), "faint"),
        (say!("about-licence"), "faint"),
    ];
    for (text, class) in texts {
        lines.append(
            &gtk::Label::builder().label(text).css_classes([class]).justify(gtk::Justification::Center).build(),
        );
    }
    show(parent, &ABOUT.label(), &lines);
}
