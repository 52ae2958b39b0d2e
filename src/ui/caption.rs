//! The caption: a headline and a line of detail, as large as their room allows.

use std::cell::{Cell, RefCell};

use gtk::pango;
use gtk::prelude::*;

use super::layout::{Layout, Slot};
use super::widgets;
use crate::app::{Caption, Tone};

/// Pixel sizes of the headline and the detail at 1024x768, largest first.
const SIZES: [(f64, f64); 6] = [(26.0, 19.0), (23.0, 18.0), (21.0, 17.0), (19.0, 16.0), (17.0, 14.0), (14.0, 12.0)];

pub struct CaptionBar {
    pub root: gtk::Box,
    lines: gtk::Box,
    headline: gtk::Label,
    detail: gtk::Label,
    shown: RefCell<Caption>,
    layout: Cell<Layout>,
}

impl CaptionBar {
    pub fn new(layout: Layout) -> CaptionBar {
        let [headline, detail] = [(); 2].map(|()| {
            let wrapping = gtk::Label::builder().wrap(true).wrap_mode(pango::WrapMode::WordChar).lines(2);
            wrapping.ellipsize(pango::EllipsizeMode::End).justify(gtk::Justification::Center).build()
        });
        headline.add_css_class("headline");
        let lines = gtk::Box::builder().orientation(gtk::Orientation::Vertical).valign(gtk::Align::Center).build();
        lines.set_hexpand(true);
        lines.append(&headline);
        lines.append(&detail);
        let root =
            gtk::Box::builder().css_classes(["caption-bar"]).accessible_role(gtk::AccessibleRole::Status).build();
        widgets::set_name(&root, "Caption");
        root.append(&lines);
        CaptionBar { root, lines, headline, detail, shown: RefCell::default(), layout: Cell::new(layout) }
    }

    pub fn render(&self, caption: &Caption) {
        if self.shown.replace(caption.clone()) != *caption {
            widgets::set_text(&self.headline, &caption.headline);
            widgets::set_text(&self.detail, &caption.detail);
            self.detail.set_visible(!caption.detail.is_empty());
            widgets::set_class(&self.root, "warning", caption.tone == Tone::Warning);
            self.fit();
        }
    }

    pub fn set_layout(&self, layout: Layout) {
        if self.layout.replace(layout) != layout {
            self.fit();
        }
    }

    fn fit(&self) {
        let layout = self.layout.get();
        let room = layout.place(Slot::Caption);
        let width = room.width() - (24.0 * layout.scale) as i32;
        for (headline, detail) in SIZES {
            set_pixel_size(&self.headline, headline * layout.scale);
            set_pixel_size(&self.detail, detail * layout.scale);
            let is_whole = |label: &gtk::Label| !label.is_visible() || fits_two_lines(label, width);
            if self.lines.measure(gtk::Orientation::Vertical, width).1 <= room.height()
                && is_whole(&self.headline)
                && is_whole(&self.detail)
            {
                break;
            }
        }
    }
}

fn set_pixel_size(label: &gtk::Label, pixels: f64) {
    let attributes = pango::AttrList::new();
    attributes.insert(pango::AttrSize::new_size_absolute(pixels.round() as i32 * pango::SCALE));
    label.set_attributes(Some(&attributes));
}

fn fits_two_lines(label: &gtk::Label, width: i32) -> bool {
    let text = label.layout().copy();
    text.set_width(width * pango::SCALE);
    !text.is_ellipsized()
}
