//! The leaders of a tournament.

use std::cell::RefCell;

use gtk::prelude::*;

use crate::app::view::Leader;
use crate::ui::sprite::Sprite;
use crate::ui::widgets;

pub struct Podium {
    pub root: gtk::Box,
    shown: RefCell<Vec<Leader>>,
}

impl Podium {
    pub fn new() -> Podium {
        let root = widgets::row();
        root.set_homogeneous(true);
        root.set_vexpand(false);
        Podium { root, shown: RefCell::default() }
    }

    pub fn render(&self, leaders: &[Leader]) {
        self.root.set_visible(!leaders.is_empty());
        if self.shown.replace(leaders.into()) == leaders {
            return;
        }
        widgets::empty(&self.root);
        for Leader { place, face, points } in leaders {
            let step = gtk::Box::new(gtk::Orientation::Vertical, 0);
            step.set_css_classes(&["leader", &format!("place-{place}")]);
            step.append(&Sprite::new(Some(face.image)));
            for (text, class) in [(&format!("{place}. {}", face.label), "summary"), (points, "faint")] {
                let label = widgets::line(text);
                label.set_xalign(0.5);
                label.add_css_class(class);
                step.append(&label);
            }
            self.root.append(&step);
        }
    }
}
