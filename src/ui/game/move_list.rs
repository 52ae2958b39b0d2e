//! The clickable list of moves. Only the rows in sight have widgets, so a game may be any length.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

use gtk::prelude::*;

use crate::app::{Event, MoveEntry, MoveRow};
use crate::rules::Color;
use crate::ui::driver::Sender;
use crate::ui::widgets;

/// Deeper variations would leave no room for their moves.
const DEEPEST_INDENT: usize = 5;

pub struct MoveList {
    pub root: gtk::ScrolledWindow,
    list: gtk::ListView,
    model: gio::ListStore,
    buttons: Rc<Buttons>,
    rows: RefCell<Rc<[MoveRow]>>,
}

/// The moves that have a button now. They share no gio action, since GTK 4.8 takes 30 ms to tell 400 buttons of
/// its new state.
struct Buttons {
    by_node: RefCell<HashMap<u32, glib::WeakRef<gtk::Button>>>,
    current: Cell<u32>,
    sender: Sender,
}

impl MoveList {
    pub fn new(sender: &Sender) -> MoveList {
        let buttons = Rc::new(Buttons { by_node: RefCell::default(), current: Cell::new(0), sender: sender.clone() });
        let maker = buttons.clone();
        let factory = widgets::list_factory(move |row| row_widget(row, &maker).upcast());
        let model = gio::ListStore::new::<glib::BoxedAnyObject>();
        let list = gtk::ListView::new(Some(gtk::NoSelection::new(Some(model.clone()))), Some(factory));
        // Page Up and Page Down step through the moves, so Tab need not.
        list.set_can_focus(false);
        widgets::set_name(&list, "Move list");
        let root = widgets::scroller("Score sheet", &list);
        root.add_css_class("moves");
        root.set_hexpand(true);
        MoveList { root, list, model, buttons, rows: RefCell::default() }
    }

    pub fn render(&self, rows: &Rc<[MoveRow]>, current: u32) {
        let old = self.rows.replace(rows.clone());
        let has_changed = !Rc::ptr_eq(&old, rows);
        if has_changed {
            let same = old.iter().zip(rows.iter()).take_while(|(old, new)| old == new).count();
            let added: Vec<_> = rows[same..].iter().cloned().map(glib::BoxedAnyObject::new).collect();
            self.model.splice(same as u32, (old.len() - same) as u32, &added);
        }
        if has_changed || self.buttons.current.get() != current {
            self.buttons.light(current);
            let holds_current = |row: &MoveRow| {
                Color::ALL.iter().flat_map(|&color| &row.moves[color]).any(|entry| entry.node == current)
            };
            widgets::scroll_to(&self.list, rows.iter().position(holds_current).unwrap_or(0) as u32);
        }
    }
}

fn row_widget(row: &MoveRow, buttons: &Buttons) -> gtk::Box {
    let line = gtk::Box::builder().margin_start(12 * row.depth.min(DEEPEST_INDENT) as i32).build();
    widgets::set_class(&line, "variation", row.depth > 0);
    line.append(&gtk::Label::builder().label(format!("{}. ", row.number)).xalign(1.0).css_classes(["number"]).build());
    let moves = gtk::Box::builder().homogeneous(true).hexpand(true).build();
    for color in Color::ALL {
        match &row.moves[color] {
            Some(entry) => moves.append(&buttons.make(entry)),
            None => moves
                .append(&gtk::Label::builder().label(color.pick("…", "")).xalign(0.0).css_classes(["move"]).build()),
        }
    }
    line.append(&moves);
    line
}

impl Buttons {
    fn make(&self, entry: &MoveEntry) -> gtk::Button {
        let label =
            gtk::Label::builder().label(&entry.text).xalign(0.0).ellipsize(gtk::pango::EllipsizeMode::End).build();
        let button = gtk::Button::builder().child(&label).css_classes(["move"]).build();
        // Not the bare move, which would pass for a square's name.
        widgets::set_name(&button, &format!("Move {}", entry.text));
        show_as_current(&button, entry.node == self.current.get());
        let (sender, node) = (self.sender.clone(), entry.node);
        button.connect_clicked(move |_| sender.send(Event::GoTo(node)));
        self.by_node.borrow_mut().insert(node, button.downgrade());
        button
    }

    fn light(&self, node: u32) {
        let mut by_node = self.by_node.borrow_mut();
        by_node.retain(|_, button| button.upgrade().is_some());
        for (node, is_current) in [(self.current.replace(node), false), (node, true)] {
            if let Some(button) = by_node.get(&node).and_then(glib::WeakRef::upgrade) {
                show_as_current(&button, is_current);
            }
        }
    }
}

fn show_as_current(button: &gtk::Button, is_current: bool) {
    widgets::set_class(button, "current", is_current);
    button.update_state(&[gtk::accessible::State::Selected(Some(is_current))]);
}
