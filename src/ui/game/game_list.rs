//! The searchable list of a file's games.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::{Arc, OnceLock};

use gtk::prelude::*;

use super::matches::{Match, Matches};
use crate::app::{Event, Shelf};
use crate::notation::Library;
use crate::ui::driver::Sender;
use crate::ui::widgets;

pub struct GameList {
    pub root: gtk::Box,
    entry: gtk::SearchEntry,
    identity: Cell<Option<u64>>,
    searcher: Rc<Searcher>,
}

struct Searcher {
    catalogue: RefCell<Option<Arc<Catalogue>>>,
    matches: Matches,
    status: gtk::Label,
    /// Counts the searches, so that a slow one cannot overwrite a later one.
    searches: Cell<u64>,
    sender: Sender,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Then {
    Show,
    OpenFirst,
}

impl GameList {
    pub fn new(sender: &Sender) -> GameList {
        let searcher = Rc::new(Searcher {
            catalogue: RefCell::default(),
            matches: glib::Object::new(),
            status: gtk::Label::new(None),
            searches: Cell::new(0),
            sender: sender.clone(),
        });
        let (root, entry) = (widgets::column(), search_entry(&searcher));
        let scroller = widgets::scroller("Games in the file", &list_view(&searcher));
        scroller.set_css_classes(&["moves", "games"]);
        root.set_hexpand(true);
        root.append(&entry);
        root.append(&searcher.status);
        root.append(&scroller);
        GameList { root, entry, identity: Cell::new(None), searcher }
    }

    pub fn render(&self, shelf: Option<&Shelf>) {
        self.root.set_visible(shelf.is_some_and(|shelf| shelf.is_listing));
        let identity = shelf.map(|shelf| shelf.identity);
        if self.identity.replace(identity) != identity {
            let catalogue = shelf.map(|shelf| Catalogue { library: shelf.library.clone(), lines: OnceLock::new() });
            self.searcher.catalogue.replace(catalogue.map(Arc::new));
            self.entry.set_text("");
            self.searcher.matches.set(Vec::new());
            self.searcher.search("", Then::Show);
        }
    }

    pub fn start_typing(&self, character: char) {
        self.entry.grab_focus();
        self.entry.set_text(&character.to_string());
        self.entry.set_position(-1);
    }
}

fn list_view(searcher: &Rc<Searcher>) -> gtk::ListView {
    let factory = gtk::SignalListItemFactory::new();
    // A row keeps its label, since it may be bound again while the pointer holds it.
    factory.connect_setup(|_, row| {
        let label = widgets::paragraph("");
        label.set_lines(2);
        label.set_ellipsize(gtk::pango::EllipsizeMode::End);
        row.set_property("child", label);
    });
    factory.connect_bind(|_, row| {
        let (label, item): (gtk::Label, glib::BoxedAnyObject) = (row.property("child"), row.property("item"));
        label.set_text(&item.borrow::<Match>().1);
    });
    let list = gtk::ListView::new(Some(gtk::SingleSelection::new(Some(searcher.matches.clone()))), Some(factory));
    list.set_single_click_activate(true);
    widgets::set_name(&list, "Games");
    let searcher = searcher.clone();
    list.connect_activate(move |_, row| searcher.open(row));
    list
}

fn search_entry(searcher: &Rc<Searcher>) -> gtk::SearchEntry {
    let entry = gtk::SearchEntry::builder().placeholder_text("Search the games").build();
    widgets::set_name(&entry, "Search the games");
    let (on_change, on_enter, sender) = (searcher.clone(), searcher.clone(), searcher.sender.clone());
    // Not `search-changed`, whose delay could let it follow Enter.
    entry.connect_changed(move |entry| on_change.search(&entry.text(), Then::Show));
    entry.connect_activate(move |entry| on_enter.search(&entry.text(), Then::OpenFirst));
    entry.connect_stop_search(move |entry| {
        entry.set_text("");
        sender.with_window(|window| window.board.take_focus());
    });
    entry
}

impl Searcher {
    fn search(self: &Rc<Self>, query: &str, then: Then) {
        let (searcher, query, number) = (self.clone(), query.to_lowercase(), self.searches.get() + 1);
        self.searches.set(number);
        let Some(catalogue) = self.catalogue.borrow().clone() else { return };
        if catalogue.lines.get().is_none() {
            widgets::show_text(&self.status, Some("Listing the games…"));
        }
        glib::spawn_future_local(async move {
            let found = gio::spawn_blocking(move || catalogue.find(&query)).await.unwrap_or_default();
            if searcher.searches.get() == number {
                widgets::show_text(&searcher.status, found.is_empty().then_some("No game matches."));
                searcher.matches.set(found);
                if then == Then::OpenFirst {
                    searcher.open(0);
                }
            }
        });
    }

    fn open(&self, row: u32) {
        if let Some(index) = self.matches.game_in_row(row) {
            self.sender.send(Event::PickGame(index));
        }
    }
}

/// A file's games, each with its line and that line in small letters. The first search makes them.
struct Catalogue {
    library: Library,
    lines: OnceLock<Vec<(String, String)>>,
}

impl Catalogue {
    /// The games whose lines hold every word of the query.
    fn find(&self, query: &str) -> Vec<Match> {
        let lines = self.lines.get_or_init(|| (0..self.library.len()).map(|index| self.line(index)).collect());
        let holds_query = |small: &str| query.split_whitespace().all(|word| small.contains(word));
        lines
            .iter()
            .enumerate()
            .filter(|(_, (_, small))| holds_query(small))
            .map(|(index, (line, _))| (index, line.clone()))
            .collect()
    }

    fn line(&self, index: usize) -> (String, String) {
        let warning = if self.library.is_readable(index) { "" } else { " (cannot be read)" };
        let line = format!("{}. {}{warning}", index + 1, self.library.title(index));
        let small = line.to_lowercase();
        (line, small)
    }
}
