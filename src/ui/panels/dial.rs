//! The countdown: a ring that loses a piece each second, around the seconds left.

use std::cell::Cell;
use std::f64::consts::TAU;
use std::rc::Rc;

use gtk::gdk::RGBA;
use gtk::prelude::*;

use crate::app::view::CountdownView;
use crate::text::say;
use crate::ui::widgets;

/// More pieces than this could not be counted, so the ring is then drawn without gaps.
const MOST_PIECES: u64 = 20;

pub struct Dial {
    pub root: gtk::Overlay,
    ring: gtk::DrawingArea,
    seconds: gtk::Label,
    countdown: Rc<Cell<Option<CountdownView>>>,
}

impl Dial {
    pub fn new() -> Dial {
        let ring =
            gtk::DrawingArea::builder().css_classes(["dial"]).accessible_role(gtk::AccessibleRole::Timer).build();
        widgets::set_name(&ring, &say!("countdown"));
        let seconds = gtk::Label::builder().css_classes(["seconds"]).visible(false).build();
        let dial = Dial { root: widgets::overlay(&ring), ring, seconds, countdown: Rc::default() };
        dial.root.add_overlay(&dial.seconds);
        let countdown = dial.countdown.clone();
        dial.ring.set_draw_func(move |ring, cr, width, height| {
            let size = f64::from(width.min(height));
            cr.translate(f64::from(width) / 2.0, f64::from(height) / 2.0);
            cr.scale(size.max(1.0), size.max(1.0));
            // A failed stroke leaves the ring out of one frame, and there is no one to tell.
            let _ = draw_ring(cr, ring.style_context().color(), countdown.get());
        });
        dial
    }

    pub fn render(&self, countdown: Option<CountdownView>) {
        if self.countdown.replace(countdown) != countdown {
            widgets::set_class(&self.ring, "paused", countdown.is_some_and(|countdown| countdown.is_paused));
            widgets::show_text(&self.seconds, countdown.map(|countdown| countdown.seconds_left.to_string()).as_deref());
            self.ring.queue_draw();
        }
    }
}

fn draw_ring(cr: &cairo::Context, color: RGBA, countdown: Option<CountdownView>) -> Result<(), cairo::Error> {
    let (left, whole) = countdown.map_or((0, 1), |countdown| (countdown.seconds_left, countdown.seconds));
    let gap = if (2..=MOST_PIECES).contains(&whole) { 0.005 } else { 0.0 };
    let step = if gap > 0.0 { 1 } else { whole.max(1) };
    cr.set_line_width(0.1);
    for (seconds, color) in [(whole, RGBA::new(0.5, 0.5, 0.5, 0.18)), (left, color)] {
        for start in (0..seconds).step_by(step as usize) {
            let [from, to] = [start, seconds.min(start + step)].map(|second| second as f64 / whole as f64 - 0.25);
            cr.new_sub_path();
            cr.arc(0.0, 0.0, 0.42, TAU * (from + gap), TAU * (to - gap));
        }
        cr.set_source_color(&color);
        cr.stroke()?;
    }
    Ok(())
}
