//! The arrow keys and Enter on the board.

use std::rc::Rc;

use glib::Propagation;
use gtk::gdk::{Key, ModifierType};
use gtk::prelude::*;

use super::{Board, KEYBOARD_CLASS};
use crate::rules::Drawing;

pub fn attach(board: &Rc<Board>) {
    let controller = gtk::EventControllerKey::new();
    controller.set_propagation_phase(gtk::PropagationPhase::Capture);
    let weak = Rc::downgrade(board);
    controller.connect_key_pressed(move |_, key, _, held| {
        weak.upgrade().map_or(Propagation::Proceed, |board| press(&board, key, held))
    });
    // Tab is released on the widget that it has just moved the focus to.
    controller.connect_key_released(|controller, key, _, _| {
        if matches!(key, Key::Tab | Key::ISO_Left_Tab)
            && let Some(grid) = controller.widget()
        {
            grid.add_css_class(KEYBOARD_CLASS);
        }
    });
    board.grid.add_controller(controller);
}

fn press(board: &Board, key: Key, held: ModifierType) -> Propagation {
    let step = |right: i8, up: i8| {
        let facing = board.orientation().0.pick(1, -1);
        board.move_cursor(board.cursor.get().offset(right * facing, up * facing).unwrap_or(board.cursor.get()));
    };
    match key {
        Key::Left | Key::KP_Left => step(-1, 0),
        Key::Right | Key::KP_Right => step(1, 0),
        Key::Up | Key::KP_Up => step(0, 1),
        Key::Down | Key::KP_Down => step(0, -1),
        // With the pen, one Enter starts a drawing and the next ends it.
        Key::Return | Key::KP_Enter if board.sketch.get().is_some() => board.finish_sketch(),
        Key::Return | Key::KP_Enter if board.pen.get().is_some() => {
            board.sketch(Some(Drawing { from: board.cursor.get(), to: board.cursor.get(), ink: board.ink(held) }));
        }
        Key::Return | Key::KP_Enter => board.click(board.cursor.get()),
        _ => return Propagation::Proceed,
    }
    board.sketch(board.sketch.get().map(|drawing| Drawing { to: board.cursor.get(), ..drawing }));
    board.grid.add_css_class(KEYBOARD_CLASS);
    Propagation::Stop
}
