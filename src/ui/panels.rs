//! What stands to the right of the board. All but the demo's panel are built when first shown, so that the demo
//! opens at once.

use std::cell::OnceCell;

use gtk::prelude::*;

use super::actions::Actions;
use super::book_panel;
use super::demo_panel::DemoPanel;
use super::driver::Sender;
use super::game::GamePanel;
use super::layout::Arrangement;
use super::route_panel::RoutePanel;
use crate::app::{Switch, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Shown {
    Demo,
    Route,
    Game,
    Book,
}

pub struct Panels {
    pub root: gtk::Box,
    pub demo: DemoPanel,
    pub game: OnceCell<GamePanel>,
    route: OnceCell<RoutePanel>,
    book: OnceCell<gtk::Box>,
    sender: Sender,
}

impl Panels {
    pub fn new(actions: &Actions, sender: &Sender) -> Panels {
        let (root, demo) = (gtk::Box::builder().homogeneous(true).build(), DemoPanel::new(actions));
        root.append(&demo.root);
        Panels {
            root,
            demo,
            game: OnceCell::new(),
            route: OnceCell::new(),
            book: OnceCell::new(),
            sender: sender.clone(),
        }
    }

    /// Returns the room that the shown panel needs.
    pub fn render(&self, view: &View, actions: &Actions) -> Arrangement {
        self.demo.render(view, actions);
        if let Some(route) = view.route {
            self.route.get_or_init(|| self.added(RoutePanel::new(actions), |panel| &panel.root)).render(route);
        }
        if view.game.is_some() || self.game.get().is_some() {
            self.game
                .get_or_init(|| self.added(GamePanel::new(actions, &self.sender), |panel| &panel.root))
                .render(view);
        }
        let shown = if view.is_on(Switch::RuleBook) {
            self.book.get_or_init(|| self.added(book_panel::build(actions, &self.sender), |root| root));
            Shown::Book
        } else if view.game.is_some() {
            Shown::Game
        } else if view.route.is_some() {
            Shown::Route
        } else {
            Shown::Demo
        };
        for (kind, root) in [
            (Shown::Demo, Some(&self.demo.root)),
            (Shown::Route, self.route.get().map(|panel| &panel.root)),
            (Shown::Game, self.game.get().map(|panel| &panel.root)),
            (Shown::Book, self.book.get()),
        ] {
            if let Some(root) = root {
                root.set_visible(kind == shown);
            }
        }
        match shown {
            Shown::Demo | Shown::Route => Arrangement::PaletteAndPanel,
            Shown::Game | Shown::Book => Arrangement::WidePanel,
        }
    }

    fn added<P>(&self, panel: P, root: fn(&P) -> &gtk::Box) -> P {
        self.root.append(root(&panel));
        panel
    }
}
