//! One pupil's line of the register.

use std::cell::RefCell;

use gtk::prelude::*;

use crate::app::Event;
use crate::app::class::CLASS_WINDOW;
use crate::app::event::ClassInput;
use crate::app::view::{Presence, RegisterRow};
use crate::board::{Animal, Image};
use crate::class::LONGEST_NAME;
use crate::text::say;
use crate::ui::sender::Sender;
use crate::ui::sprite::Sprite;
use crate::ui::{screens, widgets};

/// The width of a pupil's name and buttons. It is in pixels, so that the heading lines up with the rows.
const PUPIL_WIDTH: i32 = 300;

pub struct PupilRow {
    pub root: gtk::Box,
    pub number: u32,
    name: gtk::Entry,
    away: gtk::Label,
    remove: gtk::MenuButton,
    confirm: gtk::Button,
    cells: Vec<(usize, gtk::Button)>,
    shown: RefCell<Option<RegisterRow>>,
}

pub fn fill_heading(heading: &gtk::Box, pages: &[usize]) {
    widgets::empty(heading);
    heading.set_visible(!pages.is_empty());
    heading.append(&gtk::Label::builder().label(say!("page-field")).xalign(0.97).width_request(PUPIL_WIDTH).build());
    for page in pages {
        heading.append(&gtk::Label::builder().label(page.to_string()).css_classes(["cell", "page-number"]).build());
    }
}

impl PupilRow {
    pub fn new(number: u32, pages: &[usize], sender: &Sender) -> PupilRow {
        let root = gtk::Box::default();
        let pupil = widgets::row();
        let animal = Sprite::new(Some(Image::Animal(Animal::of_pupil(number))));
        let name = gtk::Entry::builder()
            .max_length(LONGEST_NAME as i32)
            .width_chars(6)
            .max_width_chars(6)
            .hexpand(true)
            .build();
        let away = gtk::Label::builder().label(say!("register-away")).css_classes(["faint"]).build();
        let confirm = widgets::sending_button("", sender, move || Event::Class(ClassInput::Remove(number)));
        let question = gtk::Popover::builder().child(&confirm).build();
        let remove = gtk::MenuButton::builder().child(&gtk::Label::new(Some("✕"))).popover(&question).build();
        confirm.add_css_class("destructive-action");
        confirm.connect_clicked(move |button| {
            if let Some(popover) = button.ancestor(gtk::Popover::static_type()).and_downcast::<gtk::Popover>() {
                popover.popdown();
            }
        });
        let animals_name = Animal::name_of_pupil(number);
        widgets::set_name(&name, &say!("register-name-of", name = &animals_name));
        name.set_placeholder_text(Some(&animals_name));
        remove.add_css_class("flat");
        animal.set_size_request(34, 34);
        pupil.set_width_request(PUPIL_WIDTH);
        pupil.set_hexpand(false);
        pupil.append(&remove);
        pupil.append(&animal);
        pupil.append(&name);
        pupil.append(&away);
        root.append(&pupil);
        let renamer = sender.clone();
        name.connect_changed(move |entry| {
            if is_being_typed_in(entry) {
                renamer.send(Event::Class(ClassInput::Rename(number, entry.text().into())));
            }
        });
        let cell = |(task, &page): (usize, &usize)| {
            let cell = widgets::sending_button(widgets::BLANK, sender, move || {
                Event::Class(ClassInput::Show { pupil: number, task })
            });
            // The names would otherwise stand beside the position, for all to see.
            let sender = sender.clone();
            cell.connect_clicked(move |_| {
                if screens::has_one_screen() {
                    sender.send(CLASS_WINDOW);
                }
            });
            root.append(&cell);
            (page, cell)
        };
        let cells = pages.iter().enumerate().map(cell).collect();
        PupilRow { root, number, name, away, remove, confirm, cells, shown: RefCell::default() }
    }

    pub fn render(&self, row: &RegisterRow) {
        if self.shown.replace(Some(row.clone())).as_ref() == Some(row) {
            return;
        }
        if !is_being_typed_in(&self.name) {
            self.name.set_text(&row.name);
        }
        self.name.set_editable(row.presence != Presence::Gone);
        self.away.set_visible(row.presence == Presence::Away);
        self.remove.set_sensitive(row.presence != Presence::Gone);
        let remove = say!("register-remove", name = &row.name);
        widgets::set_name(&self.remove, &format!("{remove}…"));
        widgets::relabel(&self.confirm, &remove);
        self.remove.set_tooltip_text(Some(&remove));
        for ((page, cell), standing) in self.cells.iter().zip(&row.standings) {
            let word = say!("standing", standing = standing.key());
            cell.set_label(standing.sign());
            cell.set_css_classes(&["cell", standing.key()]);
            cell.set_tooltip_text(Some(&say!("register-to-the-wall")));
            widgets::set_name(cell, &say!("register-cell", name = &row.name, number = *page, standing = word));
        }
    }
}

fn is_being_typed_in(entry: &gtk::Entry) -> bool {
    entry.root().and_then(|window| window.focus()).is_some_and(|focus| focus.is_ancestor(entry))
}
