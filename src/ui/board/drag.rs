//! Dragging pieces and drawing on the board, by mouse or by touch. Every drag begins as a press.

use std::cell::Cell;
use std::rc::{Rc, Weak};

use gtk::gdk::{BUTTON_PRIMARY, BUTTON_SECONDARY, EventType};
use gtk::prelude::*;

use super::{Board, Carried, KEYBOARD_CLASS};
use crate::app::Touch;
use crate::rules::{Drawing, Ink, Square};

/// How far a press must travel to be a drag, in squares. Fingers on a whiteboard wobble.
const DRAG_THRESHOLD: f64 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    IsAClick,
    /// It draws, or only its end will tell.
    IsNoClickYet,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Stroke {
    #[default]
    None,
    /// It is a click if it is released here, and else a drag.
    Pressed(Square),
    /// The press has already counted as a click, and may yet become a drag.
    Clicked(Square),
    Dragging(Square),
    Drawing(Square, Ink),
}

#[derive(Clone, Copy, Debug)]
enum StrokeEnd {
    /// It was let go on a square, or off the board.
    LetGo(Option<Square>),
    Broken,
}

pub struct Drag {
    /// The board whose gestures own this.
    board: Weak<Board>,
    stroke: Cell<Stroke>,
}

impl Drag {
    pub fn beside(click: &gtk::GestureClick, board: &Rc<Board>) -> Rc<Drag> {
        let drag = Rc::new(Drag { board: Rc::downgrade(board), stroke: Cell::default() });
        let gesture = gtk::GestureDrag::builder().button(0).propagation_phase(gtk::PropagationPhase::Capture).build();
        let place =
            |gesture: &gtk::GestureDrag, dx, dy| gesture.start_point().map_or((dx, dy), |(x, y)| (x + dx, y + dy));
        let on_update = drag.clone();
        let on_end = drag.clone();
        let on_cancel = drag.clone();
        gesture.connect_drag_update(move |gesture, dx, dy| on_update.travel(place(gesture, dx, dy), dx.hypot(dy)));
        gesture.connect_drag_end(move |gesture, dx, dy| {
            // A second finger ends the gesture too, while the first is still down.
            let cause = gesture.current_event().map(|event| event.event_type());
            let is_let_go = matches!(cause, Some(EventType::ButtonRelease | EventType::TouchEnd));
            let (x, y) = place(gesture, dx, dy);
            let landing = on_end.board.upgrade().and_then(|board| board.square_under(x, y));
            on_end.end(if is_let_go { StrokeEnd::LetGo(landing) } else { StrokeEnd::Broken });
        });
        gesture.connect_cancel(move |_, _| on_cancel.end(StrokeEnd::Broken));
        board.grid.add_controller(gesture.clone());
        gesture.group_with(click);
        drag
    }

    /// Begins a stroke. A press waits for its release only where a click and a drag begin differently.
    pub fn press(&self, board: &Board, square: Square, gesture: &gtk::GestureClick) -> Press {
        let grip = board.grip.get();
        board.grid.remove_css_class(KEYBOARD_CLASS);
        let (stroke, press) = match (gesture.current_button(), board.pen.get().is_some()) {
            (BUTTON_PRIMARY, false) if grip.selectable.contains(square) => (Stroke::Clicked(square), Press::IsAClick),
            (BUTTON_PRIMARY, false) if grip.draggable.contains(square) => {
                (Stroke::Pressed(square), Press::IsNoClickYet)
            }
            (BUTTON_PRIMARY, false) => (Stroke::None, Press::IsAClick),
            (BUTTON_PRIMARY | BUTTON_SECONDARY, _) => {
                let ink = board.ink(gesture.current_event_state());
                board.sketch(Some(Drawing { from: square, to: square, ink }));
                (Stroke::Drawing(square, ink), Press::IsNoClickYet)
            }
            _ => (Stroke::None, Press::IsNoClickYet),
        };
        self.stroke.set(stroke);
        press
    }

    /// The square, if this release completes a click.
    pub fn release(&self) -> Option<Square> {
        let Stroke::Pressed(square) = self.stroke.get() else { return None };
        self.stroke.set(Stroke::None);
        Some(square)
    }

    fn travel(&self, (x, y): (f64, f64), distance: f64) {
        let Some(board) = self.board.upgrade() else { return };
        if let Stroke::Drawing(from, ink) = self.stroke.get() {
            board.sketch(board.square_under(x, y).map(|to| Drawing { from, to, ink }));
        }
        if let Stroke::Pressed(from) | Stroke::Clicked(from) = self.stroke.get()
            && distance > DRAG_THRESHOLD * board.square_size()
            && board.grip.get().draggable.contains(from)
        {
            self.stroke.set(Stroke::Dragging(from));
            board.move_cursor(from);
            board.sender.send(Touch::Lift(from));
        }
        if let Stroke::Dragging(from) = self.stroke.get() {
            // The app may refuse the piece, or take it away in mid-air.
            let scene = board.scene.borrow().clone();
            let piece = if scene.selected == Some(from) { scene.position.placed_at(from) } else { None };
            board.layer.carry(piece.map(|placed| Carried { piece: placed.piece, from: Some(from), at: (x, y) }));
            board.render_squares();
        }
    }

    fn end(&self, end: StrokeEnd) {
        let Some(board) = self.board.upgrade() else { return };
        match (self.stroke.take(), end) {
            (Stroke::Drawing(..), StrokeEnd::LetGo(_)) => board.finish_sketch(),
            (Stroke::Drawing(..), StrokeEnd::Broken) => board.sketch(None),
            (Stroke::Dragging(from), _) => {
                board.layer.carry(None);
                let is_held = board.scene.borrow().selected == Some(from);
                if is_held && let StrokeEnd::LetGo(landing) = end {
                    board.sender.send(Touch::Drop(landing));
                }
                board.render_squares();
            }
            // The click gesture hears of the release next.
            (pressed @ Stroke::Pressed(_), StrokeEnd::LetGo(_)) => self.stroke.set(pressed),
            (Stroke::Pressed(_) | Stroke::Clicked(_) | Stroke::None, _) => {}
        }
    }
}
