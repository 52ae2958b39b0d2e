//! The letters or numbers along one edge of the board.

use gtk::prelude::*;

use crate::ui::widgets;

pub struct Coordinates {
    pub root: gtk::Box,
    labels: [gtk::Label; 8],
}

impl Coordinates {
    pub fn new(orientation: gtk::Orientation) -> Coordinates {
        let root = gtk::Box::builder().orientation(orientation).homogeneous(true).css_classes(["coordinates"]).build();
        root.set_direction(gtk::TextDirection::Ltr);
        let labels = std::array::from_fn(|_| gtk::Label::new(None));
        labels.iter().for_each(|label| root.append(label));
        Coordinates { root, labels }
    }

    pub fn render(&self, characters: impl Iterator<Item = char>) {
        for (label, character) in self.labels.iter().zip(characters) {
            widgets::set_text(label, character.encode_utf8(&mut [0; 4]));
        }
    }
}
