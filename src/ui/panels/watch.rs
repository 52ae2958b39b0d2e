//! What stands beside one of the class's games.

use gtk::prelude::*;

use super::SidePanel;
use crate::app::View;
use crate::app::class::commands::{BACK_TO_CLASS, NEXT_BOARD, PREVIOUS_BOARD};
use crate::app::view::WatchView;
use crate::ui::class::TimerFace;
use crate::ui::layout::Arrangement;
use crate::ui::sender::Sender;
use crate::ui::sprite::Sprite;
use crate::ui::widgets;

pub struct WatchPanel {
    root: gtk::Box,
    title: gtk::Label,
    timer: TimerFace,
    sides: [(gtk::Box, Sprite, gtk::Label); 2],
}

impl SidePanel for WatchPanel {
    type Data = WatchView;
    const ARRANGEMENT: Arrangement = Arrangement::WidePanel;

    fn new(_: &Sender) -> WatchPanel {
        let side = || {
            let seat = widgets::row();
            let animal = Sprite::new(None);
            let name = widgets::line("");
            seat.add_css_class("seat");
            animal.add_css_class("card-picture");
            name.add_css_class("lesson-title");
            name.set_hexpand(true);
            seat.append(&animal);
            seat.append(&name);
            (seat, animal, name)
        };
        let panel = WatchPanel {
            root: widgets::column(),
            title: widgets::styled_paragraph("lesson-title"),
            timer: TimerFace::new(gtk::Orientation::Vertical),
            sides: [side(), side()],
        };
        let next = widgets::button(NEXT_BOARD);
        next.add_css_class("suggested-action");
        let steps = widgets::sharing_row(&[widgets::sign_button("◀", PREVIOUS_BOARD), next]);
        steps.add_css_class("large");
        let middle = widgets::column();
        middle.set_vexpand(true);
        middle.set_valign(gtk::Align::Center);
        middle.append(&panel.title);
        middle.append(&panel.timer.root);
        middle.append(&steps);
        middle.append(&widgets::button(BACK_TO_CLASS));
        for part in [&panel.sides[0].0, &middle, &panel.sides[1].0] {
            panel.root.append(part);
        }
        panel
    }

    fn root(&self) -> &gtk::Box {
        &self.root
    }

    fn render(&self, watch: &WatchView, _: &View) {
        widgets::set_text(&self.title, &watch.title);
        self.timer.render(watch.timer.as_ref());
        for ((seat, animal, name), (face, is_to_move)) in self.sides.iter().zip(&watch.sides) {
            animal.show_image(face.image);
            widgets::set_text(name, &face.label);
            widgets::set_class(seat, "to-move", *is_to_move);
        }
    }
}
