//! The clickable list of moves. Only the rows near those in sight have widgets, so a game may be any length.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gtk::pango;
use gtk::prelude::*;

use crate::app::event::GameInput;
use crate::app::view::{MoveEntry, MoveRow};
use crate::rules::{ByColor, Color};
use crate::text::moves::FIGURINES;
use crate::text::say;
use crate::ui::rows::{self, Row, Rows};
use crate::ui::sender::Sender;
use crate::ui::widgets::{self, BLANK};

/// Deeper variations would leave no room for their moves.
const DEEPEST_INDENT: usize = 5;

pub struct MoveList {
    pub root: gtk::ScrolledWindow,
    list: gtk::ListView,
    model: gio::ListStore,
    widgets: Rows<MoveLine>,
    rows: RefCell<Rc<[MoveRow]>>,
    current: Rc<Cell<u32>>,
}

impl MoveList {
    pub fn new(sender: &Sender) -> MoveList {
        let current = Rc::new(Cell::new(0));
        let model = gio::ListStore::new::<glib::BoxedAnyObject>();
        let lit = current.clone();
        let sender = sender.clone();
        let widgets = Rows::new(move || MoveLine::new(&lit, &sender));
        let list = gtk::ListView::new(Some(gtk::NoSelection::new(Some(model.clone()))), Some(widgets.factory.clone()));
        // Page Up and Page Down step through the moves, so Tab need not.
        list.set_can_focus(false);
        widgets::set_name(&list, &say!("move-list"));
        let root = widgets::scroller(&say!("score-sheet"), &list);
        root.add_css_class("moves");
        root.set_hexpand(true);
        MoveList { root, list, model, widgets, rows: RefCell::default(), current }
    }

    pub fn render(&self, rows: &Rc<[MoveRow]>, current: u32) {
        let old = self.rows.replace(rows.clone());
        let has_changed = !Rc::ptr_eq(&old, rows);
        if has_changed {
            let same = old.iter().zip(rows.iter()).take_while(|(old, new)| old == new).count();
            let added: Vec<_> = rows[same..].iter().cloned().map(glib::BoxedAnyObject::new).collect();
            self.model.splice(same as u32, (old.len() - same) as u32, &added);
        }
        if self.current.replace(current) != current || has_changed {
            self.widgets.fill_again();
            let holds_current = |row: &MoveRow| {
                Color::ALL.iter().flat_map(|&color| &row.moves[color]).any(|entry| entry.node == current)
            };
            rows::scroll_to(&self.list, rows.iter().position(holds_current).unwrap_or(0) as u32);
        }
    }
}

struct MoveLine {
    root: gtk::Box,
    number: gtk::Label,
    /// Stands for White's move in a row that has only Black's.
    dots: gtk::Label,
    moves: ByColor<MoveButton>,
    current: Rc<Cell<u32>>,
}

impl MoveLine {
    fn new(current: &Rc<Cell<u32>>, sender: &Sender) -> MoveLine {
        let line = MoveLine {
            root: gtk::Box::default(),
            number: gtk::Label::builder().label(BLANK).xalign(1.0).css_classes(["number"]).build(),
            dots: gtk::Label::builder().label("…").xalign(0.0).css_classes(["move"]).build(),
            moves: ByColor::from_fn(|_| MoveButton::new(sender)),
            current: current.clone(),
        };
        let halves = gtk::Box::builder().homogeneous(true).hexpand(true).build();
        let [white, black] = [(); 2].map(|()| gtk::Box::default());
        white.append(&line.dots);
        white.append(&line.moves[Color::White].button);
        black.append(&line.moves[Color::Black].button);
        halves.append(&white);
        halves.append(&black);
        line.root.append(&line.number);
        line.root.append(&halves);
        line
    }
}

impl Row for MoveLine {
    type Item = MoveRow;

    fn root(&self) -> &gtk::Widget {
        self.root.upcast_ref()
    }

    fn fill(&self, row: &MoveRow) {
        self.root.set_margin_start(12 * row.depth.min(DEEPEST_INDENT) as i32);
        widgets::set_class(&self.root, "variation", row.depth > 0);
        widgets::set_text(&self.number, &format!("{}. ", row.number));
        self.dots.set_visible(row.moves[Color::White].is_none());
        for color in Color::ALL {
            self.moves[color].fill(row.moves[color].as_ref(), self.current.get());
        }
    }
}

/// The buttons share no gio action, since GTK 4.8 takes 30 ms to tell 400 of them of its new state.
struct MoveButton {
    button: gtk::Button,
    label: gtk::Label,
    node: Rc<Cell<u32>>,
}

impl MoveButton {
    fn new(sender: &Sender) -> MoveButton {
        let label = gtk::Label::builder().label(BLANK).xalign(0.0).ellipsize(gtk::pango::EllipsizeMode::End).build();
        let button = gtk::Button::builder().child(&label).css_classes(["move"]).hexpand(true).build();
        let node = Rc::new(Cell::new(0));
        let sender = sender.clone();
        let clicked = node.clone();
        button.connect_clicked(move |_| sender.send(GameInput::GoTo(clicked.get())));
        MoveButton { button, label, node }
    }

    fn fill(&self, entry: Option<&MoveEntry>, current: u32) {
        self.button.set_visible(entry.is_some());
        let Some(entry) = entry else { return };
        self.node.set(entry.node);
        if self.label.text() != entry.text {
            self.label.set_text(&entry.text);
            self.label.set_attributes(Some(&larger_figurines(&entry.text)));
            // Not the bare move, which would pass for a square's name.
            widgets::set_name(&self.button, &say!("move-name", text = &entry.text));
        }
        widgets::light(&self.button, entry.node == current);
    }
}

/// At the size of a letter, a bishop cannot be told from a king.
fn larger_figurines(text: &str) -> pango::AttrList {
    let attributes = pango::AttrList::new();
    for (at, figurine) in text.match_indices(|sign| FIGURINES.contains(sign)) {
        let mut larger = pango::AttrFloat::new_scale(1.4);
        larger.set_start_index(at as u32);
        larger.set_end_index((at + figurine.len()) as u32);
        attributes.insert(larger);
    }
    attributes
}
