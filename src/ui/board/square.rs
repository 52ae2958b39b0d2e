//! One of the 64 picture buttons.

use std::cell::Cell;

use gtk::graphene::Rect;
use gtk::gsk::ColorStop;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use crate::board::{self, Image, Tint};
use crate::ui::pictures::{self, rgba};
use crate::ui::widgets::{self, SQUARE_CLASS};

glib::wrapper! {
    pub struct SquareButton(ObjectSubclass<SquareButtonState>) @extends gtk::Button, gtk::Widget,
        @implements gtk::Accessible, gtk::Actionable, gtk::Buildable, gtk::ConstraintTarget;
}

impl SquareButton {
    pub fn new(grid: &gtk::Grid, column: u8, row: u8) -> SquareButton {
        let button: SquareButton = glib::Object::new();
        button.add_css_class(SQUARE_CLASS);
        // Pointers are the grid's. A second finger, which its gestures refuse, would otherwise click the button.
        button.set_can_target(false);
        grid.attach(&button, column.into(), row.into(), 1, 1);
        button
    }

    /// Shows a cell. A piece in the air is drawn by the layer above.
    pub fn render(&self, cell: board::Cell, is_in_the_air: bool) {
        let drawn = Some(if is_in_the_air { board::Cell { piece: None, ..cell } } else { cell });
        if self.imp().drawn.replace(drawn) != drawn {
            self.queue_draw();
        }
        if self.imp().named.replace(Some(cell)) != Some(cell) {
            widgets::set_name(self, &cell.accessible_name());
            self.update_state(&[gtk::accessible::State::Selected(Some(cell.tint == Some(Tint::Selected)))]);
        }
    }

    /// Only the cursor takes the focus. GTK's `focusable` would do that too, but a change lays out the board again.
    pub fn set_is_cursor(&self, is_cursor: bool) {
        self.imp().is_cursor.set(is_cursor);
    }
}

#[derive(Default)]
pub struct SquareButtonState {
    named: Cell<Option<board::Cell>>,
    drawn: Cell<Option<board::Cell>>,
    is_cursor: Cell<bool>,
}

#[glib::object_subclass]
impl ObjectSubclass for SquareButtonState {
    const NAME: &'static str = "DemoboardSquare";
    type Type = SquareButton;
    type ParentType = gtk::Button;

    fn class_init(class: &mut Self::Class) {
        // So that none of the theme's rules for buttons applies.
        class.set_css_name("square");
    }
}

impl ObjectImpl for SquareButtonState {}

impl WidgetImpl for SquareButtonState {
    fn focus(&self, direction: gtk::DirectionType) -> bool {
        self.is_cursor.get() && self.parent_focus(direction)
    }

    fn grab_focus(&self) -> bool {
        self.is_cursor.get() && self.parent_grab_focus()
    }

    fn snapshot(&self, snapshot: &gtk::Snapshot) {
        let Some(cell) = self.drawn.get() else { return };
        let side = self.obj().width();
        let bounds = Rect::new(0.0, 0.0, side as f32, side as f32);
        snapshot.append_color(&rgba(cell.ground(), 1.0), &bounds);
        if let Some(glow) = cell.glow() {
            let stops = glow.stops.map(|(share, opacity)| ColorStop::new(share as f32, rgba(glow.color, opacity)));
            let middle = bounds.center();
            let radius = glow.radius as f32 * side as f32;
            snapshot.append_radial_gradient(&bounds, &middle, radius, radius, 0.0, 1.0, &stops);
        }
        for image in Image::layers(cell) {
            pictures::draw(&*self.obj(), snapshot, image, (0.0, 0.0), side);
        }
    }
}

impl ButtonImpl for SquareButtonState {}
