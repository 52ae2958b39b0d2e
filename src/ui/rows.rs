//! The rows of a list view. Each keeps its widgets for life, since it may be bound again while the pointer holds one.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use gtk::prelude::*;

pub trait Row: 'static {
    /// What the model holds in each `BoxedAnyObject`.
    type Item: 'static;

    fn root(&self) -> &gtk::Widget;

    fn fill(&self, item: &Self::Item);
}

pub struct Rows<R> {
    pub factory: gtk::SignalListItemFactory,
    made: Rc<RefCell<HashMap<gtk::ListItem, Rc<R>>>>,
}

impl<R: Row> Rows<R> {
    pub fn new(make: impl Fn() -> R + 'static) -> Rows<R> {
        let rows = Rows { factory: gtk::SignalListItemFactory::new(), made: Rc::default() };
        let on_setup = rows.made.clone();
        let on_bind = rows.made.clone();
        let on_teardown = rows.made.clone();
        rows.factory.connect_setup(move |_, place| {
            let Some(place) = place.downcast_ref::<gtk::ListItem>() else { return };
            let row = make();
            place.set_child(Some(row.root()));
            on_setup.borrow_mut().insert(place.clone(), Rc::new(row));
        });
        rows.factory.connect_bind(move |_, place| {
            let Some(place) = place.downcast_ref::<gtk::ListItem>() else { return };
            if let Some(row) = on_bind.borrow().get(place) {
                fill(place, &**row);
            }
        });
        rows.factory.connect_teardown(move |_, place| {
            if let Some(place) = place.downcast_ref::<gtk::ListItem>() {
                on_teardown.borrow_mut().remove(place);
            }
        });
        rows
    }

    /// Fills every row again, after a change that is not in the items, such as which of them is lit.
    pub fn fill_again(&self) {
        for (place, row) in self.made.borrow().iter() {
            fill(place, &**row);
        }
    }
}

fn fill<R: Row>(place: &gtk::ListItem, row: &R) {
    if let Some(item) = place.item().and_downcast::<glib::BoxedAnyObject>() {
        row.fill(&item.borrow());
    }
}

/// Scrolls to a row once the list is laid out, since only then does it know where its rows are.
pub fn scroll_to(list: &gtk::ListView, row: u32) {
    let list = list.clone();
    glib::idle_add_local_once(move || {
        // Every list view has this action.
        let _ = list.activate_action("list.scroll-to-item", Some(&row.into()));
    });
}
