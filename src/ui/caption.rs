//! The caption: a headline and a line of detail, as large as their room allows.

use std::cell::{Cell, RefCell};

use gtk::pango;
use gtk::prelude::*;

use super::layout::{Layout, Slot};
use super::notice::NoticeCard;
use super::sender::Sender;
use super::sprite::Sprite;
use super::widgets;
use crate::app::{Caption, Tone, View};
use crate::board::Image;
use crate::text::{say, sentences};

/// Pixel sizes of the headline and the detail at 1024x768, largest first.
const SIZES: [(f64, f64); 6] = [(26.0, 19.0), (23.0, 18.0), (21.0, 17.0), (19.0, 16.0), (17.0, 14.0), (14.0, 12.0)];

/// The width of a notice at 1024x768.
const NOTICE: f64 = 460.0;
/// The width of the class's count at 1024x768.
const COUNT: f64 = 240.0;
const PICTURE: f64 = 64.0;
/// The height that they take in a calm wall's column.
const NEIGHBOUR_BELOW: f64 = 60.0;
const LEAST_LETTERS: i32 = 20;
const LEAST_LETTERS_IN_A_COLUMN: i32 = 8;
/// How many letters fit at the smallest size. Only a name or a path from outside can make a line longer.
const LONGEST_HEADLINE: usize = 200;
const LONGEST_DETAIL: usize = 300;

pub struct CaptionBar {
    pub root: gtk::Box,
    bar: gtk::Box,
    notice: NoticeCard,
    teacher: Sprite,
    lines: gtk::Box,
    headline: gtk::Label,
    detail: gtk::Label,
    shown: RefCell<Caption>,
    layout: Cell<Layout>,
    /// The width that its neighbours take.
    taken: Cell<f64>,
}

impl CaptionBar {
    pub fn new(layout: Layout, sender: &Sender) -> CaptionBar {
        let [headline, detail] = [(); 2].map(|()| {
            let wrapping = gtk::Label::builder().wrap(true).wrap_mode(pango::WrapMode::WordChar);
            // Without a least width, GTK would measure the text at one letter a line, which is slow.
            wrapping.width_chars(LEAST_LETTERS).justify(gtk::Justification::Center).build()
        });
        let lines = gtk::Box::builder().orientation(gtk::Orientation::Vertical).valign(gtk::Align::Center).build();
        lines.set_hexpand(true);
        lines.append(&headline);
        lines.append(&detail);
        let bar = gtk::Box::builder().css_classes(["caption-bar"]).accessible_role(gtk::AccessibleRole::Status).build();
        widgets::set_name(&bar, &say!("caption"));
        let teacher = Sprite::new(Some(Image::Teacher));
        teacher.set_visible(false);
        teacher.add_css_class("speaker");
        bar.append(&teacher);
        bar.append(&lines);
        let root = widgets::row();
        let notice = NoticeCard::new(sender);
        root.append(&bar);
        root.append(&notice.root);
        CaptionBar {
            root,
            bar,
            notice,
            teacher,
            lines,
            headline,
            detail,
            shown: RefCell::default(),
            layout: Cell::new(layout),
            taken: Cell::new(0.0),
        }
    }

    pub fn render(&self, View { caption, notice, class, .. }: &View) {
        self.notice.render(notice.as_ref());
        let count = class.count.as_ref();
        let taken = notice.as_ref().map_or(0.0, |_| NOTICE) + count.map_or(0.0, |_| COUNT);
        let has_other_room = self.taken.replace(taken) != taken;
        if self.shown.replace(caption.clone()) != *caption || has_other_room {
            widgets::set_text(&self.headline, &shortened(&caption.headline, LONGEST_HEADLINE));
            widgets::set_class(&self.bar, "cue", caption.tone == Tone::Cue);
            widgets::set_class(&self.bar, "warning", caption.tone == Tone::Warning);
            widgets::set_class(&self.bar, "success", caption.tone == Tone::Success);
            self.fit();
        }
    }

    pub fn set_layout(&self, layout: Layout) {
        if self.layout.replace(layout) != layout {
            let (orientation, letters) = if layout.is_calm() {
                (gtk::Orientation::Vertical, LEAST_LETTERS_IN_A_COLUMN)
            } else {
                (gtk::Orientation::Horizontal, LEAST_LETTERS)
            };
            self.root.set_orientation(orientation);
            self.bar.set_vexpand(layout.is_calm());
            self.headline.set_width_chars(letters);
            self.detail.set_width_chars(letters);
            self.fit();
        }
    }

    /// Picks the largest type that fits. It waits until the caption is shown, since before that the font is wrong.
    pub fn fit(&self) {
        let layout = self.layout.get();
        let caption = self.shown.borrow();
        let advice = if layout.is_calm() { String::new() } else { caption.advice.clone() };
        let detail = sentences([advice, caption.detail.clone()]);
        widgets::set_text(&self.detail, &shortened(&detail, LONGEST_DETAIL));
        self.detail.set_visible(!detail.is_empty());
        self.teacher.set_visible(caption.tone == Tone::Cue && !layout.is_calm());
        if !self.root.is_mapped() {
            return;
        }
        let room = layout.place(Slot::Caption);
        let in_pixels = |length: f64| (length * layout.scale) as i32;
        let picture = if self.teacher.is_visible() { PICTURE } else { 0.0 };
        let (beside, below) = match self.taken.get() {
            taken if layout.is_calm() => (0.0, if taken > 0.0 { NEIGHBOUR_BELOW } else { 0.0 }),
            taken => (taken + picture, 0.0),
        };
        self.notice.root.set_width_request(if layout.is_calm() { -1 } else { in_pixels(NOTICE) });
        let width = room.width() - in_pixels(beside + 32.0);
        // The teacher's line is not for the back row.
        for (headline, detail) in SIZES.into_iter().skip(if caption.tone == Tone::Cue { 2 } else { 0 }) {
            set_font(&self.headline, headline * layout.scale, pango::Weight::Bold);
            set_font(&self.detail, detail * layout.scale, pango::Weight::Normal);
            let least = self.lines.measure(gtk::Orientation::Horizontal, -1).0;
            if self.lines.measure(gtk::Orientation::Vertical, width.max(least)).1
                <= room.height() - in_pixels(6.0 + below)
            {
                break;
            }
        }
    }
}

fn set_font(label: &gtk::Label, pixels: f64, weight: pango::Weight) {
    let attributes = pango::AttrList::new();
    attributes.insert(pango::AttrSize::new_size_absolute(pixels.round() as i32 * pango::SCALE));
    attributes.insert(pango::AttrInt::new_weight(weight));
    if label.attributes().as_ref() != Some(&attributes) {
        label.set_attributes(Some(&attributes));
    }
}

fn shortened(text: &str, longest: usize) -> String {
    let ellipsis = text.chars().nth(longest).map(|_| '…');
    text.chars().take(longest).map(|c| if c.is_control() { ' ' } else { c }).chain(ellipsis).collect()
}
