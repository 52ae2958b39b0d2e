//! The key controller: a key goes to the app as a command or as a character.

use glib::Propagation;
use gtk::prelude::*;

use super::keyboard::{Keyboard, Meaning};
use super::sender::Sender;
use crate::app::Event;

pub fn attach(window: &gtk::Window, sender: &Sender) {
    let controller = gtk::EventControllerKey::new();
    // The capture phase sees a key before the focused button does.
    controller.set_propagation_phase(gtk::PropagationPhase::Capture);
    let keyboard = Keyboard::behind(&controller);
    let sender = sender.clone();
    controller.connect_key_pressed(move |controller, key, keycode, modifiers| {
        match keyboard.meaning(controller, key, keycode, modifiers) {
            Meaning::Command(command) => sender.send(Event::Command(command)),
            Meaning::Character(typed) => sender.send(Event::Key(typed)),
            Meaning::Repeat => {}
            // Arrows, Tab and text entries need their keys.
            Meaning::NotOurs => return Propagation::Proceed,
        }
        Propagation::Stop
    });
    window.add_controller(controller);
}
