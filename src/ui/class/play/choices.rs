//! A question that fills the page, with buttons that a child can hit.

use std::cell::RefCell;

use gtk::prelude::*;

use crate::app::event::PlayInput;
use crate::app::view::{Choices, PictureButton};
use crate::board::{Face, Image};
use crate::rules::Piece;
use crate::text::say;
use crate::ui::class::buttons::face_button;
use crate::ui::sender::Sender;
use crate::ui::widgets;

const SMALL_IN_A_ROW: usize = 4;

pub struct ChoicesSheet {
    pub root: gtk::Box,
    shown: RefCell<Choices>,
    sender: Sender,
}

impl ChoicesSheet {
    pub fn new(sender: &Sender) -> ChoicesSheet {
        let root = widgets::column();
        root.add_css_class("choices");
        ChoicesSheet { root, shown: RefCell::default(), sender: sender.clone() }
    }

    pub fn render(&self, choices: &Choices) {
        if self.shown.replace(choices.clone()) == *choices {
            return;
        }
        widgets::empty(&self.root);
        let heading = widgets::paragraph(&choices.heading);
        heading.add_css_class("lesson-title");
        heading.set_xalign(0.5);
        heading.set_justify(gtk::Justification::Center);
        self.root.append(&heading);
        for counters in &choices.counters {
            self.add_row(&Vec::from_iter(counters.iter().map(|&(piece, count)| self.counter(piece, count))));
        }
        let large =
            |button: &PictureButton| face_button(button, "picture-button", gtk::Orientation::Vertical, &self.sender);
        self.add_row(&Vec::from_iter(choices.large.iter().map(large)));
        for row in choices.small.chunks(SMALL_IN_A_ROW) {
            let button = |&(ref label, input): &(String, PlayInput)| {
                let button = widgets::sending_button(label, &self.sender, move || input.into());
                widgets::wrap_label(&button);
                button
            };
            self.root.append(&widgets::button_row(&Vec::from_iter(row.iter().map(button))));
        }
    }

    fn add_row(&self, buttons: &[gtk::Button]) {
        let row = widgets::button_row(buttons);
        row.set_vexpand(true);
        row.set_visible(!buttons.is_empty());
        self.root.append(&row);
    }

    fn counter(&self, piece: Piece, count: u32) -> gtk::Button {
        let face = Face { image: Image::Piece(piece), label: format!("× {count}") };
        let button = PictureButton { face, input: PlayInput::CountPiece(piece), is_current: count > 0 };
        let button = face_button(&button, "picture-button", gtk::Orientation::Vertical, &self.sender);
        widgets::set_name(&button, &say!("counter-name", piece = piece, count = count));
        button
    }
}
