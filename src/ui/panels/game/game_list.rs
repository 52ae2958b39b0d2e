//! The searchable list of a file's games.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::{Arc, OnceLock};

use gtk::prelude::*;

use super::matches::{MatchRow, Matches};
use crate::app::activities::game::commands::GAME_LIST;
use crate::app::event::GameInput;
use crate::app::view::Shelf;
use crate::notation::Library;
use crate::store::DocumentId;
use crate::text::{game_title, say};
use crate::ui::rows::{Row, Rows};
use crate::ui::sender::Sender;
use crate::ui::widgets;

pub struct GameList {
    pub root: gtk::Box,
    entry: gtk::SearchEntry,
    identity: Cell<Option<DocumentId>>,
    lines: Rows<GameLine>,
    current: Rc<Cell<usize>>,
    searcher: Rc<Searcher>,
}

struct Searcher {
    catalogue: RefCell<Option<Arc<GameIndex>>>,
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
            status: widgets::label_of(gtk::Label::builder(), ""),
            searches: Cell::new(0),
            sender: sender.clone(),
        });
        let root = widgets::column();
        let entry = search_entry(&searcher);
        let current = Rc::new(Cell::new(0));
        let lit = current.clone();
        let lines = Rows::new(move || GameLine::new(&lit));
        let scroller = widgets::scroller(&say!("games-in-file"), &list_view(&searcher, &lines));
        scroller.set_css_classes(&["moves", "games"]);
        root.set_hexpand(true);
        root.append(&entry);
        root.append(&searcher.status);
        root.append(&scroller);
        GameList { root, entry, identity: Cell::new(None), lines, current, searcher }
    }

    pub fn render(&self, shelf: Option<&Shelf>, is_listing: bool) {
        self.root.set_visible(is_listing);
        if shelf.is_some_and(|shelf| self.current.replace(shelf.index) != shelf.index) {
            self.lines.fill_again();
        }
        let identity = shelf.map(|shelf| shelf.document);
        if self.identity.replace(identity) != identity {
            let catalogue = shelf.map(|shelf| GameIndex { library: shelf.library.clone(), lines: OnceLock::new() });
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

struct GameLine {
    label: gtk::Label,
    current: Rc<Cell<usize>>,
}

impl GameLine {
    fn new(current: &Rc<Cell<usize>>) -> GameLine {
        let label = widgets::paragraph("");
        label.set_lines(2);
        label.set_ellipsize(gtk::pango::EllipsizeMode::End);
        GameLine { label, current: current.clone() }
    }
}

impl Row for GameLine {
    type Item = MatchRow;

    fn root(&self) -> &gtk::Widget {
        self.label.upcast_ref()
    }

    fn fill(&self, (index, line): &MatchRow) {
        widgets::set_text(&self.label, line);
        widgets::light(&self.label, *index == self.current.get());
    }
}

/// It has no selection, which would follow the pointer: the lit row is the game on the board.
fn list_view(searcher: &Rc<Searcher>, lines: &Rows<GameLine>) -> gtk::ListView {
    let list =
        gtk::ListView::new(Some(gtk::NoSelection::new(Some(searcher.matches.clone()))), Some(lines.factory.clone()));
    list.set_single_click_activate(true);
    widgets::set_name(&list, &GAME_LIST.label());
    let searcher = searcher.clone();
    list.connect_activate(move |_, row| searcher.open(row));
    list
}

fn search_entry(searcher: &Rc<Searcher>) -> gtk::SearchEntry {
    let entry = gtk::SearchEntry::builder().placeholder_text(say!("search-games")).build();
    widgets::set_name(&entry, &say!("search-games"));
    let on_change = searcher.clone();
    let on_enter = searcher.clone();
    // Not `search-changed`, whose delay could let it follow Enter.
    entry.connect_changed(move |entry| on_change.search(&entry.text(), Then::Show));
    entry.connect_activate(move |entry| on_enter.search(&entry.text(), Then::OpenFirst));
    entry.connect_stop_search(move |entry| {
        entry.set_text("");
        widgets::focus_board(entry);
    });
    entry
}

impl Searcher {
    fn search(self: &Rc<Self>, query: &str, then: Then) {
        let searcher = self.clone();
        let query = query.to_lowercase();
        let number = self.searches.get() + 1;
        self.searches.set(number);
        let Some(catalogue) = self.catalogue.borrow().clone() else { return };
        if catalogue.lines.get().is_none() {
            widgets::show_text(&self.status, Some(&say!("listing-games")));
        }
        glib::spawn_future_local(async move {
            let found = gio::spawn_blocking(move || catalogue.find(&query)).await.unwrap_or_default();
            if searcher.searches.get() == number {
                widgets::show_text(&searcher.status, found.is_empty().then(|| say!("no-game-matches")).as_deref());
                searcher.matches.set(found);
                if then == Then::OpenFirst {
                    searcher.open(0);
                }
            }
        });
    }

    fn open(&self, row: u32) {
        if let Some(index) = self.matches.game_in_row(row) {
            self.sender.send(GameInput::PickGame(index));
        }
    }
}

/// A file's games, each with its line and that line in small letters. The first search makes them.
struct GameIndex {
    library: Library,
    lines: OnceLock<Vec<(String, String)>>,
}

impl GameIndex {
    /// The games whose lines hold every word of the query.
    fn find(&self, query: &str) -> Vec<MatchRow> {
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
        let number = index + 1;
        let title = game_title(&self.library, index);
        let line = if self.library.is_readable(index) {
            say!("game-line", number = number, title = title)
        } else if self.library.salvage(index).is_ok() {
            say!("game-line-mistake", number = number, title = title)
        } else {
            say!("game-line-unreadable", number = number, title = title)
        };
        let small = line.to_lowercase();
        (line, small)
    }
}
