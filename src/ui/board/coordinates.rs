//! The letters or numbers along one edge of the board. They are decoration, since each square has its name.

use std::cell::Cell;

use gtk::graphene::Point;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

glib::wrapper! {
    pub struct Coordinates(ObjectSubclass<CoordinatesState>) @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Coordinates {
    pub fn new() -> Coordinates {
        glib::Object::builder().property("css-classes", ["coordinates"].to_value()).build()
    }

    pub fn render(&self, characters: [char; 8]) {
        if self.imp().characters.replace(characters) != characters {
            self.queue_draw();
        }
    }
}

#[derive(Default)]
pub struct CoordinatesState {
    characters: Cell<[char; 8]>,
}

#[glib::object_subclass]
impl ObjectSubclass for CoordinatesState {
    const NAME: &'static str = "DemoboardCoordinates";
    type Type = Coordinates;
    type ParentType = gtk::Widget;

    fn class_init(class: &mut Self::Class) {
        class.set_accessible_role(gtk::AccessibleRole::Presentation);
    }
}

impl ObjectImpl for CoordinatesState {}

impl WidgetImpl for CoordinatesState {
    fn snapshot(&self, snapshot: &gtk::Snapshot) {
        let widget = self.obj();
        let width = widget.width();
        let height = widget.height();
        let layout = widget.create_pango_layout(None);
        let color = widget.style_context().color();
        for (index, character) in (0..).zip(self.characters.get()) {
            layout.set_text(character.encode_utf8(&mut [0; 4]));
            let along = width.max(height) * (2 * index + 1) / 16;
            let (x, y) = if width > height { (along, height / 2) } else { (width / 2, along) };
            let (text_width, text_height) = layout.pixel_size();
            snapshot.save();
            snapshot.translate(&Point::new((x - text_width / 2) as f32, (y - text_height / 2) as f32));
            snapshot.append_layout(&layout, &color);
            snapshot.restore();
        }
    }
}
