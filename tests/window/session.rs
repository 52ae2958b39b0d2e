//! What the window asks of the desktop's session manager, which the test plays.

use std::sync::{Arc, Mutex};

use gio::prelude::*;

use crate::harness::{Desktop, Window};

const MANAGER: &str = "org.gnome.SessionManager";
const LOGOUT: u32 = 1;
const IDLE: u32 = 8;

/// Answers as GNOME's manager does, and keeps the flags of the inhibitors that are held.
fn play_session_manager(desktop: &Desktop) -> (gio::DBusConnection, Arc<Mutex<Vec<u32>>>) {
    let bus = desktop.session_bus();
    let held = Arc::<Mutex<Vec<u32>>>::default();
    let noted = held.clone();
    bus.add_filter(move |bus, call, is_incoming| {
        if !is_incoming || call.message_type() != gio::DBusMessageType::MethodCall {
            return Some(call.clone());
        }
        let reply = call.new_method_reply();
        match call.member().as_deref() {
            Some("RegisterClient") => {
                reply.set_body(&(glib::variant::ObjectPath::try_from("/client").unwrap(),).into());
            }
            Some("Inhibit") => {
                noted.lock().unwrap().extend(call.body().unwrap().child_value(3).get::<u32>());
                reply.set_body(&(7_u32,).into());
            }
            Some("Uninhibit") => noted.lock().unwrap().clear(),
            _ => return Some(call.clone()),
        }
        bus.send_message(&reply, gio::DBusSendMessageFlags::NONE).unwrap();
        None
    });
    let name = "org.freedesktop.DBus";
    let flags = gio::DBusCallFlags::NONE;
    let wish = (MANAGER, 0_u32).to_variant();
    bus.call_sync(Some(name), "/", name, "RequestName", Some(&wish), None, flags, -1, gio::Cancellable::NONE).unwrap();
    (bus, held)
}

#[test]
fn logging_out_is_held_up_only_while_there_are_unsaved_edits() {
    let desktop = Desktop::new(1280, 1024);
    let (_bus, held) = play_session_manager(&desktop);
    std::fs::write(desktop.path("a.pgn"), "1. e4 *").unwrap();
    let window = Window::open_on(desktop, &["a.pgn"]);
    let holds = |wanted: &[u32]| window.wait(wanted, || (*held.lock().unwrap() == wanted).then_some(()));
    window.shows("Move e4").click("d2 d4");
    holds(&[LOGOUT]);
    window.keys("ctrl+s");
    holds(&[]);
}

#[test]
fn the_screen_is_kept_awake_only_in_full_screen() {
    let desktop = Desktop::new(1280, 1024).with_window_manager();
    let (_bus, held) = play_session_manager(&desktop);
    let window = Window::open_on(desktop, &["--fullscreen"]);
    let holds = |wanted: &[u32]| window.wait(wanted, || (*held.lock().unwrap() == wanted).then_some(()));
    holds(&[IDLE]);
    window.keys("F11");
    holds(&[]);
}
