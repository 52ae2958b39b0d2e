//! The score and the buttons beside a star route.

use gtk::prelude::*;

use super::actions::Actions;
use super::widgets;
use crate::app::{Command, Mode, RouteView, words};
use crate::teach::RouteLevel;

pub struct RoutePanel {
    pub root: gtk::Box,
    moves: gtk::Label,
    par: gtk::Label,
}

impl RoutePanel {
    pub fn new(actions: &Actions) -> RoutePanel {
        let [moves, par] = ["tally", "par"].map(|class| gtk::Label::builder().css_classes([class]).build());
        let root = widgets::column();
        root.append(&moves);
        root.append(&par);
        root.append(&actions.button("Try again", Command::Retry));
        root.append(&actions.button("Show a best route", Command::ShowBestRoute));
        root.append(&actions.button("New route", Command::Next));
        root.append(&gtk::Label::builder().label("Level").vexpand(true).yalign(1.0).build());
        for (label, level) in ["Open board", "Blockers", "Guards"].into_iter().zip(RouteLevel::ALL) {
            root.append(&actions.toggle(label, Command::RouteLevel(level)));
        }
        let leave = actions.button("Leave the stars", Command::Show(Mode::Single));
        leave.set_vexpand(true);
        leave.set_valign(gtk::Align::End);
        root.append(&leave);
        RoutePanel { root, moves, par }
    }

    pub fn render(&self, route: RouteView) {
        widgets::set_text(&self.moves, &words::count(route.moves, "move"));
        widgets::set_text(&self.par, &format!("Best: {}", route.par));
    }
}
