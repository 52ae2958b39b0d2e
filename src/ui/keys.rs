//! The key controller.

use std::cell::Cell;
use std::rc::Rc;

use glib::Propagation;
use gtk::gdk::{Key, ModifierType};
use gtk::prelude::*;

use super::actions::Action;
use super::driver::Sender;
use super::game::MOVE_ENTRY_CLASS;
use crate::app::{Command, Event, Typed};

/// What has the keyboard focus, and so which keys are not ours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Focus {
    Board,
    Control,
    Text,
    /// The move entry keeps the focus between moves, but wants nothing then except characters.
    EmptyMoveEntry,
    Menu,
}

pub fn attach(window: &impl IsA<gtk::Widget>, sender: &Sender) {
    let controller = gtk::EventControllerKey::new();
    // The capture phase sees a key before the focused button does.
    controller.set_propagation_phase(gtk::PropagationPhase::Capture);
    let space_is_down = Rc::new(Cell::new(false));
    controller.connect_key_released(glib::clone!(
        #[strong]
        space_is_down,
        move |_, _, _, _| space_is_down.set(false)
    ));
    let sender = sender.clone();
    controller.connect_key_pressed(move |controller, key, keycode, modifiers| {
        let key = as_latin(controller, key, keycode, modifiers);
        let is_repeat = space_is_down.replace(key == Key::space) && key == Key::space;
        match meaning(key, modifiers, focus(controller)) {
            Some(_) if is_repeat => {}
            Some(Meaning::Action(action)) => sender.perform(action),
            Some(Meaning::Character(typed)) => sender.send(Event::Key(typed)),
            None => return Propagation::Proceed,
        }
        Propagation::Stop
    });
    window.add_controller(controller);
}

enum Meaning {
    Action(Action),
    Character(Typed),
}

fn meaning(key: Key, modifiers: ModifierType, focus: Focus) -> Option<Meaning> {
    let held = modifiers & gtk::accelerator_get_default_mod_mask();
    if focus == Focus::Menu {
        return None;
    }
    if let Some(action) = Action::for_shortcut(held, key.to_lower()) {
        let edits_text =
            matches!(action, Action::Paste | Action::App(Command::CopyFen | Command::Remove | Command::Escape));
        return (focus != Focus::Text || !edits_text).then_some(Meaning::Action(action));
    }
    if focus == Focus::Text || !(held - ModifierType::SHIFT_MASK).is_empty() {
        return None;
    }
    match key.to_unicode().filter(|character| !character.is_control())? {
        ' ' => (focus != Focus::Control).then_some(Meaning::Action(Command::Pause.into())),
        _ if focus == Focus::EmptyMoveEntry => None,
        character => {
            Some(Meaning::Character(Typed { character, caps_lock: modifiers.contains(ModifierType::LOCK_MASK) }))
        }
    }
}

fn focus(controller: &gtk::EventControllerKey) -> Focus {
    let Some(widget) = controller.widget().and_then(|window| window.root()?.focus()) else { return Focus::Board };
    if widget.ancestor(gtk::Popover::static_type()).is_some_and(|popover| popover.is_visible()) {
        Focus::Menu
    } else if widget
        .parent()
        .and_downcast::<gtk::Entry>()
        .is_some_and(|entry| entry.has_css_class(MOVE_ENTRY_CLASS) && entry.text().is_empty())
    {
        Focus::EmptyMoveEntry
    } else if widget.is::<gtk::Text>() || widget.is::<gtk::TextView>() {
        Focus::Text
    } else if widget.has_css_class(super::board::SQUARE_CLASS) {
        Focus::Board
    } else {
        Focus::Control
    }
}

/// The first X11 and Wayland key code of each row, with the characters of a QWERTY keyboard from there on.
const KEY_ROWS: [(u32, &str); 4] = [(10, "1234567890"), (24, "qwertyuiop"), (38, "asdfghjkl"), (52, "zxcvbnm")];
const KEYCODE_OF_N: u32 = 57;

fn printed_on_key(keycode: u32) -> Option<char> {
    KEY_ROWS.iter().find_map(|&(first, row)| row.chars().nth(keycode.checked_sub(first)? as usize))
}

/// Under a Russian, Greek or Hebrew layout, the Latin letter that is printed on the same key.
/// With Ctrl, also the digit of a key that needs Shift for it, as in France.
fn as_latin(controller: &gtk::EventControllerKey, key: Key, keycode: u32, modifiers: ModifierType) -> Key {
    let is_foreign = |key: Key| key.to_unicode().is_some_and(|character| character >= '\u{370}');
    let key_for_n = controller.widget().and_then(|window| {
        window.display().translate_key(KEYCODE_OF_N, ModifierType::empty(), controller.group() as i32)
    });
    let layout_is_foreign = is_foreign(key) || key_for_n.is_some_and(|(key, ..)| is_foreign(key));
    let is_capital = modifiers.contains(ModifierType::SHIFT_MASK) != modifiers.contains(ModifierType::LOCK_MASK);
    let latin = printed_on_key(keycode).and_then(|character| match character {
        '0'..='9' => modifiers.contains(ModifierType::CONTROL_MASK).then_some(character),
        _ if is_capital => layout_is_foreign.then_some(character.to_ascii_uppercase()),
        _ => layout_is_foreign.then_some(character),
    });
    latin.and_then(|character| Key::from_name(character.to_string())).unwrap_or(key)
}
