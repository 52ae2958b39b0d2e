//! A widget that shows a picture, as large as its room allows.

use std::cell::{Cell, RefCell};

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::pictures;
use crate::board::Image;

glib::wrapper! {
    pub struct Sprite(ObjectSubclass<SpriteState>) @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Sprite {
    pub fn new(image: Option<Image>) -> Sprite {
        let sprite: Sprite = glib::Object::new();
        sprite.imp().image.set(image);
        sprite
    }

    /// Adds a picture in front. Its corner and its side are shares of the sprite's own square.
    pub fn add_image(&self, image: Image, corner: (f64, f64), side: f64) {
        self.imp().parts.borrow_mut().push((image, corner, side));
    }

    pub fn limit_size(&self, largest: i32) {
        if self.imp().largest.replace(Some(largest)) != Some(largest) {
            self.queue_draw();
        }
    }

    pub fn show_image(&self, image: Image) {
        if self.imp().image.replace(Some(image)) != Some(image) {
            self.queue_draw();
        }
    }
}

#[derive(Default)]
pub struct SpriteState {
    image: Cell<Option<Image>>,
    parts: RefCell<Vec<SpritePart>>,
    largest: Cell<Option<i32>>,
}

type SpritePart = (Image, (f64, f64), f64);

#[glib::object_subclass]
impl ObjectSubclass for SpriteState {
    const NAME: &'static str = "DemoboardSprite";
    type Type = Sprite;
    type ParentType = gtk::Widget;

    fn class_init(class: &mut Self::Class) {
        // The button around it has the name.
        class.set_accessible_role(gtk::AccessibleRole::Presentation);
    }
}

impl ObjectImpl for SpriteState {}

impl WidgetImpl for SpriteState {
    fn snapshot(&self, snapshot: &gtk::Snapshot) {
        let widget = self.obj();
        let size = widget.width().min(widget.height()).min(self.largest.get().unwrap_or(i32::MAX));
        let corner = (f64::from((widget.width() - size) / 2), f64::from((widget.height() - size) / 2));
        if let Some(image) = self.image.get() {
            pictures::draw(&*widget, snapshot, image, corner, size);
        }
        let whole = f64::from(size);
        for &(image, (x, y), side) in self.parts.borrow().iter() {
            let corner = ((corner.0 + x * whole).round(), (corner.1 + y * whole).round());
            pictures::draw(&*widget, snapshot, image, corner, (side * whole) as i32);
        }
    }
}
