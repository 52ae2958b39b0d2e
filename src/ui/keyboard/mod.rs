//! What a key means, given the table of commands and what has the focus.

mod layouts;

use std::cell::Cell;
use std::rc::Rc;

use gtk::gdk::{Key, ModifierType};
use gtk::prelude::*;

use super::stage::Stage;
use super::widgets::{SQUARE_CLASS, STANDBY_ENTRY_CLASS};
use crate::app::{self, Command, Typed};

/// The shortcuts that an entry needs for itself.
const EDITING_KEYS: [&str; 7] = ["<Control>c", "<Control>v", "Delete", "KP_Delete", "BackSpace", "Escape", "space"];

pub enum Meaning {
    Command(Command),
    Character(Typed),
    /// Space is being held down, and must not pause and resume by turns.
    Repeat,
    NotOurs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Focus {
    Board,
    Control,
    Text,
    /// An entry that keeps the focus between uses, but wants nothing then except characters.
    StandbyEntry,
    Menu,
}

pub struct Keyboard {
    space_is_down: Rc<Cell<bool>>,
}

impl Keyboard {
    pub fn behind(controller: &gtk::EventControllerKey) -> Keyboard {
        let keyboard = Keyboard { space_is_down: Rc::default() };
        let space_is_down = keyboard.space_is_down.clone();
        controller.connect_key_released(move |_, _, _, _| space_is_down.set(false));
        keyboard
    }

    pub fn meaning(
        &self,
        controller: &gtk::EventControllerKey,
        key: Key,
        keycode: u32,
        modifiers: ModifierType,
    ) -> Meaning {
        let key = layouts::as_latin(controller, key, keycode, modifiers);
        let is_repeat = self.space_is_down.replace(key == Key::space) && key == Key::space;
        match meaning(key, modifiers, focus(controller)) {
            Some(_) if is_repeat => Meaning::Repeat,
            meaning => meaning.unwrap_or(Meaning::NotOurs),
        }
    }
}

fn meaning(key: Key, modifiers: ModifierType, focus: Focus) -> Option<Meaning> {
    let mut held = modifiers & gtk::accelerator_get_default_mod_mask();
    if key == Key::space {
        held -= ModifierType::SHIFT_MASK;
    }
    let is_pressed = |keys: &&str| gtk::accelerator_parse(*keys) == Some((key.to_lower(), held));
    let is_taken = match focus {
        Focus::Menu => true,
        Focus::Text => EDITING_KEYS.iter().any(is_pressed),
        Focus::Control => key == Key::space,
        Focus::Board | Focus::StandbyEntry => false,
    };
    if is_taken {
        return None;
    }
    if let Some(command) = app::commands().find(|command| command.keys.iter().any(is_pressed)) {
        return Some(Meaning::Command(command));
    }
    let is_typing = matches!(focus, Focus::Board | Focus::Control) && (held - ModifierType::SHIFT_MASK).is_empty();
    let character = key.to_unicode().filter(|character| is_typing && !character.is_control())?;
    Some(Meaning::Character(Typed { character, caps_lock: modifiers.contains(ModifierType::LOCK_MASK) }))
}

fn focus(controller: &gtk::EventControllerKey) -> Focus {
    let Some(widget) = controller.widget().and_then(|window| window.root()?.focus()) else { return Focus::Board };
    let entry = widget.parent().and_downcast::<gtk::Entry>();
    if widget.ancestor(gtk::Popover::static_type()).is_some_and(|popover| popover.is_visible()) {
        Focus::Menu
    } else if entry.is_some_and(|entry| entry.has_css_class(STANDBY_ENTRY_CLASS) && entry.text().is_empty()) {
        Focus::StandbyEntry
    } else if widget.is::<gtk::Text>() || widget.is::<gtk::TextView>() {
        Focus::Text
    } else if widget.has_css_class(SQUARE_CLASS) || widget.is::<Stage>() {
        Focus::Board
    } else {
        Focus::Control
    }
}
