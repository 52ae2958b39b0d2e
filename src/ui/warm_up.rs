//! Opening the display keeps one core busy for a while. What can be done without GTK uses another meanwhile.

use gtk::pango;
use gtk::prelude::*;

/// Returns the connection to the session bus, which closes when no one holds it.
pub fn run() -> Option<gio::DBusConnection> {
    let fonts = pangocairo::FontMap::new();
    let bus = gio::bus_get_sync(gio::BusType::Session, gio::Cancellable::NONE).ok();
    // Text comes last: Pango keeps the first language that it sees, so GTK should have set the locale by then.
    fonts.list_families();
    draw_sample(&fonts);
    bus
}

/// Font files are opened once for the whole process.
fn draw_sample(fonts: &pango::FontMap) {
    let layout = pango::Layout::new(&fonts.create_context());
    layout.set_markup("<span face='Sans'>Press a <b>letter</b></span>");
    if let Ok(cr) = cairo::ImageSurface::create(cairo::Format::Rgb24, 100, 20).and_then(cairo::Context::new) {
        pangocairo::functions::show_layout(&cr, &layout);
    }
}
