//! The click gesture: pixels become a square, and the square goes to the app.

use std::rc::Rc;

use gtk::prelude::*;

use super::board::{Board, Drag, Press};

pub fn attach(board: &Rc<Board>) {
    // Any button, since the right one draws.
    let click = gtk::GestureClick::builder().button(0).propagation_phase(gtk::PropagationPhase::Capture).build();
    board.grid.add_controller(click.clone());
    let drag = Drag::beside(&click, board);

    let (pressed_board, pressed_drag) = (board.clone(), drag.clone());
    click.connect_pressed(move |gesture, _, x, y| {
        if let Some(square) = pressed_board.square_under(x, y)
            && pressed_drag.press(square, gesture) == Press::IsAClick
        {
            pressed_board.click(square);
        }
    });
    // A press on a piece that could be dragged is a click only if it is let go where it is.
    let board = board.clone();
    click.connect_released(move |_, _, _, _| drag.release().into_iter().for_each(|square| board.click(square)));
}
