//! The same keys under any keyboard layout.

use gtk::gdk::{Key, ModifierType};
use gtk::prelude::*;

use crate::system::{keycode_of, printed_on_key};

/// Under a Russian, Greek or Hebrew layout, the Latin letter that is printed on the same key.
/// With Ctrl, also the digit of a key that needs Shift for it, as in France.
pub fn as_latin(controller: &gtk::EventControllerKey, key: Key, keycode: u32, modifiers: ModifierType) -> Key {
    let is_foreign = |key: Key| key.to_unicode().is_some_and(|character| character >= '\u{370}');
    let key_for_n = controller.widget().and_then(|window| {
        window.display().translate_key(keycode_of('n')?, ModifierType::empty(), controller.group() as i32)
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
