//! One enum behind every button, menu item and shortcut.

use std::cell::RefCell;

use gtk::gdk::{Key, ModifierType};
use gtk::prelude::*;

use super::driver::Sender;
use crate::app::{Command, Mode, Switch, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    App(Command),
    NewGame,
    Host,
    Join,
    Open,
    Worksheet,
    Print,
    Export,
    Paste,
    Fullscreen,
    Keys,
    About,
}

impl From<Command> for Action {
    fn from(command: Command) -> Action {
        Action::App(command)
    }
}

const PLAIN: ModifierType = ModifierType::empty();
const CONTROL: ModifierType = ModifierType::CONTROL_MASK;
const CONTROL_SHIFT: ModifierType = CONTROL.union(ModifierType::SHIFT_MASK);

/// An action's first shortcut is the one that the menu shows.
const SHORTCUTS: &[(ModifierType, Key, Action)] = &[
    (PLAIN, Key::Page_Down, Action::App(Command::Next)),
    (PLAIN, Key::KP_Page_Down, Action::App(Command::Next)),
    (PLAIN, Key::Page_Up, Action::App(Command::Back)),
    (PLAIN, Key::KP_Page_Up, Action::App(Command::Back)),
    (PLAIN, Key::Escape, Action::App(Command::Escape)),
    (PLAIN, Key::Delete, Action::App(Command::Remove)),
    (PLAIN, Key::KP_Delete, Action::App(Command::Remove)),
    (PLAIN, Key::BackSpace, Action::App(Command::Remove)),
    (PLAIN, Key::F1, Action::Keys),
    (PLAIN, Key::F11, Action::Fullscreen),
    (CONTROL, Key::_1, Action::App(Command::Show(Mode::Single))),
    (CONTROL, Key::_2, Action::App(Command::Show(Mode::Multi))),
    (CONTROL, Key::_3, Action::App(Command::Show(Mode::Game))),
    (CONTROL, Key::n, Action::NewGame),
    (CONTROL, Key::h, Action::App(Command::Hint)),
    (CONTROL, Key::o, Action::Open),
    (CONTROL, Key::s, Action::App(Command::Save)),
    (CONTROL_SHIFT, Key::s, Action::App(Command::SaveAs)),
    (CONTROL_SHIFT, Key::c, Action::App(Command::CopyPgn)),
    (CONTROL, Key::k, Action::App(Command::EditComment)),
    (CONTROL, Key::l, Action::App(Command::Toggle(Switch::GameList))),
    (ModifierType::SHIFT_MASK, Key::Page_Down, Action::App(Command::OtherVariation)),
    (CONTROL, Key::p, Action::Print),
    (CONTROL, Key::e, Action::Export),
    (CONTROL, Key::b, Action::App(Command::Toggle(Switch::RuleBook))),
    (CONTROL, Key::r, Action::App(Command::StarRoutes)),
    (CONTROL, Key::d, Action::App(Command::Toggle(Switch::Pen))),
    (CONTROL, Key::f, Action::App(Command::Flip)),
    (CONTROL, Key::z, Action::App(Command::Undo)),
    (CONTROL_SHIFT, Key::z, Action::App(Command::Redo)),
    (CONTROL, Key::y, Action::App(Command::Redo)),
    (CONTROL, Key::c, Action::App(Command::CopyFen)),
    (CONTROL, Key::v, Action::Paste),
    (CONTROL, Key::q, Action::App(Command::Quit)),
    (CONTROL, Key::w, Action::App(Command::Quit)),
];

impl Action {
    pub fn for_shortcut(modifiers: ModifierType, key: Key) -> Option<Action> {
        SHORTCUTS.iter().find(|shortcut| (shortcut.0, shortcut.1) == (modifiers, key)).map(|shortcut| shortcut.2)
    }

    pub fn accelerator(self) -> Option<glib::GString> {
        SHORTCUTS
            .iter()
            .find(|shortcut| shortcut.2 == self)
            .map(|&(modifiers, key, _)| gtk::accelerator_name(key, modifiers))
    }

    /// Whether the action shows as switched on, if it is a switch.
    fn state(self, view: &View) -> Option<bool> {
        match self {
            Action::App(Command::Show(mode)) => Some(view.mode == mode && view.route.is_none()),
            Action::App(Command::RouteLevel(level)) => Some(view.route.is_some_and(|route| route.level == level)),
            Action::App(Command::Toggle(switch)) => Some(view.is_on(switch)),
            _ => None,
        }
    }

    fn is_switch(self) -> bool {
        matches!(self, Action::App(Command::Show(_) | Command::RouteLevel(_) | Command::Toggle(_)))
    }
}

/// The gio actions of a window, each made when a widget first names it.
pub struct Actions {
    group: gio::SimpleActionGroup,
    sender: Sender,
    known: RefCell<Vec<(Action, gio::SimpleAction)>>,
}

impl Actions {
    pub fn new(window: &gtk::Window, sender: &Sender) -> Actions {
        let group = gio::SimpleActionGroup::new();
        window.insert_action_group("win", Some(&group));
        Actions { group, sender: sender.clone(), known: RefCell::default() }
    }

    /// The name by which GTK widgets and menus refer to an action.
    pub fn name(&self, action: impl Into<Action>) -> String {
        let action = action.into();
        let name = format!("{action:?}").replace('(', "-").replace(|c: char| c != '-' && !c.is_alphanumeric(), "");
        if !self.group.has_action(&name) {
            let handle = if action.is_switch() {
                gio::SimpleAction::new_stateful(&name, None, &false.into())
            } else {
                gio::SimpleAction::new(&name, None)
            };
            let sender = self.sender.clone();
            handle.connect_activate(move |_, _| sender.perform(action));
            self.group.add_action(&handle);
            self.known.borrow_mut().push((action, handle));
        }
        format!("win.{name}")
    }

    pub fn render(&self, view: &View) {
        for (action, handle) in self.known.borrow().iter() {
            if let Action::App(command) = *action {
                handle.set_enabled(view.allows(command));
            }
            if let Some(state) = action.state(view) {
                handle.set_state(&state.into());
            }
        }
    }
}
