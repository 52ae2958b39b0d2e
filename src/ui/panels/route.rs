//! The score and the buttons beside a star route.

use gtk::prelude::*;

use super::SidePanel;
use crate::app::View;
use crate::app::activities::star_routes::{LEAVE, LEVELS, RETRY, SHOW_BEST};
use crate::app::steps::NEXT;
use crate::app::view::RouteView;
use crate::text::say;
use crate::ui::layout::Arrangement;
use crate::ui::sender::Sender;
use crate::ui::widgets;

pub struct RoutePanel {
    root: gtk::Box,
    moves: gtk::Label,
    par: gtk::Label,
}

impl SidePanel for RoutePanel {
    type Data = RouteView;
    const ARRANGEMENT: Arrangement = Arrangement::PaletteAndPanel;

    fn new(_: &Sender) -> RoutePanel {
        let [moves, par] =
            ["tally", "par"].map(|class| widgets::label_of(gtk::Label::builder().css_classes([class]), ""));
        let root = widgets::column();
        let [retry, show_best, next, leave] = [RETRY, SHOW_BEST, NEXT, LEAVE].map(widgets::button);
        widgets::relabel(&next, &say!("new-route"));
        root.append(&moves);
        root.append(&par);
        for button in &[retry, show_best, next] {
            root.append(button);
        }
        root.append(&gtk::Label::builder().label(say!("route-level")).vexpand(true).yalign(1.0).build());
        for (level, _) in LEVELS {
            root.append(&widgets::toggle(level));
        }
        leave.set_vexpand(true);
        leave.set_valign(gtk::Align::End);
        root.append(&leave);
        RoutePanel { root, moves, par }
    }

    fn root(&self) -> &gtk::Box {
        &self.root
    }

    fn render(&self, route: &RouteView, _: &View) {
        widgets::set_text(&self.moves, &say!("count-of-moves", moves = route.moves));
        widgets::set_text(&self.par, &say!("route-par", moves = route.par));
    }
}
