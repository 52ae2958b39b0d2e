//! The cards of the shelf, under their headings.

use gtk::prelude::*;

use crate::app::Event;
use crate::board::Scene;
use crate::ui::mini_board::MiniBoard;
use crate::ui::sender::Sender;
use crate::ui::widgets;

pub struct ShelfCard {
    pub root: gtk::Button,
    detail: gtk::Label,
}

impl ShelfCard {
    pub fn new(name: &str, picture: Option<Scene>, sender: &Sender, event: impl Fn() -> Event + 'static) -> ShelfCard {
        let row = widgets::row();
        let lines = gtk::Box::new(gtk::Orientation::Vertical, 0);
        if let Some(scene) = picture {
            let board = MiniBoard::new();
            board.show_scene(Some(&scene));
            board.set_hexpand(false);
            board.set_vexpand(false);
            board.add_css_class("card-picture");
            row.append(&board);
        }
        let [title, detail] = [(name, "name"), ("", "faint")].map(|(text, class)| {
            let label = widgets::line(text);
            label.add_css_class(class);
            label.set_wrap(true);
            label.set_lines(3);
            lines.append(&label);
            label
        });
        title.set_wrap_mode(gtk::pango::WrapMode::WordChar);
        lines.set_hexpand(true);
        lines.set_valign(gtk::Align::Center);
        row.append(&lines);
        let root = gtk::Button::builder().child(&row).css_classes(["shelf-card"]).focus_on_click(false).build();
        widgets::set_name(&root, name);
        let sender = sender.clone();
        root.connect_clicked(move |_| sender.send(event()));
        ShelfCard { root, detail }
    }

    pub fn saying(self, detail: &str) -> ShelfCard {
        self.detail.set_text(detail);
        self
    }
}

pub fn heading(text: &str) -> gtk::Label {
    gtk::Label::builder().label(text).xalign(0.0).css_classes(["shelf-heading"]).build()
}

/// Adds a heading, and gives the room for its cards.
pub fn section(shelf: &gtk::Box, heading: &impl IsA<gtk::Widget>) -> gtk::Grid {
    let builder = gtk::Grid::builder().column_homogeneous(true).accessible_role(gtk::AccessibleRole::Group);
    let grid = builder.css_classes(["spaced"]).build();
    grid.bind_property("visible", heading.as_ref(), "visible").build();
    shelf.append(heading);
    shelf.append(&grid);
    grid
}

pub fn fill(grid: &gtk::Grid, cards: impl Iterator<Item = gtk::Button>) {
    while let Some(child) = grid.first_child() {
        grid.remove(&child);
    }
    for (index, card) in (0..).zip(cards) {
        grid.attach(&card, index % 2, index / 2, 1, 1);
    }
    grid.set_visible(grid.first_child().is_some());
}

/// A button that scrolls a section's heading to the top of the shelf.
pub fn jump_button(name: &str, section: &gtk::Grid, shelf: &gtk::ScrolledWindow) -> gtk::Button {
    let button = gtk::Button::new();
    let heading = section.prev_sibling();
    let scrolling = shelf.vadjustment();
    widgets::as_control(&button, name);
    button.connect_clicked(move |_| {
        if let Some(heading) = &heading {
            scrolling.set_value(heading.allocation().y().into());
        }
    });
    button
}
