//! The widget that puts the window's parts where [`Layout`] says.

use std::cell::{Cell, OnceCell, RefCell};

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::layout::{Arrangement, Layout, Slot};

const SMALLEST: (i32, i32) = (560, 420);

glib::wrapper! {
    pub struct Stage(ObjectSubclass<State>) @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Stage {
    /// `on_new_layout` hears of each change, outside size allocation, so that it may resize text.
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
pub struct State {
    children: RefCell<Vec<(Slot, gtk::Widget)>>,
    arrangement: Cell<Arrangement>,
    layout: Cell<Option<Layout>>,
    on_new_layout: OnceCell<Box<dyn Fn(Layout)>>,
}

#[glib::object_subclass]
impl ObjectSubclass for State {
    const NAME: &'static str = "DemoboardStage";
    type Type = Stage;
    type ParentType = gtk::Widget;

    fn class_init(class: &mut Self::Class) {
        class.set_accessible_role(gtk::AccessibleRole::Group);
    }
}

impl ObjectImpl for State {
    fn dispose(&self) {
        self.children.take().iter().for_each(|(_, child)| child.unparent());
    }
}

impl WidgetImpl for State {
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
            // For one frame after a resize the text is still too large, and GTK allows no less than it needs.
            let mut place = layout.place(*slot);
            place.set_width(place.width().max(child.measure(gtk::Orientation::Horizontal, -1).0));
            place.set_height(place.height().max(child.measure(gtk::Orientation::Vertical, place.width()).0));
            child.size_allocate(&place, -1);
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
