//! The top bar: the modes, and the menu that holds all that must not crowd the board.

use std::cell::RefCell;
use std::path::Path;

use gtk::prelude::*;

use super::actions::{Action, Actions};
use super::driver::Sender;
use super::widgets;
use super::window::Window;
use crate::app::{Command, Mode, Switch};

pub fn top_bar(actions: &Actions, sender: &Sender) -> gtk::CenterBox {
    let modes = gtk::Box::builder().css_classes(["linked"]).build();
    for (label, mode) in [("One piece", Mode::Single), ("Many pieces", Mode::Multi), ("Game", Mode::Game)] {
        modes.append(&actions.toggle(label, Command::Show(mode)));
    }
    let menu = button("Menu", |window| model(&window.actions, &window.recent.model), sender);
    menu.set_primary(true);
    let bar = gtk::CenterBox::new();
    bar.set_valign(gtk::Align::Center);
    bar.set_center_widget(Some(&modes));
    bar.set_end_widget(Some(&menu));
    // In sight only while it is on, since it changes what a touch does.
    let pen = actions.toggle("Pen", Command::Toggle(Switch::Pen));
    pen.bind_property("active", &pen, "visible").sync_create().build();
    bar.set_start_widget(Some(&pen));
    bar
}

/// The options of a game.
pub fn options(actions: &Actions) -> gio::Menu {
    let menu = gio::Menu::new();
    let switches: [&[(&str, Switch)]; 2] = [
        &[
            ("Clock", Switch::Clock),
            ("Touch-move", Switch::TouchMove),
            ("No take-backs", Switch::NoTakeBacks),
            ("Always queen", Switch::AlwaysQueen),
        ],
        &[
            ("Long-form moves", Switch::LongForm),
            ("Hide the score", Switch::HideScore),
            ("Hide the moves", Switch::HideMoves),
            ("Moves in their own window", Switch::DetachMoves),
        ],
    ];
    for items in switches {
        let items: Vec<_> = items.iter().map(|&(label, switch)| (label, Command::Toggle(switch).into())).collect();
        menu.append_section(None, &section(actions, &items));
    }
    menu
}

fn model(actions: &Actions, recent: &gio::Menu) -> gio::Menu {
    let switch = |switch| Action::App(Command::Toggle(switch));
    let file = sections(
        actions,
        &[&[("Open…", Action::Open), ("Save", Command::Save.into()), ("Save as…", Command::SaveAs.into())]],
    );
    file.append_section(Some("Recent"), recent);
    let clipboard = [
        ("Copy the position", Command::CopyFen.into()),
        ("Copy the game", Command::CopyPgn.into()),
        ("Paste", Action::Paste),
    ];
    file.insert_section(1, None, &section(actions, &clipboard));
    file.insert_section(
        2,
        None,
        &section(actions, &[("Print the board…", Action::Print), ("Export a picture…", Action::Export)]),
    );
    let teach = sections(
        actions,
        &[
            &[
                ("Rule book", switch(Switch::RuleBook)),
                ("Star routes", Command::StarRoutes.into()),
                ("Worksheet…", Action::Worksheet),
            ],
            &[
                ("Show what White attacks", switch(Switch::WhiteAttacks)),
                ("Show what Black attacks", switch(Switch::BlackAttacks)),
            ],
            &[("Pen", switch(Switch::Pen)), ("Rub out the drawings", Command::ClearDrawings.into())],
        ],
    );
    let folders = gio::Menu::new();
    folders.append_submenu(Some("File"), &file);
    folders.append_submenu(Some("Teach"), &teach);
    let menu = sections(
        actions,
        &[
            &[("New game…", Action::NewGame), ("Host a game…", Action::Host), ("Join a game…", Action::Join)],
            &[
                ("Offer a draw", Command::OfferDraw.into()),
                ("Resign", Command::Resign.into()),
                ("Leave the network game", Command::Disconnect.into()),
            ],
            &[("Beginner rules", switch(Switch::BeginnerRules)), ("Always queen", switch(Switch::AlwaysQueen))],
            &[("Flip the board", Command::Flip.into()), ("Full screen", Action::Fullscreen)],
            &[("Keys", Action::Keys), ("About Demoboard", Action::About), ("Quit", Command::Quit.into())],
        ],
    );
    menu.prepend_section(None, &folders);
    menu
}

fn sections(actions: &Actions, sections: &[&[(&str, Action)]]) -> gio::Menu {
    let menu = gio::Menu::new();
    sections.iter().for_each(|items| menu.append_section(None, &section(actions, items)));
    menu
}

/// The menu's list of recent files.
#[derive(Default)]
pub struct RecentFiles {
    model: gio::Menu,
    shown: RefCell<Vec<String>>,
}

impl RecentFiles {
    pub fn render(&self, actions: &Actions, paths: &[String]) {
        if self.shown.replace(paths.into()) != paths {
            self.model.remove_all();
            for (index, path) in paths.iter().enumerate() {
                // A single underscore would mark a mnemonic.
                let name = Path::new(path).file_name().unwrap_or_default().to_string_lossy().replace('_', "__");
                self.model.append(Some(&name), Some(&actions.name(Command::OpenRecent(index))));
            }
        }
    }
}

/// The menu is made when it is first opened, so that the window opens sooner.
pub fn button(label: &str, model: fn(&Window) -> gio::Menu, sender: &Sender) -> gtk::MenuButton {
    let button = gtk::MenuButton::builder().css_classes(["control"]).focus_on_click(false).build();
    button.set_child(Some(&gtk::Label::new(Some(label))));
    widgets::set_name(&button, label);
    let sender = sender.clone();
    button.set_create_popup_func(move |button| {
        if button.popover().is_none() {
            sender.with_window(|window| button.set_menu_model(Some(&model(window))));
            // The new actions have yet to hear which of them apply.
            sender.redraw();
            if let Some(popover) = button.popover() {
                popover.set_has_arrow(false);
                let sender = sender.clone();
                popover.connect_closed(move |_| return_focus(sender.clone()));
            }
        }
    });
    button
}

/// GTK leaves the focus on the menu's button, where Space would open it again and not pause.
fn return_focus(sender: Sender) {
    glib::idle_add_local_once(move || {
        sender.with_window(|window| {
            let focus = GtkWindowExt::focus(&window.root);
            if focus.is_some_and(|widget| widget.ancestor(gtk::MenuButton::static_type()).is_some()) {
                window.board.take_focus();
            }
        });
    });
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
