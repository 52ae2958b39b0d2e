//! The searchable list of a file's games.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use crate::app::{Event, Shelf};
use crate::notation::Library;
use crate::ui::driver::Sender;
use crate::ui::widgets;

pub struct GameList {
    pub root: gtk::Box,
    search: gtk::SearchEntry,
    matches: Matches,
    identity: Cell<Option<u64>>,
    library: Rc<RefCell<Option<Library>>>,
}

impl GameList {
    pub fn new(sender: &Sender) -> GameList {
        let matches: Matches = glib::Object::new();
        let factory = widgets::list_factory(|(_, title): &(usize, String)| {
            let label = widgets::paragraph(title);
            label.set_lines(2);
            label.set_ellipsize(gtk::pango::EllipsizeMode::End);
            label.upcast()
        });
        let list = gtk::ListView::new(Some(gtk::SingleSelection::new(Some(matches.clone()))), Some(factory));
        list.set_single_click_activate(true);
        widgets::set_name(&list, "Games");
        let pick = {
            let (matches, sender) = (matches.clone(), sender.clone());
            move |row: u32| {
                let picked = matches.imp().found.borrow().get(row as usize).map(|&(index, _)| index);
                picked.into_iter().for_each(|index| sender.send(Event::PickGame(index)));
            }
        };
        let pick_first = pick.clone();
        list.connect_activate(move |_, row| pick(row));
        let search = gtk::SearchEntry::builder().placeholder_text("Search the games").build();
        widgets::set_name(&search, "Search the games");
        search.connect_activate(move |_| pick_first(0));

        let scroller = widgets::scroller(&list);
        scroller.set_css_classes(&["moves", "games"]);
        let root = widgets::column();
        root.set_hexpand(true);
        root.append(&search);
        root.append(&scroller);
        let list = GameList { root, search, matches, identity: Cell::new(None), library: Rc::default() };
        let (matches, library) = (list.matches.clone(), list.library.clone());
        list.search.connect_search_changed(move |entry| {
            library.borrow().iter().for_each(|library| matches.search(library.clone(), entry.text().into()));
        });
        list
    }

    pub fn render(&self, shelf: Option<&Shelf>) {
        self.root.set_visible(shelf.is_some_and(|shelf| shelf.is_listing));
        let identity = shelf.map(|shelf| shelf.identity);
        if self.identity.replace(identity) != identity {
            self.library.replace(shelf.map(|shelf| shelf.library.clone()));
            self.search.set_text("");
            self.matches.set(Vec::new());
            shelf.iter().for_each(|shelf| self.matches.search(shelf.library.clone(), String::new()));
        }
    }

    pub fn start_typing(&self, character: char) {
        self.search.grab_focus();
        self.search.set_text(&character.to_string());
        self.search.set_position(-1);
    }
}

/// The games whose lines hold every word of the query, each with its line.
fn find(library: &Library, query: &str) -> Vec<(usize, String)> {
    let query = query.to_lowercase();
    let line = |index| {
        let warning = if library.is_readable(index) { "" } else { " (cannot be read)" };
        (index, format!("{}. {}{warning}", index + 1, library.title(index)))
    };
    let holds_query = |(_, line): &(usize, String)| {
        let line = line.to_lowercase();
        query.split_whitespace().all(|word| line.contains(word))
    };
    (0..library.len()).map(line).filter(holds_query).collect()
}

glib::wrapper! {
    /// Makes an object only for a row that is asked for, since a file may hold a million games.
    pub struct Matches(ObjectSubclass<State>) @implements gio::ListModel;
}

impl Matches {
    fn search(&self, library: Library, query: String) {
        let (matches, generation) = (self.clone(), self.imp().generation.get() + 1);
        self.imp().generation.set(generation);
        glib::spawn_future_local(async move {
            let found = gio::spawn_blocking(move || find(&library, &query)).await;
            if matches.imp().generation.get() == generation {
                matches.set(found.unwrap_or_default());
            }
        });
    }

    fn set(&self, found: Vec<(usize, String)>) {
        let added = found.len() as u32;
        let removed = self.imp().found.replace(found).len() as u32;
        self.items_changed(0, removed, added);
    }
}

#[derive(Default)]
pub struct State {
    found: RefCell<Vec<(usize, String)>>,
    generation: Cell<u64>,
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
