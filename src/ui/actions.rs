//! A gio action for each command, behind every button and menu item.

use gtk::prelude::*;

use super::sender::Sender;
use crate::app::{self, Command, Event, Kind, View};
use crate::text::{self, Language};

/// The action that gives the keyboard back to the board. It is the window's own affair, and no command.
pub const FOCUS_BOARD: &str = "win.focus-board";
/// The action that opens a recent file. It takes the file's path.
pub const OPEN_RECENT: &str = "win.open-recent";

/// The action that changes the language. It takes the language's code.
pub const SPEAK: &str = "win.speak";

pub struct Actions(Vec<(Command, gio::SimpleAction)>);

/// The name by which GTK widgets and menus refer to a command.
pub fn name(command: Command) -> String {
    format!("win.{}", command.name)
}

impl Actions {
    pub fn new(window: &gtk::Window, sender: &Sender, focus_board: impl Fn() + 'static) -> Actions {
        let group = gio::SimpleActionGroup::new();
        window.insert_action_group("win", Some(&group));
        let add = |action: gio::SimpleAction| {
            group.add_action(&action);
            action
        };
        let bare = |name: &'static str| name.trim_start_matches("win.");
        add(gio::SimpleAction::new(bare(FOCUS_BOARD), None)).connect_activate(move |_, _| focus_board());
        let opener = sender.clone();
        add(gio::SimpleAction::new(bare(OPEN_RECENT), Some(glib::VariantTy::STRING))).connect_activate(
            move |_, path| {
                if let Some(path) = path.and_then(glib::Variant::str) {
                    opener.send(Event::Open(path.into()));
                }
            },
        );
        let chooser = sender.clone();
        let spoken = text::language().code().to_variant();
        add(gio::SimpleAction::new_stateful(bare(SPEAK), Some(glib::VariantTy::STRING), &spoken)).connect_activate(
            move |_, code| {
                let Some(language) = code.and_then(glib::Variant::str).and_then(Language::named) else { return };
                let chooser = chooser.clone();
                // The menu must close before it is replaced.
                glib::idle_add_local_once(move || chooser.send(Event::Language(language)));
            },
        );
        let with_action = |command: Command| {
            let action = add(match command.kind {
                Kind::Deed => gio::SimpleAction::new(command.name, None),
                Kind::Choice | Kind::Switch | Kind::Setting => {
                    gio::SimpleAction::new_stateful(command.name, None, &false.into())
                }
            });
            let sender = sender.clone();
            action.connect_activate(move |_, _| sender.send(command));
            (command, action)
        };
        Actions(app::commands().map(with_action).collect())
    }

    pub fn render(&self, view: &View) {
        for &(command, ref action) in &self.0 {
            action.set_enabled(view.allows(command));
            if command.kind != Kind::Deed {
                action.set_state(&view.is_on(command).into());
            }
        }
    }
}
