//! The list of keys, and About.

use gtk::prelude::*;

use crate::app::general::KEYS;
use crate::app::{self, Command};
use crate::board::Image;
use crate::text::{listed, say};
use crate::ui::{pictures, widgets};

/// The height of the dialog's margins and its button, in pixels.
const ROOM_FOR_BUTTON: i32 = 90;
/// GTK lays the bar over the end of the longest line, and does not widen the dialog for it.
const ROOM_FOR_SCROLL_BAR: i32 = 24;

/// Each line's keys and what they do: first what is no command, and then the table's shortcuts.
fn lines() -> Vec<(String, String)> {
    let mut lines = vec![
        ("p n b r q k".into(), say!("keys-white")),
        ("P N B R Q K".into(), say!("keys-black")),
        (say!("keys-cursor-keys"), say!("keys-cursor")),
        (say!("keys-drawing-keys"), say!("keys-drawing")),
        ("Nf3, g1f3, g1 f3".into(), say!("keys-typing")),
    ];
    for command in app::commands() {
        let (Some(keys), meaning) = (shortcut(command), command.help_line()) else { continue };
        match lines.iter_mut().find(|line| line.1 == meaning) {
            Some(line) => line.0 = listed([std::mem::take(&mut line.0), keys]),
            None => lines.push((keys, meaning)),
        }
    }
    lines
}

fn shortcut(command: Command) -> Option<String> {
    let (key, modifiers) = gtk::accelerator_parse(*command.keys.first()?)?;
    Some(gtk::accelerator_get_label(key, modifiers).into())
}

pub fn show_keys(parent: &gtk::Window) {
    let table = gtk::Grid::builder().css_classes(["form"]).build();
    for (row, (keys, meaning)) in (0..).zip(lines()) {
        table.attach(&gtk::Label::builder().label(keys).xalign(1.0).css_classes(["key-name"]).build(), 0, row, 1, 1);
        table.attach(&gtk::Label::builder().label(meaning).xalign(0.0).build(), 1, row, 1, 1);
    }
    let list = widgets::scroller(&say!("list-of-keys"), &table);
    list.set_propagate_natural_height(true);
    list.set_max_content_height((parent.height() - ROOM_FOR_BUTTON).max(ROOM_FOR_BUTTON));
    // A bar that stays in sight shows that there is more.
    list.set_overlay_scrolling(false);
    table.set_margin_end(ROOM_FOR_SCROLL_BAR);
    let close = widgets::close_button(&say!("close"));
    close.set_halign(gtk::Align::End);
    let page = widgets::column();
    page.append(&list);
    page.append(&close);
    let dialog = widgets::dialog(parent, &KEYS.label(), &page);
    dialog.set_default_widget(Some(&close));
    dialog.present();
}

pub fn show_about(parent: &gtk::Window) {
    let about = gtk::AboutDialog::builder()
        .transient_for(parent)
        .modal(true)
        .destroy_with_parent(true)
        .program_name(say!("program-name"))
        .version(env!("CARGO_PKG_VERSION"))
        .comments(say!("program-motto"))
        .license_type(gtk::License::MitX11)
        .build();
    about.set_logo(pictures::texture(Image::Icon, 128 * parent.scale_factor()).as_ref());
    about.present();
}
