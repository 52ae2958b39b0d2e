//! One player's card: name, score, captured pieces and clock.

use std::cell::RefCell;

use gtk::prelude::*;

use crate::app::view::Seat;
use crate::board::Image;
use crate::rules::{Piece, Role};
use crate::text::{listed, say};
use crate::ui::sprite::Sprite;
use crate::ui::widgets;

pub struct SeatCard {
    pub root: gtk::Box,
    king: Sprite,
    name: gtk::Label,
    score: gtk::Label,
    time: gtk::Label,
    taken: gtk::Box,
    captured: RefCell<Vec<Piece>>,
}

impl SeatCard {
    pub fn new() -> SeatCard {
        let label = |class: &str| widgets::label_of(gtk::Label::builder().css_classes([class]).xalign(0.0), "");
        let card = SeatCard {
            root: widgets::row(),
            king: Sprite::new(None),
            name: label("name"),
            score: label("score"),
            time: label("time"),
            taken: gtk::Box::builder().css_classes(["taken"]).halign(gtk::Align::Start).build(),
            captured: RefCell::default(),
        };
        card.root.add_css_class("seat");
        card.king.add_css_class("badge");
        card.king.set_valign(gtk::Align::Center);
        card.name.set_ellipsize(gtk::pango::EllipsizeMode::End);
        card.name.set_max_width_chars(1);
        card.name.set_hexpand(true);
        let top = widgets::row();
        let words = gtk::Box::new(gtk::Orientation::Vertical, 0);
        words.set_valign(gtk::Align::Center);
        words.append(&card.name);
        words.append(&card.score);
        top.append(&words);
        top.append(&card.time);
        let lines = gtk::Box::new(gtk::Orientation::Vertical, 0);
        lines.append(&top);
        lines.append(&card.taken);
        lines.set_valign(gtk::Align::Center);
        card.root.append(&card.king);
        card.root.append(&lines);
        card
    }

    pub fn render(&self, seat: &Seat) {
        widgets::set_name(&self.root, &say!("seat-of", color = seat.color));
        widgets::set_class(&self.root, "to-move", seat.is_to_move);
        self.king.show_image(Image::Piece(Role::King.of(seat.color)));
        widgets::set_text(&self.name, &seat.name);
        widgets::show_text(&self.score, seat.score.map(|score| say!("points", points = score)).as_deref());
        widgets::show_text(&self.time, seat.time.as_deref());
        if self.captured.replace(seat.captured.clone()) != seat.captured {
            widgets::empty(&self.taken);
            // A teaching position may lose more than a real army has, but the card has no room for them.
            for &piece in seat.captured.iter().take(15) {
                self.taken.append(&Sprite::new(Some(Image::Piece(piece))));
            }
            let names = listed(seat.captured.iter().map(|piece| say!("piece", piece = piece.role)));
            widgets::set_name(&self.taken, &say!("captured-pieces", list = names));
        }
    }
}
