//! The top bar: the modes, and the menu that holds all that must not crowd the board.

use gtk::prelude::*;

use super::actions::{Action, Actions};
use super::widgets;
use crate::app::{Command, Mode, Switch};

pub fn top_bar(actions: &Actions) -> gtk::CenterBox {
    let modes = gtk::Box::builder().css_classes(["linked"]).build();
    for (label, mode) in [("One piece", Mode::Single), ("Many pieces", Mode::Multi)] {
        modes.append(&actions.toggle(label, Command::Show(mode)));
    }
    let menu = gtk::MenuButton::builder().menu_model(&model(actions)).primary(true).css_classes(["control"]).build();
    menu.set_child(Some(&gtk::Label::new(Some("Menu"))));
    menu.set_focus_on_click(false);
    widgets::set_name(&menu, "Menu");
    menu.popover().iter().for_each(|popover| popover.set_has_arrow(false));
    let bar = gtk::CenterBox::new();
    bar.set_valign(gtk::Align::Center);
    bar.set_center_widget(Some(&modes));
    bar.set_end_widget(Some(&menu));
    bar
}

fn model(actions: &Actions) -> gio::Menu {
    let switch = |switch| Action::App(Command::Toggle(switch));
    let menu = gio::Menu::new();
    let sections: [&[(&str, Action)]; 4] = [
        &[("Flip the board", Command::Flip.into()), ("Full screen", Action::Fullscreen)],
        &[("Copy the position", Command::CopyFen.into()), ("Paste", Action::Paste)],
        &[("Beginner rules", switch(Switch::BeginnerRules)), ("Always queen", switch(Switch::AlwaysQueen))],
        &[("Keys", Action::Keys), ("About Demoboard", Action::About), ("Quit", Action::Quit)],
    ];
    for items in sections {
        menu.append_section(None, &section(actions, items));
    }
    menu
}

/// Items that do not apply are hidden, not greyed, which keeps the demo's menu short.
fn section(actions: &Actions, items: &[(&str, Action)]) -> gio::Menu {
    let section = gio::Menu::new();
    for &(label, action) in items {
        let item = gio::MenuItem::new(Some(label), Some(&actions.name(action)));
        item.set_attribute_value("hidden-when", Some(&"action-disabled".into()));
        item.set_attribute_value("accel", action.accelerator().map(|keys| keys.to_variant()).as_ref());
        section.append_item(&item);
    }
    section
}
