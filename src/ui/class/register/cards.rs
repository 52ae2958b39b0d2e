//! A card for each pupil, large enough to tap.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use gtk::prelude::*;

use crate::app::event::ClassInput;
use crate::app::view::{CardState, PupilCard};
use crate::board::Image;
use crate::school::PupilId;
use crate::text::say;
use crate::text::school::tick_word;
use crate::ui::class::pager::{Instalments, Pager};
use crate::ui::sender::Sender;
use crate::ui::sprite::Sprite;
use crate::ui::widgets;

/// The grids that cards stand in, as columns and rows. The smallest that holds them is taken.
const GRIDS: [(usize, usize); 5] = [(4, 3), (5, 4), (6, 4), (6, 5), (8, 5)];
const LARGEST_GRID: (usize, usize) = GRIDS[GRIDS.len() - 1];
const CARDS_IN_A_FRAME: usize = 5;

pub struct CardGrid {
    pub root: gtk::Box,
    grid: gtk::Grid,
    pager: Pager,
    wanted: RefCell<Vec<PupilCard>>,
    shows_names: Cell<bool>,
    shape: Cell<(usize, usize)>,
    tiles: RefCell<Vec<Tile>>,
    instalments: Instalments,
    sender: Sender,
}

struct Tile {
    root: gtk::Overlay,
    card: gtk::Button,
    more: gtk::Button,
    animal: Sprite,
    name: gtk::Label,
    state: gtk::Label,
    shown: Rc<RefCell<Option<PupilCard>>>,
}

impl CardGrid {
    pub fn new(sender: &Sender) -> Rc<CardGrid> {
        let grid = gtk::Grid::builder().row_homogeneous(true).column_homogeneous(true).vexpand(true).build();
        grid.add_css_class("cards");
        Rc::new_cyclic(|this: &Weak<CardGrid>| {
            let this = this.clone();
            let pager = Pager::new(move || {
                if let Some(this) = this.upgrade() {
                    this.draw();
                }
            });
            let root = widgets::column();
            root.append(&grid);
            root.append(&pager.root);
            CardGrid {
                root,
                grid,
                pager,
                wanted: RefCell::default(),
                shows_names: Cell::new(false),
                shape: Cell::default(),
                tiles: RefCell::default(),
                instalments: Instalments::default(),
                sender: sender.clone(),
            }
        })
    }

    pub fn render(self: &Rc<CardGrid>, cards: &[PupilCard], shows_names: bool) {
        // A name that is to be hidden cannot wait for its turn.
        if self.shows_names.replace(shows_names) && !shows_names {
            for tile in self.tiles.borrow().iter() {
                tile.blank();
            }
        }
        if self.wanted.replace(cards.into()) != cards || self.tiles.borrow().iter().all(Tile::is_blank) {
            self.draw();
        }
    }

    fn draw(self: &Rc<CardGrid>) {
        let this = Rc::downgrade(self);
        self.instalments.start(&self.root, move || this.upgrade().is_some_and(|this| this.draw_some()));
    }

    /// Says whether any card is left to draw.
    fn draw_some(&self) -> bool {
        let wanted = self.wanted.borrow();
        let (columns, rows) =
            GRIDS.into_iter().find(|(columns, rows)| columns * rows >= wanted.len()).unwrap_or(LARGEST_GRID);
        let cards = &wanted[self.pager.range(wanted.len(), columns * rows)];
        let mut tiles = self.tiles.borrow_mut();
        if self.shape.replace((columns, rows)) != (columns, rows) {
            self.lay_out(&tiles);
        }
        for tile in tiles.iter().skip(cards.len()) {
            tile.blank();
        }
        let mut drawn = 0;
        for (place, card) in cards.iter().enumerate() {
            if drawn == CARDS_IN_A_FRAME {
                return true;
            }
            if place == tiles.len() {
                tiles.push(Tile::new(&self.sender));
                self.attach(&tiles[place], place);
            }
            drawn += usize::from(tiles[place].show(card));
        }
        false
    }

    fn lay_out(&self, tiles: &[Tile]) {
        let (columns, rows) = self.shape.get();
        widgets::clear_grid(&self.grid, columns, rows);
        widgets::set_class(&self.grid, "crowded", (columns, rows) == LARGEST_GRID);
        for (place, tile) in tiles.iter().enumerate() {
            self.attach(tile, place);
        }
    }

    fn attach(&self, tile: &Tile, place: usize) {
        let (columns, _) = self.shape.get();
        self.grid.attach(&tile.root, (place % columns) as i32, (place / columns) as i32, 1, 1);
    }
}

impl Tile {
    fn new(sender: &Sender) -> Tile {
        let shown: Rc<RefCell<Option<PupilCard>>> = Rc::default();
        let button = |input: fn(PupilId) -> ClassInput| {
            let button = gtk::Button::builder().focus_on_click(false).build();
            let shown = shown.clone();
            let sender = sender.clone();
            button.connect_clicked(move |_| {
                let pupil = shown.borrow().as_ref().map(|card| card.tag.id);
                if let Some(pupil) = pupil {
                    sender.send(input(pupil));
                }
            });
            button
        };
        let card = button(ClassInput::Tap);
        let more = button(ClassInput::OpenPupil);
        let animal = Sprite::new(None);
        let [name, state] = ["name", "state"].map(|class| {
            let label = widgets::line("");
            label.set_xalign(0.5);
            label.add_css_class(class);
            label
        });
        name.set_wrap(true);
        name.set_lines(2);
        name.set_wrap_mode(gtk::pango::WrapMode::WordChar);
        name.set_justify(gtk::Justification::Center);
        animal.set_vexpand(true);
        let face = gtk::Box::new(gtk::Orientation::Vertical, 0);
        face.append(&animal);
        face.append(&name);
        face.append(&state);
        card.set_child(Some(&face));
        more.set_label("…");
        more.set_css_classes(&["more"]);
        more.set_halign(gtk::Align::End);
        more.set_valign(gtk::Align::Start);
        let root = widgets::overlay(&card);
        root.add_overlay(&more);
        Tile { root, card, more, animal, name, state, shown }
    }

    fn is_blank(&self) -> bool {
        self.shown.borrow().is_none()
    }

    fn blank(&self) {
        self.shown.take();
        self.root.set_visible(false);
    }

    /// Says whether it has changed.
    fn show(&self, card: &PupilCard) -> bool {
        if self.shown.replace(Some(card.clone())).as_ref() == Some(card) {
            return false;
        }
        let (class, state) = match card.state {
            CardState::Away => ("away", say!("card-away")),
            CardState::Here => ("here", say!("card-here")),
            CardState::OnTablet => ("on-tablet", say!("card-on-tablet")),
            CardState::SharesTablet => ("on-tablet", say!("card-shares-tablet")),
            CardState::Asleep => ("asleep", say!("card-asleep")),
            CardState::Left => ("away", say!("card-left")),
            CardState::Noted(ref note) => ("noted", note.clone()),
            CardState::Archived => ("archived", say!("card-archived")),
            CardState::Ticked(standing) => (standing.key(), tick_word(standing)),
        };
        let name = &card.tag.label;
        self.root.set_visible(true);
        self.animal.show_image(Image::Animal(card.tag.animal.kind()));
        self.card.set_css_classes(&["pupil-card", class]);
        widgets::set_text(&self.name, name);
        widgets::set_text(&self.state, &state);
        widgets::set_name(&self.card, &format!("{name}, {state}"));
        widgets::set_name(&self.more, &say!("about-pupil", name = name));
        true
    }
}
