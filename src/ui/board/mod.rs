//! The board: a grid of 64 picture buttons, under a layer for arrows and moving pieces.

mod celebration;
mod coordinates;
mod cursor;
mod drag;
mod layer;
mod numbers;
mod promotion;
mod square;
mod turning;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use coordinates::Coordinates;
pub use drag::{Drag, Press};
use gtk::gdk::ModifierType;
use gtk::prelude::*;
use layer::{Carried, Layer};
use promotion::PromotionChoice;
use square::SquareButton;

use super::sender::Sender;
use super::widgets;
use crate::app::{Grip, Touch};
use crate::board::{Orientation, Scene, Slide};
use crate::rules::{Color, Drawing, Ink, Piece, Position, Square};
use crate::text::say;

/// The CSS class that shows the cursor. A teacher with a mouse never sees it.
const KEYBOARD_CLASS: &str = "by-keyboard";

pub struct Board {
    pub root: gtk::Overlay,
    pub ranks: Coordinates,
    pub files: Coordinates,
    pub grid: gtk::Grid,
    /// The buttons, in reading order. Flipping the board gives each button another square.
    buttons: Vec<SquareButton>,
    layer: Layer,
    promotion: PromotionChoice,
    scene: RefCell<Scene>,
    grip: Cell<Grip>,
    /// The one square that takes the keyboard focus, so that Tab leaves the board in one step.
    cursor: Cell<Square>,
    pen: Cell<Option<Ink>>,
    sketch: Cell<Option<Drawing>>,
    sender: Sender,
}

impl Board {
    pub fn new(sender: &Sender) -> Rc<Board> {
        let grid = gtk::Grid::builder().row_homogeneous(true).column_homogeneous(true).css_classes(["board"]).build();
        widgets::set_name(&grid, &say!("board"));
        let board = Rc::new(Board {
            root: widgets::overlay(&grid),
            ranks: Coordinates::new(),
            files: Coordinates::new(),
            buttons: (0..64).map(|index| SquareButton::new(&grid, index % 8, index / 8)).collect(),
            grid,
            layer: Layer::new(),
            promotion: PromotionChoice::new(sender),
            scene: RefCell::new(Scene::new(Position::empty(), Color::White)),
            grip: Cell::default(),
            cursor: Cell::new(Square::D4),
            sketch: Cell::new(None),
            pen: Cell::new(None),
            sender: sender.clone(),
        });
        // A chessboard is not mirrored for right-to-left languages.
        board.grid.set_direction(gtk::TextDirection::Ltr);
        board.root.add_overlay(&board.layer);
        board.root.add_overlay(&board.promotion.root);
        board.connect_buttons();
        cursor::attach(&board);
        board
    }

    /// Lets a screen reader click the squares. Pointers are handled on the grid, so nothing else sends `clicked`.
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

    pub fn render(&self, scene: &Scene, grip: Grip) {
        self.grip.set(grip);
        let old = self.scene.replace(scene.clone());
        if old.position != scene.position {
            self.layer.stop_sliding();
        }
        if old.bottom != scene.bottom {
            self.move_cursor(Square::from_index(63 - self.cursor.get().index()));
        }
        let orientation = self.orientation();
        self.ranks.render(std::array::from_fn(|row| orientation.square(0, row as u8).rank_digit()));
        self.files.render(std::array::from_fn(|column| orientation.square(column as u8, 0).file_letter()));
        self.sketch(self.sketch.get());
        self.promotion.render(grip.promoting, orientation);
        self.render_squares();
    }

    /// Shows a move that the view already holds as a journey.
    pub fn slide(self: &Rc<Board>, slide: Slide) {
        if self.may_move() {
            let board = Rc::downgrade(self);
            self.layer.start_sliding(slide, move || {
                if let Some(board) = board.upgrade() {
                    board.render_squares();
                }
            });
            self.render_squares();
        }
    }

    pub fn celebrate(&self, square: Square) {
        if self.may_move() {
            self.layer.celebrate(square);
        }
    }

    pub fn hold_up_the_cup(&self) {
        if self.may_move() {
            self.layer.hold_up_the_cup();
        }
    }

    pub fn turn(&self) {
        if self.may_move() {
            self.layer.turn(self.scene.borrow().clone());
        }
    }

    /// Whether it is in sight, and the desktop has not been asked to reduce motion.
    fn may_move(&self) -> bool {
        self.root.settings().is_gtk_enable_animations() && self.root.is_mapped()
    }

    /// Shows a piece from the palette under the pointer.
    pub fn carry_in(&self, carried: Option<(Piece, (f64, f64))>) {
        self.layer.carry(carried.map(|(piece, at)| Carried { piece, from: None, at }));
    }

    /// Takes up the pen or puts it down. With the pen, an ordinary touch draws.
    pub fn use_pen(&self, pen: Option<Ink>) {
        if self.pen.replace(pen) != pen {
            self.sketch(None);
            self.grid.set_cursor_from_name(pen.map(|_| "crosshair"));
        }
    }

    /// The ink for these keys. Teachers know Alt from lichess, but window managers take it, so Ctrl does the same.
    fn ink(&self, held: ModifierType) -> Ink {
        let second =
            ModifierType::CONTROL_MASK | ModifierType::ALT_MASK | ModifierType::META_MASK | ModifierType::SUPER_MASK;
        match (held.contains(ModifierType::SHIFT_MASK), held.intersects(second)) {
            (false, false) => self.pen.get().unwrap_or(Ink::Green),
            (true, false) => Ink::Red,
            (false, true) => Ink::Blue,
            (true, true) => Ink::Yellow,
        }
    }

    /// While the board is hidden, the stage around it keeps the focus. A hidden square would swallow the keys, and if
    /// nothing had the focus, GTK would give it to the first tab, where Enter would leave the page.
    pub fn take_focus(&self) {
        let Some(stage) = self.root.parent() else { return };
        if self.root.get_visible() {
            self.move_cursor(self.cursor.get());
            stage.set_focusable(false);
        } else {
            stage.set_focusable(true);
            stage.grab_focus();
        }
    }

    fn render_squares(&self) {
        let scene = self.scene.borrow();
        let in_the_air = self.layer.pieces_in_the_air();
        for square in Square::all() {
            self.button(square).render(scene.cell(square), in_the_air.contains(square));
        }
    }

    pub fn click(&self, square: Square) {
        self.move_cursor(square);
        self.sender.send(Touch::Click(square));
    }

    /// Shows a drawing that is still being made.
    fn sketch(&self, drawing: Option<Drawing>) {
        let mut shapes = self.scene.borrow().shapes();
        self.sketch.set(drawing);
        if let Some(drawing) = drawing {
            shapes.push(drawing.into());
        }
        self.layer.show(&self.scene.borrow(), shapes);
    }

    fn finish_sketch(&self) {
        let drawing = self.sketch.get();
        self.sketch(None);
        if let Some(drawing) = drawing {
            self.sender.send(Touch::Draw(drawing));
        }
    }

    fn move_cursor(&self, square: Square) {
        self.cursor.set(square);
        let target = self.button(square);
        for button in &self.buttons {
            button.set_is_cursor(button == target);
        }
        target.grab_focus();
    }

    fn orientation(&self) -> Orientation {
        Orientation(self.scene.borrow().bottom)
    }

    fn button(&self, square: Square) -> &SquareButton {
        let (column, row) = self.orientation().cell(square);
        &self.buttons[usize::from(row * 8 + column)]
    }

    fn square_size(&self) -> f64 {
        f64::from(self.grid.width()) / 8.0
    }

    pub fn square_under(&self, x: f64, y: f64) -> Option<Square> {
        // GTK's single-precision transforms can put a square's first pixel just short of its edge.
        let in_squares = |pixels: f64| (pixels + 0.01) / self.square_size();
        self.orientation().square_under(in_squares(x), in_squares(y))
    }
}
