//! The four pieces that a pawn may become, shown down its file.

use std::cell::Cell;

use gtk::prelude::*;

use crate::app::Touch;
use crate::app::steps::ESCAPE;
use crate::board::{Image, Orientation};
use crate::rules::{Placed, Role};
use crate::text::say;
use crate::ui::sender::Sender;
use crate::ui::sprite::Sprite;
use crate::ui::widgets;

pub struct PromotionChoice {
    pub root: gtk::Grid,
    shown: Cell<Option<(Placed, Orientation)>>,
    sender: Sender,
}

impl PromotionChoice {
    pub fn new(sender: &Sender) -> PromotionChoice {
        let root = gtk::Grid::builder().row_homogeneous(true).column_homogeneous(true).visible(false).build();
        root.set_css_classes(&["veil", "promotion"]);
        root.set_direction(gtk::TextDirection::Ltr);
        widgets::set_name(&root, &say!("promotion-choice"));
        let click_outside = gtk::GestureClick::new();
        let canceller = sender.clone();
        click_outside.connect_released(move |_, _, _, _| canceller.send(ESCAPE));
        root.add_controller(click_outside);
        PromotionChoice { root, shown: Cell::new(None), sender: sender.clone() }
    }

    pub fn render(&self, pawn: Option<Placed>, orientation: Orientation) {
        let wanted = pawn.map(|pawn| (pawn, orientation));
        if self.shown.replace(wanted) == wanted {
            return;
        }
        while let Some(child) = self.root.first_child() {
            self.root.remove(&child);
        }
        self.root.set_visible(pawn.is_some());
        let Some(pawn) = pawn else { return };
        // An empty picture over all 64 cells keeps the grid in step with the board.
        self.root.attach(&Sprite::new(None), 0, 0, 8, 8);
        let (column, edge) = orientation.cell(pawn.square);
        for (steps, role) in (0..).zip(Role::PROMOTIONS) {
            let picture = Sprite::new(Some(Image::Piece(role.of(pawn.piece.color))));
            let button = gtk::Button::builder().child(&picture).build();
            widgets::set_name(&button, &say!("piece-title", piece = role));
            let sender = self.sender.clone();
            button.connect_clicked(move |_| sender.send(Touch::Promote(role)));
            self.root.attach(&button, column.into(), edge.abs_diff(steps).into(), 1, 1);
            if role == Role::Queen {
                button.grab_focus();
            }
        }
    }
}
