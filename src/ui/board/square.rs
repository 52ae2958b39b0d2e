//! One of the 64 picture buttons. It draws its own pictures, since 64 more widgets would slow the start.

use std::cell::Cell;

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use crate::app::{self, Tint};
use crate::print::{Image, Orientation};
use crate::rules::{Color, Square};
use crate::ui::pictures::{self, Picture};
use crate::ui::widgets;

pub const SQUARE_CLASS: &str = "square";

glib::wrapper! {
    pub struct SquareButton(ObjectSubclass<State>) @extends gtk::Button, gtk::Widget,
        @implements gtk::Accessible, gtk::Actionable, gtk::Buildable, gtk::ConstraintTarget;
}

impl SquareButton {
    pub fn new(grid: &gtk::Grid, column: u8, row: u8) -> SquareButton {
        let button: SquareButton = glib::Object::new();
        button.add_css_class(SQUARE_CLASS);
        // Half a turn of the board keeps every shade in place.
        widgets::set_class(&button, "dark", Orientation(Color::White).square(column, row).is_dark());
        grid.attach(&button, column.into(), row.into(), 1, 1);
        button
    }

    /// A piece in the air is drawn by the layer above.
    pub fn render(&self, cell: app::Cell, is_in_the_air: bool) {
        let drawn = app::Cell { piece: cell.piece.filter(|_| !is_in_the_air), ..cell };
        if self.imp().drawn.replace(drawn) != drawn {
            widgets::set_class(self, "selected", cell.tint == Some(Tint::Selected));
            widgets::set_class(self, "check", cell.tint == Some(Tint::Check));
            self.queue_draw();
        }
    }

    pub fn is_named(&self, square: Square, cell: app::Cell) -> bool {
        self.imp().named.get() == Some((square, cell))
    }

    pub fn name(&self, square: Square, cell: app::Cell) {
        if !self.is_named(square, cell) {
            self.imp().named.set(Some((square, cell)));
            widgets::set_name(self, &cell.accessible_name(square));
            self.update_state(&[gtk::accessible::State::Selected(Some(cell.tint == Some(Tint::Selected)))]);
        }
    }

    /// Only the cursor takes the focus. GTK's `focusable` would do that too, but a change lays out the board again.
    pub fn set_is_cursor(&self, is_cursor: bool) {
        self.imp().is_cursor.set(is_cursor);
    }
}

#[derive(Default)]
pub struct State {
    named: Cell<Option<(Square, app::Cell)>>,
    drawn: Cell<app::Cell>,
    is_cursor: Cell<bool>,
}

#[glib::object_subclass]
impl ObjectSubclass for State {
    const NAME: &'static str = "DemoboardSquare";
    type Type = SquareButton;
    type ParentType = gtk::Button;

    fn class_init(class: &mut Self::Class) {
        // As `button`, each square would be matched against the theme's many rules for buttons at every press.
        class.set_css_name("square");
    }
}

impl ObjectImpl for State {}

impl WidgetImpl for State {
    fn focus(&self, direction: gtk::DirectionType) -> bool {
        self.is_cursor.get() && self.parent_focus(direction)
    }

    fn grab_focus(&self) -> bool {
        self.is_cursor.get() && self.parent_grab_focus()
    }

    fn snapshot(&self, snapshot: &gtk::Snapshot) {
        for image in Image::layers(self.drawn.get()) {
            pictures::draw(&*self.obj(), snapshot, Picture::OnBoard(image), (0.0, 0.0), self.obj().width());
        }
    }
}

impl ButtonImpl for State {}
