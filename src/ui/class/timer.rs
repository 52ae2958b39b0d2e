//! The room's timer, with what is being played.

use gtk::prelude::*;

use crate::app::view::RoomTimer;
use crate::ui::widgets;

pub struct TimerFace {
    pub root: gtk::Box,
    time: gtk::Label,
    title: gtk::Label,
}

impl TimerFace {
    pub fn new(orientation: gtk::Orientation) -> TimerFace {
        let root = gtk::Box::builder().orientation(orientation).css_classes(["spaced", "room-timer"]).build();
        let time = widgets::label_of(gtk::Label::builder().css_classes(["time"]), "");
        let title = widgets::line("");
        title.add_css_class("key-name");
        title.set_hexpand(true);
        root.append(&time);
        root.append(&title);
        TimerFace { root, time, title }
    }

    pub fn render(&self, timer: Option<&RoomTimer>) {
        self.root.set_visible(timer.is_some());
        let Some(RoomTimer { title, face, is_over }) = timer else { return };
        widgets::set_text(&self.time, face);
        widgets::set_text(&self.title, title);
        widgets::set_class(&self.time, "over", *is_over);
    }
}
