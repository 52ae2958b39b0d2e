//! Menus, made from the table of commands.

use gtk::prelude::*;

use super::{actions, widgets};
use crate::app::{self, Section};

/// The menu of these sections. Items that do not apply are hidden, not greyed, which keeps the demo's menu short.
pub fn of(sections: &[Section]) -> gio::Menu {
    let menu = gio::Menu::new();

    for section in sections {
        let items = gio::Menu::new();
        for command in app::commands().filter(|command| command.sections.contains(section)) {
            let item = gio::MenuItem::new(Some(&command.menu_label()), Some(&actions::name(command)));
            item.set_attribute_value("hidden-when", Some(&"action-disabled".into()));
            item.set_attribute_value("accel", command.keys.first().map(|keys| keys.to_variant()).as_ref());
            items.append_item(&item);
        }
        menu.append_section(None, &items);
    }
    menu
}

/// A button with a menu, whose widgets are made when it is first opened.
pub fn button(label: &str, model: impl Fn() -> gio::Menu + 'static) -> gtk::MenuButton {
    let button = gtk::MenuButton::builder().css_classes(["control"]).focus_on_click(false).build();
    set_label(&button, label);
    button.set_create_popup_func(move |button| {
        if button.popover().is_none() {
            button.set_menu_model(Some(&model()));
            if let Some(popover) = button.popover() {
                popover.set_has_arrow(false);
                popover.connect_closed(widgets::return_focus);
            }
        }
    });
    button
}

pub fn set_label(button: &gtk::MenuButton, label: &str) {
    button.set_child(Some(&gtk::Label::new(Some(label))));
    widgets::set_name(button, label);
}
