//! The games that match a search, as a list model.

use std::cell::RefCell;
use std::collections::HashMap;

use gtk::prelude::*;
use gtk::subclass::prelude::*;

/// A game's index in its file, and its line in the list.
pub type MatchRow = (usize, String);

glib::wrapper! {
    /// Makes an object only for a row that is asked for, since a file may hold a million games.
    pub struct Matches(ObjectSubclass<MatchesState>) @implements gio::ListModel;
}

impl Matches {
    pub fn set(&self, found: Vec<MatchRow>) {
        let added = found.len() as u32;
        let removed = self.imp().found.replace(found).len() as u32;
        self.imp().made.take();
        self.items_changed(0, removed, added);
    }

    pub fn game_in_row(&self, row: u32) -> Option<usize> {
        self.imp().found.borrow().get(row as usize).map(|&(index, _)| index)
    }
}

#[derive(Default)]
pub struct MatchesState {
    found: RefCell<Vec<MatchRow>>,
    /// GTK counts on getting the same object for a row for as long as it holds one.
    made: RefCell<HashMap<u32, glib::WeakRef<glib::BoxedAnyObject>>>,
}

#[glib::object_subclass]
impl ObjectSubclass for MatchesState {
    const NAME: &'static str = "DemoboardMatches";
    type Type = Matches;
    type Interfaces = (gio::ListModel,);
}

impl ObjectImpl for MatchesState {}

impl ListModelImpl for MatchesState {
    fn item_type(&self) -> glib::Type {
        glib::BoxedAnyObject::static_type()
    }

    fn n_items(&self) -> u32 {
        self.found.borrow().len() as u32
    }

    fn item(&self, position: u32) -> Option<glib::Object> {
        let mut made = self.made.borrow_mut();
        if let Some(held) = made.get(&position).and_then(glib::WeakRef::upgrade) {
            return Some(held.upcast());
        }
        let item = glib::BoxedAnyObject::new(self.found.borrow().get(position as usize)?.clone());
        made.retain(|_, item| item.upgrade().is_some());
        made.insert(position, item.downgrade());
        Some(item.upcast())
    }
}
