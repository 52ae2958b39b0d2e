//! One of the 64 picture buttons.

use std::cell::Cell;

use gtk::prelude::*;

use crate::app::{self, Tint};
use crate::print::{Image, Orientation};
use crate::rules::{Color, Square};
use crate::ui::sprite::Sprite;
use crate::ui::widgets;

pub const SQUARE_CLASS: &str = "square";

pub struct SquareButton {
    pub button: gtk::Button,
    picture: Sprite,
    shown: Cell<Option<(Square, app::Cell, bool)>>,
}

impl SquareButton {
    pub fn new(grid: &gtk::Grid, column: u8, row: u8) -> SquareButton {
        let picture = Sprite::new(Vec::new());
        let button = gtk::Button::builder().child(&picture).css_classes([SQUARE_CLASS]).focusable(false).build();
        // Half a turn of the board keeps every shade in place.
        widgets::set_class(&button, "dark", Orientation(Color::White).square(column, row).is_dark());
        grid.attach(&button, column.into(), row.into(), 1, 1);
        SquareButton { button, picture, shown: Cell::new(None) }
    }

    /// A piece in the air is drawn by the layer above, but already belongs to its square by name.
    pub fn render(&self, square: Square, cell: app::Cell, is_in_the_air: bool) {
        let wanted = Some((square, cell, is_in_the_air));
        if self.shown.replace(wanted) == wanted {
            return;
        }
        widgets::set_name(&self.button, &cell.accessible_name(square));
        self.button.update_state(&[gtk::accessible::State::Selected(Some(cell.tint == Some(Tint::Selected)))]);
        widgets::set_class(&self.button, "selected", cell.tint == Some(Tint::Selected));
        widgets::set_class(&self.button, "check", cell.tint == Some(Tint::Check));
        self.picture.show_images(Image::layers(app::Cell { piece: cell.piece.filter(|_| !is_in_the_air), ..cell }));
    }
}
