//! A card for each board: White on the left and Black on the right, large enough to find from the back of the room.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use gtk::prelude::*;

use crate::app::event::PlayInput;
use crate::app::view::GameCard;
use crate::rules::{ByColor, Color};
use crate::text::say;
use crate::ui::class::pager::{Instalments, Pager};
use crate::ui::mini_board::MiniBoard;
use crate::ui::sender::Sender;
use crate::ui::sprite::Sprite;
use crate::ui::widgets;

/// The grids that cards stand in, as columns and rows. The smallest that holds them is taken.
const FOR_PAIRS: [(usize, usize); 6] = [(2, 2), (2, 3), (3, 3), (3, 4), (4, 4), (4, 5)];
const FOR_BOARDS: [(usize, usize); 4] = [(3, 1), (4, 2), (5, 3), (6, 3)];
const CARDS_IN_A_FRAME: usize = 3;

pub struct GameGrid {
    pub root: gtk::Box,
    grid: gtk::Grid,
    pager: Pager,
    wanted: RefCell<Vec<GameCard>>,
    shape: Cell<(usize, usize)>,
    tiles: RefCell<Vec<GameTile>>,
    instalments: Instalments,
    sender: Sender,
}

struct GameTile {
    root: gtk::Button,
    board: MiniBoard,
    pair: gtk::Box,
    number: gtk::Label,
    result: gtk::Label,
    sides: ByColor<(gtk::Box, Sprite, gtk::Label)>,
    shown: Rc<RefCell<Option<GameCard>>>,
}

impl GameGrid {
    pub fn new(sender: &Sender) -> Rc<GameGrid> {
        let grid = gtk::Grid::builder().row_homogeneous(true).column_homogeneous(true).vexpand(true).build();
        grid.add_css_class("cards");
        Rc::new_cyclic(|this: &Weak<GameGrid>| {
            let this = this.clone();
            let pager = Pager::new(move || {
                if let Some(this) = this.upgrade() {
                    this.draw();
                }
            });
            let root = widgets::column();
            root.append(&grid);
            root.append(&pager.root);
            GameGrid {
                root,
                grid,
                pager,
                wanted: RefCell::default(),
                shape: Cell::default(),
                tiles: RefCell::default(),
                instalments: Instalments::default(),
                sender: sender.clone(),
            }
        })
    }

    pub fn render(self: &Rc<GameGrid>, cards: &[GameCard]) {
        if self.wanted.replace(cards.into()) != cards {
            self.draw();
        }
    }

    fn draw(self: &Rc<GameGrid>) {
        let this = Rc::downgrade(self);
        self.instalments.start(&self.root, move || this.upgrade().is_some_and(|this| this.draw_some()));
    }

    /// Says whether any card is left to draw.
    fn draw_some(&self) -> bool {
        let wanted = self.wanted.borrow();
        let has_boards = wanted.iter().any(|card| card.board.is_some());
        let shapes = if has_boards { &FOR_BOARDS[..] } else { &FOR_PAIRS };
        let largest = shapes[shapes.len() - 1];
        let (columns, rows) =
            shapes.iter().copied().find(|(columns, rows)| columns * rows >= wanted.len()).unwrap_or(largest);
        let cards = &wanted[self.pager.range(wanted.len(), columns * rows)];
        let mut tiles = self.tiles.borrow_mut();
        if self.shape.replace((columns, rows)) != (columns, rows) {
            widgets::clear_grid(&self.grid, columns, rows);
            self.grid.set_css_classes(&[
                "cards",
                if has_boards { "small-boards" } else { "pairs" },
                &format!("across-{columns}"),
            ]);
            for (place, tile) in tiles.iter().enumerate() {
                self.attach(tile, place);
            }
        }
        for tile in tiles.iter().skip(cards.len()) {
            tile.shown.take();
            tile.root.set_visible(false);
        }
        let mut drawn = 0;
        for (place, card) in cards.iter().enumerate() {
            if drawn == CARDS_IN_A_FRAME {
                return true;
            }
            if place == tiles.len() {
                tiles.push(GameTile::new(&self.sender));
                self.attach(&tiles[place], place);
            }
            drawn += usize::from(tiles[place].show(card));
        }
        false
    }

    fn attach(&self, tile: &GameTile, place: usize) {
        let (columns, _) = self.shape.get();
        self.grid.attach(&tile.root, (place % columns) as i32, (place / columns) as i32, 1, 1);
    }
}

impl GameTile {
    fn new(sender: &Sender) -> GameTile {
        let side = |color: Color| {
            let animal = Sprite::new(None);
            let name = widgets::line("");
            let half = gtk::Box::builder().orientation(gtk::Orientation::Vertical).hexpand(true).build();
            animal.set_vexpand(true);
            name.set_xalign(0.5);
            half.set_css_classes(&["side", color.pick("white", "black")]);
            half.append(&animal);
            half.append(&name);
            (half, animal, name)
        };
        let label = |class: &str| widgets::label_of(gtk::Label::builder().css_classes([class]), "");
        let tile = GameTile {
            root: gtk::Button::builder().focus_on_click(false).build(),
            board: MiniBoard::new(),
            pair: gtk::Box::default(),
            number: label("board-number"),
            result: label("result"),
            sides: ByColor::from_fn(side),
            shown: Rc::default(),
        };
        let middle = gtk::Box::builder().orientation(gtk::Orientation::Vertical).valign(gtk::Align::Center).build();
        middle.append(&tile.number);
        middle.append(&tile.result);
        for part in [&tile.sides[Color::White].0, &middle, &tile.sides[Color::Black].0] {
            tile.pair.append(part);
        }
        let face = gtk::Box::new(gtk::Orientation::Vertical, 0);
        face.append(&tile.board);
        face.append(&tile.pair);
        tile.root.set_child(Some(&face));
        let shown = tile.shown.clone();
        let sender = sender.clone();
        tile.root.connect_clicked(move |_| {
            let game = shown.borrow().as_ref().map(|card| card.id);
            if let Some(game) = game {
                sender.send(PlayInput::Open(game));
            }
        });
        tile
    }

    /// Says whether it has changed.
    fn show(&self, card: &GameCard) -> bool {
        if self.shown.replace(Some(card.clone())).as_ref() == Some(card) {
            return false;
        }
        self.root.set_visible(true);
        self.root.set_css_classes(&["game-card", if card.result.is_some() { "over" } else { "going" }]);
        self.board.set_visible(card.board.is_some());
        self.board.show_scene(card.board.as_ref());
        self.pair.set_vexpand(card.board.is_none());
        widgets::set_text(&self.number, &card.number);
        widgets::set_class(&self.number, "day", card.number.len() > 3);
        widgets::set_class(&self.root, "for-fun", card.is_for_fun);
        let for_fun = card.is_for_fun.then(|| say!("for-fun"));
        widgets::show_text(&self.result, card.result.or(for_fun.as_deref()));
        for color in Color::ALL {
            let (half, animal, name) = &self.sides[color];
            animal.show_image(card.sides[color].image);
            widgets::set_text(name, &card.sides[color].label);
            widgets::set_class(half, "winner", card.winner == Some(color));
        }
        widgets::set_name(&self.root, &card.name);
        true
    }
}
