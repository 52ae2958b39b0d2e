//! The chosen group, in the top bar.

use std::cell::RefCell;

use gtk::prelude::*;

use crate::app::event::ClassInput;
use crate::app::view::{GroupChoice, GroupEntry};
use crate::text::say;
use crate::ui::sender::Sender;
use crate::ui::widgets::{self, ButtonList};

pub struct GroupButton {
    pub root: gtk::MenuButton,
    list: ButtonList,
    shown: RefCell<Option<GroupChoice>>,
    sender: Sender,
}

impl GroupButton {
    pub fn new(sender: &Sender) -> GroupButton {
        let list = ButtonList::new(&say!("groups"));
        let asker = sender.clone();
        list.root.set_create_popup_func(move |_| asker.send(ClassInput::ListGroups));
        list.root.add_css_class("chosen-group");
        GroupButton { root: list.root.clone(), list, shown: RefCell::default(), sender: sender.clone() }
    }

    pub fn render(&self, choice: Option<&GroupChoice>) {
        self.root.set_visible(choice.is_some());
        let Some(choice) = choice else { return };
        let earlier = self.shown.replace(Some(choice.clone()));
        if earlier.as_ref().is_none_or(|earlier| earlier.chosen != choice.chosen) {
            self.list.relabel(&choice.chosen);
            widgets::set_name(&self.root, &say!("chosen-group", group = &choice.chosen));
        }
        if earlier.is_none_or(|earlier| earlier.entries != choice.entries) {
            self.list.clear();
            for &GroupEntry { id, ref label, is_current } in &choice.entries {
                let button = widgets::sending_button(label, &self.sender, move || ClassInput::Choose(id).into());
                widgets::shorten_label(&button, 30);
                button.add_css_class("group");
                widgets::light(&button, is_current);
                self.list.add(&button);
            }
        }
    }
}
