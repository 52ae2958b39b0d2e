//! The least that GTK can do. The benchmark runs its own program, with this name, to show it.

use gtk::prelude::*;

use crate::harness::MARK_RED;
use crate::screen::Point;

pub const TWO_BUTTONS: &str = "two-buttons";

/// A place on each of the two buttons.
pub const BUTTONS: [Point; 2] = [(750, 540), (1170, 540)];

/// The peer for clicks: two bare buttons, together as large as the board at 1920x1080. The last one pressed is red.
pub fn show_two_buttons() {
    gtk::init().unwrap();
    let style = gtk::CssProvider::new();
    style.load_from_data(&format!(
        "button {{ all: unset; min-width: 424px; min-height: 848px; }} .last {{ background: #{MARK_RED:06x}; }}"
    ));
    let display = gtk::gdk::Display::default().unwrap();
    gtk::style_context_add_provider_for_display(&display, &style, gtk::STYLE_PROVIDER_PRIORITY_APPLICATION);
    let row = gtk::Box::builder().halign(gtk::Align::Center).valign(gtk::Align::Center).build();
    let left = gtk::Button::new();
    let right = gtk::Button::new();
    for (button, other) in [(left.clone(), right.clone()), (right, left)] {
        let click = gtk::GestureClick::builder().propagation_phase(gtk::PropagationPhase::Capture).build();
        row.append(&button);
        button.add_controller(click.clone());
        click.connect_pressed(move |_, _, _, _| {
            button.add_css_class("last");
            other.remove_css_class("last");
        });
    }
    gtk::Window::builder().default_width(1920).default_height(1080).child(&row).build().present();
    glib::MainLoop::new(None, false).run();
}
