//! The controls that a calm wall keeps out of sight. They are only made transparent, so a screen reader still has them.
//!
//! They come when the pointer moves beside the board, at a touch there, or with the keyboard's focus. Over the board and
//! the main buttons they stay away, since they would cover the task just when it is being solved.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use gtk::prelude::*;

use super::layout::Slot;
use super::stage::Stage;

const LINGERING: Duration = Duration::from_secs(4);

pub struct Drawer {
    parts: [(gtk::Widget, gtk::EventControllerFocus); 2],
    is_calm: Cell<bool>,
    /// It runs while the pointer has lately asked for them.
    timer: RefCell<Option<glib::SourceId>>,
    pointer: Cell<Option<(f64, f64)>>,
}

impl Drawer {
    pub fn new(stage: &Stage, parts: [gtk::Widget; 2]) -> Rc<Drawer> {
        let drawer = Rc::new(Drawer {
            parts: parts.map(|part| (part, gtk::EventControllerFocus::new())),
            is_calm: Cell::new(false),
            timer: RefCell::default(),
            pointer: Cell::default(),
        });
        for (part, focus) in &drawer.parts {
            let drawer = Rc::downgrade(&drawer);
            focus.connect_contains_focus_notify(move |_| {
                if let Some(drawer) = drawer.upgrade() {
                    drawer.draw();
                }
            });
            part.add_controller(focus.clone());
        }
        let weak = Rc::downgrade(&drawer);
        let motion = gtk::EventControllerMotion::builder().propagation_phase(gtk::PropagationPhase::Capture).build();
        motion.connect_motion(move |motion, x, y| {
            // GTK also tells of a pointer that has stood still while the widgets under it changed.
            if let Some(drawer) = weak.upgrade()
                && drawer.pointer.replace(Some((x, y))) != Some((x, y))
            {
                drawer.follow(motion.widget(), x, y);
            }
        });
        let weak = Rc::downgrade(&drawer);
        let touch = gtk::GestureClick::builder().propagation_phase(gtk::PropagationPhase::Capture).build();
        touch.connect_pressed(move |touch, _, x, y| {
            let Some(drawer) = weak.upgrade() else { return };
            let was_out = drawer.is_out();
            drawer.follow(touch.widget(), x, y);
            // The touch that brings them out must not press one of them.
            let has_brought_them = drawer.is_out() && !was_out;
            touch.set_state(if has_brought_them {
                gtk::EventSequenceState::Claimed
            } else {
                gtk::EventSequenceState::Denied
            });
        });
        stage.add_controller(motion);
        stage.add_controller(touch);
        drawer
    }

    /// Says whether the wall has only now become calm.
    pub fn set_calm(&self, is_calm: bool) -> bool {
        let has_changed = self.is_calm.replace(is_calm) != is_calm;
        if has_changed {
            self.put_away();
        }
        has_changed && is_calm
    }

    fn put_away(&self) {
        if let Some(timer) = self.timer.take() {
            timer.remove();
        }
        self.draw();
    }

    fn follow(self: &Rc<Drawer>, stage: Option<gtk::Widget>, x: f64, y: f64) {
        let Some(layout) = stage.and_downcast::<Stage>().and_then(|stage| stage.layout()) else { return };
        if !self.is_calm.get() {
            return;
        }
        let is_over = |slot| layout.place(slot).contains_point(x as i32, y as i32);
        // With many buttons it reaches a little beyond its place.
        let [_, (lower_part, _)] = &self.parts;
        let mut reach = layout.place(Slot::Drawer);
        reach.set_height(lower_part.height());
        let is_over_drawer = reach.contains_point(x as i32, y as i32);
        let is_asked_for = is_over_drawer || ![Slot::Board, Slot::Strip, Slot::Caption].into_iter().any(is_over);
        let drawer = Rc::downgrade(self);
        let linger = || {
            glib::timeout_add_local_once(LINGERING, move || {
                if let Some(drawer) = drawer.upgrade() {
                    drawer.timer.take();
                    drawer.draw();
                }
            })
        };
        if let Some(earlier) = self.timer.replace(is_asked_for.then(linger)) {
            earlier.remove();
        }
        self.draw();
    }

    fn is_out(&self) -> bool {
        let has_focus = self.parts.iter().any(|(_, focus)| focus.contains_focus());
        !self.is_calm.get() || has_focus || self.timer.borrow().is_some()
    }

    fn draw(&self) {
        for (part, _) in &self.parts {
            part.set_opacity(if self.is_out() { 1.0 } else { 0.0 });
        }
    }
}
