//! A small board that is only looked at.

use std::cell::RefCell;

use gtk::graphene::Rect;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::pictures::{self, rgba};
use crate::board::{Image, Orientation, Scene, colors};
use crate::rules::Square;

glib::wrapper! {
    pub struct MiniBoard(ObjectSubclass<MiniBoardState>) @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl MiniBoard {
    pub fn new() -> MiniBoard {
        glib::Object::builder().property("hexpand", true).property("vexpand", true).build()
    }

    pub fn show_scene(&self, scene: Option<&Scene>) {
        if self.imp().scene.borrow().as_ref() != scene {
            self.imp().scene.replace(scene.cloned());
            self.queue_draw();
        }
    }
}

#[derive(Default)]
pub struct MiniBoardState {
    scene: RefCell<Option<Scene>>,
}

#[glib::object_subclass]
impl ObjectSubclass for MiniBoardState {
    const NAME: &'static str = "DemoboardMiniBoard";
    type Type = MiniBoard;
    type ParentType = gtk::Widget;

    fn class_init(class: &mut Self::Class) {
        // The words beside it say what it shows.
        class.set_accessible_role(gtk::AccessibleRole::Presentation);
    }
}

impl ObjectImpl for MiniBoardState {}

impl WidgetImpl for MiniBoardState {
    fn snapshot(&self, snapshot: &gtk::Snapshot) {
        let widget = self.obj();
        let scene = self.scene.borrow();
        let side = (widget.width().min(widget.height()) - 2) / 8;
        let Some(scene) = scene.as_ref() else { return };
        if side <= 0 {
            return;
        }
        let left = (widget.width() - 8 * side) / 2;
        let top = 1;
        let orientation = Orientation(scene.bottom);
        let area = |x: i32, y: i32, side: i32| Rect::new(x as f32, y as f32, side as f32, side as f32);
        snapshot.append_color(&rgba(colors::FRAME, 1.0), &area(left - 1, 0, 8 * side + 2));
        for square in Square::all() {
            let (column, row) = orientation.cell(square);
            let cell = scene.cell(square);
            let x = left + i32::from(column) * side;
            let y = top + i32::from(row) * side;
            snapshot.append_color(&rgba(cell.ground(), 1.0), &area(x, y, side));
            for image in Image::layers(cell) {
                pictures::draw(&*widget, snapshot, image, (x.into(), y.into()), side);
            }
        }
        let cr = snapshot.append_cairo(&area(left, top, 8 * side));
        cr.translate(left.into(), top.into());
        cr.scale(side.into(), side.into());
        for shape in scene.shapes() {
            // A failed stroke leaves the shape out of one frame, and there is no one to tell.
            let _ = shape.draw(&cr, orientation, scene.position.occupied());
        }
    }
}
