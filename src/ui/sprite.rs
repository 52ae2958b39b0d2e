//! A widget that shows pictures one over another, as large as its room allows.

use std::cell::RefCell;

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::pictures;
use crate::print::Image;

glib::wrapper! {
    pub struct Sprite(ObjectSubclass<State>) @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Sprite {
    pub fn new(images: Vec<Image>) -> Sprite {
        let sprite: Sprite = glib::Object::new();
        sprite.show_images(images);
        sprite
    }

    pub fn show_images(&self, images: Vec<Image>) {
        if *self.imp().images.borrow() != images {
            self.imp().images.replace(images);
            self.queue_draw();
        }
    }
}

#[derive(Default)]
pub struct State {
    images: RefCell<Vec<Image>>,
}

#[glib::object_subclass]
impl ObjectSubclass for State {
    const NAME: &'static str = "DemoboardSprite";
    type Type = Sprite;
    type ParentType = gtk::Widget;

    fn class_init(class: &mut Self::Class) {
        // The button around it has the name.
        class.set_accessible_role(gtk::AccessibleRole::Presentation);
    }
}

impl ObjectImpl for State {}

impl WidgetImpl for State {
    fn snapshot(&self, snapshot: &gtk::Snapshot) {
        let widget = self.obj();
        let size = widget.width().min(widget.height());
        let corner = (f64::from((widget.width() - size) / 2), f64::from((widget.height() - size) / 2));
        for &image in self.images.borrow().iter() {
            pictures::draw(&*widget, snapshot, image, corner, size);
        }
    }
}
