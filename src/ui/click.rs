//! The click gesture: pixels become a square, and the square goes to the app.

use std::rc::Rc;

use gtk::prelude::*;

use super::board::{Board, Drag, Press};

pub fn attach(board: &Rc<Board>) {
    // Any button, since the right one draws.
    let click = gtk::GestureClick::builder().button(0).propagation_phase(gtk::PropagationPhase::Capture).build();
    board.grid.add_controller(click.clone());
    let drag = Drag::beside(&click, board);

    // The board owns this gesture, so a strong reference from here would keep both alive for ever.
    let pressed_board = Rc::downgrade(board);
    let pressed_drag = drag.clone();
    click.connect_pressed(move |gesture, _, x, y| {
        if let Some(board) = pressed_board.upgrade()
            && let Some(square) = board.square_under(x, y)
            && pressed_drag.press(&board, square, gesture) == Press::IsAClick
        {
            board.click(square);
        }
    });
    // A press on a piece that could be dragged is a click only if it is let go where it is.
    let board = Rc::downgrade(board);
    click.connect_released(move |_, _, _, _| {
        if let Some(board) = board.upgrade()
            && let Some(square) = drag.release()
        {
            board.click(square);
        }
    });
}
