//! The widget that puts the window's parts where [`Layout`] says.

use std::cell::{Cell, OnceCell, RefCell};

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::layout::{Arrangement, Layout, Slot};

const SMALLEST: (i32, i32) = (560, 420);

glib::wrapper! {
    pub struct Stage(ObjectSubclass<StageState>) @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Stage {
    /// An empty stage. `on_new_layout` hears of each change, outside size allocation, so that it may resize text.
    pub fn new(on_new_layout: impl Fn(Layout) + 'static) -> Stage {
        let stage: Stage = glib::Object::new();
        stage.add_css_class("stage");
        stage.imp().on_new_layout.get_or_init(|| Box::new(on_new_layout));
        stage
    }

    pub fn add(&self, slot: Slot, child: &impl IsA<gtk::Widget>) {
        child.set_parent(self);
        self.imp().children.borrow_mut().push((slot, child.clone().upcast()));
    }

    pub fn arrange(&self, arrangement: Arrangement) {
        if self.imp().arrangement.replace(arrangement) != arrangement {
            self.queue_allocate();
        }
    }
}

#[derive(Default)]
pub struct StageState {
    children: RefCell<Vec<(Slot, gtk::Widget)>>,
    arrangement: Cell<Arrangement>,
    layout: Cell<Option<Layout>>,
    on_new_layout: OnceCell<Box<dyn Fn(Layout)>>,
}

#[glib::object_subclass]
impl ObjectSubclass for StageState {
    const NAME: &'static str = "DemoboardStage";
    type Type = Stage;
    type ParentType = gtk::Widget;

    fn class_init(class: &mut Self::Class) {
        class.set_accessible_role(gtk::AccessibleRole::Group);
    }
}

impl ObjectImpl for StageState {
    fn dispose(&self) {
        for (_, child) in self.children.take() {
            child.unparent();
        }
    }
}

impl WidgetImpl for StageState {
    fn request_mode(&self) -> gtk::SizeRequestMode {
        gtk::SizeRequestMode::ConstantSize
    }

    /// The children follow the window's size, and never push on it.
    fn measure(&self, orientation: gtk::Orientation, _: i32) -> (i32, i32, i32, i32) {
        let size = if orientation == gtk::Orientation::Horizontal { SMALLEST.0 } else { SMALLEST.1 };
        (size, size, -1, -1)
    }

    fn size_allocate(&self, width: i32, height: i32, _: i32) {
        let layout = Layout::new(width, height, self.arrangement.get());
        for (slot, child) in self.children.borrow().iter().filter(|(_, child)| child.should_layout()) {
            fit(child, layout.place(*slot));
        }
        if self.layout.replace(Some(layout)) != Some(layout) {
            let stage = self.obj().clone();
            glib::idle_add_local_once(move || {
                let state = stage.imp();
                if let (Some(notify), Some(layout)) = (state.on_new_layout.get(), state.layout.get()) {
                    notify(layout);
                }
            });
        }
    }
}

/// Puts a child in its place. GTK allows a widget no less than it needs, so one that is too wide, as in a language of
/// long words, is drawn smaller.
fn fit(child: &gtk::Widget, place: gtk::gdk::Rectangle) {
    let width = place.width().max(child.measure(gtk::Orientation::Horizontal, -1).0).max(1);
    let scale = place.width().max(1) as f32 / width as f32;
    let height = ((place.height() as f32 / scale) as i32).max(child.measure(gtk::Orientation::Vertical, width).0);
    let corner = gtk::graphene::Point::new(place.x() as f32, place.y() as f32);
    child.allocate(width, height, -1, Some(gtk::gsk::Transform::new().translate(&corner).scale(scale, scale)));
}
