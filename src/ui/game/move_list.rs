//! The clickable list of moves. Only the rows in sight have widgets, so a game may be any length.

use std::cell::RefCell;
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
    /// Its state is the shown node, which lights that move's button.
    go_to: gio::SimpleAction,
    rows: RefCell<Rc<[MoveRow]>>,
}

impl MoveList {
    pub fn new(sender: &Sender) -> MoveList {
        let factory = widgets::list_factory(|row| row_widget(row).upcast());
        let model = gio::ListStore::new::<glib::BoxedAnyObject>();
        let list = gtk::ListView::new(Some(gtk::NoSelection::new(Some(model.clone()))), Some(factory));
        // Page Up and Page Down step through the moves, so Tab need not.
        list.set_can_focus(false);
        widgets::set_name(&list, "Move list");
        let root = widgets::scroller("Score sheet", &list);
        root.add_css_class("moves");
        root.set_hexpand(true);

        let go_to = gio::SimpleAction::new_stateful("go-to", Some(glib::VariantTy::UINT32), &0_u32.into());
        let sender = sender.clone();
        go_to.connect_activate(move |_, node| {
            if let Some(node) = node.and_then(|node| node.get()) {
                sender.send(Event::GoTo(node));
            }
        });
        let group = gio::SimpleActionGroup::new();
        group.add_action(&go_to);
        root.insert_action_group("moves", Some(&group));
        MoveList { root, list, model, go_to, rows: RefCell::default() }
    }

    pub fn render(&self, rows: &Rc<[MoveRow]>, current: u32) {
        let old = self.rows.replace(rows.clone());
        let has_changed = !Rc::ptr_eq(&old, rows);
        if has_changed {
            let same = old.iter().zip(rows.iter()).take_while(|(old, new)| old == new).count();
            let added: Vec<_> = rows[same..].iter().cloned().map(glib::BoxedAnyObject::new).collect();
            self.model.splice(same as u32, (old.len() - same) as u32, &added);
        }
        if has_changed || self.go_to.state() != Some(current.into()) {
            self.go_to.set_state(&current.into());
            let holds_current = |row: &MoveRow| {
                Color::ALL.iter().flat_map(|&color| &row.moves[color]).any(|entry| entry.node == current)
            };
            widgets::scroll_to(&self.list, rows.iter().position(holds_current).unwrap_or(0) as u32);
        }
    }
}

fn row_widget(row: &MoveRow) -> gtk::Box {
    let line = gtk::Box::builder().margin_start(12 * row.depth.min(DEEPEST_INDENT) as i32).build();
    widgets::set_class(&line, "variation", row.depth > 0);
    line.append(&gtk::Label::builder().label(format!("{}. ", row.number)).xalign(1.0).css_classes(["number"]).build());
    let moves = gtk::Box::builder().homogeneous(true).hexpand(true).build();
    for color in Color::ALL {
        match &row.moves[color] {
            Some(entry) => moves.append(&move_button(entry)),
            None => moves
                .append(&gtk::Label::builder().label(color.pick("…", "")).xalign(0.0).css_classes(["move"]).build()),
        }
    }
    line.append(&moves);
    line
}

fn move_button(entry: &MoveEntry) -> gtk::ToggleButton {
    let label = gtk::Label::builder().label(&entry.text).xalign(0.0).ellipsize(gtk::pango::EllipsizeMode::End).build();
    let button = gtk::ToggleButton::builder().child(&label).css_classes(["move"]).build();
    button.set_action_target_value(Some(&entry.node.into()));
    button.set_action_name(Some("moves.go-to"));
    // Not the bare move, which would pass for a square's name.
    widgets::set_name(&button, &format!("Move {}", entry.text));
    button
}
