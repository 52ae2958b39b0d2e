//! The column of groups, with the buttons for the tablets under it.

use std::cell::RefCell;

use gtk::prelude::*;

use crate::app::View;
use crate::app::activities::lessons::commands::HAND_OUT;
use crate::app::class::commands::{CLOSE_CLASS, COLLECT, HAND_OUT_AFRESH, INVITE, LET_IN, NEW_GROUP};
use crate::app::event::ClassInput;
use crate::app::view::{GroupEntry, RegisterView};
use crate::text::say;
use crate::ui::class::buttons::CommandButtons;
use crate::ui::sender::Sender;
use crate::ui::widgets;

pub struct GroupColumn {
    pub root: gtk::Box,
    list: gtk::Box,
    entries: RefCell<Vec<(GroupEntry, gtk::Button)>>,
    new: CommandButtons,
    tablets: CommandButtons,
    sender: Sender,
}

impl GroupColumn {
    pub fn new(sender: &Sender) -> GroupColumn {
        let column = GroupColumn {
            root: widgets::column(),
            list: widgets::column(),
            entries: RefCell::default(),
            new: CommandButtons::new(&[NEW_GROUP], sender),
            tablets: CommandButtons::new(&[LET_IN, INVITE, HAND_OUT, HAND_OUT_AFRESH, COLLECT, CLOSE_CLASS], sender),
            sender: sender.clone(),
        };
        column.root.add_css_class("groups");
        column.root.set_hexpand(false);
        column.new.append_to(&column.root);
        column.root.append(&widgets::scroller(&say!("groups"), &column.list));
        column.root.append(&small_heading(&say!("tablets")));
        column.tablets.append_to(&column.root);
        column.tablets.style(&[LET_IN, HAND_OUT], "suggested-action");
        column.new.wrap_labels();
        column.tablets.wrap_labels();
        column
    }

    pub fn render(&self, register: &RegisterView, view: &View) {
        let wanted = || register.groups.iter().chain(&register.earlier_visitors);
        let mut entries = self.entries.borrow_mut();
        if !entries.iter().map(|(it, _)| (it.id, &it.label)).eq(wanted().map(|it| (it.id, &it.label))) {
            *entries = self.rebuild(register);
        }
        for ((_, button), entry) in entries.iter().zip(wanted()) {
            widgets::light(button, entry.is_current);
        }
        for button in self.new.iter() {
            widgets::set_class(button, "suggested-action", view.class.group.is_none());
        }
        self.tablets.render_where(|command| view.allows(command) && !(command == HAND_OUT && view.allows(COLLECT)));
    }

    fn rebuild(&self, register: &RegisterView) -> Vec<(GroupEntry, gtk::Button)> {
        widgets::empty(&self.list);
        let mut entries = Vec::new();
        for entry in &register.groups {
            let id = entry.id;
            entries.push(self.add(entry, "group", move || ClassInput::Choose(id)));
        }
        if !register.earlier_visitors.is_empty() {
            self.list.append(&small_heading(&say!("earlier-visitors")));
        }
        for entry in &register.earlier_visitors {
            if let Some(id) = entry.id {
                entries.push(self.add(entry, "visitors", move || ClassInput::LookAt(id)));
            }
        }
        entries
    }

    fn add(
        &self,
        entry: &GroupEntry,
        class: &str,
        input: impl Fn() -> ClassInput + 'static,
    ) -> (GroupEntry, gtk::Button) {
        let button = widgets::sending_button(&entry.label, &self.sender, move || input().into());
        widgets::shorten_label(&button, 1);
        button.add_css_class(class);
        button.set_tooltip_text(Some(&entry.label));
        self.list.append(&button);
        (entry.clone(), button)
    }
}

fn small_heading(text: &str) -> gtk::Label {
    let label = widgets::line(text);
    label.add_css_class("faint");
    label
}
