//! The countdown: a ring that empties around the seconds left.

use std::cell::{Cell, RefCell};
use std::f64::consts::TAU;
use std::rc::Rc;
use std::time::Instant;

use gtk::prelude::*;

use super::widgets;
use crate::app::CountdownView;

pub struct Dial {
    pub root: gtk::Overlay,
    face: Face,
    /// Present only while the countdown runs, so that an idle window has no frames.
    ticker: RefCell<Option<gtk::TickCallbackId>>,
}

#[derive(Clone)]
struct Face {
    ring: gtk::DrawingArea,
    seconds: gtk::Label,
    countdown: Rc<Cell<Option<CountdownView>>>,
}

impl Dial {
    pub fn new() -> Dial {
        let ring =
            gtk::DrawingArea::builder().css_classes(["dial"]).accessible_role(gtk::AccessibleRole::Timer).build();
        widgets::set_name(&ring, "Countdown");
        let seconds = gtk::Label::builder().css_classes(["seconds"]).build();
        let face = Face { ring, seconds, countdown: Rc::default() };
        let countdown = face.countdown.clone();
        face.ring.set_draw_func(move |ring, cr, width, height| {
            let left = countdown.get().map_or(0.0, |countdown| countdown.fraction_left(Instant::now()));
            // A failed stroke leaves the ring out of one frame, and there is no one to tell.
            let _ = draw_ring(cr, ring.style_context().color(), f64::from(width), f64::from(height), left);
        });
        let root = widgets::overlay(&face.ring);
        root.add_overlay(&face.seconds);
        Dial { root, face, ticker: RefCell::default() }
    }

    pub fn set_scale(&self, scale: f64) {
        self.face.ring.set_content_height((150.0 * scale) as i32);
    }

    pub fn render(&self, countdown: Option<CountdownView>) {
        if self.face.countdown.replace(countdown) == countdown {
            return;
        }
        let is_running = countdown.is_some_and(CountdownView::is_running);
        widgets::set_class(&self.face.ring, "paused", !is_running);
        self.face.refresh();
        let face = self.face.clone();
        let ticker = is_running.then(|| {
            self.face.ring.add_tick_callback(move |_, _| {
                face.refresh();
                glib::ControlFlow::Continue
            })
        });
        if let Some(old) = self.ticker.replace(ticker) {
            old.remove();
        }
    }
}

impl Face {
    fn refresh(&self) {
        let seconds = self.countdown.get().map(|countdown| countdown.whole_seconds_left(Instant::now()).to_string());
        widgets::set_text(&self.seconds, &seconds.unwrap_or_default());
        self.ring.queue_draw();
    }
}

fn draw_ring(
    cr: &cairo::Context,
    color: gtk::gdk::RGBA,
    width: f64,
    height: f64,
    left: f64,
) -> Result<(), cairo::Error> {
    let size = width.min(height);
    cr.set_line_width(size * 0.1);
    for (share, color) in [(1.0, gtk::gdk::RGBA::new(0.5, 0.5, 0.5, 0.18)), (left, color)] {
        cr.set_source_color(&color);
        cr.arc(width / 2.0, height / 2.0, size * 0.42, -TAU / 4.0, TAU * (share - 0.25));
        cr.stroke()?;
    }
    Ok(())
}
