//! Clicks and drags on the board, by mouse or by touch.

use std::cell::Cell;
use std::rc::Rc;

use gtk::gdk::{BUTTON_PRIMARY, BUTTON_SECONDARY, ModifierType};
use gtk::prelude::*;

use super::Board;
use super::cursor::KEYBOARD_CLASS;
use crate::app::Event;
use crate::rules::{Drawing, Ink, Square};

/// How far a press must travel to be a drag, in squares. Fingers on a whiteboard wobble.
const DRAG_THRESHOLD: f64 = 0.3;

/// What the pointer is doing. Every drag begins as a press.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Stroke {
    #[default]
    None,
    /// A click if it is released here, and else a drag.
    Pressed(Square),
    /// The press has already counted as a click, and may yet become a drag.
    Clicked(Square),
    Dragging(Square),
    Drawing(Square, Ink),
}

struct Pointer {
    board: std::rc::Weak<Board>,
    stroke: Cell<Stroke>,
}

pub fn attach(board: &Rc<Board>) {
    let pointer = Rc::new(Pointer { board: Rc::downgrade(board), stroke: Cell::default() });
    let (click, drag) = (click_gesture(&pointer), drag_gesture(&pointer));
    board.grid.add_controller(click.clone());
    board.grid.add_controller(drag.clone());
    drag.group_with(&click);
}

fn click_gesture(pointer: &Rc<Pointer>) -> gtk::GestureClick {
    // In the bubble phase a button would swallow every click but the first.
    let click = gtk::GestureClick::builder().button(0).propagation_phase(gtk::PropagationPhase::Capture).build();
    let (on_press, on_release) = (pointer.clone(), pointer.clone());
    click.connect_pressed(move |gesture, _, x, y| {
        // Claimed, so that the button does not report the same click again.
        gesture.set_state(gtk::EventSequenceState::Claimed);
        on_press.with_board(|board| on_press.press(board, gesture, x, y));
    });
    click.connect_released(move |_, _, _, _| on_release.with_board(|board| on_release.release(board)));
    click
}

fn drag_gesture(pointer: &Rc<Pointer>) -> gtk::GestureDrag {
    let drag = gtk::GestureDrag::builder().button(0).propagation_phase(gtk::PropagationPhase::Capture).build();
    let place = |gesture: &gtk::GestureDrag, dx, dy| gesture.start_point().map_or((dx, dy), |(x, y)| (x + dx, y + dy));
    let (on_update, on_end, on_cancel) = (pointer.clone(), pointer.clone(), pointer.clone());
    drag.connect_drag_update(move |gesture, dx, dy| {
        on_update.with_board(|board| on_update.travel(board, place(gesture, dx, dy), dx.hypot(dy)));
    });
    drag.connect_drag_end(move |gesture, dx, dy| {
        let (x, y) = place(gesture, dx, dy);
        on_end.with_board(|board| on_end.let_go(board, |_| board.square_under(x, y)));
    });
    drag.connect_cancel(move |_, _| on_cancel.with_board(|board| on_cancel.let_go(board, Some)));
    drag
}

impl Pointer {
    fn with_board(&self, work: impl FnOnce(&Board)) {
        if let Some(board) = self.board.upgrade() {
            work(&board);
        }
    }

    fn press(&self, board: &Board, gesture: &gtk::GestureClick, x: f64, y: f64) {
        board.grid.remove_css_class(KEYBOARD_CLASS);
        self.stroke.set(match (board.square_under(x, y), gesture.current_button(), board.has_pen.get()) {
            (Some(square), BUTTON_PRIMARY, false) => Stroke::Pressed(square),
            (Some(square), BUTTON_PRIMARY | BUTTON_SECONDARY, _) => {
                Stroke::Drawing(square, ink(gesture.current_event_state()))
            }
            _ => Stroke::None,
        });
        self.travel(board, (x, y), 0.0);
        let Stroke::Pressed(square) = self.stroke.get() else { return };
        // A press waits for its release only where a click and a drag begin differently.
        if board.view.borrow().selectable.contains(square) {
            self.stroke.set(Stroke::Clicked(square));
            board.click(square);
        } else if !board.view.borrow().draggable.contains(square) {
            self.release(board);
        }
    }

    fn release(&self, board: &Board) {
        match self.stroke.get() {
            Stroke::Pressed(square) => {
                self.stroke.set(Stroke::None);
                board.click(square);
            }
            Stroke::Clicked(_) => self.stroke.set(Stroke::None),
            _ => {}
        }
    }

    fn travel(&self, board: &Board, (x, y): (f64, f64), distance: f64) {
        if let Stroke::Drawing(from, ink) = self.stroke.get() {
            board.sketch(board.square_under(x, y).map(|to| Drawing { from, to, ink }));
        }
        if let Stroke::Pressed(from) | Stroke::Clicked(from) = self.stroke.get()
            && distance > DRAG_THRESHOLD * board.square_size()
            && board.view.borrow().draggable.contains(from)
        {
            self.stroke.set(Stroke::Dragging(from));
            board.move_cursor(from);
            board.sender.send(Event::Lift(from));
        }
        if let Stroke::Dragging(from) = self.stroke.get() {
            // The app may refuse the piece, or take it away in mid-air.
            let view = board.view.borrow().clone();
            let piece = view.position.placed_at(from).filter(|_| view.selected == Some(from));
            board.layer.carry(piece.map(|piece| (piece, (x, y))));
            board.render_squares();
        }
    }

    /// `landing` gives the square to drop on, from the square that the piece came from.
    fn let_go(&self, board: &Board, landing: impl FnOnce(Square) -> Option<Square>) {
        if let Stroke::Drawing(..) = self.stroke.get() {
            self.stroke.set(Stroke::None);
            board.finish_sketch();
        }
        if let Stroke::Dragging(from) = self.stroke.get() {
            self.stroke.set(Stroke::None);
            board.layer.carry(None);
            if board.view.borrow().selected == Some(from) {
                board.sender.send(Event::Drop(landing(from)));
            }
            board.render_squares();
        }
    }
}

/// The colour keys that teachers know from lichess.
pub fn ink(held: ModifierType) -> Ink {
    let first = held.intersects(ModifierType::SHIFT_MASK | ModifierType::CONTROL_MASK);
    match (first, held.intersects(ModifierType::ALT_MASK | ModifierType::META_MASK | ModifierType::SUPER_MASK)) {
        (false, false) => Ink::Green,
        (true, false) => Ink::Red,
        (false, true) => Ink::Blue,
        (true, true) => Ink::Yellow,
    }
}
