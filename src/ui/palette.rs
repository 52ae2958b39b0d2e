//! The pieces with their keys, for the mouse and for touch.

use std::cell::Cell;
use std::rc::Rc;

use gtk::prelude::*;

use super::board::Board;
use super::layout::Layout;
use super::sender::Sender;
use super::sprite::Sprite;
use super::widgets;
use crate::app::{Event, Palette, Tool};
use crate::board::Image;
use crate::rules::{Color, Piece, Role};
use crate::text::say;

pub struct PaletteGrid {
    pub root: gtk::Grid,
    buttons: Vec<ToolButton>,
    shown: Rc<Cell<Palette>>,
}

struct ToolButton {
    tool: Tool,
    button: gtk::ToggleButton,
    picture: Sprite,
}

impl PaletteGrid {
    pub fn new(board: &Rc<Board>, sender: &Sender) -> PaletteGrid {
        let root = gtk::Grid::builder().row_homogeneous(true).column_homogeneous(true).css_classes(["spaced"]).build();
        widgets::set_name(&root, &say!("palette"));
        let tools = pieces().map(Tool::Piece).chain([Tool::Hand, Tool::Eraser]);
        let buttons: Vec<_> = tools.map(|tool| tool_button(tool, sender)).collect();
        let shown = Rc::new(Cell::new(Palette::None));
        for (index, ToolButton { tool, button, .. }) in (0..).zip(&buttons) {
            if let Tool::Piece(piece) = *tool {
                allow_dragging(piece, button, board.clone(), shown.clone(), sender.clone());
            }
            root.attach(button, index % 2, index / 2, 1, 1);
        }
        PaletteGrid { root, buttons, shown }
    }

    pub fn set_layout(&self, layout: Layout) {
        for button in &self.buttons {
            button.picture.limit_size(picture_size(layout));
        }
    }

    pub fn render(&self, palette: Palette) {
        self.shown.set(palette);
        for &ToolButton { tool, ref button, .. } in &self.buttons {
            button.set_active(Some(tool) == palette.chosen());
            button.set_visible(matches!(tool, Tool::Piece(_)) || matches!(palette, Palette::AllTools(_)));
            let is_black = matches!(tool, Tool::Piece(piece) if piece.color == Color::Black);
            button.set_sensitive(!(is_black && matches!(palette, Palette::WhitePieces(_))));
        }
    }
}

/// Lets a piece be dragged from its button. If it is let go on the board, it is chosen and that square is clicked.
fn allow_dragging(
    piece: Piece,
    button: &gtk::ToggleButton,
    board: Rc<Board>,
    shown: Rc<Cell<Palette>>,
    sender: Sender,
) {
    let gesture = gtk::GestureDrag::builder().propagation_phase(gtk::PropagationPhase::Capture).build();
    let carrier = board.clone();
    let is_carried = Rc::new(Cell::new(false));
    let was_carried = is_carried.clone();
    let on_board = |gesture: &gtk::GestureDrag, board: &Board, dx: f64, dy: f64| {
        let (x, y) = gesture.start_point()?;
        gesture.widget()?.translate_coordinates(&board.grid, x + dx, y + dy)
    };
    gesture.connect_drag_update(move |gesture, dx, dy| {
        // A finger that wobbles on the button must still press it.
        let has_left = gesture.widget().is_some_and(|button| dx.hypot(dy) > f64::from(button.width()) / 2.0);
        if is_carried.get() || has_left && !matches!(shown.get(), Palette::WhitePieces(_)) {
            is_carried.set(true);
            gesture.set_state(gtk::EventSequenceState::Claimed);
            carrier.carry_in(on_board(gesture, &carrier, dx, dy).map(|point| (piece, point)));
        }
    });
    gesture.connect_drag_end(move |gesture, dx, dy| {
        if was_carried.take() {
            board.carry_in(None);
            sender.send(Event::Choose(Tool::Piece(piece)));
            let square = on_board(gesture, &board, dx, dy).and_then(|(x, y)| board.square_under(x, y));
            if let Some(square) = square {
                board.click(square);
            }
        }
    });
    button.add_controller(gesture);
}

fn pieces() -> impl Iterator<Item = Piece> {
    Role::ALL.into_iter().rev().flat_map(|role| Color::ALL.map(|color| role.of(color)))
}

/// The size of a tool's picture, which is just under a button's room in One piece.
fn picture_size(layout: Layout) -> i32 {
    (60.0 * layout.scale) as i32
}

fn tool_button(tool: Tool, sender: &Sender) -> ToolButton {
    let (image, legend, name) = match tool {
        Tool::Piece(piece) => (Image::Piece(piece), Tool::key(piece).to_string(), say!("colored-piece", piece = piece)),
        Tool::Hand => (Image::Hand, say!("hand-legend"), say!("hand")),
        Tool::Eraser => (Image::Eraser, say!("eraser-legend"), say!("eraser")),
    };
    let picture = Sprite::new(Some(image));
    picture.set_vexpand(true);
    let legend = gtk::Label::new(Some(&legend));
    widgets::set_class(&legend, "word", !matches!(tool, Tool::Piece(_)));
    let content = gtk::Box::new(gtk::Orientation::Vertical, 0);
    content.append(&picture);
    content.append(&legend);

    let button = gtk::ToggleButton::builder().child(&content).css_classes(["tool"]).focus_on_click(false).build();
    widgets::set_name(&button, &name);
    let sender = sender.clone();
    button.connect_clicked(move |_| sender.send(Event::Choose(tool)));
    ToolButton { tool, button, picture }
}
