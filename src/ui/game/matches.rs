//! The games that match a search, as a list model.

use std::cell::RefCell;

use gtk::prelude::*;
use gtk::subclass::prelude::*;

/// A game's index in its file, and its line in the list.
pub type Match = (usize, String);

glib::wrapper! {
    /// Makes an object only for a row that is asked for, since a file may hold a million games.
    pub struct Matches(ObjectSubclass<State>) @implements gio::ListModel;
}

impl Matches {
    pub fn set(&self, found: Vec<Match>) {
        let added = found.len() as u32;
        let removed = self.imp().found.replace(found).len() as u32;
        self.items_changed(0, removed, added);
    }

    pub fn game_in_row(&self, row: u32) -> Option<usize> {
        self.imp().found.borrow().get(row as usize).map(|&(index, _)| index)
    }
}

#[derive(Default)]
pub struct State {
    found: RefCell<Vec<Match>>,
}

#[glib::object_subclass]
impl ObjectSubclass for State {
    const NAME: &'static str = "DemoboardMatches";
    type Type = Matches;
    type Interfaces = (gio::ListModel,);
}

impl ObjectImpl for State {}

impl ListModelImpl for State {
    fn item_type(&self) -> glib::Type {
        glib::BoxedAnyObject::static_type()
    }

    fn n_items(&self) -> u32 {
        self.found.borrow().len() as u32
    }

    fn item(&self, position: u32) -> Option<glib::Object> {
        self.found.borrow().get(position as usize).map(|found| glib::BoxedAnyObject::new(found.clone()).upcast())
    }
}
