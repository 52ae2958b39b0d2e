//! The list of keys, and About.

use gtk::prelude::*;

use super::{pictures, widgets};
use crate::print::Image;

const KEYS: &[(&str, &str)] = &[
    ("p n b r q k", "Choose a white pawn, knight, bishop, rook, queen or king"),
    ("P N B R Q K", "Choose a black piece (FEN has the cases the other way round)"),
    ("Arrows, Enter", "Go over the board, and click a square"),
    ("Space", "Pause or resume"),
    ("Page Down", "Next step: reveal, move now, next move"),
    ("Page Up", "Step back"),
    ("Escape", "Put down the chosen piece, or deselect"),
    ("Delete", "Remove the active piece (Many pieces)"),
    ("Ctrl+1, 2, 3", "One piece, Many pieces, Game"),
    ("Ctrl+N, Ctrl+H", "New game, hint"),
    ("Nf3, g1f3, g1 f3", "In a game, type a move and press Enter"),
    ("Ctrl+O, Ctrl+S", "Open, save"),
    ("Ctrl+L, Ctrl+K", "List the games of a file, comment on a move"),
    ("Shift+Page Down", "Switch to another variation"),
    ("Ctrl+Z, Ctrl+Shift+Z", "Undo, redo"),
    ("Ctrl+C, Ctrl+V", "Copy the position as FEN, paste"),
    ("Right-drag, right-click", "Draw an arrow or a ring: Shift red, Alt blue, both yellow"),
    ("Ctrl+D, Ctrl+B, Ctrl+R", "Pen, rule book, star routes"),
    ("Ctrl+P, Ctrl+E", "Print the board, export a picture"),
    ("Ctrl+F", "Flip the board"),
    ("F1, F10, F11", "This list, the menu, full screen"),
    ("Ctrl+Q", "Quit"),
];

/// The height of the dialog's margins and its button, in pixels.
const ROOM_FOR_BUTTON: i32 = 90;
/// GTK lays the bar over the end of the longest line, and does not widen the dialog for it.
const ROOM_FOR_SCROLL_BAR: i32 = 24;

pub fn show_keys(parent: &gtk::Window) {
    let table = gtk::Grid::builder().css_classes(["form"]).build();
    for (row, &(keys, meaning)) in (0..).zip(KEYS) {
        table.attach(&gtk::Label::builder().label(keys).xalign(1.0).css_classes(["key-name"]).build(), 0, row, 1, 1);
        table.attach(&gtk::Label::builder().label(meaning).xalign(0.0).build(), 1, row, 1, 1);
    }
    let list = widgets::scroller("List of keys", &table);
    list.set_propagate_natural_height(true);
    list.set_max_content_height((parent.height() - ROOM_FOR_BUTTON).max(ROOM_FOR_BUTTON));
    // A bar that stays in sight shows that there is more.
    list.set_overlay_scrolling(false);
    table.set_margin_end(ROOM_FOR_SCROLL_BAR);
    let close = widgets::close_button("Close");
    close.set_halign(gtk::Align::End);
    let page = widgets::column();
    page.append(&list);
    page.append(&close);
    let dialog = widgets::dialog(parent, "Keys", &page);
    dialog.set_default_widget(Some(&close));
    dialog.present();
}

pub fn show_about(parent: &gtk::Window) {
    let about = gtk::AboutDialog::builder()
        .transient_for(parent)
        .modal(true)
        .destroy_with_parent(true)
        .program_name("Demoboard")
        .version(env!("CARGO_PKG_VERSION"))
        .comments("The chess teacher's wall board")
        .license_type(gtk::License::MitX11)
        .build();
    about.set_logo(pictures::texture(Image::Icon, 128 * parent.scale_factor()).as_ref());
    about.present();
}
