//! The widget that puts the window's parts where [`Layout`] says.

use std::cell::{Cell, OnceCell, RefCell};

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::layout::{Arrangement, Layout, Slot};

const SMALLEST: (i32, i32) = (560, 420);
const SCALES: [f32; 9] = [1.0, 0.9, 0.81, 0.73, 0.66, 0.6, 0.54, 0.48, 0.42];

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

    pub fn layout(&self) -> Option<Layout> {
        self.imp().layout.get()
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
            let place = layout.place(*slot);
            let is_in_column =
                layout.is_calm() && matches!(slot, Slot::Panel | Slot::Caption | Slot::Strip | Slot::TopBar);
            fit(child, place, if is_in_column { scale_to_hold(child, place) } else { 1.0 });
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

/// The largest scale at which all of a child's words are in sight.
fn scale_to_hold(child: &gtk::Widget, place: gtk::gdk::Rectangle) -> f32 {
    let least_width = child.measure(gtk::Orientation::Horizontal, -1).0;
    let holds = |scale: &f32| {
        let width = ((place.width() as f32 / scale) as i32).max(least_width);
        child.measure(gtk::Orientation::Vertical, width).1 as f32 * scale <= place.height() as f32
    };
    SCALES.into_iter().find(holds).unwrap_or(SCALES[SCALES.len() - 1])
}

/// Puts a child in its place. GTK allows a widget no less than it needs, so one that is too wide, as in a language of
/// long words, is drawn smaller.
fn fit(child: &gtk::Widget, place: gtk::gdk::Rectangle, largest: f32) {
    let width = ((place.width() as f32 / largest) as i32).max(child.measure(gtk::Orientation::Horizontal, -1).0).max(1);
    let scale = place.width().max(1) as f32 / width as f32;
    let height = ((place.height() as f32 / scale) as i32).max(child.measure(gtk::Orientation::Vertical, width).0);
    let corner = gtk::graphene::Point::new(place.x() as f32, place.y() as f32);
    child.allocate(width, height, -1, Some(gtk::gsk::Transform::new().translate(&corner).scale(scale, scale)));
}
