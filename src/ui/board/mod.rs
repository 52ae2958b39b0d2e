//! The board: a grid of 64 picture buttons, under a layer for arrows and moving pieces.

mod coordinates;
mod cursor;
mod layer;
mod pointer;
mod promotion;
mod square;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use coordinates::Coordinates;
use gtk::prelude::*;
use layer::Layer;
use promotion::PromotionChoice;
pub use square::SQUARE_CLASS;
use square::SquareButton;

use super::driver::Sender;
use super::pictures::{self, Picture};
use super::widgets;
use crate::app::{BoardView, Event, Slide, Tool};
use crate::print::shapes::Shape;
use crate::print::{Image, Orientation};
use crate::rules::{Color, Drawing, Position, Square};

/// Up to this many changed squares stay well under the limit that `Layer::repaint_whole_board` avoids.
const FEW_SQUARES: usize = 10;

pub struct Board {
    pub root: gtk::Overlay,
    pub ranks: Coordinates,
    pub files: Coordinates,
    grid: gtk::Grid,
    /// In reading order. Flipping the board gives each button another square.
    buttons: Vec<SquareButton>,
    layer: Layer,
    promotion: PromotionChoice,
    view: RefCell<BoardView>,
    /// The one square that takes the keyboard focus, so that Tab leaves the board in one step.
    cursor: Cell<Square>,
    has_pen: Cell<bool>,
    has_rehearsed: Cell<bool>,
    sketch: Cell<Option<Drawing>>,
    sender: Sender,
}

impl Board {
    pub fn new(sender: &Sender) -> Rc<Board> {
        let grid = gtk::Grid::builder().row_homogeneous(true).column_homogeneous(true).css_classes(["board"]).build();
        widgets::set_name(&grid, "Board");
        let board = Rc::new(Board {
            root: widgets::overlay(&grid),
            ranks: Coordinates::new(),
            files: Coordinates::new(),
            buttons: (0..64).map(|index| SquareButton::new(&grid, index % 8, index / 8)).collect(),
            grid,
            layer: Layer::new(),
            promotion: PromotionChoice::new(sender),
            view: RefCell::new(BoardView::new(Position::empty(), Color::White)),
            cursor: Cell::new(Square::D4),
            sketch: Cell::new(None),
            has_pen: Cell::new(false),
            has_rehearsed: Cell::new(false),
            sender: sender.clone(),
        });
        // A chessboard is not mirrored for right-to-left languages.
        board.grid.set_direction(gtk::TextDirection::Ltr);
        board.root.add_overlay(&board.layer);
        board.root.add_overlay(&board.promotion.root);
        board.connect_buttons();
        pointer::attach(&board);
        cursor::attach(&board);
        board
    }

    /// Pointers are handled on the grid, so `clicked` comes only from a screen reader's action.
    fn connect_buttons(self: &Rc<Board>) {
        for (index, button) in (0..).zip(&self.buttons) {
            let board = Rc::downgrade(self);
            button.connect_clicked(move |_| {
                if let Some(board) = board.upgrade() {
                    board.click(board.orientation().square(index % 8, index / 8));
                }
            });
        }
    }

    pub fn render(&self, view: &BoardView) {
        let old = self.view.replace(view.clone());
        if old.position != view.position {
            self.layer.stop_sliding();
        }
        if Square::all().filter(|&square| old.cell(square) != view.cell(square)).count() > FEW_SQUARES {
            self.layer.repaint_whole_board();
        }
        if old.bottom != view.bottom {
            self.move_cursor(Square::from_index(63 - self.cursor.get().index()));
        }
        let orientation = self.orientation();
        self.ranks.render(std::array::from_fn(|row| orientation.square(0, row as u8).rank_digit()));
        self.files.render(std::array::from_fn(|column| orientation.square(column as u8, 0).file_letter()));
        self.sketch(self.sketch.get());
        self.promotion.render(view.promoting, orientation);
        self.render_squares();
    }

    /// Tells screen readers what [`Board::render`] has shown.
    pub fn name_squares(&self) {
        let view = self.view.borrow().clone();
        if Square::all().all(|square| self.button(square).is_named(square, view.cell(square))) {
            return;
        }
        // The display server shows the frame first, or it would compete with the accessibility bus for a core.
        self.root.display().sync();
        Square::all().for_each(|square| self.button(square).name(square, view.cell(square)));
    }

    /// Makes a start on what the next click will show.
    pub fn prepare_for_click(&self, tool: Tool) {
        let chosen = if let Tool::Piece(piece) = tool { Some(Image::Piece(piece)) } else { None };
        // The first painting of the whole board waits for fresh memory. Better now than at the click.
        if chosen.is_some() && !self.has_rehearsed.replace(true) {
            self.layer.repaint_whole_board();
        }
        let has_pieces = !self.view.borrow().position.occupied().is_empty();
        let marks = [(chosen.is_some() || has_pieces).then_some(Image::Mark), has_pieces.then_some(Image::CaptureMark)];
        for image in marks.into_iter().chain([chosen]).flatten() {
            pictures::prepare(Picture::OnBoard(image), self.grid.width() / 8, self.grid.scale_factor());
        }
    }

    /// Shows a move that the view already holds as a journey.
    pub fn slide(self: &Rc<Board>, slide: Slide) {
        if self.root.settings().is_gtk_enable_animations() && self.root.is_mapped() {
            let board = Rc::downgrade(self);
            self.layer.start_sliding(slide, move || {
                if let Some(board) = board.upgrade() {
                    board.render_squares();
                }
            });
            self.render_squares();
        }
    }

    /// With the pen, an ordinary touch draws.
    pub fn use_pen(&self, has_pen: bool) {
        if self.has_pen.replace(has_pen) != has_pen {
            self.sketch(None);
            self.grid.set_cursor_from_name(has_pen.then_some("crosshair"));
        }
    }

    pub fn take_focus(&self) {
        self.move_cursor(self.cursor.get());
    }

    fn render_squares(&self) {
        let (view, in_the_air) = (self.view.borrow(), self.layer.pieces_in_the_air());
        for square in Square::all() {
            self.button(square).render(view.cell(square), in_the_air.contains(square));
        }
    }

    fn click(&self, square: Square) {
        self.move_cursor(square);
        self.sender.send(Event::Click(square));
    }

    /// Shows a drawing that is still being made.
    fn sketch(&self, drawing: Option<Drawing>) {
        let mut shapes = Shape::all_on(&self.view.borrow());
        self.sketch.set(drawing);
        shapes.extend(drawing.map(Shape::from));
        self.layer.show_shapes(self.orientation(), shapes);
    }

    fn finish_sketch(&self) {
        let drawing = self.sketch.get();
        self.sketch(None);
        if let Some(drawing) = drawing {
            self.sender.send(Event::Draw(drawing));
        }
    }

    fn move_cursor(&self, square: Square) {
        self.cursor.set(square);
        let target = self.button(square);
        self.buttons.iter().for_each(|button| button.set_is_cursor(button == target));
        target.grab_focus();
    }

    fn orientation(&self) -> Orientation {
        Orientation(self.view.borrow().bottom)
    }

    fn button(&self, square: Square) -> &SquareButton {
        let (column, row) = self.orientation().cell(square);
        &self.buttons[usize::from(row * 8 + column)]
    }

    fn square_size(&self) -> f64 {
        f64::from(self.grid.width()) / 8.0
    }

    fn square_under(&self, x: f64, y: f64) -> Option<Square> {
        // GTK's single-precision transforms can put a square's first pixel just short of its edge.
        let in_squares = |pixels: f64| (pixels + 0.01) / self.square_size();
        self.orientation().square_under(in_squares(x), in_squares(y))
    }
}
